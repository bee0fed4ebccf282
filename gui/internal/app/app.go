// Package app is the program without its window: the settings, the library and the open documents.
// Events go in through Handle, Perform and Dispatch, and View says what to draw. All of it belongs to the UI thread.
package app

import (
	"os"
	"path/filepath"
	"slices"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/engines"
	"gomoku/gui/internal/explorer"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/mode/enginework"
	"gomoku/gui/internal/prefs"
	"gomoku/gui/internal/profile"
	"gomoku/gui/internal/sound"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
	"gomoku/replay"
	"gomoku/replay/library"
)

// Nowhere stands in for a folder that the user does not have. Nothing can be made below it.
const Nowhere = os.DevNull

// Config is what the app needs from outside. Tests bring their own.
type Config struct {
	// Do runs a function on the UI thread, later. It is the only way there.
	Do                    func(func())
	Play                  func(sound.Effect)
	Computer              func(level ai.Level, threads func() int) session.Player
	SettingsPath, DataDir string
	// OnlyEngine, unless it is empty, is the one program that may be started.
	OnlyEngine string
	// Public lets a game with a friend use the network. Without it, listening and relays keep to loopback.
	Public bool
}

// Window is the app's way to the player.
type Window interface {
	document.Asker
	// Render draws what View returns, after every event.
	Render(view.Screen)
	// Commands adds those that open a form, or that only the window can carry out.
	Commands(*command.List)
	PickFile(view.FileQuestion)
	// ShowGames lists the games of a file that holds several, and then calls shown.
	ShowGames(file document.Origin, shown func())
	// ChooseEncoding shows a sample of text in each encoding.
	ChooseEncoding(sample replay.TextSample, current replay.Encoding, use func(replay.Encoding))
	// ShowInvitation shows the links of a document's host, until a friend joins.
	ShowInvitation(*document.Document)
	Clipboard() Clipboard
	// ChooseRule asks for the rule of the record in front, and calls then once it is under one.
	ChooseRule(then func())
	// Unfinished returns the work in an open form that no file holds yet, or nil.
	Unfinished() *Unfinished
	Close()
}

// Clipboard is the system's.
type Clipboard interface {
	Content() string
	SetContent(string)
}

// App is the whole program's state.
type App struct {
	document.Services
	Words   *i18n.Words
	Tasks   *task.Runner
	Library *library.Library
	DataDir string

	Tabs    *Tabs
	Games   *Games
	Files   *Files
	Jobs    *Jobs
	People  *People
	Friends *Friends
	// EngineWork is the batch review and the engine match.
	EngineWork *enginework.Work

	Homework  *Homework
	Databases *Databases

	window     Window
	keptFiles  *keptFiles
	branches   *branches
	trouble    *trouble
	quitter    *quitter
	depth      int // of events within events
	complaints int
	covered    bool
	fullScreen bool
}

// New reads the settings. Nothing else happens before Start.
func New(config Config) *App {
	a := &App{DataDir: config.DataDir, Library: library.New(config.DataDir)}
	a.Tasks = task.NewRunner(func(f func()) { config.Do(func() { a.Dispatch(f) }) })
	a.Services = document.Services{Host: host{a}, Disk: a.Tasks.Queue(), Play: config.Play, Modes: modes()}
	a.trouble = &trouble{app: a, settingsPath: config.SettingsPath}
	a.Prefs, a.trouble.unreadSettings = prefs.Load(config.SettingsPath, a.Tasks, a.Disk, a.trouble.settingsFailed)
	a.Words = &a.Prefs.Words
	a.Engines = &engines.Maker{Settings: a.Prefs.Shared, BuiltIn: config.Computer, Only: config.OnlyEngine}
	a.Profiles = profile.NewFamily(config.DataDir, a.Tasks, a.Disk)
	a.Profiles.Failed, a.Progress = a.trouble.resultsFailed, a.Profiles.Current().Progress
	a.keptFiles = newKeptFiles(a)
	a.branches = &branches{app: a}
	a.Databases = newDatabases(a)
	a.EngineWork = enginework.New(engineWorkHost{a}, &a.Services, a.Tasks, config.DataDir)
	a.Modes = append(a.Modes, a.EngineWork.Open)
	a.Friends = newFriends(a, config.Public)
	a.Homework = &Homework{app: a}
	a.People = &People{app: a, catchUp: a.Tasks.Slot()}
	a.Tabs, a.Games, a.Files, a.Jobs, a.quitter = newTabs(a), &Games{app: a}, &Files{app: a, saved: savedFiles{}}, newJobs(a), newQuitter(a)
	return a
}

// Start brings the last launch's tabs back into a window, and then opens file, unless that is empty.
func (a *App) Start(window Window, file string) {
	a.window, a.Dialogs = window, window
	a.Dispatch(func() {
		a.Tabs.restore()
		a.Files.OpenFromOutside(file)
		a.trouble.reportUnreadSettings()
		a.sweep()
	})
}

// sweep clears away the temporary files of saves that were killed. The autosave sweeps the data folder.
func (a *App) sweep() {
	folders := []string{filepath.Dir(a.trouble.settingsPath), a.Files.LastFolder()}
	for _, path := range a.Prefs.Recent {
		if document.HasOwnExtension(path) && !slices.Contains(folders, filepath.Dir(path)) {
			folders = append(folders, filepath.Dir(path))
		}
	}
	a.Disk.Add(func() {
		for _, folder := range folders {
			replay.Sweep(folder)
		}
	})
}

// Dispatch runs an event. It is the one place after which the documents settle and the window is drawn.
func (a *App) Dispatch(event func()) {
	a.depth++
	defer func() { a.depth-- }()
	if event(); a.depth == 1 && a.window != nil {
		a.Files.openNextFromOutside()
		a.Tabs.settle(a.covered)
		a.window.Render(a.View())
	}
}

// Front returns the document in the window. It is nil only until the first one has been read.
func (a *App) Front() *document.Document { return a.Tabs.front }

// Handle gives an event to the document in front.
func (a *App) Handle(event view.Event) {
	if d := a.Front(); d != nil && !a.covered {
		a.Dispatch(func() { d.Handle(event) })
	}
}

// Perform is the one guard of every command: Fyne fires shortcuts on disabled items and under dialogs too.
func (a *App) Perform(id command.ID) {
	c := a.Commands().Find(id)
	switch {
	case c == nil || a.covered || c.Disabled && !c.Explains:
	case c.Judges && a.Front().Timeline.Unjudged():
		a.Dispatch(func() { a.window.ChooseRule(func() { a.Perform(id) }) })
	default:
		a.Dispatch(c.Run)
	}
}

// Cover says whether a dialog lies over the window, which blocks commands and stops a person's clock.
func (a *App) Cover(covered bool) { a.Dispatch(func() { a.covered = covered }) }

// Commands lists all that can be asked for now.
func (a *App) Commands() command.List {
	const usual = 160
	list := make(command.List, 0, usual)
	if d := a.Front(); d != nil {
		a.window.Commands(&list)
		a.Games.commands(&list)
		a.Files.commands(&list)
		a.Tabs.commands(&list)
		a.People.commands(&list)
		a.Friends.commands(&list)
		a.Homework.commands(&list)
		a.Databases.commands(&list)
		a.addOwnCommands(&list)
		a.keptFiles.commands(&list)
		a.branches.commands(&list)
		d.Commands(&list)
	}
	return list
}

// View has no effects.
func (a *App) View() view.Screen {
	d := a.Front()
	if d == nil {
		return view.Screen{Title: "Gomoku", Board: view.Board{Board: core.NewBoard(a.Prefs.Game.Size)}}
	}
	s := d.View()
	s.Title, s.Commands, s.FullScreen, s.Invitation = "Gomoku", a.Commands(), a.fullScreen, a.invitation()
	s.SideShare, s.Profile = a.Prefs.SideShare, a.People.shownName()
	if name := d.FileName(); name != "" {
		s.Title = name + " - Gomoku"
	}
	if s.Lesson == nil {
		s.Tabs = a.Tabs.view()
	}
	return s
}

// Complain reports a failure that must not be missed.
func (a *App) Complain(title string, details ...string) {
	a.complaints++
	a.window.Ask(view.Question{Title: title, Text: view.Lines(details...)})
}

// Tell puts a notice in the banner of the document in front.
func (a *App) Tell(tone view.Tone, title string, details ...string) {
	if d := a.Front(); d != nil {
		d.Tell(tone, title, details...)
	}
}

// AskToQuit closes the window once nothing would be lost, or the person has agreed to the loss.
func (a *App) AskToQuit() { a.Dispatch(a.quitter.begin) }

// Close asks nothing, and returns when everything is on the disk.
func (a *App) Close() {
	a.depth++ // nothing more is drawn
	a.quitter.keepUnfinished()
	a.endInvitation() // it is made once, even if it was ignored
	a.Prefs.StoreOwed()
	a.Profiles.StoreOwed()
	a.EngineWork.StoreOwed()
	a.Tasks.Stop()
	a.Disk.Wait() // a Save under way still tells its session of its file
	a.Tabs.closeAll()
	a.Tasks.Wait()
	a.Kept.Close()
	a.Friends.closeRest()
}

// Clipboard is the system's.
func (a *App) Clipboard() Clipboard { return a.window.Clipboard() }

// host is the app as a document sees it.
type host struct{ *App }

func (h host) OpenStudy(of *document.Document) *document.Document { return h.Tabs.openStudy(of) }
func (h host) LeaveStudy(study *document.Document)                { h.Tabs.Close(study) }

func (h host) OpenFound(found *explorer.Answer, row int) { h.Databases.openFound(found, row) }

func (h host) StoreChanged(d *document.Document) {
	h.trouble.storeChanged(d)
	h.Tabs.finishIfClosed(d)
}
