package settings

import (
	"gomoku/core"
	"gomoku/replay/puzzle"
)

// Puzzles is which puzzles are set. The zero value allows them all.
type Puzzles struct {
	Theme puzzle.Theme `json:"theme"`
	Own   bool         `json:"own"` // only those from the player's games, of any theme
	Rule  Rule         `json:"rule"`
}

// PuzzleVariants are the rules that the puzzles can be kept to.
func PuzzleVariants() []core.Variant { return []core.Variant{core.Freestyle, core.Renju} }

// Variants returns the one rule chosen, or nil for any.
func (p Puzzles) Variants() []core.Variant {
	for _, variant := range PuzzleVariants() {
		if p.Rule == Rule(variant.String()) {
			return []core.Variant{variant}
		}
	}
	return nil
}

func (p *Puzzles) repair() {
	if oneOf(&p.Theme, "", puzzle.Themes()...); p.Own {
		p.Theme = ""
	}
	if p.Variants() == nil {
		p.Rule = ""
	}
}
