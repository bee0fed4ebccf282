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
}

// ruleOf plays an unjudged record as freestyle.
func ruleOf(rules core.Rules) rule {
	return rule{reach: rules.Line - 1, wins: func(r run) bool { return r.length >= rules.Line }}
}
