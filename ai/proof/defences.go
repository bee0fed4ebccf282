package proof

import (
	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

// defences returns the defender's legal moves that might stop the win by fours
// that follows a pass. That win still stands after any other move.
func (s *solver) defences() pattern.Set {
	if s.canWin(s.attacker) {
		return s.blocks()
	}
	var cells pattern.Set
	s.try(pattern.NoCell)
	s.markWin(&cells)
	s.undo()
	empty := s.Empty()
	cells.Keep(&empty)
	for c := range cells.All() {
		if s.Forbidden(c, s.defender) {
			cells.Remove(c)
		}
	}
	return cells
}

// markWin plays through the attacker's win by fours, and marks the cells on
// which one more stone of the defender would matter.
func (s *solver) markWin(cells *pattern.Set) {
	c := s.knownWin().move
	if s.stopped {
		return
	}
	cells.Add(c)
	// Any stone might turn a false three into a real one.
	if s.Grade(c, s.attacker).Suspect {
		s.markAll(cells)
	}
	if s.canWin(s.attacker) {
		s.markFives(cells)
		return
	}
	s.try(c)
	counters := s.Fours(s.defender)
	cells.Join(&counters)
	s.markFives(cells)
	// One more stone might leave the defender a stalemate, unless two points are far from a foul.
	if s.omok() && s.Count(s.defender, pattern.Dead)+s.Count(s.defender, pattern.Quiet) < 2 {
		s.markAll(cells)
	}
	blocks := s.blocks()
	if blocks == (pattern.Set{}) && s.Count(s.attacker, pattern.Five) == 1 {
		s.markTrap(s.Find(s.attacker, pattern.Five), cells)
	}
	for block := range blocks.All() {
		code := s.Code(block, s.defender)
		s.try(block)
		s.markHiddenFours(block, code, cells)
		s.markWin(cells)
		s.undo()
	}
	s.undo()
}

func (s *solver) markAll(cells *pattern.Set) {
	empty := s.Empty()
	cells.Join(&empty)
}

// markFives marks the attacker's winning points and, for Caro, the lines whose ends may block them.
func (s *solver) markFives(cells *pattern.Set) {
	variant, fours := s.root.Rules.Variant, s.Fours(s.attacker)
	for c := range fours.All() {
		if s.Grade(c, s.attacker).Threat != pattern.Five {
			continue
		}
		cells.Add(c)
		for d, shape := range s.Code(c, s.attacker).Shapes() {
			if shape == pattern.Line && (variant == core.Caro || variant == core.CaroOverline) {
				line := s.line(c, d)
				cells.Join(&line)
			}
		}
	}
}

// markHiddenFours marks the fours that a block, whose shapes were code, prepares
// but that Board.Fours leaves out as fouls. Played before the block, they are legal.
func (s *solver) markHiddenFours(block pattern.Cell, code pattern.Code, cells *pattern.Set) {
	for d, shape := range code.Shapes() {
		if shape < pattern.ClosedThree || !s.Restricted(s.defender) {
			continue
		}
		line := s.line(block, d)
		for c := range line.All() {
			if s.Code(c, s.defender).Shape(d) >= pattern.ClosedFour {
				cells.Add(c)
			}
		}
	}
}

// markTrap marks the cells that might let the defender, who is to move, play
// the forbidden cell c: by changing one of its shapes, or by making a three false.
func (s *solver) markTrap(c pattern.Cell, cells *pattern.Set) {
	shapes := s.Code(c, s.defender).Shapes()
	s.try(c)
	for d, shape := range shapes {
		if shape < pattern.OpenThree {
			continue
		}
		line := s.line(c, d)
		cells.Join(&line)
		for extension := range line.All() {
			if shape <= pattern.WideThree && s.Code(extension, s.defender).Shape(d) == pattern.OpenFour {
				s.markExtension(extension, cells)
			}
		}
	}
	s.undo()
}

func (s *solver) markExtension(c pattern.Cell, cells *pattern.Set) {
	if s.Grade(c, s.defender).Suspect {
		s.markAll(cells)
	}
	for d, shape := range s.Code(c, s.defender).Shapes() {
		// A lone stone is more than one stone away from any part of a foul.
		if shape != pattern.ClosedOne && shape != pattern.OpenOne {
			line := s.line(c, d)
			cells.Join(&line)
		}
	}
}
