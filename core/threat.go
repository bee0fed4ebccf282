package core

import "slices"

// ThreatKind says how near a shape is to winning. The names are those of five
// in a row; other line lengths keep the same distances from a win.
type ThreatKind uint8

// The kinds of threat, from the mildest.
const (
	// ClosedThree is three in a row that can still become five, but not an open four.
	ClosedThree ThreatKind = iota + 1
	// OpenThree becomes a straight four with one more stone. It may have a gap.
	OpenThree
	// Four wins with one more stone.
	Four
)

// Threat is one shape in one line.
type Threat struct {
	Kind   ThreatKind
	Stones []Point // in order along the line
	Gains  []Point // where the owner's next stone would carry the threat out
}

// Threats lists c's shapes, the gravest first. Stones that make a graver
// threat in the same line are not listed again as a milder one.
func (pos *Position) Threats(c Color) []Threat {
	scan := threatScan{pos: *pos, color: c}
	for _, find := range []func(Point, Direction){scan.findFour, scan.findOpenThree, scan.findClosedThree} {
		for p := range pos.Board.Points() {
			for _, d := range Directions() {
				find(p, d)
			}
		}
	}
	return scan.found
}

// Blocks lists the empty points on which the side to move would stop all the
// opponent's fours at once: those that it may play, and those that are forbidden to it.
func (pos *Position) Blocks() (allowed, forbidden []Point) {
	mover, trial := pos.ToMove, *pos
	var wins []Point
	for p := range pos.Board.Points() {
		if pos.Board.Free(p) && pos.Wins(p, mover.Other()) {
			wins = append(wins, p)
		}
	}
	for p := range pos.Board.Points() {
		if len(wins) == 0 || !pos.Board.Free(p) {
			continue
		}
		trial.Board.Set(p, mover)
		switch {
		case slices.ContainsFunc(wins, func(win Point) bool { return win != p && trial.Wins(win, mover.Other()) }):
		case pos.IsForbidden(p, mover):
			forbidden = append(forbidden, p)
		default:
			allowed = append(allowed, p)
		}
		trial.Board.Set(p, Empty)
	}
	return allowed, forbidden
}

// threatScan tries stones on its own copy of the position.
type threatScan struct {
	pos   Position
	color Color
	found []Threat
}

func (s *threatScan) findFour(p Point, d Direction) {
	if !s.pos.Board.Free(p) {
		return
	}
	if run := s.pos.Board.RunThrough(p, d, s.color); s.pos.runWins(run, s.color) {
		s.add(Four, without(run.Points(), p), p)
	}
}

func (s *threatScan) findOpenThree(p Point, d Direction) {
	if run, ok := s.pos.straightFourAt(p, d, s.color); ok && !s.pos.IsForbidden(p, s.color) {
		s.add(OpenThree, without(run.Points(), p), p)
	}
}

// findClosedThree looks at the run that starts on p.
func (s *threatScan) findClosedThree(p Point, d Direction) {
	board := &s.pos.Board
	if board.At(p) != s.color {
		return
	}
	run := board.RunThrough(p, d, s.color)
	if run.From != p || run.Length != s.pos.Rules.Line-2 {
		return
	}
	for shift := range 3 {
		window := Run{From: p.Step(d, -shift), Direction: d, Length: s.pos.Rules.Line}
		gaps := slices.DeleteFunc(window.Points(), func(q Point) bool { return board.At(q) == s.color })
		if len(gaps) != 2 || !board.Free(gaps[0]) || !board.Free(gaps[1]) {
			continue
		}
		board.Set(gaps[0], s.color)
		wins := s.pos.runWins(board.RunThrough(gaps[1], d, s.color), s.color)
		board.Set(gaps[0], Empty)
		if wins {
			s.add(ClosedThree, run.Points(), gaps[0])
			s.add(ClosedThree, run.Points(), gaps[1])
		}
	}
}

func (s *threatScan) add(kind ThreatKind, stones []Point, gain Point) {
	for i := range s.found {
		known := &s.found[i]
		if known.Kind > kind && containsAll(known.Stones, stones) {
			return
		}
		if known.Kind == kind && slices.Equal(known.Stones, stones) {
			if !slices.Contains(known.Gains, gain) {
				known.Gains = append(known.Gains, gain)
			}
			return
		}
	}
	s.found = append(s.found, Threat{Kind: kind, Stones: stones, Gains: []Point{gain}})
}

// straightFourAt returns the run that c would make on p along d, if it can win
// at either end once the other is blocked. The board is put back as it was.
func (pos *Position) straightFourAt(p Point, d Direction, c Color) (Run, bool) {
	board := &pos.Board
	if !board.Free(p) {
		return Run{}, false
	}
	run := board.RunThrough(p, d, c)
	before, after := run.ends()
	if run.Length != pos.Rules.Line-1 || !board.Free(before) || !board.Free(after) {
		return Run{}, false
	}
	board.Set(p, c)
	defer board.Set(p, Empty)
	winsDespite := func(block, end Point) bool {
		board.Set(block, c.Other())
		defer board.Set(block, Empty)
		return pos.runWins(board.RunThrough(end, d, c), c)
	}
	return run, winsDespite(before, after) && winsDespite(after, before)
}

func without(points []Point, p Point) []Point {
	return slices.DeleteFunc(points, func(q Point) bool { return q == p })
}

func containsAll(whole, part []Point) bool {
	return !slices.ContainsFunc(part, func(p Point) bool { return !slices.Contains(whole, p) })
}
