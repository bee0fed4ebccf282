package opener

import (
	"slices"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/opening"
)

const (
	stonesBeforeFifths = 4
	// mostNamed is the most fifth moves that the computer names, and that Soosõrv-8 allows.
	mostNamed = 8
	// taraguchiFifths is how many Black may offer instead of a further swap.
	taraguchiFifths = 10
	// fourthsTried is how many of White's best fourth moves are weighed against the offers.
	fourthsTried = 3
)

// outlook is Black's score for each number of fifth moves, from 1. White
// picks, so Black gets only the worst of the best n.
type outlook []engine.Score

// outlook weighs a position of three or four stones for up to most fifth moves.
func (j judge) outlook(pos *core.Position, most int) outlook {
	scores := make(outlook, most)
	if pos.ToMove == core.Black {
		if fifths := j.best(pos, most); len(fifths) > 0 {
			for i := range scores {
				scores[i] = fifths[min(i, len(fifths)-1)].score
			}
		}
		return scores
	}
	j = j.share(1 + fourthsTried)
	for tried, fourth := range j.fourths(pos, fourthsTried) {
		after := *pos
		_ = after.Play(fourth.point) // the engine's moves are legal
		for i, score := range j.outlook(&after, most) {
			if tried == 0 || score < scores[i] {
				scores[i] = score
			}
		}
	}
	return scores
}

func (o outlook) with(count int) engine.Score { return o[count-1] }

// fairest returns the number of fifth moves that leaves the game nearest to level.
func (o outlook) fairest() int {
	return 1 + slices.Index(o, slices.MinFunc(o, func(a, b engine.Score) int { return int(abs(a) - abs(b)) }))
}

// unfairness is what the player who may now take either colour can gain, once
// the fifth moves to come have evened out all that they can.
func unfairness(j judge, rule opening.State, pos *core.Position) engine.Score {
	stones := pos.Board.Stones()
	switch kind := rule.Rule(); {
	case kind == opening.RIF:
		return abs(j.outlook(pos, rule.Count()).with(rule.Count()))
	case kind == opening.Yamaguchi, kind == opening.Soosorv8 && stones == 4:
		scores := j.outlook(pos, mostNamed)
		return abs(scores.with(scores.fairest()))
	case kind == opening.Soosorv8:
		// White will have to level the game, and can always give an advantage away.
		return max(0, j.outlook(pos, mostNamed).with(mostNamed))
	case kind == opening.Taraguchi10 && stones == 3:
		return max(0, j.outlook(pos, taraguchiFifths).with(taraguchiFifths))
	default:
		// After Taraguchi's fourth stone, Black must have neither ten good fifth moves nor none.
		scores := j.outlook(pos, taraguchiFifths)
		return max(0, scores.with(taraguchiFifths), -scores.with(1))
	}
}

// lostForBlack reports whether three stones form Yusei or Suisei. Renju theory
// gives both to White, by lines far longer than these searches see.
func lostForBlack(pos *core.Position) bool {
	if pos.Rules.Variant != core.Renju || pos.Board.Stones() != 3 {
		return false
	}
	moves := [3]core.Point{pos.Rules.Centre()}
	for p := range pos.Board.Points() {
		if c := pos.Board.At(p); c == core.White {
			moves[1] = p
		} else if c == core.Black && p != moves[0] {
			moves[2] = p
		}
	}
	named, ok := opening.Recognise(pos.Rules, moves)
	return ok && (named.String() == "D13" || named.String() == "I13")
}
