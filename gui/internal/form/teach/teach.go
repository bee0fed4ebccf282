// Package teach holds a teacher's two pages: the set that is being made, and the pupils' results.
package teach

import (
	"fyne.io/fyne/v2"

	"gomoku/gui/internal/classroom"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/panel"
)

// Pages shows one page at a time.
type Pages struct {
	u    *dialog.Stack
	desk *classroom.Desk
	open *page // or nil
}

// New returns the pages of a window, and has them take the pupils' files that the app is given.
func New(u *dialog.Stack) *Pages {
	p := &Pages{u: u, desk: classroom.NewDesk(u.App)}
	u.App.Homework.OnResults = p.showResults
	return p
}

// Commands adds the ways in.
func (p *Pages) Commands(list *command.List) {
	u := p.u
	list.AddSubmenu(command.LearnTeach, u.T("Teach"),
		command.Command{Label: u.T("Add this position to the set"), Key: command.ControlShift("K"), Judges: true, Run: p.desk.AddShown},
		command.Command{Label: u.T("Problem set…"), Anywhere: true, Helps: true, Run: func() { p.desk.Load(p.showSet) }},
		command.Command{Label: u.T("Pupils' results…"), Anywhere: true, Run: func() { p.showResults(nil) }})
}

// CloseIfOnTop makes way for a file that arrives from outside.
func (p *Pages) CloseIfOnTop() {
	if p.open != nil {
		p.open.close()
	}
}

// page is what the two have in common.
type page struct {
	dialog.Modal
	u       *dialog.Stack
	enabled map[*panel.Button]func() bool
	hide    func()
}

func (p *Pages) newPage() *page {
	return &page{u: p.u, enabled: map[*panel.Button]func() bool{}}
}

// show calls closed when the page has gone.
func (p *Pages) show(shown *page, content fyne.CanvasObject, closed func()) {
	popUp, uncover := p.u.NewPage(content), p.u.Cover(&shown.Modal)
	p.open, shown.Cancel = shown, shown.close
	shown.hide = func() {
		p.open = nil
		closed()
		popUp.Hide()
		uncover()
	}
	popUp.Show()
}

func (p *page) close() { p.perform(p.hide) }

func (p *page) perform(run func()) {
	if p.u.Top() == &p.Modal {
		p.u.App.Dispatch(run)
	}
}

func always() bool { return true }

func (p *page) button(label string, enabled func() bool, run func()) *panel.Button {
	button := panel.NewButton(label, func() {
		if enabled() {
			p.perform(run)
		}
	})
	p.enabled[button] = enabled
	return button
}

func (p *page) drawButtons() {
	for button, enabled := range p.enabled {
		panel.SetEnabled(button, enabled())
	}
}
