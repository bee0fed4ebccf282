// Package progresspage shows how the current profile is getting on, and what it should practise.
package progresspage

import (
	"context"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gomoku/core"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/mode/learn"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/profile"
	"gomoku/gui/internal/scorecard"
	"gomoku/gui/internal/view"
)

// Commands adds the way in.
func Commands(u *dialog.Stack, list *command.List) {
	list.Add(command.LearnProgress, command.Command{
		ID: command.Progress, Label: u.T("Progress…"), Short: u.T("Progress"), Key: command.ControlShift("G"), Anywhere: true, Run: func() { load(u) },
	})
}

func load(u *dialog.Stack) {
	a, of := u.App, u.App.Profiles.Current()
	of.Progress.Load(func() {
		a.Jobs.Start(u.T("Reading the library…"), func(ctx context.Context, progress func(float64)) func() {
			entries, err := a.Library.List(ctx, progress)
			if err != nil {
				return func() { a.Complain(u.T("Could not read the library"), u.FileProblem(err)) }
			}
			reviews := scorecard.ReviewsOf(entries, of.ID)
			return func() {
				if a.Profiles.CatchUp(entries); of == a.Profiles.Current() && u.Top() == nil {
					(&page{u: u, of: of, reviews: reviews}).show()
				}
			}
		})
	})
}

type page struct {
	u       *dialog.Stack
	of      *profile.Profile
	reviews scorecard.Reviews
	trends  *fyne.Container
	close   func()
}

func (p *page) show() {
	u, title := p.u, p.u.T("Progress")
	if u.App.Profiles.Several() {
		title = i18n.Join(title, p.of.Label(*u.Words))
	}
	hide := panel.NewCheck(u.T("Hide my ratings"))
	hide.Checked = p.of.HideRatings
	hide.OnChanged = func(hidden bool) {
		u.App.People.HideRatings(hidden, func() {
			hide.Checked = p.of.HideRatings
			hide.Refresh()
			p.fillTrends()
		})
	}
	p.trends = container.NewGridWithRows(1)
	p.fillTrends()
	done := panel.NewButton(u.T("Close"), func() { p.close() })
	done.Importance = widget.HighImportance
	body := container.NewVScroll(container.NewBorder(nil, p.habits(), nil, nil, p.trends))
	add := p.leaveFor(u.T("Add a profile…"), func() { u.App.Perform(command.AddProfile) })
	foot := panel.Padded(container.NewHBox(hide, layout.NewSpacer(), add, panel.Wide(done, panel.DialogButton)), 6, 0, 0, 0)
	popUp := u.NewPage(panel.NewFrame(dialog.PageTitle(title), foot, nil, nil, body))
	modal := &dialog.Modal{Accept: done.OnTapped, Cancel: done.OnTapped, Key: u.Browse(body)}
	uncover := u.Cover(modal)
	p.close = func() {
		if u.Top() == modal {
			popUp.Hide()
			uncover()
		}
	}
	popUp.Show()
}

// leaveFor returns a button that closes the page, and goes somewhere else.
func (p *page) leaveFor(label string, next func()) *panel.Button {
	return panel.NewButton(label, func() {
		p.u.App.Dispatch(func() {
			if p.close(); p.u.Top() == nil {
				next()
			}
		})
	})
}

func (p *page) fillTrends() {
	u, w := p.u, *p.u.Words
	p.trends.Objects = nil
	if !p.of.HideRatings {
		p.addTrend(scorecard.Playing(&p.of.History, w), u.T("Play a game"), command.Play)
		p.addTrend(scorecard.Puzzles(p.of.Progress.Progress, w), u.T("Solve a puzzle"), command.Puzzles)
	}
	p.addTrend(p.reviews.Accuracy(w), u.T("Play a game"), command.Play)
	p.trends.Refresh()
}

// addTrend offers the way to begin one that is empty.
func (p *page) addTrend(trend view.Trend, invitation string, begin command.ID) {
	note := panel.NewRemark()
	note.Set(trend.Note)
	room := container.NewGridWrap(fyne.NewSize(0, panel.Zoomed(56))) // keeps the charts level
	foot := container.NewVBox(container.NewStack(room, note))
	if trend.Figure == "" {
		room.Layout = layout.NewGridWrapLayout(fyne.NewSize(0, panel.Zoomed(74)))
		foot.Add(panel.Padded(panel.Outlined(p.leaveFor(invitation, func() { p.u.App.Perform(begin) })), 0, 8, 8, 8))
	}
	chart := panel.Padded(panel.NewTrendChart(trend), 8, 0, 8, 8)
	p.trends.Add(panel.Padded(panel.OnCard(panel.Padded(container.NewBorder(nil, foot, nil, nil, chart), 2, 2, 4, 4)), 0, 4, 2, 2))
}

func (p *page) habits() fyne.CanvasObject {
	u := p.u
	coach := i18n.Commentary{Words: *u.Words, Rules: core.Gomoku(15)}
	habits, games := p.reviews.Habits()
	rows := container.NewVBox(&widget.Label{Text: u.T("What to practise"), TextStyle: fyne.TextStyle{Bold: true}})
	for _, habit := range habits {
		often := u.T("In {n} of your last {total} games", strconv.Itoa(habit.Games), strconv.Itoa(games))
		if games == 1 {
			often = u.T("In your last game")
		}
		buttons := container.NewGridWithRows(1,
			panel.Wide(panel.Outlined(p.leaveFor(u.T("Lesson"), func() { learn.OpenLesson(u.App.Front(), habit.Weakness) })), panel.DialogButton),
			panel.Outlined(p.leaveFor(u.T("Puzzles"), func() { learn.OpenPuzzles(u.App.Front(), habit.Weakness) })))
		share := panel.NewShare(u.Habit(habit.Weakness), coach.Advice(habit.Weakness), often, float32(habit.Games)/float32(games))
		rows.Add(panel.Padded(container.NewBorder(nil, nil, nil, container.NewCenter(buttons), share), 0, 2, 8, 8))
	}
	if len(habits) == 0 {
		text := u.T("Everyone makes mistakes. Your commonest will show here, each with a lesson and puzzles that cure it.")
		if games > 0 {
			text = u.T("The coach found no mistake in your latest games. Try a stronger opponent!")
		}
		course := panel.Wide(panel.Outlined(p.leaveFor(u.T("Take a lesson"), func() { u.App.Perform(command.Course) })), panel.DialogButton)
		rows.Add(container.NewBorder(nil, nil, nil, panel.Padded(container.NewCenter(course), 0, 0, 0, 8), dialog.Paragraph(text)))
	}
	return panel.Padded(panel.OnCard(panel.Padded(rows, 2, 8, 4, 4)), 0, 0, 2, 2)
}
