package train

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"gomoku/core"
)

func someGames(t *testing.T, n int) []Game {
	t.Helper()
	var games []Game
	for seed := range uint64(n) {
		rules := core.Gomoku(15)
		if seed%3 == 1 {
			rules.Variant = core.Renju
		}
		game, err := SelfPlay(t.Context(), rules, 200, seed)
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, game)
	}
	return games
}

func TestGamesReadBackAndACutLineIsLeftOut(t *testing.T) {
	games := someGames(t, 3)
	whole := games[0].String() + "\n" + games[1].String() + "\n"
	got, length, err := ReadGames(strings.NewReader(whole + games[2].String()[:30]))
	if err != nil || !reflect.DeepEqual(got, games[:2]) || length != int64(len(whole)) {
		t.Fatalf("got %v, %d, %v", got, length, err)
	}
	if _, _, err := ReadGames(strings.NewReader(whole + "freestyle 15 draw h8 h8\n")); !errors.Is(err, core.ErrOccupied) {
		t.Fatalf("an illegal game gave %v", err)
	}
}

func TestFittingLowersTheHeldOutLossAndRepeats(t *testing.T) {
	games := someGames(t, 160)
	var reports []Report
	options := Options{Epochs: 4, Seed: 1, Progress: func(r Report) { reports = append(reports, r) }}
	first, err := Fit(t.Context(), games, options)
	if err != nil {
		t.Fatal(err)
	}
	if start, end := reports[0], reports[3]; end.Value >= start.Value || end.Order >= start.Order {
		t.Errorf("from %+v to %+v", start, end)
	}
	if second, err := Fit(t.Context(), games, options); err != nil || *first != *second {
		t.Errorf("a second fit differs: %v", err)
	}
	if _, err := Fit(t.Context(), games[:1], options); !errors.Is(err, ErrTooFewGames) {
		t.Errorf("one game gave %v", err)
	}
}
