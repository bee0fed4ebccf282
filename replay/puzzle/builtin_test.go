package puzzle

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gomoku/ai/proof"
	"gomoku/core"
)

func TestTheSetIsLargeVariedAndDistinct(t *testing.T) {
	type kind struct {
		theme   Theme
		variant core.Variant
	}
	kinds, bands, images := map[kind]int{}, map[int]int{}, map[core.Position]ID{}
	var text strings.Builder
	for _, p := range Builtin() {
		kinds[kind{p.Theme, p.Position.Rules.Variant}]++
		bands[p.Rating/200*200]++
		text.WriteString(p.String() + "\n")
		if other, known := images[p.Position]; known {
			t.Errorf("%s is an image of %s", p.ID, other)
		}
		for symmetry := range core.Symmetries {
			image := turned(p.Position, symmetry)
			if images[image] = p.ID; idOf(&image) != p.ID {
				t.Errorf("%s changes its id under symmetry %d", p.ID, symmetry)
			}
		}
	}
	if len(Builtin()) < 600 || text.String() != builtinText {
		t.Errorf("%d puzzles, or they are not written as they were read", len(Builtin()))
	}
	for _, theme := range Themes() {
		if kinds[kind{theme, core.Renju}] < 10 || theme != FoulTrap && kinds[kind{theme, core.Freestyle}] < 10 {
			t.Errorf("too few of %s: %v", theme, kinds)
		}
	}
	for band := 400; band < 2000; band += 200 {
		if bands[band] < 20 {
			t.Errorf("%d puzzles from %d to %d", bands[band], band, band+200)
		}
	}
}

func TestEveryPuzzleIsProvenAgain(t *testing.T) {
	for _, p := range Builtin() {
		if p.Theme.Goal() == Win {
			proveWin(t, p)
		} else {
			proveDefence(t, p)
		}
	}
}

// proveWin proves each of the player's moves, because an attempt accepts them with no search.
func proveWin(t *testing.T, p Puzzle) {
	for i := 0; i < len(p.solution); i += 2 {
		pos := playOut(t, p.Position, p.solution[:i])
		win := findWinFrom(t.Context(), pos, p.solution[i], ownNodes)
		if err := proof.Check(pos, win.Proof); err != nil {
			t.Errorf("%s, move %d: %v", p.ID, i+1, err)
		}
	}
	if end := playOut(t, p.Position, p.solution); end.Result != (core.Result{Ending: core.ByLine, Winner: p.Position.ToMove}) {
		t.Errorf("%s ends in %+v", p.ID, end.Result)
	}
	s := study{position: p.Position}
	if s.adopt(p.solution); s.theme != p.Theme {
		t.Errorf("%s is %s, not %s", p.ID, s.theme, p.Theme)
	}
}

func proveDefence(t *testing.T, p Puzzle) {
	threatened := passed(p.Position)
	if err := proof.Check(threatened, winByFours(t.Context(), threatened).Proof); err != nil {
		t.Errorf("%s has no threat: %v", p.ID, err)
	}
	left := proof.Solve(t.Context(), playOut(t, p.Position, p.solution), proof.VCT, proof.Limits{Nodes: verdictNodes})
	if left.Verdict != proof.Refuted {
		t.Errorf("%s: the defence leaves %v", p.ID, left.Line)
	}
}

func TestEveryPuzzleCanBeSolvedByItsHints(t *testing.T) {
	for _, p := range Builtin() {
		a := Start(p)
		for !a.Finished() {
			var first, second Hint
			a, first = a.Hint()
			a, second = a.Hint()
			if first.Idea == 0 || first.Move != nil || slices.Contains(first.Stones, *second.Move) {
				t.Fatalf("%s: the first hint is %+v", p.ID, first)
			}
			next, verdict, err := a.Try(t.Context(), *second.Move)
			if a = next; err != nil || verdict.Ruling != Right && verdict.Ruling != Solved {
				t.Fatalf("%s, %v: %+v, %v", p.ID, second.Move, verdict, err)
			}
		}
		if !slices.Equal(a.Played(), p.solution) || a.Outcome() != Failed {
			t.Errorf("%s: played %v, outcome %d", p.ID, a.Played(), a.Outcome())
		}
	}
}

func TestARefutationIsWhatItClaims(t *testing.T) {
	rulings := map[Ruling]int{}
	for i, p := range Builtin() {
		if i%10 != 0 {
			continue
		}
		for _, move := range legalMoves(&p.Position, p.solution...)[:6] {
			_, verdict, err := Start(p).Try(t.Context(), move)
			if err != nil {
				t.Fatal(err)
			}
			rulings[verdict.Ruling]++
			end := playOut(t, after(p.Position, move), verdict.Line)
			if verdict.Ruling == Loses && end.Result.Winner != p.Position.ToMove.Other() ||
				verdict.Ruling == Parried && len(verdict.Line) > 0 && findWin(t.Context(), end, verdictNodes).Verdict == proof.Proven {
				t.Errorf("%s, %v: %+v", p.ID, move, verdict)
			}
		}
	}
	if rulings[Loses] == 0 || rulings[Parried] == 0 || rulings[Right] == 0 || rulings[Undecided] > rulings[Parried]/10 {
		t.Error(rulings)
	}
}

// BenchmarkTry judges the twelve points nearest to the solution of every third puzzle.
func BenchmarkTry(b *testing.B) {
	var times []time.Duration
	undecided := 0
	for b.Loop() {
		for i := 0; i < len(builtin()); i += 3 {
			p := builtin()[i].puzzle()
			for _, move := range legalMoves(&p.Position, p.solution...)[:12] {
				start := time.Now()
				if _, verdict, _ := Start(p).Try(b.Context(), move); verdict.Ruling == Undecided {
					undecided++
				}
				times = append(times, time.Since(start))
			}
		}
	}
	slices.Sort(times)
	b.ReportMetric(float64(undecided)*100/float64(len(times)), "%undecided")
	for unit, percent := range map[string]int{"ms-median": 50, "ms-p99": 99, "ms-worst": 100} {
		b.ReportMetric(times[(len(times)-1)*percent/100].Seconds()*1000, unit)
	}
}
