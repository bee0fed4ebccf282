package learn

import (
	"time"

	"gomoku/gui/internal/document"
	"gomoku/replay/puzzle"
)

func modeOf(d *document.Document) *mode {
	o, _ := document.Find[*door](d)
	return o.mode()
}

// The tests look at what the screen keeps from the player.

func Attempt(d *document.Document) puzzle.Attempt {
	switch m := modeOf(d); m.open {
	case m.daily:
		return m.daily.attempt
	case m.rush:
		return m.rush.attempt
	default:
		return m.practice.attempt
	}
}

func Outcome(d *document.Document) puzzle.Outcome { return modeOf(d).practice.outcome }
func Step(d *document.Document) puzzle.Step       { return modeOf(d).course.current }
func Judging(d *document.Document) bool           { return modeOf(d).open.board().stage == stageJudging }
func Missed(d *document.Document) bool            { return modeOf(d).open.board().stage == stageMissed }
func Unfolding(d *document.Document) bool         { return modeOf(d).answer.Running() }

// SetTime stops the clock and the calendar at a moment.
func SetTime(d *document.Document, now time.Time) { modeOf(d).now = func() time.Time { return now } }
