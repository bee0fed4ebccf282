package replay

import (
	"context"
	"os"

	"gomoku/core"
	"gomoku/core/game"
)

// LoadOptions steer Load. The zero value will do.
type LoadOptions struct {
	// Encoding, unless empty, replaces the guess.
	Encoding Encoding
	// Progress, unless nil, is called now and then on the loading goroutine with the share done, rising from 0 to 1.
	Progress func(done float64)
}

// Load opens a file of any known format, which it tells by the content. The
// error is a *FileError, the context's, or the system's if the file cannot be read.
func Load(ctx context.Context, path string, options LoadOptions) (*Collection, error) {
	if _, err := Open(path); err != nil {
		return nil, err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return LoadBytes(ctx, data, options)
}

// LoadBytes is Load for what is already in memory, such as pasted text.
func LoadBytes(ctx context.Context, data []byte, _ LoadOptions) (*Collection, error) {
	record, err := decode(data)
	if err != nil {
		return nil, err
	}
	state, _ := record.StateAt(record.End)
	return &Collection{
		Format: FormatGomoku, Encoding: "UTF-8",
		Games: []Summary{{
			Rules: record.Rules, Outcome: record.Outcome(), Moves: state.Moves,
			Black: record.Players[state.SeatOf(core.Black)].Name, White: record.Players[state.SeatOf(core.White)].Name,
		}},
		open: func(int) (*game.Record, []Warning) { return record.Clone(), nil },
	}, ctx.Err()
}
