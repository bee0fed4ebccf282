package library_test

import (
	"maps"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
	"gomoku/replay/library"
)

func (s *shelf) amend(name string, change func(*game.Record)) {
	s.t.Helper()
	record, err := replay.Open(s.path(name))
	must(s.t, err)
	change(record)
	must(s.t, replay.Save(s.path(name), record))
}

func (s *shelf) wantStandings(want map[int]library.Standing) {
	s.t.Helper()
	for range 2 { // from the files, then from the index
		if got := library.StandingsOf(s.list(), game.FirstProfile).All; !maps.Equal(got, want) {
			s.t.Fatalf("got %v, want %v", got, want)
		}
	}
}

func TestAGameCountsOnceByItsFirstEnding(t *testing.T) {
	s := newShelf(t)
	for _, ending := range []struct{ name, moves string }{{"1", whiteWins}, {"1 (2)", blackWins}, {"2", whiteWins}} {
		s.count = 0 // all began at one moment
		s.add(ending.name, nobody, game.Player{Level: 4}, ending.moves)
	}
	s.wantStandings(map[int]library.Standing{4: {Lost: 1}})
	s.add("3", nobody, game.Player{Level: 4}, whiteWins)
	s.wantStandings(map[int]library.Standing{4: {Lost: 2}})
}

func TestOnlyRealGamesAgainstOneLevelCount(t *testing.T) {
	s := newShelf(t)
	for name, change := range map[string]func(*game.Record){
		"real":        func(*game.Record) {},
		"switched":    func(r *game.Record) { r.Help.OpponentChanged = true },
		"tic-tac-toe": func(r *game.Record) { r.Rules = core.TicTacToe() },
		"four":        func(r *game.Record) { r.Rules.Line = 4 },
		"small":       func(r *game.Record) { r.Rules.Size = 6 },
	} {
		s.add(name, nobody, game.Player{Level: 10}, "a1 draw")
		s.amend(name, change)
	}
	s.wantStandings(map[int]library.Standing{10: {Drawn: 1}})
}

func TestBetweenTwoPeopleOnlyTheWinnersHelpMarksTheWin(t *testing.T) {
	s := newShelf(t)
	s.add("a", nobody, nobody, blackWins)
	for _, seats := range [][2]bool{{false, true}, {true, false}, {}, {true, true}} {
		s.amend("a", func(r *game.Record) { r.Help = game.Help{Hints: 1, Seats: seats} })
		for range 2 {
			if got := s.list()[0].Helped(); got != seats[core.SeatA] {
				t.Errorf("with help for %v, Black's win is marked: %v", seats, got)
			}
		}
	}
}

func TestAStudyIsListedWithTheMovesOfAllItsLines(t *testing.T) {
	s := newShelf(t)
	s.add("a", nobody, nobody, "h8 h9")
	s.amend("a", func(r *game.Record) {
		r.Study = true
		r.Add(game.Root, core.PlaceAt(core.Point{}))
	})
	s.want("a3")
}
