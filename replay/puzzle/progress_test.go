package puzzle

import "testing"

func TestAChangeCanBeForeseenWithoutTouchingTheProgress(t *testing.T) {
	store, puzzles := NewStore(t.TempDir()), []Puzzle{builtin()[0].puzzle(), builtin()[1].puzzle()}
	before, err := store.Apply(t.Context(), Attempted(puzzles[0], Failed, noon))
	if err != nil {
		t.Fatal(err)
	}
	foreseen := before.After(Attempted(puzzles[1], Clean, noon)).After(Finished(LessonFive))
	stored, err := store.Apply(t.Context(), Attempted(puzzles[1], Clean, noon))
	if id := puzzles[1].ID; err != nil || foreseen.Rating() != stored.Rating() || foreseen.History(id) != stored.History(id) {
		t.Errorf("foresaw %+v, stored %+v, %v", foreseen, stored, err)
	}
	if solved, all := foreseen.Tally(Filter{}); solved != 1 || all != len(builtin()) || !foreseen.Learned(LessonFive) {
		t.Errorf("%d of %d are solved in %+v", solved, all, foreseen)
	}
	if solved, _ := before.Tally(Filter{}); solved != 0 || before.Learned(LessonFive) {
		t.Errorf("the older progress became %+v", before)
	}
}
