package replay

import (
	"gomoku/core"
	"gomoku/core/game"
)

// Loss is a part of a game that a format cannot hold.
type Loss uint8

// The losses, gravest first.
const (
	// LossBoard: the format has no board of this size, and Export refuses the game.
	LossBoard Loss = iota + 1
	// LossPasses: the game is written only up to a pass.
	LossPasses
	// LossSetup: set-up stones.
	LossSetup
	// LossTurnOrder: White's moving first, or a side's moving twice. The colours will alternate from Black.
	LossTurnOrder
	// LossVariations: every line but the main one.
	LossVariations
	// LossTakenBack: the moves that were taken back and could be redone.
	LossTakenBack
	// LossComments: comments.
	LossComments
	// LossLabels: labels on the board.
	LossLabels
	// LossRule: the winning rule.
	LossRule
	// LossOpening: the opening rule, with its swaps and offers. The stones stay.
	LossOpening
	// LossNames: the players' names.
	LossNames
	// LossResult: a result that the stones do not show.
	LossResult
	// LossClocks: the time control and the times left.
	LossClocks
	// LossDetails: the date, event, place, round and title.
	LossDetails
)

var lossTexts = map[Loss]string{
	LossBoard: "a board of this size", LossPasses: "a pass and the moves after it", LossSetup: "set-up stones",
	LossTurnOrder: "moves out of the usual turn", LossVariations: "variations", LossTakenBack: "moves taken back",
	LossComments: "comments", LossLabels: "labels", LossRule: "the rule", LossOpening: "the opening rule and its choices",
	LossNames: "the players' names", LossResult: "the result", LossClocks: "the clocks", LossDetails: "the date and event",
}

// String words the loss for a command line or a log.
func (l Loss) String() string { return lossTexts[l] }

// Losses lists what Export would leave out of a valid record, gravest first.
func Losses(record *game.Record, format Format) []Loss {
	if (format == FormatLib || format == FormatPos) && record.Rules.Size != core.Gomoku(15).Size {
		return []Loss{LossBoard}
	}
	return nil
}
