package proof

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

// Budget is what one run of a Survey may spend.
type Budget struct {
	// Time and Nodes count from the start of the run. Zero is no limit. Nodes may be passed by a little.
	Time  time.Duration
	Nodes int64
	// Memory is in bytes, for all threads together. Zero is DefaultMemory.
	Memory int64
	// Threads is 0 for one on each core.
	Threads int
}

// Finding is what a Survey knows of one first move. Unknown says that the move is still open.
type Finding struct {
	Move core.Point
	Result
	// AtSight is set for a refuted move that makes no threat, or that leaves the defender a quick win by fours.
	AtSight bool
}

// Progress is a Survey at one moment.
type Progress struct {
	// Moves has each legal move: the wins, shortest first, then the open moves, then the refuted ones.
	Moves []Finding
	// Nodes and Time add up all runs. Memory is the bytes in use.
	Nodes  int64
	Time   time.Duration
	Memory int64
}

// Count returns the number of moves with a verdict.
func (p *Progress) Count(verdict Verdict) (count int) {
	for i := range p.Moves {
		if p.Moves[i].Verdict == verdict {
			count++
		}
	}
	return count
}

// Survey finds every first move that wins by threats. It keeps its work from one run to the next, until no move is open.
type Survey struct {
	pos core.Position

	running sync.Mutex // held by Run, for the two below
	graph   graph
	solvers []*solver

	mu      sync.Mutex
	moves   []candidate
	nodes   int64
	tables  int64 // the bytes of the solvers' tables of fours
	memory  int64
	spent   time.Duration
	started time.Time // of the run that is under way, or zero
}

// candidate is a first move, with how far its search has come.
type candidate struct {
	Finding
	pace pace
	// charged is the nodes that it has had, or is having, weighted by pace.
	charged int64
	// checking says that a solver is busy with its proof.
	checking bool
}

// NewSurvey returns a survey for the side to move, in which every move is open. It searches nothing yet.
func NewSurvey(pos core.Position) *Survey {
	v := &Survey{pos: pos}
	if !judged(&pos) || pos.Result.Over() {
		return v
	}
	for _, move := range defencesIn(&pos) {
		v.moves = append(v.moves, candidate{Finding: Finding{Move: move}, pace: hasty})
	}
	return v
}

// Progress may be called at any time, from any goroutine.
func (v *Survey) Progress() Progress {
	v.mu.Lock()
	defer v.mu.Unlock()
	p := Progress{Nodes: v.nodes, Time: v.spent, Memory: v.memory}
	if !v.started.IsZero() {
		p.Time += time.Since(v.started)
	}
	for i := range v.moves {
		p.Moves = append(p.Moves, v.moves[i].Finding)
	}
	rank := [...]int{Proven: 0, Unknown: 1, Refuted: 2}
	slices.SortStableFunc(p.Moves, func(a, b Finding) int {
		return cmp.Or(rank[a.Verdict]-rank[b.Verdict], len(a.Line)-len(b.Line), a.Move.X-b.Move.X, a.Move.Y-b.Move.Y)
	})
	return p
}

// Run searches on from where the last run stopped, and returns why it has stopped in turn: 0 if no move is open.
// It first waits for any other run to end.
func (v *Survey) Run(ctx context.Context, budget Budget) Cause {
	v.running.Lock()
	defer v.running.Unlock()
	if !judged(&v.pos) {
		return NoRule
	}
	if budget.Time != 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, budget.Time)
		defer cancel()
	}
	v.equip(budget)
	lastNode := v.startClock(budget.Nodes)
	defer v.stopClock()
	for {
		if cause, done := v.outcome(); done {
			v.graph, v.solvers = graph{}, nil
			return cause
		}
		switch {
		case ctx.Err() != nil:
			return causeOf(ctx.Err())
		case v.nodes >= lastNode:
			return OutOfNodes
		case v.graph.full.Load() && !v.graph.reclaim():
			return OutOfMemory
		}
		v.round(ctx, lastNode)
	}
}

// equip shares the memory out: up to a quarter for the solvers' tables of fours, and the rest for the graph.
func (v *Survey) equip(budget Budget) {
	const shards = 256
	threads, memory := budget.Threads, cmp.Or(budget.Memory, DefaultMemory)
	if threads <= 0 {
		threads = runtime.GOMAXPROCS(0)
	}
	tableSize := tableSizeWithin(memory / 4 / int64(threads))
	v.solvers = slices.DeleteFunc(v.solvers, func(s *solver) bool { return len(s.table) > tableSize })
	for len(v.solvers) < threads {
		v.solvers = append(v.solvers, newSolver(context.Background(), &v.pos, Limits{}))
	}
	v.solvers = slices.Delete(v.solvers, threads, len(v.solvers))
	v.tables = 0
	for _, s := range v.solvers {
		s.graph, s.largestTable = &v.graph, tableSize
		v.tables += int64(len(s.table)) * entryBytes
	}
	if memory -= int64(threads * tableSize * entryBytes); v.graph.shards == nil {
		v.graph.reset(memory, shards)
	} else {
		v.graph.setLimit(memory)
	}
}

// startClock returns the count of nodes at which a run of so many ends.
func (v *Survey) startClock(nodes int64) int64 {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.started = time.Now()
	return v.nodes + cmp.Or(nodes, endless)
}

func (v *Survey) stopClock() {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.spent, v.started = v.spent+time.Since(v.started), time.Time{}
	if v.solvers == nil {
		v.memory = 0
	}
}

// outcome reports whether nothing is left to search. A move whose proof was refused stays open for good.
func (v *Survey) outcome() (cause Cause, done bool) {
	for i := range v.moves {
		if v.moves[i].wantsSearch() {
			return 0, false
		}
		cause = cmp.Or(cause, v.moves[i].Cause)
	}
	return cause, true
}

func (c *candidate) wantsSearch() bool { return c.Verdict == Unknown && c.Cause == 0 }

// round has the solvers take turns at the moves, until the graph is full or the run is over.
func (v *Survey) round(ctx context.Context, lastNode int64) {
	var solvers sync.WaitGroup
	for _, s := range v.solvers {
		s.ctx, s.stopped, s.cause = ctx, false, 0
		solvers.Go(func() {
			for s.poll(); !s.stopped && !v.graph.full.Load(); {
				c := v.assign(s, lastNode)
				if c == nil {
					return
				}
				v.examine(s, c)
			}
		})
	}
	solvers.Wait()
}

// assign gives a solver the open move that has had the least, for a turn that grows with what it has had.
// A move that has failed by the likely threats seldom wins, so its turns count for more.
func (v *Survey) assign(s *solver, lastNode int64) (next *candidate) {
	const shortestTurn, longestTurn, thoroughWeight = 1 << 10, 1 << 17, 4
	v.mu.Lock()
	defer v.mu.Unlock()
	for i := range v.moves {
		if c := &v.moves[i]; c.wantsSearch() && !c.checking && (next == nil || c.charged < next.charged) {
			next = c
		}
	}
	if next == nil || v.nodes >= lastNode {
		return nil
	}
	turn := min(max(shortestTurn, next.charged/2), longestTurn)
	s.pace, s.pauseAt = next.pace, s.nodes+turn
	if next.charged += turn; next.pace == thorough {
		next.charged += (thoroughWeight - 1) * turn
	}
	return next
}

// examine is one turn at a move.
func (v *Survey) examine(s *solver, c *candidate) {
	start, table, move := s.nodes, len(s.table), pattern.CellOf(c.Move)
	found, atSight := proven, false
	if s.Grade(move, s.attacker).Threat != pattern.Five {
		s.try(move)
		// Most moves fail at sight, and should not wait a round for their second pass.
		if found = s.advance(); found == refuted && s.pace == hasty {
			s.pace = thorough
			found = s.advance()
		}
		atSight = found == refuted && v.graph.find(s.key(thorough)) == untried
		s.undo()
	}
	var result Result
	if found == refuted {
		result.Verdict = Refuted
	}
	claimed := found == proven && v.claim(c)
	if claimed {
		clear(s.proofs)
		result = s.verdict(s.buildFirst(move))
	}

	v.mu.Lock()
	defer v.mu.Unlock()
	v.nodes, c.Nodes = v.nodes+s.nodes-start, c.Nodes+s.nodes-start
	v.tables += int64(len(s.table)-table) * entryBytes
	v.memory = v.tables + v.graph.bytes()
	c.checking = c.checking && !claimed
	if s.pace == thorough {
		c.pace = thorough
	}
	if c.wantsSearch() && (result.Verdict != Unknown || result.Cause == ProofRefused) {
		result.Nodes = c.Nodes
		c.Result, c.AtSight = result, atSight
	}
}

// claim reports whether the caller is the one to check a move's proof.
func (v *Survey) claim(c *candidate) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	if c.checking || !c.wantsSearch() {
		return false
	}
	c.checking = true
	return true
}
