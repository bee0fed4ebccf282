package i18n

import (
	"slices"
	"strconv"
	"strings"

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
		return w.T("{name} chose {side} (a swap)", name, side(step.Holds))
	case core.Keep:
		return w.T("{name} chose {side}", name, side(step.Holds))
	case core.Defer:
		if step.Color == core.White { // Swap2's choice; Taraguchi's is Black's
			return w.T("{name} chose to add two stones", name)
		}
		return w.T("{name} chose {side} and ten offers", name, side(step.Holds))
	case core.Declare:
		return w.T("{name} set the number of offers: {n}", name, strconv.Itoa(action.Count))
	case core.Offer:
		return w.Offers(name, []core.Point{action.Point})
	case core.Pick:
		return w.T("{name} picked {point}", name, Point(action.Point))
	default:
		return w.T("{name} played {point}", name, Point(action.Point))
	}
}

// Offers tells which points a player has offered for the fifth move.
func (w Words) Offers(name string, points []core.Point) string {
	const mostNamed = 3
	if len(points) > mostNamed {
		return w.T("{name} offered {n} points", name, strconv.Itoa(len(points)))
	}
	var names []string
	for _, p := range points {
		names = append(names, Point(p))
	}
	return w.T("{name} offered {point}", name, strings.Join(names, ", "))
}

// Guide says what an active opening asks for now, and what is worth knowing about it.
// laid counts the stones that the player has just placed in a row.
func (w Words) Guide(state *game.State, laid int, side func(core.Color) string) (task, advice string) {
	o, mover := state.Opening, side(state.ToMove)
	switch o.Stage().Task {
	case opening.Choose:
		return w.choosing(o, side(core.Black), mover)
	case opening.Declare:
		advice = w.T("{side} must offer that many points for move 5, and the other side picks one. More is harder for {black}. Your opponent may then take either colour.", side(core.Black), side(core.Black))
		if o.Rule() == opening.Yamaguchi {
			advice += " " + w.T("You can also type a number up to {n}.", strconv.Itoa(o.MaxCount(state.Rules)))
		}
		return w.T("Choose the number of offers"), advice
	case opening.Offer:
		return w.T("Offer point {k} of {n} for move 5", strconv.Itoa(len(o.Offers())+1), strconv.Itoa(o.Count())),
			w.T("Click a point. Your opponent will pick one of your offers. Mirror images count as the same move.")
	case opening.Pick:
		return w.T("Pick move 5 for {side}", mover), w.T("Click the lettered stone that suits you best. The others are taken away.")
	default:
		if slices.ContainsFunc(o.Ahead(), func(s opening.Stage) bool { return s.Task == opening.Choose }) {
			advice = w.T("Your opponent may take either colour later, so keep the game even.")
		}
		task = w.Placing(o.Stage().Area, mover)
		if all := laid + o.StonesToLay(); all > 1 {
			return w.T("Lay {n} stones: this is {k} of {all}", strconv.Itoa(all), strconv.Itoa(laid+1), strconv.Itoa(all)),
				w.T("{sentence}.", task) + "\n" + advice
		}
		return task, advice
	}
}

func (w Words) choosing(o opening.State, black, mover string) (task, advice string) {
	switch {
	case o.Stage().CanDefer && o.Rule() == opening.Swap2:
		advice = w.T("{side} moves next. Or add two stones, and your opponent chooses.", mover)
	case o.Stage().CanDefer:
		return w.T("A colour, or ten offers?"),
			w.T("A colour: {side} plays move 5, and then the other side may still swap.", black) + "\n" +
				w.T("Ten offers: you stay {side} and show ten points for move 5. Your opponent picks one.", black)
	case o.Count() > 0:
		advice = w.T("{side} moves next. Points that {black} must offer for move 5: {n}.", mover, black, strconv.Itoa(o.Count()))
	default:
		advice = w.T("{side} moves next.", mover)
	}
	return w.T("Choose your colour"), advice
}

// Placing says where a side's stone may go.
func (w Words) Placing(area opening.Area, side string) string {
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
