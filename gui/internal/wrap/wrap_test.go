package wrap

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/assets"
	"gomoku/gui/internal/palette"
)

func TestBreaksKeepPunctuationWithItsWord(t *testing.T) {
	for _, want := range []string{
		"", "Five in a row.", "다섯 개를 이으면 이깁니다.", "叫|「活|三」。|下|在 H8 嗎？\n好",
		"ちょっ|と|Enterを|キー…", "か\u3099|き",
	} {
		text := strings.ReplaceAll(want, "|", "")
		if got := strings.ReplaceAll(Breakable(text), string(mark), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFyneFillsItsLinesAndStartsNoneWithAStop(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(palette.Lettered(palette.System(), assets.Face{}, assets.Face{}))
	width := func(text string) float32 { return fyne.MeasureText(text, theme.TextSize(), fyne.TextStyle{}).Width }
	const text = "H8 更好：擋住對方的活三。白棋擋一端，你就在另一端獲勝。"
	if plain, marked := width(text), width(Breakable(text)); plain != marked {
		t.Errorf("the marks widen the text from %v to %v", plain, marked)
	}
	for room := float32(100); room < 300; room += 7 {
		label := &widget.Label{Text: Breakable(text), Wrapping: fyne.TextWrapWord}
		label.Resize(fyne.NewSize(room, 400))
		var lines []string
		for _, object := range test.LaidOutObjects(label) {
			if line, ok := object.(*canvas.Text); ok {
				lines = append(lines, strings.ReplaceAll(line.Text, string(mark), ""))
			}
		}
		if strings.Join(lines, "") != text || lines[0] == "H8" {
			t.Fatalf("in %v: %q", room, lines)
		}
		for _, line := range lines {
			if strings.IndexAny(line, "。，：") == 0 {
				t.Errorf("in %v: %q", room, lines)
			}
		}
	}
}
