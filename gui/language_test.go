package gui

import (
	"bytes"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"gomoku/assets"
	"gomoku/gui/internal/settings"
)

func TestTheFontAndFynesWordsFollowTheLanguage(t *testing.T) {
	r := newRig(t)
	for _, c := range []struct {
		name, paste, quit string
		bold              assets.Face
	}{
		{"ja", "貼り付け", "終了", assets.Face{Forms: assets.JapaneseForms, Bold: true}},
		{"zh-Hant", "貼上", "結束", assets.Face{Forms: assets.TraditionalForms, Bold: true}},
		{"en", "Paste", "Quit", assets.Face{}},
	} {
		r.set(func(s *settings.Settings) { s.Language = c.name })
		equal(t, "Fyne's Paste", lang.L("Paste"), c.paste)
		equal(t, "Fyne's Quit", lang.L("Quit"), c.quit)
		if font := r.toolkit.Settings().Theme().Font(fyne.TextStyle{Bold: true}); !bytes.Equal(font.Content(), assets.Font(c.bold)) {
			t.Errorf("%s is written in %s", c.name, font.Name())
		}
	}
}
