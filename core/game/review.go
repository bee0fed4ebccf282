package game

import "gomoku/core"

// Review is what the computer made of one line of a record. Package
// replay/review makes it. It is shared between clones, so never change one.
type Review struct {
	// Course is the line that was reviewed.
	Course Course
	// Variant is the rule that the moves were judged by: the record's own, or
	// the one assumed for an unjudged record.
	Variant core.Variant
	// Start is Black's winning chance before the first move.
	Start float64
	// Moves has an entry for each stone and pass: Moves[n-1] for the Step with Number n.
	Moves []Judgement
	// Choices are the judged turns of an opening rule that lay no stone, in the order of play.
	Choices []Choice
	// Outdated marks a review that an earlier release stored. It excuses moves that
	// lose, so show nothing of it, and review the game again.
	Outdated bool
}

// Choice is the verdict on a swap, a refusal to swap, or an offered fifth move.
type Choice struct {
	// Step is its index in the line's steps, and Number counts the moves before it.
	Step, Number int
	Action       core.Action
	Seat         core.Seat
	Class        Class
	// BlackWin is Black's chance in the position chosen from, or with the offer played.
	BlackWin float64
	// Cost is how much more chance Better would have left to Seat.
	Cost float64
	// Reason, Better and Line, the expected play from there, are set if Class.IsError.
	Reason Reason
	Better core.Action
	Line   []core.Point
}

// Judgement is the verdict on one move.
type Judgement struct {
	Action core.Action
	Seat   core.Seat
	Color  core.Color
	Class  Class
	// Unrated marks an opening stone that had no choice or that a later one may
	// balance, and a move after the end of an unjudged game. Its class is
	// ClassGood, and it counts for nothing.
	Unrated bool
	// BlackWin is Black's winning chance after the move, a draw counting half.
	// It is exactly 0 or 1 only if the game is over or its result is proven.
	BlackWin float64
	// Cost is how much more winning chance the best move would have left to Seat, from 0 to 1.
	Cost float64
	// Slip is how far the move falls short of the best, from 0 to 1. Unlike Cost
	// it tells moves apart in a game that is as good as decided.
	Slip float64
	// Lost says that no move was found that saves the game, so Better only holds out longer.
	Lost bool
	// Better is the move to play instead. It is set if Class.IsError.
	Better core.Point
	// Purpose is what Better does and the move played does not, or zero if nothing
	// is plain to see. PurposeStones are the stones that it speaks of.
	Purpose       Purpose
	PurposeStones []core.Point
	// Reason is set if Class.IsError, and for some moves in a lost game.
	Reason Reason
	// Win is the forced win that Reason speaks of, or zero.
	Win Win
	// Foul is set for ReasonFoul.
	Foul core.FoulKind
	// Line is the expected play after an error that has no Win, and Idea is what it shows.
	Line []core.Point
	Idea Idea
	// Stones are those that Idea or Foul speaks of.
	Stones []core.Point
}

// Shown returns the moves that show what was wrong. They start before the move
// for ReasonMissedWin, and otherwise after it.
func (j *Judgement) Shown() []core.Point {
	if j.Win.Kind != 0 {
		return j.Win.Line
	}
	return j.Line
}

// Ring returns the stones that the reason speaks of.
func (j *Judgement) Ring() []core.Point {
	if j.Win.Kind != 0 {
		return j.Win.Stones
	}
	return j.Stones
}

// InLostGame reports whether a move is free of blame only because its player was lost by force.
func (j *Judgement) InLostGame() bool {
	lost := j.Color == core.Black && j.BlackWin == 0 || j.Color == core.White && j.BlackWin == 1
	return lost && j.Class != 0 && !j.Class.IsError()
}

// Class grades a move. The later, the worse.
type Class uint8

// The classes. Zero is a move that has not been judged yet.
const (
	// ClassBest wins at once, is the engine's choice, or keeps a forced win.
	ClassBest Class = iota + 1
	// ClassGood is anything else, such as a fair defence in a game already lost.
	ClassGood
	// ClassInaccuracy costs 10 points of winning chance, or resists poorly in a lost game.
	ClassInaccuracy
	// ClassMistake costs 20 points, or overlooks a five, a four or an open three.
	ClassMistake
	// ClassMissedWin gives up a proven win.
	ClassMissedWin
	// ClassLosing allows a proven loss that could have been avoided.
	ClassLosing
)

// IsError reports whether c is an inaccuracy or worse.
func (c Class) IsError() bool { return c >= ClassInaccuracy }

// String returns the name used in files and by tools.
func (c Class) String() string {
	return nameOf(c, "best", "good", "inaccuracy", "mistake", "missed-win", "losing")
}

// Reason says what was wrong with a move.
type Reason uint8

// The reasons. Zero is none.
const (
	// ReasonGaveGround: the winning chance fell, and nothing is proven.
	ReasonGaveGround Reason = iota + 1
	// ReasonMissedWin: the mover had Win, in the position before the move.
	ReasonMissedWin
	// ReasonAllowedWin: the opponent has Win, in the position after the move.
	ReasonAllowedWin
	// ReasonLeftFour is ReasonAllowedWin where a four, Win.Stones, stayed unblocked.
	ReasonLeftFour
	// ReasonLeftOpenThree is ReasonAllowedWin where an open three, Win.Stones, stayed unblocked.
	ReasonLeftOpenThree
	// ReasonBlockForbidden is ReasonLeftFour where the mover was not allowed to
	// block, on Win.Block. The game was lost already.
	ReasonBlockForbidden
	// ReasonFoul: the move was forbidden, and lost at once.
	ReasonFoul
	// ReasonAlreadyLost is no blame: no move was found that holds, and this is the
	// first after which the opponent's Win is proven.
	ReasonAlreadyLost
	// ReasonWeakDefence: the game was lost or nearly, and Better resists far longer.
	// It comes with the opponent's Win if that is proven, and else with a Line.
	ReasonWeakDefence
	// ReasonLopsided: the opponent could now choose a colour, and one stood far better.
	ReasonLopsided
	// ReasonWrongPick: of the fifth moves on offer, Better was weaker for Black.
	ReasonWrongPick
	// ReasonWrongColour is for a Choice that did not take the better colour.
	ReasonWrongColour
	// ReasonWeakOffer is for a Choice that offered a fifth move worse than it had to be.
	ReasonWeakOffer
)

// String returns the name used in files and by tools.
func (r Reason) String() string {
	return nameOf(r, "gave-ground", "missed-win", "allowed-win", "left-four", "left-open-three", "block-forbidden", "foul", "already-lost",
		"weak-defence", "lopsided", "wrong-pick", "wrong-colour", "weak-offer")
}

// Win is a forced win that the proof checker has accepted.
type Win struct {
	Kind WinKind
	// Line holds both sides' moves against the stubbornest defence, the winner's
	// first. Line[0] is the point of "a four-three at J5".
	Line []core.Point
	// Fours counts the fours before the winning stone, if the win needs nothing else.
	Fours int
	// Stones are the winner's stones with which Line[0] makes its five, fours and open threes.
	Stones []core.Point
	// Block is the forbidden point that would stop the last four, and Foul is why
	// it is forbidden. They are set for WinForbiddenBlock and ReasonBlockForbidden.
	Block core.Point
	Foul  core.FoulKind
}

// WinKind says how a win goes. The names are those of five in a row; other
// line lengths keep the same distances from a win.
type WinKind uint8

// The kinds of win. Zero is no win. The first five are what Win.Line[0] makes.
const (
	WinFive WinKind = iota + 1
	WinOpenFour
	WinDoubleFour
	WinFourThree
	WinDoubleThree
	// WinForbiddenBlock is Win.Fours fours, the last of which the loser may not block.
	WinForbiddenBlock
	// WinByFours is Win.Fours fours in a row, at least two.
	WinByFours
	// WinByThreats is any other win by threes and fours.
	WinByThreats
)

// String returns the name used in files and by tools.
func (k WinKind) String() string {
	return nameOf(k, "five", "open-four", "double-four", "four-three", "double-three", "forbidden-block", "fours", "threats")
}

// nameOf names the values from 1 on. Any other has the empty name.
func nameOf[T ~uint8](value T, names ...string) string {
	if value == 0 || int(value) > len(names) {
		return ""
	}
	return names[value-1]
}
