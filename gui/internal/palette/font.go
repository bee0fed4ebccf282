package palette

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gomoku/assets"
)

// Lettered returns base with the built-in font for Chinese, Japanese and Korean.
// That has no Latin letters, so Fyne draws those in its own font of the same style.
func Lettered(base fyne.Theme, regular, bold assets.Face) fyne.Theme {
	return lettered{base, font(regular), font(bold)}
}

type lettered struct {
	fyne.Theme
	regular, bold font
}

func (l lettered) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Symbol:
		return l.Theme.Font(style)
	case style.Bold:
		return l.bold
	default:
		return l.regular
	}
}

// font keeps no bytes, since Fyne copies what it needs.
type font assets.Face

func (f font) Name() string    { return fmt.Sprintf("GomokuSansCJK-%d-%t.otf", f.Forms, f.Bold) }
func (f font) Content() []byte { return assets.Font(assets.Face(f)) }

// shaperFonts is how many fonts go-text's shaper remembers.
const shaperFonts = 32

// ReleaseOldFonts keeps changes of app's settings from piling up fonts. At each one Fyne parses its
// fonts anew, while its shaper holds on to the old ones, and has no call to forget them. So they
// are pushed out with copies of a tiny font.
func ReleaseOldFonts(app fyne.App) {
	tiny := theme.DefaultSymbolFont().Content()
	app.Settings().AddListener(func(fyne.Settings) {
		for i := range shaperFonts {
			app.Driver().RenderedTextSize(" ", 1, fyne.TextStyle{}, fyne.NewStaticResource(fmt.Sprint("filler-", i), tiny))
		}
	})
}
