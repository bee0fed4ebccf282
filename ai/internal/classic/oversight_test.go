package classic

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestWhatIsHardToSeeIsOverlookedMoreOften(t *testing.T) {
	// The point marked * answers the threat, and the last move is the last stone of the diagram.
	missed := func(rows string) (times int) {
		pos, marked := diagram(5, rows)
		played := slices.DeleteFunc(slices.Collect(pos.Board.Points()), pos.Board.Free)
		random := rand.New(rand.NewPCG(1, 1))
		for range 1000 {
			if slices.Contains(Overlooked(&pos, played, 0.1, random), marked[0]) {
				times++
			}
		}
		return times
	}
	plain := missed("..*OOO...")
	if plain < 60 || plain > 120 {
		t.Errorf("a plain three is missed %d times in 1000, at odds of 1 to 10", plain)
	}
	for name, rows := range map[string]string{
		"broken":   "..O*OO...",
		"diagonal": "......... .*....... ..O...... ...O..... ....O....",
		"far":      "..*OOO... ......... ......... ......... ........O",
		"absorbed": "OXXX..... ......... ..*OOO...",
	} {
		if times := missed(rows); times < plain*3/2 {
			t.Errorf("%s: %d times, and a plain three %d", name, times, plain)
		}
	}
	for name, rows := range map[string]string{"a four": "XOOOO*...", "its own five": "OXXXX*..."} {
		if times := missed(rows); times > plain/10 {
			t.Errorf("%s: %d times, and a plain three %d", name, times, plain)
		}
	}
}
