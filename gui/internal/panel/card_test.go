package panel

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/view"
)

func TestAClockIsLargeKeepsItsPlaceAndIsFilledWhileItRuns(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(palette.System())
	for _, flat := range []bool{false, true} {
		card := NewCard()
		card.Flatten(flat)
		objects := test.TempWidgetRenderer(t, card).Objects()
		dial, figure := objects[1].(*canvas.Rectangle), objects[len(objects)-1].(*canvas.Text)
		var places []fyne.Position
		for _, p := range []view.Player{
			{Figure: "10:00", OnTurn: true, Running: true},
			{Figure: "1:11"},
			{Figure: "9:58", OnTurn: true}, // paused
			{Figure: "0:19.9", OnTurn: true, Running: true, Urgent: true},
		} {
			p.Name, p.Clock = "Somebody with a very long name", true
			card.Set(p)
			card.Resize(card.MinSize())
			if figure.Text != p.Figure || figure.TextSize < 2*theme.TextSize() {
				t.Errorf("flat %v: %s is shown as %q at size %v", flat, p.Figure, figure.Text, figure.TextSize)
			}
			if _, _, _, alpha := dial.FillColor.RGBA(); (alpha > 0) != p.Running {
				t.Errorf("flat %v: the dial of %+v is %v", flat, p, dial.FillColor)
			}
			if places = append(places, dial.Position()); dial.Position() != places[0] {
				t.Errorf("flat %v: the dial moves: %v", flat, places)
			}
		}
	}
}
