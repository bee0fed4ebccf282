package replay

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"time"

	"gomoku/core/game"
)

// largeTree is the number of nodes above which a file saves room: no indent, and only the ids that are needed.
const largeTree = 50_000

// Bytes returns a record as the contents of a .gomoku file.
func Bytes(record *game.Record) ([]byte, error) { return encodeReadable(record) }

// FromBytes is the inverse of Bytes. The error is a *FileError, or the context's.
func FromBytes(ctx context.Context, data []byte) (*game.Record, error) {
	return decodeFrom(ctx, bytes.NewReader(data))
}

// encode writes each key of the header, and each move, on a line of its own.
func encode(record *game.Record) ([]byte, error) {
	if err := checkEnd(record); err != nil {
		return nil, err
	}
	order := depthFirst(record)
	end := 1 + slices.Index(order, record.End)
	head, reviewed := headerOf(record), reviewedEnd(record)
	head.End = &end

	const usualTurn = 56 // bytes
	var out bytes.Buffer
	out.Grow(len(order) * usualTurn)
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(head); err != nil {
		return nil, err
	}
	out.Truncate(out.Len() - len("\n}\n"))
	out.WriteString(",\n  \"moves\": [")

	encoder.SetIndent("", "")
	indent := "\n    "
	if record.Len() > largeTree {
		indent = "\n"
	}
	comma := ""
	for move := range moveEntries(record, order, reviewed) {
		out.WriteString(comma)
		out.WriteString(indent)
		comma = ","
		if move.bare {
			out.Write(move.appendBare(out.AvailableBuffer()))
			continue
		}
		if err := encoder.Encode(move); err != nil {
			return nil, err
		}
		out.Truncate(out.Len() - len("\n"))
	}
	out.WriteString("\n  ]")
	if reviewed != game.Root {
		if err := writeReview(&out, record.Review, 1+slices.Index(order, reviewed)); err != nil {
			return nil, err
		}
	}
	out.WriteString("\n}\n")
	return out.Bytes(), nil
}

// writtenMove is a node on its way to a file. One that is bare has no note but its thinking time.
type writtenMove struct {
	moveEntry
	bare bool
}

// appendBare writes what the JSON encoder would, in a fraction of the time. Nearly all moves are bare.
func (m *writtenMove) appendBare(out []byte) []byte {
	out = append(out, '{')
	if m.ID != nil {
		out = append(strconv.AppendInt(append(out, `"id":`...), int64(*m.ID), 10), ',')
	}
	if m.After != nil {
		out = append(strconv.AppendInt(append(out, `"after":`...), int64(*m.After), 10), ',')
	}
	out = append(append(append(out, `"do":"`...), m.Action...), '"')
	if m.Took != 0 {
		out = strconv.AppendFloat(append(out, `,"took":`...), float64(m.Took), 'f', -1, 64)
	}
	return append(out, '}')
}

func checkEnd(record *game.Record) error {
	if record.End < game.Root || int(record.End) >= record.Len() {
		return fmt.Errorf("the game ends at node %d, which it does not have", record.End)
	}
	return nil
}

func headerOf(record *game.Record) header {
	clock, score, info := record.Clock, record.Before, record.Info
	head := header{
		Format: signature, Version: versionOf(record),
		Size: record.Rules.Size, Line: record.Rules.Line, Rule: record.Rules.Variant.String(),
		Opening: record.Opening.String(), FoulsLose: record.Rules.FoulsLose, Lenient: record.Lenient, PlayedOut: record.PlayedOut,
		First:   record.First.String(),
		Players: []playerEntry{playerEntry(record.Players[0]), playerEntry(record.Players[1])},
		Owner:   record.Owner,
		Clock:   clockEntry{secondsOf(clock.Main), secondsOf(clock.Increment), secondsOf(clock.PerMove), secondsOf(record.Spent)},
		Score:   scoreEntry{score.Wins[0], score.Wins[1], score.Draws},
		Info:    infoEntry{info.Title, info.Event, info.Site, info.Round, info.Date, info.Rule, info.Stated.String(), info.Encoding, info.Unread, typedEntryOf(info.Typed)},
		Match:   record.Match, Handicap: handicapEntryOf(record.Handicap),
		Study: record.Study,
		Help:  helpEntryOf(record.Help),
		Root:  noteEntryOf(record.Note(game.Root)),
	}
	if !record.Started.IsZero() {
		head.Started = record.Started.Format(time.RFC3339Nano)
	}
	return head
}

// depthFirst lists the nodes after the root so that the main line comes first, and its ids are the numbers of its turns.
func depthFirst(record *game.Record) []game.NodeID {
	order := make([]game.NodeID, 0, record.Len())
	for pending := []game.NodeID{game.Root}; len(pending) > 0; {
		rest := len(pending) - 1
		node := pending[rest]
		pending = slices.AppendSeq(pending[:rest], record.Children(node))
		slices.Reverse(pending[rest:])
		order = append(order, node)
	}
	return order[1:]
}

// moveEntries yields the same entry again and again, with new contents.
func moveEntries(record *game.Record, order []game.NodeID, reviewed game.NodeID) iter.Seq[*writtenMove] {
	return func(yield func(*writtenMove) bool) {
		ids, named := make([]int, record.Len()), make([]bool, record.Len())
		named[record.End], named[reviewed] = true, true
		previous := game.Root
		for i, node := range order {
			if parent := record.Parent(node); parent != previous {
				named[parent] = true
			}
			ids[node], previous = i+1, node
		}
		var move writtenMove
		for i, node := range order {
			note := record.Note(node)
			move.moveEntry = moveEntry{turnEntry{Action: record.Action(node).String()}, noteEntryOf(note)}
			note.Took = 0
			move.bare = note.IsZero() && !note.Titled && !note.Typed
			if named[node] || record.Len() <= largeTree {
				move.ID = &ids[node]
			}
			if after := &ids[record.Parent(node)]; *after != i {
				move.After = after
			}
			if !yield(&move) {
				return
			}
		}
	}
}

func noteEntryOf(note game.Note) noteEntry {
	entry := noteEntry{Comment: note.Comment, ToMove: note.ToMove.String(), carriedEntry: carriedEntryOf(note)}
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
