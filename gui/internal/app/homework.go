package app

import (
	"context"
	"path/filepath"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/mode/learn"
	"gomoku/gui/internal/view"
	"gomoku/replay"
	"gomoku/replay/teaching"
)

// Homework opens the files that pass between a teacher and the pupils.
type Homework struct {
	app *App
	// OnResults gets the pupils' files that are opened, in one call for those that come together. The window sets it.
	OnResults func(paths []string)

	arrived []string
}

func (h *Homework) commands(list *command.List) {
	say := h.app.Words
	list.AddSubmenu(command.LearnTeach, say.T("Teach"), command.Command{Label: say.T("Go on with my teacher's set"), Anywhere: true, Run: h.goOn})
}

// read runs off the UI thread. It returns the function that shows a set or results, or nil for any other file.
func (h *Homework) read(path string) (show func()) {
	switch files := h.app.Files; teaching.FormatOf(path) {
	case teaching.SetFormat:
		set, err := teaching.ReadSet(path)
		return func() {
			switch {
			case err != nil:
				files.failToOpen(path, ShortName(path), err)
			case len(set.Problems) == 0:
				h.app.Complain(h.app.Words.T("Could not open “{name}”", ShortName(path)), h.app.Words.T("The set has no problems."))
			default:
				files.Remember(path)
				learn.OpenSet(h.app.Front(), set, h.handIn)
			}
		}
	case teaching.ResultsFormat:
		return func() {
			// It queues behind the rest of a drop, which would otherwise wait for the table to be closed.
			if h.arrived = append(h.arrived, path); len(h.arrived) == 1 {
				files.outside = append(files.outside, h.showArrived)
			}
		}
	default:
		return nil
	}
}

func (h *Homework) showArrived() {
	paths := h.arrived
	h.arrived = nil
	h.OnResults(paths)
}

func (h *Homework) goOn() {
	a, say := h.app, h.app.Words
	store := teaching.Homework{Dir: a.Progress.Store.Dir()}
	a.Disk.Run(func(context.Context) func() {
		set, err := store.Latest()
		return func() {
			switch {
			case err != nil:
				a.Complain(say.T("Could not open “{name}”", say.T("Problem set")), say.TeachingProblem(err))
			case len(set.Problems) == 0:
				a.Tell(view.Info, say.T("You have no set yet"), say.T("Open the file that your teacher gave you."))
			default:
				learn.OpenSet(a.Front(), set, h.handIn)
			}
		}
	})
}

func (h *Homework) handIn(results teaching.Results) {
	files, say := h.app.Files, h.app.Words
	name := replay.SuggestNameOf(say.SetTitle(results.Title), results.Pupil) + teaching.ResultsFormat.Extension()
	files.AskWhere(filepath.Join(files.LastFolder(), name), say.T("Hand in your results"), say.T("Save"), func(path string) {
		files.Write(path, 0, document.Origin{}, func() error { return results.Write(path) }, func() {
			h.app.Tell(view.Good, say.T("Saved"), say.T("Send “{name}” to your teacher.", ShortName(path)))
		})
	})
}
