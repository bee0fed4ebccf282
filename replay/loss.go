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
	// LossImpossible: the moves from one on a taken point.
	LossImpossible
	// LossText: the characters that the file's encoding lacks. Each is written as "?".
	LossText
	// LossComments: comments.
	LossComments
	// LossLabels: labels on the board.
	LossLabels
	// LossMarks: triangles and other marks. A .lib file has labels in their place.
	LossMarks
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
	// LossTerms: that the game was a match, or had a handicap. Starting stones go as set-up stones.
	LossTerms
	// LossThinkingTimes: the time that each move took.
	LossThinkingTimes
	// LossDetails: the date, event, place, round and title.
	LossDetails
	// LossProperties: what is only carried for another format, such as ranks, annotations and RenLib's marked moves.
	LossProperties
	// LossReview: the stored review, which can be made again.
	LossReview
)

var lossTexts = map[Loss]string{
	LossBoard: "a board of this size", LossPasses: "a pass and the moves after it", LossSetup: "set-up stones",
	LossTurnOrder: "moves out of the usual turn", LossVariations: "variations", LossTakenBack: "moves taken back",
	LossComments: "comments", LossLabels: "labels", LossRule: "the rule", LossOpening: "the opening rule and its choices",
	LossNames: "the players' names", LossResult: "the result", LossClocks: "the clocks", LossDetails: "the date and event",
	LossReview: "the review", LossImpossible: "the moves from an impossible one on", LossMarks: "marks",
	LossText: "characters that the file's encoding lacks", LossThinkingTimes: "thinking times",
	LossTerms:      "that it was a match or had a head start",
	LossProperties: "ranks, annotations and other details of the original format",
}

// String words the loss for a command line or a log.
func (l Loss) String() string { return lossTexts[l] }

// holds lists what each of the other formats keeps, beside a main line of stones.
var holds = map[Format][]Loss{
	FormatSGF: {
		LossBoard, LossPasses, LossSetup, LossTurnOrder, LossVariations, LossComments, LossLabels, LossRule, LossNames,
		LossResult, LossDetails, LossImpossible, LossMarks,
	},
	FormatPSQ:  {LossBoard, LossNames, LossImpossible, LossThinkingTimes},
	FormatLib:  {LossPasses, LossVariations, LossComments, LossLabels, LossImpossible},
	FormatPos:  {LossPasses},
	FormatText: {LossBoard, LossPasses, LossSetup, LossTurnOrder, LossRule, LossOpening, LossResult},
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
	for _, held := range holds[format] {
		has[held] = false
	}
	has.refine(record, format)
	var losses []Loss
	for loss, lost := range has {
		if lost {
			losses = append(losses, Loss(loss))
		}
	}
	return losses
}

// parts has an entry for each Loss.
type parts [LossReview + 1]bool

// refine decides the losses that depend on the format and the record together.
func (lost *parts) refine(record *game.Record, format Format) {
	carried, held := 0, 0
	for note := range record.Notes {
		for _, p := range note.Properties {
			if carried++; format == FormatSGF && formats.SGFHolds(p, record.Rules.Size) || format == FormatLib && p.From == game.FromLib {
				held++
			}
		}
		lost[LossProperties] = lost[LossProperties] || (note.Marked || note.Start) && format != FormatLib
	}
	rules := record.Rules
	switch rules.FoulsLose = false; format {
	case FormatSGF:
		lost[LossText] = !formats.HoldsText(record, formats.SGFCharset(record).Holds)
	case FormatLib:
		lost[LossRule] = lost[LossRule] && (rules.Variant != core.Renju || record.Info.Rule != "")
		lost[LossText] = !formats.LibHolds(record, formats.LibCharset(record))
		state, _ := record.StateAt(record.End)
		lost[LossResult] = lost[LossResult] && (rules.Variant != core.Renju || !state.Result.Over() || record.Action(record.End).EndsGame())
	case FormatPSQ:
		stated, event, properties := formats.PSQHolds(record)
		held, lost[LossRule] = properties, lost[LossRule] && (stated != rules || record.Info.Rule != "")
		lost[LossDetails] = hasDetails(record, event)
		lost[LossText] = !formats.PSQCharset(record).Holds(record.Players[0].Name + record.Players[1].Name)
	case FormatText:
		lost[LossRule] = record.Info.Rule != "" // the text has only our name for it
	case FormatPos:
		written := len(formats.PosLine(record))
		cut := written < len(formats.WholeLine(record))
		lost[LossPasses], lost[LossImpossible] = cut && written == formats.MaxPosMoves, cut && written < formats.MaxPosMoves
	default:
	}
	lost[LossProperties] = lost[LossProperties] || held < carried
}

// hasDetails reports whether the record has any but that event.
func hasDetails(record *game.Record, event string) bool {
	info := record.Info
	return info.Title+info.Site+info.Round+info.Date != "" || info.Event != "" && info.Event != event || !record.Started.IsZero()
}

func fitsBoard(record *game.Record, format Format) bool {
	return record.Rules.Size == formats.RenjuSize || slices.Contains(holds[format], LossBoard)
}

// partsOf tells which of the things that can be lost a record has.
func partsOf(record *game.Record) (has parts) {
	for id := range record.Walk(game.Root) {
		first, _ := record.Next(record.Parent(id))
		has[LossVariations] = has[LossVariations] || id != game.Root && id != first
	}
	for note := range record.Notes {
		has[LossMarks] = has[LossMarks] || len(note.Marks) > 0
		has[LossThinkingTimes] = has[LossThinkingTimes] || note.Took != 0
		has[LossSetup] = has[LossSetup] || len(note.Setup) > 0
		has[LossTurnOrder] = has[LossTurnOrder] || note.ToMove != core.Empty
		has[LossComments] = has[LossComments] || note.Comment != ""
		has[LossLabels] = has[LossLabels] || len(note.Labels) > 0
	}
	black, white := formats.Names(record)
	rules := record.Rules
	has[LossTakenBack] = record.TakenBack()
	has[LossImpossible] = len(formats.WholeLine(record)) > len(formats.MainLine(record))
	has[LossPasses] = slices.Contains(formats.WholeLine(record), core.Action{Kind: core.Pass})
	has[LossTurnOrder] = has[LossTurnOrder] || record.First != core.Black
	has[LossRule] = rules.Variant != core.Unjudged || rules.Line != min(rules.Size, 5) || record.Info.Rule != ""
	has[LossOpening] = record.Opening != opening.None
	has[LossNames] = black != "" || white != ""
	has[LossResult] = record.Outcome() != game.NoOutcome && record.Outcome() != formats.ShownOutcome(record)
	has[LossClocks] = record.Clock != game.Clock{}
	has[LossTerms] = record.Match || record.Handicap.Any()
	has[LossDetails] = hasDetails(record, "")
	has[LossReview] = record.Review != nil
	return has
}
