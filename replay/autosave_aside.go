package replay

import (
	"slices"

	"gomoku/core/game"
)

// asideGame is the game that TakeUp returns to.
type asideGame struct {
	name string       // of its file, once it has one
	owed *game.Record // if its last Write failed
}

// SetAside is Begin, for a game that TakeUp may return to.
func (a *Autosave) SetAside() {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.aside = asideGame{owed: a.unwritten}
	if held := a.current.Load(); held != nil {
		a.aside.name = held.name
	}
	a.letGo()
}

// TakeUp says that the next Write is of the game that was set aside. If its file
// cannot be claimed again, the game gets a new one.
func (a *Autosave) TakeUp() {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.letGo()
	aside := a.aside
	a.aside = asideGame{}
	if i := slices.IndexFunc(a.owed, func(lost owedGame) bool { return lost.record == aside.owed }); i >= 0 {
		a.current.Store(a.owed[i].held)
		a.owed = slices.Delete(a.owed, i, i+1)
	} else if aside.name != "" && !a.closed {
		held, _ := tryClaim(a.locks, aside.name) // Write reports a failing disk
		a.current.Store(held)
	}
}
