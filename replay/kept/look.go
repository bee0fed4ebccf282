package kept

import (
	"gomoku/core"
	"gomoku/replay/yixindb"
)

// Known is what the store says of a position, turned to fit it.
type Known struct {
	Verdict Verdict
	Moves   []Move // the legal ones of which something is known

	// These come from imported files.
	Comment    string
	BoardTexts []yixindb.BoardText
}

// Move is what the store says of the position after a move.
type Move struct {
	Point   core.Point
	Verdict Verdict
	Claim   Claim
	// InFile says that an imported file has the position, even if it says nothing of it.
	InFile   bool
	Imported yixindb.Value
}

// Look returns what is known of a position and of its moves.
func (s *Store) Look(pos core.Position) (known Known, err error) {
	err = s.view(func(t *tx) error {
		if entry, ok := t.entry(KeyOf(&pos)); ok {
			known.Comment, known.BoardTexts = entry.Comment(), boardTexts(&entry, &pos)
		}
		if !playable(&pos) {
			return nil
		}
		known.Verdict = t.verdict(KeyOf(&pos), pos.ToMove).in(&pos)
		for p, key := range moves(&pos) {
			entry, inFile := t.entry(key)
			move := Move{p, t.verdict(key, pos.ToMove.Other()), t.claim(key), inFile, entry.Value}
			if known.Verdict.Winner == pos.ToMove && pos.Wins(p, pos.ToMove) { // a finished game is not stored
				move.Verdict = Verdict{Winner: pos.ToMove}
			}
			if move != (Move{Point: p}) {
				known.Moves = append(known.Moves, move)
			}
		}
		return nil
	})
	return known, err
}

// boardTexts puts each text on all the points that a symmetrical position makes equal.
func boardTexts(entry *yixindb.Entry, pos *core.Position) (texts []yixindb.BoardText) {
	_, turn, _ := yixindb.KeyOf(pos)
	images := core.ImagesOf(&pos.Board)
	words := map[core.Point]string{}
	for _, text := range entry.BoardTexts() {
		words[images.Normal(turn.Inverse().Apply(text.Point, pos.Rules.Size))] = text.Words
	}
	for p := range pos.Board.Points() {
		if text, ok := words[images.Normal(p)]; ok {
			texts = append(texts, yixindb.BoardText{Point: p, Words: text})
		}
	}
	return texts
}
