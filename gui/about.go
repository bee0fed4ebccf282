package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"gomoku/assets"
	"gomoku/gui/internal/palette"
)

func (w *window) showAbout() {
	const iconSide = 88
	icon := canvas.NewImageFromResource(fyne.NewStaticResource("icon.png", assets.Icon()))
	icon.FillMode = canvas.ImageFillContain
	icon.SetMinSize(fyne.NewSquareSize(iconSide))
	motto := paragraph(w.T("Five in a row, against a friend or the computer."))
	motto.Alignment = fyne.TextAlignCenter
	credits := paragraph(lines(
		w.T("The translations are model-made: an AI wrote them, and no native speaker has checked them."),
		w.T("The Chinese, Japanese and Korean font is cut from Noto Sans CJK, under the SIL Open Font License.")))
	credits.SizeName = palette.SmallText
	w.ask(question{
		title: "Gomoku " + w.app.Metadata().Version, content: container.NewVBox(icon, motto, credits),
		width: dialogWidth, accept: w.T("Close"),
	})
}
