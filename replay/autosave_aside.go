package replay

import "slices"

// SetAside is Begin, for a game that TakeUp may return to.
func (a *Autosave) SetAside() {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.aside = ""
	if held := a.current.Load(); held != nil {
		a.aside = held.name
	}
	a.letGo()
}

// TakeUp says that the next Write is of the game that was set aside. If its file
// cannot be claimed again, the game gets a new one.
func (a *Autosave) TakeUp() {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.letGo()
	name := a.aside
	if a.aside = ""; name == "" || a.closed {
		return
	}
	if i := slices.IndexFunc(a.owed, func(lost owedGame) bool { return lost.held != nil && lost.held.name == name }); i >= 0 {
		a.current.Store(a.owed[i].held)
		a.owed = slices.Delete(a.owed, i, i+1)
		return
	}
	held, _ := tryClaim(a.locks, name) // Write reports a failing disk
	a.current.Store(held)
}
