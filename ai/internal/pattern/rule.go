package pattern

import "gomoku/core"

// slot is what a line holds at one point, in two bits.
type slot uint8

const (
	vacant slot = iota
	blackStone
	whiteStone
	wall
)

func (s Side) stone() slot { return blackStone + slot(s) }

// maxReach lets a rule see the point beyond each end of the longest line.
const maxReach = core.MaxLine

// run is an unbroken line of one side's stones, with what stands beyond its ends.
type run struct {
	side   Side
	length int
	ends   [2]slot
}

// rule says which runs win. Every shape is derived from it.
type rule struct {
	// reach is how far from a stone wins needs to see; past that it sees a
	// wall. A rule that looks at exact lengths or at the ends needs the line's
	// full length.
	reach int
	wins  func(run) bool
	// renju gives Black the shapes that are fouls.
	renju bool
}

// ruleOf plays an unjudged record as freestyle.
func ruleOf(rules core.Rules) rule {
	line := rules.Line
	open := func(r run) bool {
		other := r.side.Other().stone()
		return r.ends != [2]slot{other, other}
	}
	r := rule{reach: line, renju: rules.Variant == core.Renju}
	switch rules.Variant {
	case core.Standard, core.Omok:
		r.wins = func(r run) bool { return r.length == line }
	case core.Renju:
		r.wins = func(r run) bool { return r.length == line || r.length > line && r.side == White }
	case core.Caro:
		r.wins = func(r run) bool { return r.length == line && open(r) }
	case core.CaroOverline:
		r.wins = func(r run) bool { return r.length > line || r.length == line && open(r) }
	default:
		r.reach, r.wins = line-1, func(r run) bool { return r.length >= line }
	}
	return r
}
