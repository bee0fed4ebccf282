package proof

import (
	"math"
	"slices"

	"gomoku/ai/internal/pattern"
)

// win is the first move of a win by fours, and how many moves the attacker needs; 0 for no win.
type win struct {
	move   pattern.Cell
	length uint16
}

// entry is what is known about the side to move's fours in one position.
type entry struct {
	key uint64
	win
	// failed is the depth searched in vain: thoroughly, and hastily.
	failed [2]uint16
}

const (
	unlimited      = math.MaxUint16
	firstTableSize = 1 << 10
	lastTableSize  = 1 << 20
	tableGrowth    = 4
	entryBytes     = 16
	// deepeningNodes is what the search spends on looking for short wins first.
	deepeningNodes = 100_000
)

// pace says whether a search for fours may overlook a win.
type pace uint8

const (
	thorough pace = iota
	// hasty tries only the fours that build on something, each near the last.
	hasty
)

type fourSearch struct {
	table  []entry
	stored int
	// largestTable is the size at which the table stops growing.
	largestTable int
	// cuts counts the lines that were given up for their depth.
	cuts int
	// moves is a stack of every ply's fours, each with its rank above its cell.
	moves []uint32
}

// shortWin finds a win by fours if there is one: the shortest, unless that is costly.
func (s *solver) shortWin() win {
	return s.deepen(func(depth uint16) win { return s.fours(depth, pattern.NoCell, thorough) })
}

// deepen repeats a search step by step while that is cheap, and then with no bound on its depth.
func (s *solver) deepen(search func(depth uint16) win) win {
	start := s.nodes
	for depth := uint16(2); ; depth++ {
		if s.nodes-start > deepeningNodes {
			depth = unlimited
		}
		cuts := s.cuts
		if found := search(depth); found.length > 0 || cuts == s.cuts || depth == unlimited || s.stopped {
			return found
		}
	}
}

// fours looks for a win in depth moves for the side to move, whose last four was on last.
func (s *solver) fours(depth uint16, last pattern.Cell, p pace) win {
	us := s.ToMove()
	switch {
	case s.canWin(us):
		return win{s.Find(us, pattern.Five), 1}
	case !s.HasFour(us) || s.stopped:
		return win{}
	case depth < 2:
		s.cuts++
		return win{}
	case s.Count(us, pattern.Unstoppable) > 0 && !s.canWin(us.Other()) && !s.omok():
		return win{s.Find(us, pattern.Unstoppable), 2}
	}
	switch known := s.probe(); {
	case known.length > 0 && known.length <= depth:
		return known.win
	case known.failed[p] >= depth:
		if known.failed[p] != unlimited {
			s.cuts++
		}
		return win{}
	}
	cuts, first := s.cuts, len(s.moves)
	s.pushFours(depth, last, p)
	var found win
	for i := len(s.moves) - 1; i >= first && found.length == 0; i-- {
		c := pattern.Cell(s.moves[i])
		s.try(c)
		if length := s.afterFour(depth-1, c, p); length > 0 {
			found = win{c, length + 1}
		}
		s.undo()
	}
	s.moves = s.moves[:first]
	if cuts == s.cuts {
		depth = unlimited
	}
	if !s.stopped { // a search that goes on later must not take this for a failure
		s.store(found, depth, p)
	}
	return found
}

// pushFours stacks the fours worth trying, the best last.
func (s *solver) pushFours(depth uint16, last pattern.Cell, p pace) {
	us, them := s.ToMove(), s.ToMove().Other()
	cells, first, least := s.Fours(us), len(s.moves), pattern.Four
	switch {
	case s.canWin(them):
		blocks := s.blocks()
		cells.Keep(&blocks)
	case p == hasty:
		if last != pattern.NoCell {
			cells.Keep(s.Linked(last))
		}
		least = pattern.FourPlus
	}
	for c := range cells.All() {
		grade := s.Grade(c, us)
		// Whatever its grade, a four wins if its block is forbidden.
		if (grade.Threat < least || depth == 2 && grade.Threat < pattern.Unstoppable) && !grade.Suspect && !s.mayTrap(c) {
			s.cuts++
			continue
		}
		if s.Forbidden(c, us) {
			continue
		}
		rank := uint32(grade.Threat)<<8 | uint32(s.worth(c, us))
		if last != pattern.NoCell && s.Linked(last).Has(c) {
			rank += 2 << 8
		}
		s.moves = append(s.moves, rank<<16|uint32(c))
	}
	slices.Sort(s.moves[first:])
}

// mayTrap reports whether the block of a closed four on c looks like a foul.
func (s *solver) mayTrap(c pattern.Cell) bool {
	us, them := s.ToMove(), s.ToMove().Other()
	if !s.Restricted(them) {
		return false
	}
	block := s.Completion(c, us)
	return block == pattern.NoCell || s.Grade(block, them).Suspect
}

// afterFour returns how many more moves the four on c takes to win against the best block, or 0.
func (s *solver) afterFour(depth uint16, c pattern.Cell, p pace) uint16 {
	if s.canWin(s.ToMove()) || s.stalemate() {
		return 0
	}
	longest, blocks := uint16(1), s.blocks()
	for block := range blocks.All() {
		s.try(block)
		length := s.fours(depth, c, p).length
		s.undo()
		if length == 0 {
			return 0
		}
		longest = max(longest, length)
	}
	return longest
}

func (s *solver) slot(key uint64) *entry { return &s.table[key&uint64(len(s.table)-1)] }

func (s *solver) probe() entry {
	if e := s.slot(s.Hash()); e.key == s.Hash() {
		return *e
	}
	return entry{}
}

// tableSizeWithin returns the largest size of a table that fits into so many bytes, or else the first.
func tableSizeWithin(bytes int64) int {
	size := firstTableSize
	for size < lastTableSize && int64(size)*tableGrowth*entryBytes <= bytes {
		size *= tableGrowth
	}
	return size
}

// store lets the table grow with the search, since most searches are tiny.
func (s *solver) store(found win, depth uint16, p pace) {
	if s.stored++; s.stored > len(s.table)/2 && len(s.table) < s.largestTable {
		old := s.table
		s.table = make([]entry, tableGrowth*len(old))
		for _, e := range old {
			if e.key != 0 {
				*s.slot(e.key) = e
			}
		}
	}
	e := s.slot(s.Hash())
	if e.key != s.Hash() {
		*e = entry{key: s.Hash()}
	}
	if found.length > 0 {
		e.win = found
	} else {
		e.failed[p] = depth
	}
}

// hastyDepth bounds the searches for fours that the search for threats makes at every step.
const hastyDepth = 8

// quickWin is a hasty search that shortens the win it finds.
func (s *solver) quickWin() win {
	found := s.fours(hastyDepth, pattern.NoCell, hasty)
	for depth := uint16(3); depth < found.length; depth++ {
		if shorter := s.fours(depth, pattern.NoCell, hasty); shorter.length > 0 {
			return shorter
		}
	}
	return found
}

// knownWin finds again a win by fours that is known to exist.
func (s *solver) knownWin() win {
	if known := s.probe(); known.length > 0 {
		return known.win
	}
	if found := s.quickWin(); found.length > 0 {
		return found
	}
	return s.shortWin()
}
