package gui

import (
	"os"
	"runtime"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

// habits each lead to a state that blind steps would seldom reach, and wander on from there.
func (m *monkey) habits(round int) []func() {
	habits := []func(){
		m.finishAndReview, m.playAnyGame, m.playAnOpening, m.disturbTheComputer, m.playTheAddedEngine, m.readAFile, m.browseTheLibrary,
		m.analyse, m.study, m.solvePuzzles, m.takeTheCourse, m.changeLanguage, m.quitAndReturn, m.returnToTabs, m.teachAClass,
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

// uncover leaves every dialog by Esc, which must always be possible.
func (m *monkey) uncover() {
	for presses := 0; m.dialogs.Covered(); presses++ {
		equal(m.t, "Esc does not close the dialog", presses > 50, false)
		m.strike(fyne.KeyEscape, 0)
		if m.dialogs.Unfinished() != nil {
			m.discard()
		}
	}
}

// discard gives that answer, if Esc has asked about changes.
func (m *monkey) discard() {
	for _, button := range inDialog[*panel.Button](m.rig) {
		if button.Text == m.app.Words.T("Discard") {
			button.OnTapped()
		}
	}
}

// reach repeats a request until it has worked, for earlier steps may still be taking effect.
func (m *monkey) reach(goal string, reached func() bool, request func()) {
	m.pursue(goal, reached, func() {
		if m.uncover(); m.snapshot().HelpBarred() { // a stray step has begun a match or an invitation, which refuses most requests
			m.begin(func(*settings.Game) {})
		}
		request()
		m.linger(5*moment, func() bool { return reached() || m.dialogs.Covered() })
	})
}

func (m *monkey) leaveLearning() {
	if m.uncover(); m.isLearning() {
		m.choose(command.Back)
	}
}

// begin starts a game as the dialog would.
func (m *monkey) begin(edit func(*settings.Game)) {
	m.leaveLearning()
	before := gameOf(m.doc())
	m.step("a new game", func() {
		m.app.Dispatch(func() {
			m.app.Prefs.Change(func(s *settings.Settings) { s.Pause, s.ConfirmMoves = 0, false })
			m.app.Games.New(func(g *settings.Game) {
				*g = settings.Default().Game
				g.Level, g.Side, g.TwoPlayers = ai.Level(1+m.random.IntN(4)), oneOf(m, settings.Black, settings.White), m.chance(30)
				edit(g)
			})
		})
	})
	m.pursue("a new game", func() bool { return gameOf(m.doc()) != before }, m.awaitChange)
}

func (m *monkey) awaitChange() {
	before := m.snapshot()
	m.linger(moment, func() bool { return m.snapshot() != before })
}

// inPlay reports whether the game on screen will go on if the monkey moves or waits.
func (m *monkey) inPlay() bool {
	s := m.snapshot()
	return !s.State.Result.Over() && !s.Idle && !s.Paused && m.timeline().Live() && !m.isLearning() && !m.dialogs.Covered()
}

func (m *monkey) playATurn() {
	before := m.snapshot()
	if m.timeline().PersonToAct() {
		m.playSensibly()
	}
	if m.snapshot() == before {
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
	m.pursue("a review", func() bool { return m.seen.finished > finished && m.reviewed() }, func() {
		finished = m.seen.finished
		m.reachInPlay("a game's end", func() bool { return m.seen.finished > finished }, func(g *settings.Game) { g.SetBoard(3, 3) })
		m.choose(command.Review)
		m.linger(hangAfter/2, func() bool { return !m.reviewing() })
	})
	m.choose(command.Retry)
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
		m.choose(command.Review)
		m.linger(5*moment, func() bool { return !m.reviewing() })
		m.choose(command.Retry)
	}
	m.wander(stroll)
}

func (m *monkey) playAnOpening() {
	rules := core.Rules{Size: 15, Line: 5, Variant: oneOf(m, core.Standard, core.Renju)}
	rule := oneOf(m, slices.DeleteFunc(opening.Fitting(rules), func(r opening.Rule) bool { return r == opening.None })...)
	m.reachInPlay("an opening on the clock", func() bool { return m.snapshot().Ticking && m.timeline().State.Opening.Active() }, func(g *settings.Game) {
		g.SetRules(rules, rule)
		g.Clock, g.TwoPlayers = settings.Clock{Main: 600_000}, g.TwoPlayers || g.Side == settings.White
	})
	m.playTurns(m.random.IntN(14))
	m.wander(stroll)
}

func (m *monkey) disturbTheComputer() {
	m.reachInPlay("thinking", func() bool { return m.snapshot().Thinking }, func(g *settings.Game) {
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
	_ = os.Symlink(self, m.path("pbrain-mock")) // after the first round it is there already
	if m.leaveLearning(); len(m.app.Prefs.Engines) == 0 && !m.app.Jobs.Running() {
		m.step("add an engine", func() { m.app.Dispatch(func() { m.app.Games.AddEngine(m.path("pbrain-mock")) }) })
		m.linger(25*moment, func() bool { return !m.app.Jobs.Running() })
	}
	m.begin(func(g *settings.Game) {
		for _, added := range m.app.Prefs.Engines {
			g.PlayAgainst(settings.Added(added.Name))
		}
	})
	if m.playTurns(4); m.chance(30) {
		m.file("crash", "")
	}
	m.wander(stroll)
}

func (m *monkey) readAFile() {
	m.reach("an opened file", func() bool { return m.doc().Opened() }, func() { m.drop(m.file("cup.sgf", commentedGame)) })
	m.dropFile()
	m.linger(moment, func() bool { return !m.app.Jobs.Running() })
	m.wander(stroll)
}

func (m *monkey) browseTheLibrary() {
	m.leaveLearning()
	m.choose(command.Library)
	m.linger(5*moment, func() bool { return m.dialogs.Covered() })
	m.wander(stroll)
}

func (m *monkey) analyse() {
	m.reach("analysis", func() bool { return m.ticked(command.Analyse) }, func() {
		m.leaveLearning()
		if m.choose(command.Analyse); m.dialogs.Covered() {
			m.strike(fyne.KeyReturn, 0) // the record's rule was unknown
		}
	})
	m.linger(moment, func() bool { return len(m.shown.Board.Candidates) > 0 })
	m.wander(stroll)
	m.uncover()
	if m.ticked(command.Analyse) { // it would take a processor from all that follows
		m.choose(command.Analyse)
	}
}

func (m *monkey) study() {
	m.reach("the study board", func() bool { return m.timeline().Studying() }, func() { m.leaveLearning(); m.choose(command.ToggleStudy) })
	m.wander(2 * stroll)
}

func (m *monkey) enterPuzzles() {
	m.reach("the puzzles", func() bool { return m.ticked(command.Puzzles) }, func() { m.choose(command.Puzzles) })
}

func (m *monkey) enterCourse() {
	m.reach("the course", func() bool { return m.ticked(command.Course) }, func() { m.choose(command.Course) })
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
	if m.uncover(); m.app.Prefs.Language != tag {
		m.change("the language to "+tag, func(s *settings.Settings) { s.Language = tag })
	}
}

func (m *monkey) changeLanguage() {
	m.speak(oneOf(m, slices.DeleteFunc(slices.Clone(i18n.Languages()), func(l i18n.Language) bool { return l.Tag == "en" })...).Tag)
	m.wander(2 * stroll)
	m.speak("en")
}

func (m *monkey) quit() {
	launches := m.seen.launches
	returned := func() bool { return m.seen.launches > launches }
	m.pursue("the next launch", returned, func() {
		m.uncover()
		m.clickClose()
		if m.linger(5*moment, func() bool { return returned() || m.dialogs.Covered() }); !returned() {
			m.strike(fyne.KeyReturn, 0)
			m.linger(5*moment, func() bool { return returned() || m.dialogs.Covered() })
		}
	})
}

func (m *monkey) quitAndReturn() {
	m.quit()
	m.wander(stroll)
}

// returnToTabs quits with games and studies open.
func (m *monkey) returnToTabs() {
	back := m.seen.tabsBack
	m.pursue("tabs that come back", func() bool { return m.seen.tabsBack >= back+2 }, func() {
		for range 2 {
			m.leaveLearning()
			m.choose(command.NewTab)
			m.begin(m.anyRules)
			m.playTurns(3)
		}
		m.choose(command.ToggleStudy)
		m.playSensibly()
		m.quit()
	})
	m.wander(stroll)
}

// thinOutTabs keeps launches and steps quick.
func (m *monkey) thinOutTabs() {
	for len(m.app.Tabs.All()) > 8 {
		if m.leaveLearning(); len(m.shown.Tabs) > 0 {
			m.choose(oneOf(m, m.shown.Tabs...).Close)
		}
	}
}

func (m *monkey) teachAClass() {
	m.reach("full screen", func() bool { return m.shown.FullScreen }, func() { m.choose(command.FullScreen) })
	m.wander(stroll)
	if m.uncover(); m.shown.FullScreen {
		m.choose(command.FullScreen)
	}
}

// tourTheMenus runs every command of every screen once, and pokes at the dialog that it opens.
func (m *monkey) tourTheMenus() {
	visited := map[command.ID]bool{}
	for _, enter := range []func(){m.leaveLearning, m.enterPuzzles, m.enterCourse} {
		for {
			enter()
			m.speak("en")
			left := slices.DeleteFunc(slices.Clone(m.shown.Commands), func(c command.Command) bool { return visited[c.ID] || c.Place == command.NoMenu })
			if len(left) == 0 {
				break
			}
			next := oneOf(m, left...).ID
			visited[next] = true
			m.choose(next)
			m.linger(moment, func() bool { return !m.app.Jobs.Running() })
			for n := 8; n > 0 && m.dialogs.Covered(); n-- {
				m.anyStep()
			}
		}
	}
}
