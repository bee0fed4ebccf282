package gui

import (
	"encoding/json"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"
	"fyne.io/fyne/v2/theme"

	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/settings"
)

// dress takes up the chosen theme, and the language with its font. Another language or zoom needs a new screen.
func (w *window) dress() {
	chosen := w.app.Prefs
	if w.screen == nil || chosen.Language != w.dressed.language {
		w.screen = nil
		translateFyne(chosen.Words)
	}
	if w.zoom != w.dressed.zoom {
		w.screen = nil
	}
	w.dressed = attire{chosen.Language, chosen.Theme, w.zoom}
	colors := palette.System()
	switch chosen.Theme {
	case settings.ThemeLight:
		colors = palette.Fixed(theme.VariantLight)
	case settings.ThemeDark:
		colors = palette.Fixed(theme.VariantDark)
	case settings.ThemeSystem:
	}
	regular, bold := chosen.Words.Faces()
	w.toolkit.Settings().SetTheme(palette.Lettered(palette.Zoomed(colors, w.zoom), regular, bold))
}

// translateFyne gives Fyne the words that it uses here. It always speaks the
// system's language, so ours is handed to it under that name.
func translateFyne(w i18n.Words) {
	words, err := json.Marshal(map[string]string{
		"Cut": w.T("Cut"), "Copy": w.T("Copy"), "Paste": w.T("Paste"), "Select all": w.T("Select all"),
		"Undo": w.T("Undo typing"), "Redo": w.T("Redo typing"), "Quit": w.T("Quit"),
	})
	if err == nil {
		err = lang.AddTranslationsForLocale(words, systemLocale())
	}
	if err != nil {
		fyne.LogError("Could not translate the toolkit", err)
	}
}
