package puzzle

import "testing"

func TestAChangeCanBeForeseenWithoutTouchingTheProgress(t *testing.T) {
	store, puzzles := NewStore(t.TempDir()), Builtin()
	before, err := store.Record(t.Context(), puzzles[0], Failed)
	if err != nil {
		t.Fatal(err)
	}
	foreseen := before.AfterAttempt(puzzles[1], Clean).AfterLesson(LessonFive)
	stored, err := store.Record(t.Context(), puzzles[1], Clean)
	if id := puzzles[1].ID; err != nil || foreseen.Rating() != stored.Rating() || foreseen.History(id) != stored.History(id) {
		t.Errorf("foresaw %+v, stored %+v, %v", foreseen, stored, err)
	}
	if solved, all := foreseen.Tally(Filter{}); solved != 1 || all != len(puzzles) || !foreseen.Learned(LessonFive) {
		t.Errorf("%d of %d are solved in %+v", solved, all, foreseen)
	}
	if solved, _ := before.Tally(Filter{}); solved != 0 || before.Learned(LessonFive) {
		t.Errorf("the older progress became %+v", before)
	}
}
