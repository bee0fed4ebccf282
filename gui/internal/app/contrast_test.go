package app_test

import (
	"testing"

	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/settings"
)

func TestTheHighContrastBoardIsRememberedAndHoldsOnEveryScreen(t *testing.T) {
	r := apptest.New(t)
	apptest.Equal(t, "at first", r.Shown.Board.Look.HighContrast, false)
	r.Menu("High-contrast board")
	r.Relaunch("")
	for _, stones := range []settings.Stones{settings.StonesCrosses, settings.Default().Stones} {
		r.Set(func(s *settings.Settings) { s.Stones = stones })
		apptest.Equal(t, string(stones), r.Shown.Board.Look.HighContrast, true)
	}
	r.Menu("Puzzles")
	r.Await("a puzzle", func() bool { return r.Shown.Lesson != nil })
	heading := r.Shown.Lesson.Heading
	apptest.Equal(t, "a puzzle", r.Shown.Board.Look.HighContrast, true)
	r.Menu("Lessons")
	r.Await("a lesson", func() bool { return r.Shown.Lesson.Heading != heading })
	apptest.Equal(t, "a lesson", r.Shown.Board.Look.HighContrast, true)
	r.Menu("High-contrast board")
	apptest.Equal(t, "switched off there", r.Shown.Board.Look.HighContrast, false)
}
