package review

import (
	"cmp"
	"math"
	"slices"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

const (
	// stonesBeforeFifths are on the board when fifth moves are offered.
	stonesBeforeFifths = 4
	// finalists is how many other stones get a full search.
	finalists = 3
)

// terms are what an opening rule still asks in a position.
type terms struct {
	ahead []opening.Stage
	// fifths is how many will be offered, or 0 while nobody has said.
	fifths int
	offers []core.Point
}

func (t terms) comes(task opening.Task) bool {
	return slices.ContainsFunc(t.ahead, func(s opening.Stage) bool { return s.Task == task })
}

func (t terms) next() terms { return terms{ahead: t.ahead[min(1, len(t.ahead)):], fifths: t.fifths} }

// free reports whether all that is asked is a good move, anywhere.
func (t terms) free() bool {
	return !slices.ContainsFunc(t.ahead, func(s opening.Stage) bool { return s != opening.Stage{Task: opening.Place} })
}

// lastChoice reports whether the colours are about to be chosen for good, with the number of fifth moves known.
func (t terms) lastChoice() bool {
	if len(t.ahead) > 0 && t.ahead[0].Task == opening.Declare {
		t = t.next()
	}
	return len(t.ahead) > 0 && t.ahead[0].Task == opening.Choose && !t.next().comes(opening.Choose) && (t.fifths > 0 || !t.comes(opening.Offer))
}

// barred lists the empty points that the next stone may not take.
func (t terms) barred(pos *core.Position) (points []core.Point) {
	for p := range pos.Board.Points() {
		if len(t.ahead) > 0 && pos.Board.Free(p) && !t.ahead[0].Area.Contains(p, pos.Rules) {
			points = append(points, p)
		}
	}
	return points
}

// prospect is Black's chance under an opening rule. Where the rule rather than the engine picks the next stone, that is via.
type prospect struct {
	blackWin float64
	via      []core.Point
}

func (a *analyst) prospect(pos core.Position, t terms, nodes int64) prospect {
	var moves []core.Point
	switch offering := t.fifths > 0 && t.comes(opening.Offer); {
	case offering && pos.Board.Stones() == stonesBeforeFifths:
		// White will pick the worst of Black's best.
		moves = a.bestMoves(pos, nil, t.fifths, nodes)
		moves = moves[max(0, len(moves)-1):]
	case offering && pos.Board.Stones() == stonesBeforeFifths-1:
		moves, nodes = a.bestMoves(pos, nil, finalists, nodes/2), nodes/finalists
	case len(t.ahead) > 0 && t.ahead[0].Area.Outside > 0:
		moves, t = a.bestMoves(pos, t.barred(&pos), 1, nodes), t.next()
	}
	if len(moves) == 0 {
		return prospect{blackWin: a.look(pos, max(1, nodes)).blackWin()}
	}
	p, blackWin := bestBy(moves, forColor(pos.ToMove), func(p core.Point) float64 {
		return a.prospect(after(pos, core.PlaceAt(p)), t, nodes).blackWin
	})
	return prospect{unproven(blackWin), []core.Point{p}}
}

// lineOf is the expected play from a position with that prospect.
func (a *analyst) lineOf(pos core.Position, p prospect) []core.Point {
	if len(p.via) == 0 {
		return a.expected(pos, shownMoves)
	}
	if pos.Board.Stones() < stonesBeforeFifths && pos.Rules.Variant == core.Renju {
		return p.via // the engine's own fifth move would not be picked
	}
	return slices.Concat(p.via, a.expected(after(pos, core.PlaceAt(p.via[0])), shownMoves-1))
}

// bestMoves lists up to count moves, the best first and no two of them symmetrical.
func (a *analyst) bestMoves(pos core.Position, barred []core.Point, count int, nodes int64) []core.Point {
	lines := count * len(opening.Twins(&pos.Board, core.Point{}))
	result, err := a.think(engine.Request{Position: pos, Barred: barred, Limits: engine.Limits{Nodes: max(1, nodes)}, Lines: lines})
	if err != nil {
		return nil
	}
	moves := []core.Point{result.Move}
	for _, other := range result.Others {
		moves = append(moves, other.Move)
	}
	moves = distinct(&pos.Board, moves)
	return moves[:min(len(moves), count)]
}

// distinct keeps the first of the points that are equal by symmetry.
func distinct(board *core.Board, points []core.Point) (kept []core.Point) {
	var seen []core.Point
	for _, p := range points {
		if !slices.Contains(seen, p) {
			kept, seen = append(kept, p), append(seen, opening.Twins(board, p)...)
		}
	}
	return kept
}

// aim turns Black's chance into that of the seat that acts.
type aim func(blackWin float64) float64

func forColor(c core.Color) aim {
	return func(blackWin float64) float64 { return chanceOf(c, core.Black, blackWin) }
}

// level is the aim of a seat whose opponent will take the better colour.
func level(blackWin float64) float64 { return rounded(min(blackWin, 1-blackWin)) }

// bestBy returns the point that serves an aim best, with Black's chance after it. There must be one.
func bestBy(points []core.Point, wanted aim, blackWinAfter func(core.Point) float64) (best core.Point, blackWin float64) {
	most := math.Inf(-1)
	for _, p := range points {
		if chance := blackWinAfter(p); wanted(chance) > most {
			best, blackWin, most = p, chance, wanted(chance)
		}
	}
	return best, blackWin
}

// judgeOpening judges a stone by what its opening rule makes it aim at.
func (a *analyst) judgeOpening(t *turn) game.Judgement {
	m, then := move{t, a.at(t.before), a.at(after(t.before, t.action))}, t.terms.next()
	played := a.prospect(m.to.pos, then, a.nodes)
	j := t.unjudged()
	j.Class, j.BlackWin = game.ClassGood, played.blackWin
	wanted, reason, rivals := a.rivalsOf(t, played.blackWin)
	if j.Unrated = wanted == nil; j.Unrated || len(rivals) == 0 {
		return j
	}
	better, blackWin := bestBy(rivals, wanted, func(p core.Point) float64 {
		return a.prospect(after(t.before, core.PlaceAt(p)), then, a.nodes).blackWin
	})
	cost := rounded(wanted(blackWin) - wanted(played.blackWin))
	if cost <= 0 || better == t.action.Point {
		j.Class = game.ClassBest
		return j
	}
	if j.Class, j.Cost, j.Slip = classOf(cost), cost, slipOfCost(cost); !j.Class.IsError() {
		return j
	}
	j.Reason, j.Better, j.Line = reason, better, a.lineOf(m.to.pos, played)
	switch reason {
	case game.ReasonLopsided:
		j.Purpose = game.PurposeBalance
	case game.ReasonGaveGround:
		a.illustrate(m, &j)
	default:
	}
	return j
}

// rivalsOf returns a stone's aim, the reason for missing it, and the moves to compare it with. A stone without an aim is not rated.
func (a *analyst) rivalsOf(t *turn, blackWin float64) (aim, game.Reason, []core.Point) {
	then, barred := t.terms.next(), t.terms.barred(&t.before)
	var allowed []core.Point
	for p := range t.before.Board.Points() {
		if isSafe(&t.before, p) && !slices.Contains(barred, p) {
			allowed = append(allowed, p)
		}
	}
	switch {
	case t.action.Kind == core.Pick && len(t.terms.offers) > 1:
		return forColor(core.White), game.ReasonWrongPick, a.shortList(t, t.terms.offers, forColor(core.White))
	case t.action.Kind != core.Place || len(allowed) < 2 || !slices.Contains(allowed, t.action.Point):
		return nil, 0, nil
	case then.lastChoice() && level(blackWin) > 0.5-inaccuracyCost-slack:
		return level, 0, nil
	case then.lastChoice():
		return level, game.ReasonLopsided, a.shortList(t, distinct(&t.before.Board, allowed), level)
	case then.comes(opening.Choose):
		return nil, 0, nil
	default:
		return forColor(t.before.ToMove), game.ReasonGaveGround, a.bestMoves(t.before, barred, finalists, a.nodes)
	}
}

// shortList keeps the points that serve an aim best at a glance.
func (a *analyst) shortList(t *turn, points []core.Point, wanted aim) []core.Point {
	if len(points) <= finalists {
		return points
	}
	worth := map[core.Point]float64{}
	for _, p := range points {
		worth[p] = wanted(a.prospect(after(t.before, core.PlaceAt(p)), t.terms.next(), deeper*a.nodes/int64(len(points))).blackWin)
	}
	return slices.SortedStableFunc(slices.Values(points), func(p, q core.Point) int { return cmp.Compare(worth[q], worth[p]) })[:finalists]
}
