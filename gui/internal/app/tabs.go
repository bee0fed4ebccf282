package app

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"sync"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
	"gomoku/replay"
)

// Tabs is the list of open documents.
type Tabs struct {
	app   *App
	open  []*document.Document
	front *document.Document
	// away are the other profiles', which wait out of sight.
	away      []*document.Document
	lastFront map[game.ProfileID]*document.Document
	// closed are out of the window, and wait for the disk to take their records.
	closed []*document.Document
	file   *tabFile
}

func newTabs(a *App) *Tabs {
	return &Tabs{app: a, file: newTabFile(a), lastFront: map[game.ProfileID]*document.Document{}}
}

// All lists the current profile's documents from the left. The caller must not change the list.
func (t *Tabs) All() []*document.Document { return t.open }

// Restored reports whether the last launch's tabs are back.
func (t *Tabs) Restored() bool { return t.file.restored }

func (t *Tabs) newAutosave() *replay.Autosave {
	autosave := replay.NewAutosave(t.app.DataDir)
	autosave.Moved = func() { t.app.Tasks.Post(func() {}) } // any event brings the file of tabs up to date
	return autosave
}

// insert adds a document behind the one in front. It returns nil, and says why, if the session refuses the record.
func (t *Tabs) insert(place int, start document.Start) *document.Document {
	if start.Autosave == nil {
		start.Autosave = t.newAutosave()
		start.Autosave.MadeFrom = cmp.Or(start.Origin.Path, start.Origin.InLibrary)
		start.Autosave.Adopt(start.Origin.Stored)
	}
	d, err := document.New(&t.app.Services, t.app.Tasks, start)
	if err != nil {
		t.app.Complain(t.app.Words.Refusal(err))
		return nil
	}
	if t.isCurrents(d) {
		t.open = slices.Insert(t.open, place, d)
	} else { // it is being restored
		t.away = append(t.away, d)
	}
	return d
}

// add puts a new document in front: in place of another, or with nil in a tab of its own.
func (t *Tabs) add(start document.Start, replaced *document.Document) *document.Document {
	if !slices.Contains(t.open, start.Parent) { // it was replaced under a form
		start.Parent = nil
	}
	place := len(t.open)
	if beside := cmp.Or(replaced, start.Parent); beside != nil {
		place = slices.Index(t.open, beside) + 1
	}
	d := t.insert(place, start)
	if d == nil {
		return nil
	}
	if t.Show(d); replaced != nil {
		t.Close(replaced)
	}
	return d
}

// Show brings an open document's record into sight.
func (t *Tabs) Show(d *document.Document) {
	if t.front = d; d.Exercising() {
		d.Leave(d.Top())
	}
	t.settle(t.app.covered)
}

func (t *Tabs) settle(covered bool) {
	for _, d := range t.everyones() {
		d.Settle(d == t.front, covered)
	}
	t.file.follow(t.remembered(), t.front)
}

func (t *Tabs) openStudy(of *document.Document) *document.Document {
	record, at := of.Timeline.Snapshot.Record.Clone(), of.Timeline.Node()
	record.Study, record.Spent = true, 0
	record.SetOwner(t.app.Profiles.Current().ID)
	autosave := t.newAutosave()
	autosave.MadeFrom = cmp.Or(of.Timeline.Snapshot.File.Path, of.Origin.Path)
	autosave.ShareSpare(of.Autosave)
	// The game's session has judged this very record.
	study := t.add(document.Start{Load: func(s *session.Session) *session.Answer { return s.Open(record) }, Autosave: autosave, Origin: of.Origin, Parent: of}, nil)
	study.Page, study.Workbench = of.Page, of.Workbench
	study.Visit(at)
	return study
}

// StartFrom opens a tab for a new game, or a new study, at the end of a record.
func (t *Tabs) StartFrom(record *game.Record) {
	record.SetOwner(t.app.Profiles.Current().ID)
	start := document.Start{Load: func(s *session.Session) *session.Answer { return s.StartFrom(record) }}
	var replaced *document.Document
	if from := t.front; from.Parent != nil && from.Timeline.Snapshot.OnlyOpened { // an unchanged copy
		replaced = from
	}
	if record.Study && t.front.Timeline.Studying() {
		start.Parent = t.front.Parent
	} else if record.Study {
		start.Parent = t.front
	}
	t.add(start, replaced)
}

// Close takes a document out of the window. It asks nothing, since its record stays in the library.
func (t *Tabs) Close(d *document.Document) {
	place := slices.Index(t.open, d)
	if place < 0 {
		return
	}
	t.open = slices.Delete(slices.Clone(t.open), place, place+1)
	t.retire(d)
	switch {
	case d != t.front:
	case len(t.open) == 0:
		t.app.Games.newTab()
	default:
		t.Show(cmp.Or(d.Parent, t.open[min(place, len(t.open)-1)]))
	}
}

func (t *Tabs) askToClose(d *document.Document) { t.app.Friends.AskToLeave(d, func() { t.Close(d) }) }

func (t *Tabs) retire(d *document.Document) {
	for _, other := range t.everyones() {
		if other.Parent == d {
			other.Parent = nil
		}
	}
	maps.DeleteFunc(t.lastFront, func(_ game.ProfileID, last *document.Document) bool { return last == d })
	passRuleOn(d)
	if d.Retire(); d.Remote != nil {
		d.Remote.Leave()
	}
	t.closed = append(t.closed, d)
	t.finishIfClosed(d)
}

// passRuleOn gives a game of unknown rule the one that was chosen in its study. A set-up position has a start, and a rule, of its own.
func passRuleOn(study *document.Document) {
	if game, s := study.Parent, study.Timeline; game != nil && game.Timeline.Unjudged() && !s.Unjudged() &&
		s.Snapshot.Record.Started.Equal(game.Timeline.Snapshot.Record.Started) {
		game.Session.SetRule(game.Timeline.Snapshot, game.Timeline.Node(), s.State.Rules.Variant)
	}
}

// finishIfClosed ends a closed document once the disk has all of it. Until then its session keeps trying, and quitting asks.
func (t *Tabs) finishIfClosed(d *document.Document) {
	if !slices.Contains(t.closed, d) {
		return
	}
	d.Session.Flush(func(unstored []*game.Record) {
		t.app.Tasks.Post(func() {
			switch {
			case !slices.Contains(t.closed, d):
			case len(unstored) == 0:
				t.closed = slices.DeleteFunc(t.closed, func(each *document.Document) bool { return each == d })
				t.tellKept(d)
				t.app.Disk.Add(func() { t.app.Tasks.Go(func() { finish(d) }) }) // after a Save, but a huge record must not hold the queue up
			case d.StoreErr == nil: // a slow write, whose end is not announced
				t.app.Tasks.Slot().After(time.Second, func() { t.finishIfClosed(d) })
			}
		})
	})
}

func finish(d *document.Document) {
	hangUp(d)
	d.Session.Close()
	d.Autosave.Forget() // only now: a Save makes the session write once more
	d.Autosave.Close()
}

func (t *Tabs) tellKept(d *document.Document) {
	switch say := t.app.Words; {
	case d.Autosave.Path() == "", d.Timeline.Snapshot.Record.IsBlank(), !t.isCurrents(d):
	case d.Parent == t.front:
		t.app.Tell(view.Info, say.T("Back in the game"), say.T("The study is kept under Game, Library."))
	default:
		t.app.Tell(view.Info, say.T("The tab is closed"), say.T("Its record is kept under Game, Library."))
	}
}

// closeAll leaves the open documents for the next launch.
func (t *Tabs) closeAll() {
	var hangingUp sync.WaitGroup
	for _, d := range slices.Concat(t.everyones(), t.closed) {
		d.Retire()
		hangingUp.Go(func() { hangUp(d) })
	}
	hangingUp.Wait()
	for _, d := range slices.Concat(t.everyones(), t.closed) {
		d.Session.Close()
	}
	t.file.store(describe(t.remembered(), t.front, true))
	var closing sync.WaitGroup // together, so that the next launch finds no game held while a huge one is made whole
	for _, d := range t.closed {
		closing.Go(func() { finish(d) })
	}
	for _, d := range t.everyones() {
		closing.Go(d.Autosave.Close)
	}
	closing.Wait()
	t.open, t.away, t.closed = nil, nil, nil
}

// Playing returns the open document that is stored in a file of the library, or nil.
func (t *Tabs) Playing(path string) *document.Document {
	return t.find(func(d *document.Document) bool { return path != "" && d.Autosave.Path() == path })
}

func (t *Tabs) find(fits func(*document.Document) bool) *document.Document {
	if i := slices.IndexFunc(t.open, fits); i >= 0 {
		return t.open[i]
	}
	return nil
}

func (t *Tabs) commands(list *command.List) {
	say := t.app.Words
	turn := func(label string, key command.KeyName, by int) command.Command {
		return command.Command{Label: label, Key: command.ControlShift(key), Disabled: len(t.open) < 2, Run: func() {
			t.Show(t.open[(slices.Index(t.open, t.front)+by+len(t.open))%len(t.open)])
		}}
	}
	list.AddSubmenu(command.GameTabs, say.T("Tabs"),
		command.Command{ID: command.NewTab, Label: say.T("New tab"), Key: command.ControlShift("T"), Run: func() { t.app.Games.newTab() }},
		command.Command{Label: say.T("Close the tab"), Key: command.Control("W"), Run: func() { t.askToClose(t.front) }},
		turn(say.T("Previous tab"), command.PageUp, -1), turn(say.T("Next tab"), command.PageDown, 1))
	for i, d := range t.open {
		list.Add(command.NoMenu,
			command.Command{ID: tabCommand("show", i), Run: func() { t.Show(d) }}, command.Command{ID: tabCommand("close", i), Run: func() { t.askToClose(d) }})
	}
}

func tabCommand(verb string, place int) command.ID {
	return command.ID(verb + " tab " + strconv.Itoa(place))
}

func (t *Tabs) view() (tabs []view.Tab) {
	if len(t.open) > 1 {
		for i, d := range t.open {
			tabs = append(tabs, view.Tab{Title: titleOf(d), Active: d == t.front, Show: tabCommand("show", i), Close: tabCommand("close", i)})
		}
	}
	numberNamesakes(tabs)
	for i := range tabs {
		if s := t.open[i].Timeline.Snapshot; !tabs[i].Active && (s.LocalToAct() || s.Linked() && s.Offer != nil && s.Offer.From != s.Remote.Seat) {
			tabs[i].Title = "• " + tabs[i].Title // a friend waits there
		}
	}
	return tabs
}

// numberNamesakes puts a number before each title that another tab has too, where a narrow tab cannot cut it off.
func numberNamesakes(tabs []view.Tab) {
	namesakes, met := map[string]int{}, map[string]int{}
	for _, tab := range tabs {
		namesakes[tab.Title]++
	}
	for i, tab := range tabs {
		if met[tab.Title]++; namesakes[tab.Title] > 1 {
			tabs[i].Title = "(" + strconv.Itoa(met[tab.Title]) + ") " + tab.Title
		}
	}
}

func titleOf(d *document.Document) string {
	t, say := d.Timeline, d.Say
	name := cmp.Or(i18n.OneLine(t.Snapshot.Record.Info.Title), d.FileName())
	switch {
	case t.Studying() && name == "":
		return say.T("Study")
	case t.Studying() && d.Parent != nil:
		return i18n.Join(say.T("Study"), name)
	case name != "" && d.Origin.Games == nil:
		return name
	default:
		state := &t.Snapshot.State
		return say.PlayerName(state.SeatOf(core.Black)) + " – " + say.PlayerName(state.SeatOf(core.White))
	}
}
