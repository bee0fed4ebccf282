package gui

import (
	"fyne.io/fyne/v2"

	"gomoku/replay"
)

// hasEncoding reports whether the origin is a file whose text could be read in another way.
func (o *origin) hasEncoding() bool {
	return o.path != "" && o.encoding != "" && o.format != replay.FormatGomoku
}

// encodingMenu reads the open file again, and goes back to the same position.
func (w *window) encodingMenu() []*fyne.MenuItem {
	var choices []*command
	from := &w.document.origin
	for _, encoding := range replay.Encodings() {
		choices = append(choices, &command{
			label: w.Encoding(encoding), enabled: from.hasEncoding,
			checked: func() bool { return from.hasEncoding() && from.encoding == encoding },
			run: func() {
				w.load(source{path: from.path, encoding: encoding, again: &origin{index: from.index, at: w.timeline.node()}})
			},
		})
	}
	return w.submenu(w.T("Text encoding"), choices...)
}
