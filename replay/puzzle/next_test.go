package puzzle

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gomoku/core"
)

// practise plays so many puzzles, and lists them.
func practise(t *testing.T, p *Progress, filter Filter, count int, play func(Puzzle) Outcome) (ids []ID) {
	for range count {
		next, ok := p.Next(filter)
		if !ok {
			t.Fatal("no puzzle")
		}
		p.record(next, play(next), noon)
		ids = append(ids, next.ID)
	}
	return ids
}

func solveAll(Puzzle) Outcome { return Clean }

func TestTheRatingFindsThePlayersLevel(t *testing.T) {
	for _, level := range []int{500, 1100, 1700} {
		var p Progress
		practise(t, &p, Filter{}, 40, func(puzzle Puzzle) Outcome {
			return map[bool]Outcome{true: Clean, false: Failed}[puzzle.Rating <= level]
		})
		if next, _ := p.Next(Filter{}); max(p.Rating(), next.Rating) > level+150 || min(p.Rating(), next.Rating) < level-150 {
			t.Errorf("level %d: rated %d, and set %d", level, p.Rating(), next.Rating)
		}
	}
}

func TestAFailedPuzzleComesBackTwiceAndIsRatedOnce(t *testing.T) {
	var p Progress
	failed, _ := p.Next(Filter{})
	if p.record(failed, Failed, noon); p.Rating() >= firstRating || !p.History(failed.ID).comesBack() {
		t.Errorf("rated %d", p.Rating())
	}
	var returns []int
	for turn := range 80 {
		before := p.Rating()
		if practise(t, &p, Filter{}, 1, solveAll)[0] == failed.ID {
			if returns = append(returns, turn); p.Rating() != before {
				t.Error("a second attempt was rated")
			}
		}
	}
	if h := p.History(failed.ID); !slices.Equal(returns, []int{5, 31}) || h.Attempts != 3 || h.Solved != 2 || h.comesBack() {
		t.Errorf("came back at %v: %+v", returns, h)
	}
}

func TestAFilterIsWorkedThroughAndThenRepeated(t *testing.T) {
	var p Progress
	filter := Filter{Themes: []Theme{StopFour}, Variants: []core.Variant{core.Renju}}
	_, count := p.Tally(filter)
	ids := practise(t, &p, filter, 2*count, func(puzzle Puzzle) Outcome {
		if puzzle.Theme != StopFour || puzzle.Position.Rules != renju {
			t.Error(puzzle)
		}
		return Clean
	})
	if !slices.Equal(ids[:count], ids[count:]) || len(p.history) != count {
		t.Error(ids)
	}
	filter.Skip = ids
	if next, ok := p.Next(filter); ok {
		t.Error(next)
	}
}

func TestOwnPuzzlesComeSoonAndAreNotRated(t *testing.T) {
	own := fourThree(t)
	p := Progress{own: []Puzzle{own}}
	if ids := practise(t, &p, Filter{}, 1, solveAll); ids[0] != own.ID || p.Rating() != firstRating || len(slices.Collect(p.admitted(Filter{OnlyOwn: true}))) != 1 {
		t.Errorf("%v, rated %d", ids, p.Rating())
	}
}

func TestABeginnerDoesNotRunOut(t *testing.T) {
	for _, level := range []int{450, 850} {
		var p Progress
		random := rand.New(rand.NewPCG(1, 2))
		practise(t, &p, Filter{Variants: []core.Variant{core.Freestyle}}, 400, func(puzzle Puzzle) Outcome {
			if p.History(puzzle.ID).Attempts == 0 && puzzle.Rating > level+300 {
				t.Fatalf("level %d: set %d after %d attempts", level, puzzle.Rating, p.played)
			}
			solved := random.Float64() < 1/(1+math.Pow(10, float64(puzzle.Rating-level)/400))
			return map[bool]Outcome{true: Clean, false: Failed}[solved]
		})
		if last := p.Ratings()[len(p.Ratings())-1]; len(p.Ratings()) != len(p.history) || last != (RatingPoint{noon, p.Rating()}) {
			t.Errorf("%d ratings for %d puzzles, the last %v", len(p.Ratings()), len(p.history), last)
		}
	}
}

func TestANewPlayerStartsOnEmptyBoards(t *testing.T) {
	practise(t, &Progress{}, Filter{}, 5, func(puzzle Puzzle) Outcome {
		if puzzle.Position.Board.Stones() > 20 {
			t.Error(puzzle)
		}
		return Hinted
	})
}
