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
	held      game.Digest // by a file that Save may write
	encoding  replay.Encoding
	// asksEncoding says that some text is unreadable, and that nobody has chosen its encoding yet.
	asksEncoding bool
	warnings     []replay.Warning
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

// document is what the window knows of the record on screen, beside the session's Snapshot.File.
type document struct {
	opened bool // the game came from origin
	origin origin
	// arriving holds the origins of games that were handed to the session and have not come back yet.
	arriving []origin
	// edited says that the study board was used since it was last entered.
	edited bool
	// successors says that other people have given their names for the next game.
	successors bool
}

func (d *document) follow(s, previous *session.Snapshot) {
	switch s.Cause {
	case session.Opened:
		*d = document{opened: true, origin: d.arriving[0], arriving: d.arriving[1:]}
	case session.Started:
		*d = document{arriving: d.arriving}
	case session.Studied:
		d.edited = false
	case session.Edited:
		d.edited = true
	default:
		if branchedOff(s, previous) {
			d.origin.inLibrary = ""
		}
	}
}

// branchedOff reports whether s is the first of a new game that goes on from an ended one.
func branchedOff(s, previous *session.Snapshot) bool {
	return s.Document != previous.Document && (s.Cause == session.Acted || s.Cause == session.PlayedOn)
}

// title names the file that Save writes, or else another program's that the record was read from.
func (w *window) title() string {
	file, from := w.timeline.snapshot.File, &w.document.origin
	if file.Path == "" && !from.ownFile() {
		file.Path = from.path
	}
	switch {
	case file.Path == "":
		return "Gomoku"
	case file.Behind:
		return "*" + filepath.Base(file.Path) + " - Gomoku"
	default:
		return filepath.Base(file.Path) + " - Gomoku"
	}
}
