package arena

import (
	"context"
	"fmt"
	"math/rand/v2"

	"gomoku/ai/engine"
	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/search"
	"gomoku/core"
)

// Recipe says which openings to generate.
type Recipe struct {
	Rules core.Rules
	Seed  uint64
	// MinStones must be at least 1 and at most MaxStones.
	MinStones, MaxStones int
	// An opening is balanced if a search of Nodes scores it within Margin of level.
	Nodes  int64
	Margin engine.Score
	// Models, unless nil, judge in place of the default weights.
	Models *eval.Models
}

// UsualRecipe returns a recipe that suits the rules.
func UsualRecipe(rules core.Rules, seed uint64) Recipe {
	most := min(8, rules.Size*rules.Size/4)
	return Recipe{Rules: rules, Seed: seed, MinStones: most / 2, MaxStones: most, Nodes: 20_000, Margin: 60}
}

const (
	// patience is how many tries in a row may fail before the openings count as used up.
	patience = 2000
	// scatter is how far a stone may lie from the middle of its opening.
	scatter = 3
)

// Generate returns count balanced openings, none a rotation or reflection of
// another, and always the same for one recipe and one build. With an error,
// which is ErrNoOpenings if no more could be found, it returns those so far.
func Generate(ctx context.Context, recipe Recipe, count int) ([]Opening, error) {
	random := rand.New(rand.NewPCG(recipe.Seed, 0))
	judge := search.New(search.Options{HashBytes: 1 << 20, Seed: recipe.Seed, Models: recipe.Models})
	taken := map[core.Board]bool{}
	var openings []Opening
	for tries := 1; len(openings) < count; tries++ {
		opening := recipe.draw(random)
		pos, err := opening.Position(recipe.Rules)
		fit := err == nil && !taken[pos.Board] && recipe.balanced(ctx, judge, &pos)
		switch {
		case ctx.Err() != nil:
			return openings, ctx.Err()
		case fit:
			openings, tries = append(openings, opening), 0
			for s := range core.Symmetries {
				taken[turned(&pos.Board, s)] = true
			}
		case tries >= patience:
			return openings, fmt.Errorf("%w: found %d of %d", ErrNoOpenings, len(openings), count)
		}
	}
	return openings, nil
}

// draw scatters stones about a random point, without asking whether that is legal.
func (r Recipe) draw(random *rand.Rand) Opening {
	side := min(2*scatter+1, r.Rules.Size)
	left, bottom := random.IntN(r.Rules.Size-side+1), random.IntN(r.Rules.Size-side+1)
	stones := min(r.MinStones+random.IntN(r.MaxStones-r.MinStones+1), side*side)
	var opening Opening
	for _, cell := range random.Perm(side * side)[:stones] {
		opening = append(opening, core.Point{X: left + cell%side, Y: bottom + cell/side})
	}
	return opening
}

// balanced takes a glance first, since most random positions are far from level.
func (r Recipe) balanced(ctx context.Context, judge engine.Engine, pos *core.Position) bool {
	within := func(nodes int64, margin engine.Score) bool {
		result, err := judge.Search(ctx, engine.Request{Position: *pos, Limits: engine.Limits{Nodes: max(nodes, 1)}})
		return err == nil && max(result.Score, -result.Score) <= min(margin, engine.MaxEstimate)
	}
	return within(r.Nodes/20, 2*r.Margin) && within(r.Nodes, r.Margin)
}

func turned(board *core.Board, s core.Symmetry) core.Board {
	image := core.NewBoard(board.Size())
	for p := range board.Points() {
		image.Set(s.Apply(p, board.Size()), board.At(p))
	}
	return image
}
