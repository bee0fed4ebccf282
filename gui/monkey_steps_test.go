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
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

// wander takes random steps.
func (m *monkey) wander(steps int) {
	for range steps {
		m.anyStep()
	}
}

func (m *monkey) anyStep() {
	free, covered := 1, 0
	if m.dialogs.Covered() {
		free, covered = 0, 1
	}
	if m.doc() == nil {
		free = 0
	}
	kinds := []struct {
		weight int
		take   func()
	}{
		{240, m.clickWidget}, {40, m.clickAnywhere}, {130, m.useMouse}, {150, m.strikeKey}, {60, m.strikeShortcut},
		{40 + 60*covered, m.typeText}, {20 + 110*free, m.chooseCommand}, {200 * free, m.playSensibly},
		{60 * covered, m.endDialog}, {8, m.dropFile}, {10, m.pasteText}, {6, m.resize}, {1 + 3*covered, m.clickClose},
		{8, m.rest}, {6, m.paint}, {30, m.stall}, {5 * free, m.openSlowly}, {2 + 15*covered, m.interrupt},
		{40 * free, m.useButton}, {30 * free, m.useTabs}, {8, m.handOver}, {free, m.changeLook},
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
	keyed := slices.DeleteFunc(slices.Clone(m.shown.Commands), func(c command.Command) bool { return c.Key == command.Key{} })
	switch lot := m.random.IntN(3); {
	case lot == 0:
		m.strike(oneOf(m, fyne.KeyZ, fyne.KeyZ, fyne.KeyY, fyne.KeyA, fyne.KeyC, fyne.KeyX, fyne.KeyV), control)
	case lot == 1 || len(keyed) == 0:
		m.strike(m.anyKey(), oneOf(m, control, control|fyne.KeyModifierShift, fyne.KeyModifierAlt))
	default:
		m.strikeFor(oneOf(m, keyed...).Key)
	}
}

func (m *monkey) strikeFor(key command.Key) {
	var held fyne.KeyModifier
	if key.Control {
		held |= fyne.KeyModifierShortcutDefault
	}
	if key.Shift {
		held |= fyne.KeyModifierShift
	}
	m.strike(fyne.KeyName(key.Name), held)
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
	text := oneOf(m, "", "h8 i9 h9 h10", "h8h8", "one\ntwo\tthree", strings.Repeat("x", 300), commentedGame, twoGames, oneOf(m, m.files...), m.anyText())
	m.step(fmt.Sprintf("copy %.40q", text), func() { m.desk.clipboard.SetContent(text) })
	m.strike(fyne.KeyV, fyne.KeyModifierShortcutDefault)
}

// chooseCommand descends the menus, so that a long submenu of settings counts as one item.
func (m *monkey) chooseCommand() {
	if m.doc() == nil {
		return
	}
	item := &fyne.MenuItem{ChildMenu: oneOf(m, m.desk.menus()...)}
	for item.ChildMenu != nil {
		item = oneOf(m, item.ChildMenu.Items...)
	}
	if i := slices.IndexFunc(m.shown.Commands, func(c command.Command) bool { return m.menus.Item(c.ID) == item }); i >= 0 {
		m.choose(m.shown.Commands[i].ID)
	}
}

// choose runs a command as its menu item does, enabled or not.
func (m *monkey) choose(id command.ID) {
	if c := m.shown.Commands.Find(id); c != nil && m.inEnglish() && m.dialogs.Len() == 0 {
		if m.seen.commands[c.Label]++; !c.Disabled {
			m.seen.enabled[c.Label]++
		}
	}
	m.step("command "+string(id), func() { m.chosenInMenu(id, nil) })
}

// useButton gives a button's command, for the buttons drop clicks that come faster than a hand gives them.
func (m *monkey) useButton() {
	s := &m.shown
	m.choose(oneOf(m, slices.Concat(s.Choices[0], s.Choices[1], s.Actions.Commands, s.Record.Review.Buttons.Commands, s.Record.Recap.Buttons(), []command.ID{command.Play})...))
}

// useTabs closes more as there are more.
func (m *monkey) useTabs() {
	switch tabs := m.shown.Tabs; {
	case len(tabs) == 0 || m.chance(15):
		m.choose(oneOf(m, command.NewTab, command.ToggleStudy))
	case m.chance(8 * len(tabs)):
		m.choose(oneOf(m, tabs...).Close)
	default:
		m.choose(oneOf(m, tabs...).Show)
	}
}

// changeLook does what Settings could do at any time.
func (m *monkey) changeLook() {
	m.change("the theme", func(s *settings.Settings) { s.Theme = oneOf(m, settings.ThemeLight, settings.ThemeDark) })
}

func (m *monkey) change(what string, edit func(*settings.Settings)) {
	m.step("change "+what, func() { m.app.Dispatch(func() { m.app.Prefs.Change(edit) }) })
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
	t := m.timeline()
	if t.State.Result.Over() || t.State.Board.Full() {
		m.clickWidget()
		return
	}
	adviser := ai.NewPlayer(ai.Level(1+m.random.IntN(2)), m.random.Uint64())
	action, err := adviser.Act(m.t.Context(), session.Turn{State: t.State, Line: slices.Clone(t.Shown()), Limit: time.Millisecond})
	switch {
	case err != nil:
		m.clickWidget()
	case action.PutsStone() || action.Kind == core.Offer:
		m.clickPoint(action.Point)
	default:
		m.step(fmt.Sprint("act ", action), func() { m.app.Handle(view.Acted{Action: action}) })
	}
}

func (m *monkey) answerSensibly() {
	switch s := &m.shown; {
	case s.Actions.Primary != "":
		m.choose(s.Actions.Primary)
	case len(s.Board.Candidates) > 0:
		m.clickPoint(s.Board.Candidates[0].Point)
		m.linger(moment/2, func() bool { return m.shown.Board.Ghost != core.Empty || m.shown.Actions.Primary != "" })
	default:
		m.choose(command.Hint)
	}
}

// handOver is another launch, with a file or without.
func (m *monkey) handOver() {
	path := oneOf(m, "", oneOf(m, m.files...), oneOf(m, m.files...))
	m.step("hand over "+filepath.Base(path), func() { m.openFromOutside(path) })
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

func (m *monkey) clickClose() { m.step("the window's close button", m.app.AskToQuit) }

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
	m.step(fmt.Sprint("the disk stalls for ", delay), func() { m.app.Disk.Add(func() { time.Sleep(delay) }) })
}

// interrupt opens a dialog over whatever is there, as a late failure does.
func (m *monkey) interrupt() {
	m.step("a late failure", func() { m.app.Dispatch(func() { m.app.Complain("A late failure") }) })
}

// openSlowly stands for a huge file: its progress may be shown, and it is read some steps later.
func (m *monkey) openSlowly() {
	a, path, delay := m.app, oneOf(m, m.files...), time.Duration(m.random.IntN(500))*time.Millisecond
	m.step("open slowly "+filepath.Base(path), func() {
		a.Dispatch(func() {
			a.Jobs.Start("Slowly", func(ctx context.Context, _ func(float64)) func() {
				select {
				case <-ctx.Done():
				case <-time.After(delay):
				}
				return func() { a.Files.Open(path) }
			})
		})
	})
}

const (
	commentedGame = "(;GM[4]SZ[15]PB[Mei]PW[Ivan]EV[Spring Cup]RE[W+];B[hh]C[A start](;W[ig])(;W[hg]))"
	twoGames      = "(;GM[4]SZ[15]PB[Mei]PW[Ivan]RE[B+];B[hh];W[ig])(;GM[4]SZ[15]PB[Ada]PW[Bo];B[aa])"
)

// layOutFiles gives the monkey good and bad files to open. The first is a good one.
func (m *monkey) layOutFiles() {
	m.files = []string{
		m.file("cup.sgf", commentedGame), m.file("two games.sgf", twoGames), m.file("五子棋.txt", "h8 i9 h9 i10 h10 i11 h11 a1 h12"),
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
