package train

import (
	"iter"
	"math"

	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

// lesson is what one position of a game teaches.
type lesson struct {
	board *pattern.Board
	rules core.Rules
	// chance of winning, for the side to move. It is not set where the search needs no estimate.
	chance    float32
	hasChance bool
	// moves are those that the search ranks, the best first. There are none, or at least two.
	moves []pattern.Cell
	// shares are how likely each of the first moves should be. They add up to 1.
	shares []float32
}

// hindsight is the share of a position's chance that comes from the next position's. The rest is from its own search.
const hindsight = 0.8

const (
	// rivalScore is how much less a rival must score to get e times less of a share.
	rivalScore = 50
	// rivalTrust discounts a rival, which was searched less well than the best move.
	rivalTrust = 0.5
)

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// lessons yields the positions in which the search had a choice, on a board graded by model.
func (g Game) lessons(b *pattern.Board, model *eval.Model) iter.Seq[lesson] {
	return func(yield func(lesson) bool) {
		moves, start := g.Moves[:min(len(g.Moves), pattern.MaxMoves)], core.NewPosition(g.Rules, core.Black)
		var forced []bool // by ply: there was a four to block
		b.Load(&start, model.Grades())
		for _, move := range moves {
			_, block := b.ForcedBlock()
			forced = append(forced, block != pattern.NoFour)
			b.Make(pattern.CellOf(move.Played))
		}
		chances := g.chances(forced)
		b.Load(&start, model.Grades())
		for ply, move := range moves {
			if _, quick := b.QuickWin(); move.Searched() && !forced[ply] && quick == 0 {
				score := move.Score()
				l := lesson{
					board: b, rules: g.Rules,
					chance:    float32(chances[ply]),
					hasChance: !score.IsWin() || !winsByFours(forced[ply:]),
				}
				if !score.IsLoss() {
					l.moves, l.shares = candidates(b, move.Choices)
				}
				if !yield(l) {
					return
				}
			}
			b.Make(pattern.CellOf(move.Played))
		}
	}
}

// chances returns each ply's for the side to move. Later searches see much that a short one missed, but
// say nothing about the position before a careless move.
func (g Game) chances(forced []bool) []float64 {
	chances := make([]float64, len(forced)+1)
	chances[len(forced)] = g.resultFor(pattern.Side(len(forced) % 2).Color())
	for ply := len(forced) - 1; ply >= 0 && g.Moves[ply].Searched(); ply-- {
		move, trust := g.Moves[ply], hindsight
		if _, proven := move.Score().Distance(); proven || move.Played != move.Choices[0].Point {
			trust = 0
		} else if forced[ply] { // which is hardly searched
			trust = 1
		}
		chances[ply] = (1-trust)*sigmoid(float64(move.Score())/eval.OddsScore) + trust*(1-chances[ply+1])
	}
	return chances
}

// winsByFours reports whether every later move of the opponent had a four to
// block. The search finds such wins itself, so the weights need not.
func winsByFours(forced []bool) bool {
	for i := 1; i < len(forced); i += 2 {
		if !forced[i] {
			return false
		}
	}
	return true
}

// candidates returns nothing if the best move is not among those that the search ranks.
func candidates(b *pattern.Board, choices []Choice) (moves []pattern.Cell, shares []float32) {
	cells, losesIn := b.Defences()
	if losesIn == 0 {
		cells = b.Near()
	}
	best := choices[0]
	if !cells.Has(pattern.CellOf(best.Point)) {
		return nil, nil
	}
	var total float32
	for i, choice := range choices {
		c, share := pattern.CellOf(choice.Point), float32(1)
		if i > 0 {
			share = float32(rivalTrust * math.Exp(float64(min(choice.Score-best.Score, 0))/rivalScore))
		}
		if cells.Has(c) {
			cells.Remove(c)
			moves, shares, total = append(moves, c), append(shares, share), total+share
		}
	}
	for i := range shares {
		shares[i] /= total
	}
	for c := range cells.All() {
		if !b.Forbidden(c, b.ToMove()) {
			moves = append(moves, c)
		}
	}
	if len(moves) < 2 {
		return nil, nil
	}
	return moves, shares
}

func (l lesson) role() eval.Role { return eval.RoleOf(l.rules, l.board.ToMove()) }
