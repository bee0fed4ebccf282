//go:build unported

package gui

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/widget"
	"go.uber.org/goleak"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/settings"
)

// check holds the window to what must be true between any two events.
func (m *monkey) check() {
	t, s := &m.timeline, m.timeline.snapshot
	equal(m.t, "the log", m.trail.log(), "")
	equal(m.t, "the moment shown is on its line", 0 <= t.at && t.at <= len(t.steps), true)
	shown, err := s.Record.StateAt(t.node())
	equal(m.t, "the rules' word on the line shown", err, nil)
	equal(m.t, "the stones shown are the record's", shown.Board == t.state.Board, true)
	present, err := s.Record.StateAt(s.Record.End)
	equal(m.t, "the rules' word on the game", err, nil)
	equal(m.t, "the game is where its record says", present.Position == s.State.Position, true)
	equal(m.t, "thinking in a game that is over or held", s.Thinking && (s.Held || s.State.Result.Over()), false)

	// A dialog that only Fyne knows of lets commands through. One that only the window knows of blocks them for ever.
	popUps := m.popUps()
	equal(m.t, "a dialog that the window does not know of", popUps > 0 && len(m.dialogs) == 0, false)
	equal(m.t, "a dialog that cannot be seen", popUps < len(m.dialogs) && s.Game > 0, false)
	for _, entry := range m.menus.entries {
		if entry.item.Disabled == entry.command.isEnabled() || entry.item.Checked != entry.command.isChecked() {
			m.t.Fatalf("the menu item %q is out of date", entry.command.label)
		}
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

// shutDown ends the window as the program does, and checks what it leaves behind.
func (m *monkey) shutDown() {
	m.trail.add("shut down")
	ended := m.window
	m.window = nil
	ended.close()
	_, err := settings.Load(ended.settingsPath)
	equal(m.t, "reading the settings", err, nil)
	games, err := ended.library.List(m.t.Context(), nil)
	equal(m.t, "reading the library", err, nil)
	for _, stored := range games {
		equal(m.t, "reading "+stored.Path, stored.Err, nil)
	}
	const tries = 100 // of half a second each, for cancelled work to notice
	leak := goleak.Find(m.earlier)
	for try := 0; leak != nil && try < tries; try++ {
		leak = goleak.Find(m.earlier)
	}
	equal(m.t, "leaked goroutines", leak, nil)
}

func (m *monkey) whereabouts() string {
	t := &m.timeline
	return fmt.Sprintf("game %d, step %d of %d, %d dialogs, %d overlays, %s",
		t.snapshot.Game, t.at, len(t.steps), len(m.dialogs), len(m.frame.Canvas().Overlays().List()), strings.Join(m.states(), "+"))
}

// states names what is going on.
func (m *monkey) states() (names []string) {
	t, s := &m.timeline, m.timeline.snapshot
	for _, state := range []struct {
		name  string
		holds bool
	}{
		{"thinking", s.Thinking}, {"watching", t.watching()}, {"clock", s.Ticking}, {"opening", t.state.Opening.Active()},
		{"over", s.State.Result.Over()}, {"looking back", !t.live()}, {"variation", t.inVariation()}, {"opened", m.document.opened},
		{"study", t.studying()}, {"analysis", m.thinking.on}, {"reviewing", m.coach.run.running()}, {"reviewed", m.coach.line.whole},
		{"retry", m.coach.retry.active()}, {"puzzles", m.inPuzzles()}, {"course", m.inCourse()},
		{"solved", m.isLearning() && m.learn.open.board().stage == stageSolved},
		{"added engine", t.player(core.SeatA).External || t.player(core.SeatB).External},
		{"dialog", len(m.dialogs) > 0}, {"translated", !m.inEnglish()},
	} {
		if state.holds {
			names = append(names, state.name)
		}
	}
	return names
}

func (m *monkey) inEnglish() bool { return m.settings.Language == "en" }

// coverage is what the monkey has met. Commands and dialogs count only in English, so that none counts twice.
type coverage struct {
	commands, enabled, dialogs, states map[string]int
	openings                           map[opening.Rule]int
	launches, finished, longest        int

	lastFinished int
	lastDialog   *modal
}

func newCoverage() coverage {
	return coverage{
		commands: map[string]int{}, enabled: map[string]int{}, dialogs: map[string]int{}, states: map[string]int{},
		openings: map[opening.Rule]int{},
	}
}

func (c *coverage) launched() { c.launches, c.lastFinished = c.launches+1, 0 }

// particulars are the names, points and numbers in a title.
var particulars = regexp.MustCompile(`“.*”|\S*[\d.]\S*`)

func (m *monkey) observe() {
	c, s := &m.seen, m.timeline.snapshot
	for _, state := range m.states() {
		c.states[state]++
	}
	c.openings[s.Record.Opening]++
	c.longest = max(c.longest, s.State.Moves)
	if s.State.Result.Over() && !s.Held && s.Game != c.lastFinished {
		c.finished, c.lastFinished = c.finished+1, s.Game
	}
	if top := m.topDialog(); top != nil && top != c.lastDialog && m.inEnglish() {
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
	for _, state := range []string{"thinking", "opening", "clock", "opened", "reviewed", "analysis", "study", "puzzles", "course", "translated"} {
		atLeast("moments of "+state, c.states[state], 1)
	}
}

func (c *coverage) String() string {
	return fmt.Sprintf("%d launches, %d games finished, the longest of %d moves, %d opening rules\n%d commands, %d of them while enabled\n%d dialogs: %s\nmoments: %v",
		c.launches, c.finished, c.longest, len(c.openings)-1, len(c.commands), len(c.enabled),
		len(c.dialogs), strings.Join(slices.Sorted(maps.Keys(c.dialogs)), "; "), c.states)
}
