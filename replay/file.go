// Package replay keeps games on disk: it opens and saves .gomoku files, stores
// the game in play after each move, and loads and exports other programs' files.
// docs/file-format.md and docs/other-formats.md describe them.
package replay

import (
	"bufio"
	"context"
	"errors"
	"io/fs"
	"os"

	"gomoku/core/game"
	"gomoku/replay/internal/atomicfile"
	"gomoku/replay/internal/formats"
)

// Extension ends the name of a saved game.
const Extension = ".gomoku"

// The limits of one file.
const (
	MaxFileSize = formats.MaxFileSize // bytes, after unpacking
	MaxMoves    = formats.MaxMoves
	MaxGames    = formats.MaxGames
)

// Open reads a .gomoku file and judges every line of it. The error is a *FileError, or
// the system's own if the file cannot be read.
func Open(path string) (*game.Record, error) { return OpenContext(context.Background(), path) }

// OpenContext is Open that gives up with the context's error.
func OpenContext(ctx context.Context, path string) (*game.Record, error) {
	if _, err := sizeToRead(path); err != nil {
		return nil, err
	}
	if startsAsJournal(path) {
		return openJournal(path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return decodeFrom(ctx, bufio.NewReaderSize(&limited{file, MaxFileSize}, sourceChunk))
}

func sizeToRead(path string) (int, error) {
	info, err := os.Stat(path)
	if err != nil {
		return 0, err
	}
	if info.Size() > MaxFileSize {
		return 0, &FileError{Fault: FaultTooLarge}
	}
	return int(info.Size()), checkRegular(info)
}

// Save writes a game, or else leaves the file as it was. It follows a symbolic
// link and keeps the file's permissions. A record that Open would refuse is
// not written, and gets the *FileError that Open would return.
func Save(path string, record *game.Record) error {
	_, err := SaveAs(path, record)
	return err
}

// saveIf asks allowed at the last moment, since a large record takes seconds to prepare.
func saveIf(path string, record *game.Record, allowed func(game.Digest) error) (game.File, error) {
	data, err := prepare(path, record)
	digest := digestOf(data)
	if err == nil {
		err = allowed(digest)
	}
	if err != nil {
		return game.File{}, err
	}
	return game.File{Path: path, Digest: digest}, writeUnlessInPlay(path, data)
}

func prepare(path string, record *game.Record) ([]byte, error) {
	if err := checkTarget(path); err != nil {
		return nil, err
	}
	data, err := encode(record)
	if err != nil {
		return nil, &FileError{Fault: FaultDamaged, Cause: err}
	}
	if len(data) > MaxFileSize {
		return nil, &FileError{Fault: FaultTooLarge}
	}
	if _, err := decode(data); err != nil {
		if refusal, ok := errors.AsType[*FileError](err); ok {
			refusal.Line = 0 // there is no file to look it up in
		}
		return nil, err
	}
	return data, nil
}

// Sweep removes the temporary files that killed programs left in dir while they were saving.
// It does not harm a save that is under way.
func Sweep(dir string) { atomicfile.Sweep(dir) }

// MoveAside gives a damaged file the first free name of the form "NAME.damaged-1", and returns that. It works on a full disk.
func MoveAside(path string) (string, error) { return atomicfile.MoveAside(path) }

func checkTarget(path string) error {
	if info, err := os.Stat(path); err == nil {
		return checkRegular(info)
	}
	return nil
}

// checkRegular keeps out pipes and devices too: reading one may never end, and saving would replace it.
func checkRegular(info fs.FileInfo) error {
	switch {
	case info.IsDir():
		return &FileError{Fault: FaultFolder}
	case !info.Mode().IsRegular():
		return &FileError{Fault: FaultForeign}
	}
	return nil
}
