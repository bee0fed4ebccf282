package remote

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// Terms are the game that an invitation is to.
type Terms struct {
	Setup game.Setup
	Host  core.Seat
}

var errTerms = errors.New("the invitation names no game that this program knows")

// encode leaves the names out. Times are in milliseconds.
func (t Terms) encode() string {
	s := t.Setup
	return fmt.Sprintf("%d %d %s %t %s %d %d %d %d %d %d %d %d",
		s.Rules.Size, s.Rules.Line, s.Rules.Variant, s.Rules.FoulsLose, cmp.Or(s.Opening.String(), "none"), s.First, t.Host,
		s.Clock.Main.Milliseconds(), s.Clock.Increment.Milliseconds(), s.Clock.PerMove.Milliseconds(),
		s.Handicap.Seat, s.Handicap.Stones, s.Handicap.Time.Milliseconds())
}

func decodeTerms(text string) (Terms, error) {
	t := Terms{Setup: game.Setup{Match: true}}
	s := &t.Setup
	var variant, rule string
	var main, increment, perMove, headStart uint32
	_, err := fmt.Sscan(text, &s.Rules.Size, &s.Rules.Line, &variant, &s.Rules.FoulsLose, &rule, &s.First, &t.Host,
		&main, &increment, &perMove, &s.Handicap.Seat, &s.Handicap.Stones, &headStart)
	span := func(milliseconds uint32) time.Duration { return time.Duration(milliseconds) * time.Millisecond }
	s.Clock, s.Handicap.Time = game.Clock{Main: span(main), Increment: span(increment), PerMove: span(perMove)}, span(headStart)
	s.Rules.Variant, _ = core.ParseVariant(variant) // an unknown name fails the comparison below
	s.Opening, _ = opening.Parse(rule)
	if err != nil || t.encode() != text || t.Host > core.SeatB || s.Rules.Variant == core.Unjudged {
		return Terms{}, errTerms
	}
	return t, s.Validate()
}
