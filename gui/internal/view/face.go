package view

import "gomoku/core/game"

// Face is the portrait of a built-in opponent: a level's number, or AdaptingFace. Zero is none.
type Face int

// AdaptingFace is the same at every strength.
const AdaptingFace Face = -1

// FaceOf gives none to a person or another program.
func FaceOf(player game.Player) Face {
	switch {
	case player.External:
		return 0
	case player.Adapts():
		return AdaptingFace
	default:
		return Face(player.Level)
	}
}
