package replay

import (
	"errors"
	"fmt"
	"strings"

	"gomoku/core"
	"gomoku/replay/internal/formats"
)

// WarningKind says what was odd about a file that opened all the same.
type WarningKind uint8

// The kinds of warning.
const (
	// WarnImpossibleMove: the game stands before the move that Cause, a *game.NodeError, names.
	// If that is on a taken point, the record keeps it and the moves after it.
	WarnImpossibleMove WarningKind = iota + 1
	// WarnRuleBroken: the stated result does not fit the stated rule, so the game is unjudged.
	WarnRuleBroken
	// WarnCutShort: the record lacks its proper end, so moves may be missing.
	WarnCutShort
	// WarnSkipped: something that may belong to the game, Text, was not understood and is left out.
	WarnSkipped
	// WarnBadCharacters: some bytes do not fit the encoding, which Text names. They are kept, and another encoding may read them.
	WarnBadCharacters
	// WarnNotSquare: the board is not square, and opens as the square that holds it.
	WarnNotSquare
	// WarnNoLetterI: the columns were taken to run from A to P without I.
	WarnNoLetterI
	// WarnLinesJoined: several unnumbered lines were taken for one game.
	WarnLinesJoined
	// WarnUnreadMove: Text might be a move and was not understood, so the game stops before it.
	WarnUnreadMove
	// WarnOutOfOrder: the game stops before the move Text, whose number or colour does not fit.
	WarnOutOfOrder
	// WarnLateStart: the first move, Text, has a number above 1.
	WarnLateStart
	// WarnColourAsWinner: the colour before the moves, Text, was taken for the winner.
	WarnColourAsWinner
	// WarnNumberedPoints: points are given as numbers, as in Text, which say nothing of the board's size or orientation.
	WarnNumberedPoints
	// WarnBadMember: the file Text in a zip file is left out, for the reason in Cause.
	WarnBadMember
	// WarnResultDiffers: the game ends in a five that goes against the stated result. The five counts.
	WarnResultDiffers
	// WarnMended: the sign in Text was missing, and is taken as read.
	WarnMended
	// WarnIllegalMove: the stated rule refuses the move that Cause, a *game.NodeError, names. The game keeps both.
	WarnIllegalMove
)

var warningTexts = map[WarningKind]string{
	WarnImpossibleMove: "the line stops before an impossible move",
	WarnRuleBroken:     "the game does not fit its stated rule, and is not judged",
	WarnCutShort:       "the record has no proper end, so moves may be missing",
	WarnSkipped:        "not understood and left out",
	WarnBadCharacters:  "some text is unreadable, and is kept as it came; name its encoding with -encoding, since the bytes do not fit this one",
	WarnNotSquare:      "the board is not square, and opens as the square that holds it",
	WarnNoLetterI:      "the columns were read as A to P without I",
	WarnLinesJoined:    "the lines were read as one game",
	WarnUnreadMove:     "the game stops before what might be a move, but was not understood",
	WarnOutOfOrder:     "the game stops before a move whose number or colour does not fit",
	WarnLateStart:      "the numbers do not start at 1, so earlier moves may be missing",
	WarnColourAsWinner: "the colour before the moves was read as the winner, not as who moves first",
	WarnNumberedPoints: "points are given as numbers, so the board may be of another size, shifted or mirrored",
	WarnBadMember:      "a file in the zip is left out",
	WarnResultDiffers:  "the stated result goes against the five on the board, which counts",
	WarnMended:         "a missing sign was supplied",
	WarnIllegalMove:    "a move goes against the stated rule, and is kept",
}

var warningKinds = map[formats.Oddity]WarningKind{
	formats.UnreadMove: WarnUnreadMove, formats.OutOfOrder: WarnOutOfOrder, formats.LateStart: WarnLateStart,
	formats.ColourAsWinner: WarnColourAsWinner, formats.NumberedPoints: WarnNumberedPoints,
	formats.ImpossibleMove: WarnImpossibleMove, formats.RuleBroken: WarnRuleBroken, formats.CutShort: WarnCutShort,
	formats.Skipped: WarnSkipped, formats.BadCharacters: WarnBadCharacters, formats.NotSquare: WarnNotSquare,
	formats.NoLetterI: WarnNoLetterI, formats.LinesJoined: WarnLinesJoined, formats.ResultDiffers: WarnResultDiffers,
	formats.Mended: WarnMended, formats.IllegalMove: WarnIllegalMove,
}

func warningsOf(found formats.Warnings) (warnings []Warning) {
	for _, w := range found {
		warnings = append(warnings, Warning{Kind: warningKinds[w.Oddity], Line: w.Line, Text: w.Text, Cause: w.Cause})
	}
	return warnings
}

// Warning is something that the user should know about a file that opened.
type Warning struct {
	Kind  WarningKind
	Line  int    // in the file, from 1; 0 when no line is to blame
	Text  string // a short quotation from the file; may be empty
	Cause error  // may be nil
}

// String words the warning for a command line or a log.
func (w Warning) String() string {
	var parts []string
	if w.Line > 0 {
		parts = append(parts, fmt.Sprintf("line %d", w.Line))
	}
	if w.Kind == WarnImpossibleMove && errors.Is(w.Cause, core.ErrOccupied) {
		parts = append(parts, "an impossible move is kept with those after it, and does not count")
	} else {
		parts = append(parts, warningTexts[w.Kind])
	}
	if w.Text != "" {
		parts = append(parts, fmt.Sprintf("%q", w.Text))
	}
	if w.Cause != nil {
		parts = append(parts, w.Cause.Error())
	}
	return strings.Join(parts, ": ")
}
