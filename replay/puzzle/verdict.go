package puzzle

import "gomoku/core"

// Ruling says what a move has done.
type Ruling uint8

// The rulings. After any but Solved and Right, the move is not on the board.
const (
	// Undecided says that the search could tell neither way in the time it has. It counts as no mistake.
	Undecided Ruling = iota
	// Solved says that the move has reached the goal.
	Solved
	// Right says that the move is sound, and that there is more to do.
	Right
	// Loses says that the opponent has a proven win after the move.
	Loses
	// NoThreat says that the move forces nothing, where a win by threats is asked for.
	NoThreat
	// Parried says that the move makes a threat, but the opponent has a defence that ends the attack.
	Parried
	// OffTask says that the move is not what a lesson's step asks for.
	OffTask
	// NoFour says that the move makes no four, where a win by fours is asked for.
	NoFour
	// OutOfFours says that the four is blocked, and that no win by fours is left.
	OutOfFours
	// Allowed says that the point is no foul, where one is asked for.
	Allowed
	// Lopsided says that the opponent gets the colour that stands better.
	Lopsided
)

// Wrong reports whether the ruling counts as a mistake.
func (r Ruling) Wrong() bool { return r >= Loses }

// Verdict is the answer to a move.
type Verdict struct {
	Ruling Ruling
	// Line is what follows the move, from the opponent's answer on.
	//
	//   - Right, Solved: in an attempt, the answer if there is one, which has been played.
	//     In a lesson, the rest of the win if the move starts one.
	//   - Loses: the opponent's win, with both sides' moves.
	//   - Parried: the defence, if one was found in time.
	//   - OutOfFours: the block.
	Line []core.Point
	// Slower says that the move wins, but that a quicker win was known.
	Slower bool
	// Foul is set when the move makes a four whose only block is forbidden, and for the point that a step asks to be shown.
	Foul *core.Foul
	// Threat is the win that would follow a pass, where a step asks for such a threat.
	Threat []core.Point
	// Favoured is the colour that stands better, where a step asks about that.
	Favoured core.Color
}
