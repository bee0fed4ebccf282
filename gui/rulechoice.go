package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gomoku/core"
	"gomoku/gui/internal/panel"
)

// needsRule reports whether moves are being made that no rule judges.
func (t *timeline) needsRule() bool { return t.unjudged() && (t.studying() || !t.snapshot.Held) }

func (w *window) unjudgedLine() string {
	if !w.timeline.needsRule() {
		return ""
	}
	return w.T("Nobody can win until a rule is chosen.")
}

func (w *window) ruleChoice() []*command {
	if !w.timeline.needsRule() {
		return nil
	}
	return []*command{w.commands.study.chooseRule}
}

// rulePicker edits rules, which it first makes judged. It says in words what wins.
func (w *window) rulePicker(f *gameForm, rules *core.Rules) fyne.CanvasObject {
	if rules.Variant == core.Unjudged {
		rules.Variant = core.Freestyle
	}
	variants := []core.Variant{core.Freestyle, core.Standard, core.Renju, core.Omok, core.Caro, core.CaroOverline}
	list := picklist(f, when(func() bool { return rules.Line == 5 }, variants...), w.Variant,
		func() core.Variant { return rules.Variant },
		func(v core.Variant) { rules.Variant, rules.FoulsLose = v, rules.FoulsLose && v == core.Renju })
	meaning := panel.NewCaption(0, fyne.TextAlignLeading)
	f.fills = append(f.fills, func() { meaning.Set(w.HowToWin(*rules, w.colorName(core.Black))) })
	return container.New(layout.NewCustomPaddedVBoxLayout(0), list, meaning)
}

// askRule lets the player choose the record's rule. Then, unless it is nil, is called once the record is under it.
func (w *window) askRule(then func()) {
	t := &w.timeline
	f, rules := &gameForm{Words: w.Words}, t.state.Rules
	why := w.T("No move is lost, and Undo takes the choice back.")
	if t.unjudged() {
		why = lines(w.T("This record does not say which rule it was played under."), why)
	}
	content := container.NewVBox(paragraph(why), w.rulePicker(f, &rules))
	f.refill()
	seen, at := t.snapshot, t.node()
	set := func() {
		w.afterEdit = then
		w.session.SetRule(seen, at, rules.Variant)
	}
	w.ask(question{title: w.T("Choose the rule"), content: content, width: dialogWidth, accept: w.T("OK"), onAccept: func() bool {
		switch {
		case rules.Variant == seen.Record.Rules.Variant:
		case t.unjudged() || seen.Record.Started.IsZero() || t.snapshot.RuleChosen:
			set()
		default: // a game played here keeps the rule that it was played under
			w.inStudy(set)
		}
		return true
	}})
}
