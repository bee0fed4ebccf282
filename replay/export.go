package replay

import (
	"errors"

	"gomoku/core/game"
	"gomoku/replay/internal/formats"
)

// ErrCannotHold is returned by Export for a format that is not writable, or for a game with LossBoard.
var ErrCannotHold = errors.New("the format cannot hold this game")

var writers = map[Format]func(*game.Record) []byte{
	FormatSGF:  formats.WriteSGF,
	FormatPSQ:  formats.WritePSQ,
	FormatLib:  formats.WriteLib,
	FormatPos:  formats.WritePos,
	FormatText: func(record *game.Record) []byte { return []byte(GameText(record) + "\n") },
}

// Export writes a game in a format, or else leaves the file as it was, as Save
// does. Losses tells beforehand what it leaves out.
func Export(path string, record *game.Record, format Format) error {
	if format == FormatGomoku {
		return Save(path, record)
	}
	if err := checkTarget(path); err != nil {
		return err
	}
	write, writable := writers[format]
	if !writable || !fitsBoard(record, format) {
		return ErrCannotHold
	}
	if err := checkWritable(record); err != nil {
		return err
	}
	data := write(record)
	switch {
	case record.Count() > MaxMoves:
		return &FileError{Fault: FaultTooMany}
	case len(data) > MaxFileSize:
		return &FileError{Fault: FaultTooLarge}
	}
	return writeUnlessInPlay(path, data)
}

func checkWritable(record *game.Record) error {
	if err := checkEnd(record); err != nil {
		return &FileError{Fault: FaultDamaged, Cause: err}
	}
	if err := record.Validate(); err != nil {
		return &FileError{Fault: FaultIllegal, Cause: err}
	}
	return nil
}

// WriteFile writes any other file, such as a picture, whole or not at all, as Save does.
func WriteFile(path string, data []byte) error {
	if err := checkTarget(path); err != nil {
		return err
	}
	return writeUnlessInPlay(path, data)
}

// GameText returns the main line up to End as one line of text, which LoadBytes reads
// as the same game: "h8 i9 j10 [renju, white resigns]". Losses with FormatText tells what it lacks.
func GameText(record *game.Record) string { return formats.WriteText(record) }

// MoveText returns only the stones and passes, such as "h8 i9 j10". Any board but 15×15 is named first: "19×19 j10".
func MoveText(record *game.Record) string { return formats.WriteMoves(record) }
