package i18n

import (
	"fmt"
	"strconv"
	"strings"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/game"
)

// Point names p as the board labels it.
func Point(p core.Point) string { return strings.ToUpper(p.String()) }

// Size writes a board's size as "15×15".
func Size(size int) string { return fmt.Sprintf("%d×%d", size, size) }

// Join puts short facts on one line.
func Join(facts ...string) string { return strings.Join(facts, " · ") }

// Color names a colour.
func (w Words) Color(c core.Color) string {
	if c == core.White {
		return w.T("White")
	}
	return w.T("Black")
}

// Count spells out a line's length.
func (w Words) Count(n int) string {
	if names := []string{w.T("one"), w.T("two"), w.T("three"), w.T("four"), w.T("five"), w.T("six"), w.T("seven"), w.T("eight"), w.T("nine")}; n >= 1 && n <= len(names) {
		return names[n-1]
	}
	return strconv.Itoa(n)
}

// Level gives a level's number and name.
func (w Words) Level(level ai.Level) string {
	return Join(strconv.Itoa(int(level)), w.LevelName(level))
}

// LevelName names a level of the computer. One out of range, as a file may hold, is the nearest.
func (w Words) LevelName(level ai.Level) string {
	names := [ai.MaxLevel]string{
		w.T("Random"), w.T("Blocker"), w.T("Novice"), w.T("Learner"), w.T("Regular"),
		w.T("Club player"), w.T("Strong"), w.T("Expert"), w.T("Master"), w.T("Full strength"),
	}
	return names[min(max(level, ai.MinLevel), ai.MaxLevel)-ai.MinLevel]
}

// LevelSuits says whom a level suits.
func (w Words) LevelSuits(level ai.Level) string {
	return [ai.MaxLevel]string{
		w.T("For small children"), w.T("For learning the rules"), w.T("For your first real games"),
		w.T("For those who spot threes"), w.T("For those who play often"), w.T("For those who plan ahead"),
		w.T("For seasoned club players"), w.T("For tournament players"), w.T("For the very best players"),
		w.T("For study, not a fair fight"),
	}[level-ai.MinLevel]
}

// Ending says how a game ended. length is the winning line's, and the loser is named as the caller wishes.
func (w Words) Ending(ending core.Ending, length int, loser string) string {
	switch ending {
	case core.ByLine:
		return w.T("A line of {count}.", w.Count(length))
	case core.ByFullBoard:
		return w.T("The board is full.")
	case core.ByResignation:
		return w.T("{side} resigned.", loser)
	case core.ByTime:
		return w.T("{side} ran out of time.", loser)
	case core.ByPasses:
		return w.T("Both players passed.")
	case core.ByNoMove:
		return w.T("Every empty point is forbidden.")
	case core.ByFoul:
		return w.T("{side} played a forbidden point.", loser)
	default:
		return w.T("Both players agreed.")
	}
}

// SetupLine is Setup with the clock, and with what makes the game a match or an unequal one.
func (w Words) SetupLine(setup game.Setup) string {
	facts := []string{w.Setup(setup)}
	if setup.Match {
		facts = []string{w.T("Match"), facts[0]}
	}
	if a, b := setup.ClockOf(core.SeatA), setup.ClockOf(core.SeatB); a != b {
		facts = append(facts, w.T("{first} against {second}", w.Clock(a), w.Clock(b)))
	} else if a.Start() > 0 {
		facts = append(facts, w.Clock(a))
	}
	if stones := setup.Handicap.Stones; stones == 1 {
		facts = append(facts, w.T("1 starting stone"))
	} else if stones > 1 {
		facts = append(facts, w.T("{n} starting stones", strconv.Itoa(stones)))
	}
	return Join(facts...)
}

// Shorten keeps a long name from pushing a menu or a dialog off the window.
func Shorten(name string) string {
	const keep = 20
	if runes := []rune(name); len(runes) > 2*keep+1 {
		return string(runes[:keep]) + "…" + string(runes[len(runes)-keep:])
	}
	return name
}
