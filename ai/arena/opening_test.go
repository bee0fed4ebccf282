package arena_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"gomoku/ai"
	"gomoku/ai/arena"
	"gomoku/ai/engine"
	"gomoku/core"
)

func TestOpeningsAreReadAndJudged(t *testing.T) {
	got, err := arena.ReadOpenings(strings.NewReader("# a book\nh8i10\r\n\nA1, b2 c3 # odd\n"), core.Gomoku(15))
	if err != nil || fmt.Sprint(got) != "[h8i10 a1b2c3]" {
		t.Errorf("got %v, %v", got, err)
	}
	for text, want := range map[string]error{
		"": arena.ErrNoOpenings, "h8h8": core.ErrOccupied, "p1": core.ErrOffBoard, "h8i": core.ErrNotAPoint,
		"7,7": core.ErrNotAPoint, "a1b1a2b2a3b3a4b4a5": core.ErrGameOver,
	} {
		if _, err := arena.ReadOpenings(strings.NewReader(text), core.Gomoku(15)); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
}

func TestGeneratedOpeningsAreRepeatableAndUndecided(t *testing.T) {
	for _, rules := range []core.Rules{core.Gomoku(26), {Size: 15, Line: 5, Variant: core.Renju}, {Size: 6, Line: 5, Variant: core.Caro}} {
		generate := func(seed uint64) []arena.Opening {
			recipe := arena.UsualRecipe(rules, seed)
			recipe.Nodes = 2000
			openings, err := arena.Generate(t.Context(), recipe, 3)
			if err != nil || len(openings) != 3 {
				t.Fatalf("%v: got %v, %v", rules, openings, err)
			}
			return openings
		}
		openings := generate(1)
		if text := fmt.Sprint(openings); text != fmt.Sprint(generate(1)) || text == fmt.Sprint(generate(2)) {
			t.Errorf("%v: the seed does not decide", rules)
		}
		for _, opening := range openings {
			pos, err := opening.Position(rules)
			result, _ := ai.NewEngine(7, ai.EngineOptions{}).Search(t.Context(), engine.Request{Position: pos})
			if _, forced := result.Score.Distance(); err != nil || forced {
				t.Errorf("%v: %v scores %v, %v", rules, opening, result.Score, err)
			}
		}
	}
}

// Tic-tac-toe has three first moves up to symmetry, all drawn, and twelve first pairs, of which five are.
func TestGenerationFindsEachDrawnTicTacToeOpeningOnce(t *testing.T) {
	for stones, want := range map[int]int{1: 3, 2: 5} {
		recipe := arena.Recipe{Rules: core.TicTacToe(), MinStones: stones, MaxStones: stones, Nodes: 20_000, Margin: engine.MaxEstimate}
		if got, err := arena.Generate(t.Context(), recipe, 20); len(got) != want || !errors.Is(err, arena.ErrNoOpenings) {
			t.Errorf("%d stones: got %v, %v", stones, got, err)
		}
	}
}
