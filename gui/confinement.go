package gui

import "io/fs"

// confinement keeps a test's random clicks away from the rest of the machine. The zero value confines nothing.
type confinement struct {
	folder string // which the file picker never leaves
	engine string // the only program that may be started
}

func (c confinement) mayRun(path string) error {
	if c != (confinement{}) && path != c.engine {
		return fs.ErrPermission
	}
	return nil
}
