package palette

import (
	"fmt"

	"fyne.io/fyne/v2"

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

type font assets.Face

func (f font) Name() string { return fmt.Sprintf("GomokuSans-%d-%t.ttf", f.Forms, f.Bold) }

func (f font) Content() []byte {
	if deferring.Load() {
		return assets.WordsFont(assets.Face(f))
	}
	return assets.Font(assets.Face(f))
}
