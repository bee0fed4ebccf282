// Package story tells a line of play threat by threat. It reads the board with core alone, searches nothing and words nothing.
package story

import "gomoku/core"

// Beat is one move of the side whose line it is, with the other side's stones that belong to it.
type Beat struct {
	// Before, unless it is nil, is played first: a vain answer to a threat that could not be stopped, or the move that the line answers.
	Before *Stone
	Attack Stone
	// Reply is nil at the line's end, and if the attack cannot be stopped.
	Reply *Stone
}

// Stones lists the beat's moves in the order of play.
func (b *Beat) Stones() (stones []*Stone) {
	for _, s := range []*Stone{b.Before, &b.Attack, b.Reply} {
		if s != nil {
			stones = append(stones, s)
		}
	}
	return stones
}

// Story is a line in beats.
type Story []Beat

// Tell reads a line that starts with the side to move, under pos's rule, which must be known. It stops
// before an illegal move, and at a four whose block is forbidden, since that point is what there is to see.
func Tell(pos core.Position, line []core.Point) (story Story) {
	var vain *Stone
	for i, p := range line {
		stone, err := Read(pos, p)
		if err != nil {
			break
		}
		switch pos = stone.After; {
		case i%2 == 0:
			story, vain = append(story, Beat{Before: vain, Attack: stone}), nil
			if stone.Makes == ForbiddenBlock {
				return story
			}
		case story[len(story)-1].Attack.Makes.Unstoppable():
			vain = &stone
		default:
			story[len(story)-1].Reply = &stone
		}
	}
	return story
}

// Defence returns the position in which the other side has its say in a beat: after the attack, or before one that ends the game.
// A story of one winning stone has none.
func (s Story) Defence(beat int) (pos core.Position, ok bool) {
	if s[beat].Attack.After.Result.Over() {
		beat--
	}
	if beat < 0 {
		return pos, false
	}
	return s[beat].Attack.After, true
}
