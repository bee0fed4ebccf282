package palette

import (
	"image"
	"reflect"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"gomoku/assets"
)

func TestWholeFontsAreReadWhenANameNeedsThem(t *testing.T) {
	const words, name = "Five 五\t黑\n白", "濵邉 뷁 骨"
	settings := test.NewTempApp(t).Settings()
	chosen := Lettered(System(), assets.Face{}, assets.Face{Bold: true})
	draw := func(text string) image.Image {
		canvas := software.NewCanvas()
		canvas.SetContent(widget.NewLabelWithStyle(text, fyne.TextAlignLeading, fyne.TextStyle{Bold: true}))
		return canvas.Capture()
	}
	settings.SetTheme(chosen)
	wantWords, wantName := draw(words), draw(name)

	calls := make(chan func(), 1)
	DeferFonts(func(call func()) { calls <- call })
	settings.SetTheme(chosen)
	if !reflect.DeepEqual(draw(words), wantWords) {
		t.Error("the window's own words look different in the small font")
	}
	select {
	case <-calls:
		t.Fatal("the window's own words asked for the whole fonts")
	case <-time.After(50 * time.Millisecond):
	}
	if reflect.DeepEqual(draw(name), wantName) {
		t.Error("the whole fonts were read at once")
	}
	select {
	case readAll := <-calls:
		readAll()
	case <-time.After(time.Minute):
		t.Fatal("the name did not ask for the whole fonts")
	}
	if !reflect.DeepEqual(draw(name), wantName) {
		t.Error("the name is still not drawn")
	}
}
