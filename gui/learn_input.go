package gui

import (
	"fyne.io/fyne/v2"

	"gomoku/core"
)

func (w *window) tappedExercise(p core.Point) {
	e, pending := w.learn.open.board(), w.entry.pending
	w.entry = moveEntry{}
	if w.settings.ConfirmMoves && e.stage == stageAsking && e.position.Check(p) == nil && (pending == nil || *pending != p) {
		w.entry.pending = &p
		w.clearNotice()
		w.draw()
		return
	}
	w.answerWith(p)
}

// takeLearningKey reports whether the key means something else on the learning screen than in a game.
func (w *window) takeLearningKey(key fyne.KeyName) bool {
	if !w.isLearning() {
		return false
	}
	direction, arrow := arrows[key]
	switch {
	case arrow:
		position, last := w.learn.open.board().shown()
		w.entry.moveCursor(&position, last, direction)
		w.draw()
	case key == fyne.KeyReturn || key == fyne.KeyEnter:
		w.enterAnswer()
	case key == fyne.KeyEscape && w.entry == moveEntry{}:
		w.perform(w.learn.commands.back)
	default:
		return false
	}
	return true
}

func (w *window) enterAnswer() {
	entry, e := w.entry, w.learn.open.board()
	w.entry.typed, w.entry.pending = "", nil
	switch main := w.mainCommand(); {
	case entry.typed != "":
		if p, ok := w.readPoint(entry.typed, e.position.Rules); ok {
			// A point that is named needs no look at the board first.
			if e.stage == stageMissed {
				e.takeBack()
			}
			w.entry.cursor = nil
			w.answerWith(p)
		}
	case entry.pending != nil:
		w.answerWith(*entry.pending)
	case entry.cursor != nil && !e.over():
		w.answerWith(*entry.cursor)
	case main != nil:
		w.perform(main)
	}
}
