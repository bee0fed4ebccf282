package gui

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gomoku/core"
	"gomoku/gui/internal/panel"
)

// reviewPage is the widgets of the Review tab.
type reviewPage struct {
	card    *panel.Review
	buttons *buttonRow
}

func (w *window) buildReviewPage() fyne.CanvasObject {
	p := &w.screen.review
	*p = reviewPage{panel.NewReview(), newButtonRow(w.perform, &doubleClickGuard{})}
	p.card.Graph.OnPicked = w.seek
	p.card.OnPicked = func(index int) {
		if w.coach.retry.active() {
			w.setUpMistake(index)
		} else {
			w.showMove(w.coach.line.points[index])
		}
	}
	return container.NewBorder(nil, padded(p.buttons.box, gap-4, 0, 0, 0), nil, nil, p.card)
}

func (w *window) drawReviewPage() {
	if w.screen.tab != reviewTab {
		return
	}
	p, c := &w.screen.review, &w.commands.coach
	p.card.Graph.Set(w.reviewGraph(), w.timeline.at)
	p.card.Set(w.reviewNote(), w.turningPoints())
	hidden := p.buttons.box.Hidden
	switch {
	case w.coach.retry.active():
		p.buttons.set(nil)
	case w.coach.run.running():
		p.buttons.set(nil, c.cancel)
	case w.coach.line.whole:
		shown := [...]*command{showBetterMove: c.better, showWinningLine: c.winningLine}
		p.buttons.set(shown[w.coach.lesson.kind], c.better, c.winningLine)
	default:
		p.buttons.set(c.review, c.review)
	}
	if hidden != p.buttons.box.Hidden {
		w.screen.side.Refresh()
	}
}

// reviewGraph has a moment for each place of the slider.
func (w *window) reviewGraph() []panel.Moment {
	t, line, run := &w.timeline, &w.coach.line, &w.coach.run
	if line.Review == nil && !run.running() {
		return nil
	}
	moments := make([]panel.Moment, len(t.steps)+1)
	if line.Review != nil && run.pending == 0 {
		moments[0] = panel.Moment{Known: true, BlackWin: line.Start}
	}
	for i, step := range t.steps {
		if j := line.judgementOf(i); j != nil {
			moments[i+1] = panel.Moment{Known: true, BlackWin: j.BlackWin}
		} else if !step.Action.IsMove() {
			moments[i+1] = moments[i]
		}
	}
	for _, i := range line.points {
		moments[line.steps[i]+1].Flag = panel.GradeOf(&line.Moves[i])
	}
	return moments
}

func (w *window) reviewNote() string {
	t, line, run := &w.timeline, &w.coach.line, &w.coach.run
	var assumed string
	if line.Review != nil && t.state.Rules.Variant == core.Unjudged {
		assumed = w.T("The rule is unknown. Judged as: {rule}.", w.Variant(line.Variant))
	}
	switch {
	case run.running():
		return w.T("Reviewing… moves to go: {n}", strconv.Itoa(run.pending))
	case t.length() == 0:
		return w.T("Play or open a game, and the review will show where it turned, and why.")
	case line.Review == nil:
		return w.T("The review shows where the game turned, and why. It takes a few seconds.")
	case !line.whole:
		return lines(w.T("Reviewed up to move {n}.", strconv.Itoa(len(line.Moves))), assumed)
	case len(line.points) == 0:
		return lines(w.T("No turning point: neither side made a mistake."), assumed)
	default:
		return assumed
	}
}

func (w *window) turningPoints() (list []panel.TurningPoint) {
	if w.coach.retry.active() {
		return w.retryList()
	}
	line := &w.coach.line
	for _, i := range line.points {
		j := &line.Moves[i]
		fault, _ := w.faultOf(j, w.timeline.steps[line.steps[i]].Node)
		list = append(list, panel.TurningPoint{
			Grade: panel.GradeOf(j), Title: w.verdictOn(i+1, j), Detail: fault, Current: line.steps[i] == w.timeline.at-1,
		})
	}
	return list
}
