package apptest

import (
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/gui/internal/view"
	"gomoku/replay"
)

func (r *Rig) awaitTop(what string, fits func(*Dialog) bool) *Dialog {
	r.T.Helper()
	r.Await(what, func() bool { return r.Top() != nil && fits(r.Top()) })
	return r.Top()
}

// AwaitDialog waits for a dialog with part in its title or its text.
func (r *Rig) AwaitDialog(part string) *Dialog {
	r.T.Helper()
	return r.awaitTop("a dialog with "+part, func(d *Dialog) bool { return strings.Contains(d.Title+"\n"+d.Text, part) })
}

// Answer waits for a question with that answer, and gives it.
func (r *Rig) Answer(label string) {
	r.T.Helper()
	labelled := func(a view.Answer) bool { return a.Label == label }
	d := r.awaitTop("the answer "+label, func(d *Dialog) bool { return slices.ContainsFunc(d.Answers, labelled) })
	r.shut(d, d.Answers[slices.IndexFunc(d.Answers, labelled)].Run)
}

// Cancel waits for any dialog, and closes it without an answer.
func (r *Rig) Cancel() {
	r.T.Helper()
	d := r.awaitTop("a dialog", func(*Dialog) bool { return true })
	r.shut(d, d.Cancelled)
}

// AnswerFile waits for the file picker, and chooses a path.
func (r *Rig) AnswerFile(path string) {
	r.T.Helper()
	d := r.awaitTop("the file picker", func(d *Dialog) bool { return d.File != nil })
	r.shut(d, func() { d.File.Chosen(path) })
}

// AnswerGame waits for the list of a file's games, and opens one.
func (r *Rig) AnswerGame(index int) {
	r.T.Helper()
	d := r.awaitTop("the list of games", func(d *Dialog) bool { return d.Games != nil })
	d.Games.Index = index
	r.shut(d, func() { r.App.Files.OpenGame(*d.Games) })
}

// AnswerEncoding waits for the question of the encoding, and chooses one.
func (r *Rig) AnswerEncoding(encoding replay.Encoding) {
	r.T.Helper()
	d := r.awaitTop("the encodings", func(d *Dialog) bool { return d.useEncoding != nil })
	r.shut(d, func() { d.useEncoding(encoding) })
}

// AnswerRule waits for the question of the rule, and chooses one.
func (r *Rig) AnswerRule(variant core.Variant) {
	r.T.Helper()
	d := r.awaitTop("the rules", func(d *Dialog) bool { return d.useRule != nil })
	r.shut(d, func() { d.useRule(variant) })
}
