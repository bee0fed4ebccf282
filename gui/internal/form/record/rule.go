package record

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gomoku/core"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// rulePicker edits rules, which it first makes judged. It says in words what wins.
func rulePicker(u *dialog.Stack, f *dialog.Fields, rules *core.Rules) fyne.CanvasObject {
	if rules.Variant == core.Unjudged {
		rules.Variant = core.Freestyle
	}
	variants := []core.Variant{core.Freestyle, core.Standard, core.Renju, core.Omok, core.Caro, core.CaroOverline}
	list := dialog.Picklist(f, dialog.When(func() bool { return rules.Line == 5 }, variants...), u.Variant,
		func() core.Variant { return rules.Variant },
		func(v core.Variant) { rules.Variant, rules.FoulsLose = v, rules.FoulsLose && v == core.Renju })
	meaning := panel.NewCaption(0, fyne.TextAlignLeading)
	f.OnFill(func() { meaning.Set(u.HowToWin(*rules, u.App.Front().Say.ColorName(core.Black))) })
	return container.New(layout.NewCustomPaddedVBoxLayout(0), list, meaning)
}

// ChooseRule lets the player choose the record's rule. Then, unless it is nil, is called once the record is under it.
func ChooseRule(u *dialog.Stack, then func()) {
	d, t := u.App.Front(), u.App.Front().Timeline
	f, rules := &dialog.Fields{}, t.State.Rules
	why := u.T("No move is lost, and Undo takes the choice back.")
	if t.Unjudged() {
		why = view.Lines(u.T("This record does not say which rule it was played under."), why)
	}
	content := container.NewVBox(dialog.Paragraph(why), rulePicker(u, f, &rules))
	f.Refill()
	u.Show(dialog.Form{Title: u.T("Choose the rule"), Content: content, Accept: u.T("OK"), OnAccept: func() {
		if rules.Variant == t.State.Rules.Variant {
			return
		}
		if !t.Unjudged() && !t.Snapshot.Record.Started.IsZero() && !t.Snapshot.RuleChosen {
			d = d.Study() // a game played here keeps the rule that it was played under
		}
		d.Await(d.Session.SetRule(d.Timeline.Snapshot, d.Timeline.Node(), rules.Variant), then)
	}})
}
