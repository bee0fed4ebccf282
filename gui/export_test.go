package gui

import (
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

func (r *rig) chooseFormat(label string) {
	r.t.Helper()
	r.awaitDialog("Export the game")
	formats := inDialog[*panel.Select](r)[0]
	formats.SetSelected(label)
	equal(r.t, "format", formats.Selected, label)
}

// exportTo accepts the chosen format, and types a name into the file picker.
func (r *rig) exportTo(name string) {
	r.key(fyne.KeyReturn)
	r.app.Clipboard().SetContent(r.path(name))
	r.menu("Paste a game")
	r.key(fyne.KeyReturn)
}

func (r *rig) wantFile(name, part string) {
	r.t.Helper()
	if data, err := os.ReadFile(r.path(name)); err != nil || !strings.Contains(string(data), part) {
		r.t.Fatalf("%s lacks %q: %v", name, part, err)
	}
}

func TestExportingPictures(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8 i9")
	for _, c := range []struct{ label, file, start string }{
		{"PNG picture (.png)", "out.png", "\x89PNG"}, {"Animated GIF (.gif)", "out.gif", "GIF89a"},
	} {
		r.menu("Export…")
		r.chooseFormat(c.label)
		r.exportTo("out")
		r.awaitBanner("Exported")
		r.wantFile(c.file, c.start)
	}
	equal(t, "title", r.frame.Title(), "Gomoku")
}

func TestAFormatWithoutTheBoardIsRefusedBeforehand(t *testing.T) {
	r := newRig(t, twoPlayers, func(s *settings.Settings) { s.Game.Size = 19 })
	r.menu("Export…")
	r.chooseFormat("RenLib (.lib)")
	r.key(fyne.KeyReturn)
	r.awaitDialog("no board of this size")
}
