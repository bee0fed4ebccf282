package replay

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/replay/internal/formats"
)

// Loss is a part of a game that a format cannot hold.
type Loss uint8

// The losses, gravest first.
const (
	// LossBoard: the format has no board of this size, and Export refuses the game.
	LossBoard Loss = iota + 1
	// LossPasses: the game is written only up to a pass, or in a .pos file up to move 255.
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
	// LossReview: the stored review, which can be made again.
	LossReview
)

var lossTexts = map[Loss]string{
	LossBoard: "a board of this size", LossPasses: "a pass and the moves after it", LossSetup: "set-up stones",
	LossTurnOrder: "moves out of the usual turn", LossVariations: "variations", LossTakenBack: "moves taken back",
	LossComments: "comments", LossLabels: "labels", LossRule: "the rule", LossOpening: "the opening rule and its choices",
	LossNames: "the players' names", LossResult: "the result", LossClocks: "the clocks", LossDetails: "the date and event",
	LossReview: "the review",
}

// String words the loss for a command line or a log.
func (l Loss) String() string { return lossTexts[l] }

// holds lists what each of the other formats keeps, beside a main line of stones.
var holds = map[Format][]Loss{
	FormatSGF: {
		LossBoard, LossPasses, LossSetup, LossTurnOrder, LossVariations, LossComments, LossLabels, LossRule, LossNames,
		LossResult, LossDetails,
	},
	FormatPSQ:  {LossBoard, LossNames},
	FormatLib:  {LossPasses, LossVariations, LossComments, LossLabels},
	FormatPos:  {LossPasses},
	FormatText: {LossBoard, LossPasses},
}

// Losses lists what Export would leave out of a valid record, gravest first.
func Losses(record *game.Record, format Format) []Loss {
	if format == FormatGomoku {
		return nil
	}
	if !fitsBoard(record, format) {
		return []Loss{LossBoard}
	}
	has := partsOf(record)
	var losses []Loss
	for loss := LossPasses; loss <= LossReview; loss++ {
		tooLong := loss == LossPasses && format == FormatPos && len(formats.MainLine(record)) > formats.MaxPosMoves
		if tooLong || has[loss] && !slices.Contains(holds[format], loss) {
			losses = append(losses, loss)
		}
	}
	return losses
}

func fitsBoard(record *game.Record, format Format) bool {
	return record.Rules.Size == formats.RenjuSize || slices.Contains(holds[format], LossBoard)
}

// partsOf tells which of the things that can be lost a record has.
func partsOf(record *game.Record) (has [LossReview + 1]bool) {
	for id := range record.Walk(game.Root) {
		note := record.Note(id)
		first, _ := record.Next(record.Parent(id))
		has[LossVariations] = has[LossVariations] || id != game.Root && id != first
		has[LossSetup] = has[LossSetup] || len(note.Setup) > 0
		has[LossTurnOrder] = has[LossTurnOrder] || note.ToMove != core.Empty
		has[LossComments] = has[LossComments] || note.Comment != ""
		has[LossLabels] = has[LossLabels] || len(note.Labels) > 0
	}
	black, white := formats.Names(record)
	details, rules := record.Info, record.Rules
	details.Rule, details.Stated = "", game.NoOutcome
	_, has[LossTakenBack] = record.Next(record.End)
	has[LossPasses] = slices.Contains(formats.MainLine(record), core.Action{Kind: core.Pass})
	has[LossTurnOrder] = has[LossTurnOrder] || record.First != core.Black
	has[LossRule] = rules.Variant != core.Unjudged || rules.Line != min(rules.Size, 5) || record.Info.Rule != ""
	has[LossOpening] = record.Opening != opening.None
	has[LossNames] = black != "" || white != ""
	has[LossResult] = record.Outcome() != game.NoOutcome && record.Outcome() != formats.ShownOutcome(record)
	has[LossClocks] = record.Clock != game.Clock{}
	has[LossDetails] = details != game.Info{} || !record.Started.IsZero()
	has[LossReview] = record.Review != nil
	return has
}
