package core_test

import (
	"errors"
	"testing"

	"gomoku/core"
)

func TestEveryPointsNameReadsBack(t *testing.T) {
	board := core.NewBoard(core.MaxSize)
	for p := range board.Points() {
		if got, err := core.ParsePoint(p.String()); got != p || err != nil {
			t.Errorf("%v read as %v, %v", p, got, err)
		}
	}
	for _, text := range []string{"", "h", "8", "88", "8h", "h-1", "h+1", "h 8", "h0", "h100", "é8", "[8", "@8"} {
		if p, err := core.ParsePoint(text); !errors.Is(err, core.ErrNotAPoint) {
			t.Errorf("%q read as %v", text, p)
		}
	}
}

func TestTypedPoints(t *testing.T) {
	want := core.Point{X: 8, Y: 11}
	for _, text := range []string{"i12", "I12", " i 12 ", "i-12", "12i", "12 9", "12,9", "12, 9", "012 09", "Ｉ１２", "１２，９", "12\u30009"} {
		if got, err := core.ParseTypedPoint(text); got != want || err != nil {
			t.Errorf("%q read as %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "i", "129", "ii12", "1 2 3", "-1 2", "i12x", "i99999999999999999999"} {
		if p, err := core.ParseTypedPoint(text); !errors.Is(err, core.ErrNotAPoint) {
			t.Errorf("%q read as %v", text, p)
		}
	}
}

func TestAPointOffTheBoardIsNamedInItsRefusal(t *testing.T) {
	pos := core.NewPosition(core.Gomoku(15), core.Black)
	for typed, name := range map[string]string{"p1": "p1", "h0": "(0,8)", "3 40": "(3,40)"} {
		p, _ := core.ParseTypedPoint(typed)
		if err := pos.Check(p); err == nil || err.Error() != name+": off the board" {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

func TestActionsReadAndWrite(t *testing.T) {
	j10 := core.Point{X: 9, Y: 9}
	for text, want := range map[string]core.Action{
		"j10":       core.PlaceAt(j10),
		"pass":      {Kind: core.Pass},
		"swap":      {Kind: core.Swap},
		"keep":      {Kind: core.Keep},
		"defer":     {Kind: core.Defer},
		"declare 8": {Kind: core.Declare, Count: 8},
		"offer j10": {Kind: core.Offer, Point: j10},
		"pick j10":  {Kind: core.Pick, Point: j10},
		"resign A":  {Kind: core.Resign},
		"timeout B": {Kind: core.Timeout, Seat: core.SeatB},
		"draw":      {Kind: core.AgreeDraw},
	} {
		if got, err := core.ParseAction(text); got != want || err != nil || want.String() != text {
			t.Errorf("%q read as %+v (%v), and is written %q", text, got, err, want)
		}
	}
	for _, text := range []string{"", " ", "castle", "pass h8", "offer", "offer 8", "declare", "declare -1", "declare 256", "resign", "resign C", "h8 h9"} {
		if got, err := core.ParseAction(text); !errors.Is(err, core.ErrNotAnAction) {
			t.Errorf("%q read as %+v", text, got)
		}
	}
}

func FuzzParseAction(f *testing.F) {
	for _, text := range []string{"h8", "h0", "Z26", "declare 3", "offer a1", "resign b"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if action, err := core.ParseAction(text); err == nil {
			if again, err := core.ParseAction(action.String()); again != action {
				t.Errorf("%q is written %q, which reads as %+v (%v)", text, action, again, err)
			}
		}
	})
}
