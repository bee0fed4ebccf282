package help

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"gomoku/assets"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/view"
)

func showAbout(u *dialog.Stack) {
	const iconSide = 88
	icon := canvas.NewImageFromResource(fyne.NewStaticResource("icon.png", assets.Icon()))
	icon.FillMode = canvas.ImageFillContain
	icon.SetMinSize(fyne.NewSquareSize(iconSide))
	motto := dialog.Paragraph(u.T("Five in a row, against a friend or the computer."))
	motto.Alignment = fyne.TextAlignCenter
	credits := dialog.Paragraph(view.Lines(
		u.T("The translations are model-made: an AI wrote them, and no native speaker has checked them."),
		u.T("The Chinese, Japanese and Korean font is cut from Noto Sans CJK, under the SIL Open Font License.")))
	credits.SizeName = palette.SmallText
	u.Show(dialog.Form{
		Title: "Gomoku " + fyne.CurrentApp().Metadata().Version, Content: container.NewVBox(icon, motto, credits),
		Accept: u.T("Close"),
	})
}
