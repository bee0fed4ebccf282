package review

import (
	"cmp"
	"context"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
	"gomoku/replay"
	"gomoku/replay/review"
)

// run makes one review, and stores it.
type run struct {
	doc  *document.Document
	of   *session.Snapshot
	end  game.NodeID
	slot *task.Slot
	// automatic marks the review that follows a game by itself. It goes on after a rematch, and is then added to file.
	automatic bool
	file      string
	// draft is shown in place of the record's review, from the first judged move until the record has the last.
	draft   *game.Review
	pending int // the moves at the draft's start that are not judged yet
	// done is called on the UI thread when the review is finished.
	done func()
}

// newRun is for the line on screen.
func newRun(d *document.Document, done func()) *run {
	t := d.Timeline
	return &run{doc: d, of: t.Snapshot, end: t.End(), slot: d.Tasks.Slot(), draft: &game.Review{}, pending: t.Length(), done: done}
}

func (r *run) work(ctx context.Context) func() {
	d := r.doc
	finished, err := review.Game(ctx, r.of.Record, r.end, review.Options{Progress: func(draft *game.Review, pending int) {
		d.Tasks.PostWhile(ctx, func() { r.draft, r.pending = draft, pending })
	}})
	if err != nil {
		return func() {
			r.draft = nil
			d.Refuse(d.Say.T("The game could not be reviewed"), d.Say.Refusal(err))
		}
	}
	missed := missedWins(r.of.Record, r.end, finished)
	return func() {
		r.keep(finished)
		r.makePuzzles(missed)
		r.done()
	}
}

// left reports whether the table has gone on to another game.
func (r *run) left() bool {
	now := r.doc.Timeline.Snapshot
	return now.Game != r.of.Game || r.automatic && now.Document != r.of.Document
}

func (r *run) keep(finished *game.Review) {
	d := r.doc
	r.draft, r.pending = finished, 0
	if r.left() {
		d.KeepReviewIn(r.file, finished)
		return
	}
	d.Session.SetReview(r.of, finished).Then(func(err error) {
		d.Tasks.Post(func() {
			if r.draft = nil; err != nil { // a rematch has overtaken it
				d.KeepReviewIn(r.file, finished)
			}
		})
	})
	if r.of.OnlyOpened && d.Parent == nil { // the session stores nothing of such a game
		d.KeepReviewIn(d.Origin.InLibrary, finished)
	}
}

// makePuzzles gives each missed win to the profile that missed it, or else to the one whose record it is.
func (r *run) makePuzzles(missed [2][]core.Position) {
	d, record := r.doc, r.of.Record
	if own := !d.Opened() || d.Origin.Format == replay.FormatGomoku; !own || record.Study {
		return
	}
	for seat, positions := range missed {
		owner := cmp.Or(d.Profiles.Find(record.ProfileIn(core.Seat(seat))), d.Profiles.Find(record.OwnedBy()), d.Profiles.Current())
		owner.Progress.AddMissedWins(positions, func(err error) {
			d.Tell(view.Warning, d.Say.T("A missed win could not be saved as a puzzle"), d.Say.ProgressProblem(err))
		})
	}
}

// missedWins returns, by seat, the positions in which a person had a forced win and let it go.
func missedWins(record *game.Record, end game.NodeID, finished *game.Review) (missed [2][]core.Position) {
	positions, _ := review.Positions(record, end, finished.Variant) // the review has judged the line
	for i, j := range finished.Moves {
		if j.Reason == game.ReasonMissedWin && !record.Players[j.Seat].IsComputer() && !record.Players[j.Seat].Remote {
			missed[j.Seat] = append(missed[j.Seat], positions[i])
		}
	}
	return missed
}
