package view

import (
	"gomoku/core"
	"gomoku/core/game"
)

// Event is something that the player did, other than asking for a command.
type Event interface{ event() }

// The events of the board and the keyboard.
type (
	// Chose is a point to play, or to look at. A click is not Sure, since moves may need a second one.
	Chose struct {
		Point core.Point
		Sure  bool
		// Named says that it was typed, so the player need not have looked at the board.
		Named bool
	}
	// Pointed is the pointer's coming to a point, or to a row of the side panel's list, counted from 1. Zero is elsewhere.
	Pointed struct {
		Point *core.Point
		Row   int
	}
	// Typed is one character.
	Typed struct{ Character rune }
	// Erased is Backspace.
	Erased struct{}
	// Arrow moves the cursor.
	Arrow struct{ Direction core.Direction }
	// Entered is Enter. A mode hears of it, with what had been typed, only if there is no point to play.
	Entered struct{ Text string }
	// Dismissed is Esc.
	Dismissed struct{}
)

// The events of the replay bar and the lists.
type (
	// Stepped goes some moves on, or back.
	Stepped struct{ By int }
	// Sought goes to a place of the slider.
	Sought struct{ At int }
	// Visited goes to any node of the record.
	Visited struct{ Node game.NodeID }
	// Picked is a click on a row of the side panel's list, counted from 0.
	Picked struct{ Row int }
)

// Acted is a person's turn. One mode makes it of a point or a button, and the uppermost that wants it carries it out.
type Acted struct{ Action core.Action }

func (Chose) event()     {}
func (Pointed) event()   {}
func (Typed) event()     {}
func (Erased) event()    {}
func (Arrow) event()     {}
func (Entered) event()   {}
func (Dismissed) event() {}
func (Stepped) event()   {}
func (Sought) event()    {}
func (Visited) event()   {}
func (Picked) event()    {}
func (Acted) event()     {}
