package learn

import (
	"gomoku/gui/internal/document"
	"gomoku/replay/puzzle"
)

func modeOf(d *document.Document) *mode { return d.Top().(*mode) }

// The tests look at what the screen keeps from the player.

func Attempt(d *document.Document) puzzle.Attempt { return modeOf(d).puzzles.attempt }
func Outcome(d *document.Document) puzzle.Outcome { return modeOf(d).puzzles.outcome }
func Step(d *document.Document) puzzle.Step       { return modeOf(d).course.current() }
func Judging(d *document.Document) bool           { return modeOf(d).open.board().stage == stageJudging }
func Missed(d *document.Document) bool            { return modeOf(d).open.board().stage == stageMissed }
func Unfolding(d *document.Document) bool         { return modeOf(d).answer.Running() }
