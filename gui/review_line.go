package gui

import (
	"cmp"
	"slices"
	"strconv"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/replay/review"
)

// reviewedLine is the part of the review that speaks of the line on screen.
type reviewedLine struct {
	*game.Review       // nil if there is none; its Moves end where the two lines part
	steps        []int // the index in the timeline of each of Moves
	points       []int // the turning points, as indexes in Moves
	whole        bool  // it is finished, and covers every move on screen
}

func (w *window) reviewOnScreen() (line reviewedLine) {
	t := &w.timeline
	source := cmp.Or(w.coach.run.draft, t.snapshot.Record.Review)
	if source == nil {
		return line
	}
	for i, step := range t.steps[:source.Course.Shared(t.snapshot.Record, t.steps)] {
		if step.Action.IsMove() {
			line.steps = append(line.steps, i)
		}
	}
	if len(line.steps) == 0 {
		return line
	}
	part := *source
	part.Moves = part.Moves[:len(line.steps)]
	line.Review, line.points = &part, review.TurningPoints(&part)
	line.whole = len(line.steps) == t.length() && !w.coach.run.running()
	return line
}

// judgementOf returns nil for a step that is no move, or is not judged.
func (l *reviewedLine) judgementOf(step int) *game.Judgement {
	if i, found := slices.BinarySearch(l.steps, step); found && l.Moves[i].Class != 0 {
		return &l.Moves[i]
	}
	return nil
}

func (l *reviewedLine) gradeOf(step int) panel.Grade { return panel.GradeOf(l.judgementOf(step)) }

// explained returns the judgement that the banner and the board explain, or nil.
// Beside the move list that is only one with a reason, and never in place of the result.
func (w *window) explained() *game.Judgement {
	t := &w.timeline
	j := w.coach.line.judgementOf(t.at - 1)
	if j != nil && w.thinking.hunt == nil && (w.screen.tab == reviewTab || w.screen.tab == movesTab && j.Reason != 0 && !t.live()) {
		return j
	}
	return nil
}

// verdictOn is a heading such as "12. K9 · Losing move".
func (w *window) verdictOn(number int, j *game.Judgement) string {
	class := w.Class(j.Class)
	switch {
	case j.Unrated:
		class = w.T("Not rated")
	case j.InLostGame():
		class = w.T("Already lost")
	}
	return i18n.Join(strconv.Itoa(number)+". "+w.actionName(j.Action), class)
}

func (w *window) judgementMessage(j *game.Judgement) panel.Message {
	t, words := &w.timeline, w.commentary()
	message := say(panel.Plain, w.verdictOn(t.state.Moves, j), words.Reason(j))
	switch {
	case j.Class.IsError():
		message.Tone = panel.Warning
		message.Detail = lines(w.faultOf(j, t.node()))
	case j.Reason != 0:
	case t.state.Result.Over():
		result := w.resultMessage()
		message.Detail = lines(result.Title, result.Detail)
	default:
		message.Detail = words.Chances(j.BlackWin)
	}
	return message
}

func markJudgement(view *board.View, j *game.Judgement) {
	if j.Reason == game.ReasonMissedWin {
		view.Ringed = j.Win.Stones
	} else {
		view.Alarm = append(view.Alarm, j.Win.Stones...)
	}
	if j.Class.IsError() {
		view.Candidates = starred(j.Better)
	}
}

// withAccuracy puts a seat's accuracy on its card while the review is open.
func (w *window) withAccuracy(card panel.Player, seat core.Seat) panel.Player {
	t, line := &w.timeline, &w.coach.line
	if w.screen.tab != reviewTab || !line.whole || t.snapshot.Ticking {
		return card
	}
	if accuracy, rated := review.Accuracy(line.Review, seat); rated {
		card.Figure, card.Urgent = i18n.Share(accuracy), false
		card.Status = w.T("accuracy")
		if side := w.sideName(t.state.ColorOf(seat)); side != card.Name {
			card.Status = i18n.Join(side, card.Status)
		}
	}
	return card
}

func (w *window) showMove(index int) { w.seek(w.coach.line.steps[index] + 1) }

// showWorstMove goes to the costliest turning point: a person's, if there is one.
func (w *window) showWorstMove() {
	t, line := &w.timeline, &w.coach.line
	if len(line.points) == 0 || !t.browsing() {
		return
	}
	weight := func(i int) float64 {
		if j := &line.Moves[i]; t.player(j.Seat).IsComputer() {
			return j.Cost - 2
		}
		return line.Moves[i].Cost
	}
	w.showMove(slices.MaxFunc(line.points, func(a, b int) int { return cmp.Compare(weight(a), weight(b)) }))
}

// stepToTurningPoint goes round at either end.
func (w *window) stepToTurningPoint(direction int) {
	if r := &w.coach.retry; r.active() { // the list holds the mistakes then
		w.setUpMistake((r.current + direction + len(r.tasks)) % len(r.tasks))
		return
	}
	line := &w.coach.line
	points := slices.Clone(line.points)
	if direction < 0 {
		slices.Reverse(points)
	}
	ahead := slices.IndexFunc(points, func(i int) bool { return (line.steps[i]+1-w.timeline.at)*direction > 0 })
	w.screen.tab = reviewTab
	w.showMove(points[max(0, ahead)])
}
