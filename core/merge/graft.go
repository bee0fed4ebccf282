package merge

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/twin"
)

// graft walks one source, and the record beside it.
type graft struct {
	*Merger
	from *game.Record
	size int

	whole     bool // the source is a game, whose root also speaks of the game itself
	exact     bool // nothing may be turned
	elsewhere bool // the position is not the source's own, so stones may be in the way
	typed     bool // its comments were written here

	// reached is what has become of the source's node goal. It gets aboutGame and times.
	goal, reached game.NodeID
	aboutGame     game.Note
	times         []string

	shared map[turnedNote]game.NodeID
}

// place is a node of the record. Its position is always that of the source's node, turned.
type place struct {
	node  game.NodeID
	depth int
	state game.State
}

// way is a child in the source, and how it is turned.
type way struct {
	node game.NodeID
	turn core.Symmetry
}

func (g *graft) action(w way) core.Action { return g.from.Action(w.node).Turned(w.turn, g.size) }

// visit adds the note of a node of the source, and all after it. It uses at up.
func (g *graft) visit(at *place, node game.NodeID, turn core.Symmetry) error {
	const checkEvery = 1 << 12
	if g.visited++; g.visited%checkEvery == 0 && g.ctx.Err() != nil {
		return g.ctx.Err()
	}
	if node == g.goal {
		g.reached = at.node
	}
	var few [4]way
	ways := few[:0]
	for child := range g.from.Children(node) {
		ways = append(ways, way{child, turn})
	}
	turn = g.align(at, ways, turn)
	g.report.Turned = g.report.Turned || turn != 0
	if err := g.addNote(at, node, turn, ways); err != nil {
		return err
	}
	if len(ways) == 1 {
		return g.follow(at, ways[0], nil)
	}
	return g.followAll(at, ways)
}

func (g *graft) followAll(at *place, ways []way) error {
	var usedPasses map[game.NodeID]bool
	for _, w := range ways {
		if usedPasses == nil && g.from.Action(w.node).Kind == core.Pass {
			usedPasses = map[game.NodeID]bool{}
		}
		next := *at
		if err := g.follow(&next, w, usedPasses); err != nil {
			return err
		}
	}
	return nil
}

// addBranch is visit for one child alone.
func (g *graft) addBranch(at *place, node game.NodeID, turn core.Symmetry) error {
	ways := []way{{node, turn}}
	if !g.elsewhere {
		turn = g.align(at, ways, turn)
	}
	// A library's label for a move stands in the position before it.
	before, action := g.from.Note(g.from.Parent(node)), g.from.Action(node)
	labels := slices.DeleteFunc(slices.Clone(before.Labels), func(l game.Label) bool { return !action.PutsStone() || l.Point != action.Point })
	if err := g.join(at.node, game.Note{Labels: labels}.Turned(turn, g.size)); err != nil {
		return err
	}
	return g.follow(at, ways[0], nil)
}

// align uses the symmetry of a position to lead ways into the moves that the record has there. It turns
// all of them together as suits most, returns that turn, and then turns single ones that are still new.
func (g *graft) align(at *place, ways []way, turn core.Symmetry) core.Symmetry {
	if _, more := g.into.Next(at.node); !more || g.exact || g.elsewhere || len(at.state.Opening.Offers()) > 0 {
		return turn
	}
	var few [8]core.Action
	held := few[:0]
	for child := range g.into.Children(at.node) {
		held = append(held, g.into.Action(child))
	}
	joining := func(ways []way, by core.Symmetry) (count int) {
		for _, w := range ways {
			if slices.Contains(held, g.action(w).Turned(by, g.size)) {
				count++
			}
		}
		return count
	}
	if joining(ways, 0) == len(ways) {
		return turn
	}
	symmetries := twin.Fits(&at.state.Board, &at.state.Board)
	if len(symmetries) == 1 {
		return turn
	}
	bestFor := func(ways []way) core.Symmetry {
		return slices.MaxFunc(symmetries, func(a, b core.Symmetry) int { return joining(ways, a) - joining(ways, b) })
	}
	turn = turn.Then(bestFor(ways))
	for i := range ways {
		ways[i].turn = turn
		ways[i].turn = turn.Then(bestFor(ways[i : i+1]))
	}
	return turn
}

// follow takes at along a way, and visits its end. A pass that is among usedPasses stands for another of the source.
func (g *graft) follow(at *place, w way, usedPasses map[game.NodeID]bool) error {
	action := g.action(w)
	setUp, setsUp := g.from.SetUp(w.node)
	setUp = setUp.Turned(w.turn, g.size)
	if action.Kind == core.Pick && at.state.Allows(action) != nil {
		action.Kind = core.Place
	}
	var turn core.Symmetry
	var err error
	switch {
	case action.Kind == core.Pass:
		wanted := at.state.Position
		wanted.ToMove = wanted.ToMove.Other()
		lay(&wanted, setUp)
		turn, err = g.pass(at, &wanted, setUp, usedPasses)
	case g.elsewhere && action.PutsStone() && !at.state.Board.Free(action.Point):
		g.report.Taken++
		return nil
	case action.PutsStone() || g.keeps(at, action):
		turn, err = g.act(at, action, setUp, setsUp)
	default:
		err = g.join(at.node, game.Note{Comment: g.inWords(w.node, action)})
	}
	if err != nil {
		return err
	}
	return g.visit(at, w.node, w.turn.Then(turn))
}

// keeps reports whether an action that is no move stays one. A resignation would end the lines of the games that play on.
func (g *graft) keeps(at *place, action core.Action) bool {
	for child := range g.into.Children(at.node) {
		if g.into.Action(child) == action {
			return true
		}
	}
	return !action.EndsGame() && at.state.Allows(action) == nil
}

// act takes at along any action but a pass, and the source's set-up stones after it.
func (g *graft) act(at *place, action core.Action, setUp game.Note, setsUp bool) (core.Symmetry, error) {
	known := g.into.Len()
	if err := g.enter(at, g.into.Add(at.node, action), action); err != nil {
		return 0, err
	}
	if setsUp && g.into.Len() > known && !at.state.Opening.Active() {
		g.into.SetNote(at.node, setUp)
	}
	own, ownSetUp := g.into.SetUp(at.node)
	if !setsUp && !ownSetUp {
		return 0, nil
	}
	wanted := at.state.Position
	lay(&wanted, setUp)
	if err := at.state.SetUp(own); err != nil {
		return 0, err
	}
	return g.reach(at, &wanted)
}

// enter takes at to a child, short of its set-up stones.
func (g *graft) enter(at *place, child game.NodeID, action core.Action) error {
	if at.node, at.depth = child, at.depth+1; at.depth > game.MaxDepth {
		return game.ErrTooLong
	}
	if g.into.Lenient && !at.state.Opening.Active() {
		at.state.Rules.Variant, at.state.Rules.FoulsLose = core.Unjudged, false // nothing is left to find out, and this is far quicker
	}
	err := at.state.Tolerate(action)
	if at.state.Illegal > 0 && !g.into.Lenient {
		g.into.Lenient, g.report.Illegal = true, true
	}
	return err
}

// end writes what has no place on the way.
func (g *graft) end() error {
	if len(g.times) > 0 {
		g.aboutGame.Properties = append(g.aboutGame.Properties, timesProperty(g.times))
	}
	return g.join(g.reached, g.aboutGame)
}
