package game

import (
	"errors"

	"gomoku/core"
)

// ErrDecided is returned for a set-up position that holds a winning line.
var ErrDecided = errors.New("the position is won already")

// Branch judges an action after any node and adds it there. Unlike Play, it
// leaves the main line alone unless it goes on from that line's end.
func (r *Record) Branch(from NodeID, action core.Action) (NodeID, error) {
	state, err := r.StateAt(from)
	if err == nil {
		err = state.Apply(action)
	}
	if err != nil {
		return from, err
	}
	defer r.followMainLine(r.MainEnd())
	return r.Add(from, action), nil
}

// MakeMain makes the line through id the one that the game stands at the end of.
func (r *Record) MakeMain(id NodeID) {
	defer r.followMainLine(r.MainEnd())
	r.Promote(id)
}

// Cut deletes id with all that follows it, and returns the node before it. The root stays.
func (r *Record) Cut(id NodeID) NodeID {
	if id != Root {
		defer r.followMainLine(r.MainEnd())
		r.deleted += r.countFrom(id)
		r.unlink(id)
	}
	return r.Parent(id)
}

// followMainLine moves End to the end of the main line, which was at before.
func (r *Record) followMainLine(before NodeID) {
	if r.End = r.MainEnd(); r.End != before {
		r.Info.Stated, r.Spent = NoOutcome, 0
	}
}

// SetComment keeps the rest of id's note.
func (r *Record) SetComment(id NodeID, text string) {
	note := r.Note(id)
	note.Comment, note.Typed = text, r.Info.Encoding != ""
	r.SetNote(id, note)
}

// Turn rotates or mirrors every move, label and set-up stone, in constant time.
func (r *Record) Turn(by core.Symmetry) {
	r.turned = orientation{r.turned.symmetry.Then(by), r.Rules.Size}
}

// FromPosition returns a record that starts from pos, with two nameless people in its seats.
func FromPosition(pos *core.Position) (*Record, error) {
	note := Note{ToMove: pos.ToMove}
	for p := range pos.Board.Points() {
		if c := pos.Board.At(p); c != core.Empty {
			if pos.Wins(p, c) {
				return nil, &core.PointError{Point: p, Reason: ErrDecided}
			}
			note.Setup = append(note.Setup, Stone{p, c})
		}
	}
	record := New(Setup{Rules: pos.Rules, First: core.Black})
	if len(note.Setup) == 0 {
		record.First = pos.ToMove
	} else {
		record.SetNote(Root, note)
	}
	return record, record.Setup.Validate()
}

// LineTo returns a record of the same setup that holds only the way to id, with its notes.
func (r *Record) LineTo(id NodeID) *Record {
	line := New(r.Setup)
	line.SetNote(Root, r.Note(Root))
	for _, node := range r.Path(id) {
		line.End = line.Add(line.End, r.Action(node))
		line.SetNote(line.End, r.Note(node))
	}
	return line
}
