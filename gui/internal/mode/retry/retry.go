// Package retry sets a review's mistakes again, one by one. The timeline stands before the
// current mistake, and tries are only drawn on it.
package retry

import (
	"context"
	"slices"
	"strconv"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/mode/line"
	"gomoku/gui/internal/sound"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
	"gomoku/replay/review"
	"gomoku/replay/review/story"
)

const (
	showAnswer command.ID = "show the answer"
	next       command.ID = "next mistake"
	stop       command.ID = "stop retrying"
)

type mistake struct {
	game.Judgement
	number       int
	node         game.NodeID // before the move
	solved, seen bool        // the first of these to happen stays
}

type mode struct {
	doc      *document.Document
	mistakes []mistake
	current  int
	position core.Position
	variant  core.Variant // that the review went by, since the record's may be unknown

	search   *task.Slot
	try      core.Point
	attempt  *review.Attempt // nil until a try has been judged
	revealed *line.Steps     // nil unless the answer is on the board
}

// Start takes the person's mistakes against a computer, and otherwise both sides'. The review is of the line on screen.
func Start(d *document.Document, reviewed *game.Review) {
	t := d.Timeline
	var found []int
	for _, seat := range []core.Seat{core.SeatA, core.SeatB} {
		if t.IsHere(seat) || !t.IsHere(seat.Other()) {
			found = append(found, review.Mistakes(reviewed, seat)...)
		}
	}
	slight := func(i int) bool { return reviewed.Moves[i].Class == game.ClassInaccuracy }
	if grave := slices.DeleteFunc(slices.Clone(found), slight); len(grave) > 0 {
		found = grave // one side's inaccuracies must not bury the other's blunder
	}
	if len(found) == 0 {
		d.Tell(view.Good, d.Say.T("No mistakes to retry"), d.Say.T("The review blames none of your moves."))
		return
	}
	m := &mode{doc: d, variant: reviewed.Variant, search: d.Tasks.Slot()}
	for _, step := range t.Steps {
		if i := step.Number - 1; step.Action.IsMove() && slices.Contains(found, i) {
			m.mistakes = append(m.mistakes, mistake{Judgement: reviewed.Moves[i], number: step.Number, node: t.Snapshot.Record.Parent(step.Node)})
		}
	}
	d.Enter(m)
	d.Page = view.ReviewPage
	m.setUp(0)
}

func (m *mode) mistake() *mistake { return &m.mistakes[m.current] }
func (m *mode) accepted() bool    { return m.attempt != nil && m.attempt.Accepted }
func (m *mode) HidesGame() bool   { return false }
func (m *mode) Close()            { m.search.Stop() }

func (m *mode) setUp(index int) {
	m.search.Stop()
	m.current, m.attempt, m.revealed = index, nil, nil
	m.doc.Visit(m.mistake().node)
	m.position = m.doc.Timeline.State.Position
	m.position.Rules.Variant = m.variant
}

func (m *mode) Handle(event view.Event) bool {
	switch event := event.(type) {
	case view.Chose:
		m.tryAt(event.Point)
	case view.Entered: // a variation's letter could give the answer away
		if event.Text != "" {
			m.doc.RefuseTyped(event.Text)
		}
	case view.Picked:
		if event.Row < len(m.mistakes) {
			m.setUp(event.Row)
		}
	default:
		return m.revealed != nil && m.revealed.Handle(event) || m.doc.LeaveOnEscape(m, event)
	}
	return true
}

func (m *mode) Follow(s, _ *session.Snapshot) {
	if !s.Cause.KeepsPosition() && s.Cause != session.Acted {
		m.doc.Leave(m)
	}
}

func (m *mode) Settle() {
	if m.doc.Timeline.Node() != m.mistake().node {
		m.doc.Leave(m)
	}
}

func (m *mode) Commands(list *command.List) {
	say := m.doc.Say
	label := say.T("Next")
	if m.current == len(m.mistakes)-1 {
		label = say.T("Finish")
	}
	list.Add(command.NoMenu,
		command.Command{ID: showAnswer, Label: say.T("Show the answer"), Disabled: m.revealed != nil, Run: m.reveal},
		command.Command{ID: next, Label: label, Single: true, Run: m.next},
		command.Command{ID: stop, Label: say.T("Stop"), Run: func() { m.doc.Leave(m) }})
	if m.revealed != nil {
		m.revealed.Commands(m.doc, list)
	}
	for id, by := range map[command.ID]int{command.PreviousTurningPoint: -1, command.NextTurningPoint: 1} {
		turn := list.Find(id) // the list holds the mistakes now
		turn.Disabled, turn.Run = false, func() { m.setUp((m.current + by + len(m.mistakes)) % len(m.mistakes)) }
	}
}

func (m *mode) next() {
	if m.current+1 < len(m.mistakes) {
		m.setUp(m.current + 1)
		return
	}
	solved := 0
	for _, each := range m.mistakes {
		if each.solved {
			solved++
		}
	}
	m.doc.Leave(m)
	m.doc.Tell(view.Info, m.doc.Say.T("You put right {n} of {total}", strconv.Itoa(solved), strconv.Itoa(len(m.mistakes))))
}

func (m *mode) reveal() {
	m.search.Stop()
	mistake := m.mistake()
	answer := []core.Point{mistake.Better}
	if mistake.Reason == game.ReasonMissedWin {
		answer = mistake.Win.Line
	}
	if told := story.Tell(m.position, answer); len(told) > 0 { // a file may hold any line
		m.attempt, m.revealed, mistake.seen = nil, &line.Steps{Story: told, Own: mistake.Color}, true
	}
	m.doc.ClearNotice()
}

// tryAt judges p in the mistake's position, whatever an earlier try has left on the board.
func (m *mode) tryAt(p core.Point) {
	m.search.Stop()
	m.try, m.attempt, m.revealed = p, nil, nil
	if err := m.position.Check(p); err != nil {
		m.doc.RefuseFor(err)
		return
	}
	position, judgement := m.position, m.mistake().Judgement
	m.search.Start(func(ctx context.Context) func() {
		attempt, err := review.Try(ctx, position, judgement, p)
		return func() { m.hear(&attempt, err) }
	})
	m.doc.Sound(sound.Stone)
	m.doc.ClearNotice()
}

func (m *mode) hear(attempt *review.Attempt, err error) {
	switch {
	case err != nil:
		m.doc.RefuseFor(err)
		return
	case attempt.Accepted:
		m.mistake().solved = m.mistake().solved || !m.mistake().seen
		m.doc.Sound(sound.Win)
	default:
		m.doc.Sound(sound.Refused)
	}
	m.attempt = attempt
}
