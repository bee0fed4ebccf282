package puzzle

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"time"

	"gomoku/ai/proof"
	"gomoku/core"
)

var proveAll = flag.Bool("all", false, "prove every built-in puzzle again, and not a sample")

// sample returns every nth puzzle, or with -all each one.
func sample(n int) (puzzles []Puzzle) {
	for i, c := range builtin() {
		if *proveAll || i%n == 0 {
			puzzles = append(puzzles, c.puzzle())
		}
	}
	return puzzles
}

func TestTheSetIsLargeVariedAndDistinct(t *testing.T) {
	type kind struct {
		theme   Theme
		variant core.Variant
	}
	kinds, freestyleBands, ids := map[kind]int{}, map[int]int{}, map[ID]bool{}
	defences := 0
	for i, c := range builtin() {
		p := c.puzzle()
		want := p.card()
		if want.line = p.String() + "\n"; c != want {
			t.Errorf("%v is read as %v", c, p)
		}
		if ids[c.id] || i > 0 && c.rating < builtin()[i-1].rating {
			t.Errorf("%s comes twice, or out of order", c.id)
		}
		ids[c.id] = true
		if kinds[kind{c.theme, c.variant}]++; c.variant == core.Freestyle {
			freestyleBands[c.rating/100*100]++
		}
		if c.theme.Goal() == Defend {
			defences++
		}
	}
	if len(ids) < 3000 || defences < len(ids)/4 {
		t.Errorf("%d puzzles, %d defences", len(ids), defences)
	}
	for _, theme := range Themes() {
		if kinds[kind{theme, core.Renju}] < 30 || theme != FoulTrap && kinds[kind{theme, core.Freestyle}] < 60 {
			t.Errorf("too few of %s: %v", theme, kinds)
		}
	}
	for band := 400; band < 1600; band += 100 {
		if freestyleBands[band] < 50 {
			t.Errorf("%d freestyle puzzles from %d to %d", freestyleBands[band], band, band+100)
		}
	}
	for id := range strings.FieldsSeq(read(t, "testdata/released-ids.txt")) {
		if !ids[ID(id)] {
			t.Errorf("%s was released, and is gone", id)
		}
	}
}

// With that, different ids are different puzzles.
func TestAnIDIsTheSameInEveryImage(t *testing.T) {
	for _, p := range sample(30) {
		for symmetry := range core.Symmetries {
			if image := turned(p.Position, symmetry); idOf(&image) != p.ID {
				t.Errorf("%s changes its id under symmetry %d", p.ID, symmetry)
			}
		}
	}
}

func TestPuzzlesAreProvenAgain(t *testing.T) {
	for _, p := range sample(7) {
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

func TestPuzzlesCanBeSolvedByTheirHints(t *testing.T) {
	for _, p := range sample(10) {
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
	for i := 0; i < len(builtin()); i += 60 {
		p := builtin()[i].puzzle()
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

// BenchmarkTry judges the twelve points nearest to the solution of every fifteenth puzzle.
func BenchmarkTry(b *testing.B) {
	var times []time.Duration
	undecided := 0
	for b.Loop() {
		for i := 0; i < len(builtin()); i += 15 {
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
