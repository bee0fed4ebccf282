package gui

import (
	"context"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/wrap"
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
		rules.Variant = assumedRule
	}
	variants := []core.Variant{core.Freestyle, core.Standard, core.Renju, core.Omok, core.Caro, core.CaroOverline}
	list := picklist(f, when(func() bool { return rules.Line == 5 }, variants...), w.Variant,
		func() core.Variant { return rules.Variant },
		func(v core.Variant) { rules.Variant, rules.FoulsLose = v, rules.FoulsLose && v == core.Renju })
	meaning := panel.NewCaption(0, fyne.TextAlignLeading)
	f.fills = append(f.fills, func() { meaning.Set(w.HowToWin(*rules, w.colorName(core.Black))) })
	return container.New(layout.NewCustomPaddedVBoxLayout(0), list, meaning)
}

func (w *window) showRuleChoice() {
	f, rules := &gameForm{Words: w.Words}, w.timeline.state.Rules
	content := container.NewVBox(paragraph(w.T("This record does not say which rule it was played under.")), w.rulePicker(f, &rules))
	f.refill()
	accepted := false
	w.ask(question{
		title: w.T("Choose the rule"), content: content, width: dialogWidth, accept: w.T("OK"),
		onAccept: func() bool { accepted = true; return true },
		onClosed: func() {
			if accepted {
				w.judgeBy(rules.Variant)
			}
		},
	})
}

// judgeBy checks every line off the UI thread, and asks before it removes any.
func (w *window) judgeBy(variant core.Variant) {
	seen, at := w.timeline.snapshot, w.timeline.node()
	w.startJob(w.T("Checking every line…"), func(context.Context, func(float64)) func() {
		judged := seen.Record.Clone()
		focus, err := judged.Judge(variant, at)
		apply := func() bool {
			w.afterEdit = nil
			w.session.Edit(seen, at, func(record *game.Record) (game.NodeID, error) {
				*record = *judged
				return focus, err
			})
			return true
		}
		return func() {
			refused := seen.Record.Count() - judged.Count()
			if refused == 0 {
				apply()
				return
			}
			w.ask(question{
				title: w.T("Remove the moves that this rule does not allow?"), width: dialogWidth, accept: w.T("Remove"), onAccept: apply,
				content: paragraph(w.T("Moves that are forbidden, or follow a win or a forbidden move: {n}. The file changes only if you save.", strconv.Itoa(refused))),
			})
		}
	})
}

// showHandOver starts a game from the position on screen. The computer has the move, unless that is changed.
func (w *window) showHandOver() {
	t, f := &w.timeline, &gameForm{Words: w.Words}
	if _, open := t.analysable(); !open && !t.unjudged() {
		w.refuseAction(core.ErrGameOver)
		return
	}
	var seats [2]settings.Computer // the zero value is a person
	seats[t.state.Actor()] = w.settings.Game.Opponent()
	form := container.New(layout.NewFormLayout())
	for _, color := range []core.Color{core.Black, core.White} {
		seat := &seats[t.state.SeatOf(color)]
		form.Add(widget.NewLabel(w.sideName(color)))
		form.Add(picklist(f, when(nil, slices.Insert(w.settings.Computers(), 0, settings.Computer{})...), func(c settings.Computer) string {
			if c == (settings.Computer{}) {
				return w.T("You")
			}
			return f.computerName(c)
		}, func() settings.Computer { return *seat }, func(c settings.Computer) { *seat = c }))
	}
	line := t.snapshot.Record.LineTo(t.node())
	if t.unjudged() {
		form.Add(widget.NewLabel(w.T("Rule")))
		form.Add(w.rulePicker(f, &line.Rules))
	}
	f.refill()
	problem := problemLine()
	about := paragraph(w.T("{side} moves next. This is a new game, and the record on screen is not changed.", w.sideName(t.state.ToMove)))
	var refit func()
	refit = w.ask(question{
		title: w.T("Play from here"), content: container.NewVBox(form, about, problem), width: dialogWidth, accept: w.T("Start"),
		onAccept: func() bool {
			if state, err := line.StateAt(line.End); err != nil || state.Result.Over() {
				problem.SetText(wrap.Breakable(w.T("Under this rule the game has ended already, or a move was forbidden.")))
				problem.Show()
				refit()
				return false
			}
			line.Players = [2]game.Player{seats[0].Player(""), seats[1].Player("")}
			w.session.StartFrom(line)
			return true
		},
	})
}
