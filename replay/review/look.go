package review

import (
	"math"
	"slices"

	"gomoku/ai/proof"
	"gomoku/core"
)

// doubt keeps every chance that is not proven away from 0 and 1.
const doubt = 0.01

func unproven(chance float64) float64 { return min(max(chance, doubt), 1-doubt) }

// look is what is known about one position. Chances are for the side to move.
type look struct {
	pos core.Position
	// nodes is the longest search so far, and estimate its answer.
	nodes    int64
	estimate float64
	// options are the moves worth a thought, the best first.
	options []option
	// forced says that the engine saw at once that one move at most does not lose.
	forced bool
	// lines is how many best moves the engine has been asked for.
	lines  int
	chance float64

	// win is the side to move's checked win, and byFours its kind.
	win     proof.Result
	byFours bool
	// lostTo is the checked win that the last move began.
	lostTo *proof.Proof
	// seenWon and seenLost are forced results by the engine's word. They keep a
	// move from blame, but are never stated, since no checker has seen them.
	seenWon, seenLost bool
	// life is the answer of analyst.life, once asked.
	life int
}

// option is a move. Until the position after it has had a look of its own, its
// worth is only what the search before it claimed.
type option struct {
	move    core.Point
	claimed float64
	then    *look
}

func (o option) chance() float64 {
	if o.then == nil {
		return o.claimed
	}
	return 1 - o.then.chance
}

func (o option) loses() bool { return o.then != nil && o.then.won() }

// belief is what a judgement takes from a position. When it changes, the judgement is out of date.
type belief struct {
	chance    float64
	won, lost bool
}

func (l *look) belief() belief { return belief{rounded(l.chance), l.won(), l.lost()} }

func (l *look) hasWin() bool { return l.win.Verdict == proof.Proven }

func (l *look) won() bool { return l.hasWin() || l.seenWon || l.pos.Result.Winner == l.pos.ToMove }

func (l *look) lost() bool {
	return l.lostTo != nil || l.seenLost || l.pos.Result.Winner == l.pos.ToMove.Other()
}

// doomed reports whether no move has been found that does not lose.
func (l *look) doomed() bool {
	return !l.hasWin() && (l.lost() || len(l.options) > 0 && l.options[0].loses())
}

// consider adds a move to the options, or renews what is known of it.
func (l *look) consider(o option) {
	switch i := slices.IndexFunc(l.options, func(known option) bool { return known.move == o.move }); {
	case i < 0:
		l.options = append(l.options, o)
	case o.then != nil || l.options[i].then == nil:
		l.options[i] = o
	}
	l.update()
}

// update sorts the options and works out the chance.
func (l *look) update() {
	rank := func(o option) float64 {
		if o.loses() || l.lost() {
			return 0 // all alike, so that the engine's stubbornest stays first
		}
		return unproven(o.chance())
	}
	slices.SortStableFunc(l.options, func(a, b option) int { return int(math.Round(1000 * (rank(b) - rank(a)))) })
	switch result := l.pos.Result; {
	case l.hasWin() || result.Winner == l.pos.ToMove:
		l.chance = 1
	case l.lostTo != nil || result.Winner == l.pos.ToMove.Other():
		l.chance = 0
	case l.seenWon:
		l.chance = 1 - doubt
	case l.seenLost:
		l.chance = doubt
	case len(l.options) == 0:
		l.chance = 0.5
	default:
		l.chance = unproven(l.options[0].chance())
	}
}

// choice returns the best move known.
func (l *look) choice() (move core.Point, ok bool) {
	switch {
	case l.hasWin():
		return l.win.Proof.Move, true
	case len(l.options) > 0:
		return l.options[0].move, true
	default:
		return core.Point{}, false
	}
}

func (l *look) blackWin() float64 { return chanceOf(core.Black, l.pos.ToMove, l.chance) }

// chanceOf turns owner's chance into c's.
func chanceOf(c, owner core.Color, chance float64) float64 {
	if c != owner {
		chance = 1 - chance
	}
	return rounded(chance)
}

// rounded keeps files short, and thresholds free of floating-point dust.
func rounded(chance float64) float64 { return math.Round(chance*1000) / 1000 }
