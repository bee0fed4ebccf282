package proof

import (
	"errors"
	"fmt"
	"slices"

	"gomoku/core"
)

// Why Check refuses a proof, besides core's reasons for refusing a move.
var (
	// ErrNoWin says that a line stops, or is drawn, before the attacker has won.
	ErrNoWin = errors.New("the line does not end in a win")
	// ErrDefenderWins says that a move leaves the defender a win at once.
	ErrDefenderWins = errors.New("the defender wins first")
	// ErrSlowThreat says that a Proof.Threat holds a move that is not a four.
	ErrSlowThreat = errors.New("a threat must win by fours alone")

	errStopped = errors.New("stopped")
)

// Check returns nil if proof wins for the side to move against every legal
// defence. It judges with core alone and takes nothing in the proof on trust.
func Check(pos core.Position, proof *Proof) error {
	return check(pos, proof, func() bool { return false })
}

func check(pos core.Position, proof *Proof, stop func() bool) error {
	if err := pos.Rules.Validate(); err != nil {
		return err
	}
	switch {
	case pos.Result.Over():
		return core.ErrGameOver
	case pos.Rules.Variant == core.Unjudged || pos.ToMove == core.Empty:
		return ErrNoWin
	case proof != nil && proof.Quiet:
		return checkQuiet(pos, proof, stop)
	}
	c := checker{pos: pos, attacker: pos.ToMove, defender: pos.ToMove.Other(), stop: stop, done: map[*Proof]stones{}}
	for p := range pos.Board.Points() {
		if color := pos.Board.At(p); color == c.defender {
			c.noteWindows(p)
		}
	}
	return c.attack(proof, nil)
}

// stones is what has been added to the first position: the attacker's, then the defender's.
type stones [2]zone

// checker replays proofs. Trying each threat against each defence would be too
// slow, so it works out the threat's zone: a defender's stone anywhere else
// changes nothing that the threat's replay has relied on.
type checker struct {
	pos                core.Position
	attacker, defender core.Color
	added              stones
	// windows holds every stretch of a line's length in which the defender lacks two stones at most.
	windows []core.Run
	done    map[*Proof]stones
	stop    func() bool
}

// attack checks proof with the attacker to move. Within a threat, z collects its zone; elsewhere it is nil.
func (c *checker) attack(proof *Proof, z *zone) error {
	if proof == nil {
		return ErrNoWin
	}
	move := proof.Move
	if err := c.vacant(move); err != nil {
		return err
	}
	z.add(move)
	if c.pos.Wins(move, c.attacker) {
		c.markEnds(move, z)
		return nil
	}
	if foul, forbidden := c.pos.Foul(move, c.attacker); forbidden {
		return &core.FoulError{Foul: foul}
	}
	// An opponent's stone can make a false three real, but cannot add a shape.
	if z != nil && c.pos.Rules.Restricts(c.attacker) {
		if _, lines := c.extensions(move, c.attacker); lines > 1 {
			c.markFoul(move, c.attacker, z)
		}
	}
	c.pos.Board.Set(move, c.attacker)
	c.added[0].add(move)
	err := c.defences(proof, z)
	c.added[0].remove(move)
	c.pos.Board.Set(move, core.Empty)
	if err != nil {
		return fmt.Errorf("%v: %w", move, err)
	}
	return nil
}

// defences checks all that the defender can do after proof.Move.
func (c *checker) defences(proof *Proof, z *zone) error {
	if proof.Threat == nil {
		return ErrNoWin
	}
	if c.stop() {
		return errStopped
	}
	four := c.pos.Board.Free(proof.Threat.Move) && c.pos.Wins(proof.Threat.Move, c.attacker)
	if !four && z != nil {
		return ErrSlowThreat
	}
	if known, ok := c.done[proof]; ok && !four && known == c.added {
		return nil
	}
	if err := c.defenderCannotEnd(z); err != nil {
		return err
	}
	var tries zone
	if err := c.attack(proof.Threat, &tries); err != nil {
		return fmt.Errorf("pass: %w", err)
	}
	z.join(&tries)
	for _, reply := range proof.Replies {
		if err := c.vacant(reply.Move); err != nil {
			return err
		}
		tries.add(reply.Move)
	}
	for p := range tries.all() {
		if err := c.defend(p, proof, z); err != nil {
			return fmt.Errorf("%v: %w", p, err)
		}
	}
	if !four {
		c.done[proof] = c.added
	}
	return nil
}

func (c *checker) defend(p core.Point, proof *Proof, z *zone) error {
	if !c.pos.Board.Free(p) {
		return nil
	}
	z.add(p)
	if c.pos.IsForbidden(p, c.defender) {
		if z != nil {
			c.markFoul(p, c.defender, z)
		}
		return nil
	}
	known := len(c.windows)
	c.pos.Board.Set(p, c.defender)
	c.added[1].add(p)
	c.noteWindows(p)
	err := c.attack(proof.Answer(p), z)
	c.windows = c.windows[:known]
	c.added[1].remove(p)
	c.pos.Board.Set(p, core.Empty)
	return err
}

func (c *checker) vacant(p core.Point) error {
	switch {
	case !c.pos.Board.Contains(p):
		return &core.PointError{Point: p, Reason: core.ErrOffBoard}
	case !c.pos.Board.Free(p):
		return &core.PointError{Point: p, Reason: core.ErrOccupied}
	default:
		return nil
	}
}

// defenderCannotEnd makes sure that the defender, to move, neither wins nor
// draws at once, and marks the points on which one more stone might change that.
func (c *checker) defenderCannotEnd(z *zone) error {
	for _, window := range c.windows {
		switch gaps, count := c.gaps(window, c.defender); {
		case count == 1 && c.pos.Wins(gaps[0], c.defender):
			return &core.PointError{Point: gaps[0], Reason: ErrDefenderWins}
		case count == 2:
			z.add(gaps[0])
			z.add(gaps[1])
		}
	}
	if c.pos.Rules.Variant != core.Omok {
		return nil
	}
	// Omok is drawn when a player has no legal point. One more stone can take a
	// point that makes no three, but cannot forbid it: two such points are enough.
	board, plain, legal := &c.pos.Board, 0, false
	for p := range board.Points() {
		if !board.Free(p) || c.pos.IsForbidden(p, c.defender) {
			continue
		}
		legal = true
		if _, lines := c.extensions(p, c.defender); lines == 0 {
			if plain++; plain == 2 {
				return nil
			}
		}
	}
	if !legal {
		return ErrNoWin
	}
	for p := range board.Points() {
		z.add(p)
	}
	return nil
}

// noteWindows records the windows that hold the defender's stone on p.
func (c *checker) noteWindows(p core.Point) {
	line := c.pos.Rules.Line
	for _, d := range core.Directions() {
		near := 0
		for n := 1 - line; n < line; n++ {
			if c.pos.Board.At(p.Step(d, n)) == c.defender {
				near++
			}
		}
		for back := 0; back < line && near >= line-2; back++ {
			window := core.Run{From: p.Step(d, -back), Direction: d, Length: line}
			if _, count := c.gaps(window, c.defender); count > 0 && !slices.Contains(c.windows, window) {
				c.windows = append(c.windows, window)
			}
		}
	}
}

// gaps returns the one or two empty points that keep color from filling a
// window. The count is 0 if there are more, or if it cannot be filled.
func (c *checker) gaps(window core.Run, color core.Color) (gaps [2]core.Point, count int) {
	for n := range window.Length {
		switch p := window.From.Step(window.Direction, n); {
		case c.pos.Board.At(p) == color:
		case c.pos.Board.Free(p) && count < len(gaps):
			gaps[count] = p
			count++
		default:
			return gaps, 0
		}
	}
	return gaps, count
}
