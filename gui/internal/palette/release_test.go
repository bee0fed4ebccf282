package palette

import (
	"runtime"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gomoku/assets"
)

func TestChangesOfThemeKeepNoFonts(t *testing.T) {
	app := test.NewTempApp(t)
	ReleaseOldFonts(app)
	heapAfter := func(changes int) int64 {
		for range changes {
			app.Settings().SetTheme(Lettered(System(), assets.Face{}, assets.Face{}))
			fyne.MeasureText("Five 五", 14, fyne.TextStyle{})
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before := heapAfter(2)
	if kept := heapAfter(10) - before; kept > 10<<20 {
		t.Errorf("ten changes kept %d MB", kept>>20)
	}
}
