package gui

import (
	"os"
	"path/filepath"
	"strings"

	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/replay"
)

// origin is where an opened game came from.
type origin struct {
	path      string // empty for pasted text and for a game of the library
	inLibrary string // the file of a game of the library
	format    replay.Format
	encoding  replay.Encoding
	warnings  []replay.Warning
	// games is kept only if there are several, of which this is the one at index.
	games *replay.Collection
	index int
	// at is the position to show first, unless it is the root.
	at game.NodeID
}

// ownFile reports whether Save may write to the path.
func (o *origin) ownFile() bool {
	return o.format == replay.FormatGomoku && o.games == nil && hasOwnExtension(o.path)
}

func hasOwnExtension(path string) bool {
	return strings.EqualFold(filepath.Ext(path), replay.Extension)
}

// harmedBy reports whether writing one game to path would replace the origin
// with another format, or drop its other games. It reads the disk.
func (o *origin) harmedBy(path string, format replay.Format) bool {
	source, sourceErr := os.Stat(o.path)
	target, targetErr := os.Stat(path)
	return sourceErr == nil && targetErr == nil && os.SameFile(source, target) && (format != o.format || o.games != nil)
}

// document is the file that the game on screen belongs to.
type document struct {
	path   string // the .gomoku file that Save writes; empty until there is one
	saved  int    // the revision that the file holds
	opened bool   // the game came from origin
	origin origin
	// arriving holds the origins of games that were handed to the session and have not come back yet.
	arriving []origin
	// studiedAt is the revision at which the study board was entered, and edited says that it was used since.
	studiedAt int
	edited    bool
}

func (d *document) follow(s *session.Snapshot) {
	switch s.Cause {
	case session.Opened:
		*d = document{saved: s.Revision, opened: true, origin: d.arriving[0], arriving: d.arriving[1:]}
		if d.origin.ownFile() {
			d.path = d.origin.path
		}
	case session.Started:
		*d = document{arriving: d.arriving}
	case session.Studied:
		if d.studiedAt, d.edited = s.Revision, false; d.saved == s.Revision-1 {
			d.saved = s.Revision
		}
	case session.Edited:
		d.edited = true
	case session.Returned:
		if d.saved > d.studiedAt {
			d.detach() // the file holds the study now
		} else if d.saved == d.studiedAt {
			d.saved = s.Revision
		}
	default:
	}
}

// detach makes Save ask for a name.
func (d *document) detach() { d.path, d.origin = "", origin{} }

func (w *window) title() string {
	d := &w.document
	path := d.path
	if path == "" {
		path = d.origin.path
	}
	switch {
	case path == "":
		return "Gomoku"
	case d.saved != w.timeline.snapshot.Revision:
		return "*" + filepath.Base(path) + " - Gomoku"
	default:
		return filepath.Base(path) + " - Gomoku"
	}
}
