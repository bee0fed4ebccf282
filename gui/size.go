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
		w.frame.Resize(size) // first, since a new screen makes Fyne ask again for the size that it has
		w.app.Dispatch(func() { w.zoom = w.suitableZoom() })
	}
}

// resized takes up another zoom once the window has come to rest, since Fyne then reads its fonts again.
// An open dialog keeps the one that it was built for.
func (w *window) resized() {
	const rest = 150 * time.Millisecond
	if w.dialogs.Len() == 0 && w.suitableZoom() != w.zoom {
		w.resizing.After(rest, func() {
			if w.dialogs.Len() == 0 {
				w.zoom = w.suitableZoom()
			}
		})
	}
}

func (w *window) suitableZoom() float32 {
	const roomy, forClass = 700, 1.25 // a class reads from afar
	size := w.frame.Canvas().Size()
	if w.shown.FullScreen && size.Height > roomy {
		size = fyne.NewSize(size.Width*forClass, size.Height*forClass)
	}
	return screen.ZoomFor(size, w.frame.Canvas().Scale())
}

// setFullScreen keeps the window's size itself, since Fyne forgets it when the zoom changes meanwhile.
func (w *window) setFullScreen(full bool) {
	if full {
		w.windowed = w.frame.Canvas().Size()
	}
	if w.frame.SetFullScreen(full); !full {
		w.frame.Resize(w.windowed)
	}
}

func (w *window) divided(share int) {
	w.app.Dispatch(func() { w.app.Prefs.Change(func(s *settings.Settings) { s.SideShare = share }) })
}
