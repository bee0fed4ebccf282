package screen

import (
	"math"

	"fyne.io/fyne/v2"

	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// frame lays the screen's parts out, for a window or for a full screen.
type frame struct {
	*Screen
	full bool
	// share is the side panel's in per cent, or 0. During a drag it is ahead of the remembered one.
	share, remembered int
}

const margin, gutter = 12, 10

func (f *frame) show(s *view.Screen) {
	if s.FullScreen == f.full && s.SideShare == f.remembered {
		return
	}
	f.full, f.share, f.remembered = s.FullScreen, s.SideShare, s.SideShare
	f.Top.box.Hidden, f.Divider.Hidden, f.Class.box.Hidden = f.full, f.full, !f.full
	unfocus(f.Content)
	f.Content.Refresh()
}

// drag puts the divider at x.
func (f *frame) drag(x float32) {
	size := f.Content.Size()
	width := bounded(size.Width-panel.Zoomed(margin+gutter/2)-x, size)
	f.share = int(math.Round(float64(100 * width / size.Width)))
	f.Layout(nil, size)
}

// bounded leaves both the side panel and the board a width that can be used.
func bounded(side float32, size fyne.Size) float32 {
	const mostShare, leastBoard = 0.6, 380
	return max(panel.Zoomed(panel.Width), min(side, mostShare*size.Width, size.Width-panel.Zoomed(leastBoard)))
}

// MinSize does not follow the zoom, or a large window could not be made small in one go.
func (f *frame) MinSize([]fyne.CanvasObject) fyne.Size {
	const width, height = 680, 460
	least := float32(1)
	if canvas := fyne.CurrentApp().Driver().CanvasForObject(f.Content); canvas != nil {
		least = ZoomFor(fyne.Size{}, canvas.Scale())
	}
	least = min(least, panel.Zoomed(1))
	return fyne.NewSize(width*least, height*least)
}

func (f *frame) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if f.full {
		f.layOutFull(size)
	} else {
		f.layOutWindow(size)
	}
	f.OnResized()
}

func (f *frame) layOutWindow(size fyne.Size) {
	const usualShare = 0.27
	edge, gap, pad := panel.Zoomed(margin), panel.Zoomed(gutter), panel.Zoomed(2)
	topHeight, barHeight := f.Top.box.MinSize().Height, f.bars.MinSize().Height
	y := topHeight + 3*pad
	height := size.Height - y - gap
	boardHeight := height - barHeight - 2*pad
	side := size.Width * float32(f.share) / 100
	if f.share == 0 { // it grows only into room that the board cannot use
		side = min(usualShare*size.Width, size.Width-2*edge-2*gap-boardHeight)
	}
	side = bounded(side, size)
	x := size.Width - edge - side
	left := x - gap - 2*pad - edge
	place(f.Top.box, edge, pad, size.Width-2*edge, topHeight)
	place(f.Board, edge, y, left, boardHeight)
	place(f.bars, edge, y+height-barHeight, left, barHeight)
	place(f.Divider, edge+left, y, x-edge-left, height)
	place(f.side, x, y, side, height)
}

// layOutFull gives the board the whole height. The replay bar goes under it only on a screen too narrow to have it at the side.
func (f *frame) layOutFull(size fyne.Size) {
	const widest, wideEnoughForBar = 480, 400
	gap, barHeight, classHeight := panel.Zoomed(gutter/2), f.bars.MinSize().Height, f.Class.box.MinSize().Height
	height := size.Height - 2*gap
	side := max(panel.Zoomed(panel.Width), min(size.Width-height-5*gap, panel.Zoomed(widest)))
	x := size.Width - 2*gap - side
	left, boardHeight, sideHeight := x-3*gap, height, height-classHeight-gap
	if side >= panel.Zoomed(wideEnoughForBar) {
		sideHeight -= barHeight + gap
		place(f.bars, x, gap+height-barHeight, side, barHeight)
	} else {
		boardHeight -= barHeight
		place(f.bars, gap, gap+boardHeight, left, barHeight)
	}
	place(f.Board, gap, gap, left, boardHeight)
	place(f.Class.box, x, gap, side, classHeight)
	place(f.side, x, 2*gap+classHeight, side, sideHeight)
}
