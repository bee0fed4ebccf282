package review

import (
	"cmp"
	"strconv"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/mode/learn"
	"gomoku/gui/internal/mode/retry"
	"gomoku/gui/internal/timeline"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
	"gomoku/replay/review"
)

const (
	showMoment command.ID = "show the deciding moment"
	practise   command.ID = "practise"
)

// alive is the chance with which a game that was given up, or lost on time, was not lost on the board.
const alive = 0.2

// recap is what the card after a game is made from.
type recap struct {
	review.Summary
	known bool
	// of and first say which game and review it sums up.
	of    *game.Record
	first *game.Judgement
}

func (r *recap) follow(t *timeline.Timeline, line *reviewedLine) {
	switch record := t.Snapshot.Record; {
	case !line.whole || !t.AtHome() || !t.Snapshot.State.Result.Over():
		r.known = false
	case !r.known || r.of != record || r.first != &line.Moves[0]:
		summary, err := review.Summarize(line.Review, record, t.Finish())
		*r = recap{summary, err == nil, record, &line.Moves[0]}
	}
	if r.known && r.Deciding.Found() { // the card's moment must be in the list
		line.addPoint(line.stepOf(r.Deciding))
	}
}

// recapShown reports whether the banner has the result, and a review is there or on its way.
func (m *mode) recapShown() bool {
	d, t := m.doc, m.doc.Timeline
	ended := t.Live() && t.State.Result.Over() && !t.Studying()
	return ended && d.Page == view.MovesPage && d.Top() == nil && !d.AwaitsAnswer && !d.HideFuture && (m.recap.known || m.running())
}

func (m *mode) showRecap(s *view.Screen) {
	say, card := m.doc.Say, &s.Record.Recap
	if card.Button = command.Review; !m.recap.known {
		card.Moment = view.RecapPart{Heading: say.T("What decided it?"), Text: say.T("Reviewing… moves to go: {n}", strconv.Itoa(m.run.pending))}
		return
	}
	moment, step := m.moment()
	card.Moment, card.Practice = moment, m.practice(step)
	how := say.ResultMessage().Detail // other modes' lines stay under it
	s.Banner.Detail = strings.Replace(s.Banner.Detail, how, view.Lines(how, say.Commentary().Finish(&m.recap.Summary)), 1)
}

// moment returns the card's second part, and the step that it speaks of.
func (m *mode) moment() (part view.RecapPart, step int) {
	say, words, summary := m.doc.Say, m.doc.Say.Commentary(), &m.recap.Summary
	loser, last := summary.Result.Winner.Other(), len(m.line.Moves)-1
	left := m.line.Moves[last].BlackWin
	if loser == core.White {
		left = 1 - left
	}
	chosen, part := summary.Deciding, view.RecapPart{Button: showMoment}
	if !chosen.Found() {
		chosen = summary.Lesson
	}
	switch ending := summary.Result.Ending; {
	case summary.Decided && left >= alive && (ending == core.ByTime || ending == core.ByResignation):
		part.Heading, part.Text = say.T("It was not lost yet"), say.T("{side} still had a chance of {share}.", say.SideName(loser), i18n.Share(left))
		if ending == core.ByTime {
			part.Heading = say.T("The clock decided it")
		}
		return part, m.line.steps[last]
	case !chosen.Found() && summary.Decided:
		part.Heading, part.Text = say.T("No one move decided it"), say.T("{side} was behind from the start.", say.SideName(loser))
		return part, m.line.steps[0]
	case !chosen.Found():
		part.Heading, part.Text = say.T("No one move decided it"), say.T("Neither side made a mistake.")
		return part, m.line.steps[last]
	}
	step, number := m.line.stepOf(chosen), strconv.Itoa(chosen.Number)
	j := m.line.judgementOf(step)
	switch proven := j.BlackWin == 0 || j.BlackWin == 1; {
	case chosen.Choice != nil:
		part.Heading = say.T("The choice in the opening")
	case chosen != summary.Deciding:
		part.Heading = say.T("Move {n} mattered most", number)
	case proven && j.Class.IsError() && !j.Lost:
		part.Heading = say.T("Move {n} decided it", number)
	default:
		part.Heading = say.T("It turned at move {n}", number)
	}
	part.Text = cmp.Or(words.Reason(j), say.T("From here {side} fell behind, a little at a time.", say.SideName(loser)))
	return part, step
}

// lesson returns the seat that the advice is for, the turn that calls for it, and its weakness or zero.
// Against an opponent the seat is the person's here, whoever won.
func (m *mode) lesson() (core.Seat, review.Moment, review.Weakness) {
	summary := &m.recap.Summary
	if person, alone := m.doc.Timeline.LoneSeat(); alone && (!summary.Decided || summary.Loser != person) {
		lesson := review.LessonFor(m.line.Review, person)
		return person, lesson, lesson.Weakness()
	}
	seat := summary.Loser
	if summary.Lesson.Found() {
		seat = m.line.judgementOf(m.line.stepOf(summary.Lesson)).Seat
	}
	return seat, summary.Lesson, summary.Practise
}

// practice is the card's third part. The second has told of one step.
func (m *mode) practice(told int) view.RecapPart {
	say := m.doc.Say
	seat, lesson, weakness := m.lesson()
	part := view.RecapPart{Heading: say.T("For next time"), Text: say.Commentary().AdviceAfter(lesson.Move, weakness), Button: practise}
	switch {
	case m.onlooking():
		return view.RecapPart{}
	case weakness == 0 && m.recap.Result.Ending == core.ByTime && seat == m.recap.Loser:
		part.Text = say.T("Keep an eye on the clock. Puzzles make you quicker.")
	case weakness == 0 && m.recap.Result.Ending == core.ByResignation && seat == m.recap.Loser:
		part.Text = say.T("Play on to the end: the other side can go wrong too.")
	case weakness == 0:
		part.Text = say.T("The review found nothing to put right. Try a puzzle.")
		return part
	case lesson.Move != nil && m.line.stepOf(lesson) != told:
		part.Text = say.T("{advice} See move {n}.", part.Text, strconv.Itoa(lesson.Number))
	}
	if _, alone := m.doc.Timeline.LoneSeat(); !alone {
		part.Heading = say.T("A tip for {name}", say.PlayerName(seat))
	}
	return part
}

func (m *mode) addRecapCommands(list *command.List) {
	if !m.recap.known {
		return
	}
	d := m.doc
	list.Add(command.NoMenu,
		command.Command{ID: showMoment, Label: d.Say.T("Show me"), Run: func() {
			_, step := m.moment()
			m.openPage()
			m.showStep(step)
		}},
		command.Command{ID: practise, Label: d.Say.T("Practise"), Run: m.practise})
}

// practise opens the fitting lesson, or its puzzles once that is learned.
func (m *mode) practise() {
	d, progress := m.doc, m.doc.Progress
	switch _, _, weakness := m.lesson(); {
	case weakness == 0:
		d.Host.Perform(command.Puzzles)
	case d.Timeline.State.Rules.Line != 5: // no lesson speaks of such a game
		retry.Start(d, m.line.Review)
	default:
		progress.Load(func() {
			switch {
			case !m.recapShown() || !d.InFront() || progress != d.Progress: // the player has gone on meanwhile
			case progress.Learned(puzzle.PracticeFor(weakness).Lesson):
				learn.OpenPuzzles(d, weakness)
			default:
				learn.OpenLesson(d, weakness)
			}
		})
	}
}
