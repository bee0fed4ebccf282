package palette

import (
	_ "unsafe" // for go:linkname

	"fyne.io/fyne/v2"
	"github.com/go-text/typesetting/shaping"
)

// fyneShaper is nil if a later Fyne has no such variable. The test then tells whether fonts still pile up.
//
//go:linkname fyneShaper fyne.io/fyne/v2/internal/painter.shaper
var fyneShaper *shaping.HarfbuzzShaper

// ReleaseOldFonts keeps changes of app's settings from piling up fonts. At each one Fyne parses its fonts
// anew, and its one text shaper keeps a plan for every font that it has seen. No call reaches that
// shaper, so it is found by name and emptied.
func ReleaseOldFonts(app fyne.App) {
	app.Settings().AddListener(func(fyne.Settings) {
		if fyneShaper != nil {
			*fyneShaper = shaping.HarfbuzzShaper{}
		}
	})
}
