package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"gomoku/core"
	"gomoku/core/game"
)

type helpEntry struct {
	Hints     int `json:"hints,omitempty"`
	TakeBacks int `json:"take_backs,omitempty"`
	// Version 2 added these.
	A               bool `json:"a,omitempty"`
	B               bool `json:"b,omitempty"`
	OpponentChanged bool `json:"opponent_changed,omitempty"`
	ChosenStart     bool `json:"chosen_start,omitempty"`
	Allowed         bool `json:"allowed,omitempty"`
}

func helpEntryOf(help game.Help) helpEntry {
	return helpEntry{help.Hints, help.TakeBacks, help.Seats[0], help.Seats[1], help.OpponentChanged, help.ChosenStart, help.Allowed}
}

func (h helpEntry) help() game.Help {
	return game.Help{Hints: h.Hints, TakeBacks: h.TakeBacks, Seats: [2]bool{h.A, h.B}, OpponentChanged: h.OpponentChanged, ChosenStart: h.ChosenStart, Allowed: h.Allowed}
}

// reviewMethod counts the ways of judging. A review without it, as version 1 holds, is outdated.
const reviewMethod = 2

type reviewEntry struct {
	End   int              `json:"end"`
	Rule  string           `json:"rule"`
	Start float64          `json:"start"`
	Moves []judgementEntry `json:"moves"`
	// Version 2 added these.
	Method  int           `json:"method"`
	Choices []choiceEntry `json:"choices"`
}

type choiceEntry struct {
	Turn     int      `json:"turn"`
	Action   string   `json:"do"`
	Class    string   `json:"class"`
	BlackWin float64  `json:"black_win"`
	Cost     float64  `json:"cost,omitempty"`
	Better   string   `json:"better,omitempty"`
	Reason   string   `json:"reason,omitempty"`
	Line     []string `json:"line,omitempty"`
}

type judgementEntry struct {
	Action   string   `json:"do"`
	Class    string   `json:"class"`
	Unrated  bool     `json:"unrated,omitempty"`
	BlackWin float64  `json:"black_win"`
	Cost     float64  `json:"cost,omitempty"`
	Better   string   `json:"better,omitempty"`
	Reason   string   `json:"reason,omitempty"`
	Foul     string   `json:"foul,omitempty"`
	Win      winEntry `json:"win,omitzero"`
	// Version 2 added these.
	Slip          float64  `json:"slip,omitempty"`
	Lost          bool     `json:"lost,omitempty"`
	Line          []string `json:"line,omitempty"`
	Idea          string   `json:"idea,omitempty"`
	Stones        []string `json:"stones,omitempty"`
	Purpose       string   `json:"purpose,omitempty"`
	PurposeStones []string `json:"purpose_stones,omitempty"`
}

type winEntry struct {
	Kind   string   `json:"kind"`
	Line   []string `json:"line"`
	Fours  int      `json:"fours,omitempty"`
	Stones []string `json:"stones,omitempty"`
	Block  string   `json:"block,omitempty"`
	Foul   string   `json:"foul,omitempty"`
}

// foulNames are the file's own, so that rewording a message cannot change the format.
var foulNames = map[core.FoulKind]string{core.Overline: "overline", core.DoubleFour: "double-four", core.DoubleThree: "double-three"}

// reviewedEnd returns where the reviewed line ends, or the root if there is no
// review or the record no longer holds its line.
func reviewedEnd(record *game.Record) game.NodeID {
	if record.Review == nil {
		return game.Root
	}
	end, _ := record.Review.Course.EndIn(record)
	return end
}

// writeReview adds the key "review", with a line for each move. end is the file's id of the last one.
func writeReview(out *bytes.Buffer, review *game.Review, end int) error {
	fmt.Fprintf(out, ",\n  \"review\": {\"end\": %d, \"rule\": %q, \"start\": %g", end, review.Variant, review.Start)
	if !review.Outdated {
		fmt.Fprintf(out, ", \"method\": %d", reviewMethod)
	}
	err := errors.Join(writeEntries(out, "choices", review.Choices, choiceEntryOf), writeEntries(out, "moves", review.Moves, judgementEntryOf))
	out.WriteByte('}')
	return err
}

// writeEntries adds a key with a line for each value, unless there is none.
func writeEntries[T, E any](out *bytes.Buffer, key string, values []T, entryOf func(*T) E) error {
	if len(values) == 0 {
		return nil
	}
	fmt.Fprintf(out, ", %q: [", key)
	for i := range values {
		line, err := json.Marshal(entryOf(&values[i]))
		if err != nil {
			return err
		}
		if i > 0 {
			out.WriteByte(',')
		}
		fmt.Fprintf(out, "\n    %s", line)
	}
	out.WriteString("\n  ]")
	return nil
}

func choiceEntryOf(c *game.Choice) choiceEntry {
	return choiceEntry{c.Step + 1, c.Action.String(), c.Class.String(), c.BlackWin, c.Cost, c.Better.String(), c.Reason.String(), pointNames(c.Line)}
}

func judgementEntryOf(j *game.Judgement) judgementEntry {
	entry := judgementEntry{
		Action: j.Action.String(), Class: j.Class.String(), Unrated: j.Unrated, BlackWin: j.BlackWin, Cost: j.Cost,
		Reason: j.Reason.String(), Foul: foulNames[j.Foul],
		Slip: j.Slip, Lost: j.Lost, Line: pointNames(j.Line), Idea: j.Idea.String(), Stones: pointNames(j.Stones),
		Purpose: j.Purpose.String(), PurposeStones: pointNames(j.PurposeStones),
		Win: winEntry{
			Kind: j.Win.Kind.String(), Line: pointNames(j.Win.Line), Fours: j.Win.Fours, Stones: pointNames(j.Win.Stones), Foul: foulNames[j.Win.Foul],
		},
	}
	if j.Class.IsError() {
		entry.Better = j.Better.String()
	}
	if j.Win.Foul != 0 {
		entry.Win.Block = j.Win.Block.String()
	}
	return entry
}

func pointNames(points []core.Point) (names []string) {
	for _, p := range points {
		names = append(names, p.String())
	}
	return names
}
