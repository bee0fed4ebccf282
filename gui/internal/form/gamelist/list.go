package gamelist

import (
	"path/filepath"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/gui/internal/app"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/narrator"
	"gomoku/gui/internal/panel"
	"gomoku/replay"
	"gomoku/replay/library"
)

// gameList is the dialog that shows the library, or the games of one file.
type gameList struct {
	u       *dialog.Stack
	lists   *Lists
	games   *catalogue
	found   []*library.Entry
	deleted []library.Deleted // the newest last
	editing bool              // a deletion or its undoing is under way

	popUp   *panel.PopUp
	modal   *dialog.Modal
	uncover func()

	list                *panel.Games
	search              *panel.Search
	rule, result, level *panel.Select
	everyones           *panel.Check
	record              *panel.Table
	count, status       *panel.Caption

	open, export, review, remove, undo *action
	buttons                            map[*panel.Button]*action
}

func (l *gameList) close() {
	l.u.App.Jobs.Cancel()
	l.lists.open = nil
	l.popUp.Hide()
	l.uncover()
}

func (l *gameList) perform(c *action) {
	if l.u.Top() == l.modal && c.enabled() {
		l.u.App.Dispatch(c.run)
	}
}

func (l *gameList) build() fyne.CanvasObject {
	u := l.u
	l.list = panel.NewGames(func(index int) panel.Game { return l.row(l.found[index]) })
	l.list.OnChosen, l.list.OnOpened = l.drawButtons, l.modal.Accept
	l.count, l.status = panel.NewCaption(160, fyne.TextAlignTrailing), panel.NewCaption(0, fyne.TextAlignLeading)
	title, corner := dialog.PageTitle(u.T("Library")), container.NewHBox(l.count)
	l.everyones = panel.NewCheck(u.T("Everyone's games"))
	l.everyones.OnChanged = func(bool) { l.refilter() }
	var side, editing fyne.CanvasObject
	switch {
	case l.games.isLibrary():
		l.record = panel.NewTable(u.T("Your record"), len(l.games.standings()))
		if seesOthers(l.games.viewer, l.games.entries) {
			corner.Add(l.everyones)
		}
		side = panel.Padded(container.NewVScroll(l.record), 0, 0, panel.Gap, 0)
		editing = container.NewHBox(panel.Wide(l.button(l.remove), panel.SmallButton), l.button(l.undo))
	case l.games.file.Path == "":
		title.Text = u.T("Pasted text")
	default:
		title.Text = filepath.Base(l.games.file.Path)
	}
	corner.Add(l.button(l.review))
	open := l.button(l.open)
	open.Importance = widget.HighImportance
	buttons := container.NewGridWithRows(1, l.button(l.export), panel.NewButton(u.T("Close"), l.close), panel.Wide(open, panel.DialogButton))
	top := container.NewVBox(panel.NewFrame(nil, nil, nil, corner, title), l.buildFilters())
	bottom := panel.NewFrame(nil, nil, editing, buttons, panel.Padded(l.status, 0, 0, panel.Gap, panel.Gap))
	return panel.NewFrame(panel.Padded(top, 0, 4, 0, 0), panel.Padded(bottom, 6, 0, 0, 0), nil, side, l.list)
}

func (l *gameList) row(e *library.Entry) panel.Game {
	return l.games.row(e, ratingFact(l.u.App.Profiles.Current(), e, *l.u.Words))
}

func (l *gameList) button(c *action) *panel.Button {
	button := panel.NewButton(c.label, func() { l.perform(c) })
	l.buttons[button] = c
	return button
}

func (l *gameList) drawButtons() {
	for button, c := range l.buttons {
		panel.SetEnabled(button, c.enabled())
	}
}

// results lists the result filter's choices. A file does not say who "you" are.
func (l *gameList) results() []library.Result {
	results := []library.Result{library.AnyResult, library.BlackWon, library.WhiteWon, library.Drawn, library.NoResult}
	if l.games.isLibrary() {
		return slices.Insert(results, 1, library.Won, library.Lost)
	}
	return results
}

func (l *gameList) buildFilters() fyne.CanvasObject {
	u := l.u
	filter := func(options []string) *panel.Select {
		s := panel.NewSelect()
		s.Options, s.Selected, s.PlaceHolder = options, options[0], options[0]
		s.OnChanged = func(string) {
			if s.SelectedIndex() < 0 { // its last game was deleted while the list was open
				s.SetSelectedIndex(0)
			}
			l.refilter()
		}
		return s
	}
	var results []string
	for _, result := range l.results() {
		results = append(results, u.Result(result, narrator.NamingOf(*u.Words, &u.App.Prefs.Settings).Sides(core.Rules{})))
	}
	levels := []string{u.T("Any opponent")}
	for level := ai.MinLevel; level <= ai.MaxLevel; level++ {
		levels = append(levels, u.Level(level))
	}
	levels = append(levels, l.games.adapting())
	l.search = panel.NewSearch(u.T("Search names, events and dates"))
	l.search.OnChanged = func(string) {
		l.status.Set("")
		l.find(0)
	}
	l.rule, l.result, l.level = filter([]string{u.T("Any rule")}), filter(results), filter(levels)
	filters := container.NewGridWithRows(1, l.rule, l.result)
	if file := l.games.file; l.games.isLibrary() {
		filters.Add(l.level)
	} else if file.HasEncoding() {
		encodings := panel.NewSelect()
		for _, encoding := range replay.Encodings() {
			encodings.Options = append(encodings.Options, string(encoding))
		}
		encodings.Selected = string(file.Encoding)
		encodings.OnChanged = func(name string) { u.App.Files.Load(app.Source{Path: file.Path, Encoding: replay.Encoding(name)}) }
		filters.Add(encodings)
	}
	return panel.NewFrame(nil, nil, nil, filters, l.search)
}

func (l *gameList) refilter() {
	l.status.Set("")
	l.find(0)
	l.u.Frame.Canvas().Focus(l.search)
}

// show takes a newer catalogue, and keeps the search and the filters.
func (l *gameList) show(games *catalogue, chosen int) {
	l.games, l.rule.Options = games, l.rule.Options[:1]
	for _, variant := range games.variants {
		l.rule.Options = append(l.rule.Options, l.u.Variant(variant))
	}
	if l.rule.SelectedIndex() < 0 {
		l.rule.Selected = l.rule.Options[0]
		l.rule.Refresh()
	}
	if l.record != nil {
		l.record.Set(games.standings())
	}
	l.find(chosen)
}

func (l *gameList) find(chosen int) {
	u, rule, level := l.u, l.rule.SelectedIndex(), l.level.SelectedIndex()
	if level > int(ai.MaxLevel) {
		level = library.Adapting
	}
	listed := func(e *library.Entry) bool {
		return l.everyones.Checked || !l.games.isLibrary() || e.BelongsTo(l.games.viewer.ID)
	}
	l.found = l.games.finder.Find(l.search.Text, l.results()[l.result.SelectedIndex()], func(e *library.Entry) bool {
		return listed(e) && (rule == 0 || e.Err == nil && e.Rules.Variant == l.games.variants[rule-1]) && (level == 0 || e.Opponent() == level)
	})
	all, empty := 0, u.T("No game fits the search.")
	for i := range l.games.entries {
		if listed(&l.games.entries[i]) {
			all++
		}
	}
	if all == 0 {
		empty = u.T("Games that were saved automatically are listed here.")
	}
	l.list.Set(len(l.found), chosen, empty)
	if len(l.found) == all {
		l.count.Set(u.T("Games: {n}", strconv.Itoa(all)))
	} else {
		l.count.Set(u.T("Games: {n} of {total}", strconv.Itoa(len(l.found)), strconv.Itoa(all)))
	}
}

// chosen returns nil in an empty list.
func (l *gameList) chosen() *library.Entry {
	if index := l.list.Chosen(); index >= 0 && index < len(l.found) {
		return l.found[index]
	}
	return nil
}

func (l *gameList) typedKey(key fyne.KeyName) {
	const page = 6
	steps := map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -page, fyne.KeyPageDown: page, fyne.KeyHome: -len(l.found), fyne.KeyEnd: len(l.found),
	}
	if step, moves := steps[key]; moves {
		l.list.Choose(l.list.Chosen() + step)
	} else if key == fyne.KeyDelete {
		l.perform(l.remove)
	}
}
