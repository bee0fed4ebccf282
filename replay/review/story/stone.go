package story

import (
	"slices"

	"gomoku/core"
)

// Threat is what a stone makes. The names are those of five in a row; other line lengths keep the same distances from a win.
type Threat uint8

// The threats, from the mildest. Zero is a quiet move.
const (
	OpenThree Threat = iota + 1
	DoubleThree
	Four
	FourThree
	// ForbiddenBlock is a four that only a foul would stop.
	ForbiddenBlock
	DoubleFour
	OpenFour
	Five
)

// Unstoppable reports whether the next stone wins, whatever the answer.
func (t Threat) Unstoppable() bool { return t >= ForbiddenBlock && t < Five }

// Stone is one move, with what it does on the board.
type Stone struct {
	Point core.Point
	Color core.Color
	After core.Position

	// Stops is the opponent's shape that it blocks: core.Four, core.OpenThree or zero.
	Stops core.ThreatKind
	// Only says that no other point would have stopped the four, and that none won at once.
	Only bool

	// Makes is zero too if the opponent can win at once, since nothing then needs an answer.
	Makes Threat
	// Stones are those of the threat, this one among them.
	Stones []core.Point
	// Foul is the block of a ForbiddenBlock.
	Foul core.Foul

	// Prepares is the FourThree or worse that a quiet move makes possible on Next, or zero.
	Prepares Threat
	Next     core.Point
}

// Read plays p. The error is core's, for an illegal move.
func Read(pos core.Position, p core.Point) (Stone, error) {
	s, err := play(pos, p)
	if err != nil || s.After.Result.Over() {
		return s, err
	}
	if blocks, _ := pos.Blocks(); slices.Contains(blocks, p) || pos.Wins(p, s.Color.Other()) {
		s.Stops, s.Only = core.Four, slices.Equal(blocks, []core.Point{p}) && len(shapes(&pos, s.Color, core.Four)) == 0
	} else if len(shapes(&s.After, s.Color.Other(), core.OpenThree)) < len(shapes(&pos, s.Color.Other(), core.OpenThree)) {
		s.Stops = core.OpenThree
	}
	if s.Makes == 0 && s.Stops == 0 {
		s.findPreparation()
	}
	return s, nil
}

// play reads only what the stone makes.
func play(pos core.Position, p core.Point) (Stone, error) {
	s := Stone{Point: p, Color: pos.ToMove, After: pos}
	if err := s.After.Play(p); err != nil {
		return s, err
	}
	if s.After.Result.Ending == core.ByLine {
		s.Makes, s.Stones = Five, s.After.WinningRuns(p)[0].Points()
	}
	if s.After.Result.Over() || len(shapes(&s.After, s.Color.Other(), core.Four)) > 0 {
		return s, nil
	}
	var fours, threes []core.Threat
	for _, shape := range s.After.Threats(s.Color) {
		switch {
		case !slices.Contains(shape.Stones, p):
		case shape.Kind == core.Four:
			fours = append(fours, shape)
		case shape.Kind == core.OpenThree:
			threes = append(threes, shape)
		}
	}
	if s.name(fours, threes); s.Makes.Unstoppable() {
		threes = nil
	}
	for _, shape := range slices.Concat(fours, threes) {
		s.Stones = append(s.Stones, slices.DeleteFunc(shape.Stones, func(q core.Point) bool { return slices.Contains(s.Stones, q) })...)
	}
	return s, nil
}

func (s *Stone) name(fours, threes []core.Threat) {
	if len(fours) == 0 {
		s.Makes = [...]Threat{0, OpenThree, DoubleThree}[min(2, countLines(threes))]
		return
	}
	allowed, forbidden := s.After.Blocks()
	switch {
	case len(allowed) == 0 && len(forbidden) > 0:
		s.Makes = ForbiddenBlock
		s.Foul, _ = s.After.Foul(forbidden[0], s.Color.Other())
	case len(allowed) == 0 && slices.ContainsFunc(fours, func(four core.Threat) bool { return len(four.Gains) > 1 }):
		s.Makes = OpenFour
	case len(allowed) == 0 && len(fours) > 1:
		s.Makes = DoubleFour
	case len(threes) > 0:
		s.Makes = FourThree
	default:
		s.Makes = Four
	}
}

// countLines counts two shapes in one line as one, since one stone may stop both.
func countLines(shapes []core.Threat) int {
	lines := map[core.Direction]bool{}
	for _, shape := range shapes {
		from, to := shape.Stones[0], shape.Stones[len(shape.Stones)-1]
		length := max(1, to.X-from.X, to.Y-from.Y)
		lines[core.Direction{X: (to.X - from.X) / length, Y: (to.Y - from.Y) / length}] = true
	}
	return len(lines)
}

// findPreparation tries a second stone in line with this one.
func (s *Stone) findPreparation() {
	again := s.After
	again.ToMove = s.Color
	for _, d := range core.Directions() {
		for n := 1 - again.Rules.Line; n < again.Rules.Line; n++ {
			next, err := play(again, s.Point.Step(d, n))
			if err == nil && next.Makes >= FourThree && next.Makes < Five && next.Makes > s.Prepares && slices.Contains(next.Stones, s.Point) {
				s.Prepares, s.Next = next.Makes, next.Point
			}
		}
	}
}

func shapes(pos *core.Position, c core.Color, kind core.ThreatKind) []core.Threat {
	return slices.DeleteFunc(pos.Threats(c), func(t core.Threat) bool { return t.Kind != kind })
}
