package gui

import (
	"strconv"

	"gomoku/core"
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
		return &command{label: label, run: func() { w.session.Act(action) }}
	}
	take := func(label string, c core.Color) *command {
		return &command{label: label, run: func() {
			action, state := core.Action{Kind: core.Swap}, &w.timeline.state
			if state.ColorOf(state.Actor()) == c {
				action.Kind = core.Keep
			}
			w.session.Act(action)
		}}
	}
	c := openingCommands{
		takeBlack: take(w.T("Play Black"), core.Black), takeWhite: take(w.T("Play White"), core.White),
		addTwo:   act(w.T("Add two stones"), core.Action{Kind: core.Defer}),
		offerTen: act(w.T("Offer ten fifth moves"), core.Action{Kind: core.Defer}),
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
	task, advice := w.Guide(&t.state, w.sideName)
	if _, against := t.computerSeat(); !against {
		task = w.T("{name}: {task}", w.playerName(t.state.Actor()), task)
	} else if last, ok := t.lastStep(); ok && last.Seat != t.state.Actor() {
		advice = lines(w.lastStepLine(), advice)
	}
	return panel.Message{Tone: panel.Info, Title: task, Detail: advice}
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
