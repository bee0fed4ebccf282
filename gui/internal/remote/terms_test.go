package remote

import (
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/gui/internal/remote/link"
)

func TestTermsSurviveTheLink(t *testing.T) {
	const day = 24 * time.Hour
	all := []game.Setup{
		{Rules: core.TicTacToe(), First: core.White},
		{Rules: core.Rules{Size: 26, Line: 5, Variant: core.CaroOverline}, First: core.Black, Clock: game.Clock{Main: day, Increment: day}, Handicap: game.Handicap{Seat: core.SeatB, Stones: 5, Time: day}},
		{Rules: core.Gomoku(15), First: core.Black, Clock: game.Clock{PerMove: time.Minute}},
	}
	for _, rules := range []core.Rules{{Size: 15, Line: 5, Variant: core.Renju, FoulsLose: true}, {Size: 15, Line: 5, Variant: core.Standard}} {
		for _, rule := range opening.Fitting(rules) {
			all = append(all, game.Setup{Rules: rules, Opening: rule, First: core.Black})
		}
	}
	for _, setup := range all {
		setup.Match = true
		want := Terms{setup, core.SeatB}
		if got, err := Read(link.Invitation{Game: want.encode()}.Link()); got.Terms != want || err != nil {
			t.Errorf("%q gives %+v, %v", want.encode(), got.Terms, err)
		}
	}
}

func TestUnknownTermsAreRefused(t *testing.T) {
	if _, err := decodeTerms("15 5 freestyle false none 1 0 0 0 0 0 0 0"); err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		"", "15 5 pente false none 1 0 0 0 0 0 0 0", "99 5 freestyle false none 1 0 0 0 0 0 0 0", "15 5 freestyle false none 1 2 0 0 0 0 0 0",
		"15 5 unjudged false none 1 0 0 0 0 0 0 0", "15 5 freestyle false none 1 0 0 0 0 0 0 0 more",
	} {
		if terms, err := decodeTerms(text); err == nil {
			t.Errorf("%q gives %+v", text, terms)
		}
	}
}
