package i18n

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"unicode"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
	"gomoku/replay/library"
)

// OneLine makes text from a file fit to stand on one short line.
func OneLine(text string) string {
	const most = 200
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "…"
	}
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// Moves counts moves.
func (w Words) Moves(n int) string {
	if n == 1 {
		return w.T("1 move")
	}
	return w.T("{n} moves", strconv.Itoa(n))
}

// Outcome says who won. side names a colour.
func (w Words) Outcome(outcome game.Outcome, side func(core.Color) string) string {
	return w.Result([...]library.Result{
		game.NoOutcome: library.NoResult, game.BlackWon: library.BlackWon, game.WhiteWon: library.WhiteWon, game.Drawn: library.Drawn,
	}[outcome], side)
}

// Result names a kind of result to look for.
func (w Words) Result(result library.Result, side func(core.Color) string) string {
	return [...]string{
		library.AnyResult: w.T("Any result"), library.Won: w.T("You won"), library.Lost: w.T("You lost"),
		library.BlackWon: w.T("{side} won", side(core.Black)), library.WhiteWon: w.T("{side} won", side(core.White)),
		library.Drawn: w.T("A draw"), library.NoResult: w.T("No result"),
	}[result]
}

// Format names a file format.
func (w Words) Format(format replay.Format) string {
	switch format {
	case replay.FormatText:
		return w.T("Move text")
	case replay.FormatZip:
		return w.T("Zip of games")
	default:
		return format.String()
	}
}

// Losses says what a format cannot hold of a game. Black is named as the caller wishes.
func (w Words) Losses(losses []replay.Loss, black string) string {
	switch {
	case len(losses) == 0:
		return w.T("This format holds the whole game.")
	case losses[0] == replay.LossBoard:
		return w.T("This format has no board of this size. Choose another.")
	}
	names := map[replay.Loss]string{
		replay.LossPasses: w.T("a pass, and every move after it"), replay.LossSetup: w.T("set-up stones"),
		replay.LossTurnOrder:  w.T("the order of turns: the colours will alternate from {black}", black),
		replay.LossVariations: w.T("variations"), replay.LossTakenBack: w.T("moves that were taken back"),
		replay.LossComments: w.T("comments"), replay.LossLabels: w.T("labels on the board"), replay.LossRule: w.T("the rule"),
		replay.LossOpening: w.T("the opening rule, with its swaps and offers"), replay.LossNames: w.T("the players' names"),
		replay.LossResult: w.T("the result"), replay.LossClocks: w.T("the clocks"), replay.LossDetails: w.T("the date and the event"),
		replay.LossReview: w.T("the review"), replay.LossImpossible: w.T("an impossible move, and every move after it"),
		replay.LossText: w.T("some characters, which the file's encoding lacks"), replay.LossMarks: w.T("triangles and other marks"),
		replay.LossTerms:         w.T("that it was a match or had a head start"),
		replay.LossThinkingTimes: w.T("the time that each move took"),
		replay.LossProperties:    w.T("ranks, annotations and other details from the original file"),
	}
	lines := []string{w.T("This format cannot hold:")}
	for _, loss := range losses {
		name, worded := names[loss]
		if !worded {
			name = loss.String()
		}
		lines = append(lines, "• "+name)
	}
	return strings.Join(lines, "\n")
}

// Warning says what was odd about a file that opened, and where.
func (w Words) Warning(warning replay.Warning) string {
	var text string
	switch warning.Kind {
	case replay.WarnImpossibleMove:
		text = w.T("A move is impossible.")
		if node, ok := errors.AsType[*game.NodeError](warning.Cause); ok {
			text = w.impossible(node)
		}
		if errors.Is(warning.Cause, core.ErrOccupied) {
			text = w.T("{problem} It is kept, with the moves after it.", text)
		} else {
			text = w.T("{problem} The line stops before it.", text)
		}
	case replay.WarnRuleBroken:
		text = w.T("The game does not fit the rule that it states, so it is not judged.")
	case replay.WarnCutShort:
		text = w.T("The record has no proper end, so moves may be missing.")
	case replay.WarnSkipped:
		text = w.T("“{text}” was not understood, and is left out.", OneLine(warning.Text))
	case replay.WarnBadCharacters:
		text = w.T("Some text is not valid {encoding}. It is kept as it came. Choose its encoding under Game, This file.", warning.Text)
	case replay.WarnMended:
		text = w.T("A “{sign}” was missing, and has been supplied.", warning.Text)
	case replay.WarnIllegalMove:
		text = w.T("A move goes against the stated rule, and is kept.")
		if node, ok := errors.AsType[*game.NodeError](warning.Cause); ok {
			text = w.T("Move {n} goes against the stated rule, and is kept: {reason}.", strconv.Itoa(node.Depth), w.Refusal(node.Reason))
		}
	case replay.WarnNotSquare:
		text = w.T("The board is not square. It opens as the square that holds it.")
	case replay.WarnNoLetterI:
		text = w.T("The columns were read as A to P, without I.")
	case replay.WarnLinesJoined:
		text = w.T("The lines were read as one game.")
	case replay.WarnUnreadMove:
		text = w.T("“{text}” might be a move, but was not understood. The game stops before it.", OneLine(warning.Text))
	case replay.WarnOutOfOrder:
		text = w.T("The number or the colour of “{text}” does not fit. The game stops before it.", OneLine(warning.Text))
	case replay.WarnLateStart:
		text = w.T("The first move is “{text}”, so earlier moves may be missing.", OneLine(warning.Text))
	case replay.WarnColourAsWinner:
		text = w.T("“{text}” before the moves was read as the winner. With a colon after it, it says who moves first.", OneLine(warning.Text))
	case replay.WarnNumberedPoints:
		text = w.T("The points are numbers, such as “{text}”. The board may be of another size, shifted or mirrored.", OneLine(warning.Text))
	case replay.WarnBadMember:
		text = w.T("“{name}” in the zip file is left out. {problem}", OneLine(warning.Text),
			w.FileProblem(cmp.Or[error](warning.Cause, &replay.FileError{Fault: replay.FaultDamaged})))
	case replay.WarnResultDiffers:
		text = w.T("The stated result goes against the five on the board. The five counts.")
	default:
		return warning.String()
	}
	return w.placed(text, warning.Line, 0)
}

func (w Words) impossible(node *game.NodeError) string {
	return w.T("Move {n} is impossible: {reason}.", strconv.Itoa(node.Depth), w.Refusal(node.Reason))
}

// placed leads text with the line or the byte to blame, if there is one.
func (w Words) placed(text string, line, offset int) string {
	switch {
	case line > 0:
		return w.T("Line {n}: {problem}", strconv.Itoa(line), text)
	case offset > 0:
		return w.T("Byte {n}: {problem}", strconv.Itoa(offset), text)
	default:
		return text
	}
}

// PasteProblem says why pasted text is not a game.
func (w Words) PasteProblem(err error) string {
	if file, ok := errors.AsType[*replay.FileError](err); ok {
		switch file.Fault {
		case replay.FaultEmpty, replay.FaultForeign, replay.FaultBinary:
			return w.T("No moves were found in the text. Copy a record, or moves like h8 i9 j10.")
		case replay.FaultCutShort:
			return w.placed(w.T("The text is cut short. Copy the whole record."), file.Line, 0)
		default:
		}
	}
	return w.FileProblem(err)
}

func (w Words) fault(err *replay.FileError) string {
	text := w.placed(w.faultCause(err), err.Line, err.Byte)
	if err.Fault == replay.FaultDamaged && err.Cause != nil && w.translations == nil { // the readers' details are in English
		text += "\n" + w.Refusal(err.Cause)
	}
	return text
}

func (w Words) faultCause(err *replay.FileError) string {
	switch err.Fault {
	case replay.FaultEmpty:
		return w.T("The file is empty.")
	case replay.FaultForeign:
		return w.T("It holds no game in a format that this program reads.")
	case replay.FaultBinary:
		return w.T("It is not a game file: it holds data of an unknown kind.")
	case replay.FaultCutShort:
		return w.T("The file is cut short.")
	case replay.FaultNewer:
		if errors.Is(err.Cause, core.ErrVariant) {
			return w.T("It uses a rule that this version does not know. Update the program to open it.")
		}
		return w.T("A newer Gomoku saved it, in format version {n}. Update the program to open it.", strconv.Itoa(err.Version))
	case replay.FaultTooLarge:
		return w.T("The file is too large. The limit is {n} MB, after unpacking.", strconv.Itoa(replay.MaxFileSize>>20))
	case replay.FaultTooMany:
		return w.T("It holds too much. The limits are {moves} moves and {games} games.", strconv.Itoa(replay.MaxMoves), strconv.Itoa(replay.MaxGames))
	case replay.FaultSwollen:
		return w.T("It holds far more text, marks or empty games than moves, which no real record does.")
	case replay.FaultLongLine:
		return w.T("A line of it has more than {n} moves.", strconv.Itoa(game.MaxDepth))
	case replay.FaultFolder:
		return w.T("It is a folder, not a file.")
	case replay.FaultOtherGame:
		return w.T("It is the record of another game, not of five in a row.")
	case replay.FaultBoardSize:
		return w.T("Its board is smaller than 3×3 or larger than 26×26.")
	case replay.FaultLinkOnly:
		return w.T("The link holds no moves. Download the game's record from the site.")
	default:
		if node, ok := errors.AsType[*game.NodeError](err.Cause); ok {
			return w.impossible(node)
		}
		return w.T("The file is damaged.")
	}
}

// Encoding names a text encoding, with the languages that it is for.
func (w Words) Encoding(encoding replay.Encoding) string {
	languages, known := map[replay.Encoding]string{
		"GB18030": w.T("Simplified Chinese"), "EUC-JP": w.T("Japanese"), "KOI8-R": w.T("Cyrillic"),
		"GBK": w.T("Simplified Chinese"), "Big5": w.T("Traditional Chinese"), "Shift-JIS": w.T("Japanese"), "EUC-KR": w.T("Korean"),
		"Windows-1250": w.T("Central European"), "Windows-1251": w.T("Cyrillic"), "Windows-1252": w.T("Western European"),
	}[encoding]
	if !known {
		return string(encoding)
	}
	return Join(string(encoding), languages)
}
