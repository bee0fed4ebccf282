package review

import (
	"context"
	"slices"

	"gomoku/ai"
	"gomoku/ai/engine"
	"gomoku/ai/proof"
	"gomoku/core"
)

const (
	hashBytesPerNode, mostHashBytes = 128, 128 << 20
	// deeper multiplies the nodes where a verdict hangs on one position.
	deeper = 4
	// solverShare divides the nodes for a solver that has no sign of a win.
	solverShare = 8
	// promising is the chance from which a proof is worth a longer try.
	promising = 0.85
	// slack is a difference between two chances that is put down to noise.
	slack = 0.05
	// mostForced bounds how many forced moves in a row are followed.
	mostForced = 12
)

// analyst searches positions and remembers them. Once its context has ended,
// its answers mean nothing.
type analyst struct {
	ctx    context.Context
	engine engine.Engine
	nodes  int64
	looks  map[core.Position]*look
	// spent counts the nodes of all searches but the slightest.
	spent int64
}

func newAnalyst(ctx context.Context, nodes int64) *analyst {
	options := ai.EngineOptions{HashBytes: int(min(nodes, mostHashBytes/hashBytesPerNode)) * hashBytesPerNode}
	return &analyst{ctx: ctx, engine: ai.NewEngine(ai.MaxLevel, options), nodes: nodes, looks: map[core.Position]*look{}}
}

func (a *analyst) think(request engine.Request) (engine.Result, error) {
	result, err := a.engine.Search(a.ctx, request)
	a.spent += result.Nodes
	return result, err
}

// at returns what is known of a position, without a search.
func (a *analyst) at(pos core.Position) *look {
	l := a.looks[pos]
	if l == nil {
		l = &look{pos: pos}
		l.update()
		a.looks[pos] = l
	}
	return l
}

// look searches a position, unless that has been done with as many nodes.
func (a *analyst) look(pos core.Position, nodes int64) *look {
	l := a.at(pos)
	a.search(l, nodes, mostForced)
	return l
}

func (a *analyst) search(l *look, nodes int64, follow int) {
	if l.nodes >= nodes || l.pos.Result.Over() || l.hasWin() || l.seenLost {
		return
	}
	if l.nodes = nodes; a.solve(l, nodes/solverShare) {
		return
	}
	result, err := a.think(engine.Request{Position: l.pos, Limits: engine.Limits{Nodes: nodes}})
	if err != nil {
		return // no point may be played
	}
	l.estimate, l.lines = result.Score.Chance(), 1
	l.seenWon, l.seenLost = l.seenWon || result.Score.IsWin(), result.Score.IsLoss()
	l.options = slices.DeleteFunc(l.options, func(o option) bool { return o.then == nil })
	l.consider(option{move: result.Move, claimed: l.estimate})
	// The engine does not think long about its only move, so the next position must tell.
	if l.forced = result.Nodes < nodes/2 && !l.seenWon && !l.seenLost; l.forced && follow > 0 {
		then := a.at(after(l.pos, core.PlaceAt(result.Move)))
		a.search(then, nodes, follow-1)
		l.consider(option{move: result.Move, then: then})
		l.estimate, l.seenWon = l.chance, then.lost()
		l.update()
	}
	if l.chance >= promising && !a.solveMove(l, result.Move, nodes) && l.seenWon {
		a.solve(l, nodes)
	}
}

// solve looks for a win by fours, which is the easier to explain, and then for any.
func (a *analyst) solve(l *look, nodes int64) bool {
	for _, kind := range []proof.Kind{proof.VCF, proof.VCT} {
		if !l.hasWin() && l.lostTo == nil {
			l.win, l.byFours = proof.Solve(a.ctx, l.pos, kind, proof.Limits{Nodes: max(nodes, 1)}), kind == proof.VCF
			a.spent += l.win.Nodes
		}
	}
	l.update()
	return l.hasWin()
}

// solveMove reports whether a move is proven to win.
func (a *analyst) solveMove(l *look, move core.Point, nodes int64) bool {
	then := a.at(after(l.pos, core.PlaceAt(move)))
	switch {
	case then.lostTo != nil:
	case l.hasWin() && l.win.Proof.Move == move:
		then.lostTo = l.win.Proof
	case !then.won():
		// The error is for a foul, which proves nothing.
		result, _ := proof.SolveMove(a.ctx, l.pos, move, proof.VCT, proof.Limits{Nodes: nodes})
		a.spent += result.Nodes
		if then.lostTo = result.Proof; !l.hasWin() {
			l.win, l.byFours = result, false
		}
	}
	l.update()
	then.update()
	return then.lostTo != nil
}

// settle makes sure of the best move, by giving the position after it a look
// of its own. Where that disappoints, it asks the engine for more moves.
func (a *analyst) settle(l *look) {
	const mostHolding, mostLines = 3, 16
	for holding := 0; !l.hasWin() && !l.lost() && len(l.options) > 0 && a.ctx.Err() == nil; {
		switch top := l.options[0]; {
		case top.then == nil && holding == mostHolding:
			l.options = l.options[1:]
			l.update()
		case top.then == nil:
			top.then = a.look(after(l.pos, core.PlaceAt(top.move)), a.nodes)
			if l.consider(top); !top.loses() {
				holding++
			}
		case top.loses() && l.lines < mostLines, l.lines == 1 && !l.forced && top.chance() < l.estimate-2*slack:
			a.widen(l, 4*max(1, l.lines))
		default:
			return
		}
	}
}

// widen adds the engine's next best moves to the options.
func (a *analyst) widen(l *look, lines int) {
	l.lines = lines
	result, err := a.think(engine.Request{Position: l.pos, Limits: engine.Limits{Nodes: a.nodes}, Lines: lines})
	if err != nil {
		return
	}
	l.seenLost = result.Score.IsLoss()
	for _, line := range append([]engine.Result{result}, result.Others...) {
		l.consider(option{move: line.Move, claimed: line.Score.Chance()})
	}
}

// findEscape is settle where a move is about to be blamed for a loss. An escape
// that looks poor gets a longer search, since it may only lose more slowly.
func (a *analyst) findEscape(l *look) {
	const mostDoubted = 3
	for range mostDoubted {
		if a.settle(l); a.ctx.Err() != nil || l.hasWin() || l.lost() || len(l.options) == 0 || l.options[0].loses() {
			return
		}
		top := l.options[0]
		switch {
		case top.then.forced && len(top.then.options) > 0 && top.then.options[0].then != nil:
			// A four gets an answer and leaves the same question.
			a.settle(top.then.options[0].then)
			top.then.update()
		case top.chance() < 1-promising:
			a.search(top.then, deeper*a.nodes, mostForced)
		default:
			a.solve(top.then, a.nodes)
		}
		if l.update(); l.options[0].move == top.move && !top.loses() {
			return
		}
	}
	a.settle(l)
}
