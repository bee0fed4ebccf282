package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/analysis"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/sound"
	"gomoku/replay"
	"gomoku/replay/library"
)

// window ties the session to the screen. All of it belongs to the UI thread.
type window struct {
	surroundings
	i18n.Words
	app   fyne.App
	frame fyne.Window

	session  *session.Session
	autosave *replay.Autosave
	library  *library.Library
	disk     *diskQueue
	job      *job
	settings settings.Settings
	stored   settings.Settings // as last written; it belongs to the disk's queue
	lastSave lastSave
	trouble  diskTrouble

	timeline timeline
	entry    moveEntry
	document document
	notice   notice
	clocks   clocks
	engines  engines
	progress progress
	learn    learning
	coach    coach
	thinking thinking
	// afterEdit runs when the session has answered the study board's last request.
	afterEdit func()
	// drawOffered says that the one of two people who is to act has offered the other a draw.
	drawOffered bool
	leftOut     string   // what the game that is being started had to do without
	dialogs     []*modal // the open ones, the topmost last

	gameList   *gameList // nil unless it is open
	lastExport int       // the target chosen last
	quitter    quitter

	noticeTimer, autoplay timer

	wordedForCrosses bool // the commands say X and O, not Black and White

	commands commands
	menus    menus
	screen   screen
}

func openWindow(app fyne.App, around surroundings, file string) *window {
	w := &window{
		surroundings: around, app: app,
		autosave: replay.NewAutosave(around.dataDir), library: library.New(around.dataDir), disk: newDiskQueue(),
		noticeTimer: timer{do: around.do}, autoplay: timer{do: around.do}, clocks: clocks{tick: timer{do: around.do}},
	}
	w.trouble.retry.do, w.quitter.w = around.do, w
	w.progress = newProgress(around.dataDir)
	w.thinking.analyst = analysis.New(around.do)
	var settingsErr error
	w.settings, settingsErr = settings.Load(around.settingsPath)
	w.stored = w.settings
	w.engines.open(w.settings)
	w.session = session.Start(session.Config{
		Computer: w.computerFor,
		Publish:  func(s *session.Snapshot) { w.do(func() { w.receive(s) }) },
		Store:    w.autosave,
	})
	// An empty board stands in until the first snapshot.
	setup := w.settings.Game.Setup()
	w.timeline.follow(&session.Snapshot{Record: game.New(setup), State: game.NewState(setup)})

	w.applyPace()
	w.takeUpLanguage()
	palette.ReleaseOldFonts(app)
	w.openFrame()
	w.build()
	w.frame.SetPadded(false)
	w.frame.Resize(fyne.NewSize(float32(w.settings.Width), float32(w.settings.Height)))
	w.frame.SetCloseIntercept(w.askToQuit)
	w.frame.SetOnDropped(w.dropped)
	w.frame.Canvas().SetOnTypedKey(w.typedKey)
	w.frame.Canvas().SetOnTypedRune(w.typedRune)

	w.firstGame(file)
	if settingsErr != nil {
		w.reportUnreadSettings(settingsErr)
	}
	w.sweep()
	return w
}

// build makes everything that holds words, so it runs again when the language changes.
func (w *window) build() {
	w.closeDropDown()
	w.wordedForCrosses = w.showsCrosses()
	w.commands = w.declareCommands()
	w.buildScreen()
	w.buildLearning()
	w.buildMenus()
	w.draw()
}

// close returns when everything is on the disk.
func (w *window) close() {
	if w.job != nil {
		w.job.cancel()
	}
	w.quitter.storeUnfinished()
	w.rememberSize()
	w.noticeTimer.stop()
	w.autoplay.stop()
	w.menus.later.stop()
	w.clocks.tick.stop()
	w.coach.close()
	w.thinking.stop()
	w.disk.close() // a Save under way still tells the session of its file
	w.session.Close()
	w.thinking.analyst.Wait()
	w.engines.close()
	w.autosave.Close()
	w.stopJudging()
	w.trouble.retry.stop()
	w.storeOwed()
	w.progress.close()
	w.disk.close()
}

// receive is where the session's snapshots reach the window.
func (w *window) receive(s *session.Snapshot) {
	switch s.Cause {
	case session.Refused:
		w.refuseAction(s.Err)
		return
	case session.DrawDeclined:
		w.drawDeclined()
		return
	case session.Covered:
		w.timeline.snapshot = s
		w.draw()
		return
	case session.Annotated, session.Saved:
		w.takeAnnotation(s)
		return
	case session.StoreFailed, session.StoreRecovered:
		w.followStore(s.Err)
		return
	default:
	}
	previous := w.timeline.snapshot
	w.timeline.follow(s)
	w.document.follow(s, previous)
	w.entry.follow(s, previous)
	w.coachFollows(s, previous)
	if s.Game != previous.Game {
		w.backToGame() // a file was dropped on the window
	}
	w.clearNotice()
	w.followDrawOffer(s, previous)
	if w.timeline.live() {
		w.autoplay.stop()
	}
	w.followStudy(s)
	if s.Cause == session.Opened {
		w.greetOpened()
	}
	if s.Cause == session.Started {
		w.greetStarted(previous)
	}
	if branchedOff(s, previous) && w.alarm() == nil && !s.State.Result.Over() {
		w.tell(panel.Info, w.T("Playing on as a new game"), w.T("The finished game is not changed."))
	}
	w.draw()
	if s.Cause == session.Acted {
		if w.thinking.on {
			w.countAnalysis(previous)
		}
		w.soundMove(s)
	}
}

func (w *window) soundMove(s *session.Snapshot) {
	result := s.State.Result
	if s.Line[len(s.Line)-1].Action.PutsStone() {
		w.sound(sound.Stone)
	}
	switch alarm := w.alarm(); {
	case alarm != nil && alarm.Win == nil:
		w.sound(sound.Alarm)
	case !result.Over():
	case isDraw(result):
		w.sound(sound.Draw)
	case s.Record.Players[s.State.SeatOf(result.Winner)].IsComputer() && !w.timeline.watching():
		w.sound(sound.Loss)
	default:
		w.sound(sound.Win)
	}
}

func (w *window) sound(effect sound.Effect) {
	if !w.settings.Mute {
		w.play(effect)
	}
}

// change edits the settings, stores them, and redraws.
func (w *window) change(edit func(*settings.Settings)) {
	edit(&w.settings)
	chosen := w.settings
	w.engines.chosen.Store(&chosen)
	w.storeSettings()
	w.draw()
}

func (w *window) applyPace() {
	w.session.SetPace(session.Pace{Pause: w.settings.Pause.Duration(), Think: w.settings.Think.Duration()})
}

func (w *window) applyTheme() {
	chosen := palette.System()
	switch w.settings.Theme {
	case settings.ThemeLight:
		chosen = palette.Fixed(theme.VariantLight)
	case settings.ThemeDark:
		chosen = palette.Fixed(theme.VariantDark)
	case settings.ThemeSystem:
	}
	regular, bold := w.Faces()
	w.app.Settings().SetTheme(palette.Lettered(chosen, regular, bold))
}
