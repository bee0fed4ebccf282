package enginework

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/task"
	"gomoku/replay"
)

// archive keeps the games of one batch or match in a zip, which is replaced in one step as they grow.
type archive struct {
	work *Work
	name string
	// target belongs to the queue of writes. path follows it on the UI thread, once the file is there.
	target, path string
	err          error // of the last write

	games   replay.Games
	owed    bool
	writing int
	rest    *task.Slot
}

// newArchive takes a free name at its first write, unless it is given a path.
func (w *Work) newArchive(name, path string) *archive {
	a := &archive{work: w, name: name, target: path, path: path, rest: w.tasks.Slot()}
	w.archives = append(w.archives, a)
	return a
}

// keep takes the games as they now stand. They must not change afterwards.
func (a *archive) keep(games replay.Games) {
	if a.games, a.owed = games, true; a.writing == 0 && !a.rest.Running() {
		a.write()
	}
}

// write starts what is owed, or has failed. It then rests for a while, or a large zip would be written without a pause.
func (a *archive) write() {
	const restFactor = 5
	if !a.owed && a.err == nil {
		return
	}
	games := a.games
	a.owed = false
	a.writing++
	a.work.writes.Run(func(context.Context) func() {
		began := time.Now()
		err := a.store(games)
		took, path := time.Since(began), a.target
		return func() {
			if a.writing, a.err = a.writing-1, err; err == nil && a.path == "" {
				a.path = path
				a.work.host.Remember(path)
			}
			a.rest.After(restFactor*took, func() {
				if a.owed {
					a.write()
				}
			})
		}
	})
}

func (a *archive) store(games replay.Games) error {
	folder, path := a.work.folder, a.target
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	if path == "" {
		replay.Sweep(folder)
		path = freePath(filepath.Join(folder, a.name))
	}
	err := replay.ExportAll(context.Background(), path, games, replay.FormatZip, nil) // it must be finished even at quitting
	if err == nil {
		a.target = path
	}
	return err
}

func freePath(stem string) string {
	path := stem + replay.FormatZip.Extension()
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s (%d)%s", stem, n, replay.FormatZip.Extension())
	}
}

// whenStored calls use once the file has all the games. If it cannot have them, status says why.
func (a *archive) whenStored(use func(path string)) {
	a.write()
	a.work.writes.Run(func(context.Context) func() {
		return func() {
			if a.err == nil {
				use(a.path)
			}
		}
	})
}

// status says where the games are kept, or why they are not.
func (a *archive) status(say i18n.Words) string {
	switch {
	case a.err != nil:
		return say.T("The games are not kept. Export them elsewhere.") + "\n" + say.FileProblem(a.err)
	case a.path == "":
		return ""
	default:
		return say.T("Kept as “{name}”.", filepath.Base(a.path))
	}
}
