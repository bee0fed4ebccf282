package view

import (
	"image/color"

	"gomoku/core/game"
)

// Grade is the sign of a reviewed move: its class, or AlreadyLost. Zero is none.
type Grade uint8

// AlreadyLost takes the class's place where “ok” would look like praise.
const AlreadyLost = Grade(game.ClassLosing + 1)

// grades has no "!", which players read as praise. The colours suit both themes, and both stones.
var grades = [...]struct {
	sign string
	fill color.NRGBA
}{
	game.ClassBest:       {"★", color.NRGBA{0x1f, 0x87, 0x4b, 0xff}},
	game.ClassGood:       {"ok", color.NRGBA{0x74, 0x7f, 0x8c, 0xff}},
	game.ClassInaccuracy: {"(?)", color.NRGBA{0xa8, 0x7b, 0x00, 0xff}},
	game.ClassMistake:    {"?", color.NRGBA{0xd9, 0x62, 0x0a, 0xff}},
	game.ClassMissedWin:  {"×", color.NRGBA{0xc2, 0x2f, 0x8c, 0xff}},
	game.ClassLosing:     {"??", color.NRGBA{0xd6, 0x2c, 0x33, 0xff}},
	AlreadyLost:          {"–", color.NRGBA{0x5a, 0x5d, 0x66, 0xff}},
}

// Sign is written in white on a disc of the grade's Color.
func (g Grade) Sign() string { return grades[g].sign }

// Color is transparent for no grade.
func (g Grade) Color() color.NRGBA { return grades[g].fill }

// GradeOf gives none to nil, and to a move that does not count.
func GradeOf(j *game.Judgement) Grade {
	switch {
	case j == nil || j.Unrated:
		return 0
	case j.InLostGame():
		return AlreadyLost
	default:
		return Grade(j.Class)
	}
}
