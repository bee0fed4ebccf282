package review

import (
	"strconv"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/mode/line"
	"gomoku/gui/internal/view"
	"gomoku/replay/review"
	"gomoku/replay/review/story"
)

func (m *mode) Show(s *view.Screen) {
	d, t := m.doc, m.doc.Timeline
	if d.HideFuture {
		s.Record.Review.Note = d.Say.T("The moves to come are hidden.")
		return
	}
	for i := range s.Record.Moves {
		s.Record.Moves[i].Grade = view.GradeOf(m.line.judgementOf(i))
	}
	s.Record.TallBanner = d.Page == view.ReviewPage || m.line.whole && !t.Live()
	if j := m.explained(); j != nil && d.Top() == nil {
		s.Banner = m.message(j)
		s.Banner.Aside = view.Lines(s.Banner.Aside, d.Say.RunningClockLine())
		mark(&s.Board, j)
	}
	record := t.Snapshot.Record
	opened := t.Snapshot.Idle && d.Opened() && (record.Info.Stated != game.NoOutcome || !t.Forked()) // and no book of openings
	if m.recapShown() {
		m.showRecap(s)
	} else if d.Page == view.MovesPage && (opened || t.Snapshot.State.Result.Over()) && !record.Study && t.Length() > 0 {
		s.Choices = [2][]command.ID{{command.Review}}
	}
	if d.Page == view.ReviewPage {
		m.showPage(s)
	}
}

// explained returns the judgement that the banner and the board explain, or nil.
// Beside the move list that is only one with a reason, and never in place of the result.
func (m *mode) explained() *game.Judgement {
	t, page := m.doc.Timeline, m.doc.Page
	if j := m.line.judgementOf(t.At - 1); j != nil && (page == view.ReviewPage || page == view.MovesPage && j.Reason != 0 && !t.Live()) {
		return j
	}
	return nil
}

func (m *mode) message(j *game.Judgement) view.Message {
	t, say, words := m.doc.Timeline, m.doc.Say, m.doc.Say.Commentary()
	message := view.Teach(view.Plain, say.VerdictOn(t.State.Moves, j), words.Reason(j), words.Better(j))
	switch message.Aside = words.Stakes(j); {
	case j.Class.IsError():
		message.Tone = view.Warning
	case j.Reason != 0:
	case t.State.Result.Over():
		result := say.ResultMessage()
		message.Detail, message.Aside = result.Title, result.Detail
	default:
		message.Detail = view.Lines(m.deed(j), words.Standing(j.BlackWin))
	}
	return message
}

// deed says what the move on screen does, if that is plain to see.
func (m *mode) deed(j *game.Judgement) string {
	t := m.doc.Timeline
	record := t.Snapshot.Record
	stone, err := story.Read(line.PositionAt(record, record.Parent(t.Node()), m.line.Variant), j.Action.Point)
	if err != nil || !j.Action.PutsStone() {
		return ""
	}
	return m.doc.Say.Commentary().Deed(&stone)
}

func mark(board *view.Board, j *game.Judgement) {
	board.RingFor(j)
	if j.Class.IsError() && j.Reason != game.ReasonWrongColour {
		board.Star(j.Better)
	}
	if j.Reason == game.ReasonBlockForbidden {
		board.Forbidden = append(board.Forbidden, j.Win.Block)
	}
	if reply := j.Shown(); namesReply(j) && len(reply) > 0 && (reply[0] != j.Better || !j.Class.IsError()) {
		board.Sequence = view.Sequence{First: j.Color.Other(), Points: reply[:1]}
	}
	board.Judge(j)
}

// namesReply reports whether a move's sentence speaks of the opponent's next stone, which a child should not have to look for.
func namesReply(j *game.Judgement) bool {
	switch j.Reason {
	case game.ReasonAllowedWin, game.ReasonAlreadyLost, game.ReasonGaveGround, game.ReasonWeakDefence:
		return j.Idea != game.IdeaFarAway && j.Idea != game.IdeaEdge && j.Idea != game.IdeaWrongEnd
	default:
		return false
	}
}

func (m *mode) showPage(s *view.Screen) {
	t, page := m.doc.Timeline, &s.Record.Review
	*page = view.Review{Graph: m.graph(), Note: m.note(), Points: m.turningPoints(), Buttons: view.Row(command.Review).With(command.Review)}
	if m.running() {
		page.Buttons = view.Row(cancel)
	}
	if pos, open := m.askable(); open && m.doc.Top() == nil {
		s.Board.Ghost, page.Invitation = pos.ToMove, line.Invitation(m.doc.Say, pos.ToMove)
	}
	if !m.line.whole {
		return
	}
	page.Buttons = view.Row(command.BetterMove, command.WinningLine)
	for i, seat := range m.doc.Say.CardSeats() {
		if i < len(s.Record.Cards) && !t.Snapshot.Ticking {
			m.showAccuracy(&s.Record.Cards[i], seat)
		}
	}
	if other := command.NewGame; t.Browsing() && !t.Studying() {
		if t.CanPlayOn() {
			other = command.PlayOn
		}
		s.Actions = view.Row(command.Retry, other).With(command.Retry)
	}
}

func (m *mode) showAccuracy(card *view.Player, seat core.Seat) {
	say := m.doc.Say
	if accuracy, rated := review.Accuracy(m.line.Review, seat); rated {
		card.Figure, card.Status = i18n.Share(accuracy), say.T("accuracy")
		card.Clock, card.Running, card.Urgent = false, false, false
		if side := say.SideName(m.doc.Timeline.State.ColorOf(seat)); side != card.Name {
			card.Status = i18n.Join(side, card.Status)
		}
	}
}

// graph has a moment for each place of the slider.
func (m *mode) graph() []view.Moment {
	steps, reviewed := m.doc.Timeline.Steps, &m.line
	if reviewed.Review == nil && !m.running() {
		return nil
	}
	moments := make([]view.Moment, len(steps)+1)
	if reviewed.Review != nil && (!m.running() || m.run.pending == 0) {
		moments[0] = view.Moment{Known: true, BlackWin: reviewed.Start}
	}
	for i, step := range steps {
		if j := reviewed.judgementOf(i); j != nil && step.Action.IsMove() {
			moments[i+1] = view.Moment{Known: true, BlackWin: j.BlackWin}
		} else if !step.Action.IsMove() {
			moments[i+1] = moments[i]
		}
	}
	for _, step := range reviewed.points {
		moments[step+1].Flag = view.GradeOf(reviewed.judgementOf(step))
	}
	return moments
}

func (m *mode) note() string {
	t, say, reviewed := m.doc.Timeline, m.doc.Say, &m.line
	var assumed string
	if reviewed.Review != nil && t.Unjudged() {
		assumed = say.T("The rule is unknown. Judged as: {rule}.", say.Variant(reviewed.Variant))
	}
	switch {
	case m.running():
		return say.T("Reviewing… moves to go: {n}", strconv.Itoa(m.run.pending))
	case t.Length() == 0:
		return say.T("Play or open a game, and the review will show where it turned, and why.")
	case reviewed.Review == nil:
		return say.T("The review shows where the game turned, and why. It takes a few seconds.")
	case !reviewed.whole:
		return view.Lines(say.T("Reviewed up to move {n}.", strconv.Itoa(len(reviewed.Moves))), assumed)
	case len(reviewed.points) == 0:
		return view.Lines(say.T("No turning point: neither side made a mistake."), assumed)
	default:
		return assumed
	}
}

func (m *mode) turningPoints() (list []view.TurningPoint) {
	t, say := m.doc.Timeline, m.doc.Say
	for _, step := range m.line.points {
		j := m.line.judgementOf(step)
		list = append(list, view.TurningPoint{
			Grade: view.GradeOf(j), Title: say.VerdictOn(t.Steps[step].Number, j), Detail: say.Commentary().Reason(j), Current: step == t.At-1,
		})
	}
	return list
}
