package review

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// choiceTurn is a turn of an opening rule that lays no stone.
type choiceTurn struct {
	game.Step
	index int
	pos   core.Position
	// terms hold all the offers made in the position, later ones too.
	terms terms
}

// judgeChoices judges each offered fifth move, and each choice of colour that no later one can undo.
func (a *analyst) judgeChoices(turns []choiceTurn) (choices []game.Choice) {
	var best []core.Point // a game has one round of offers
	for _, t := range turns {
		c := game.Choice{Step: t.index, Number: t.Number, Action: t.Action, Seat: t.Seat, Class: game.ClassBest}
		switch kind := t.Action.Kind; {
		case kind == core.Offer:
			if best == nil {
				best = a.bestMoves(t.pos, nil, t.terms.fifths, a.nodes)
			}
			a.judgeOffer(&t, best, &c)
		case kind != core.Declare && t.terms.lastChoice():
			a.judgeColor(&t, &c)
		default:
			continue
		}
		choices = append(choices, c)
	}
	return choices
}

func (a *analyst) judgeColor(t *choiceTurn, c *game.Choice) {
	chosen := a.prospect(t.pos, t.terms, a.nodes)
	c.BlackWin = chosen.blackWin
	held := chanceOf(t.Holds, core.Black, c.BlackWin)
	got, better := held, core.Swap
	if t.Action.Kind == core.Defer {
		got = 0.5 // what two more stones can make of it, at best
	}
	if t.Action.Kind == core.Swap || t.Action.Kind == core.Defer && held > 0.5 {
		better = core.Keep
	}
	if c.Cost = rounded(max(held, 1-held) - got); c.Cost == 0 {
		return
	}
	// An error in the estimate counts twice here, once for each colour.
	if c.Class = classOf(c.Cost - 2*slack); c.Class.IsError() {
		c.Reason, c.Better, c.Line = game.ReasonWrongColour, core.Action{Kind: better}, a.lineOf(t.pos, chosen)
	}
}

// judgeOffer holds an offer to the weakest of the best ones, since that is all that Black could have kept.
func (a *analyst) judgeOffer(t *choiceTurn, best []core.Point, c *game.Choice) {
	blackWinAfter := func(p core.Point) float64 {
		return a.look(after(t.pos, core.PlaceAt(p)), 1+a.nodes/deeper).blackWin()
	}
	c.BlackWin = blackWinAfter(t.Action.Point)
	isTwinOf := func(p core.Point) func(core.Point) bool {
		return func(q core.Point) bool { return slices.Contains(opening.Twins(&t.pos.Board, p), q) }
	}
	unoffered := slices.IndexFunc(best, func(p core.Point) bool { return !slices.ContainsFunc(t.terms.offers, isTwinOf(p)) })
	if unoffered < 0 || slices.ContainsFunc(best, isTwinOf(t.Action.Point)) {
		return
	}
	c.Cost = rounded(max(0, min(blackWinAfter(best[unoffered]), blackWinAfter(best[len(best)-1]))-c.BlackWin))
	if c.Class = classOf(c.Cost); c.Class.IsError() {
		c.Reason, c.Better = game.ReasonWeakOffer, core.Action{Kind: core.Offer, Point: best[unoffered]}
		c.Line = a.lineOf(t.pos, prospect{via: []core.Point{t.Action.Point}})
	}
}
