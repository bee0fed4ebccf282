package gui

import (
	"time"

	"fyne.io/fyne/v2"

	"gomoku/gui/internal/screen"
	"gomoku/gui/internal/settings"
)

func (w *window) rememberedSize() fyne.Size {
	return fyne.NewSize(float32(w.app.Prefs.Width), float32(w.app.Prefs.Height))
}

// fitScreen shrinks a window that is larger than the screen, whose size is in pixels, or 0 if it is unknown.
func (w *window) fitScreen(width, height int) {
	const titleBar = 32
	scale, size := w.frame.Canvas().Scale(), w.rememberedSize()
	room := fyne.NewSize(float32(width)/scale, float32(height)/scale)
	if width > 0 && (size.Width > room.Width || size.Height > room.Height) {
		size = size.Min(room.SubtractWidthHeight(0, titleBar))
		w.app.Dispatch(func() { w.zoom = screen.ZoomFor(size, scale) })
		w.frame.Resize(size)
	}
}

// resized takes up another zoom once the window has come to rest, since Fyne then reads its fonts again.
// An open dialog keeps the one that it was built for.
func (w *window) resized() {
	const rest = 150 * time.Millisecond
	suitable := func() float32 { return screen.ZoomFor(w.frame.Canvas().Size(), w.frame.Canvas().Scale()) }
	if suitable() != w.zoom {
		w.resizing.After(rest, func() { w.dialogs.WhenClear(func() { w.zoom = suitable() }) })
	}
}

func (w *window) divided(share int) {
	w.app.Dispatch(func() { w.app.Prefs.Change(func(s *settings.Settings) { s.SideShare = share }) })
}
