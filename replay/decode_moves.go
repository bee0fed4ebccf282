package replay

import (
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"gomoku/core/game"
)

const (
	// turnAllowance is how many bytes a turn may take beside its note before they count as padding.
	turnAllowance = 160
	// maxSharedBytes bounds the table that finds repeated notes. Each takes sharedCost beside its text.
	maxSharedBytes, sharedCost = 32 << 20, 64

	// The tree is judged at firstJudged turns, and again at each judgedGrowth
	// times as many, so that little is built on an illegal move.
	firstJudged, judgedGrowth = 1 << 16, 4
	// maxUnjudged bounds the turns that come before the rules, as they do once a file's keys are sorted.
	maxUnjudged = 2_000_000
)

var errRulesLate = fmt.Errorf(`with more than %d turns, "moves" must come after the rules`, maxUnjudged)

// sharedNote is a note that has been read before. A library has millions of notes, and few that differ.
type sharedNote struct {
	node    game.NodeID
	padding int64
}

// movesReader reads the list of turns.
type movesReader struct {
	*decoder
	entry struct {
		turnEntry
		// Note gathers the other keys, undecoded.
		Note jsontext.Value `json:",embed"` //nolint:staticcheck // the option is this JSON package's own
	}
	shared      map[string]sharedNote // by text
	sharedBytes int
}

// readMoves reads a list from its opening bracket on. A bad turn is left in d.fault, and the rest of the list is skipped.
func (d *decoder) readMoves() error {
	d.tree = newTreeReader()
	m, from := movesReader{decoder: d, shared: map[string]sharedNote{}}, d.InputOffset()
	if _, err := d.ReadToken(); err != nil {
		return err
	}
	for count, judged := 0, firstJudged; d.fault == nil; count++ {
		kind, line := d.next()
		if kind == ']' {
			break
		}
		if count == judged {
			judged *= judgedGrowth
			if err := d.judgeSoFar(); err != nil {
				return err
			}
		}
		switch {
		case count == MaxMoves:
			return &FileError{Fault: FaultTooMany}
		case count == maxUnjudged && !d.rulesKnown:
			return errRulesLate
		}
		if err := m.readTurn(line); err != nil {
			return err
		}
	}
	d.movesBytes = d.InputOffset() - from
	return d.skipTo(1)
}

func (m *movesReader) readTurn(line int) error {
	entry, from := &m.entry, m.InputOffset()
	entry.turnEntry, entry.Note = turnEntry{}, entry.Note[:0]
	if err := json.UnmarshalDecode(m.Decoder, entry); err != nil {
		mismatch, ok := errors.AsType[*json.SemanticError](err)
		if !ok {
			return err
		}
		m.blame(line, wrongValue(mismatch))
		return nil
	}
	node, err := m.tree.add(&entry.turnEntry, line)
	if err == nil && len(entry.Note) > 0 {
		err = m.setNote(node, entry.Note)
	}
	if err != nil {
		m.blame(line, err)
	}
	return m.spend(m.InputOffset() - from - int64(len(entry.Note)) - turnAllowance)
}

func (m *movesReader) setNote(node game.NodeID, text jsontext.Value) error {
	if twin, seen := m.shared[string(text)]; seen {
		m.tree.record.ShareNote(node, twin.node)
		return m.spend(twin.padding)
	}
	var entry noteEntry
	before := m.spent
	if _, err := unmarshal(m.stream, text, &entry); err != nil {
		return err
	}
	note, err := entry.note()
	if err != nil {
		return err
	}
	m.tree.record.SetNote(node, note)
	err = m.spend(surplus(text, &entry))
	if size := m.sharedBytes + len(text) + sharedCost; size <= maxSharedBytes {
		m.shared[string(text)], m.sharedBytes = sharedNote{node, m.spent - before}, size
	}
	return err
}
