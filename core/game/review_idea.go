package game

// Purpose is what a move can be seen to do on the board.
type Purpose uint8

// The purposes. Zero is none that is plain to see.
const (
	PurposeWin Purpose = iota + 1
	// PurposeBlockFour: the opponent could have won with one stone, and now has fewer such points.
	PurposeBlockFour
	PurposeMakeFour
	// PurposeStopThree: the opponent has fewer open threes.
	PurposeStopThree
	PurposeMakeThree
	// PurposeTakeAttackingPoint: the opponent would have made a four or an open three there.
	PurposeTakeAttackingPoint
	// PurposeJoinLines: the stone shares a possible winning line with another of its colour, in two directions or more.
	PurposeJoinLines
	// PurposeCutLines: it does that to the opponent's possible lines, and so spoils them.
	PurposeCutLines
	// PurposeExtendLine and PurposeCutLine are the same in one direction only.
	PurposeExtendLine
	PurposeCutLine
	// PurposeStartWin: it is the first move of the mover's proven win.
	PurposeStartWin
	// PurposeSpoilWin: it takes a point that the opponent plays in the Win that was allowed.
	PurposeSpoilWin
	// PurposeOtherBlock: it stops the same open three as the move played, on another point.
	PurposeOtherBlock
	// PurposeBalance: it leaves the two colours more nearly level.
	PurposeBalance
)

// String returns the name used in files and by tools.
func (p Purpose) String() string {
	return nameOf(p, "win", "block-four", "make-four", "stop-three", "make-three", "take-attacking-point", "join-lines", "cut-lines",
		"extend-line", "cut-line", "start-win", "spoil-win", "other-block", "balance")
}

// Idea is what goes wrong after an error that no proof explains. The reply is Judgement.Line[0].
type Idea uint8

// The ideas. Zero is none.
const (
	// IdeaFarAway: the stone is three points or more from every other.
	IdeaFarAway Idea = iota + 1
	// IdeaEdge: the stone is on the outer four lines, and Better at least two further in.
	IdeaEdge
	// IdeaWrongEnd: the move and Better stop the same open three, Stones.
	IdeaWrongEnd
	// IdeaWastedThreat: the move makes a four or an open three with Stones, and the reply just stops it.
	IdeaWastedThreat
	// IdeaAttack: the reply makes a four or an open three with Stones, so the mover must defend.
	IdeaAttack
	// IdeaPrepares: the reply makes neither, but threatens to win by fours, the first of them with Stones.
	IdeaPrepares
	// IdeaKeyPoint: the reply is on Better.
	IdeaKeyPoint
	// IdeaSpoils: the reply takes a point where the mover could have made a four or an open three with Stones.
	IdeaSpoils
	// IdeaBuilds: the reply shares possible winning lines with Stones, its own, in two directions or more.
	IdeaBuilds
	// IdeaFreeHand: the move makes no four or open three, as Better does, so the opponent plays where it likes.
	IdeaFreeHand
	// IdeaOutplayed: none of these. Only the line shows it.
	IdeaOutplayed
)

// String returns the name used in files and by tools.
func (i Idea) String() string {
	return nameOf(i, "far-away", "edge", "wrong-end", "wasted-threat", "attack", "prepares", "key-point", "spoils", "builds", "free-hand", "outplayed")
}
