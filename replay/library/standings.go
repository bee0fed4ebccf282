package library

import (
	"cmp"
	"path/filepath"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

// Standing is a person's record against one level.
type Standing struct{ Won, Lost, Drawn int }

// Standings are a person's record by level: in all games, and in those with help.
type Standings struct{ All, Helped map[int]Standing }

// Adapting stands for the adapting opponent among the levels of Standings.
const Adapting = -1

// StandingsOf counts a profile's even games of five in a row that one built-in opponent played throughout.
func StandingsOf(entries []Entry, id game.ProfileID) Standings {
	standings := Standings{map[int]Standing{}, map[int]Standing{}}
	for _, e := range Finished(entries, id) {
		if e.Level() == 0 || e.Help.OpponentChanged || e.Handicap || !e.IsFullGame() {
			continue
		}
		opponent := e.Opponent()
		if standings.All[opponent] = standings.All[opponent].with(e); e.Helped() {
			standings.Helped[opponent] = standings.Helped[opponent].with(e)
		}
	}
	return standings
}

// Opponent is Level, or Adapting.
func (e *Entry) Opponent() int {
	if e.Strength > 0 {
		return Adapting
	}
	return e.Level()
}

func (s Standing) with(e *Entry) Standing {
	switch e.FirstOutcome() {
	case game.Drawn:
		s.Drawn++
	case game.WinFor(e.Person()):
		s.Won++
	default:
		s.Lost++
	}
	return s
}

// IsFullGame reports whether it is five in a row with room for a real game. On less, as in tic-tac-toe, a level says little.
func (e *Entry) IsFullGame() bool {
	const smallestBoard = 9
	return e.Rules.Line == 5 && e.Rules.Size >= smallestBoard
}

// Finished returns one entry for each game that a profile has played to an end, in the order of entries.
// A copy of a game, or another ending, began at the same moment.
func Finished(entries []Entry, id game.ProfileID) (first []*Entry) {
	type beginning struct {
		started int64
		rules   core.Rules
		person  core.Color
	}
	places := map[beginning]int{}
	for i := range entries {
		e := &entries[i]
		color, _, _ := e.SideOf(id)
		if color == core.Empty || e.FirstOutcome() == game.NoOutcome {
			continue
		}
		key := beginning{e.Started.UnixNano(), e.Rules, color}
		if at, seen := places[key]; !seen {
			places[key], first = len(first), append(first, e)
		} else if compareEndings(e, first[at]) < 0 {
			first[at] = e
		}
	}
	return first
}

// compareEndings puts the earlier first: a later one needed a take-back, or else has a later time in its name.
func compareEndings(a, b *Entry) int {
	stem := func(e *Entry) string { return strings.TrimSuffix(e.Path, filepath.Ext(e.Path)) }
	return cmp.Or(cmp.Compare(a.Help.TakeBacks, b.Help.TakeBacks), strings.Compare(stem(a), stem(b)))
}
