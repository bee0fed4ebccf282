// Package review makes the review of the line on screen, and explains it move by move.
package review

import (
	"cmp"
	"context"
	"slices"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/mode/line"
	"gomoku/gui/internal/mode/retry"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
	"gomoku/replay"
	"gomoku/replay/review"
)

const cancel command.ID = "cancel the review"

type mode struct {
	document.Passive
	doc *document.Document
	run *task.Slot
	// draft is shown in place of the record's review, from the first judged move until the record has the last.
	draft   *game.Review
	pending int // the moves at the draft's start that are not judged yet

	line     reviewedLine // as of the last Settle
	purposes purposes
}

// Open makes the mode.
func Open(d *document.Document) document.Mode { return &mode{doc: d, run: d.Tasks.Slot()} }

func (m *mode) stop() {
	m.run.Stop()
	m.draft, m.pending = nil, 0
}

func (m *mode) Handle(event view.Event) bool {
	picked, is := event.(view.Picked)
	if is = is && m.doc.Page == view.ReviewPage && picked.Row < len(m.line.points); is {
		m.showMove(m.line.points[picked.Row])
	}
	return is
}

func (m *mode) Follow(s, previous *session.Snapshot) {
	if s.Game != previous.Game || s.Record.Rules != previous.Record.Rules {
		m.stop()
	}
	if m.doc.Page == view.ReviewPage && (s.Cause == session.Started || s.Cause == session.PlayedOn) {
		m.doc.Page = view.MovesPage
	}
}

func (m *mode) Settle() {
	t := m.doc.Timeline
	if m.line = (reviewedLine{}); !m.doc.HideFuture {
		m.line = lineOf(t, cmp.Or(m.draft, t.Snapshot.Record.Review))
		m.line.whole = m.line.whole && !m.run.Running()
	}
}

func (m *mode) Commands(list *command.List) {
	d, say := m.doc, m.doc.Say
	list.Add(command.LearnReview,
		command.Command{
			ID: command.Review, Label: say.T("Review this game"), Key: command.Plain("F5"), Judges: true,
			Disabled: d.Timeline.Length() == 0 || d.HideFuture, Run: m.open,
		},
		command.Command{Label: say.T("Review again"), Judges: true, Disabled: !m.line.whole, Run: m.start},
		command.Command{ID: cancel, Label: say.T("Cancel the review"), Disabled: !m.run.Running(), Run: m.stop})
	turn := func(id command.ID, label string, key command.KeyName, direction int) command.Command {
		return command.Command{ID: id, Label: label, Key: command.Plain(key), Disabled: len(m.line.points) == 0, Run: func() { m.stepToTurningPoint(direction) }}
	}
	list.Add(command.LearnMoments,
		turn(command.PreviousTurningPoint, say.T("Previous turning point"), "F7", -1), turn(command.NextTurningPoint, say.T("Next turning point"), "F8", 1))
	var explained *line.Move
	if j := m.explained(); j != nil && !d.Exercising() {
		explained = &line.Move{Judgement: *j, Node: d.Timeline.Node()}
	}
	line.AddCommands(d, list, explained)
	list.Add(command.LearnMoments, command.Command{
		ID: command.Retry, Label: say.T("Retry my mistakes"), Key: command.Plain("F6"), Disabled: !m.line.whole, Run: func() { retry.Start(d, m.line.Review) },
	})
}

// open shows the review of the line on screen, and first makes it if there is none.
func (m *mode) open() {
	switch {
	case m.run.Running():
		m.openPage()
	case m.line.whole:
		m.openPage()
		m.showWorstMove()
	default:
		m.start()
	}
}

// openPage gives the banner and the board to the review.
func (m *mode) openPage() {
	m.doc.Leave(m.doc.Top())
	m.doc.ClearNotice()
	m.doc.Page = view.ReviewPage
}

func (m *mode) start() {
	d, t := m.doc, m.doc.Timeline
	s, end, from := t.Snapshot, t.End(), t.Node()
	m.openPage()
	d.Entry = document.Entry{}
	d.Handle(view.Dismissed{}) // the coach's warning
	d.CountHint(s)             // in a game that goes on, it tells as much as any hint
	m.draft, m.pending = &game.Review{}, t.Length()
	m.run.Start(func(ctx context.Context) func() {
		finished, err := review.Game(ctx, s.Record, end, review.Options{Progress: func(draft *game.Review, pending int) {
			d.Tasks.PostWhile(ctx, func() { m.draft, m.pending = draft, pending })
		}})
		if err != nil {
			return func() {
				m.stop()
				d.Refuse(d.Say.T("The game could not be reviewed"), d.Say.Refusal(err))
			}
		}
		missed := missedWins(s.Record, end, finished)
		return func() {
			m.keep(s, finished, missed)
			if m.Settle(); d.Page == view.ReviewPage && t.Node() == from && t.AtEnd() {
				m.showWorstMove()
			}
		}
	})
}

// missedWins returns the positions in which a person had a forced win and let it go.
func missedWins(record *game.Record, end game.NodeID, finished *game.Review) (missed []core.Position) {
	positions, _ := review.Positions(record, end, finished.Variant) // the review has judged the line
	for i, j := range finished.Moves {
		if j.Class == game.ClassMissedWin && !record.Players[j.Seat].IsComputer() {
			missed = append(missed, positions[i])
		}
	}
	return missed
}

func (m *mode) keep(of *session.Snapshot, finished *game.Review, missed []core.Position) {
	d := m.doc
	m.draft, m.pending = finished, 0
	d.Always(d.Session.SetReview(of, finished), func() {
		if m.draft == finished {
			m.draft = nil
		}
	})
	if own := !d.Opened() || d.Origin.Format == replay.FormatGomoku; own && !of.Record.Study {
		d.Progress.AddMissedWins(missed, func(err error) {
			d.Tell(view.Warning, d.Say.T("A missed win could not be saved as a puzzle"), d.Say.ProgressProblem(err))
		})
	}
	d.KeepReviewInLibrary(of, finished)
}

func (m *mode) showMove(index int) { m.doc.Seek(m.line.steps[index] + 1) }

// showWorstMove goes to the costliest turning point: a person's, if there is one.
func (m *mode) showWorstMove() {
	t := m.doc.Timeline
	if len(m.line.points) == 0 || !t.Browsing() {
		return
	}
	weight := func(i int) float64 {
		if j := &m.line.Moves[i]; t.Player(j.Seat).IsComputer() {
			return j.Cost - 2
		}
		return m.line.Moves[i].Cost
	}
	m.showMove(slices.MaxFunc(m.line.points, func(a, b int) int { return cmp.Compare(weight(a), weight(b)) }))
}

// stepToTurningPoint goes round at either end.
func (m *mode) stepToTurningPoint(direction int) {
	points := slices.Clone(m.line.points)
	if direction < 0 {
		slices.Reverse(points)
	}
	ahead := slices.IndexFunc(points, func(i int) bool { return (m.line.steps[i]+1-m.doc.Timeline.At)*direction > 0 })
	m.openPage()
	m.showMove(points[max(0, ahead)])
}
