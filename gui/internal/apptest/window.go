package apptest

import (
	"slices"

	"gomoku/core"
	"gomoku/gui/internal/app"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/view"
	"gomoku/replay"
)

// Window is an app.Window that only keeps what it is given.
type Window struct {
	Shown   view.Screen
	Dialogs []*Dialog // from the bottom up
	Copied  string    // the clipboard
	Work    *app.Unfinished
	Closed  bool // by the app

	app *app.App
}

// Dialog is one of the things that cover the window. Only the fields of its kind are set.
type Dialog struct {
	view.Question
	File  *view.FileQuestion
	Games *document.Origin

	Sample      replay.TextSample
	Encoding    replay.Encoding
	useEncoding func(replay.Encoding)
	useRule     func(core.Variant)
}

// Top returns the uppermost dialog, or nil.
func (w *Window) Top() *Dialog {
	if len(w.Dialogs) == 0 {
		return nil
	}
	return w.Dialogs[len(w.Dialogs)-1]
}

func (w *Window) open(d *Dialog) {
	w.Dialogs = append(w.Dialogs, d)
	w.app.Cover(true)
}

// shut closes a dialog, if it is open, and then calls then, unless that is nil.
func (w *Window) shut(d *Dialog, then func()) {
	if i := slices.Index(w.Dialogs, d); i >= 0 {
		w.app.Dispatch(func() {
			w.Dialogs = slices.Delete(w.Dialogs, i, i+1)
			if w.app.Cover(len(w.Dialogs) > 0); then != nil {
				then()
			}
		})
	}
}

// Render keeps the screen in Shown.
func (w *Window) Render(s view.Screen) { w.Shown = s }

// Commands adds none, since there are no forms.
func (w *Window) Commands(*command.List) {}

// Ask opens a dialog for Rig.Answer.
func (w *Window) Ask(q view.Question) (withdraw func()) {
	d := &Dialog{Question: q}
	w.open(d)
	return func() { w.shut(d, nil) }
}

// PickFile opens a dialog for Rig.AnswerFile.
func (w *Window) PickFile(q view.FileQuestion) {
	w.open(&Dialog{Question: view.Question{Title: q.Title}, File: &q})
}

// ShowGames opens a dialog for Rig.AnswerGame.
func (w *Window) ShowGames(file document.Origin, shown func()) {
	w.open(&Dialog{Games: &file})
	shown()
}

// ShowInvitation shows nothing. The document's host has the links.
func (w *Window) ShowInvitation(*document.Document) {}

// ChooseEncoding opens a dialog for Rig.AnswerEncoding.
func (w *Window) ChooseEncoding(sample replay.TextSample, current replay.Encoding, use func(replay.Encoding)) {
	w.open(&Dialog{Sample: sample, Encoding: current, useEncoding: use})
}

// ChooseRule opens a dialog for Rig.AnswerRule.
func (w *Window) ChooseRule(then func()) {
	d := w.app.Front()
	w.open(&Dialog{useRule: func(v core.Variant) { d.Await(d.Session.SetRule(d.Timeline.Snapshot, d.Timeline.Node(), v), then) }})
}

// Clipboard reads and writes Copied.
func (w *Window) Clipboard() app.Clipboard { return clipboard{&w.Copied} }

// Unfinished returns Work.
func (w *Window) Unfinished() *app.Unfinished { return w.Work }

// Close sets Closed.
func (w *Window) Close() { w.Closed = true }

type clipboard struct{ text *string }

func (c clipboard) Content() string        { return *c.text }
func (c clipboard) SetContent(text string) { *c.text = text }
