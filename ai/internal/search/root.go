package search

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"gomoku/ai/engine"
	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

const (
	maxDepth = 64
	// aspirationDepth is the first that is searched in a narrow window.
	aspirationDepth = 4
	// polishDepths is how many more depths look for a shorter win.
	polishDepths = 3
	// worrying is a fall in the score that is worth more time.
	worrying = 80
	// reserveDepths is through how many more depths a far move must hold to be believed.
	reserveDepths = 2
)

// root searches the position asked about, deeper and deeper.
type root struct {
	*worker
	request *engine.Request
	random  *rand.Rand
	// moves are those not yet known to lose, the best first.
	moves []pattern.Cell
	ranks [pattern.CellCount]int
	// barred are the moves that the request leaves out.
	barred pattern.Set
	// reserve is searched when all the moves have lost.
	reserve pattern.Set
	// lastStand is the move that was best when the reserve was called on, at lastStandDepth.
	lastStand      pattern.Cell
	lastStandDepth int
	// longestLoss is the best score among the moves known to lose.
	longestLoss engine.Score
	result      engine.Result
}

func newRoot(w *worker, request *engine.Request, random *rand.Rand) *root {
	r := &root{worker: w, request: request, random: random, longestLoss: -infinite}
	w.frames[0].played = pattern.NoCell
	b, pos := &w.board, &request.Position
	for _, p := range request.Barred {
		if pos.Board.Contains(p) {
			r.barred.Add(pattern.CellOf(p))
		}
	}
	var c choice
	c.find(b)
	if pos.Board.Stones() == 0 {
		c.cells.Add(pattern.CellOf(pos.Rules.Centre()))
	}
	r.moves = r.sorted(&c.cells)
	if move, length := r.quickWin(); length > 0 {
		r.moves = []pattern.Cell{move}
	}
	if c.threatened() {
		r.longestLoss = engine.LossIn(c.othersLoseIn)
	} else {
		r.reserve = c.rest(b)
		r.reserve.Drop(&r.barred)
	}
	// With no real defence, taking one of the opponent's points is the move that a person expects.
	for _, cells := range []pattern.Set{b.Fours(b.ToMove().Other()), b.Empty()} {
		if len(r.moves) == 0 {
			if r.moves = r.sorted(&cells); c.threatened() {
				r.moves = r.moves[:min(len(r.moves), 1)]
			}
			r.reserve.Drop(&cells)
		}
	}
	return r
}

// quickWin is the board's, unless that move is barred. The search then finds any other win but a five.
func (r *root) quickWin() (move pattern.Cell, length int) {
	if move, length = r.board.QuickWin(); length == 0 || !r.barred.Has(move) {
		return move, length
	}
	pos := &r.request.Position
	for p := range pos.Board.Points() {
		if !r.barred.Has(pattern.CellOf(p)) && pos.Check(p) == nil && pos.Wins(p, pos.ToMove) {
			return pattern.CellOf(p), 1
		}
	}
	return pattern.NoCell, 0
}

// sorted lists the legal cells from the most promising, equal ones at random.
func (r *root) sorted(cells *pattern.Set) []pattern.Cell {
	moves := slices.DeleteFunc(slices.Collect(cells.All()), func(c pattern.Cell) bool {
		return r.barred.Has(c) || r.board.Forbidden(c, r.board.ToMove())
	})
	r.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	ranked, ranks := r.judge.Rank(&r.board, cells)
	for i, c := range ranked {
		r.ranks[c] = int(ranks[i])
	}
	slices.SortStableFunc(moves, func(a, b pattern.Cell) int { return cmp.Compare(r.ranks[b], r.ranks[a]) })
	return moves
}

func (r *root) deepen() engine.Result {
	if move, length := r.quickWin(); length > 0 {
		r.accept(engine.WinIn(length), move)
		r.report(1)
		return r.result
	}
	r.accept(0, r.moves[0])
	if r.board.Drawn() {
		r.report(1)
		return r.result
	}
	last := min(cmp.Or(r.limits.Depth, maxDepth), maxDepth)
	steady := 0
	for depth := 1; depth <= last && (depth == 1 || r.worthAnotherDepth(steady)); depth++ {
		before := r.result
		if r.aspire(depth); r.spent {
			break
		}
		if steady++; r.result.Move != before.Move || r.result.Score < before.Score-worrying {
			steady = 0
		}
		r.searchOthers(depth)
		r.answered = true
		r.report(depth)
		if r.result.Score.IsWin() {
			last = min(last, depth+polishDepths)
		}
		if len(r.moves) == 0 || len(r.moves) == 1 && !r.doubtful() && r.request.Lines <= 1 && !r.allowGlance() {
			break
		}
	}
	if r.doubtful() {
		r.accept(r.result.Score, r.lastStand)
	}
	r.result.Nodes = r.nodes
	// The last depth may have been cut short after one of the others took the lead.
	r.result.Others = slices.DeleteFunc(slices.Clone(r.result.Others), func(other engine.Result) bool { return other.Move == r.result.Move })
	return r.result
}

// doubtful reports whether the best move is a far one that lost too, or whose
// loss probably lies just past the horizon. Playing it would look absurd.
func (r *root) doubtful() bool {
	return r.lastStandDepth > 0 && (r.result.Score.IsLoss() || r.result.Depth < r.lastStandDepth+reserveDepths)
}

// aspire searches one depth in a narrow window about the last score, widening it on failure.
func (r *root) aspire(depth int) {
	alpha, beta, width := -infinite, infinite, engine.Score(r.params.aspiration)
	if last := r.result.Score; last.IsWin() {
		// A proven win is given up only for a shorter one.
		alpha = last
	} else if depth >= aspirationDepth {
		alpha, beta = last-width, last+width
	}
	// A move that keeps failing high needs less depth to stay the best.
	const mostSpared = 3
	for spared := 0; ; {
		score := r.searchAll(alpha, beta, max(1, depth-spared))
		width = min(2*width, infinite)
		switch {
		case r.spent:
			return
		case len(r.moves) == 0 && r.reserve == (pattern.Set{}):
			// The move that held out through the most depths is the likeliest to be misplayed against.
			r.accept(r.longestLoss, pattern.CellOf(r.result.Move))
			return
		case len(r.moves) == 0:
			r.lastStand, r.lastStandDepth = pattern.CellOf(r.result.Move), depth
			r.moves, r.reserve, alpha = r.sorted(&r.reserve), pattern.Set{}, -infinite
		case r.result.Score.IsWin():
			return
		case score <= alpha:
			alpha, spared = max(score-width, -infinite), 0
		case score >= beta:
			beta, spared = min(score+width, infinite), min(spared+1, mostSpared)
		default:
			return
		}
	}
}

// searchAll searches the moves once. It brings a better one to the front at
// once, so that an unfinished depth still counts, and drops those that lose.
func (r *root) searchAll(alpha, beta engine.Score, depth int) engine.Score {
	// No window reaches into the losses, so each loss that comes back is an upper bound: a proof.
	n := node{alpha: max(alpha, -engine.MaxEstimate), beta: beta, depth: depth * onePly, principal: true, best: -infinite}
	top := r.ranks[r.moves[0]]
	for i := 0; i < len(r.moves) && n.best < beta; {
		move := r.moves[i]
		lag := max(0, top-r.ranks[move])
		if r.waits(&n, move, lag) {
			i++
			continue
		}
		score := r.searchMove(&n, move, lag)
		if r.spent {
			break
		}
		n.best = max(n.best, score)
		if score.IsLoss() {
			r.longestLoss = max(r.longestLoss, score)
			r.moves = slices.Delete(r.moves, i, i+1)
			continue
		}
		if score > n.alpha {
			n.alpha = score
			r.promote(i)
			r.accept(score, move, r.frames[1].line[:r.frames[1].length]...)
		}
		n.searched++
		i++
	}
	// A search cut short must not play a move that it has just seen lose.
	if r.spent && len(r.moves) > 0 && r.moves[0].Point() != r.result.Move {
		r.accept(min(r.result.Score, 0), r.moves[0])
	}
	return n.best
}

func (r *root) accept(score engine.Score, move pattern.Cell, rest ...pattern.Cell) {
	r.result.Move, r.result.Score, r.result.Line = move.Point(), score, lineOf(move, rest)
}

func lineOf(move pattern.Cell, rest []pattern.Cell) []core.Point {
	line := []core.Point{move.Point()}
	for _, c := range rest {
		line = append(line, c.Point())
	}
	return line
}

func (r *root) report(depth int) {
	r.result.Depth, r.result.Nodes = depth, r.nodes
	if r.request.Progress != nil {
		r.request.Progress(r.result)
	}
}
