package library

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"gomoku/replay"
	"gomoku/replay/internal/atomicfile"
)

// keepDeleted is how long a deleted game stays on the disk.
const keepDeleted = 30 * 24 * time.Hour

// Deleted is a game that Restore can bring back.
type Deleted struct{ was, is string }

// Delete moves the file of an Entry to the folder of deleted games, where it stays for 30 days.
// It fails with replay.ErrInPlay for a game that any window holds.
func (l *Library) Delete(path string) (Deleted, error) {
	if filepath.Dir(path) != l.games {
		return Deleted{}, &fs.PathError{Op: "delete", Path: path, Err: fs.ErrNotExist}
	}
	if err := os.MkdirAll(l.trash, 0o700); err != nil {
		return Deleted{}, err
	}
	// A folder for each game keeps namesakes apart, and its time is that of the deletion.
	folder, err := os.MkdirTemp(l.trash, time.Now().Format(time.DateOnly)+"-")
	if err != nil {
		return Deleted{}, err
	}
	deleted := Deleted{was: path, is: filepath.Join(folder, filepath.Base(path))}
	err = replay.UnlessInPlay(path, func() error { return atomicfile.Rename(deleted.was, deleted.is) })
	if err != nil {
		_ = os.Remove(folder)
		return Deleted{}, err
	}
	return deleted, nil
}

// Restore puts a deleted game back. It fails with fs.ErrExist if another file has taken its name.
func (l *Library) Restore(deleted Deleted) error {
	err := replay.UnlessInPlay(deleted.was, func() error {
		if _, err := os.Lstat(deleted.was); !errors.Is(err, fs.ErrNotExist) {
			return &fs.PathError{Op: "restore", Path: deleted.was, Err: fs.ErrExist}
		}
		return atomicfile.Rename(deleted.is, deleted.was)
	})
	if err != nil {
		return err
	}
	_ = os.Remove(filepath.Dir(deleted.is)) // or emptyOldTrash will
	return nil
}

func (l *Library) emptyOldTrash() {
	folders, _ := os.ReadDir(l.trash)
	for _, folder := range folders {
		if info, err := folder.Info(); err == nil && folder.IsDir() && time.Since(info.ModTime()) > keepDeleted {
			_ = os.RemoveAll(filepath.Join(l.trash, folder.Name()))
		}
	}
}
