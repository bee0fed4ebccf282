package solver

import (
	"context"
	"runtime/debug"
	"time"

	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/keeper"
	"gomoku/gui/internal/task"
)

// refreshTime is how often the page hears of a running search.
const refreshTime = 250 * time.Millisecond

// job is the survey of one position, through all its runs.
type job struct {
	position core.Position
	// played are the stones that led there, in their order.
	played   []core.Point
	survey   *proof.Survey
	progress proof.Progress
	// cause is why the last run ended, and 0 once no move is open.
	cause proof.Cause
	// places has a bookmark of the position for each tab that has shown it.
	places map[*document.Document]string
	// chosen is the move that the player has picked, or nil.
	chosen *core.Point

	keeper *keeper.Keeper
	kept   map[core.Point]bool // the wins that the keeper has been given

	run *run // nil between runs
}

// run is a search under way, in one tab's slots.
type run struct {
	doc        *document.Document
	work, tick *task.Slot
	cancel     context.CancelFunc
	// limit is how long it may take, or 0, and from is what the job had spent before.
	limit, from time.Duration
}

func newJob(position core.Position, played []core.Point, keeper *keeper.Keeper) *job {
	survey := proof.NewSurvey(position)
	return &job{
		position: position, played: played, survey: survey, progress: survey.Progress(),
		places: map[*document.Document]string{}, keeper: keeper, kept: map[core.Point]bool{},
	}
}

// start searches on, within the limits of the settings.
func (j *job) start(d *document.Document) {
	limits := d.Prefs.Solver
	budget := proof.Budget{Time: limits.Time(), Memory: limits.Bytes()}
	// Stopping must not drop the result, as stopping a slot does.
	wanted, cancel := context.WithCancel(context.Background())
	j.run = &run{doc: d, work: d.Tasks.Slot(), tick: d.Tasks.Slot(), cancel: cancel, limit: budget.Time, from: j.progress.Time}
	j.run.work.Start(func(ctx context.Context) func() {
		defer context.AfterFunc(ctx, cancel)()
		cause := j.survey.Run(wanted, budget)
		return func() {
			if j.end(cause); j.finished() {
				freeMemory(d)
			}
		}
	})
	j.follow()
}

func (j *job) follow() {
	j.refresh()
	j.run.tick.After(refreshTime, j.follow)
}

// refresh has each win kept as soon as it is known, so that a kill loses none.
func (j *job) refresh() {
	j.progress = j.survey.Progress()
	for _, move := range j.progress.Moves {
		if move.Verdict == proof.Proven && !j.kept[move.Move] {
			j.kept[move.Move] = true
			j.keeper.KeepProof(j.position, move.Proof)
		}
	}
}

// end leaves the run at once, if there is one.
func (j *job) end(cause proof.Cause) {
	if j.run == nil {
		return
	}
	j.refresh()
	j.run.cancel()
	j.run.work.Stop()
	j.run.tick.Stop()
	j.run, j.cause = nil, cause
}

// finished reports whether another run would find nothing more.
func (j *job) finished() bool { return j.run == nil && (j.cause == 0 || j.cause == proof.ProofRefused) }

// share is how far the run has come: by its time, or by the moves settled if that is more.
func (j *job) share() float64 {
	open, listed := j.progress.Count(proof.Unknown), len(j.listed())
	share := float64(listed-open) / float64(max(1, listed))
	if j.run.limit > 0 {
		share = max(share, float64(j.progress.Time-j.run.from)/float64(j.run.limit))
	}
	return min(share, 1)
}

// listed leaves out the many moves that are refuted at sight.
func (j *job) listed() (moves []proof.Finding) {
	for _, move := range j.progress.Moves {
		if !move.AtSight {
			moves = append(moves, move)
		}
	}
	return moves
}

// choice returns the move that the player has picked, or else the first of the list.
func (j *job) choice() (choice proof.Finding) {
	for i, move := range j.listed() {
		if i == 0 || j.chosen != nil && move.Move == *j.chosen {
			choice = move
		}
	}
	return choice
}

// freeMemory hands back what a search has let go of, which an idle program would keep for minutes.
func freeMemory(d *document.Document) {
	const settle = time.Second // a search that is told to stop holds on for a moment
	d.Tasks.Slot().After(settle, func() { d.Tasks.Go(debug.FreeOSMemory) })
}
