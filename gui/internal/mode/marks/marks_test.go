package marks_test

import (
	"slices"
	"strings"
	"testing"

	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/replay"
)

func listed(labels []game.Label) string {
	var words []string
	for _, label := range labels {
		words = append(words, label.Point.String()+"="+label.Text)
	}
	slices.Sort(words)
	return strings.Join(words, " ")
}

func want(r *apptest.Rig, labels string) {
	r.T.Helper()
	r.Sync()
	var shown []game.Label
	for _, label := range r.Shown.Board.Labels {
		shown = append(shown, game.Label(label))
	}
	apptest.Equal(r.T, "labels", listed(shown), labels)
}

func marking(t *testing.T, tool string) *apptest.Rig {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8 i9")
	r.Menu(tool)
	return r
}

func giveText(r *apptest.Rig, text string) {
	r.Menu("Your own text…")
	r.AwaitDialog("A label of your own").Field.Text = text
	r.Answer("OK")
}

func TestLettersFillTheirGapsAndUndo(t *testing.T) {
	r := marking(t, "Letters")
	r.Tap("a1")
	r.Tap("h8")
	r.Tap("c3")
	want(r, "a1=A c3=C h8=B")
	r.Tap("h8")
	r.Tap("d4")
	want(r, "a1=A c3=C d4=B")
	r.Click("Undo")
	want(r, "a1=A c3=C")
	r.WantShown("h8 i9")
	apptest.Equal(t, "the game's own note", r.Doc().Parent.Timeline.Snapshot.Record.Note(2).IsZero(), true)
	r.Escape()
	r.PlayOut("d4")
	want(r, "")
}

func TestAPointBearsOneThing(t *testing.T) {
	r := marking(t, "Numbers")
	r.Tap("a1")
	r.Tap("b2")
	r.Click("△")
	r.Tap("a1")
	want(r, "a1=△ b2=2")
	r.Click("Erase")
	r.Tap("b2")
	r.Sync()
	r.Tap("o15") // which is no edit
	want(r, "a1=△")
	r.Click("Undo")
	want(r, "a1=△ b2=2")
	r.Menu("Erase all in this position")
	want(r, "")
}

func TestMarkingByKeyboard(t *testing.T) {
	r := marking(t, "Take the next tool")
	r.TypeLine("c3")
	r.Shortcut(command.ControlShift("L"))
	r.Arrow(command.Up, command.Up)
	r.Enter()
	want(r, "c3=A i10=1")
	r.TypeLine("z26")
	want(r, "c3=A i10=1")
	r.BannerHas("Z26", "")
}

func TestAnOwnTextMustBeShortAndNotEmpty(t *testing.T) {
	r := marking(t, "Cross")
	giveText(r, " \t")
	r.BannerHas("empty", "")
	giveText(r, strings.Repeat("x", 41))
	r.BannerHas("at most 40", "")
}

func TestMarksSurviveSavingAndExport(t *testing.T) {
	r := marking(t, "Letters")
	r.Tap("a1")
	for tool, point := range map[string]string{"Triangle": "h8", "Square": "b2", "Circle": "c3", "Cross": "d4"} {
		r.Menu(tool)
		r.Tap(point)
	}
	giveText(r, "胜]:a")
	r.Tap("e5")
	const all = "a1=A b2=□ c3=○ d4=× e5=胜]:a h8=△"
	want(r, all)
	for _, format := range []replay.Format{replay.FormatGomoku, replay.FormatSGF, replay.FormatLib} {
		back := r.Exported(format)
		apptest.Equal(t, format.Extension(), listed(back.Note(back.MainEnd()).Shown()), all)
	}
}
