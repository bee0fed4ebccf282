// Package rated counts each game as it ends, and tells what that did to the rating.
package rated

import (
	"gomoku/core/session"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/view"
	"gomoku/replay/library"
)

type mode struct {
	document.Passive
	document.Fair
	doc *document.Document
	// ended is the game while it stands at its end, and otherwise nil.
	ended *library.Entry
}

// Open also counts a resumed game, whose result a kill may have kept from the disk.
func Open(d *document.Document) document.Mode {
	m := &mode{doc: d}
	m.Follow(d.Timeline.Snapshot, nil)
	return m
}

func (m *mode) Follow(s, _ *session.Snapshot) {
	d, over := m.doc, s.State.Result.Over()
	fromOutside := d.Opened() && d.Origin.InLibrary == ""
	if m.ended = nil; s.Record.Study || !over && (!fromOutside || s.OnlyOpened) {
		return
	}
	entry := library.EntryOf(s.Record)
	if over {
		m.ended = &entry
	}
	switch {
	case s.OnlyOpened:
	case fromOutside: // at its first change, since a relaunch forgets where it came from
		d.Profiles.Void(&entry)
	default:
		d.Profiles.Count(&entry)
	}
}

func (m *mode) Show(s *view.Screen) {
	if d := m.doc; m.ended != nil && d.Timeline.Live() {
		s.Banner.Detail = view.Lines(s.Banner.Detail, d.Profiles.ResultLine(m.ended, *d.Say.Words))
	}
}
