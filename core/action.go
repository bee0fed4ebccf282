package core

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// ActionKind is what a turn consists of.
type ActionKind uint8

// The kinds of action. Zero is no action, which is what a game's root holds.
const (
	// Place puts a stone on Action.Point.
	Place ActionKind = iota + 1
	// Pass gives the turn away.
	Pass
	// Swap exchanges the seats' colours during an opening.
	Swap
	// Keep declines a swap.
	Keep
	// Defer gives a choice back to the other seat by showing more stones:
	// two more in Swap2, ten fifth moves in Taraguchi-10.
	Defer
	// Declare names Action.Count, the number of fifth moves to be offered.
	Declare
	// Offer shows Action.Point as a possible fifth move.
	Offer
	// Pick plays the offered fifth move on Action.Point.
	Pick
	// Resign gives the game up for Action.Seat, whoever's turn it is.
	Resign
	// Timeout loses the game on time for Action.Seat.
	Timeout
	// AgreeDraw ends the game as a draw.
	AgreeDraw
)

// Action is one turn. Only the field that its kind names has a meaning; the
// others stay zero, so that actions compare with ==.
type Action struct {
	Kind  ActionKind
	Point Point
	Count int
	Seat  Seat
}

// PlaceAt returns the action of playing p.
func PlaceAt(p Point) Action { return Action{Kind: Place, Point: p} }

// PutsStone reports whether the action adds a stone to the board.
func (a Action) PutsStone() bool { return a.Kind == Place || a.Kind == Pick }

// IsMove reports whether the action is a numbered move: a stone or a pass.
func (a Action) IsMove() bool { return a.PutsStone() || a.Kind == Pass }

// EndsGame reports whether the action ends the game away from the board.
func (a Action) EndsGame() bool { return a.Kind == Resign || a.Kind == Timeout || a.Kind == AgreeDraw }

// Turned returns the action as it is on a rotated or mirrored board.
func (a Action) Turned(by Symmetry, size int) Action {
	if by != 0 && (a.PutsStone() || a.Kind == Offer) {
		a.Point = by.Apply(a.Point, size)
	}
	return a
}

var actionWords = [...]string{
	Pass: "pass", Swap: "swap", Keep: "keep", Defer: "defer", Declare: "declare", Offer: "offer",
	Pick: "pick", Resign: "resign", Timeout: "timeout", AgreeDraw: "draw",
}

// String writes the action as "h8", "swap", "declare 3", "offer h8", "resign A" and so on.
func (a Action) String() string {
	switch a.Kind {
	case Place:
		return a.Point.String()
	case Offer, Pick:
		return actionWords[a.Kind] + " " + a.Point.String()
	case Declare:
		return fmt.Sprintf("%s %d", actionWords[a.Kind], a.Count)
	case Resign, Timeout:
		return fmt.Sprintf("%s %c", actionWords[a.Kind], 'A'+a.Seat)
	case Pass, Swap, Keep, Defer, AgreeDraw:
		return actionWords[a.Kind]
	default:
		return ""
	}
}

// ErrNotAnAction is returned for text that Action.String never writes.
var ErrNotAnAction = errors.New("not a move or an action")

// ParseAction is the inverse of Action.String.
func ParseAction(text string) (Action, error) {
	if p, err := ParsePoint(text); err == nil {
		return PlaceAt(p), nil
	}
	word, argument, _ := strings.Cut(text, " ")
	action := Action{Kind: ActionKind(max(0, slices.Index(actionWords[:], word)))}
	// A bad argument leaves a value that is not written back the same, which the last test catches.
	switch action.Kind {
	case Offer, Pick:
		action.Point, _ = ParsePoint(argument)
	case Declare:
		count, _ := strconv.ParseUint(argument, 10, 8)
		action.Count = int(count)
	case Resign, Timeout:
		if strings.EqualFold(argument, "B") {
			action.Seat = SeatB
		}
	default:
	}
	if text == "" || !strings.EqualFold(action.String(), text) {
		return Action{}, fmt.Errorf("%q: %w", text, ErrNotAnAction)
	}
	return action, nil
}
