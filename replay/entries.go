package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"iter"

	"gomoku/core/game"
)

// maxSharedNotes bounds the table that finds repeated notes.
const maxSharedNotes = 1 << 18

// elements yields each element of a list that is valid JSON, with the offset of its end.
func elements(list []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		start, depth, quoted := 1, 0, false
		for i := 1; i < len(list); i++ {
			switch b := list[i]; {
			case quoted && b == '\\':
				i++
			case quoted || b == '"':
				quoted = quoted != (b == '"')
			case depth == 0 && (b == ',' || b == ']'):
				if element := bytes.TrimSpace(list[start:i]); len(element) > 0 && !yield(i, element) {
					return
				}
				start = i + 1
			case b == '{' || b == '[':
				depth++
			case b == '}' || b == ']':
				depth--
			}
		}
	}
}

// addEntry reads one element of "moves". A library has millions, most with a
// note seen before; those are taken apart here and share that note's storage.
func (t *treeReader) addEntry(entry []byte) error {
	move, note, usual := cutMove(entry)
	if twin, seen := t.notes[string(note)]; usual && (seen || len(note) == 1) {
		err := t.add(&move)
		if err == nil && seen {
			t.record.ShareNote(game.NodeID(t.record.Len()-1), twin)
		}
		return err
	}
	// The note's text may repeat a key of the move, and so overrule it.
	var whole moveEntry
	if usual && json.Unmarshal(append([]byte("{"), note[1:]...), &whole) == nil && whole.ID == nil && whole.After == nil && whole.Action == "" {
		if move.noteEntry = whole.noteEntry; len(t.notes) < maxSharedNotes {
			t.notes[string(note)] = game.NodeID(t.record.Len())
		}
		return t.add(&move)
	}
	whole = moveEntry{}
	err := json.Unmarshal(entry, &whole)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return wrongType(mismatch)
	} else if err != nil {
		return err
	}
	return t.add(&whole)
}

// cutMove reads the start of an entry if it is laid out as encode does it. The rest is "}", or a comma and the note.
func cutMove(entry []byte) (move moveEntry, rest []byte, ok bool) {
	if rest, ok = bytes.CutPrefix(entry, []byte("{")); !ok {
		return move, nil, false
	}
	move.ID, rest = cutNumber(rest, `"id":`)
	move.After, rest = cutNumber(rest, `"after":`)
	rest, ok = bytes.CutPrefix(rest, []byte(`"do":"`))
	action, rest, _ := bytes.Cut(rest, []byte(`"`))
	move.Action = string(action)
	return move, rest, ok && bytes.IndexByte(action, '\\') < 0 && (rest[0] == ',' || rest[0] == '}')
}

// cutNumber takes a key, up to nine digits and a comma, or else nothing.
func cutNumber(text []byte, key string) (*int, []byte) {
	digits, ok := bytes.CutPrefix(text, []byte(key))
	value := 0
	for i := 0; ok && i < min(len(digits), 10); i++ {
		if digits[i] == ',' {
			return new(value), digits[i+1:]
		}
		value, ok = 10*value+int(digits[i]-'0'), digits[i] >= '0' && digits[i] <= '9'
	}
	return nil, text
}
