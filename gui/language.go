package gui

import (
	"encoding/json"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"gomoku/gui/internal/i18n"
)

// applyLanguage takes up the chosen language with its font, and builds the screen in it.
func (w *window) applyLanguage() {
	w.takeUpLanguage()
	w.build()
}

func (w *window) takeUpLanguage() {
	w.Words = i18n.For(w.settings.Language)
	w.translateFyne()
	w.applyTheme()
}

// translateFyne gives Fyne the words that it uses here. It always speaks the
// system's language, so ours is handed to it under that name.
func (w *window) translateFyne() {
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
