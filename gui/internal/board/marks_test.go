package board

import (
	"image"
	"image/color"
	"testing"

	"gomoku/core"
	"gomoku/gui/internal/view"
)

var middleRow = []core.Run{{From: b2, Direction: core.Direction{X: 1, Y: 1}, Length: 3}}

func pixels(t *testing.T, shown view.Board, mark func(*view.Board)) image.Image {
	t.Helper()
	mark(&shown)
	_, window := onScreen(t, shown)
	return window.Canvas().Capture()
}

func unmarked(*view.Board) {}

// footprint is a mark's shape without its colour: the pixels that it changes clearly.
type footprint map[image.Point]color.RGBA

func footprintOf(plain, marked image.Image) footprint {
	changed := footprint{}
	for y := range plain.Bounds().Dy() {
		for x := range plain.Bounds().Dx() {
			a, b := color.RGBAModel.Convert(plain.At(x, y)).(color.RGBA), color.RGBAModel.Convert(marked.At(x, y)).(color.RGBA)
			if max(max(a.R, b.R)-min(a.R, b.R), max(a.G, b.G)-min(a.G, b.G), max(a.B, b.B)-min(a.B, b.B)) > 40 {
				changed[image.Pt(x, y)] = b
			}
		}
	}
	return changed
}

// overlap is the share of the two footprints' pixels that both have.
func (f footprint) overlap(other footprint) float64 {
	both := 0
	for p := range f {
		if _, ok := other[p]; ok {
			both++
		}
	}
	return float64(both) / float64(len(f)+len(other)-both)
}

func (f footprint) hasRed() bool {
	for _, c := range f {
		if c.R > 150 && c.G < 65 && c.B < 70 {
			return true
		}
	}
	return false
}

func TestThreatFoulLastMoveAndWinDifferInShapeAndOnlyAThreatIsRed(t *testing.T) {
	marks := map[string]func(*view.Board){
		"threat":    func(v *view.Board) { v.Alarm = []core.Point{b2, c3, d4} },
		"foul":      func(v *view.Board) { v.Lines, v.Forbidden = middleRow, []core.Point{c3} },
		"last move": func(v *view.Board) { v.Last = &c3 },
		"win":       func(v *view.Board) { v.Won = middleRow },
	}
	for name, dress := range map[string]func(*view.Board){
		"stones":        unmarked,
		"numbers":       func(v *view.Board) { v.Numbers = map[core.Point]int{b2: 1, c3: 13, d4: 5} },
		"crosses":       func(v *view.Board) { v.Look.Style = view.StyleCrosses },
		"characters":    func(v *view.Board) { v.Look = view.Look{Style: view.StyleCharacters, BlackMark: "B", WhiteMark: "W"} },
		"cells":         func(v *view.Board) { v.InCells = true },
		"high contrast": func(v *view.Board) { v.Look.HighContrast = true },
	} {
		for _, c := range []core.Color{core.Black, core.White} {
			shown := viewOf(7, c, b2, c3, d4)
			dress(&shown)
			plain, seen := pixels(t, shown, unmarked), map[string]footprint{}
			for kind, mark := range marks {
				f := footprintOf(plain, pixels(t, shown, mark))
				if len(f) < 12 || f.hasRed() != (kind == "threat") {
					t.Errorf("%s, %v: the %s has %d pixels, red: %v", name, c, kind, len(f), f.hasRed())
				}
				for otherKind, other := range seen {
					if share := f.overlap(other); share > 0.35 {
						t.Errorf("%s, %v: the %s and the %s share %.2f of their shapes", name, c, kind, otherKind, share)
					}
				}
				seen[kind] = f
			}
		}
	}
}

func TestOnlyACelebratedWinDimsTheOtherStones(t *testing.T) {
	shown := viewOf(7, core.White, b2, c3, d4, core.Point{X: 6})
	b, window := onScreen(t, shown)
	brightness := func(p core.Point) float64 {
		b.SetView(shown)
		at := b.CentreOf(p)
		return luminance(window.Canvas().Capture().At(int(at.X), int(at.Y)))
	}
	bright, objects := brightness(c3), len(b.objects)
	shown.Won = middleRow
	if got := brightness(core.Point{X: 6}); got != bright {
		t.Errorf("a quiet win changes another stone from %.2f to %.2f", bright, got)
	}
	shown.Celebrate = true
	if winner, other := brightness(c3), brightness(core.Point{X: 6}); winner != bright || other > 0.7*bright {
		t.Errorf("from %.2f, a winning stone has %.2f and another %.2f", bright, winner, other)
	}
	shown.Won = nil
	if got := brightness(core.Point{X: 6}); got != bright || len(b.objects) != objects {
		t.Errorf("after undo: %.2f, and %d objects in place of %d", got, len(b.objects), objects)
	}
}

func TestHighContrastOutlinesAWinAndDimsNothing(t *testing.T) {
	shown := viewOf(7, core.Black, b2, c3, d4)
	shown.Look.HighContrast, shown.Won = true, middleRow
	won := pixels(t, shown, unmarked)
	if f := footprintOf(won, pixels(t, shown, func(v *view.Board) { v.Celebrate = true })); len(f) > 0 {
		t.Errorf("celebrating changes %d pixels", len(f))
	}
	outline := 0
	for _, c := range footprintOf(pixels(t, shown, func(v *view.Board) { v.Won = nil }), won) {
		if ratio(c, starkGround.rgba()) >= strictRatio {
			outline++
		}
	}
	if outline < 200 {
		t.Errorf("the outline has %d pixels", outline)
	}
}

func TestAVariationIsTheOnlySquareAndNeverCarriesALabel(t *testing.T) {
	branch := func(v *view.Board) { v.Branches = []view.Branch{{Point: c3, Letter: "A"}} }
	label := func(v *view.Board) { v.Labels = []view.Label{{Point: c3, Text: "A"}} }
	for _, stark := range []bool{false, true} {
		faceWith := func(marks ...func(*view.Board)) face {
			shown := viewOf(5, core.Empty)
			shown.Look.HighContrast = stark
			for _, mark := range marks {
				mark(&shown)
			}
			return (*scene)(&shown).faces()[grid{size: 5}.index(c3)]
		}
		// A square covers its corner, and is no wider than that.
		square := func(f face) bool {
			covers := func(x, y float64) bool { return painted(f, spot{x, y, 0.01}) != starkGround.rgba() }
			return covers(0.29, 0.29) && !covers(0.36, 0)
		}
		if f := faceWith(branch); !square(f) || painted(f, spot{0.2, 0.2, 0.01}).R > 220 {
			t.Errorf("high contrast %v: a variation is not a tinted square", stark)
		}
		for name, mark := range map[string]func(*view.Board){
			"white stone": func(v *view.Board) { v.Board.Set(c3, core.White) },
			"label":       label,
			"offer":       func(v *view.Board) { v.Offers = []core.Point{c3} },
			"candidate":   func(v *view.Board) { v.Candidates = []view.Candidate{{Point: c3, Text: "50"}} },
		} {
			if square(faceWith(mark)) {
				t.Errorf("high contrast %v: a %s is square", stark, name)
			}
		}
		both, middle := faceWith(branch, label), spot{pixel: 0.01}
		if painted(both, middle) != painted(faceWith(label), middle) || len(both.labels(nil)) != 2 {
			t.Errorf("high contrast %v: a variation changes the label on its point", stark)
		}
	}
}
