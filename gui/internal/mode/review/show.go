package review

import (
	"strconv"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
	"gomoku/replay/review"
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
	s.Record.TallBanner = d.Page == view.ReviewPage || m.line.whole
	if j := m.explained(); j != nil && d.Top() == nil {
		s.Banner = m.message(j)
		s.Banner.Detail = view.Lines(s.Banner.Detail, d.Say.RunningClockLine())
		mark(&s.Board, j)
	}
	record := t.Snapshot.Record
	opened := t.Snapshot.Idle && d.Opened() && (record.Info.Stated != game.NoOutcome || !t.Forked()) // and no book of openings
	if d.Page == view.MovesPage && (opened || t.Snapshot.State.Result.Over()) && !record.Study && t.Length() > 0 {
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
	t, say := m.doc.Timeline, m.doc.Say
	title := say.VerdictOn(t.State.Moves, j)
	switch {
	case j.Class.IsError():
		return view.Say(view.Warning, title, m.faultOf(j, t.Node())...)
	case j.Reason != 0:
		return view.Say(view.Plain, title, say.Commentary().Reason(j))
	case t.State.Result.Over():
		result := say.ResultMessage()
		return view.Say(view.Plain, title, result.Title, result.Detail)
	default:
		return view.Say(view.Plain, title, say.Commentary().Chances(j.BlackWin))
	}
}

// faultOf says what was wrong with the mistake at node, the most telling sentence first.
// Without a proof that is the better move, as a fall in the chances teaches nothing.
func (m *mode) faultOf(mistake *game.Judgement, node game.NodeID) []string {
	words := m.doc.Say.Commentary()
	reason := words.Brief(mistake)
	if !mistake.Class.IsError() {
		return []string{reason}
	}
	better := words.Better(mistake, m.purposes.of(m.doc.Timeline.Snapshot.Record, insteadOf{node, mistake.Better}))
	if mistake.Reason == game.ReasonGaveGround {
		return []string{better, reason}
	}
	return []string{reason, better}
}

func mark(board *view.Board, j *game.Judgement) {
	if j.Reason == game.ReasonMissedWin {
		board.Ringed = j.Win.Stones
	} else {
		board.Alarm = append(board.Alarm, j.Win.Stones...)
	}
	if j.Class.IsError() {
		board.Star(j.Better)
	}
}

func (m *mode) showPage(s *view.Screen) {
	t, page := m.doc.Timeline, &s.Record.Review
	*page = view.Review{Graph: m.graph(), Note: m.note(), Points: m.turningPoints(), Buttons: view.Row(command.Review).With(command.Review)}
	if m.run.Running() {
		page.Buttons = view.Row(cancel)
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
	steps, line := m.doc.Timeline.Steps, &m.line
	if line.Review == nil && !m.run.Running() {
		return nil
	}
	moments := make([]view.Moment, len(steps)+1)
	if line.Review != nil && m.pending == 0 {
		moments[0] = view.Moment{Known: true, BlackWin: line.Start}
	}
	for i, step := range steps {
		if j := line.judgementOf(i); j != nil {
			moments[i+1] = view.Moment{Known: true, BlackWin: j.BlackWin}
		} else if !step.Action.IsMove() {
			moments[i+1] = moments[i]
		}
	}
	for _, i := range line.points {
		moments[line.steps[i]+1].Flag = view.GradeOf(&line.Moves[i])
	}
	return moments
}

func (m *mode) note() string {
	t, say, line := m.doc.Timeline, m.doc.Say, &m.line
	var assumed string
	if line.Review != nil && t.Unjudged() {
		assumed = say.T("The rule is unknown. Judged as: {rule}.", say.Variant(line.Variant))
	}
	switch {
	case m.run.Running():
		return say.T("Reviewing… moves to go: {n}", strconv.Itoa(m.pending))
	case t.Length() == 0:
		return say.T("Play or open a game, and the review will show where it turned, and why.")
	case line.Review == nil:
		return say.T("The review shows where the game turned, and why. It takes a few seconds.")
	case !line.whole:
		return view.Lines(say.T("Reviewed up to move {n}.", strconv.Itoa(len(line.Moves))), assumed)
	case len(line.points) == 0:
		return view.Lines(say.T("No turning point: neither side made a mistake."), assumed)
	default:
		return assumed
	}
}

func (m *mode) turningPoints() (list []view.TurningPoint) {
	t := m.doc.Timeline
	for _, i := range m.line.points {
		j, step := &m.line.Moves[i], m.line.steps[i]
		list = append(list, view.TurningPoint{
			Grade: view.GradeOf(j), Title: m.doc.Say.VerdictOn(i+1, j), Detail: m.faultOf(j, t.Steps[step].Node)[0], Current: step == t.At-1,
		})
	}
	return list
}
