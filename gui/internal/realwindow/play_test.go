//go:build linux

package realwindow

import (
	"image"
	"path/filepath"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/replay"
)

func TestFirstLaunchPlaysTheComputer(t *testing.T) {
	a := newDesktop(t).launch()
	a.click(a.pixelOf(a.point("h8")))
	state := a.awaitStored("the computer's answer", moves(2))
	record, _ := a.stored()
	if state.Board.At(a.point("h8")) != core.Black || !record.Players[core.SeatB].Adapts() || record.Rules != core.Gomoku(15) {
		t.Fatalf("the first game is %+v", record.Setup)
	}
	a.typeLine("a1")
	if state := a.awaitStored("a typed move and its answer", moves(4)); state.Board.At(a.point("a1")) != core.Black {
		t.Fatal("the typed move is not on a1")
	}
}

func TestWinUndoSaveKillResumeOpenReplay(t *testing.T) {
	d := newDesktop(t)
	d.writeSettings(`{"game": {"two_players": true}}`)
	a := d.launch()

	boards := []core.Board{core.NewBoard(boardSize)}
	for i, name := range strings.Fields("f8 f10 g8 g10 h8 h10 i8 i10") {
		a.click(a.pixelOf(a.point(name)))
		state := a.awaitStored(name, moves(i+1))
		if state.Board.At(a.point(name)) == core.Empty {
			t.Fatalf("the click on %s went elsewhere", name)
		}
		boards = append(boards, state.Board)
	}
	a.xdotool("key", "ctrl+z")
	a.awaitStored("the undo", moves(7))

	path := filepath.Join(d.home, "my game.gomoku")
	a.throughPicker("ctrl+s", path)
	a.await("the saved file", func() bool { return strings.HasPrefix(a.title(), "my game.gomoku") })
	saved, err := replay.Open(path)
	a.must(err)
	if len(saved.Path(saved.End)) != 7 || saved.Len() != 9 {
		t.Fatalf("the file stands at node %d of %d", saved.End, saved.Len())
	}

	a.kill()
	a = d.launch()
	a.awaitBoard("the resumed game", boards[7])
	a.xdotool("key", "ctrl+y")
	a.awaitBoard("the redone move", boards[8])
	a.click(a.pixelOf(a.point("j8")))
	won := a.awaitStored("the win", moves(9))
	if won.Result.Winner != core.Black {
		t.Fatalf("result %+v", won.Result)
	}
	between := a.pixelOf(a.point("f8")).Add(a.pixelOf(a.point("g8"))).Div(2)
	a.await("the winning line", func() bool { return a.marked(between.Add(image.Pt(0, 8))) })

	a.throughPicker("ctrl+o", path)
	a.awaitBoard("the opened file", boards[7])
	a.dragSlider(4.0 / 7)
	a.awaitBoard("the middle of the game", boards[4])
	a.xdotool("key", "Prior") // the slider must not keep the keys
	a.awaitBoard("one move back", boards[3])

	a.xdotool("key", "ctrl+w")
	a.awaitBoard("the game's tab", won.Board)
	a.kill()
	a = d.launch(path)
	a.awaitBoard("the file on the command line", boards[7])
	if again, err := replay.Open(path); err != nil || again.End != saved.End {
		t.Fatalf("replaying changed the file: %v", err)
	}
}

// marked reports whether something other than the wood and its lines is at a place of the board.
func (a *app) marked(at image.Point) bool {
	c := a.screen().RGBAAt(at.X, at.Y)
	return !isWood(c) && !isLine(c)
}

func (a *app) throughPicker(keys, path string) {
	a.t.Helper()
	a.xdotool("key", keys)
	middle := a.pixelOf(core.Point{X: 9, Y: 3}).Add(image.Pt(12, 12))
	a.await("the file picker", func() bool { return !isWood(a.screen().RGBAAt(middle.X, middle.Y)) })
	a.typeLine(path)
}

// dragSlider pulls the thumb from the right end to a fraction of the track.
func (a *app) dragSlider(to float64) {
	a.t.Helper()
	track := extent(a.screen(), image.Rect(0, a.wood.Max.Y+2, a.wood.Max.X, a.wood.Max.Y+60), isBlue)
	if track.Dx() < 100 {
		a.t.Fatalf("no slider under the board: %v", track)
	}
	y := (track.Min.Y + track.Max.Y) / 2
	from, goal := track.Max.X-8, track.Min.X+int(to*float64(track.Dx()-8))
	start := a.stones()
	a.moveTo(image.Pt(from, y))
	a.xdotool("mousedown", "1")
	a.moveTo(image.Pt(from-10, y))
	x := from - 10
	a.await("the drag to take hold", func() bool {
		x = max(goal, x-20)
		a.moveTo(image.Pt(x, y))
		return a.stones() != start
	})
	a.moveTo(image.Pt(goal, y))
	a.xdotool("mouseup", "1")
}
