package train

import (
	"iter"
	"math"
	"slices"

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
}

// trustInScore is the search's share of a chance; the game's result is the rest.
const trustInScore = 0.75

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
		b.Load(&start, model.Grades())
		for ply, move := range moves {
			if _, quick := b.QuickWin(); move.Searched && !forced[ply] && quick == 0 {
				result := g.resultFor(b.ToMove().Color())
				l := lesson{
					board: b, rules: g.Rules,
					chance:    float32(trustInScore*sigmoid(float64(move.Score)/eval.OddsScore) + (1-trustInScore)*result),
					hasChance: !move.Score.IsWin() || !winsByFours(forced[ply:]),
				}
				if !move.Score.IsLoss() {
					l.moves = candidates(b, pattern.CellOf(move.Best))
				}
				if !yield(l) {
					return
				}
			}
			b.Make(pattern.CellOf(move.Played))
		}
	}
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
func candidates(b *pattern.Board, best pattern.Cell) []pattern.Cell {
	cells, losesIn := b.Defences()
	if losesIn == 0 {
		cells = b.Near()
	}
	if !cells.Has(best) {
		return nil
	}
	cells.Remove(best)
	moves := slices.AppendSeq([]pattern.Cell{best}, cells.All())
	if moves = slices.DeleteFunc(moves, func(c pattern.Cell) bool { return b.Forbidden(c, b.ToMove()) }); len(moves) < 2 {
		return nil
	}
	return moves
}

func (l lesson) role() eval.Role { return eval.RoleOf(l.rules, l.board.ToMove()) }

// before returns the last move and the one before it. Either may be NoCell.
func (l lesson) before() [2]pattern.Cell {
	last := [2]pattern.Cell{pattern.NoCell, pattern.NoCell}
	for back, path := 0, l.board.Path(); back < min(2, len(path)); back++ {
		last[back] = path[len(path)-1-back]
	}
	return last
}
