package yixindb

import (
	"cmp"
	"slices"

	"gomoku/core"
)

// Board is a file's entries under one rule and size.
type Board struct {
	Rules   core.Rules
	Entries int

	first Key // with the fewest stones
}

// Start returns the position from which to explore the entries.
func (b *Board) Start() core.Position {
	if b.first.Moves() <= 1 { // Rapfi seldom stores the empty board
		return core.NewPosition(b.Rules, core.Black)
	}
	pos, _ := b.first.Position()
	return pos
}

// Boards lists the one with the most entries first.
func (f *File) Boards() (boards []Board) {
	for _, e := range f.Entries {
		rules := e.Key.Rules()
		i := slices.IndexFunc(boards, func(b Board) bool { return b.Rules == rules })
		if i < 0 {
			i, boards = len(boards), append(boards, Board{Rules: rules, first: e.Key})
		}
		if boards[i].Entries++; e.Key.Moves() < boards[i].first.Moves() {
			boards[i].first = e.Key
		}
	}
	slices.SortStableFunc(boards, func(a, b Board) int { return cmp.Compare(b.Entries, a.Entries) })
	return boards
}
