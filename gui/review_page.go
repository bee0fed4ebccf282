package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

func (w *window) buildReviewPage() fyne.CanvasObject { return container.NewStack() }
