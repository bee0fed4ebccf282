package library

import (
	"gomoku/core"
	"gomoku/core/game"
)

// Viewer is the profile that looks at the library.
type Viewer struct {
	ID     game.ProfileID
	Others map[game.ProfileID]string // their names
}

// Color is the one that the viewer played, or Empty.
func (v Viewer) Color(e *Entry) core.Color {
	color, _, _ := e.SideOf(v.ID)
	return color
}

// NameOf returns the name of another profile that played a colour, or "".
func (v Viewer) NameOf(e *Entry, color core.Color) string {
	if color == core.White {
		return v.Others[e.Sides[1].Profile]
	}
	return v.Others[e.Sides[0].Profile]
}
