package replay

import (
	"errors"
	"strings"

	"gomoku/core/game"
)

// ErrCannotHold is returned by Export for a format that is not writable, or for a game with LossBoard.
var ErrCannotHold = errors.New("the format cannot hold this game")

// Export writes a game in a format, or else leaves the file as it was, as Save does.
func Export(path string, record *game.Record, format Format) error {
	if format != FormatGomoku {
		return ErrCannotHold
	}
	return Save(path, record)
}

// MoveText returns the main line up to End as one line of text, such as "h8 i9 j10", which LoadBytes reads.
func MoveText(record *game.Record) string {
	var words []string
	for _, node := range record.Path(record.End) {
		words = append(words, record.Action(node).String())
	}
	return strings.Join(words, " ")
}
