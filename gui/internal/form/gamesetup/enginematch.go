package gamesetup

import (
	"slices"
	"strconv"
	"time"

	"gomoku/core"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/mode/enginework"
	"gomoku/gui/internal/settings"
)

func showEngineMatch(u *dialog.Stack) {
	d, f := u.App.Front(), &dialog.Fields{}
	terms := u.App.EngineWork.SuggestTerms(d)
	rules := &terms.Rules
	side := func(seat core.Seat, label string) dialog.Labelled {
		able := func() []settings.Computer {
			return slices.DeleteFunc(u.App.Prefs.Computers(), func(c settings.Computer) bool { return !c.CanPlay(*rules) })
		}
		return dialog.Row(label, dialog.Picklist(f, able, u.Computer,
			func() settings.Computer { return terms.Sides[seat] }, func(c settings.Computer) { terms.Sides[seat] = c }))
	}
	variants := dialog.When(func() bool { return settings.HasVariants(rules.Size, rules.Line) }, core.Freestyle, core.Standard, core.Renju, core.Omok, core.Caro, core.CaroOverline)
	variant := dialog.Picklist(f, variants, u.Variant, func() core.Variant { return rules.Variant }, func(v core.Variant) { rules.Variant = v })
	size := dialog.Picklist(f, func() []int { return numbers(max(core.MinSize, rules.Line), core.MaxSize) }, i18n.Size, func() int { return rules.Size }, func(size int) {
		if rules.Size = size; !settings.HasVariants(size, rules.Line) {
			rules.Variant = core.Freestyle
		}
	})
	games := dialog.Picklist(f, dialog.When(nil, 2, 4, 10, 20, 50, 100, 200, 500, 1000), strconv.Itoa, func() int { return terms.Games }, func(n int) { terms.Games = n })
	times := dialog.When(func() bool { return slices.ContainsFunc(terms.Sides[:], settings.Computer.Timed) },
		time.Second/10, time.Second/5, time.Second/2, time.Second, 2*time.Second, 5*time.Second, 10*time.Second, 30*time.Second)
	moveTime := dialog.Picklist(f, times, u.Duration, func() time.Duration { return terms.MoveTime }, func(t time.Duration) { terms.MoveTime = t })
	startNames := [...]string{
		enginework.Balanced: u.T("Balanced random openings"), enginework.EmptyBoard: u.T("The empty board"), enginework.OnScreen: u.T("The position on screen"),
	}
	start := dialog.Picklist(f, dialog.When(nil, enginework.Balanced, enginework.EmptyBoard, enginework.OnScreen), func(s enginework.Start) string { return startNames[s] },
		func() enginework.Start { return terms.Start }, func(s enginework.Start) { terms.Start = s })
	content := dialog.Column(side(core.SeatA, u.T("First engine")), side(core.SeatB, u.T("Second engine")),
		dialog.Row(u.T("Rule"), variant), dialog.Row(u.T("Board"), size), dialog.Row(u.T("Start from"), start),
		dialog.Row(u.T("Number of games"), games), dialog.Row(u.T("Time for a move"), moveTime))
	f.Refill()
	shown := u.Show(dialog.Form{
		Title: u.T("Engine match"), Content: content, Accept: u.T("Start"),
		Check:    func() string { return terms.Problem(d) },
		OnAccept: func() { u.App.EngineWork.StartMatch(d, terms) },
	})
	f.OnFill(shown.ClearProblem)
}
