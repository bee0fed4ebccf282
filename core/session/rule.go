package session

import (
	"gomoku/core"
	"gomoku/core/game"
)

// ruling is a change of rule that Undo or Redo can make outside a study.
type ruling struct {
	variant    core.Variant
	end, focus game.NodeID // where the game stood, and what was on screen
}

type rulings struct{ done, undone []ruling }

// SetRule puts the record that seen showed under another rule, which costs no move. Undo takes that back.
// Outside a study it is the same game as before, so one that was only opened stays held and unstored.
func (s *Session) SetRule(seen *Snapshot, at game.NodeID, variant core.Variant) *Answer {
	return s.askAbout(seen, at, func(t *table) error {
		if t.record.Study {
			return t.edit(at, func(record *game.Record, at game.NodeID) (game.NodeID, error) { return at, record.Judge(variant) })
		}
		t.rulings.undone = nil
		return t.rule(ruling{variant, t.record.End, at}, &t.rulings.done)
	})
}

// rule carries a ruling out, and leaves its reverse on a pile.
func (t *table) rule(next ruling, pile *[]ruling) error {
	reverse := ruling{t.record.Rules.Variant, next.end, next.focus}
	if err := t.document.judge(t.record, next.variant, t.revision+1); err != nil {
		return err
	}
	*pile, t.focus = append(*pile, reverse), next.focus
	t.refresh(Edited)
	t.store(sameGame)
	return nil
}

// judge changes the rule of the document's record, and of the ended game that this may have gone back into.
func (d *document) judge(record *game.Record, variant core.Variant, revision int) error {
	if err := record.Judge(variant); err != nil {
		return err
	}
	d.content = revision
	if d.finished == nil {
		return nil
	}
	d.finished, d.finishedContent = d.finished.Clone(), revision
	return d.finished.Judge(variant)
}

// hasRuling reports whether the newest ruling of a pile was made where the game stands, so that no move lies between.
func (t *table) hasRuling(pile []ruling) bool {
	return !t.record.Study && len(pile) > 0 && pile[len(pile)-1].end == t.record.End
}

func (t *table) revertRule(from, to *[]ruling) error {
	last := len(*from) - 1
	next := (*from)[last]
	*from = (*from)[:last]
	return t.rule(next, to)
}
