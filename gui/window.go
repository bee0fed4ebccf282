package gui

import (
	"fyne.io/fyne/v2"

	"gomoku/gui/internal/app"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/form/gamefilter"
	"gomoku/gui/internal/form/gamelist"
	"gomoku/gui/internal/form/gamesetup"
	"gomoku/gui/internal/form/help"
	"gomoku/gui/internal/form/invite"
	"gomoku/gui/internal/form/preferences"
	"gomoku/gui/internal/form/profiles"
	"gomoku/gui/internal/form/progresspage"
	"gomoku/gui/internal/form/record"
	"gomoku/gui/internal/form/teach"
	"gomoku/gui/internal/menubar"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/screen"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
	"gomoku/replay"
)

// window wires the app to Fyne's widgets. All of it belongs to the UI thread.
type window struct {
	toolkit  fyne.App
	frame    fyne.Window
	app      *app.App
	dialogs  *dialog.Stack
	games    *gamelist.Lists
	teach    *teach.Pages
	menus    *menubar.Bar
	screen   *screen.Screen
	dressed  attire
	zoom     float32   // that suits the window's size
	windowed fyne.Size // before the full screen
	resizing *task.Slot
	shown    view.Screen
}

// attire is the settings that the toolkit itself must follow.
type attire struct {
	language string
	theme    settings.Theme
	zoom     float32
}

// openWindow shows the last launch's tabs, and then file, unless that is empty.
func openWindow(toolkit fyne.App, config app.Config, file string) *window {
	w := &window{toolkit: toolkit, app: app.New(config)}
	w.zoom, w.resizing = screen.ZoomFor(w.rememberedSize(), 1), w.app.Tasks.Slot()
	w.dress()
	palette.ReleaseOldFonts(toolkit)
	w.frame = openFrame(toolkit)
	w.dialogs = &dialog.Stack{Words: w.app.Words, App: w.app, Frame: w.frame}
	w.games = gamelist.New(w.dialogs)
	w.teach = teach.New(w.dialogs)
	w.menus = menubar.New(w.frame, w.app.Words, w.app.Tasks, w.chosenInMenu)
	w.app.Start(w, file)
	w.frame.SetPadded(false)
	w.frame.Resize(w.rememberedSize())
	w.frame.SetCloseIntercept(w.app.AskToQuit)
	w.frame.SetOnDropped(w.dropped)
	w.frame.Canvas().SetOnTypedKey(w.typedKey)
	w.frame.Canvas().SetOnTypedRune(w.typedRune)
	return w
}

// Render brings every widget up to date.
func (w *window) Render(shown view.Screen) {
	if wanted := (attire{w.app.Prefs.Language, w.app.Prefs.Theme, w.zoom}); wanted != w.dressed {
		w.dress()
	}
	if w.screen == nil {
		w.dialogs.CloseDropDown()
		w.screen = screen.New(w.app.Words, w.app)
		w.screen.OnDivided, w.screen.OnResized = w.divided, w.resized
		w.frame.SetContent(w.screen.Content)
	}
	w.shown = shown
	w.screen.Show(&shown)
	w.menus.Show(shown.Commands)
	if shown.Title != w.frame.Title() {
		w.frame.SetTitle(shown.Title)
	}
	if shown.FullScreen != w.frame.FullScreen() {
		w.setFullScreen(shown.FullScreen)
	}
	if !w.resizing.Running() {
		w.resized() // perhaps under a dialog that has now closed
	}
}

// Commands adds those that open a form, and those that only move a widget.
func (w *window) Commands(list *command.List) {
	gamesetup.Commands(w.dialogs, list)
	invite.Commands(w.dialogs, list)
	record.Commands(w.dialogs, list)
	w.games.Commands(list)
	gamefilter.Commands(w.dialogs, list)
	progresspage.Commands(w.dialogs, list)
	w.teach.Commands(list)
	profiles.Commands(w.dialogs, list)
	preferences.Commands(w.dialogs, list)
	help.Commands(w.dialogs, list)
	scroll := func(label string, key command.KeyName, direction int) command.Command {
		return command.Command{Label: label, Key: command.Control(key), Run: func() { w.screen.Record.Comment.Turn(direction) }}
	}
	say := w.app.Words
	list.AddSubmenu(command.StudyPages, say.T("Side panel"),
		scroll(say.T("Scroll the comment up"), command.PageUp, -1), scroll(say.T("Scroll the comment down"), command.PageDown, 1))
}

func (w *window) Ask(q view.Question) (withdraw func())        { return w.dialogs.Ask(q) }
func (w *window) PickFile(q view.FileQuestion)                 { w.dialogs.PickFile(q) }
func (w *window) Unfinished() *app.Unfinished                  { return w.dialogs.Unfinished() }
func (w *window) ShowGames(file document.Origin, shown func()) { w.games.ShowFile(file, shown) }
func (w *window) ShowInvitation(d *document.Document)          { invite.ShowLinks(w.dialogs, d) }
func (w *window) ChooseRule(then func())                       { record.ChooseRule(w.dialogs, then) }
func (w *window) Clipboard() app.Clipboard                     { return w.toolkit.Clipboard() }
func (w *window) Close()                                       { w.frame.Close() }

func (w *window) ChooseEncoding(sample replay.TextSample, current replay.Encoding, use func(replay.Encoding)) {
	record.ChooseEncoding(w.dialogs, sample, current, use)
}

// finish returns when everything is on the disk. It also covers a logout, which asks nothing.
func (w *window) finish() {
	size, chosen := w.frame.Canvas().Size(), w.app.Prefs
	if !w.frame.FullScreen() && (int(size.Width) != chosen.Width || int(size.Height) != chosen.Height) {
		chosen.Change(func(s *settings.Settings) { s.Width, s.Height = int(size.Width), int(size.Height) })
	}
	w.app.Close()
}
