package ai

import (
	"testing"

	"gomoku/ai/engine"
	"gomoku/core"
)

// playBlack plays a game against white until it ends or black has no legal move to give.
func playBlack(t *testing.T, white engine.Engine, black func(*core.Position) (core.Point, bool)) (won bool) {
	t.Helper()
	pos := core.NewPosition(core.Gomoku(15), core.Black)
	for !pos.Result.Over() {
		if p, ok := black(&pos); !ok || pos.Play(p) != nil {
			return false
		}
		if !pos.Result.Over() {
			if err := pos.Play(searched(t, white, &pos, 5_000)); err != nil {
				t.Fatal(err)
			}
		}
	}
	return pos.Result.Winner == core.Black
}

func searched(t *testing.T, e engine.Engine, pos *core.Position, nodes int64) core.Point {
	t.Helper()
	result, err := e.Search(t.Context(), engine.Request{Position: *pos, Limits: engine.Limits{Nodes: nodes}})
	if err != nil {
		t.Fatal(err)
	}
	return result.Move
}

func TestARememberedWinDoesNotWorkAgain(t *testing.T) {
	for level := DefaultLevel + 1; level <= MaxLevel; level++ {
		options := EngineOptions{Seed: 1, HashBytes: 1 << 20}
		computer, person := NewEngine(level, options), NewEngine(MaxLevel, options)
		var line []core.Point
		for won := false; !won; {
			line = nil
			won = playBlack(t, computer, func(pos *core.Position) (core.Point, bool) {
				line = append(line, searched(t, person, pos, 20_000))
				return line[len(line)-1], true
			})
		}
		again := playBlack(t, computer, func(pos *core.Position) (core.Point, bool) {
			if next := pos.Board.Stones() / 2; next < len(line) {
				return line[next], true
			}
			return core.Point{}, false
		})
		if again {
			t.Errorf("level %d lost to %v twice", level, line)
		}
	}
}
