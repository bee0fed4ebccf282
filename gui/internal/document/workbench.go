package document

import (
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/view"
)

// OpenWorkbench gives the side panel's fourth page to a mode, and turns to it.
func (d *Document) OpenWorkbench(id view.WorkbenchID) { d.Workbench, d.Page = id, view.WorkbenchPage }

// CloseWorkbench takes the fourth page away.
func (d *Document) CloseWorkbench() {
	if d.Workbench = ""; d.Page == view.WorkbenchPage {
		d.Page = view.MovesPage
	}
}

// AtWorkbench reports whether that page is the open one.
func (d *Document) AtWorkbench(id view.WorkbenchID) bool {
	return d.Workbench == id && d.Page == view.WorkbenchPage
}

// ShowWorkbench is for a mode's Show. It draws the tab if the page is the mode's, and asks for the parts only while it is open.
func (d *Document) ShowWorkbench(s *view.Screen, id view.WorkbenchID, title string, parts func() []view.Part) {
	if d.Workbench != id {
		return
	}
	if s.Record.Workbench = (view.Workbench{ID: id, Title: title}); d.AtWorkbench(id) {
		s.Record.Workbench.Parts = parts()
	}
}

func (d *Document) addWorkbenchCommands(list *command.List) {
	none := d.Workbench == ""
	list.AddSubmenu(command.StudyPages, d.Say.T("Side panel"),
		command.Command{
			ID: view.WorkbenchPage.Command(), Label: d.Say.T("Show the fourth page"), Key: command.Control("4"), Disabled: none, Helps: true,
			Run: func() { d.Page = view.WorkbenchPage },
		},
		command.Command{ID: view.CloseWorkbench, Label: d.Say.T("Close the fourth page"), Key: command.ControlShift("4"), Disabled: none, Run: d.CloseWorkbench})
}
