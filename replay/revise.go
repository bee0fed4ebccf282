package replay

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"gomoku/core/game"
)

// ErrChanged is returned by Revise for a file that no longer holds what it did.
var ErrChanged = errors.New("the file was changed by another program or window")

// Identify notes what a file holds now. Call it before reading the file, so that a change in between is noticed too.
func Identify(path string) (game.File, error) {
	if _, err := sizeToRead(path); err != nil {
		return game.File{}, err
	}
	file, err := os.Open(path)
	if err != nil {
		return game.File{}, err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return game.File{Path: path, Digest: game.Digest(hex.EncodeToString(hash.Sum(nil)))}, err
}

// Revise saves the game in play to the file that it came from, unless someone else has changed that since.
// A file that has gone is made again.
func (a *Autosave) Revise(known game.File, record *game.Record) (game.File, error) {
	return saveIf(known.Path, record, func(next game.Digest) error {
		a.announce(next)
		now, err := Identify(known.Path)
		if _, unlike := errors.AsType[*FileError](err); unlike || err == nil && now.Digest != known.Digest {
			return ErrChanged
		}
		return unlessMissing(err)
	})
}

// SaveAs is the function of that name, for the game in play.
func (a *Autosave) SaveAs(path string, record *game.Record) (game.File, error) {
	return saveIf(path, record, func(next game.Digest) error {
		a.announce(next)
		return nil
	})
}

// SaveAs is Save, and returns what Revise needs.
func SaveAs(path string, record *game.Record) (game.File, error) {
	return saveIf(path, record, func(game.Digest) error { return nil })
}

var copyNumber = regexp.MustCompile(` \(\d{1,3}\)$`)

// SaveBeside saves a record under the first free name like path's: "Final (2).gomoku".
func SaveBeside(path string, record *game.Record) (game.File, error) {
	stem := copyNumber.ReplaceAllString(strings.TrimSuffix(path, filepath.Ext(path)), "")
	for n := 2; n <= maxNamesakes; n++ {
		beside := fmt.Sprintf("%s (%d)%s", stem, n, Extension)
		if _, err := os.Lstat(beside); err != nil {
			return SaveAs(beside, record)
		}
	}
	return game.File{}, &fs.PathError{Op: "save", Path: path, Err: fs.ErrExist}
}

// SaveEach writes the first record to path and the others beside it. It returns the files that it has written, also with an error.
func SaveEach(path string, records []*game.Record) (files []game.File, err error) {
	save := SaveAs
	for _, record := range records {
		file, err := save(path, record)
		if err != nil {
			return files, err
		}
		files, save = append(files, file), SaveBeside
	}
	return files, nil
}

func digestOf(data []byte) game.Digest {
	sum := sha256.Sum256(data)
	return game.Digest(hex.EncodeToString(sum[:]))
}
