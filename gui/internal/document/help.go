package document

import (
	"context"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/settings"
)

// Alarm returns what the person to move must see to first, or nil.
func (d *Document) Alarm() *core.Alarm {
	switch t := d.Timeline; {
	// Under an unknown rule, the advice might be against the record's own.
	case d.Prefs.Alarm == settings.AlarmOff, !t.PersonToAct(), t.State.Opening.Active(), t.Stated() != game.NoOutcome, t.Unjudged(), d.HelpBarred():
		return nil
	case d.Prefs.Alarm == settings.AlarmBeginner:
		return t.State.Alarm(core.ClosedThree)
	default:
		return t.State.Alarm(core.OpenThree)
	}
}

// CountHint records help for the person whose turn it was in seen, if their game goes on.
// Help on the study board counts in the game that it was made from.
func (d *Document) CountHint(seen *session.Snapshot) {
	if d.Parent != nil {
		d.Parent.CountHint(d.Parent.Timeline.Snapshot)
	} else if d.goesOn(seen) {
		d.Session.CountHint(seen)
	}
}

// goesOn includes an unfinished game of the library that is only opened, since it is rated if it is played on.
func (d *Document) goesOn(seen *session.Snapshot) bool {
	return seen.InPlay || seen.OnlyOpened && d.Origin.InLibrary != "" && !seen.Record.Study && seen.Record.Outcome() == game.NoOutcome
}

// CountAnalysis is CountHint once a game for each person. It is called when analysis is asked for
// and when someone moves with it, since between two people it may be one's alone.
func (d *Document) CountAnalysis(seen *session.Snapshot) {
	if d.Parent != nil {
		d.Parent.CountAnalysis(d.Parent.Timeline.Snapshot)
	} else if counted := &d.analysedIn[seen.Turn]; d.goesOn(seen) && *counted != seen.Game {
		*counted = seen.Game
		d.CountHint(seen)
	}
}

// KeepReviewIn adds a review to a game of the library that the session does not store. An empty path is no such game.
func (d *Document) KeepReviewIn(path string, review *game.Review) {
	if path == "" {
		return
	}
	d.Disk.Run(func(context.Context) func() {
		err := d.Autosave.KeepReview(path, review)
		return func() {
			if err != nil {
				d.Refuse(d.Say.T("The review could not be saved"), d.Say.FileProblem(err))
			}
		}
	})
}
