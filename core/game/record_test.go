package game_test

import (
	"errors"
	"slices"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
)

// played returns a game of tic-tac-toe.
func played(t *testing.T, first core.Color, actions ...string) *game.Record {
	t.Helper()
	record := game.New(game.Setup{Rules: core.TicTacToe(), First: first})
	for _, text := range actions {
		if err := record.Play(action(text)); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	return record
}

func TestAMoveAfterAnUndoBecomesTheMainLine(t *testing.T) {
	record := played(t, core.Black, "b2", "a1", "c3")
	old := record.Path(record.End)
	record.End = old[0]
	if err := record.Play(action("a2")); err != nil {
		t.Fatal(err)
	}
	if got, want := slices.Collect(record.Children(old[0])), []game.NodeID{record.End, old[1]}; !slices.Equal(got, want) {
		t.Errorf("continuations %v, want %v", got, want)
	}
	if !slices.Equal(record.Path(old[2]), old) {
		t.Error("the old line was lost")
	}
}

func TestARefusedActionLeavesNoNode(t *testing.T) {
	for _, c := range []struct {
		before, text string
		want         error
	}{
		{"b2", "b2", core.ErrOccupied},
		{"b2", "d1", core.ErrOffBoard},
		{"b2", "pass", core.ErrNotAllowed},
		{"b2", "swap", core.ErrNotAllowed},
		{"draw", "b2", core.ErrGameOver},
		{"resign A", "resign B", core.ErrGameOver},
	} {
		record := played(t, core.Black, c.before)
		if err := record.Play(action(c.text)); !errors.Is(err, c.want) || record.Len() != 2 || record.End != 1 {
			t.Errorf("%s after %s: %v, %d nodes, want %v", c.text, c.before, err, record.Len(), c.want)
		}
	}
}

func TestResultsAreScoredBySeat(t *testing.T) {
	forA, forB := game.Score{Wins: [2]int{1, 0}}, game.Score{Wins: [2]int{0, 1}}
	for _, c := range []struct {
		first   core.Color
		actions []string
		result  core.Result
		score   game.Score
	}{
		{core.Black, []string{"b2"}, core.Result{}, game.Score{}},
		{core.White, []string{"a1", "b1", "a2", "b2", "a3"}, core.Result{Ending: core.ByLine, Winner: core.White}, forA},
		{core.Black, []string{"b2", "resign A"}, core.Result{Ending: core.ByResignation, Winner: core.White}, forB},
		{core.White, []string{"resign A"}, core.Result{Ending: core.ByResignation, Winner: core.Black}, forB},
		{core.Black, []string{"timeout B"}, core.Result{Ending: core.ByTime, Winner: core.Black}, forA},
		{core.Black, []string{"draw"}, core.Result{Ending: core.ByAgreement}, game.Score{Draws: 1}},
	} {
		record := played(t, c.first, c.actions...)
		state, err := record.StateAt(record.End)
		if score := record.Before.With(&state); err != nil || state.Result != c.result || score != c.score {
			t.Errorf("%v: got %+v, %+v, %v", c.actions, state.Result, score, err)
		}
	}
}

func TestLineSaysWhoDidWhat(t *testing.T) {
	record := played(t, core.White, "b2", "a1", "resign B")
	want := []game.Step{
		{Node: 1, Action: action("b2"), Seat: core.SeatA, Color: core.White, Holds: core.White, Number: 1},
		{Node: 2, Action: action("a1"), Seat: core.SeatB, Color: core.Black, Holds: core.Black, Number: 2},
		{Node: 3, Action: action("resign B"), Seat: core.SeatB, Color: core.White, Holds: core.Black, Number: 2},
	}
	if got, _, err := record.Line(record.End); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestSetUpStonesComeAfterTheAction(t *testing.T) {
	record := played(t, core.Black, "b2")
	a1, b2 := action("a1").Point, action("b2").Point
	record.SetNote(record.End, game.Note{Setup: []game.Stone{{Point: a1, Color: core.White}, {Point: b2}}, ToMove: core.Black})
	state, err := record.StateAt(record.End)
	if err != nil || state.Board.At(a1) != core.White || state.Board.Stones() != 1 || state.Actor() != core.SeatA {
		t.Errorf("%d stones, %v to move, %v", state.Board.Stones(), state.ToMove, err)
	}
}

func TestLineStopsBeforeANodeWithABadSetUp(t *testing.T) {
	record := played(t, core.Black, "b2", "a1")
	record.SetNote(record.End, game.Note{Setup: []game.Stone{
		{Point: action("c3").Point, Color: core.Black}, {Point: action("d4").Point, Color: core.Black},
	}})
	want, _ := record.StateAt(record.Parent(record.End))
	steps, state, err := record.Line(record.End)
	if !errors.Is(err, core.ErrOffBoard) || len(steps) != 1 || state != want {
		t.Errorf("%d steps, %d stones, %v", len(steps), state.Board.Stones(), err)
	}
}

func TestValidateJudgesEachVariationOnItsOwnBoard(t *testing.T) {
	record := played(t, core.Black, "b2", "a1", "c3")
	branch := record.Add(record.Add(record.Path(record.End)[0], action("c3")), action("a1"))
	record.Add(game.Root, action("a1"))
	if err := record.Validate(); err != nil {
		t.Fatal(err)
	}
	bad := record.Add(branch, action("b2"))
	got, ok := errors.AsType[*game.NodeError](record.Validate())
	if !ok || got.Node != bad || got.Depth != 4 || got.Action != action("b2") || !errors.Is(got, core.ErrOccupied) {
		t.Errorf("got %+v", got)
	}
	record.First = core.Empty
	if err := record.Validate(); !errors.Is(err, game.ErrFirstColor) {
		t.Errorf("with no first colour: %v", err)
	}
}
