package ai

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

func turnAt(pos core.Position) session.Turn {
	return session.Turn{State: game.State{Position: pos}, Think: time.Millisecond}
}

// move lets the player make its move on pos.
func move(t *testing.T, p session.Player, pos *core.Position) core.Point {
	t.Helper()
	action, err := p.Act(t.Context(), turnAt(*pos))
	if err := errors.Join(err, pos.Play(action.Point)); err != nil {
		t.Fatalf("%+v: %v", pos.Rules, err)
	}
	return action.Point
}

func after(t *testing.T, rules core.Rules, moves string, s core.Symmetry) core.Position {
	t.Helper()
	pos := core.NewPosition(rules, core.Black)
	for name := range strings.FieldsSeq(moves) {
		p, err := core.ParsePoint(name)
		if err := errors.Join(err, pos.Play(s.Apply(p, rules.Size))); err != nil {
			t.Fatal(err)
		}
	}
	return pos
}

func TestFullStrengthNeverLosesTicTacToe(t *testing.T) {
	var explore func(e engine.Engine, pos core.Position, own core.Color)
	explore = func(e engine.Engine, pos core.Position, own core.Color) {
		switch {
		case pos.Result.Winner == own.Other():
			t.Fatalf("lost as %v: %v", own, pos.Board)
		case pos.Result.Over():
		case pos.ToMove == own:
			result, err := e.Search(t.Context(), engine.Request{Position: pos, Limits: engine.Limits{Nodes: 2000}})
			if err := errors.Join(err, pos.Play(result.Move)); err != nil {
				t.Fatal(err)
			}
			explore(e, pos, own)
		default:
			for p := range pos.Board.Points() {
				if next := pos; next.Play(p) == nil {
					explore(e, next, own)
				}
			}
		}
	}
	for seed := range uint64(4) {
		e := NewEngine(MaxLevel, EngineOptions{Seed: seed})
		for _, first := range []core.Color{core.Black, core.White} {
			explore(e, core.NewPosition(core.TicTacToe(), first), core.Black)
			explore(e, core.NewPosition(core.TicTacToe(), first), core.White)
		}
	}
}

// The players are kept throughout, as they are when a person changes the board between games.
func TestEveryBoardIsPlayedToTheEnd(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var players []session.Player
	for _, level := range []Level{1, 2, 3, 4, 5, MaxLevel} {
		players = append(players, NewPlayer(level, 1))
	}
	for size := core.MinSize; size <= core.MaxSize; size++ {
		for line := core.MinLine; line <= min(size, core.MaxLine); line++ {
			pos := core.NewPosition(core.Rules{Size: size, Line: line}, core.Black+core.Color(random.IntN(2)))
			for range random.IntN(size) {
				pos.Board.Set(core.Point{X: random.IntN(size), Y: random.IntN(size)}, core.Black+core.Color(random.IntN(2)))
			}
			pair := [2]session.Player{players[random.IntN(3)], players[3+random.IntN(3)]}
			for !pos.Result.Over() {
				move(t, pair[pos.ToMove-core.Black], &pos)
			}
			for _, p := range pair {
				if _, err := p.Act(t.Context(), turnAt(pos)); !errors.Is(err, engine.ErrNoMove) {
					t.Fatalf("after the end: %v", err)
				}
			}
		}
	}
}

func TestAnUnjudgedRecordIsPlayedAsFreestyle(t *testing.T) {
	for level := Level(2); level <= MaxLevel; level++ {
		// Black's five on row 1 did not end the game, and White's four must be blocked.
		pos := after(t, core.Rules{Size: 15, Line: 5, Variant: core.Unjudged}, "a1 f1 b1 h8 c1 i8 d1 j8 e1 o15 g8 k8", 0)
		if got := move(t, NewPlayer(level, 1), &pos); got.String() != "l8" {
			t.Errorf("level %d played %v", level, got)
		}
	}
}

func TestPlayVariesBySeedAndFromGameToGame(t *testing.T) {
	opening := func(p session.Player) string {
		pos := after(t, core.Gomoku(15), "h8", 0)
		return move(t, p, &pos).String()
	}
	for level := MinLevel; level <= MaxLevel; level++ {
		kept, bySeed, byGame := NewPlayer(level, 0), map[string]bool{}, map[string]bool{}
		for seed := uint64(0); seed < 8 && min(len(bySeed), len(byGame)) < 2; seed++ {
			bySeed[opening(NewPlayer(level, seed))], byGame[opening(kept)] = true, true
		}
		if len(bySeed) < 2 || len(byGame) < 2 {
			t.Errorf("level %d: %v by seed, %v by game", level, bySeed, byGame)
		}
		if level < MaxLevel {
			if first, second := opening(NewPlayer(level, 7)), opening(NewPlayer(level, 7)); first != second {
				t.Errorf("level %d: one seed gave %s and %s", level, first, second)
			}
		}
	}
}

func TestCancellingEndsTheTurn(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	turn := turnAt(after(t, core.Gomoku(15), "h8 h9 j10", 0))
	turn.Think = time.Hour
	for level := MinLevel; level <= MaxLevel; level++ {
		if _, err := NewPlayer(level, 1).Act(ctx, turn); !errors.Is(err, context.Canceled) {
			t.Errorf("level %d: %v", level, err)
		}
	}
}

func TestLevelsOutOfRangeAreClamped(t *testing.T) {
	for level, want := range map[Level]Level{-3: MinLevel, 0: MinLevel, 7: 7, 11: MaxLevel} {
		if got := NewPlayer(level, 1).(*player).level; got != want {
			t.Errorf("level %d became %d, want %d", level, got, want)
		}
	}
}
