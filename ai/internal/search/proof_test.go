package search

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gomoku/ai/engine"
	"gomoku/core"
)

// referee solves a nearly full board by trying every move with core.
type referee struct {
	pos   core.Position
	free  []core.Point
	known map[[2]uint16]engine.Score // by the free points that each colour has taken
}

func (r *referee) solve(mover core.Color, taken [2]uint16) engine.Score {
	best, ok := r.known[taken]
	if ok {
		return best
	}
	best = -infinite
	for i, p := range r.free {
		if r.pos.Board.Free(p) && !r.pos.IsForbidden(p, mover) {
			best = max(best, r.scoreOf(i, mover, taken))
		}
	}
	if best == -infinite {
		best = 0
	}
	r.known[taken] = best
	return best
}

func (r *referee) scoreOf(i int, mover core.Color, taken [2]uint16) engine.Score {
	if r.pos.Wins(r.free[i], mover) {
		return engine.WinIn(1)
	}
	taken[mover-core.Black] |= 1 << i
	r.pos.Board.Set(r.free[i], mover)
	defer r.pos.Board.Set(r.free[i], core.Empty)
	return delay(-r.solve(mover.Other(), taken), 1)
}

// endgame fills a board at random, with no four, until few points are free.
func endgame(rules core.Rules, random *rand.Rand) *referee {
	r := &referee{pos: core.NewPosition(rules, core.Black+core.Color(random.IntN(2))), known: map[[2]uint16]engine.Score{}}
	for _, i := range random.Perm(rules.Size * rules.Size) {
		p, c := core.Point{X: i % rules.Size, Y: i / rules.Size}, core.Black+core.Color(random.IntN(2))
		if len(r.free) < 9 {
			r.free = append(r.free, p)
			continue
		}
		r.pos.Board.Set(p, c)
		if slices.ContainsFunc(r.free, func(q core.Point) bool { return r.pos.Wins(q, c) }) {
			r.pos.Board.Set(p, c.Other())
		}
	}
	return r
}

var variants = []core.Variant{core.Freestyle, core.Standard, core.Renju, core.Omok, core.Caro, core.CaroOverline}

func TestForcedScoresAreTrue(t *testing.T) {
	e := New(Options{HashBytes: 1 << 12, Noise: 50})
	forced := 0
	rapid.Check(t, func(t *rapid.T) {
		line := rapid.IntRange(3, 5).Draw(t, "line")
		rules := core.Rules{Size: line + rapid.IntRange(1, 2).Draw(t, "spare"), Line: line}
		if rapid.IntRange(0, 3).Draw(t, "strict") > 0 {
			rules = core.Rules{Size: 7, Line: 5, Variant: rapid.SampledFrom(variants).Draw(t, "variant")}
		}
		r := endgame(rules, rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)))
		truth := r.solve(r.pos.ToMove, [2]uint16{})
		for _, depth := range []int{1, 2, 4, 20} {
			result, err := e.Search(t.Context(), engine.Request{Position: r.pos, Limits: engine.Limits{Depth: depth}})
			if err := errors.Join(err, r.pos.Check(result.Move)); err != nil {
				t.Fatal(err)
			}
			played := r.scoreOf(slices.Index(r.free, result.Move), r.pos.ToMove, [2]uint16{})
			switch claim := result.Score; {
			case claim.IsWin() && played < claim, claim.IsLoss() && truth > claim:
				t.Fatalf("depth %d claims %v, but %v gives %v and the truth is %v", depth, claim, result.Move, played, truth)
			case depth == 20 && (played.IsWin() != truth.IsWin() || played.IsLoss() != truth.IsLoss()):
				t.Fatalf("%v gives %v, but %v could be had", result.Move, played, truth)
			case claim.IsWin() || claim.IsLoss():
				forced++
			}
		}
	})
	if forced == 0 {
		t.Error("no forced result was checked")
	}
}

// On an open board no referee can try everything, but a win must come in time against a stronger defender.
func TestAnnouncedWinsArrive(t *testing.T) {
	announced := 0
	for seed := range uint64(36) {
		pos := after(t, middleGames[seed%uint64(len(middleGames))])
		pos.Rules.Variant = variants[seed/6]
		engines := [2]*Engine{New(Options{HashBytes: 1 << 18, Noise: 60, Seed: seed}), New(Options{HashBytes: 1 << 18, Noise: 60, Seed: ^seed})}
		winner, deadline := core.Empty, 0
		for turn := 0; !pos.Result.Over(); turn++ {
			limits := engine.Limits{Nodes: 3000}
			if winner != core.Empty {
				limits.Nodes *= 10
			}
			result, err := engines[turn%2].Search(t.Context(), engine.Request{Position: pos, Limits: limits})
			if errors.Is(err, engine.ErrNoMove) {
				break
			}
			if err := errors.Join(err, pos.Play(result.Move)); err != nil {
				t.Fatal(err)
			}
			if moves, _ := result.Score.Distance(); result.Score.IsWin() && winner == core.Empty {
				winner, deadline = pos.ToMove.Other(), pos.Board.Stones()-1+moves
				announced++
			}
		}
		if winner != core.Empty && (pos.Result.Winner != winner || pos.Board.Stones() > deadline) {
			t.Errorf("seed %d: %v was to win by move %d; %+v at move %d", seed, winner, deadline, pos.Result, pos.Board.Stones())
		}
	}
	if announced == 0 {
		t.Error("no win was announced")
	}
}
