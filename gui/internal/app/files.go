package app

import (
	"path/filepath"
	"strings"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/remote"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
	"gomoku/replay"
	"gomoku/replay/teaching"
	"gomoku/replay/yixindb"
)

// Files opens and saves the person's own files, and copies and pastes records.
type Files struct {
	app     *App
	saved   savedFiles
	outside []func() // what waits for its turn to be opened
}

func (f *Files) commands(list *command.List) {
	say, d := f.app.Words, f.app.Front()
	list.Add(command.GameOpen, command.Command{Label: say.T("Open…"), Key: command.Control("O"), Run: f.askToOpen})
	for _, path := range f.app.Prefs.Recent {
		list.AddSubmenu(command.GameOpen, say.T("Recent files"), command.Command{ID: command.ID("open " + path), Label: ShortName(path), Run: func() { f.Open(path) }})
	}
	if len(f.app.Prefs.Recent) == 0 {
		list.AddSubmenu(command.GameOpen, say.T("Recent files"), command.Command{Label: say.T("None yet"), Disabled: true})
	}
	list.Add(command.GameSave,
		command.Command{Label: say.T("Save"), Key: command.Control("S"), Run: f.save},
		command.Command{Label: say.T("Save as…"), Key: command.ControlShift("S"), Run: f.saveAs})
	list.AddSubmenu(command.GameFile, say.T("This file"),
		command.Command{
			Label: say.T("Games in this file…"), Key: command.Control("G"), Disabled: d.Origin.Games == nil,
			Run: func() { f.app.window.ShowGames(d.Origin, func() {}) },
		},
		command.Command{Label: say.T("Text encoding…"), Disabled: !d.Origin.HasEncoding() && d.Timeline.Snapshot.Record.Info.Encoding == "", Run: f.offerEncodings})
	list.Add(command.EditClipboard,
		command.Command{ID: command.Copy, Label: say.T("Copy the moves"), Key: command.Control("C"), Disabled: len(d.Timeline.Steps) == 0, Helps: true, Run: f.copyMoves},
		command.Command{ID: command.Paste, Label: say.T("Paste a game"), Key: command.Control("V"), Run: f.paste})
}

func (f *Files) askToOpen() {
	say := f.app.Words
	f.AskToRead(view.FileQuestion{
		Title: say.T("Open a game"), Accept: say.T("Open"), Empty: say.T("No games here"),
		Extensions: append(replay.ReadableExtensions(), yixindb.Extension, teaching.SetFormat.Extension(), teaching.ResultsFormat.Extension()), Chosen: f.Open,
	})
}

// AskToRead asks for a file to read, starting in the last folder.
func (f *Files) AskToRead(q view.FileQuestion) {
	q.Dir = f.LastFolder()
	f.app.window.PickFile(q)
}

// Remember puts a path, unless it is empty, at the head of the recent files.
func (f *Files) Remember(path string) {
	if path != "" {
		f.app.Prefs.Change(func(s *settings.Settings) { s.Remember(path) })
	}
}

// LastFolder is that of the most recent file, or "".
func (f *Files) LastFolder() string {
	if recent := f.app.Prefs.Recent; len(recent) > 0 {
		return filepath.Dir(recent[0])
	}
	return ""
}

// copyMoves copies the line on screen, with its rules and its result.
func (f *Files) copyMoves() {
	t := f.app.Front().Timeline
	record, end := t.Snapshot.Record, t.Finish()
	line := record.LineTo(end)
	if end == record.End {
		line.Info.Stated = record.Outcome()
	}
	text := replay.GameText(line)
	f.app.window.Clipboard().SetContent(text)
	f.app.Tell(view.Good, f.app.Words.T("Copied"), i18n.Shorten(text))
}

// paste also takes an invitation, and the path or the address of a game file, which is what a file manager copies.
func (f *Files) paste() {
	text := f.app.window.Clipboard().Content()
	switch path, isFile := replay.PastedPath(text); {
	case strings.TrimSpace(text) == "":
		f.app.Front().Refuse(f.app.Words.T("There is no text to paste"))
	case remote.IsLink(text):
		f.app.Friends.AskToJoin(text)
	case isFile:
		f.Open(path)
	default:
		f.Load(Source{Text: text})
	}
}
