package database

import (
	"cmp"
	"context"
	"slices"

	"gomoku/core"
	"gomoku/core/game"
)

// Tally counts games and their results. Some may have none.
type Tally struct{ Games, Black, White, Draw int }

func (t *Tally) add(outcome game.Outcome) {
	t.Games++
	switch outcome {
	case game.BlackWon:
		t.Black++
	case game.WhiteWon:
		t.White++
	case game.Drawn:
		t.Draw++
	case game.NoOutcome:
	}
}

// Score returns a side's share of the points, a draw counting half, if any game has a result.
func (t Tally) Score(side core.Color) (float64, bool) {
	wins, decided := t.Black, t.Black+t.White+t.Draw
	if side == core.White {
		wins = t.White
	}
	return (float64(wins) + float64(t.Draw)/2) / float64(max(1, decided)), decided > 0
}

// Next is a move that was played from a position.
type Next struct {
	Tally
	// Points are all that the position's symmetry makes equal, from the top right. A pass has none.
	Points []core.Point
}

// Action returns the move at the first of its points.
func (n *Next) Action() core.Action {
	if len(n.Points) == 0 {
		return core.Action{Kind: core.Pass}
	}
	return core.PlaceAt(n.Points[0])
}

// Hit is a game that was found, and after how many of its moves.
type Hit struct {
	Game  GameID
	Moves uint16
}

// Node returns where the hit lies in its game's record.
func (h Hit) Node(record *game.Record) game.NodeID {
	node, moves := game.Root, 0
	for _, next := range record.Path(record.End) {
		if moves == int(h.Moves) {
			break
		}
		if node = next; record.Action(node).IsMove() {
			moves++
		}
	}
	return node
}

// Found is the answer to a search.
type Found struct {
	Tally
	// Next has the commonest move first. A search for a shape has none.
	Next []Next
	// Hits has the newest game first.
	Hits []Hit
}

// census counts the games of one position, by their next move in the key's image.
type census struct {
	all  Tally
	next [noPoint + 1]Tally
}

func (c *census) add(next cell, outcome game.Outcome) {
	c.all.add(outcome)
	c.next[next&noPoint].add(outcome)
}

// found turns the moves to fit a board.
func (c *census) found(board *core.Board) Found {
	images, points := core.ImagesOf(board), map[cell][]core.Point{}
	for _, p := range slices.Backward(slices.Collect(board.Points())) {
		if normal := cellOf(images.Normal(p)); c.next[normal].Games > 0 {
			points[normal] = append(points[normal], p)
		}
	}
	found := Found{Tally: c.all}
	for next, tally := range c.next {
		if at := points[cell(next)]; tally.Games > 0 && (len(at) > 0 || cell(next) == noPoint) {
			found.Next = append(found.Next, Next{tally, at})
		}
	}
	slices.SortFunc(found.Next, func(a, b Next) int {
		p, q := a.Action().Point, b.Action().Point
		return cmp.Or(b.Games-a.Games, p.X-q.X, p.Y-q.Y, len(b.Points)-len(a.Points))
	})
	return found
}

// Explore finds the games that reach a position by any order of moves, in any mirror image.
func (db *Database) Explore(position *core.Position, filter Filter) (Found, error) {
	key, _ := position.Key()
	counts, reached := new(census), make(reaches, db.Len())
	for i, sieve := range filter.sieves(db.parts) {
		p := db.parts[i]
		rows, err := p.lookUp(key)
		if err != nil {
			return Found{}, err
		}
		for _, r := range rows {
			if h := &p.games[r.game()]; sieve.passes(h) {
				counts.add(r.next(), h.Outcome)
				reached[int(p.first)+r.game()] = r.moves() + 1
			}
		}
	}
	found := counts.found(&position.Board)
	found.Hits = db.hits(reached, found.Games)
	return found, nil
}

// reaches has for each game the moves after which it was found plus one, or 0.
type reaches []uint16

func (db *Database) hits(reached reaches, count int) []Hit {
	hits := make([]Hit, 0, count)
	for _, id := range db.newest {
		if reached[id] != 0 {
			hits = append(hits, Hit{id, reached[id] - 1})
		}
	}
	return hits
}

// ExploreFiles is Explore for files, folders and zips, without a database. It counts duplicates too, and returns no Hits.
// The report counts every game that was read as added.
func ExploreFiles(ctx context.Context, paths []string, position *core.Position, rule Optional[core.Variant], options ReadOptions) (Found, Report, error) {
	key, _ := position.Key()
	counts, read := new(census), 0
	reading := &scan{ReadOptions: options, prepare: func(record *game.Record) (entry, error) { return entryOf(record), nil }}
	reading.take = func(e *entry) error {
		if read++; rule.Set && e.Variant != rule.Value {
			return nil
		}
		for v := range e.line.visits(int(e.Size)) {
			if v.key == key {
				counts.add(v.next, e.Outcome)
				break
			}
		}
		return nil
	}
	err := reading.run(ctx, paths)
	return counts.found(&position.Board), Report{Added: read, Problems: reading.problems}, err
}
