package gui

import (
	"slices"
	"strconv"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/panel"
)

// openingCommands are the choices that an opening rule can ask for.
type openingCommands struct {
	takeBlack, takeWhite *command
	addTwo, offerTen     *command
	counts               []*command // from 1
}

// countButtons is how many numbers of fifth moves get a button. More can be typed.
const countButtons = 10

func (w *window) declareOpeningCommands() openingCommands {
	act := func(label string, action core.Action) *command {
		return &command{label: label, single: true, run: func() { w.act(action) }}
	}
	take := func(label string, c core.Color) *command {
		return &command{label: label, single: true, run: func() {
			action, state := core.Action{Kind: core.Swap}, &w.timeline.state
			if state.ColorOf(state.Actor()) == c {
				action.Kind = core.Keep
			}
			w.act(action)
		}}
	}
	c := openingCommands{
		takeBlack: take(w.T("Play {side}", w.colorName(core.Black)), core.Black), takeWhite: take(w.T("Play {side}", w.colorName(core.White)), core.White),
		addTwo:   act(w.T("Add two stones"), core.Action{Kind: core.Defer}),
		offerTen: act(w.T("Make ten offers"), core.Action{Kind: core.Defer}),
	}
	for n := 1; n <= countButtons; n++ {
		c.counts = append(c.counts, act(strconv.Itoa(n), core.Action{Kind: core.Declare, Count: n}))
	}
	return c
}

// task returns what the opening asks of a person now.
func (t *timeline) task() opening.Task {
	if !t.personToAct() {
		return opening.Done
	}
	return t.state.Opening.Stage().Task
}

// openingChoices returns the rows of buttons for the present step.
func (w *window) openingChoices() [2][]*command {
	c, state := &w.commands.opening, &w.timeline.state
	switch w.timeline.task() {
	case opening.Choose:
		rows := [2][]*command{{c.takeBlack, c.takeWhite}}
		if state.Opening.Stage().CanDefer && state.Opening.Rule() == opening.Swap2 {
			rows[1] = []*command{c.addTwo}
		} else if state.Opening.Stage().CanDefer {
			rows[1] = []*command{c.offerTen}
		}
		return rows
	case opening.Declare:
		n := min(countButtons, state.Opening.MaxCount(state.Rules))
		return [2][]*command{c.counts[:n/2], c.counts[n/2 : n]}
	default:
		return [2][]*command{}
	}
}

func (w *window) openingMessage() panel.Message {
	t := &w.timeline
	task, advice := w.Guide(&t.state, len(t.runBefore(t.at, core.Place, t.state.Actor())), w.sideName)
	if _, against := t.computerSeat(); !against {
		task = w.T("{name}: {task}", w.playerName(t.state.Actor()), task)
	} else if last, ok := t.lastStep(); ok && last.Seat != t.state.Actor() {
		advice = lines(w.lastStepLine(), advice)
	}
	return panel.Message{Tone: panel.Info, Title: task, Detail: advice}
}

// withTask keeps the opening's instruction in sight under a notice.
func (w *window) withTask(notice panel.Message) panel.Message {
	t := &w.timeline
	if t.task() == opening.Done || t.snapshot.Paused {
		return notice
	}
	task := w.openingMessage()
	if task.Title == notice.Title {
		return notice
	}
	notice.Detail = lines(notice.Detail, w.T("{sentence}.", task.Title))
	if t.task() == opening.Place && t.state.Opening.StonesToLay()+len(t.runBefore(t.at, core.Place, t.state.Actor())) > 1 {
		notice.Detail = lines(notice.Detail, w.T("{sentence}.", w.Placing(t.state.Opening.Stage().Area, w.sideName(t.state.ToMove))))
	}
	return notice
}

// runBefore returns the points of the unbroken run of one seat's actions of one kind that ends before steps[end].
func (t *timeline) runBefore(end int, kind core.ActionKind, seat core.Seat) []core.Point {
	var points []core.Point
	for i := end - 1; i >= 0 && t.steps[i].Action.Kind == kind && t.steps[i].Seat == seat; i-- {
		points = append(points, t.steps[i].Action.Point)
	}
	slices.Reverse(points)
	return points
}

// stepText tells what a step did. An offer is told together with those before it.
func (w *window) stepText(index int) string {
	step := w.timeline.steps[index]
	if step.Action.Kind == core.Offer {
		return w.Offers(w.playerName(step.Seat), w.timeline.runBefore(index+1, core.Offer, step.Seat))
	}
	return w.Step(step, w.playerName(step.Seat), w.sideName)
}

// offerGoesOn reports whether a step is an offer that another follows.
func (t *timeline) offerGoesOn(index int) bool {
	return t.steps[index].Action.Kind == core.Offer && index+1 < len(t.steps) && t.steps[index+1].Action.Kind == core.Offer
}

// colorless reports whether the opening has yet to give the players their colours.
func (t *timeline) colorless() bool {
	chosen := func(step game.Step) bool { return step.Action.Kind == core.Swap || step.Action.Kind == core.Keep }
	choice := func(stage opening.Stage) bool { return stage.Task == opening.Choose }
	return !t.state.Result.Over() && slices.ContainsFunc(t.state.Opening.Ahead(), choice) && !slices.ContainsFunc(t.shown(), chosen)
}

// pickLetter picks the offer whose letter was typed, if there is one.
func (w *window) pickLetter(typed string) bool {
	for i, p := range w.timeline.state.Opening.Offers() {
		if w.timeline.task() == opening.Pick && strings.EqualFold(board.OfferLetter(i), strings.TrimSpace(typed)) {
			w.choose(p)
			return true
		}
	}
	return false
}

func (w *window) markOpening(view *board.View) {
	state := &w.timeline.state
	view.Offers = state.Opening.Offers()
	switch area := state.Opening.Stage().Area; w.timeline.task() {
	case opening.Choose, opening.Declare, opening.Pick:
		view.Ghost = core.Empty
	case opening.Place:
		for p := range state.Board.Points() {
			if area != (opening.Area{}) && area.Contains(p, state.Rules) {
				view.Shaded = append(view.Shaded, p)
			}
		}
	case opening.Offer, opening.Done:
	}
}

// openingName names a Renju game's first three moves, once they are on screen.
func (w *window) openingName() (string, bool) {
	t := &w.timeline
	var first []core.Point
	for _, step := range t.shown() {
		if step.Action.PutsStone() && len(first) < 3 {
			first = append(first, step.Action.Point)
		}
	}
	if len(first) < 3 || t.state.Rules.Variant != core.Renju || t.state.Board.At(first[0]) != core.Black {
		return "", false
	}
	named, ok := opening.Recognise(t.state.Rules, [3]core.Point(first))
	return w.Named(named), ok
}
