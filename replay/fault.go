package replay

import (
	"fmt"
	"strings"

	"gomoku/core/game"
)

// Fault says why a file is not a game that can be opened.
type Fault uint8

// The faults.
const (
	// FaultEmpty is a file with nothing in it.
	FaultEmpty Fault = iota + 1
	// FaultForeign is a file in no format that the function reads.
	FaultForeign
	// FaultDamaged is a file that is cut short or holds something that makes no sense.
	FaultDamaged
	// FaultNewer is a file with a later version of the format, or with a rule that this program lacks.
	FaultNewer
	// FaultIllegal is a game that the rules refuse. The cause is a *game.NodeError.
	FaultIllegal
	// FaultTooLarge is a file of more than MaxFileSize bytes, after unpacking.
	FaultTooLarge
	// FaultFolder is a folder where a file should be.
	FaultFolder
	// FaultCutShort is another program's file that ends in the middle of something.
	FaultCutShort
	// FaultBinary is a file that is neither text nor one of the binary formats.
	FaultBinary
	// FaultTooMany is a file with more than MaxMoves moves or MaxGames games.
	FaultTooMany
	// FaultOtherGame is a record of another game, such as Connect6.
	FaultOtherGame
	// FaultBoardSize is a board smaller than core.MinSize or larger than core.MaxSize.
	FaultBoardSize
	// FaultLinkOnly is a link that names a game on a web site and does not carry its moves.
	FaultLinkOnly
	// FaultSwollen is another program's file whose text, marks or games are out of all proportion to its moves.
	FaultSwollen
	// FaultLongLine is another program's file with a line of more than game.MaxDepth moves.
	FaultLongLine
)

var faultTexts = map[Fault]string{
	FaultEmpty:     "the file is empty",
	FaultForeign:   "not a game in a known format",
	FaultDamaged:   "the file is damaged",
	FaultNewer:     "the file needs a newer version of this program",
	FaultIllegal:   "the game breaks its rules",
	FaultTooLarge:  fmt.Sprintf("the file is larger than %d MiB", MaxFileSize>>20),
	FaultFolder:    "this is a folder, not a file",
	FaultCutShort:  "the file is cut short",
	FaultBinary:    "not a game: the file holds binary data of an unknown kind",
	FaultTooMany:   fmt.Sprintf("the file has more than %d moves or %d games", MaxMoves, MaxGames),
	FaultOtherGame: "the record is of another game",
	FaultBoardSize: "the board's size is not supported",
	FaultLinkOnly:  "the link holds no moves: download the game's record from the site",
	FaultSwollen:   "the file holds far more text, marks or empty games than moves",
	FaultLongLine:  fmt.Sprintf("a line has more than %d moves", game.MaxDepth),
}

// String words the fault for a command line or a log.
func (f Fault) String() string { return faultTexts[f] }

// FileError is a fault with what is known about it.
type FileError struct {
	Fault   Fault
	Line    int   // in the file, from 1; 0 when no line is to blame
	Byte    int   // in a binary file, from 1; 0 when no byte is to blame
	Version int   // of the file's format, for FaultNewer
	Cause   error // may be nil
}

func (e *FileError) Error() string {
	parts := []string{e.Fault.String()}
	if e.Version > formatVersion {
		parts = append(parts, fmt.Sprintf("its format is version %d", e.Version))
	}
	if e.Line > 0 {
		parts = append(parts, fmt.Sprintf("line %d", e.Line))
	}
	if e.Byte > 0 {
		parts = append(parts, fmt.Sprintf("byte %d", e.Byte))
	}
	if e.Cause != nil {
		parts = append(parts, e.Cause.Error())
	}
	return strings.Join(parts, ": ")
}

// Unwrap returns the cause.
func (e *FileError) Unwrap() error { return e.Cause }

func damaged(line int, cause error) error {
	return &FileError{Fault: FaultDamaged, Line: line, Cause: brief{cause}}
}

// brief cuts the middle out of a message that quotes a long text of the file.
type brief struct{ error }

func (b brief) Error() string {
	const half = 100
	text := b.error.Error()
	if len(text) <= 2*half {
		return text
	}
	return strings.ToValidUTF8(text[:half]+"…"+text[len(text)-half:], "")
}

func (b brief) Unwrap() error { return b.error }
