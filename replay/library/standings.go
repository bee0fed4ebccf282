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

// StandingsOf counts the finished games of five in a row that one level of the built-in computer played throughout.
func StandingsOf(entries []Entry) Standings {
	standings := Standings{map[int]Standing{}, map[int]Standing{}}
	for _, e := range firstEndings(entries) {
		standings.All[e.Level()] = standings.All[e.Level()].with(e)
		if e.Helped() {
			standings.Helped[e.Level()] = standings.Helped[e.Level()].with(e)
		}
	}
	return standings
}

func (s Standing) with(e *Entry) Standing {
	switch e.Outcome {
	case game.Drawn:
		s.Drawn++
	case game.WinFor(e.Person()):
		s.Won++
	default:
		s.Lost++
	}
	return s
}

// smallestBoard leaves room for a real game. On less, as in tic-tac-toe, a level says little.
const smallestBoard = 9

func (e *Entry) counts() bool {
	return e.Level() > 0 && e.Outcome != game.NoOutcome && !e.Stated && !e.Help.OpponentChanged && e.Rules.Line == 5 && e.Rules.Size >= smallestBoard
}

// firstEndings keeps one entry for each game. A copy of it, or another ending, began at the same moment.
func firstEndings(entries []Entry) (first []*Entry) {
	type beginning struct {
		started int64
		rules   core.Rules
		person  core.Color
		level   int
	}
	places := map[beginning]int{}
	for i := range entries {
		e := &entries[i]
		if !e.counts() {
			continue
		}
		key := beginning{e.Started.UnixNano(), e.Rules, e.Person(), e.Level()}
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
