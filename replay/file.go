// Package replay keeps games on disk: it opens and saves .gomoku files, and
// stores the game in play after each move. docs/file-format.md describes the files.
package replay

import (
	"errors"
	"io/fs"
	"os"

	"gomoku/core/game"
	"gomoku/replay/internal/atomicfile"
)

// Extension ends the name of a saved game.
const Extension = ".gomoku"

// The limits of one file.
const (
	MaxFileSize = 256 << 20 // bytes, after unpacking
	MaxMoves    = 20_000_000
	MaxGames    = 2_000_000
)

// Open reads a game and judges every line of it. The error is a *FileError, or
// the system's own if the file cannot be read.
func Open(path string) (*game.Record, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if err := checkRegular(info); err != nil {
		return nil, err
	}
	if info.Size() > MaxFileSize {
		return nil, &FileError{Fault: FaultTooLarge}
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return decode(data)
}

// Save writes a game, or else leaves the file as it was. It follows a symbolic
// link and keeps the file's permissions. A record that Open would refuse is
// not written, and gets the *FileError that Open would return.
func Save(path string, record *game.Record) error {
	if info, err := os.Stat(path); err == nil {
		if err := checkRegular(info); err != nil {
			return err
		}
	}
	data, err := encode(record)
	if err != nil {
		return &FileError{Fault: FaultDamaged, Cause: err}
	}
	if len(data) > MaxFileSize {
		return &FileError{Fault: FaultTooLarge}
	}
	if _, err := decode(data); err != nil {
		if refusal, ok := errors.AsType[*FileError](err); ok {
			refusal.Line = 0 // there is no file to look it up in
		}
		return err
	}
	return atomicfile.Write(path, data)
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
