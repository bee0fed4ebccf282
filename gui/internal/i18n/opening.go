package i18n

import (
	"slices"
	"strconv"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// Step tells what a player did. side names colours as the board shows them.
func (w Words) Step(step game.Step, name string, side func(core.Color) string) string {
	action := step.Action
	switch action.Kind {
	case core.Pass:
		return w.T("{name} passed", name)
	case core.Swap:
		return w.T("{name} swapped to {side}", name, side(step.Holds))
	case core.Keep:
		return w.T("{name} stayed {side}", name, side(step.Holds))
	case core.Defer:
		return w.T("{name} chose to show more stones", name)
	case core.Declare:
		return w.T("{name} set the fifth moves at {n}", name, strconv.Itoa(action.Count))
	case core.Offer:
		return w.T("{name} offered {point}", name, Point(action.Point))
	case core.Pick:
		return w.T("{name} picked {point}", name, Point(action.Point))
	default:
		return w.T("{name} played {point}", name, Point(action.Point))
	}
}

// Guide says what an active opening asks for now, and what is worth knowing about it.
func (w Words) Guide(state *game.State, side func(core.Color) string) (task, advice string) {
	o, mover := state.Opening, side(state.ToMove)
	count := strconv.Itoa(o.Count())
	switch stage := o.Stage(); stage.Task {
	case opening.Choose:
		advice = w.T("{side} moves next.", mover)
		switch {
		case stage.CanDefer && o.Rule() == opening.Swap2:
			advice = w.T("{side} moves next. Or add two stones, and your opponent chooses.", mover)
		case stage.CanDefer:
			advice = w.T("{side} moves next. Or keep that colour for good, by offering ten fifth moves.", mover)
		case o.Count() > 0:
			advice = w.T("{side} moves next. Fifth moves to be offered: {n}.", mover, count)
		}
		return w.T("Choose your colour"), advice
	case opening.Declare:
		advice = w.T("More makes it harder for {side}. Your opponent may then take either colour.", side(core.Black))
		if o.Rule() == opening.Yamaguchi {
			advice += " " + w.T("You can also type a number up to {n}.", strconv.Itoa(o.MaxCount(state.Rules)))
		}
		return w.T("Choose how many fifth moves must be offered"), advice
	case opening.Offer:
		return w.T("Offer fifth move {k} of {n}", strconv.Itoa(len(o.Offers())+1), count),
			w.T("Click a point. Your opponent will pick one of your offers. Mirror images count as the same move.")
	case opening.Pick:
		return w.T("Pick the fifth move for {side}", mover), w.T("Click the numbered stone that suits you best.")
	default:
		if slices.ContainsFunc(o.Ahead(), func(s opening.Stage) bool { return s.Task == opening.Choose }) {
			advice = w.T("Your opponent may take either colour later, so keep the game even.")
		}
		return w.placing(stage.Area, mover), advice
	}
}

func (w Words) placing(area opening.Area, side string) string {
	switch {
	case area.Within == 1:
		return w.T("Place a stone for {side} on the centre", side)
	case area.Within > 0:
		return w.T("Place a stone for {side} in the shaded {size} square", side, Size(area.Within))
	case area.Outside > 0:
		return w.T("Place a stone for {side} outside the central {size}, in the shaded area", side, Size(area.Outside))
	default:
		return w.T("Place a stone for {side} anywhere", side)
	}
}
