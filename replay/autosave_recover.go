package replay

import (
	"cmp"
	"os"
	"path/filepath"

	"gomoku/core/game"
)

// writeOwed tries again the games that are no longer in play, and returns why one is still owed.
func (a *Autosave) writeOwed() (why error) {
	owed := a.owed
	a.owed = nil
	for _, g := range owed {
		a.reclaim(&g)
		why = cmp.Or(a.save(&g, g.unwritten), why)
		a.letGo(&g)
	}
	return why
}

// resumeUnclaimed lets play go on from a folder that can only be read.
func (a *Autosave) resumeUnclaimed(name string) (*game.Record, error) {
	path := filepath.Join(a.games, name)
	file, err := os.Stat(path)
	if err != nil {
		return nil, unlessMissing(err)
	}
	record, err := Open(path)
	if err == nil {
		a.current.unclaimed, record.File = file, readLink(path).file()
	}
	return record, err
}

// reclaim goes back to the game's own file once the folder allows it, unless another copy has used that file since.
func (a *Autosave) reclaim(g *storedGame) {
	was := g.unclaimed
	if was == nil || g.file != nil {
		return
	}
	held, err := a.hold(was.Name())
	if err != nil {
		return
	}
	g.unclaimed = nil
	if held != nil && isUnchanged(held.path, was) {
		g.file = held
	} else {
		a.leave(held)
	}
}
