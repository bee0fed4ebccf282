package gui

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/text/unicode/norm"

	"gomoku/core"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/wrap"
)

// showPlayers edits the names and marks of the games to come, and of the game on screen unless that has ended.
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
	problem, correct := problemLine(), panel.NewCheck(w.T("Change them in the finished game too"))
	about := w.T("A mark is one character, drawn in place of that player's stones.")
	ended := t.snapshot.State.Result.Over() && !t.snapshot.Record.Study && !w.document.opened
	if correct.Hidden = !ended; ended {
		about = lines(w.T("These names are for the next game."), about)
	}
	var refit func()
	refit = w.ask(question{
		title: w.T("Names and marks"), width: dialogWidth, accept: w.T("OK"), focus: names[0],
		content: container.NewVBox(form, paragraph(about), correct, problem),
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
			w.seatPeople(people, seats, ended && !correct.Checked)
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

func (w *window) seatPeople(people [2]settings.Person, seats [2]core.Seat, nextGameOnly bool) {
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
	differ := players != w.timeline.snapshot.Record.Players
	if w.document.successors = differ && nextGameOnly; w.document.successors {
		w.tell(panel.Info, w.T("Names for the next game"), w.T("The finished game is not changed."))
	} else if differ {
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

// nameFields are the new-game dialog's names of two people. They are hidden against a computer, to keep that simple.
func (f *gameForm) nameFields() *fyne.Container {
	var rows [2][]labelled
	for i, label := range []string{f.T("Player 1"), f.T("Player 2")} {
		field := panel.NewField(f.next.People[i].Name)
		field.SetPlaceHolder(f.T("Name"))
		field.OnChanged = func(name string) { f.next.People[i].Name = strings.TrimSpace(name) }
		rows[i] = []labelled{{label, field}}
	}
	return twoColumns(rows[0], rows[1])
}
