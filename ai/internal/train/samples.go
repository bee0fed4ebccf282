package train

import (
	"math"
	"slices"

	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

// valueSample is a position as a weighted sum of a table's entries.
type valueSample struct {
	terms  []term
	chance float32 // of winning, for the side to move
}

type term struct {
	index uint16
	count int16
}

// orderSample is a position's moves, the best one first. Each is the sum of four entries.
type orderSample [][4]uint16

type samples struct {
	values []valueSample
	orders []orderSample
}

// trustInScore is the search's share of a target; the game's result is the rest.
const trustInScore = 0.75

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

func (s *samples) add(game Game) {
	pos := core.NewPosition(game.Rules, core.Black)
	r := reading{board: new(pattern.Board), rules: game.Rules}
	var forced []bool // by ply: there was a four to block
	type place struct{ ply, value int }
	var wins []place
	for ply, move := range game.Moves {
		r.board.Load(&pos, eval.Grades(game.Rules))
		_, block := r.board.ForcedBlock()
		_, quick := r.board.QuickWin()
		forced = append(forced, block != pattern.NoFour)
		if move.Searched && block == pattern.NoFour && quick == 0 {
			result := map[core.Color]float64{core.Empty: 0.5, pos.ToMove: 1}[game.Winner]
			chance := trustInScore*sigmoid(float64(move.Score)/eval.OddsScore) + (1-trustInScore)*result
			if move.Score.IsWin() {
				wins = append(wins, place{ply, len(s.values)})
			}
			s.values = append(s.values, valueSample{r.terms(), float32(chance)})
			if order := r.order(game.Moves[:ply], move.Best); len(order) > 1 && !move.Score.IsLoss() {
				s.orders = append(s.orders, order)
			}
		}
		_ = pos.Play(move.Played) // ReadGames has judged it
	}
	for _, p := range slices.Backward(wins) {
		if winsByFours(forced[p.ply:]) {
			s.values = slices.Delete(s.values, p.value, p.value+1)
		}
	}
}

// winsByFours reports whether every later move of the opponent had a four to
// block. The search finds such wins itself, so the tables need not.
func winsByFours(forced []bool) bool {
	for i := 1; i < len(forced); i += 2 {
		if !forced[i] {
			return false
		}
	}
	return true
}

// reading turns a board into a table's indexes.
type reading struct {
	board *pattern.Board
	rules core.Rules
}

func (r reading) combination(c pattern.Cell, p part) uint16 {
	side := r.board.ToMove()
	if p == theirs {
		side = side.Other()
	}
	shapes := r.board.Code(c, side).Shapes()
	slices.Sort(shapes[:])
	return indexOf(eval.RoleOf(r.rules, side), p, eval.Combination(shapes))
}

func (r reading) role() eval.Role { return eval.RoleOf(r.rules, r.board.ToMove()) }

func (r reading) terms() []term {
	all := []term{{indexOf(r.role(), extras, eval.Situation(r.board)), 1}}
	empty := r.board.Empty()
	for c := range empty.All() {
		all = append(all, term{r.combination(c, ours), 1}, term{r.combination(c, theirs), -1})
	}
	slices.SortFunc(all, func(a, b term) int { return int(a.index) - int(b.index) })
	var merged []term
	for _, t := range all {
		if last := len(merged) - 1; last >= 0 && merged[last].index == t.index {
			merged[last].count += t.count
		} else {
			merged = append(merged, t)
		}
	}
	return slices.Clone(merged)
}

// order returns nothing if the best move is not among those that the search ranks.
func (r reading) order(before []Move, best core.Point) orderSample {
	cells, losesIn := r.board.Defences()
	if losesIn == 0 {
		cells = r.board.Near()
	}
	if !cells.Has(pattern.CellOf(best)) {
		return nil
	}
	cells.Remove(pattern.CellOf(best))
	var sample orderSample
	for _, c := range slices.AppendSeq([]pattern.Cell{pattern.CellOf(best)}, cells.All()) {
		if r.board.Forbidden(c, r.board.ToMove()) {
			continue
		}
		move := [4]uint16{r.combination(c, ours), r.combination(c, theirs)}
		for back := range 2 {
			offset := 0
			if ply := len(before) - 1 - back; ply >= 0 {
				from, to := before[ply].Played, c.Point()
				offset = eval.Offset(to.X-from.X, to.Y-from.Y)
			}
			move[2+back] = indexOf(r.role(), extras, back*eval.Offsets+offset)
		}
		sample = append(sample, move)
	}
	return slices.Clone(sample)
}
