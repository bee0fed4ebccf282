package kept

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"gomoku/ai/proof"
	"gomoku/core"
)

// Carry draws the conclusions that the kept verdicts allow along a line of play, and keeps them.
// It looks at the visited position, and at each one before a proven one.
// Upwards, a win needs one winning move, and a loss needs every legal move refuted.
// Downwards, it finds the win again after a defence that a proof answers only together with all the others.
func (s *Store) Carry(ctx context.Context, line []core.Position, visited int) error {
	c := carrier{ctx: ctx, tried: s.tried, found: findings{}}
	err := s.view(func(t *tx) error {
		c.tx = t
		c.down(line)
		c.up(line, visited)
		return nil
	})
	if Failed(err) {
		return err
	}
	return cmp.Or(s.keep(c.found), err)
}

type carrier struct {
	ctx   context.Context
	tx    *tx
	tried map[core.Key]bool
	found findings
}

func (c *carrier) verdict(key core.Key, toMove core.Color) Verdict {
	if record, ok := c.found[key]; ok {
		return record.verdict(toMove)
	}
	return c.tx.verdict(key, toMove)
}

func (c *carrier) at(pos *core.Position) Verdict { return c.verdict(KeyOf(pos), pos.ToMove) }

// down takes nothing from the position before but the hint that a search is worth while.
func (c *carrier) down(line []core.Position) {
	for i := 1; i < len(line) && c.ctx.Err() == nil; i++ {
		pos := &line[i]
		if line[i-1].ToMove == pos.ToMove || c.at(&line[i-1]).Winner != pos.ToMove || c.at(pos).Proven() || c.tried[KeyOf(pos)] || !playable(pos) {
			continue
		}
		win := findWin(c.ctx, *pos)
		if win == nil {
			c.giveUp(pos)
			continue
		}
		found := findings{}
		found.addProof(strict(*pos), win)
		maps.Copy(c.found, found)
	}
}

func (c *carrier) up(line []core.Position, visited int) {
	for i := range slices.Backward(line) {
		pos := &line[i]
		if due := i == visited || i+1 < len(line) && c.at(&line[i+1]).Proven(); !due || c.ctx.Err() != nil || !playable(pos) {
			continue
		}
		if v := c.conclude(strict(*pos)); v.improves(c.at(pos)) {
			c.found.add(pos, v)
		}
	}
}

func (c *carrier) conclude(pos core.Position) (best Verdict) {
	mover, losing := pos.ToMove, false
	for _, key := range moves(&pos) {
		next := c.verdict(key, mover.Other())
		if win := (Verdict{mover, next.Moves + 1}); next.Winner == mover && win.improves(best) {
			best = win
		}
		losing = losing || next.Winner == mover.Other()
	}
	if best.Proven() || !losing || c.at(&pos).Proven() || c.tried[KeyOf(&pos)] {
		return best
	}
	if best = c.loss(pos); !best.Proven() && !pos.Passed {
		c.giveUp(&pos)
	}
	return best
}

func (c *carrier) giveUp(pos *core.Position) {
	if c.ctx.Err() == nil {
		c.tried[KeyOf(pos)] = true
	}
}

// loss tries every legal move, and the pass where there is one.
func (c *carrier) loss(pos core.Position) Verdict {
	loss := Verdict{Winner: pos.ToMove.Other()}
	refuted := func(next *core.Position) bool {
		if next.Result.Over() { // by the mover's own win, or a draw
			return false
		}
		v := c.at(next)
		if !v.Proven() {
			if win := solve(c.ctx, *next, proof.VCF, refuteNodes); win != nil {
				v = Verdict{next.ToMove, lengths{}.of(win)}
			}
		}
		loss.Moves = max(loss.Moves, v.Moves)
		return v.Winner == loss.Winner
	}
	if next := pos; next.Pass() == nil && !refuted(&next) {
		return Verdict{}
	}
	for p := range moves(&pos) {
		if next := pos; next.Play(p) != nil || !refuted(&next) {
			return Verdict{}
		}
	}
	return loss
}

// playable also refuses a position in which a library has gone on after a win.
func playable(pos *core.Position) bool {
	for p := range pos.Board.Points() {
		if c := pos.Board.At(p); c != core.Empty && pos.Wins(p, c) {
			return false
		}
	}
	return !pos.Result.Over() && pos.Rules.Variant != core.Unjudged
}
