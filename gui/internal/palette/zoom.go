package palette

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Zoomed returns base with all its sizes multiplied.
func Zoomed(base fyne.Theme, zoom float32) fyne.Theme { return zoomed{base, zoom} }

type zoomed struct {
	fyne.Theme
	zoom float32
}

func (z zoomed) Size(name fyne.ThemeSizeName) float32 { return z.Theme.Size(name) * z.zoom }

// Zoom is how much larger than usual the app's theme draws everything.
func Zoom() float32 { return theme.TextSize() / theme.DefaultTheme().Size(theme.SizeNameText) }
