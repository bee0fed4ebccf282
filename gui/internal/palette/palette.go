// Package palette is the app's Fyne theme: its colours, sizes and fonts.
package palette

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// The colours that Fyne has no name for.
const (
	Card      fyne.ThemeColorName = "card"
	Quiet     fyne.ThemeColorName = "quiet" // secondary text
	InfoFill  fyne.ThemeColorName = "infoFill"
	InfoText  fyne.ThemeColorName = "infoText"
	GoodFill  fyne.ThemeColorName = "goodFill"
	GoodText  fyne.ThemeColorName = "goodText"
	WarnFill  fyne.ThemeColorName = "warnFill"
	WarnText  fyne.ThemeColorName = "warnText"
	AlarmFill fyne.ThemeColorName = "alarmFill"
	AlarmText fyne.ThemeColorName = "alarmText"
	GoldFill  fyne.ThemeColorName = "goldFill"
	GoldText  fyne.ThemeColorName = "goldText"
	OnBlack   fyne.ThemeColorName = "onBlack" // drawn on a black stone
	OnWhite   fyne.ThemeColorName = "onWhite"
)

// The sizes of secondary text, and of the coach's sentences.
const (
	SmallText fyne.ThemeSizeName = "smallText"
	LargeText fyne.ThemeSizeName = "largeText"
)

// Radius rounds the corners of cards.
const Radius = 9

type shades struct{ light, dark uint32 }

var colors = map[fyne.ThemeColorName]shades{
	theme.ColorNameBackground:          {0xf3f2ef, 0x1d1e21},
	theme.ColorNameForeground:          {0x1c1d20, 0xf0f0f2},
	theme.ColorNamePrimary:             {0x2563e0, 0x6ea8fe},
	theme.ColorNameForegroundOnPrimary: {0xffffff, 0x10141c},
	theme.ColorNameButton:              {0xffffff, 0x34363c},
	theme.ColorNameDisabledButton:      {0xe9e8e5, 0x25262a},
	theme.ColorNameDisabled:            {0x85868b, 0x999ba2},
	theme.ColorNameSelection:           {0xdde7fb, 0x30415f},
	theme.ColorNameOverlayBackground:   {0xf3f2ef, 0x25262a},
	theme.ColorNameMenuBackground:      {0xffffff, 0x2b2c31},
	theme.ColorNameInputBackground:     {0xffffff, 0x3a3c43},
	theme.ColorNameInputBorder:         {0xc6c6c6, 0x55575e},

	Card:      {0xffffff, 0x2a2b30},
	Quiet:     {0x66686e, 0xa4a6ad},
	InfoFill:  {0xe3ebfa, 0x232f45},
	InfoText:  {0x1b4aa8, 0xa5c6ff},
	GoodFill:  {0xdff2e3, 0x1e3626},
	GoodText:  {0x17652f, 0x8fdca6},
	WarnFill:  {0xfcefd0, 0x3b321f},
	WarnText:  {0x7a5200, 0xf5c355},
	AlarmFill: {0xfde4e2, 0x4a2122},
	AlarmText: {0xb0201a, 0xff9d96},
	GoldFill:  {0xffd645, 0xf5c836},
	GoldText:  {0x3d2900, 0x2e1f00},
	OnBlack:   {0xffffff, 0xffffff},
	OnWhite:   {0x2a2b30, 0x2a2b30},
}

var sizes = map[fyne.ThemeSizeName]float32{
	SmallText:                     12.5,
	LargeText:                     16,
	theme.SizeNameButtonRadius:    7,
	theme.SizeNameModalBlurRadius: 0, // a blur is slow without a graphics card, and hides the position
}

type palette struct {
	fyne.Theme
	forced *fyne.ThemeVariant
}

// System returns the theme that is light or dark as the desktop is.
func System() fyne.Theme { return palette{Theme: theme.DefaultTheme()} }

// Fixed returns the theme in one variant, whatever the desktop says.
func Fixed(variant fyne.ThemeVariant) fyne.Theme { return palette{theme.DefaultTheme(), &variant} }

func (p palette) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	if p.forced != nil {
		variant = *p.forced
	}
	shade, ours := colors[name]
	if !ours {
		return p.Theme.Color(name, variant)
	}
	rgb := shade.light
	if variant == theme.VariantDark {
		rgb = shade.dark
	}
	return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}

func (p palette) Size(name fyne.ThemeSizeName) float32 {
	if size, ours := sizes[name]; ours {
		return size
	}
	return p.Theme.Size(name)
}

// Accented returns the app's current theme with its foreground in the primary
// colour, for a control that Fyne would draw in plain ink.
func Accented() fyne.Theme { return accented{System()} }

type accented struct{ fyne.Theme }

func (accented) Size(name fyne.ThemeSizeName) float32 {
	return fyne.CurrentApp().Settings().Theme().Size(name)
}

func (accented) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch name {
	case theme.ColorNameForeground:
		name = theme.ColorNamePrimary
	case theme.ColorNameInputBackground:
		name = theme.ColorNameInputBorder
	}
	return fyne.CurrentApp().Settings().Theme().Color(name, variant)
}
