//go:build unported

package gui

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/panel"
)

// wander takes random steps.
func (m *monkey) wander(steps int) {
	for range steps {
		m.anyStep()
	}
}

func (m *monkey) anyStep() {
	free, covered := 1, 0
	if m.covered() {
		free, covered = 0, 1
	}
	kinds := []struct {
		weight int
		take   func()
	}{
		{240, m.clickWidget}, {40, m.clickAnywhere}, {130, m.useMouse}, {150, m.strikeKey}, {60, m.strikeShortcut},
		{40 + 60*covered, m.typeText}, {20 + 110*free, m.chooseCommand}, {200 * free, m.playSensibly},
		{60 * covered, m.endDialog}, {8, m.dropFile}, {10, m.pasteText}, {6, m.resize}, {1 + 3*covered, m.clickClose},
		{8, m.rest}, {6, m.paint}, {30, m.stall}, {5 * free, m.openSlowly}, {2 + 15*covered, m.interrupt},
	}
	total := 0
	for _, kind := range kinds {
		total += kind.weight
	}
	lot := m.random.IntN(total)
	for _, kind := range kinds {
		if lot -= kind.weight; lot < 0 {
			kind.take()
			return
		}
	}
}

func (m *monkey) between(from, to fyne.Position) fyne.Position {
	return from.AddXY(m.random.Float32()*(to.X-from.X), m.random.Float32()*(to.Y-from.Y))
}

func (m *monkey) anywhere() fyne.Position {
	return m.between(fyne.Position{}, fyne.Position{}.Add(m.frame.Canvas().Size()))
}

// aim picks a kind of widget first, so that a long list does not outnumber the buttons.
func (m *monkey) aim(wanted func(fyne.CanvasObject) bool) (at fyne.Position, name string) {
	sights := m.desk.sights(wanted)
	if len(sights) == 0 {
		return m.anywhere(), "nothing"
	}
	if m.chance(50) {
		var kinds []string
		for _, s := range sights {
			kinds = append(kinds, fmt.Sprintf("%T", s.object))
		}
		slices.Sort(kinds)
		kind := oneOf(m, slices.Compact(kinds)...)
		sights = slices.DeleteFunc(sights, func(s sight) bool { return fmt.Sprintf("%T", s.object) != kind })
	}
	chosen := oneOf(m, sights...)
	at, name = m.between(chosen.from, chosen.to), fmt.Sprintf("%T", chosen.object)
	if button, ok := chosen.object.(*panel.Button); ok {
		name += " " + button.Text
	}
	return at, fmt.Sprintf("%s at %.0f", name, at)
}

func (m *monkey) clickWidget() {
	at, name := m.aim(takesClicks)
	m.step("click "+name, func() { m.desk.click(at) })
}

func (m *monkey) clickAnywhere() {
	at := m.anywhere()
	m.step(fmt.Sprintf("click at %.0f", at), func() { m.desk.hover(at); m.desk.click(at) })
}

func (m *monkey) useMouse() {
	reach := oneOf[float32](m, 5, 50, 600)
	by := fyne.NewDelta(reach*(2*m.random.Float32()-1), reach*(2*m.random.Float32()-1))
	gesture := func(verb string, wanted func(fyne.CanvasObject) bool, do func(fyne.Position)) {
		at, name := m.aim(wanted)
		if m.chance(15) {
			at = m.anywhere()
			name = fmt.Sprintf("at %.0f", at)
		}
		m.step(verb+" "+name, func() { do(at) })
	}
	switch m.random.IntN(5) {
	case 0:
		gesture("hover over", takesClicks, m.desk.hover)
	case 1:
		gesture("double-click", takesClicks, m.desk.doubleClick)
	case 2:
		gesture("right-click", is[fyne.SecondaryTappable], m.desk.rightClick)
	case 3:
		gesture(fmt.Sprintf("drag by %.0f", by), is[fyne.Draggable], func(at fyne.Position) { m.desk.drag(at, by, m.catchUp) })
	default:
		gesture(fmt.Sprintf("scroll by %.0f", by), is[fyne.Scrollable], func(at fyne.Position) { m.desk.scroll(at, by) })
	}
}

func (m *monkey) strike(key fyne.KeyName, held fyne.KeyModifier) {
	m.step(fmt.Sprintf("key %s, modifiers %d", key, held), func() { m.desk.strike(key, held) })
}

func (m *monkey) anyKey() fyne.KeyName {
	switch m.random.IntN(6) {
	case 0:
		return fyne.KeyName(fmt.Sprint("F", 1+m.random.IntN(12)))
	case 1:
		return fyne.KeyName(oneOf(m, []rune("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789[]/-=")...))
	case 2:
		return oneOf(m, fyne.KeyTab, fyne.KeyTab, fyne.KeySpace)
	default:
		return oneOf(m, fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown, fyne.KeyPageUp, fyne.KeyPageDown, fyne.KeyHome, fyne.KeyEnd,
			fyne.KeyReturn, fyne.KeyEnter, fyne.KeyEscape, fyne.KeyBackspace, fyne.KeyDelete)
	}
}

func (m *monkey) strikeKey() { m.strike(m.anyKey(), oneOf(m, 0, 0, 0, 0, fyne.KeyModifierShift)) }

func (m *monkey) strikeShortcut() {
	const control = fyne.KeyModifierShortcutDefault
	switch m.random.IntN(3) {
	case 0:
		m.strike(oneOf(m, fyne.KeyZ, fyne.KeyZ, fyne.KeyY, fyne.KeyA, fyne.KeyC, fyne.KeyX, fyne.KeyV), control)
	case 1:
		m.strike(m.anyKey(), oneOf(m, control, control|fyne.KeyModifierShift, fyne.KeyModifierAlt))
	default:
		entries := slices.DeleteFunc(slices.Clone(m.menus.entries), func(e menuEntry) bool { return e.command.shortcut == nil })
		keys := oneOf(m, entries...).command.shortcut
		m.strike(keys.Key(), keys.Mod())
	}
}

func (m *monkey) endDialog() { m.strike(oneOf(m, fyne.KeyReturn, fyne.KeyReturn, fyne.KeyEscape), 0) }

func (m *monkey) anyText() string {
	switch m.random.IntN(5) {
	case 0:
		return fmt.Sprintf("%c%d", 'a'+m.random.IntN(16), m.random.IntN(17))
	case 1:
		return fmt.Sprint(m.random.IntN(oneOf(m, 7, 30)))
	case 2:
		return filepath.Base(oneOf(m, m.files...))
	default:
		return oneOf(m, "a", "b", "2 3", "-1", "99999999999999999999", " ", "梅", "ｈ８", "금수", "e\u0301", "👍🏽", "שלום", "{name}", "%s", `"];\`,
			"..", "/", "~", "club/", strings.Repeat("long ", 12))
	}
}

func (m *monkey) typeText() {
	text := m.anyText()
	m.step(fmt.Sprintf("type %q", text), func() {
		for _, r := range text {
			m.desk.typeRune(r)
		}
	})
	if m.chance(50) {
		m.strike(fyne.KeyReturn, 0)
	}
}

func (m *monkey) pasteText() {
	text := oneOf(m, "", "h8 i9 h9 h10", "h8h8", "one\ntwo\tthree", strings.Repeat("x", 300), annotatedSGF, twoSGFs, oneOf(m, m.files...), m.anyText())
	m.step(fmt.Sprintf("copy %.40q", text), func() { m.desk.clipboard.SetContent(text) })
	m.strike(fyne.KeyV, fyne.KeyModifierShortcutDefault)
}

// chooseCommand descends the menus, so that a long submenu of settings counts as one item.
func (m *monkey) chooseCommand() {
	item := &fyne.MenuItem{ChildMenu: oneOf(m, m.menus.bar.Items...)}
	for item.ChildMenu != nil {
		item = oneOf(m, item.ChildMenu.Items...)
	}
	if i := slices.IndexFunc(m.menus.entries, func(e menuEntry) bool { return e.item == item }); i >= 0 {
		m.choose(m.menus.entries[i].command)
	}
}

// choose runs a command as its menu item does, enabled or not.
func (m *monkey) choose(c *command) {
	if m.inEnglish() && len(m.dialogs) == 0 {
		if m.seen.commands[c.label]++; c.isEnabled() {
			m.seen.enabled[c.label]++
		}
	}
	m.step("command "+c.label, func() { m.perform(c) })
}

func (m *monkey) clickPoint(p core.Point) {
	m.step("click "+p.String(), func() {
		for _, s := range m.desk.sights(is[*board.Board]) {
			m.desk.click(s.origin.Add(s.object.(*board.Board).CentreOf(p)))
		}
	})
}

// playSensibly makes the progress that blind clicks would not.
func (m *monkey) playSensibly() {
	if m.isLearning() {
		m.answerSensibly()
		return
	}
	t := &m.timeline
	if t.state.Result.Over() || t.state.Board.Full() {
		m.clickWidget()
		return
	}
	adviser := ai.NewPlayer(ai.Level(1+m.random.IntN(2)), m.random.Uint64())
	action, err := adviser.Act(m.t.Context(), session.Turn{State: t.state, Line: slices.Clone(t.shown()), Limit: time.Millisecond})
	switch {
	case err != nil:
		m.clickWidget()
	case action.PutsStone() || action.Kind == core.Offer:
		m.clickPoint(action.Point)
	default:
		m.step(fmt.Sprint("act ", action), func() { m.perform(&command{run: func() { m.act(action) }}) })
	}
}

func (m *monkey) answerSensibly() {
	switch e := m.learn.open.board(); {
	case e.stage == stageJudging:
		m.linger(100*time.Millisecond, func() bool { return e.stage != stageJudging })
	case e.stage != stageAsking:
		m.choose(m.mainCommand())
	case e.hint.Move != nil:
		m.clickPoint(*e.hint.Move)
	default:
		m.choose(m.learn.commands.hint)
	}
}

func (m *monkey) drop(path string) {
	m.step("drop "+filepath.Base(path), func() { m.dropped(m.anywhere(), []fyne.URI{storage.NewFileURI(path)}) })
}

func (m *monkey) dropFile() { m.drop(oneOf(m, m.files...)) }

func (m *monkey) resize() {
	size := m.frame.Content().MinSize().Max(fyne.NewSize(float32(m.random.IntN(1400)), float32(m.random.IntN(1000))))
	scale := oneOf[float32](m, 1, 1, 1, 1.3, 2)
	m.step(fmt.Sprint("resize to ", size, " at scale ", scale), func() {
		m.frame.Canvas().(software.WindowlessCanvas).SetScale(scale)
		m.frame.Resize(size)
	})
}

func (m *monkey) clickClose() { m.step("the window's close button", m.askToQuit) }

// rest lets timers fire and searches report.
func (m *monkey) rest() {
	m.step("rest", func() { m.linger(40*time.Millisecond, func() bool { return false }) })
}

// paint runs the code that draws stones and graphs, and lets Fyne drop the renderers of widgets that are gone.
func (m *monkey) paint() {
	m.step("paint", func() {
		for _, s := range m.desk.sights(is[*canvas.Raster]) {
			if width, height := m.frame.Canvas().PixelCoordinateForPosition(fyne.Position{}.Add(s.object.Size())); width > 0 && height > 0 {
				s.object.(*canvas.Raster).Generator(width, height)
			}
		}
		test.NewCanvas().Capture()
	})
}

// stall holds the disk or the UI thread's queue up, so that answers arrive when the monkey has moved on.
func (m *monkey) stall() {
	if m.chance(75) {
		m.lag = 2 + m.random.IntN(8)
		return
	}
	delay := time.Duration(m.random.IntN(100)) * time.Millisecond
	m.step(fmt.Sprint("the disk stalls for ", delay), func() { m.disk.add(func() { time.Sleep(delay) }) })
}

// interrupt opens a dialog over whatever is there, as a late failure does.
func (m *monkey) interrupt() {
	m.step("a late failure", func() { m.failToOpen(m.path("late"), "late", os.ErrPermission) })
}

// openSlowly stands for a huge file: its progress is shown, and it is read some steps later.
func (m *monkey) openSlowly() {
	w, path, delay := m.window, oneOf(m, m.files...), time.Duration(m.random.IntN(30))*time.Millisecond
	m.step("open slowly "+filepath.Base(path), func() {
		w.perform(&command{run: func() {
			w.startJob("Slowly", func(context.Context, func(float64)) func() {
				time.Sleep(delay)
				return func() { w.open(path) }
			})
			w.showProgress(w.job, "Slowly")
		}})
	})
}

// layOutFiles gives the monkey good and bad files to open. The first is a good one.
func (m *monkey) layOutFiles() {
	m.files = []string{
		m.file("cup.sgf", annotatedSGF), m.file("two games.sgf", twoSGFs), m.file("五子棋.txt", "h8 i9 h9 i10 h10 i11 h11 a1 h12"),
		m.file("book.sgf", "(;GM[4]SZ[9]RU[odd]AB[aa];B[ee](;W[fd];B[dd](;W[ff])(;W[cc]C[Why?]))(;W[ed];B[ed]))"),
		m.file("empty.gomoku", ""), m.file("cut.gomoku", `{"format":`), m.file("noise.lib", "\xffRenLib\xff\x00\x01"),
		m.path("missing.gomoku"), m.path("club"),
	}
	equal(m.t, "making a folder", os.Mkdir(m.path("club"), 0o750), nil)
	samples, _ := filepath.Glob("../replay/testdata/*.gomoku")
	for _, sample := range samples {
		content, err := os.ReadFile(sample)
		equal(m.t, "reading a sample", err, nil)
		m.files = append(m.files, m.file(filepath.Base(sample), string(content)))
	}
}
