//go:build linux

package realwindow

import (
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

func TestSwap2AgainstTheComputer(t *testing.T) {
	d := newDesktop(t)
	d.writeSettings(`{"pause_ms": 0, "game": {"rule": "standard", "opening": "swap2", "side": "white"}}`)
	a := d.launch()
	state := a.leadThroughOpening(core.SeatB)
	record, _ := a.stored()
	if steps, _, _ := record.Line(record.End); steps[3].Action.Kind != core.Defer || steps[6].Seat != core.SeatA || state.Moves < 5 {
		t.Fatalf("the opening went %+v", steps)
	}
}

func TestTaraguchi10AgainstTheComputer(t *testing.T) {
	d := newDesktop(t)
	d.writeSettings(`{"pause_ms": 0, "game": {"rule": "renju", "opening": "taraguchi-10"}}`)
	if state := d.launch().leadThroughOpening(core.SeatA); state.Moves < 6 {
		t.Fatalf("the opening ended after %d moves", state.Moves)
	}
}

// leadThroughOpening clicks whatever the opening asks of seat, until it is over.
func (a *app) leadThroughOpening(seat core.Seat) game.State {
	for {
		record, state := a.awaitTurn(seat, opening.Done, opening.Place, opening.Choose, opening.Offer, opening.Pick)
		if !state.Opening.Active() {
			a.awaitBoard("the position after the opening", state.Board)
			return state
		}
		// The file can be ahead of the screen, and then a click is refused and must be made again.
		// It can be behind too, so nothing here waits for what the screen may have left already.
		var clicked time.Time
		a.await("the click to count", func() bool {
			now, _ := a.stored()
			if now.Len() == record.Len() && time.Since(clicked) > 5*time.Second && a.clickFor(&state) {
				clicked = time.Now()
			}
			return now.Len() > record.Len()
		})
		a.moveTo(image.Pt(1, 1))
	}
}

// clickFor reports whether the screen was ready for the click.
func (a *app) clickFor(state *game.State) bool {
	a.findBoard()
	switch stage := state.Opening.Stage(); {
	case stage.CanDefer:
		return a.pressChoice(1, 0.5) // add stones
	case stage.Task == opening.Choose && state.Moves < 3:
		return a.pressChoice(0, 0.25) // Black
	case stage.Task == opening.Choose:
		return a.pressChoice(0, 0.75) // White
	default:
		p := firstAllowed(state)
		beside := a.pixelOf(p).Add(image.Pt(8, 8))
		if stage.Area.Within > 0 && isWood(a.screen().RGBAAt(beside.X, beside.Y)) {
			return false // the allowed area is not shaded yet
		}
		a.click(a.pixelOf(p))
		return true
	}
}

func firstAllowed(state *game.State) core.Point {
	for p := range state.Board.Points() {
		if state.Allows(state.Opening.ActionAt(p)) == nil {
			return p
		}
	}
	return core.Point{}
}

// awaitTurn waits until the stored game asks one of the tasks of seat.
func (a *app) awaitTurn(seat core.Seat, tasks ...opening.Task) (record *game.Record, state game.State) {
	a.t.Helper()
	a.await("the person's turn", func() bool {
		if record, state = a.stored(); record.Len() == 1 { // nothing is stored before the first action
			state = game.NewState(game.Setup{Rules: core.Gomoku(boardSize), Opening: opening.Pro, First: core.Black})
		}
		return state.Actor() == seat && slices.Contains(tasks, state.Opening.Stage().Task)
	})
	return record, state
}

// pressChoice clicks a fraction of the way along a row of buttons under the blue banner, if they show.
func (a *app) pressChoice(row int, along float64) bool {
	const rowPitch, buttonHeight = 44, 36
	picture := a.screen()
	banner := a.banner(picture, prompt)
	top := banner.Max.Y + rowPitch - buttonHeight + row*rowPitch
	at := image.Pt(banner.Min.X+int(along*float64(banner.Dx())), top+buttonHeight/2)
	// A button is white above its label, and the window shows again below it.
	white := func(y int) bool { return picture.RGBAAt(at.X, y) == color.RGBA{0xff, 0xff, 0xff, 0xff} }
	if banner.Empty() || !white(top+4) || white(top+buttonHeight+2) {
		return false
	}
	time.Sleep(400 * time.Millisecond) // sooner would be taken for the second half of a double click
	a.click(at)
	return true
}
