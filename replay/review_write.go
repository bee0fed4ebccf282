package replay

import (
	"bytes"
	"encoding/json"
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

type reviewEntry struct {
	End   int              `json:"end"`
	Rule  string           `json:"rule"`
	Start float64          `json:"start"`
	Moves []judgementEntry `json:"moves"`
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
	fmt.Fprintf(out, ",\n  \"review\": {\"end\": %d, \"rule\": %q, \"start\": %g, \"moves\": [", end, review.Variant, review.Start)
	for i := range review.Moves {
		line, err := json.Marshal(judgementEntryOf(&review.Moves[i]))
		if err != nil {
			return err
		}
		if i > 0 {
			out.WriteByte(',')
		}
		fmt.Fprintf(out, "\n    %s", line)
	}
	out.WriteString("\n  ]}")
	return nil
}

func judgementEntryOf(j *game.Judgement) judgementEntry {
	entry := judgementEntry{
		Action: j.Action.String(), Class: j.Class.String(), Unrated: j.Unrated, BlackWin: j.BlackWin, Cost: j.Cost,
		Reason: j.Reason.String(), Foul: foulNames[j.Foul],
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
