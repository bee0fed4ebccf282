package gui

import (
	"context"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/panel"
	"gomoku/replay"
	"gomoku/replay/review"
)

// reviewRun is a review that is being made.
type reviewRun struct {
	errand
	// draft is shown in place of the record's review, from the first judged move until the record has the last.
	draft   *game.Review
	pending int // the moves at the draft's start that are not judged yet
}

func (r *reviewRun) stop() {
	r.errand.stop()
	*r = reviewRun{}
}

// openReview shows the review of the line on screen, and first makes it if there is none.
func (w *window) openReview() {
	switch line := &w.coach.line; {
	case w.coach.run.running():
		w.openTab(reviewTab)
	case line.whole:
		w.openTab(reviewTab)
		w.showWorstMove()
	default:
		w.startReview()
	}
}

func (w *window) startReview() {
	t, run := &w.timeline, &w.coach.run
	s, end, from := t.snapshot, lastNode(t.steps), t.node()
	w.coach.close()
	if s.InPlay {
		w.session.CountHint(s) // it tells as much as any hint
	}
	run.draft, run.pending = &game.Review{}, t.length()
	run.start(w.do, func(ctx context.Context) func() {
		progress := func(draft *game.Review, pending int) {
			unlessStopped(ctx, w.do, func() {
				run.draft, run.pending = draft, pending
				w.draw()
			})
		}
		finished, err := review.Game(ctx, s.Record, end, review.Options{Progress: progress})
		if err != nil {
			return func() {
				run.stop()
				w.refuse(panel.Message{Title: w.T("The game could not be reviewed"), Detail: w.Refusal(err)})
			}
		}
		missed := missedWins(s.Record, end, finished)
		return func() {
			w.keepReview(s, finished, missed)
			if w.screen.tab == reviewTab && t.node() == from && t.atEnd() {
				w.showWorstMove()
			}
		}
	})
	w.clearNotice()
	w.openTab(reviewTab)
}

func (w *window) cancelReview() {
	w.coach.run.stop()
	w.draw()
}

// missedWins returns the positions in which a person had a forced win and let it go.
func missedWins(record *game.Record, end game.NodeID, finished *game.Review) (missed []core.Position) {
	positions, _ := review.Positions(record, end, finished.Variant) // the review has judged the line
	for i, j := range finished.Moves {
		if j.Class == game.ClassMissedWin && !record.Players[j.Seat].IsComputer() {
			missed = append(missed, positions[i])
		}
	}
	return missed
}

func (w *window) keepReview(of *session.Snapshot, finished *game.Review, missed []core.Position) {
	w.coach.run.draft = finished
	w.session.SetReview(of, finished)
	d := &w.document
	if own := !d.opened || d.origin.format == replay.FormatGomoku; own && !of.Record.Study {
		w.addMissedWins(missed...)
	}
	// The session stores nothing of a game that was only opened.
	if path := d.origin.inLibrary; path != "" && of.OnlyOpened && !of.Record.Study {
		w.disk.add(func() {
			if err := w.autosave.KeepReview(path, finished); err != nil {
				w.do(func() {
					w.refuse(panel.Message{Title: w.T("The review could not be saved"), Detail: w.FileProblem(err)})
				})
			}
		})
	}
	w.draw()
}
