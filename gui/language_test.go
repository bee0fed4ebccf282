//go:build unported

package gui

import (
	"bytes"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"gomoku/assets"
)

func TestTheFontAndFynesWordsFollowTheLanguage(t *testing.T) {
	r := newRig(t)
	for _, c := range []struct {
		name, paste, quit string
		bold              assets.Face
	}{
		{"日本語", "貼り付け", "終了", assets.Face{Forms: assets.JapaneseForms, Bold: true}},
		{"繁體中文", "貼上", "結束", assets.Face{Forms: assets.TraditionalForms, Bold: true}},
		{"English", "Paste", "Quit", assets.Face{}},
	} {
		r.menu(c.name)
		equal(t, "Fyne's Paste", lang.L("Paste"), c.paste)
		equal(t, "Fyne's Quit", lang.L("Quit"), c.quit)
		if font := r.app.Settings().Theme().Font(fyne.TextStyle{Bold: true}); !bytes.Equal(font.Content(), assets.Font(c.bold)) {
			t.Errorf("%s is written in %s", c.name, font.Name())
		}
	}
}
