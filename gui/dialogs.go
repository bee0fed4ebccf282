package gui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"gomoku/core"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/wrap"
)

func (w *window) askToQuit() {
	if w.wouldLoseGame() {
		w.askToQuitUnsaved()
		return
	}
	s := w.timeline.snapshot
	if !w.settings.AskBeforeQuit || len(s.Line) == 0 || s.State.Result.Over() || s.Held {
		w.quit()
		return
	}
	if slices.Contains(w.dialogs, w.quitDialog) {
		return
	}
	never := panel.NewCheck(w.T("Don't ask again"))
	w.ask(question{
		title:   w.T("Quit in the middle of the game?"),
		content: container.NewVBox(paragraph(w.T("It will be here when you come back.")), never),
		width:   dialogWidth, accept: w.T("Quit"),
		onAccept: func() bool {
			if never.Checked {
				w.change(func(s *settings.Settings) { s.AskBeforeQuit = false })
			}
			w.quit()
			return true
		},
	})
	w.quitDialog = w.topDialog()
}

func (w *window) quit() { w.frame.Close() }

// rememberSize runs on closing, so it also covers a logout, which asks nothing.
func (w *window) rememberSize() {
	if size := w.frame.Canvas().Size(); int(size.Width) != w.settings.Width || int(size.Height) != w.settings.Height {
		w.settings.Width, w.settings.Height = int(size.Width), int(size.Height)
		w.storeSettings()
	}
}

// problemLine is where a form says what is wrong with it.
func problemLine() *widget.Label {
	label := paragraph("")
	label.Importance = widget.DangerImportance
	label.Hide()
	return label
}

func (w *window) showCustomBoard() {
	size, line := panel.NewField(strconv.Itoa(w.settings.Game.Size)), panel.NewField(strconv.Itoa(w.settings.Game.Line))
	number := func(f *panel.Field) int {
		n, _ := strconv.Atoi(strings.TrimSpace(width.Narrow.String(f.Text))) // 0 is refused below
		return n
	}
	problem := problemLine()
	form := container.New(layout.NewFormLayout(),
		widget.NewLabel(w.T("Size (3 to 26)")), size, widget.NewLabel(w.T("In a row to win (3 to 6)")), line)
	var refit func()
	refit = w.ask(question{
		title: w.T("Custom board"), content: container.NewVBox(form, problem), width: dialogWidth,
		accept: w.T("Start"), focus: size,
		onAccept: func() bool {
			rules := core.Rules{Size: number(size), Line: number(line)}
			if err := rules.Validate(); err != nil {
				problem.SetText(wrap.Breakable(w.Refusal(err)))
				problem.Show()
				refit()
				return false
			}
			w.newGameOn(rules.Size, rules.Line)
			return true
		},
	})
	size.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// showPlayers edits the names and marks of the game on screen, and of the games to come.
func (w *window) showPlayers() {
	t, seats := &w.timeline, w.cardSeats()
	players := t.snapshot.Record.Players
	var names, marks [2]*panel.Field
	form := container.New(layout.NewFormLayout())
	for i, seat := range seats {
		name := players[seat].Name
		if slices.Contains(settings.StandInNames[:], name) {
			name = ""
		}
		names[i], marks[i] = panel.NewField(name), panel.NewField(players[seat].Mark)
		if name == "" {
			names[i].SetPlaceHolder(w.playerName(seat))
		}
		if players[seat].IsComputer() {
			names[i].Disable()
		}
		marks[i].SetPlaceHolder(w.T("Mark"))
		mark := container.NewGridWrap(fyne.NewSize(72, marks[i].MinSize().Height), marks[i])
		form.Add(widget.NewLabel(w.colorName(t.state.ColorOf(seat))))
		form.Add(container.NewBorder(nil, nil, nil, mark, names[i]))
	}
	problem := problemLine()
	var refit func()
	refit = w.ask(question{
		title: w.T("Names and marks"), width: dialogWidth, accept: w.T("OK"), focus: names[0],
		content: container.NewVBox(form, paragraph(w.T("A mark is one character, drawn in place of that player's stones.")), problem),
		onAccept: func() bool {
			var people [2]settings.Person
			for i := range people {
				people[i] = settings.Person{Name: strings.TrimSpace(names[i].Text), Mark: norm.NFC.String(strings.TrimSpace(marks[i].Text))}
			}
			if why := w.checkMarks(people[0].Mark, people[1].Mark, t.state.ColorOf(seats[0])); why != "" {
				problem.SetText(wrap.Breakable(why))
				problem.Show()
				refit()
				return false
			}
			w.seatPeople(people, seats)
			return true
		},
	})
}

func (w *window) checkMarks(first, second string, firstColor core.Color) string {
	for _, mark := range []string{first, second} {
		// Accents and emoji selectors belong to the character before them.
		if len(slices.DeleteFunc([]rune(mark), unicode.IsMark)) > 1 {
			return w.T("A mark is a single character.")
		}
	}
	if strings.EqualFold(cmp.Or(first, plainMarks[firstColor]), cmp.Or(second, plainMarks[firstColor.Other()])) {
		return w.T("The two marks must differ.")
	}
	return ""
}

func (w *window) seatPeople(people [2]settings.Person, seats [2]core.Seat) {
	players := w.timeline.snapshot.Record.Players
	_, against := w.timeline.computerSeat()
	watching := w.timeline.watching()
	newMark := false
	for i, seat := range seats {
		newMark = newMark || people[i].Mark != "" && people[i].Mark != players[seat].Mark
		players[seat].Name, players[seat].Mark = people[i].Name, people[i].Mark
		if people[i].Name == "" && !against && !watching {
			players[seat].Name = settings.StandInNames[i]
		}
	}
	if players != w.timeline.snapshot.Record.Players {
		w.session.SetPlayers(players)
	}
	w.change(func(s *settings.Settings) {
		if newMark {
			s.Stones = settings.StonesCharacters
		}
		for i, seat := range seats {
			if players[seat].IsComputer() {
				people[i].Name = s.Game.People[i].Name
			}
		}
		if !w.document.opened { // those are other people
			s.Game.People = people
		}
	})
}
