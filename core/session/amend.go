package session

import (
	"errors"
	"slices"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

// ErrNotPaused is for setting clocks that run, or that a game does not have.
var ErrNotPaused = errors.New("only the clocks of a paused game can be set")

// amendment changes what a record says about itself, and no move. The game stays the one that it was, even if it has ended.
type amendment struct {
	subject    subject
	change     change
	end, focus game.NodeID // where the game stood, and what was on screen
}

type subject uint8

const (
	ofRule subject = iota
	ofDetails
	ofClocks
)

// change returns its own reverse. An error leaves the record as it was.
type change func(*game.Record) (reverse change, err error)

// amendments are those that Undo and Redo can make outside a study, where they are edits like any other.
type amendments struct{ done, undone []amendment }

// SetRule puts the record that seen showed under another rule, which costs no move. Undo takes that back.
// That only says how to read a game, so one that was only opened stays unstored.
func (s *Session) SetRule(seen *Snapshot, at game.NodeID, variant core.Variant) *Answer {
	return s.askAbout(seen, at, outsideMatch(func(t *table) error { return t.amend(ofRule, at, judging(variant)) }))
}

// SetDetails sets the details that differ from those that seen showed. A result ends the game. Undo takes all that back.
// If the session's first record was only opened, the Store gets it with no Begin, and so may keep it where it came from.
func (s *Session) SetDetails(seen *Snapshot, at game.NodeID, details game.Details) *Answer {
	return s.askAbout(seen, at, func(t *table) error {
		t.flagFalls()
		was := seen.Record.Details()
		if details == was {
			return nil
		}
		if details.Result != was.Result {
			if err := t.record.CheckResult(details.Result); err != nil {
				return err
			}
			was.Result = t.record.Info.Stated
		}
		t.onlyOpened = t.onlyOpened && t.game > 1
		return t.amend(ofDetails, at, detailing(was, details))
	})
}

// SetClocks gives each seat its time in the paused game that seen showed. Undo takes that back.
func (s *Session) SetClocks(seen *Snapshot, left [2]time.Duration) *Answer {
	return s.askAbout(seen, seen.Record.End, func(t *table) error {
		switch {
		case t.record.End != seen.Record.End:
			return ErrStale
		case inMatch(t):
			return ErrMatch
		case !t.hasClock() || !t.paused:
			return ErrNotPaused
		case min(left[0], left[1]) <= 0:
			return game.ErrClock
		default:
			return t.amend(ofClocks, t.record.End, timing(left, 0))
		}
	})
}

func judging(variant core.Variant) change {
	return func(record *game.Record) (change, error) {
		reverse := judging(record.Rules.Variant)
		return reverse, record.Judge(variant)
	}
}

func detailing(was, is game.Details) change {
	return func(record *game.Record) (change, error) {
		typed := record.Info.Typed
		record.Amend(was, is)
		return func(record *game.Record) (change, error) {
			record.Amend(is, was)
			record.Info.Typed = typed
			return detailing(was, is), nil
		}, nil
	}
}

func timing(left [2]time.Duration, spent time.Duration) change {
	return func(record *game.Record) (change, error) {
		note := record.Note(record.End)
		reverse := timing(note.Left, record.Spent)
		note.Left, record.Spent = left, spent
		record.SetNote(record.End, note)
		return reverse, nil
	}
}

func (t *table) amend(about subject, at game.NodeID, apply change) error {
	if t.record.Study {
		return t.edit(at, func(record *game.Record, at game.NodeID) (game.NodeID, error) {
			_, err := apply(record)
			return at, err
		})
	}
	t.amendments.undone = nil
	return t.carryOut(amendment{about, apply, t.record.End, at}, &t.amendments.done)
}

// carryOut leaves the amendment's reverse on a pile.
func (t *table) carryOut(next amendment, pile *[]amendment) error {
	t.settle()
	d, stated := t.document, t.stated()
	reverse, err := next.change(t.record)
	if err != nil {
		return err
	}
	d.content = t.revision + 1
	if d.finished != nil && next.subject != ofClocks { // the ended game that the table has gone back into
		d.finished, d.finishedContent = d.finished.Clone(), d.content
		_, _ = next.change(d.finished) // it has the same tree
	}
	if stated != t.stated() {
		t.idle, t.paused = t.stated() || t.onlyOpened, t.hasClock() && stated
	}
	if stated && !t.stated() {
		reopenMatch(t.record)
	}
	t.paused = t.paused || next.subject == ofClocks // or an undo could run out a clock at once
	keep := sameGame
	if t.onlyOpened && next.subject == ofDetails {
		keep, t.onlyOpened = newGame, false
	}
	next.change = reverse
	*pile, t.focus = append(*pile, next), next.focus
	t.refresh(Edited)
	t.store(keep)
	return nil
}

// hasAmendment reports whether the newest of a pile was made where the game stands, so that no move lies between.
func (t *table) hasAmendment(pile []amendment) bool {
	return len(pile) > 0 && pile[len(pile)-1].end == t.record.End
}

func (t *table) revertAmendment(from, to *[]amendment) error {
	last := len(*from) - 1
	next := (*from)[last]
	*from = (*from)[:last]
	return t.carryOut(next, to)
}

func (t *table) ruleChosen() bool {
	return slices.ContainsFunc(t.amendments.done, func(a amendment) bool { return a.subject == ofRule })
}
