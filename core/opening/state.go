package opening

import (
	"errors"
	"slices"

	"gomoku/core"
)

// Why an opening refuses a point. They come inside a *core.PointError.
var (
	ErrOutsideArea = errors.New("outside the area that the opening allows")
	ErrOffered     = errors.New("offered already")
	ErrNotOffered  = errors.New("not one of the offered moves")
)

// ErrCount is returned for a number of fifth moves that the rule does not allow.
var ErrCount = errors.New("too few or too many fifth moves")

// TwinError refuses an offer that is a mirror image or a rotation of an earlier one.
type TwinError struct{ Point, Twin core.Point }

func (e *TwinError) Error() string {
	return e.Point.String() + ": symmetrical to " + e.Twin.String()
}

// State is how far an opening has come. It is a plain value, and its zero value is no opening.
type State struct {
	rule     Rule
	next     uint8
	deferred bool
	declared uint8
	// offers holds an X byte and a Y byte for each. A string keeps State small and comparable.
	offers string
}

// Start returns the state before the first stone. The rule must be one of those declared here.
func Start(rule Rule) State { return State{rule: rule} }

// Rule returns the opening rule.
func (s State) Rule() Rule { return s.rule }

func (s State) ahead() []Stage {
	if s.deferred {
		return scripts[s.rule].deferred[s.next:]
	}
	return scripts[s.rule].stages[s.next:]
}

// Ahead lists the stages still to come, the present one first, if no one defers.
func (s State) Ahead() []Stage { return slices.Clone(s.ahead()) }

// Stage returns what is asked now.
func (s State) Stage() Stage {
	if ahead := s.ahead(); len(ahead) > 0 {
		return ahead[0]
	}
	return Stage{}
}

// StonesToLay counts the stones that the seat to act still places in a row, the present one included.
func (s State) StonesToLay() int {
	ahead, n := s.ahead(), 0
	// The colour to move alternates, so the seat stays the same where ByWaiter alternates too.
	for n < len(ahead) && ahead[n].Task == Place && (n == 0 || ahead[n].ByWaiter != ahead[n-1].ByWaiter) {
		n++
	}
	return n
}

// Active reports whether the opening is still going on.
func (s State) Active() bool { return s.Stage().Task != Done }

// Count returns the number of fifth moves to be offered, or 0 while that is not known.
func (s State) Count() int {
	switch {
	case s.declared > 0:
		return int(s.declared)
	case s.rule == Taraguchi10 && !s.deferred:
		return 0
	default:
		return scripts[s.rule].count
	}
}

// MaxCount returns the most fifth moves that may be declared. Yamaguchi sets no
// limit, so there it is as many as are sure to exist: four stones have at most four symmetries.
func (s State) MaxCount(rules core.Rules) int {
	if s.rule == Soosorv8 {
		return 8
	}
	return (rules.Size*rules.Size - 4) / 4
}

// Offers lists the fifth moves on offer, in order.
func (s State) Offers() []core.Point {
	var points []core.Point
	for i := 0; i < len(s.offers); i += 2 {
		points = append(points, core.Point{X: int(s.offers[i]), Y: int(s.offers[i+1])})
	}
	return points
}

// ActionAt returns the action that a click on p means now.
func (s State) ActionAt(p core.Point) core.Action {
	switch s.Stage().Task {
	case Offer:
		return core.Action{Kind: core.Offer, Point: p}
	case Pick:
		return core.Action{Kind: core.Pick, Point: p}
	default:
		return core.PlaceAt(p)
	}
}

// After judges an action of an active opening, and returns the state after it.
// Putting the stone down, or exchanging the colours, is left to the caller.
func (s State) After(action core.Action, pos *core.Position) (State, error) {
	if err := s.check(action, pos); err != nil {
		return s, err
	}
	switch action.Kind {
	case core.Defer:
		s.deferred, s.next = true, 0
		return s, nil
	case core.Declare:
		s.declared = uint8(action.Count)
	case core.Offer:
		s.offers += string([]byte{byte(action.Point.X), byte(action.Point.Y)})
		if len(s.offers)/2 < s.Count() {
			return s, nil
		}
	case core.Pick:
		s.offers = ""
	default:
	}
	s.next++
	return s, nil
}

func (s State) check(action core.Action, pos *core.Position) error {
	stage, kind, p := s.Stage(), action.Kind, action.Point
	switch {
	case stage.Task == Choose && (kind == core.Swap || kind == core.Keep || kind == core.Defer && stage.CanDefer):
		return nil
	case stage.Task == Declare && kind == core.Declare:
		if action.Count < 1 || action.Count > s.MaxCount(pos.Rules) {
			return ErrCount
		}
		return nil
	case stage.Task == Choose || stage.Task == Declare || action != s.ActionAt(p):
		return core.ErrNotAllowed
	}
	if err := pos.Check(p); err != nil {
		return err
	}
	offers := s.Offers()
	switch {
	case !stage.Area.Contains(p, pos.Rules):
		return &core.PointError{Point: p, Reason: ErrOutsideArea}
	case stage.Task == Pick && !slices.Contains(offers, p):
		return &core.PointError{Point: p, Reason: ErrNotOffered}
	case stage.Task != Offer:
		return nil
	case slices.Contains(offers, p):
		return &core.PointError{Point: p, Reason: ErrOffered}
	}
	for _, twin := range Twins(&pos.Board, p) {
		if slices.Contains(offers, twin) {
			return &TwinError{p, twin}
		}
	}
	return nil
}
