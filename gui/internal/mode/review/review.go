// Package review makes the review of the line on screen, and explains it move by move.
package review

import (
	"cmp"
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
)

const cancel command.ID = "cancel the review"

type mode struct {
	document.Passive
	doc *document.Document
	run *run // the latest of the game on the table, or nil
	// afterGames holds the automatic reviews, so that a row of short games takes one processor only.
	afterGames *task.Queue
	offered    int // the revision at which the last automatic review began, so that Cancel holds

	// These are as of the last Settle.
	line  reviewedLine
	recap recap
}

// Open makes the mode.
func Open(d *document.Document) document.Mode {
	return &mode{doc: d, afterGames: d.Tasks.Queue(), offered: -1}
}

func (m *mode) running() bool { return m.run != nil && m.run.slot.Running() }

func (m *mode) stop() {
	if m.run != nil {
		m.run.slot.Stop()
	}
	m.run = nil
}

func (m *mode) Handle(event view.Event) (taken bool) {
	switch event := event.(type) {
	case view.Picked:
		if taken = m.doc.Page == view.ReviewPage && event.Row < len(m.line.points); taken {
			m.showStep(m.line.points[event.Row])
		}
	case view.Chose:
		isBranch := func(b view.Branch) bool { return b.Point == event.Point }
		pos, open := m.askable()
		if taken = open && !slices.ContainsFunc(m.doc.View().Board.Branches, isBranch); taken {
			line.Ask(m.doc, pos, event.Point)
		}
	}
	return taken
}

// askable returns the position that a click on the Review page asks "what if" about. That is the one before the move
// on screen. But nobody asks for their opponent, so after its move it is the person's next turn, or else their last.
func (m *mode) askable() (pos core.Position, open bool) {
	t := m.doc.Timeline
	j := m.line.judgementOf(t.At - 1)
	if j == nil || !j.Action.IsMove() || m.doc.Page != view.ReviewPage || t.Studying() || t.Live() && t.Snapshot.InPlay {
		return pos, false
	}
	record, node := t.Snapshot.Record, t.Node()
	switch person, alone := t.LoneSeat(); {
	case !alone || j.Seat == person:
		node = record.Parent(node)
	case t.State.Result.Ending == core.ByLine && t.At > 1:
		node = record.Parent(record.Parent(node))
	}
	pos = line.PositionAt(record, node, m.line.Variant)
	return pos, !pos.Result.Over()
}

// onlooking reports whether neither player is at this window.
func (m *mode) onlooking() bool {
	return !m.doc.Timeline.IsHere(core.SeatA) && !m.doc.Timeline.IsHere(core.SeatB)
}

func (m *mode) Follow(s, previous *session.Snapshot) {
	switch {
	case m.run == nil:
	case m.run.automatic && m.run.left():
		m.run = nil // it ends by itself
	case s.Game != previous.Game || s.Record.Rules != previous.Record.Rules:
		m.stop()
	}
	ended := s.Cause == session.Acted && s.State.Result.Over() && m.doc.Timeline.Live()
	if m.doc.Page == view.ReviewPage && (s.Cause == session.Started || s.Cause == session.PlayedOn || ended) {
		m.doc.Page = view.MovesPage
	}
}

func (m *mode) Settle() {
	m.readLine()
	if m.isDue() {
		m.offered = m.doc.Timeline.Snapshot.Revision
		m.begin()
		m.run.automatic, m.run.file = true, m.doc.Autosave.Path()
		m.run.slot.StartIn(m.afterGames, m.run.work)
		m.readLine()
	}
}

func (m *mode) readLine() {
	if m.line = (reviewedLine{}); !m.doc.HideFuture {
		m.line = lineOf(m.doc.Timeline, m.source())
		m.line.whole = m.line.whole && !m.running()
	}
	m.recap.follow(m.doc.Timeline, &m.line)
}

func (m *mode) source() *game.Review {
	if m.run != nil && m.run.draft != nil {
		return m.run.draft
	}
	return m.doc.Timeline.Snapshot.Record.Review
}

// isDue reports whether a game that a person played here has ended, and lacks its review.
func (m *mode) isDue() bool {
	t := m.doc.Timeline
	switch s := t.Snapshot; {
	case !s.State.Result.Over(), s.Revision == m.offered, s.OnlyOpened, t.Studying(), m.onlooking(), t.Unjudged(), t.Length() == 0, !t.AtHome():
		return false
	case m.running():
		return m.run.end != t.End()
	default:
		return !lineOf(t, m.source()).whole
	}
}

func (m *mode) Commands(list *command.List) {
	d, say := m.doc, m.doc.Say
	var short string
	if m.recapShown() {
		short = say.T("Review")
		m.addRecapCommands(list)
	}
	list.Add(command.LearnReview,
		command.Command{
			ID: command.Review, Label: say.T("Review this game"), Short: short, Key: command.Plain("F5"), Judges: true,
			Disabled: d.Timeline.Length() == 0 || d.HideFuture, Run: m.open,
		},
		command.Command{Label: say.T("Review again"), Judges: true, Disabled: !m.line.whole, Run: m.start},
		command.Command{ID: cancel, Label: say.T("Cancel the review"), Disabled: !m.running(), Run: m.stop})
	turn := func(id command.ID, label string, key command.KeyName, direction int) command.Command {
		return command.Command{ID: id, Label: label, Key: command.Plain(key), Disabled: len(m.line.points) == 0, Run: func() { m.stepToTurningPoint(direction) }}
	}
	list.Add(command.LearnMoments,
		turn(command.PreviousTurningPoint, say.T("Previous turning point"), "F7", -1), turn(command.NextTurningPoint, say.T("Next turning point"), "F8", 1))
	var explained *line.Move
	if j := m.explained(); j != nil && !d.Exercising() {
		explained = &line.Move{Judgement: *j, Node: d.Timeline.Node(), Variant: m.line.Variant}
	}
	line.AddCommands(d, list, explained)
	list.Add(command.LearnMoments, command.Command{
		ID: command.Retry, Label: say.T("Retry my mistakes"), Key: command.Plain("F6"), Disabled: !m.line.whole, Run: func() { retry.Start(d, m.line.Review) },
	})
}

// open shows the review of the line on screen, and first makes it if there is none.
func (m *mode) open() {
	switch {
	case m.running():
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
	d := m.doc
	m.openPage()
	d.Entry = document.Entry{}
	d.Handle(view.Dismissed{})       // the coach's warning
	d.CountHint(d.Timeline.Snapshot) // in a game that goes on, it tells as much as any hint
	m.begin()
	m.run.slot.Start(m.run.work)
}

// begin makes a run, which goes to the worst move if the player is still waiting for it on the Review page.
func (m *mode) begin() {
	m.stop()
	d, t, from := m.doc, m.doc.Timeline, m.doc.Timeline.Node()
	var r *run
	r = newRun(d, func() {
		if m.readLine(); m.run == r && d.Page == view.ReviewPage && t.Node() == from && t.AtEnd() && d.Top() == nil {
			m.showWorstMove()
		}
	})
	m.run = r
}

func (m *mode) showStep(step int) { m.doc.Seek(step + 1) }

// showWorstMove goes to the costliest turning point: a person's, if there is one.
func (m *mode) showWorstMove() {
	t := m.doc.Timeline
	if len(m.line.points) == 0 || !t.Browsing() {
		return
	}
	weight := func(step int) float64 {
		j := m.line.judgementOf(step)
		if !t.IsHere(j.Seat) {
			return j.Cost - 2
		}
		return j.Cost
	}
	m.showStep(slices.MaxFunc(m.line.points, func(a, b int) int { return cmp.Compare(weight(a), weight(b)) }))
}

// stepToTurningPoint goes round at either end.
func (m *mode) stepToTurningPoint(direction int) {
	points := slices.Clone(m.line.points)
	if direction < 0 {
		slices.Reverse(points)
	}
	ahead := slices.IndexFunc(points, func(step int) bool { return (step+1-m.doc.Timeline.At)*direction > 0 })
	m.openPage()
	m.showStep(points[max(0, ahead)])
}
