package replay

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"gomoku/core/game"
)

// encode writes each key of the header, and each move, on a line of its own.
func encode(record *game.Record) ([]byte, error) {
	if record.End < game.Root || int(record.End) >= record.Len() {
		return nil, fmt.Errorf("the game ends at node %d, which it does not have", record.End)
	}
	moves, end := moveEntries(record)
	head := headerOf(record)
	head.End = &end

	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(head); err != nil {
		return nil, err
	}
	out.Truncate(out.Len() - len("\n}\n"))
	out.WriteString(",\n  \"moves\": [")

	encoder.SetIndent("", "")
	separator := "\n    "
	for _, move := range moves {
		out.WriteString(separator)
		if err := encoder.Encode(move); err != nil {
			return nil, err
		}
		out.Truncate(out.Len() - len("\n"))
		separator = ",\n    "
	}
	out.WriteString("\n  ]\n}\n")
	return out.Bytes(), nil
}

func headerOf(record *game.Record) header {
	clock, score := record.Clock, record.Before
	head := header{
		Format: signature, Version: formatVersion,
		Size: record.Rules.Size, Line: record.Rules.Line, Rule: record.Rules.Variant.String(),
		Opening: record.Opening.String(), FoulsLose: record.Rules.FoulsLose,
		First:   record.First.String(),
		Players: []playerEntry{playerEntry(record.Players[0]), playerEntry(record.Players[1])},
		Clock:   clockEntry{secondsOf(clock.Main), secondsOf(clock.Increment), secondsOf(clock.PerMove), secondsOf(record.Spent)},
		Score:   scoreEntry{score.Wins[0], score.Wins[1], score.Draws},
		Root:    noteEntryOf(record.Note(game.Root)),
	}
	if !record.Started.IsZero() {
		head.Started = record.Started.Format(time.RFC3339Nano)
	}
	return head
}

// moveEntries lists the tree depth first, so that the main line comes first and
// its ids are the numbers of its turns. It also returns the id of record.End.
func moveEntries(record *game.Record) (moves []moveEntry, end int) {
	ids := make([]int, record.Len())
	moves = make([]moveEntry, 0, record.Len()-1)
	for pending := []game.NodeID{game.Root}; len(pending) > 0; {
		rest := len(pending) - 1
		node := pending[rest]
		pending = slices.AppendSeq(pending[:rest], record.Children(node))
		slices.Reverse(pending[rest:])
		if node == game.Root {
			continue
		}
		ids[node] = len(moves) + 1
		move := moveEntry{ID: &ids[node], Action: record.Action(node).String(), noteEntry: noteEntryOf(record.Note(node))}
		if after := &ids[record.Parent(node)]; *after != len(moves) {
			move.After = after
		}
		moves = append(moves, move)
	}
	return moves, ids[record.End]
}

func noteEntryOf(note game.Note) noteEntry {
	entry := noteEntry{Comment: note.Comment, ToMove: note.ToMove.String()}
	for _, label := range note.Labels {
		entry.Labels = append(entry.Labels, labelEntry{label.Point.String(), label.Text})
	}
	for _, stone := range note.Setup {
		entry.Setup = append(entry.Setup, stoneEntry{stone.Point.String(), cmp.Or(stone.Color.String(), emptyPoint)})
	}
	if note.Left != [2]time.Duration{} {
		entry.Left = []seconds{secondsOf(note.Left[0]), secondsOf(note.Left[1])}
	}
	return entry
}
