package kept_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gomoku/ai/engine"
	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/replay/kept"
)

// In these games White's stones lie idle in the corners.
const (
	openThree   = "h8 a1 i8 o1 j8 a15"            // Black wins by g8 or k8
	doubleThree = "h8 a1 i8 o1 j9 a15 j10 o15 j8" // White has no defence
)

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, dir string) *kept.Store {
	store := kept.New(dir)
	t.Cleanup(func() { must(t, store.Close()) })
	return store
}

func points(t testing.TB, names string, turn core.Symmetry) (all []core.Point) {
	for name := range strings.FieldsSeq(names) {
		p, err := core.ParsePoint(name)
		must(t, err)
		all = append(all, turn.Apply(p, 15))
	}
	return all
}

// line starts with the empty board.
func line(t testing.TB, moves string, turn core.Symmetry) []core.Position {
	all := []core.Position{core.NewPosition(core.Gomoku(15), core.Black)}
	for i, p := range points(t, moves, turn) {
		all = append(all, all[i])
		must(t, all[i+1].Play(p))
	}
	return all
}

func turnedAfter(t testing.TB, moves string, turn core.Symmetry) core.Position {
	all := line(t, moves, turn)
	return all[len(all)-1]
}

func after(t testing.TB, moves string) core.Position { return turnedAfter(t, moves, 0) }

func look(t testing.TB, store *kept.Store, pos core.Position) kept.Known {
	t.Helper()
	known, err := store.Look(pos)
	must(t, err)
	return known
}

// search has a move for each line, the first with a score of 100.
func search(t testing.TB, moves string, depth int, lines ...string) kept.Search {
	s := kept.Search{Position: after(t, moves), Depth: depth}
	for i, names := range lines {
		line := points(t, names, 0)
		s.Moves = append(s.Moves, engine.Result{Move: line[0], Line: line, Score: engine.Score(100 - i)})
	}
	return s
}

func keepWin(t testing.TB, store *kept.Store, moves, by string) {
	t.Helper()
	at, win := kept.Prove(t.Context(), after(t, moves), engine.Result{Move: points(t, by, 0)[0], Score: engine.WinIn(9)})
	must(t, store.KeepProof(at, win))
}

func TestASearchIsFoundInAnyOrderAndImageButUnderNoOtherRule(t *testing.T) {
	dir := t.TempDir()
	store := open(t, dir)
	must(t, store.KeepSearches(search(t, "h8 i9 f7", 9, "g9 g8", "c3")))
	must(t, store.Close())
	store = open(t, dir)
	for turn := range core.Symmetries {
		found, err := store.Searches(turnedAfter(t, "f7 i9 h8", turn))
		must(t, err)
		equal(t, "depth, moves and score", fmt.Sprint(found[0].Depth, len(found[0].Moves), found[0].Moves[0].Score), fmt.Sprint(9, 2, engine.Score(100)))
		equal(t, "line", slices.Equal(found[0].Moves[0].Line, points(t, "g9 g8", turn)), true)
	}
	renju := after(t, "h8 i9 f7")
	renju.Rules.Variant = core.Renju
	found, err := store.Searches(renju)
	must(t, err)
	equal(t, "under Renju", len(found), 0)
}

func TestOnlyABetterSearchByTheSameEngineTakesThePlaceOfOne(t *testing.T) {
	store := open(t, t.TempDir())
	barred, other, won := search(t, "h8 i9 f7", 30, "a4"), search(t, "h8 i9 f7", 2, "a5"), search(t, "h8 i9 f7", 3, "a7")
	barred.Barred, other.Engine, won.Moves[0].Score = true, "Other", engine.WinIn(5)
	for _, step := range []struct {
		search kept.Search
		want   string
	}{
		{search(t, "h8 i9 f7", 9, "a1", "b1"), "[a1]"},
		{search(t, "h8 i9 f7", 8, "a2", "b1"), "[a1]"},
		{search(t, "h8 i9 f7", 9, "a3"), "[a1]"},
		{barred, "[a1]"},
		{other, "[a1 a5]"},
		{search(t, "h8 i9 f7", 10, "a6"), "[a6 a5]"},
		{won, "[a7 a5]"},
		{search(t, "h8 i9 f7", 11, "a8"), "[a7 a5]"},
	} {
		must(t, store.KeepSearches(step.search))
		found, err := store.Searches(step.search.Position)
		must(t, err)
		var best []core.Point
		for _, s := range found {
			best = append(best, s.Moves[0].Move)
		}
		equal(t, "the engines' best moves", fmt.Sprint(best), step.want)
	}
}

func TestAProofMarksItsMoveInEveryImage(t *testing.T) {
	store := open(t, t.TempDir())
	keepWin(t, store, openThree, "g8")
	for turn := range core.Symmetries {
		known := look(t, store, turnedAfter(t, openThree, turn))
		equal(t, "verdict", known.Verdict, kept.Verdict{Winner: core.Black, Moves: 2})
		equal(t, "moves", len(known.Moves), 1)
		equal(t, "move", known.Moves[0], kept.Move{Point: points(t, "g8", turn)[0], Verdict: kept.Verdict{Winner: core.Black, Moves: 1}})
	}
}

func TestNothingIsProvenOnAnEnginesWord(t *testing.T) {
	store, pos := open(t, t.TempDir()), after(t, openThree)
	boast := search(t, openThree, 20, "c3")
	boast.Engine, boast.Moves[0].Rating = "Other", engine.Rating{Kind: engine.RatedWin, Value: 5}
	must(t, store.KeepSearches(boast))
	_, win := kept.Prove(t.Context(), after(t, "h8 a1"), boast.Moves[0])
	equal(t, "the proof of an idle move", win, nil)
	equal(t, "a false proof is refused", errors.Is(store.KeepProof(pos, &proof.Proof{Move: boast.Moves[0].Move}), proof.ErrNoWin), true)
	must(t, store.Carry(t.Context(), line(t, openThree, 0), 6))
	equal(t, "verdict", look(t, store, pos).Verdict, kept.Verdict{})
	equal(t, "the claim", look(t, store, after(t, "h8 a1 i8 o1 j8")).Moves[0],
		kept.Move{Point: points(t, "a15", 0)[0], Claim: kept.Claim{Engine: "Other", Wins: true}})
}

func TestAResultIsCarriedUpAsFarAsItIsForced(t *testing.T) {
	store := open(t, t.TempDir())
	at, win := kept.Prove(t.Context(), after(t, doubleThree), engine.Result{Move: points(t, "k8", 0)[0], Score: engine.LossIn(4)})
	must(t, store.KeepProof(at, win))
	before, err := store.Winners(t.Context())
	must(t, err)
	played := line(t, doubleThree+" k8", 0)
	must(t, store.Carry(t.Context(), played, 0))
	winners, err := store.Winners(t.Context())
	must(t, err)
	// With o15 White has lost, but had better moves.
	for moves, want := range map[int]kept.Verdict{10: {core.Black, 2}, 9: {core.Black, 2}, 8: {core.Black, 3}, 7: {}, 6: {}} {
		equal(t, fmt.Sprint("verdict after ", moves), look(t, store, played[moves]).Verdict, want)
		equal(t, fmt.Sprint("winner after ", moves), winners.In(&played[moves]), want.Winner)
	}
	equal(t, "winners that were handed out", before.In(&played[9]), core.Empty)
}

func TestOneLosingMoveLosesNoPosition(t *testing.T) {
	store := open(t, t.TempDir())
	keepWin(t, store, openThree, "g8")
	played := line(t, openThree, 0)
	must(t, store.Carry(t.Context(), played, 5))
	known := look(t, store, played[5])
	equal(t, "verdict", known.Verdict, kept.Verdict{})
	equal(t, "the losing move", known.Moves[0].Verdict, kept.Verdict{Winner: core.Black, Moves: 2})
}

func TestAWinIsFoundAgainAfterADefenceThatTheProofDoesNotName(t *testing.T) {
	store := open(t, t.TempDir())
	keepWin(t, store, strings.TrimSuffix(doubleThree, " j8"), "j8")
	played := line(t, doubleThree+" c7", 0)
	equal(t, "before", look(t, store, played[10]).Verdict, kept.Verdict{})
	must(t, store.Carry(t.Context(), played, 10))
	equal(t, "after", look(t, store, played[10]).Verdict, kept.Verdict{Winner: core.Black, Moves: 2})
}
