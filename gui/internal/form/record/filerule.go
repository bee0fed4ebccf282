package record

import (
	"fyne.io/fyne/v2/container"

	"gomoku/core"
	"gomoku/gui/internal/dialog"
)

// AskFileRule asks under which rule to take the games of a file that name none.
func AskFileRule(u *dialog.Stack, use func(core.Variant)) {
	f, rules := &dialog.Fields{}, core.Gomoku(15)
	content := container.NewVBox(dialog.Paragraph(u.T("This record does not say which rule it was played under.")), rulePicker(u, f, &rules))
	f.Refill()
	u.Show(dialog.Form{Title: u.T("Choose the rule"), Content: content, Accept: u.T("OK"), OnAccept: func() { use(rules.Variant) }})
}
