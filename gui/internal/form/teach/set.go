package teach

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gomoku/core"
	"gomoku/gui/internal/classroom"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/form/record"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/narrator"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
	"gomoku/replay/teaching"
)

// setPage lists the set that is being made.
type setPage struct {
	*page
	desk  *classroom.Desk
	sound teaching.Set // what pupils would get, which gives the rows their numbers
	count int          // of the rows

	title         *panel.Search
	list          *panel.Games
	tally, status *panel.Caption
}

func (p *Pages) showSet() {
	if p.u.Top() != nil {
		return
	}
	s := &setPage{page: p.newPage(), desk: p.desk}
	s.Key, s.Undo = s.typedKey, func() bool {
		typing := p.u.Frame.Canvas().Focused() == s.title
		if !typing {
			s.perform(s.desk.Undo)
		}
		return !typing
	}
	p.show(s.page, s.build(), func() {
		p.u.App.Jobs.Cancel()
		p.desk.Watch(nil)
	})
	p.desk.Watch(s.draw)
}

func (s *setPage) build() fyne.CanvasObject {
	u, desk := s.u, s.desk
	s.title, s.list = panel.NewSearch(u.T("The set's title")), panel.NewGames(s.row)
	s.tally, s.status = panel.NewCaption(380, fyne.TextAlignTrailing), panel.NewCaption(0, fyne.TextAlignLeading)
	s.title.OnChanged = desk.SetTitle

	some := func() bool { return len(desk.Set.Problems) > 0 }
	rename := s.button(u.T("Rename…"), some, s.rename)
	s.list.OnChosen, s.list.OnOpened = s.drawButtons, rename.OnTapped
	mover := func(label string, by int) *panel.Button {
		return s.button(label, func() bool { return some() && s.list.Chosen()+by >= 0 && s.list.Chosen()+by < s.count }, func() { s.move(by) })
	}
	side := container.NewVBox(rename, mover(u.T("Move up"), -1), mover(u.T("Move down"), 1), s.button(u.T("Remove"), some, s.remove),
		layout.NewSpacer(), s.button(u.T("Undo the change"), desk.CanUndo, desk.Undo), s.button(u.T("New set"), some, s.startAfresh))

	add := s.button(u.T("Add from a file…"), always, func() { desk.AskToAddFile(func(use func(core.Variant)) { record.AskFileRule(u, use) }) })
	give := s.button(u.T("Save for pupils")+"…", desk.Ready, desk.AskToGive)
	give.Importance = widget.HighImportance
	foot := container.NewHBox(add, layout.NewSpacer(), s.button(u.T("Print as PDF")+"…", desk.Ready, desk.AskToPrint), give,
		panel.Wide(panel.NewButton(u.T("Close"), s.close), panel.DialogButton))
	top := container.NewVBox(panel.NewFrame(nil, nil, nil, s.tally, dialog.PageTitle(u.T("Problem set"))), s.title)
	return panel.NewFrame(panel.Padded(top, 0, 4, 0, 0), container.NewVBox(s.status, foot), nil, panel.Padded(side, 0, 0, panel.Gap, 0), s.list)
}

func (s *setPage) draw() {
	u, set, chosen := s.u, s.desk.Set, s.list.Chosen()
	sound, unchecked := s.desk.Sound()
	if len(set.Problems) > s.count {
		chosen = s.count // the first of the new ones
	}
	if s.sound, s.count = sound, len(set.Problems); teaching.Tidy(s.title.Text) != set.Title {
		s.title.SetText(set.Title)
	}
	facts := []string{u.T("Problems: {n}", strconv.Itoa(len(sound.Problems)))}
	if refused := s.count - len(sound.Problems) - unchecked; refused > 0 {
		facts = append(facts, u.T("Left out: {n}", strconv.Itoa(refused)))
	}
	if unchecked > 0 {
		facts = append(facts, u.T("Still to check: {n}", strconv.Itoa(unchecked)))
	}
	s.tally.Set(i18n.Join(facts...))
	s.status.Set(s.desk.Status)
	s.list.Set(s.count, chosen, u.T("Add positions from the board with Learn, Teach, or from a file."))
}

func (s *setPage) row(index int) panel.Game {
	u, problem := s.u, s.desk.Set.Problems[index]
	pos, naming := &problem.Position, narrator.NamingOf(*u.Words, &u.App.Prefs.Settings)
	row := panel.Game{Board: pos.Board, Look: naming.Look(pos.Rules), Title: cmp.Or(problem.Title, "—")}
	row.Facts = i18n.Join(u.T("{name} to move", naming.Sides(pos.Rules)(pos.ToMove)), u.Variant(pos.Rules.Variant), i18n.Size(pos.Rules.Size))
	switch finding, checked := s.desk.Finding(problem); {
	case !checked:
		row.Date = u.T("Checking…")
	case finding.Refusal != nil:
		row.Result, row.Tone, row.Facts = u.T("Left out"), view.Warning, i18n.Join(u.NoProblem(finding.Refusal), row.Facts)
	default:
		row.Title = u.ProblemTitle(s.sound.Index(problem.ID)+1, problem.Title)
		row.Result, row.Tone, row.Date = u.PuzzleKind(finding.Puzzle), view.Good, u.Answer(finding.Puzzle)
	}
	return row
}

func (s *setPage) rename() {
	u, problem := s.u, s.desk.Set.Problems[s.list.Chosen()]
	field := panel.NewField(problem.Title)
	u.Show(dialog.Form{Title: u.T("The problem's title"), Content: field, Focus: field, Accept: u.T("OK"), OnAccept: func() {
		if index := s.desk.Set.Index(problem.ID); index >= 0 && field.Text != problem.Title {
			s.desk.Change(s.desk.Set.Rename(index, field.Text), "")
		}
	}})
}

func (s *setPage) move(by int) {
	from := s.list.Chosen()
	s.desk.Change(s.desk.Set.Swap(from, from+by), "")
	s.list.Choose(from + by)
}

func (s *setPage) remove() {
	if chosen := s.list.Chosen(); chosen >= 0 {
		id := s.desk.Set.Problems[chosen].ID
		s.desk.Change(s.desk.Set.Keep(func(p teaching.Problem) bool { return p.ID != id }), "")
	}
}

func (s *setPage) startAfresh() { s.desk.Change(teaching.Set{}, "") }

func (s *setPage) typedKey(key fyne.KeyName) {
	const page = 5
	steps := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -page, fyne.KeyPageDown: page, fyne.KeyHome: -s.count, fyne.KeyEnd: s.count}
	if step, moves := steps[key]; moves {
		s.list.Choose(s.list.Chosen() + step)
	} else if key == fyne.KeyDelete && s.u.Frame.Canvas().Focused() != s.title {
		s.perform(s.remove)
	}
}
