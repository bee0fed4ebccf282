package enginework

import (
	"context"
	"errors"
	"math/rand/v2"
	"strconv"
	"sync/atomic"
	"time"

	"gomoku/ai/arena"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/task"
	"gomoku/replay"
)

// matchRun is a match between two engines, while it is played and afterwards.
type matchRun struct {
	Terms
	work       *Work
	names      [2]string // by seat
	play, tick *task.Slot
	moves      atomic.Int64 // of the game in play, or choosing

	games   []playedGame
	archive *archive
	err     error // that has ended it
}

// choosing stands for the time before the first game.
const choosing = -1

type playedGame struct {
	arena.Game
	record *game.Record
}

// Playing reports whether a match goes on.
func (w *Work) Playing() bool { return w.match != nil && w.match.play.Running() }

// StartMatch takes terms that have no Problem, and shows the match in d.
func (w *Work) StartMatch(d *document.Document, terms Terms) {
	say := *d.Say.Words
	if w.match != nil {
		w.match.play.Stop()
	}
	r := &matchRun{Terms: terms, work: w, play: w.tasks.Slot(), tick: w.tasks.Slot(), archive: w.newArchive(time.Now().Format(time.DateOnly)+" match", "")}
	match := arena.Match{Rules: terms.Rules, Pairs: terms.Games / 2, Seed: rand.Uint64()}
	for seat, side := range terms.Sides {
		match.Sides[seat] = w.services.Engines.ForMatch(side, terms.Rules, terms.MoveTime)
		if r.names[seat] = side.Engine; side.Engine == "" {
			r.names[seat] = say.T("Level {n}", strconv.Itoa(int(side.Level)))
		}
		if terms.Sides[0] == terms.Sides[1] {
			r.names[seat] += [...]string{" A", " B"}[seat]
		}
	}
	switch terms.Start {
	case Balanced:
	case EmptyBoard:
		match.Openings = []arena.Opening{nil}
	case OnScreen:
		opening, _ := openingOnScreen(d, terms.Rules)
		match.Openings = []arena.Opening{opening}
		d.CountHint(d.Timeline.Snapshot) // the games show how to go on
	}
	r.moves.Store(choosing)
	r.play.Start(func(ctx context.Context) func() {
		err := r.run(ctx, &match, say)
		return func() { r.err = err }
	})
	r.redraw()
	w.match = r
	d.OpenWorkbench(matchPage)
}

// redraw lets the page follow the moves, which at the lowest levels come too fast to be an event each.
func (r *matchRun) redraw() {
	const pause = 500 * time.Millisecond
	if r.play.Running() {
		r.tick.After(pause, r.redraw)
	}
}

// run is off the UI thread.
func (r *matchRun) run(ctx context.Context, match *arena.Match, say i18n.Words) (err error) {
	if r.Start == Balanced {
		match.Openings, err = arena.Generate(ctx, arena.UsualRecipe(r.Rules, match.Seed), match.Pairs)
		if err != nil && (!errors.Is(err, arena.ErrNoOpenings) || len(match.Openings) == 0) { // too few are repeated
			return err
		}
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	played := 0
	match.Watch = func(g arena.Game, over bool) {
		if r.moves.Store(int64(len(g.Moves))); !over {
			return
		}
		record, err := r.recordOf(g, played+1, len(match.Openings[played/2%len(match.Openings)]), say)
		if played++; err != nil {
			fail(err)
			return
		}
		added := make(chan struct{}) // the quickest games must not flood the UI thread
		r.work.tasks.Post(func() {
			r.add(playedGame{g, record})
			close(added)
		})
		select {
		case <-added:
		case <-ctx.Done():
		}
	}
	_, err = match.Play(ctx)
	return err
}

// recordOf notes where the given moves end, and why a game was forfeited.
func (r *matchRun) recordOf(g arena.Game, number, given int, say i18n.Words) (*game.Record, error) {
	setup := game.Setup{Rules: r.Rules, First: core.Black}
	for i, seat := range [...]core.Seat{g.Black, g.Black.Other()} {
		setup.Players[i] = r.Sides[seat].Player("")
		setup.Players[i].Name = r.names[seat]
	}
	record := game.New(setup)
	record.Started, record.Info.Event, record.Info.Round = time.Now(), say.T("Engine match"), strconv.Itoa(number)
	for i, move := range g.Moves {
		if err := record.Play(move); err != nil {
			return nil, err
		}
		if i+1 == given {
			record.SetComment(record.End, say.T("The engines play from here."))
		}
	}
	if g.Fault != nil {
		record.Info.Stated = game.WinFor(g.Winner)
		record.SetComment(record.End, say.T("“{name}” loses by forfeit.", r.names[g.SeatOf(g.Winner.Other())])+"\n"+say.EngineProblem(g.Fault))
	}
	return record, nil
}

func (r *matchRun) add(g playedGame) {
	r.games = append(r.games, g)
	r.archive.keep(r.records())
}

func (r *matchRun) records() replay.Games {
	games := r.games
	return replay.Games{Count: len(games), Game: func(_ context.Context, index int) (*game.Record, error) { return games[index].record, nil }}
}

func (r *matchRun) open(index int) {
	if index >= 0 && index < len(r.games) {
		r.archive.whenStored(func(path string) { r.work.open(place{path, index}, matchPage) })
	}
}
