package palette

import (
	"sync"
	"sync/atomic"
	"unicode"
	_ "unsafe" // for go:linkname

	"fyne.io/fyne/v2"
	"github.com/go-text/typesetting/fontscan"
)

// Fyne's list of the system's fonts, and whether it has been read. No call reaches them.
var (
	//go:linkname systemFonts fyne.io/fyne/v2/internal/painter.fm
	systemFonts *fontscan.FontMap
	//go:linkname systemFontsRead fyne.io/fyne/v2/internal/painter.loaded
	systemFontsRead bool
)

//go:linkname dropTextPictures fyne.io/fyne/v2/internal/cache.DeleteTextTexturesFor
func dropTextPictures(fyne.Canvas)

// deferring is set while Lettered serves only the characters of the window's own words.
var deferring atomic.Bool

// DeferFonts leaves the whole fonts and the system's unread until a name or a comment needs a character
// of theirs, since Fyne unpacks every outline of a TrueType font, once for each text style.
// Call it before any text is measured. do runs a function on the UI thread.
func DeferFonts(do func(func())) {
	readAll := func() {
		deferring.Store(false)
		systemFontsRead = false
		app := fyne.CurrentApp()
		app.Settings().SetTheme(app.Settings().Theme()) // Fyne then reads its fonts anew, and lays out all text again
		for _, window := range app.Driver().AllWindows() {
			// A window that is hidden or fills the screen would keep its pictures of texts, with marks for the missing characters.
			if painted, ok := window.(interface{ RunWithContext(func()) }); ok {
				painted.RunWithContext(func() { dropTextPictures(window.Canvas()) })
			}
		}
	}
	deferring.Store(true)
	// Fyne turns to that list for a character that it lacks, and an empty one logs each such request.
	systemFonts = fontscan.NewFontMap(onMissing(sync.OnceFunc(func() { go do(readAll) })))
	systemFontsRead = true
}

// onMissing is a font list's log, which is called when a visible character is in none of its fonts.
type onMissing func()

func (call onMissing) Printf(_ string, values ...any) {
	for _, value := range values {
		if character, ok := value.(rune); ok && !unicode.IsControl(character) {
			call()
		}
	}
}
