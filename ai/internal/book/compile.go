package book

import (
	"context"
	"math/rand/v2"
	"slices"

	"gomoku/ai/engine"
	"gomoku/ai/internal/parallel"
	"gomoku/ai/internal/search"
	"gomoku/ai/survey"
	"gomoku/core"
	"gomoku/core/opening"
)

const (
	// Fifths is how many fifth moves an entry of four stones lists: as many as Taraguchi-10 offers.
	Fifths = 10
	// An opening gets White's strongest fourth moves, and those that leave the game most level.
	strongestFourths, levelFourths = 2, 2
	// Of the moves that look even, so many are searched in full, until so many have held.
	evenTried, evenKept = 4, 2
	// glance divides the nodes, for finding the moves that are worth a full search.
	glance = 24
)

// Taraguchi-10 has the narrowest areas.
var fourthArea, fifthArea = opening.Area{Within: 7}, opening.Area{Within: 9}

// Compiler searches for a book's entries. Concurrency does not change them.
type Compiler struct {
	// Nodes are for each entry.
	Nodes int64
	// Openings are Renju's. Each gets some fourth moves, their best fifths, and fifths that are even.
	Openings []opening.Named
	// Swaps is how many even positions of three stones are wanted, in freestyle and in standard.
	Swaps       int
	Seed        uint64
	Concurrency int
}

// Compile hands on the entries as they are found, and only the first for a position that two openings lead to.
func (c Compiler) Compile(ctx context.Context, take func(Entry) error) error {
	chapter := func(ctx context.Context, number int) ([]Entry, error) {
		s := study{ctx: ctx, nodes: c.Nodes, random: rand.New(rand.NewPCG(c.Seed, uint64(number)))}
		if number < 2*c.Swaps {
			s.swap([]core.Variant{core.Freestyle, core.Standard}[number%2])
		} else {
			s.named(c.Openings[number-2*c.Swaps])
		}
		return s.entries, ctx.Err()
	}
	seen := map[key]bool{}
	return parallel.InOrder(ctx, 0, len(c.Openings)+2*c.Swaps, c.Concurrency, chapter, func(_ int, entries []Entry) error {
		for _, entry := range entries {
			if position, _ := entry.key(); !seen[position] {
				seen[position] = true
				if err := take(entry); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// study finds the entries of one opening. So early in a game, a search fails only when ctx ends.
type study struct {
	ctx     context.Context
	nodes   int64
	random  *rand.Rand
	entries []Entry
}

// engine is fresh for each search, so that none believes an earlier one.
func (s *study) engine(nodes int64) engine.Engine {
	const hashBytesPerNode, mostHashBytes = 16, 256 << 20
	return search.New(search.Options{HashBytes: int(min(nodes, mostHashBytes/hashBytesPerNode) * hashBytesPerNode), Seed: s.random.Uint64()})
}

func (e Entry) after(p core.Point) Entry {
	return Entry{Variant: e.Variant, Stones: append(slices.Clone(e.Stones), p)}
}

func (e Entry) request(nodes int64, lines int) engine.Request {
	return engine.Request{Position: e.position(), Limits: engine.Limits{Nodes: max(nodes, 1)}, Lines: lines}
}

func movesOf(result engine.Result) (moves []Move) {
	for _, line := range append([]engine.Result{result}, result.Others...) {
		moves = append(moves, Move{line.Move, line.Score})
	}
	return moves
}

func (s *study) strongest(e Entry, nodes int64, count int) []Move {
	result, _ := survey.Fifths(s.ctx, s.engine(s.nodes), e.request(nodes, count))
	return movesOf(result)
}

// level lists the moves in an area that look most even.
func (s *study) level(e Entry, area opening.Area, nodes int64, count int) []Move {
	result, _ := survey.Balance(s.ctx, s.engine(s.nodes), e.request(nodes, count), area)
	return movesOf(result)
}

func (s *study) named(name opening.Named) {
	third := Entry{Variant: core.Renju}
	stones := name.Moves(third.position().Rules)
	third.Stones = stones[:]
	board, seen := third.position().Board, map[core.Point]bool{}
	for _, move := range slices.Concat(s.strongest(third, s.nodes/2, strongestFourths), s.level(third, fourthArea, s.nodes/glance, levelFourths)) {
		if seen[move.Point] || s.ctx.Err() != nil {
			continue
		}
		for _, twin := range opening.Twins(&board, move.Point) {
			seen[twin] = true
		}
		third.Moves = append(third.Moves, Move{move.Point, -s.fourth(third.after(move.Point))})
	}
	sortByScore(third.Moves)
	s.entries = slices.Insert(s.entries, 0, third)
}

// fourth returns Black's score.
func (s *study) fourth(e Entry) engine.Score {
	// A search that is cut short may list one fewer.
	e.Moves = s.strongest(e, s.nodes, Fifths+1)
	sortByScore(e.Moves)
	e.Moves = e.Moves[:min(len(e.Moves), Fifths)]
	s.confirmFifths(e)
	s.entries = append(s.entries, e)
	s.evenFifths(e)
	return e.Moves[0].Score
}

// confirmFifths searches each fifth move that looks near level on its own. Openings are chosen for
// such moves, and a search that they all share takes some for level that lose by force.
func (s *study) confirmFifths(e Entry) {
	const nearLevel = 300
	for i, move := range e.Moves {
		if max(move.Score, -move.Score) <= nearLevel {
			result, _ := s.engine(s.nodes).Search(s.ctx, e.after(move.Point).request(s.nodes/2, 1))
			e.Moves[i].Score = min(max(-result.Score, -engine.MaxEstimate), engine.MaxEstimate)
		}
	}
	sortByScore(e.Moves)
}

// evenFifths leaves out positions in which Black has no fifth move that is good enough, or would rather offer ten.
func (s *study) evenFifths(e Entry) {
	if e.Moves[0].Score < -EvenMargin || e.Moves[len(e.Moves)-1].Score > EvenMargin {
		return
	}
	before := len(s.entries)
	for _, move := range s.level(e, fifthArea, s.nodes/glance, evenTried) {
		if len(s.entries) < before+evenKept {
			s.keepIfEven(e.after(move.Point), longTrials)
		}
	}
}

func sortByScore(moves []Move) {
	slices.SortStableFunc(moves, func(a, b Move) int { return int(b.Score - a.Score) })
}

// swap scatters three stones until they are even.
func (s *study) swap(variant core.Variant) {
	const reach, mostTries = 3, 20_000
	near := func(p core.Point, reach int) core.Point {
		return core.Point{X: p.X - reach + s.random.IntN(2*reach+1), Y: p.Y - reach + s.random.IntN(2*reach+1)}
	}
	for try := 0; try < mostTries && len(s.entries) == 0 && s.ctx.Err() == nil; try++ {
		e := Entry{Variant: variant}
		pos := e.position()
		white := near(pos.Rules.Centre(), size/2-1)
		e.Stones = []core.Point{near(white, reach), white, near(white, reach)}
		if !slices.ContainsFunc(e.Stones, func(p core.Point) bool { return pos.Play(p) != nil }) {
			s.keepIfEven(e, slices.Concat(shortTrials, longTrials))
		}
	}
}
