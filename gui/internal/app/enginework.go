package app

import (
	"context"

	"gomoku/core/game"
	"gomoku/gui/internal/document"
)

// engineWorkHost is the app as a batch review or an engine match sees it.
type engineWorkHost struct{ *App }

func (h engineWorkHost) OpenStored(path string, index int) {
	h.Files.Load(Source{Path: path, again: &index})
}

func (h engineWorkHost) OpenListed(from document.Origin) { h.Files.OpenGame(from) }
func (h engineWorkHost) Remember(path string)            { h.Files.Remember(path) }

// KeepReview goes through the session of a tab that has the game, since that would write over a change to the file.
func (h engineWorkHost) KeepReview(path string, reviewed *game.Record, done func(error)) {
	store, held := h.Front().Autosave, false
	keepInFile := func() {
		h.Disk.Run(func(context.Context) func() {
			err := store.KeepReview(path, reviewed.Review)
			return func() { done(err) }
		})
	}
	for _, d := range h.Tabs.everyones() {
		s, holds := d.Timeline.Snapshot, d.Autosave.Path() == path
		if !holds && (d.Origin.InLibrary != path || d.Parent != nil) {
			continue
		}
		if !held {
			store = d.Autosave
		}
		if s.Record.Rules != reviewed.Rules || !s.Record.Started.Equal(reviewed.Started) {
			continue
		}
		if answer := d.Session.SetReview(s, reviewed.Review); holds && !s.OnlyOpened {
			held = true
			answer.Then(func(refusal error) {
				h.Tasks.Post(func() {
					if refusal != nil { // a rematch has overtaken it
						keepInFile()
					} else {
						done(nil)
					}
				})
			})
		}
	}
	if !held {
		keepInFile()
	}
}
