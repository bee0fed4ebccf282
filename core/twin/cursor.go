package twin

import (
	"gomoku/core"
	"gomoku/core/game"
)

// cursor follows the stones and the side to move through a valid record. It judges nothing, which makes it quick.
type cursor struct {
	tree *game.Tree
	core.Position
	images core.Images
	undo   []game.Stone // what each changed point held before
}

// cursorAt stands after a node.
func cursorAt(record *game.Record, id game.NodeID) *cursor {
	c := &cursor{tree: &record.Tree, Position: core.NewPosition(record.Rules, record.First), images: core.NewImages(record.Rules.Size)}
	c.enter(game.Root)
	for _, node := range record.Path(id) {
		c.enter(node)
	}
	return c
}

func (c *cursor) key() core.Key {
	key, _ := c.images.Key(c.ToMove)
	return key
}

// enter steps to a child. As in a lenient record, a move on a taken point only gives the turn away.
func (c *cursor) enter(id game.NodeID) {
	action := c.tree.Action(id)
	if action.PutsStone() && c.Board.Free(action.Point) {
		c.put(game.Stone{Point: action.Point, Color: c.ToMove})
	}
	if action.IsMove() {
		c.ToMove = c.ToMove.Other()
	}
	if setUp, has := c.tree.SetUp(id); has {
		for _, stone := range setUp.Setup {
			c.put(stone)
		}
		if setUp.ToMove != core.Empty {
			c.ToMove = setUp.ToMove
		}
	}
}

func (c *cursor) put(stone game.Stone) {
	old := c.Board.At(stone.Point)
	c.undo = append(c.undo, game.Stone{Point: stone.Point, Color: old})
	if old != core.Empty {
		c.images.Toggle(stone.Point, old)
	}
	if c.Board.Set(stone.Point, stone.Color); stone.Color != core.Empty {
		c.images.Toggle(stone.Point, stone.Color)
	}
}

// walk visits the node that the cursor stands after, and all that follow it, for as long as visit agrees.
func (c *cursor) walk(id game.NodeID, visit func(game.NodeID, core.Key) bool) (whole bool) {
	if !visit(id, c.key()) {
		return false
	}
	images, toMove, changes := c.images, c.ToMove, len(c.undo)
	for child := range c.tree.Children(id) {
		if c.enter(child); !c.walk(child, visit) {
			return false
		}
		for last := len(c.undo) - 1; last >= changes; last-- {
			c.Board.Set(c.undo[last].Point, c.undo[last].Color)
		}
		c.images, c.ToMove, c.undo = images, toMove, c.undo[:changes]
	}
	return true
}
