package browse

import (
	"slices"
	"strconv"

	"gomoku/core"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

func (m *mode) Commands(list *command.List) {
	d, t, say := m.doc, m.doc.Timeline, m.doc.Say
	list.AddSubmenu(command.GameInPlay, say.T("This game"), command.Command{
		ID: command.Pass, Label: say.T("Pass"), Single: true, Disabled: !t.PersonToAct() || !t.State.CanPass() || t.State.Opening.Active(),
		Run: func() { d.Handle(view.Acted{Action: core.Action{Kind: core.Pass}}) },
	})
	d.AddStepCommands(list, t.At, len(t.Steps))
	// All but the last stay enabled along a whole line, so that the menu is not rebuilt at every step.
	walk := func(label string, key command.KeyName, run func(direction int), direction int) command.Command {
		return command.Command{Label: label, Key: command.Control(key), Disabled: !t.Forked(), Run: func() { run(direction) }}
	}
	list.AddSubmenu(command.BoardReplay, say.T("Replay"),
		command.Command{ID: command.Autoplay, Label: say.T("Autoplay"), Disabled: len(t.Steps) == 0, Checked: m.autoplay.Running(), Run: m.toggleAutoplay},
		walk(say.T("Previous variation"), command.Up, m.switchVariation, -1), walk(say.T("Next variation"), command.Down, m.switchVariation, 1),
		walk(say.T("Back to the last fork"), command.Left, m.jumpToFork, -1), walk(say.T("On to the next fork"), command.Right, m.jumpToFork, 1),
		command.Command{
			ID: command.MainLine, Label: say.T("Back to the main line"), Short: say.T("Main line"), Key: command.Control("B"),
			Disabled: t.AtHome(), Run: func() { d.Seek(t.TurnHome()) },
		},
		command.Command{
			ID: command.HideFuture, Label: say.T("Hide the moves to come"), Key: command.Control("H"), Checked: d.HideFuture,
			Run: func() {
				d.Leave(d.Top())
				d.HideFuture = !d.HideFuture
			},
		})
	list.Add(command.NoMenu, command.Command{ID: command.NextSpeed, Run: m.nextSpeed})
	for page, label := range []string{
		view.MovesPage: say.T("Show the moves"), view.AnalysisPage: say.T("Show the analysis"), view.ReviewPage: say.T("Show the review"),
	} {
		list.AddSubmenu(command.StudyPages, say.T("Side panel"), command.Command{
			ID: view.Page(page).Command(), Label: label, Key: command.Control(command.KeyName(strconv.Itoa(page + 1))), Helps: view.Page(page) != view.MovesPage,
			Run: func() { d.Page = view.Page(page) },
		})
	}
}

func (m *mode) switchVariation(direction int) {
	t := m.doc.Timeline
	if index := t.FindFork(t.At-1, -1); index >= 0 {
		branches, place := t.Rivals(index)
		m.doc.Visit(branches[(place+direction+len(branches))%len(branches)].Node)
	}
}

func (m *mode) jumpToFork(direction int) {
	t := m.doc.Timeline
	if index := t.FindFork(t.At+direction, direction); index >= 0 {
		m.doc.Seek(index)
	} else {
		m.doc.Seek(direction * len(t.Steps))
	}
}

func (m *mode) nextSpeed() {
	steps := settings.ReplaySteps
	m.doc.Prefs.Change(func(s *settings.Settings) { s.ReplayStep = steps[(slices.Index(steps, s.ReplayStep)+1)%len(steps)] })
}
