package kept

import (
	"slices"

	"gomoku/ai/engine"
	"gomoku/core"
)

// Search is an engine's opinion of a position. Nothing in it is proven.
type Search struct {
	Position core.Position
	Engine   string // an added engine's name, or "" for the built-in one
	Depth    int
	Moves    []engine.Result // the best first
	// Barred says that some moves were not looked at, so that it is not the position's result.
	Barred bool
}

// Outdoes reports whether s may take the place of an earlier search by the same engine.
func (s *Search) Outdoes(earlier *Search) bool {
	if s.Barred || len(s.Moves) == 0 {
		return false
	}
	if s.decided() != earlier.decided() { // an engine stops at the depth at which it sees the end
		return s.decided()
	}
	return s.Depth > earlier.Depth || s.Depth == earlier.Depth && len(s.Moves) >= len(earlier.Moves)
}

func (s *Search) decided() bool { return len(s.Moves) > 0 && Foreseen(s.Moves[0]) }

// Foreseen reports whether an engine sees a move win or lose by force.
func Foreseen(move engine.Result) bool { return seenToWin(move) || seenToLose(move) }

func seenToWin(move engine.Result) bool {
	return move.Score.IsWin() || move.Rating.Kind == engine.RatedWin
}

func seenToLose(move engine.Result) bool {
	return move.Score.IsLoss() || move.Rating.Kind == engine.RatedLoss
}

type searchRecord struct {
	Position diagram      `json:"position"`
	Engine   string       `json:"engine,omitempty"`
	Depth    int          `json:"depth"`
	Lines    []lineRecord `json:"lines"`
}

type lineRecord struct {
	Moves  string       `json:"moves"`
	Score  engine.Score `json:"score,omitempty"`
	Rated  string       `json:"rated,omitempty"`
	Rating float64      `json:"rating,omitempty"`
}

var ratingNames = []string{
	engine.Unrated: "", engine.RatedPoints: "points", engine.RatedPercent: "percent", engine.RatedWin: "win", engine.RatedLoss: "loss", engine.RatedDraw: "draw",
}

// KeepSearches keeps each search that outdoes the one in the store.
func (s *Store) KeepSearches(all ...Search) error {
	return s.update(func(t *tx) error {
		for i := range all {
			search := &all[i]
			key := append(keyBytes(KeyOf(&search.Position)), search.Engine...)
			earlier, _ := parseJSON[searchRecord](t.get(searches, key))
			if !search.Outdoes(new(earlier.in(&search.Position))) {
				continue
			}
			if err := putJSON(t, searches, key, search.record()); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *Search) record() searchRecord {
	_, turn := s.Position.Key()
	record := searchRecord{Position: diagramOf(&s.Position), Engine: s.Engine, Depth: s.Depth}
	for _, move := range s.Moves {
		line := move.Line
		if len(line) == 0 {
			line = []core.Point{move.Move}
		}
		record.Lines = append(record.Lines, lineRecord{pointsText(line, turn, s.Position.Rules.Size), move.Score, ratingNames[move.Rating.Kind], move.Rating.Value})
	}
	return record
}

// in turns the search to fit one of its position's images.
func (r *searchRecord) in(pos *core.Position) Search {
	_, turn := pos.Key()
	search := Search{Position: *pos, Engine: r.Engine, Depth: r.Depth}
	for _, line := range r.Lines {
		if points := parsePoints(line.Moves, turn.Inverse(), pos.Rules.Size); len(points) > 0 && pos.Board.Free(points[0]) {
			search.Moves = append(search.Moves, engine.Result{Move: points[0], Line: points, Depth: r.Depth, Score: line.Score, Rating: line.rating()})
		}
	}
	return search
}

func (l *lineRecord) rating() engine.Rating {
	return engine.Rating{Kind: engine.RatingKind(max(0, slices.Index(ratingNames, l.Rated))), Value: l.Rating}
}

// Searches returns each engine's deepest search of a position, turned to fit it.
func (s *Store) Searches(pos core.Position) (found []Search, err error) {
	err = s.view(func(t *tx) error {
		for _, content := range t.all(searches, keyBytes(KeyOf(&pos))) {
			record, _ := parseJSON[searchRecord](content)
			if search := record.in(&pos); len(search.Moves) > 0 {
				found = append(found, search)
			}
		}
		return nil
	})
	return found, err
}

// Claim is an added engine's word that the side to move wins or loses.
type Claim struct {
	Engine string // empty if there is no claim
	Wins   bool
}

func (t *tx) claim(key core.Key) Claim {
	for _, content := range t.all(searches, keyBytes(key)) {
		record, _ := parseJSON[searchRecord](content)
		if len(record.Lines) == 0 {
			continue
		}
		if kind := record.Lines[0].rating().Kind; kind == engine.RatedWin || kind == engine.RatedLoss {
			return Claim{record.Engine, kind == engine.RatedWin}
		}
	}
	return Claim{}
}
