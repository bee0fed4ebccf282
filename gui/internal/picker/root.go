package picker

import (
	"io/fs"
	"path/filepath"
)

// allows reports whether path lies in Root, going by its name alone.
func (o Options) allows(path string) bool {
	inside, err := filepath.Rel(o.Root, path)
	return o.Root == "" || err == nil && filepath.IsLocal(inside)
}

// refuses tells the player if path lies outside Root.
func (p *picker) refuses(path string) bool {
	if p.allows(path) {
		return false
	}
	p.report(fs.ErrPermission)
	return true
}
