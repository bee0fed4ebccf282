package game

import (
	"errors"
	"strings"
	"testing"

	"gomoku/core"
)

func TestALenientRecordHoldsWhatItsRuleRefuses(t *testing.T) {
	for name, c := range map[string]struct {
		line            string
		result          core.Result
		stones, illegal int
	}{
		"after a five":      {"h8 a1 i8 a2 j8 a3 k8 a4 l8 a5", core.Result{Ending: core.ByLine, Winner: core.Black}, 10, 1},
		"after a foul":      {"h8 a1 i8 a3 j9 a5 j10 a7 j8 k8 g8", core.Result{Ending: core.ByFoul, Winner: core.White}, 11, 3},
		"a taken point":     {"h8 h9 h8 i9", core.Result{}, 3, 1},
		"an early pass":     {"h8 pass i8", core.Result{}, 2, 1},
		"after both passed": {"h8 h9 i9 pass pass j9", core.Result{}, 4, 1},
	} {
		r := New(Setup{Rules: core.Rules{Size: 15, Line: 5, Variant: core.Renju}, First: core.Black})
		end := addLine(r, strings.Fields(c.line)...)
		r.Tolerate()
		state, err := r.StateAt(end)
		if !r.Lenient || err != nil || state.Result != c.result || state.Board.Stones() != c.stones || state.Illegal != c.illegal {
			t.Errorf("%s: %v, %+v, %d stones, %d illegal", name, err, state.Result, state.Board.Stones(), state.Illegal)
		}
		if want := [...]core.Color{core.Black, core.White}[state.Moves%2]; state.Moves != r.Count() || state.ToMove != want {
			t.Errorf("%s: %v moves after %d", name, state.ToMove, state.Moves)
		}
	}
}

func TestNewMovesOfALenientRecordAreJudgedStrictly(t *testing.T) {
	r := New(Setup{Rules: core.Gomoku(15), First: core.Black})
	r.End = addLine(r, "h8")
	if r.Tolerate(); r.Lenient {
		t.Error("a legal record is lenient")
	}
	addLine(r, "h8", "h8")
	r.Tolerate()
	if err := r.Play(r.Action(r.End)); !errors.Is(err, core.ErrOccupied) || r.TakenBack() {
		t.Errorf("got %v, taken back: %v", err, r.TakenBack())
	}
}
