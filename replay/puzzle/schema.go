package puzzle

import (
	"encoding/json"
	"errors"
	"slices"
	"time"
)

const (
	signature     = "gomoku-progress"
	formatVersion = 2
)

var (
	errDamaged = errors.New("not a progress file")
	errNewer   = errors.New("progress from a newer release")
)

// header is the part of the file that every version shares.
type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type document struct {
	header
	Rating  int                 `json:"rating"`
	Played  int                 `json:"played"`
	Puzzles map[ID]historyEntry `json:"puzzles,omitempty"`
	Own     []string            `json:"own,omitempty"`
	Lessons []LessonID          `json:"lessons,omitempty"`

	Ratings  []RatingPoint `json:"ratings,omitempty"`
	Days     []Day         `json:"days,omitempty"`
	BestRush int           `json:"best_rush,omitempty"`
	MetRenju bool          `json:"met_renju,omitempty"`
}

type historyEntry struct {
	Attempts int  `json:"attempts"`
	Solved   int  `json:"solved"`
	Last     int  `json:"last"`
	Due      int  `json:"due,omitempty"`
	Lapsed   bool `json:"lapsed,omitempty"`
}

func encode(p *Progress) ([]byte, error) {
	d := document{
		header: header{signature, formatVersion}, Rating: p.Rating(), Played: p.played, Puzzles: map[ID]historyEntry{},
		Lessons: p.lessons, Ratings: p.ratings, Days: p.days, BestRush: p.bestRush, MetRenju: p.metRenju,
	}
	for id, h := range p.history {
		d.Puzzles[id] = historyEntry{h.Attempts, h.Solved, h.last, h.due, h.lapsed}
	}
	for _, puzzle := range p.own {
		d.Own = append(d.Own, puzzle.String())
	}
	data, err := json.MarshalIndent(d, "", "  ")
	return append(data, '\n'), err
}

// decode keeps the ids of puzzles and lessons that this release does not know. Version 1 has
// no history of the rating, so that starts from when the file was written.
func decode(data []byte, written time.Time) (Progress, error) {
	var d document
	switch {
	case json.Unmarshal(data, &d.header) != nil || d.Format != signature || d.Version < 1:
		return Progress{}, errDamaged
	case d.Version > formatVersion:
		return Progress{}, errNewer
	case json.Unmarshal(data, &d) != nil || d.Rating < lowestRating || d.Played < 0 || d.BestRush < 0:
		return Progress{}, errDamaged
	}
	p := Progress{
		rating: d.Rating, played: d.Played, history: map[ID]History{}, lessons: d.Lessons,
		ratings: d.Ratings, days: slices.Compact(slices.Sorted(slices.Values(d.Days))), bestRush: d.BestRush, metRenju: d.MetRenju,
	}
	if d.Version == 1 && d.Rating != firstRating {
		p.noteRating(written)
	}
	for id, e := range d.Puzzles {
		if min(e.Solved, e.Last, e.Due) < 0 || e.Solved > e.Attempts {
			return Progress{}, errDamaged
		}
		p.history[id] = History{e.Attempts, e.Solved, e.Last, e.Due, e.Lapsed}
	}
	for _, line := range d.Own {
		puzzle, err := Parse(line)
		if err != nil {
			return Progress{}, errDamaged
		}
		if indexOf(p.own, puzzle.ID) < 0 {
			p.own = append(p.own, puzzle)
		}
	}
	return p, nil
}
