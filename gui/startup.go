package gui

import (
	"cmp"
	"os"
	"runtime"
	"runtime/debug"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"
	"fyne.io/fyne/v2/theme"

	"gomoku/gui/internal/board"
)

// openFrame makes the empty frame. Connecting to the display takes about as long as
// reading the fonts, so that is done meanwhile. Nothing else measures text until then.
func openFrame(toolkit fyne.App) fyne.Window {
	var preparing sync.WaitGroup
	defer preparing.Wait()
	preparing.Go(func() {
		for _, bold := range []bool{false, true} {
			fyne.MeasureText("M", theme.TextSize(), fyne.TextStyle{Bold: bold})
		}
		board.Prepare()
	})
	return toolkit.NewWindow("Gomoku")
}

// systemLocale is the one that Fyne speaks. It must be asked for before spareFonts changes the answer.
var systemLocale = sync.OnceValue(lang.SystemLocale)

// spareFonts keeps Fyne from reading, for each text style, two fonts that it hardly needs.
// It still looks among the system's fonts for a character that ours lack.
func spareFonts() {
	if emoji, ok := theme.DefaultEmojiFont().(*fyne.StaticResource); ok { // 4 MB
		emoji.StaticContent = theme.DefaultSymbolFont().Content()
	}
	// The other is the system's font for the first preferred language, 20 MB for Chinese. Fyne finds
	// none for Old Persian, and whoever else reads the list goes on to the next language.
	if runtime.GOOS == "linux" {
		systemLocale()
		preferred := cmp.Or(os.Getenv("LANGUAGE"), os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), "en")
		_ = os.Setenv("LANGUAGE", "peo:"+preferred) // fails only for a bad name
	}
}

// pauseCollector keeps garbage collection out of the start, which allocates little that it does not keep.
// After resume it collects often: that is cheap, as most of the heap is fonts and tables with no pointers.
func pauseCollector() (resume func()) {
	const spareHeapPercent = 20
	usual := debug.SetGCPercent(-1)
	return func() {
		debug.SetGCPercent(min(usual, spareHeapPercent))
		go debug.FreeOSMemory()
	}
}
