package merge

import (
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/twin"
)

// reach takes at to an image of a position, by set-up stones if it is not one. It returns what turns wanted into that image.
func (g *graft) reach(at *place, wanted *core.Position) (core.Symmetry, error) {
	if turn, fits := twin.Fit(wanted, &at.state.Position); fits {
		return turn, nil
	}
	known := g.into.Len()
	turn, err := g.pass(at, wanted, difference(&at.state.Position, wanted), nil)
	g.report.SetUps += g.into.Len() - known
	return turn, err
}

// pass takes at along an unused pass that leads to an image of wanted, or else along a new one with those set-up stones.
func (g *graft) pass(at *place, wanted *core.Position, setUp game.Note, used map[game.NodeID]bool) (core.Symmetry, error) {
	child, turn, passes := g.findPass(at, wanted, used)
	if child == game.Root {
		if passes >= MaxSetUps {
			return 0, ErrSetUps
		}
		if child = g.into.Fork(at.node); !setUp.IsZero() {
			g.into.SetNote(child, setUp)
		}
	}
	if used != nil {
		used[child] = true
	}
	if err := g.enter(at, child, core.Action{Kind: core.Pass}); err != nil {
		return 0, err
	}
	own, _ := g.into.SetUp(child)
	return turn, at.state.SetUp(own)
}

// findPass prefers a pass that needs no turning. It returns the root if none fits, and then how many there are.
func (g *graft) findPass(at *place, wanted *core.Position, used map[game.NodeID]bool) (found game.NodeID, turn core.Symmetry, passes int) {
	for child := range g.into.Children(at.node) {
		if g.into.Action(child).Kind != core.Pass {
			continue
		}
		if passes++; used[child] {
			continue
		}
		after := at.state.Position
		after.ToMove = after.ToMove.Other()
		own, _ := g.into.SetUp(child)
		lay(&after, own)
		switch by, fits := twin.Fit(wanted, &after); {
		case fits && by == 0:
			return child, 0, passes
		case fits && found == game.Root && !g.exact:
			found, turn = child, by
		}
	}
	return found, turn, passes
}

// lay changes the stones and the side to move, and judges nothing.
func lay(pos *core.Position, setUp game.Note) {
	for _, stone := range setUp.Setup {
		if pos.Board.Contains(stone.Point) {
			pos.Board.Set(stone.Point, stone.Color)
		}
	}
	if setUp.ToMove != core.Empty {
		pos.ToMove = setUp.ToMove
	}
}

// difference returns the set-up that makes one position of another.
func difference(from, to *core.Position) game.Note {
	setUp := game.Note{ToMove: to.ToMove}
	for p := range to.Board.Points() {
		if c := to.Board.At(p); c != from.Board.At(p) {
			setUp.Setup = append(setUp.Setup, game.Stone{Point: p, Color: c})
		}
	}
	return setUp
}
