//go:build unported

package gui

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/settings"
)

// habits each lead to a state that blind steps would seldom reach, and wander on from there.
func (m *monkey) habits(round int) []func() {
	habits := []func(){
		m.finishAndReview, m.playAnyGame, m.playAnOpening, m.disturbTheComputer, m.playTheAddedEngine, m.readAFile, m.browseTheLibrary,
		m.analyse, m.study, m.solvePuzzles, m.takeTheCourse, m.changeLanguage, m.quitAndReturn,
	}
	if round%8 == 0 {
		habits = append(habits, m.tourTheMenus)
	}
	return habits
}

const (
	stroll = 35
	moment = 200 * time.Millisecond
)

// uncover leaves every dialog by the keyboard, which must always be possible.
func (m *monkey) uncover() {
	for presses := 0; m.covered(); presses++ {
		equal(m.t, "Esc does not close the dialog", presses > 50, false)
		m.strike(fyne.KeyEscape, 0)
	}
}

// reach repeats a request until it has worked, for earlier steps may still be taking effect.
func (m *monkey) reach(goal string, reached func() bool, request func()) {
	m.pursue(goal, reached, func() {
		m.uncover()
		request()
		m.linger(5*moment, func() bool { return reached() || m.covered() })
	})
}

func (m *monkey) leaveLearning() {
	if m.uncover(); m.isLearning() {
		m.choose(m.learn.commands.back)
	}
}

// begin starts a game as the dialog would.
func (m *monkey) begin(edit func(*settings.Game)) {
	m.leaveLearning()
	before := m.timeline.snapshot.Game
	m.step("a new game", func() {
		m.settings.Pause, m.settings.ConfirmMoves = 0, false
		m.applyPace()
		m.newGameWith(func(g *settings.Game) {
			*g = settings.Default().Game
			g.Level, g.Side, g.TwoPlayers = ai.Level(1+m.random.IntN(4)), oneOf(m, settings.Black, settings.White), m.chance(30)
			edit(g)
		})
	})
	m.pursue("a new game", func() bool { return m.timeline.snapshot.Game != before }, m.awaitChange)
}

func (m *monkey) awaitChange() {
	before := m.timeline.snapshot
	m.linger(moment, func() bool { return m.timeline.snapshot != before })
}

// inPlay reports whether the game on screen will go on if the monkey moves or waits.
func (m *monkey) inPlay() bool {
	s := m.timeline.snapshot
	return !s.State.Result.Over() && !s.Held && !s.Paused && m.timeline.live() && !m.isLearning() && !m.covered()
}

func (m *monkey) playATurn() {
	before := m.timeline.snapshot
	if m.timeline.personToAct() {
		m.playSensibly()
	}
	if m.timeline.snapshot == before {
		m.awaitChange()
	}
}

// playTurns goes on with the game for so many turns, or until a stray step has ended it.
func (m *monkey) playTurns(turns int) {
	for ; turns > 0 && m.inPlay(); turns-- {
		if m.playATurn(); m.chance(10) {
			m.anyStep()
			m.uncover()
		}
	}
}

// reachInPlay plays games that edit describes until one of them gets there.
func (m *monkey) reachInPlay(goal string, reached func() bool, edit func(*settings.Game)) {
	m.pursue(goal, reached, func() {
		m.begin(edit)
		for turns := 0; turns < 30 && !reached() && m.inPlay(); turns++ {
			m.playATurn()
		}
	})
}

func (m *monkey) finishAndReview() {
	finished := m.seen.finished
	m.pursue("a review", func() bool { return m.seen.finished > finished && m.coach.line.whole }, func() {
		finished = m.seen.finished
		m.reachInPlay("a game's end", func() bool { return m.seen.finished > finished }, func(g *settings.Game) { g.SetBoard(3, 3) })
		m.choose(m.commands.coach.review)
		m.linger(hangAfter/2, func() bool { return !m.coach.run.running() })
	})
	m.choose(m.commands.coach.retry)
	m.wander(stroll)
}

func (m *monkey) anyRules(g *settings.Game) {
	rules := core.Rules{Size: oneOf(m, 9, 9, 15, 15, 15, 19, 6+m.random.IntN(21)), Line: oneOf(m, 5, 5, 5, 5, 3, 4, 6), FoulsLose: m.chance(30)}
	rules.Variant = oneOf(m, core.Freestyle, core.Standard, core.Renju, core.Renju, core.Omok, core.Caro, core.CaroOverline)
	g.SetRules(rules, opening.None)
	if m.chance(25) {
		g.Clock = oneOf(m, settings.Clock{Main: 300}, settings.Clock{Main: 10_000, Increment: 1000}, settings.Clock{PerMove: 1000})
	}
}

func (m *monkey) playAnyGame() {
	m.begin(m.anyRules)
	m.playTurns(60)
	if !m.isLearning() && m.chance(60) {
		m.choose(m.commands.coach.review)
		m.linger(5*moment, func() bool { return !m.coach.run.running() })
		m.choose(m.commands.coach.retry)
	}
	m.wander(stroll)
}

func (m *monkey) playAnOpening() {
	rules := core.Rules{Size: 15, Line: 5, Variant: oneOf(m, core.Standard, core.Renju)}
	rule := oneOf(m, slices.DeleteFunc(opening.Fitting(rules), func(r opening.Rule) bool { return r == opening.None })...)
	t := &m.timeline
	m.reachInPlay("an opening on the clock", func() bool { return t.snapshot.Ticking && t.state.Opening.Active() }, func(g *settings.Game) {
		g.SetRules(rules, rule)
		g.Clock, g.TwoPlayers = settings.Clock{Main: 600_000}, g.TwoPlayers || g.Side == settings.White
	})
	m.playTurns(m.random.IntN(14))
	m.wander(stroll)
}

func (m *monkey) disturbTheComputer() {
	m.reachInPlay("thinking", func() bool { return m.timeline.snapshot.Thinking }, func(g *settings.Game) {
		m.anyRules(g)
		g.Level, g.TwoPlayers, g.Watching = oneOf(m, 7, ai.MaxLevel), false, m.chance(60)
		g.Watched = [2]settings.Computer{{Level: g.Level}, {Level: ai.Level(1 + m.random.IntN(int(ai.MaxLevel)))}}
	})
	m.wander(2 * stroll)
}

func (m *monkey) playTheAddedEngine() {
	if runtime.GOOS != "linux" { // the mock exists only there
		return
	}
	self, err := os.Executable()
	equal(m.t, "finding the test binary", err, nil)
	_ = os.Symlink(self, m.confined.engine) // after the first round it is there already
	if m.leaveLearning(); len(m.settings.Engines) == 0 && m.job == nil {
		m.step("add an engine", func() { m.addEngine(m.confined.engine) })
		m.linger(25*moment, func() bool { return m.job == nil })
	}
	m.begin(func(g *settings.Game) {
		for _, added := range m.settings.Engines {
			g.PlayAgainst(settings.Added(added.Name))
		}
	})
	if m.playTurns(4); m.chance(30) {
		m.file("crash", "")
	}
	m.wander(stroll)
}

func (m *monkey) readAFile() {
	m.reach("an opened file", func() bool { return m.document.opened }, func() { m.drop(m.file("cup.sgf", annotatedSGF)) })
	m.dropFile()
	m.linger(moment, func() bool { return m.job == nil })
	m.wander(stroll)
}

func (m *monkey) browseTheLibrary() {
	m.leaveLearning()
	m.step("the library", m.showLibrary)
	m.linger(5*moment, m.covered)
	m.wander(stroll)
}

func (m *monkey) analyse() {
	m.reach("analysis", func() bool { return m.thinking.on }, func() { m.leaveLearning(); m.choose(m.commands.study.analyse) })
	m.linger(moment, func() bool { return len(m.thinking.report.Moves) > 0 })
	m.wander(stroll)
	m.uncover()
	if m.thinking.on { // it would take a processor from all that follows
		m.choose(m.commands.study.analyse)
	}
}

func (m *monkey) study() {
	m.reach("the study board", func() bool { return m.timeline.studying() }, func() { m.leaveLearning(); m.choose(m.commands.study.board) })
	m.wander(2 * stroll)
}

func (m *monkey) enterPuzzles() {
	m.reach("the puzzles", func() bool { return m.inPuzzles() }, func() { m.choose(m.learn.commands.puzzles) })
}

func (m *monkey) enterCourse() {
	m.reach("the course", func() bool { return m.inCourse() }, func() { m.choose(m.learn.commands.course) })
}

func (m *monkey) solvePuzzles()  { m.enterPuzzles(); m.practise() }
func (m *monkey) takeTheCourse() { m.enterCourse(); m.practise() }

func (m *monkey) practise() {
	for n := m.random.IntN(16); n > 0 && m.isLearning(); n-- {
		m.answerSensibly()
	}
	m.wander(stroll)
}

func (m *monkey) speak(tag string) {
	if m.uncover(); m.settings.Language != tag {
		m.step(fmt.Sprint("language ", tag), func() { m.perform(choice(m.window, "", &m.settings.Language, tag, m.applyLanguage)) })
	}
}

func (m *monkey) changeLanguage() {
	m.speak(oneOf(m, slices.DeleteFunc(slices.Clone(i18n.Languages()), func(l i18n.Language) bool { return l.Tag == "en" })...).Tag)
	m.wander(2 * stroll)
	m.speak("en")
}

func (m *monkey) quitAndReturn() {
	launches := m.seen.launches
	m.pursue("the next launch", func() bool { return m.seen.launches > launches }, func() {
		m.uncover()
		if m.clickClose(); m.seen.launches == launches {
			m.strike(fyne.KeyReturn, 0)
		}
	})
	m.wander(stroll)
}

// tourTheMenus runs every command of every screen once, and pokes at the dialog that it opens.
func (m *monkey) tourTheMenus() {
	visited := map[string]bool{}
	for _, enter := range []func(){m.leaveLearning, m.enterPuzzles, m.enterCourse} {
		for {
			enter()
			m.speak("en")
			left := slices.DeleteFunc(slices.Clone(m.menus.entries), func(e menuEntry) bool { return visited[e.command.label] })
			if len(left) == 0 {
				break
			}
			next := oneOf(m, left...).command
			visited[next.label] = true
			m.choose(next)
			m.linger(moment, func() bool { return m.job == nil })
			for n := 8; n > 0 && m.covered(); n-- {
				m.anyStep()
			}
		}
	}
}
