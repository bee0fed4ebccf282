package gui

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/widget"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/core/session"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/document"
)

// check holds the window to what must be true between any two events.
func (m *monkey) check() {
	equal(m.t, "the log", m.trail.log(), "")
	// A dialog that only Fyne knows of lets commands through. One that only the window knows of blocks them for ever.
	popUps := m.popUps()
	equal(m.t, "a dialog that the window does not know of", popUps > 0 && m.dialogs.Len() == 0, false)
	equal(m.t, "a dialog that cannot be seen", popUps < m.dialogs.Len(), false)
	if m.doc() == nil {
		return
	}
	m.checkGame()
	m.checkTabs()
	now := m.app.View()
	equal(m.t, "the title is up to date", m.frame.Title(), now.Title)
	equal(m.t, "the stones are up to date", m.shown.Board.Board == now.Board.Board, true)
	equal(m.t, "full screen", m.frame.FullScreen(), now.FullScreen)
	keys := map[command.Key]bool{{}: false}
	for _, c := range now.Commands {
		if keys[c.Key] {
			m.t.Fatalf("two commands have the key %v", c.Key)
		}
		keys[c.Key] = c.Key != command.Key{}
		if item := m.menus.Item(c.ID); c.Place != command.NoMenu && (item == nil || item.Disabled != c.Disabled || item.Checked != c.Checked) {
			m.t.Fatalf("the menu item %q is out of date", c.Label)
		}
	}
}

func (m *monkey) checkGame() {
	t, s := m.timeline(), m.snapshot()
	equal(m.t, "the moment shown is on its line", 0 <= t.At && t.At <= len(t.Steps), true)
	shown, err := s.Record.StateAt(t.Node())
	equal(m.t, "the rules' word on the line shown", err, nil)
	equal(m.t, "the stones shown are the record's", shown.Board == t.State.Board, true)
	present, err := s.Record.StateAt(s.Record.End)
	equal(m.t, "the rules' word on the game", err, nil)
	equal(m.t, "the game is where its record says", present.Position == s.State.Position, true)
	equal(m.t, "thinking in a game that is over or idle", s.Thinking && (s.Idle || s.State.Result.Over()), false)
}

func (m *monkey) checkTabs() {
	open := m.app.Tabs.All()
	equal(m.t, "the document in front has a tab", slices.Contains(open, m.doc()), true)
	for _, d := range open {
		equal(m.t, "a tab knows whether it is in front", d.InFront(), d == m.doc())
		equal(m.t, "a tab knows whether it is covered", d.Covered(), m.dialogs.Len() > 0)
		equal(m.t, "a study's game is open", d.Parent == nil || slices.Contains(open, d.Parent), true)
	}
}

// popUps counts the dialogs on the canvas, but not the open drop-down lists.
func (m *monkey) popUps() (count int) {
	for _, overlay := range m.frame.Canvas().Overlays().List() {
		if slices.ContainsFunc(childrenOf(overlay), is[*widget.PopUp]) {
			count++
		}
	}
	return count
}

func (m *monkey) whereabouts() string {
	if m.doc() == nil {
		return "no game yet"
	}
	t, open := m.timeline(), m.app.Tabs.All()
	return fmt.Sprintf("tab %d of %d, step %d of %d, %d dialogs, %d overlays, %s", slices.Index(open, m.doc())+1, len(open),
		t.At, len(t.Steps), m.dialogs.Len(), len(m.frame.Canvas().Overlays().List()), strings.Join(m.states(), "+"))
}

// states names what is going on.
func (m *monkey) states() (names []string) {
	t, s := m.timeline(), m.snapshot()
	for _, state := range []struct {
		name  string
		holds bool
	}{
		{"thinking", s.Thinking}, {"watching", t.Watching()}, {"clock", s.Ticking}, {"opening", t.State.Opening.Active()},
		{"over", s.State.Result.Over()}, {"looking back", !t.Live()}, {"variation", t.InVariation()}, {"opened", m.doc().Opened()},
		{"study", t.Studying()}, {"analysis", m.ticked(command.Analyse)}, {"reviewing", m.reviewing()}, {"reviewed", m.reviewed()},
		{"retry", m.doc().Exercising() && !m.isLearning()}, {"puzzles", m.ticked(command.Puzzles)}, {"course", m.ticked(command.Course)},
		{"added engine", t.Player(core.SeatA).External || t.Player(core.SeatB).External},
		{"dialog", m.dialogs.Len() > 0}, {"translated", !m.inEnglish()},
		{"match", s.HelpBarred()}, {"friend", s.Linked()},
		{"tabs", len(m.app.Tabs.All()) > 1}, {"full screen", m.shown.FullScreen}, {"invitation", m.shown.Invitation.Text != ""},
	} {
		if state.holds {
			names = append(names, state.name)
		}
	}
	return names
}

func (m *monkey) ticked(id command.ID) bool {
	c := m.shown.Commands.Find(id)
	return c != nil && c.Checked
}

func (m *monkey) inEnglish() bool  { return m.app.Prefs.Language == "en" }
func (m *monkey) isLearning() bool { return m.shown.Lesson != nil }
func (m *monkey) reviewing() bool  { return m.shown.Commands.Enabled("cancel the review") }
func (m *monkey) reviewed() bool   { return m.shown.Commands.Enabled(command.Retry) }

// playedGame tells one game of one tab from all others.
type playedGame struct {
	tab  *session.Session
	game int
}

func gameOf(d *document.Document) playedGame { return playedGame{d.Session, d.Timeline.Snapshot.Game} }

// coverage is what the monkey has met. Commands and dialogs count only in English, so that none counts twice.
type coverage struct {
	commands, enabled, dialogs, states map[string]int
	openings                           map[opening.Rule]int
	launches, finished, longest        int
	mostTabs, tabsCompared, tabsBack   int

	lastFinished playedGame
	lastDialog   *dialog.Modal
}

func newCoverage() coverage {
	return coverage{
		commands: map[string]int{}, enabled: map[string]int{}, dialogs: map[string]int{}, states: map[string]int{},
		openings: map[opening.Rule]int{},
	}
}

// particulars are the names, points and numbers in a title.
var particulars = regexp.MustCompile(`“.*”|\S*[\d.]\S*`)

func (m *monkey) observe() {
	if m.doc() == nil {
		return
	}
	c, s := &m.seen, m.snapshot()
	for _, state := range m.states() {
		c.states[state]++
	}
	c.openings[s.Record.Opening]++
	c.longest, c.mostTabs = max(c.longest, s.State.Moves), max(c.mostTabs, len(m.app.Tabs.All()))
	if s.State.Result.Over() && !s.Idle && gameOf(m.doc()) != c.lastFinished {
		c.finished, c.lastFinished = c.finished+1, gameOf(m.doc())
	}
	if top := m.dialogs.Top(); top != nil && top != c.lastDialog && m.inEnglish() {
		c.lastDialog = top
		if labels := m.desk.sights(is[*widget.Label]); len(labels) > 0 {
			title := slices.MinFunc(labels, func(a, b sight) int { return int(a.origin.Y - b.origin.Y) })
			c.dialogs[particulars.ReplaceAllString(title.object.(*widget.Label).Text, "…")]++
		}
	}
}

// wantEnough asks only for what the habits pursue until they have it.
func (c *coverage) wantEnough(t testing.TB) {
	atLeast := func(what string, got, want int) {
		if got < want {
			t.Errorf("%s: %d, want at least %d", what, got, want)
		}
	}
	atLeast("commands", len(c.commands), 100)
	atLeast("dialogs", len(c.dialogs), 8)
	atLeast("finished games", c.finished, 1)
	atLeast("launches", c.launches, 2)
	atLeast("tabs at once", c.mostTabs, 3)
	atLeast("tabs that came back", c.tabsBack, 2)
	for _, state := range []string{"thinking", "opening", "clock", "opened", "reviewed", "analysis", "study", "puzzles", "course", "translated", "full screen"} {
		atLeast("moments of "+state, c.states[state], 1)
	}
}

func (c *coverage) String() string {
	return fmt.Sprintf("%d launches, %d games finished, the longest of %d moves, %d opening rules\n%d tabs at most, %d compared with their files, %d came back\n%d commands, %d of them while enabled\n%d dialogs: %s\nmoments: %v",
		c.launches, c.finished, c.longest, len(c.openings)-1, c.mostTabs, c.tabsCompared, c.tabsBack, len(c.commands), len(c.enabled),
		len(c.dialogs), strings.Join(slices.Sorted(maps.Keys(c.dialogs)), "; "), c.states)
}
