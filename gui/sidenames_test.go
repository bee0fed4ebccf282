//go:build unported

package gui

import (
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/settings"
	"gomoku/replay"
	"gomoku/replay/puzzle"
)

func crosses(s *settings.Settings) { s.Stones = settings.StonesCrosses }

func namesAColor(text string) bool {
	text = strings.ToLower(text)
	return strings.Contains(text, "black") != strings.Contains(text, "white")
}

func TestTheMenusCallTheSidesWhatTheBoardShows(t *testing.T) {
	r := newRig(t)
	for _, choice := range [][2]string{{"Tic-tac-toe", "15×15"}, {"X and O", "Black and white"}} {
		r.menu(choice[0])
		r.await("crosses", r.showsCrosses)
		for _, entry := range r.menus.entries {
			if namesAColor(entry.command.label) {
				t.Errorf("after %q a menu says %q", choice[0], entry.command.label)
			}
		}
		r.changes(func() { r.menu("X moves first") })
		r.menu(choice[1])
		r.await("stones", func() bool { return !r.showsCrosses() })
		r.changes(func() { r.menu("Black moves first") })
	}
}

func TestTheCourseAndThePuzzlesUseTheChosenStones(t *testing.T) {
	r := newRig(t, crosses)
	c := r.openCourse()
	equal(t, "the course's stones", r.exerciseView(&c.exercise).Look.Style, board.StyleCrosses)
	equal(t, "the card", r.learn.screen.card.Player().Name, "You play X")
	for _, lesson := range puzzle.Course() {
		for _, step := range lesson.Steps {
			if words := r.LessonStep(step.ID, r.exerciseSide(core.White)); namesAColor(words.Task + words.Why + words.Praise) {
				t.Errorf("a step says %+v", words)
			}
		}
	}
	p := r.openPuzzles()
	equal(t, "the puzzles' stones", r.exerciseView(&p.exercise).Look.Style, board.StyleCrosses)
	r.menu("Black and white")
	equal(t, "the puzzles' stones", r.exerciseView(&p.exercise).Look.Style, board.StyleStones)
}

func TestTheLibraryShowsTicTacToeAsItWasPlayed(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changes(func() { r.menu("Tic-tac-toe") })
	r.playOut("a1 b1 a2 b2 a3")
	r.relaunch("")
	r.showLibrary()
	r.await("the library", func() bool { return r.gameList != nil })
	row := r.gameList.games.row(r.gameList.chosen())
	equal(t, "the result", row.Result, "X won")
	equal(t, "the stones", row.Look.Style, board.StyleCrosses)
}

func TestAboutThisGameNamesThePlayersTheRuleAndTheResult(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changes(func() { r.menu("Tic-tac-toe") })
	r.playOut("a1 b1 a2 b2 a3")
	r.menu("About this game…")
	for _, fact := range []string{"X: Player 1", "O: Player 2", "Rule: Tic-tac-toe", "Result: X won"} {
		if !strings.Contains(r.dialogText(), fact) {
			t.Errorf("%q is not in %q", fact, r.dialogText())
		}
	}
}

func TestTheRulesAndTheExportWarningCallTheSidesWhatTheBoardShows(t *testing.T) {
	r := newRig(t, twoPlayers, crosses)
	r.changes(func() { r.menu("O moves first") })
	r.playOut("h8 i9")
	for _, topic := range r.rulesTopics() {
		if text := strings.ToLower(strings.Join(topic.text, " ")); strings.Contains(text, "black") || strings.Contains(text, "white") {
			t.Errorf("the rules say %q", text)
		}
	}
	r.menu("Export…")
	r.chooseFormat(r.Format(replay.FormatPos) + " (" + replay.FormatPos.Extension() + ")")
	r.awaitDialog("alternate from X")
}
