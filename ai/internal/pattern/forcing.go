package pattern

// QuickWin finds a win for the side to move that the patterns prove without
// search. It returns its first move and its length, or a length of 0.
func (b *Board) QuickWin() (move Cell, length int) {
	us, them := b.side, b.side.Other()
	switch {
	case b.Count(us, Five) > 0:
		return b.Find(us, Five), 1
	case b.Count(them, Five) > 0:
		return NoCell, 0
	case b.Count(us, Unstoppable) > 0:
		return b.Find(us, Unstoppable), 3
	case b.restricted[us&1]:
		// Whether a three can be carried on depends on fouls, which takes a search.
		return NoCell, 0
	case b.blockable:
		// A four may have several blocks, so the other side must have no four at all.
		if b.Count(us, FourThree) > 0 && !b.HasFour(them) {
			return b.Find(us, FourThree), 5
		}
	default:
		if c, _ := b.winningFourThree(us); c != NoCell {
			return c, 5
		}
	}
	if b.Count(us, DoubleThree) > 0 && !b.HasFour(them) {
		return b.Find(us, DoubleThree), 5
	}
	return NoCell, 0
}

// winningFourThree finds a four-three of side whose block makes no four in return.
func (b *Board) winningFourThree(side Side) (move, block Cell) {
	if b.Count(side, FourThree) > 0 && !b.restricted[side&1] && !b.blockable {
		for c := range b.fours[side&1].All() {
			if b.Grade(c, side).Threat != FourThree {
				continue
			}
			if block := b.Completion(c, side); b.Grade(block, side.Other()).Threat < Four {
				return c, block
			}
		}
	}
	return NoCell, NoCell
}

// Block says how the side to move stands against a four.
type Block uint8

// The cases.
const (
	NoFour Block = iota
	OneBlock
	// ManyBlocks arises in Caro, where a four can also be stopped from beyond its end. Defences lists them.
	ManyBlocks
	// NoBlock: there are two winning points, or the one block is forbidden.
	NoBlock
)

// ForcedBlock looks at the opponent's fours. Unless there is none, the cell is
// one on which the opponent would win.
func (b *Board) ForcedBlock() (Cell, Block) {
	them := b.side.Other()
	if b.Count(them, Five) == 0 {
		return NoCell, NoFour
	}
	c := b.Find(them, Five)
	switch {
	case b.blockable:
		blocks := b.spoilersOfAll(Five)
		for block := range blocks.All() {
			if blocks.Remove(block); blocks == (Set{}) {
				return block, OneBlock
			}
			return block, ManyBlocks
		}
		return c, NoBlock
	case b.Count(them, Five) > 1 || b.Forbidden(c, b.side):
		return c, NoBlock
	default:
		return c, OneBlock
	}
}

// Defences returns the moves that may meet the opponent's gravest threat: those
// that stop it, and the fours that put it off. Some may be forbidden. Every
// other move loses within losesIn moves. Without such a threat, losesIn is 0.
// The side to move must have no win at once.
func (b *Board) Defences() (cells Set, losesIn int) {
	us, them := b.side&1, b.side.Other()&1
	if b.Count(them, Five) > 0 {
		return b.spoilersOfAll(Five), 2
	}
	if b.Count(them, Unstoppable) > 0 {
		cells, losesIn = b.spoilersOfAll(Unstoppable), 4
	} else if threat, block := b.winningFourThree(them); threat != NoCell {
		cells, losesIn = b.Spoilers(threat, them), 6
		counters := b.Supports(block, us)
		cells.Join(&counters)
	} else {
		return cells, 0
	}
	cells.Join(&b.fours[us])
	return cells, losesIn
}

// spoilersOfAll returns the cells that lessen every threat of one class that the opponent has.
func (b *Board) spoilersOfAll(t Threat) Set {
	them, cells := b.side.Other()&1, b.empty
	for c := range b.fours[them].All() {
		if b.Grade(c, them).Threat == t {
			spoilers := b.Spoilers(c, them)
			cells.Keep(&spoilers)
		}
	}
	return cells
}
