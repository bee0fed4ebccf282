package replay

// SetAside is Begin, for a game that TakeUp may return to. Its file stays claimed meanwhile.
func (a *Autosave) SetAside() {
	a.mutex.Lock()
	defer a.unlock()
	a.letGo(&a.aside)
	a.aside, a.current = a.current, storedGame{}
}

// TakeUp says that the next Write is of the game that was set aside.
func (a *Autosave) TakeUp() {
	a.mutex.Lock()
	defer a.unlock()
	a.letGo(&a.current)
	a.current, a.aside = a.aside, storedGame{}
}

// DropAside says that the game that was set aside will not be taken up.
func (a *Autosave) DropAside() {
	a.mutex.Lock()
	defer a.unlock()
	a.letGo(&a.aside)
}

// AsidePath returns the file of the game that was set aside, or "".
func (a *Autosave) AsidePath() string { return *a.asidePath.Load() }
