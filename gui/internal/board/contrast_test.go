package board

import (
	"image/color"
	"math"
	"testing"

	"gomoku/core"
	"gomoku/gui/internal/view"
)

// The ratios that WCAG 2 asks for at its strictest for text, and ordinarily for text.
const strictRatio, usualRatio = 7, 4.5

func luminance(c color.Color) float64 {
	linear := func(part uint32) float64 {
		v := float64(part) / 0xffff
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	r, g, b, _ := c.RGBA()
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

func ratio(a, b color.Color) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x, y) / min(x, y)
}

const smallPitch = 28 // a 15×15 board in an 800×600 window

func painted(f face, s spot) color.RGBA {
	p := starkGround
	for _, l := range f.layers(nil) {
		p = l.paintAt(s).times(l.opacity.alpha()).over(p)
	}
	return p.rgba()
}

// differing counts the pixels of a cell in which two faces have the ratio.
func differing(a, b face, least float64) (pixels int) {
	for i := range smallPitch * smallPitch {
		s := spot{(float64(i%smallPitch)+0.5)/smallPitch - 0.5, (float64(i/smallPitch)+0.5)/smallPitch - 0.5, 1.0 / smallPitch}
		if ratio(painted(a, s), painted(b, s)) >= least {
			pixels++
		}
	}
	return pixels
}

// starkFace returns c3, holding a stone of colour c, after mark has changed the view.
func starkFace(style view.Style, c core.Color, mark func(*view.Board)) face {
	shown := viewOf(5, c, c3)
	shown.Look = view.Look{Style: style, HighContrast: true}
	if mark != nil {
		mark(&shown)
	}
	return (*scene)(&shown).faces()[grid{size: 5}.index(c3)]
}

func TestHighContrastSetsEveryStoneAndMarkOff(t *testing.T) {
	const enough = 12 // pixels
	here, row := []core.Point{c3}, []core.Run{{From: b2, Direction: core.Direction{X: 1, Y: 1}, Length: 3}}
	stones, empty := []core.Color{core.Black, core.White}, []core.Color{core.Empty}
	all := []core.Color{core.Black, core.White, core.Empty}
	marks := map[string]struct {
		on   []core.Color
		mark func(*view.Board)
	}{
		"last move":    {stones, func(v *view.Board) { v.Last = &c3 }},
		"alarm":        {stones, func(v *view.Board) { v.Alarm = here }},
		"hint":         {stones, func(v *view.Board) { v.Ringed = here }},
		"void line":    {stones, func(v *view.Board) { v.Void = row }},
		"line":         {all, func(v *view.Board) { v.Lines = row }},
		"cursor":       {all, func(v *view.Board) { v.Cursor = &c3 }},
		"foul":         {empty, func(v *view.Board) { v.Forbidden = here }},
		"allowed area": {empty, func(v *view.Board) { v.Shaded = here }},
		"offer":        {empty, func(v *view.Board) { v.Offers = here }},
		"branch":       {empty, func(v *view.Board) { v.Branches = []view.Branch{{Point: c3, Letter: "A"}} }},
		"candidate":    {empty, func(v *view.Board) { v.Candidates = []view.Candidate{{Point: c3, Text: "50"}} }},
		"best move":    {empty, func(v *view.Board) { v.Candidates = []view.Candidate{{Point: c3, Text: "50", Best: true}} }},
	}
	for _, style := range []view.Style{view.StyleStones, view.StyleCrosses, view.StyleCharacters} {
		for i, c := range all {
			other := all[(i+1)%len(all)]
			if n := differing(starkFace(style, c, nil), starkFace(style, other, nil), strictRatio); n < 4*enough {
				t.Errorf("style %d: %v and %v differ in %d pixels", style, c, other, n)
			}
		}
		for name, m := range marks {
			for _, c := range m.on {
				if n := differing(starkFace(style, c, nil), starkFace(style, c, m.mark), usualRatio); n < enough {
					t.Errorf("style %d: the %s on %v stands out in %d pixels", style, name, c, n)
				}
			}
		}
	}
	if n := differing(starkFace(view.StyleStones, core.White, marks["alarm"].mark), starkFace(view.StyleStones, core.White, marks["hint"].mark), usualRatio); n < enough {
		t.Errorf("without colour, the two rings differ in %d pixels", n)
	}
}

func TestHighContrastTextIsReadable(t *testing.T) {
	numbered := func(v *view.Board) { v.Numbers = map[core.Point]int{c3: 7} }
	for name, mark := range map[string]func(*view.Board){
		"number":      numbered,
		"last number": func(v *view.Board) { numbered(v); v.Last = &c3 },
		"branch":      func(v *view.Board) { v.Branches = []view.Branch{{Point: c3, Letter: "A"}} },
		"taken branch": func(v *view.Board) {
			v.Branches, v.Labels = []view.Branch{{Point: c3, Letter: "A", OnLine: true}}, []view.Label{{Point: c3, Text: "x"}}
		},
		"candidate": func(v *view.Board) { v.Candidates = []view.Candidate{{Point: c3, Text: "50"}} },
		"best move": func(v *view.Board) { v.Candidates = []view.Candidate{{Point: c3, Text: "50", Best: true}} },
	} {
		texts := 0
		for _, style := range []view.Style{view.StyleStones, view.StyleCrosses} {
			for _, c := range []core.Color{core.Empty, core.Black, core.White} {
				f := starkFace(style, c, mark)
				for _, l := range f.labels(nil) {
					texts++
					if got := ratio(l.ink.rgba(), painted(f, spot{l.x, l.y, 1.0 / smallPitch})); got < strictRatio {
						t.Errorf("style %d: the %s on %v has %.1f:1", style, name, c, got)
					}
				}
			}
		}
		if texts == 0 {
			t.Errorf("the %s has no text", name)
		}
	}
}

func TestHighContrastRedrawsTheGridAndSwitchesBack(t *testing.T) {
	shown := viewOf(9, core.Black)
	b, _ := onScreen(t, shown)
	wood, thin := b.slab.wood.Image, b.geometry.line
	shown.Look.HighContrast = true
	b.SetView(shown)
	ground := b.slab.wood.Image.At(0, 0)
	for name, ink := range map[string]color.Color{"lines": b.slab.lines[0].ink, "coordinates": b.slab.letters[0].Color} {
		if got := ratio(ink, ground); got < 2*strictRatio {
			t.Errorf("the %s have %.1f:1", name, got)
		}
	}
	if b.geometry.line <= thin {
		t.Errorf("the lines are %d pixels thick", b.geometry.line)
	}
	shown.Look.HighContrast = false
	if b.SetView(shown); b.slab.wood.Image != wood || b.geometry.line != thin {
		t.Error("the wooden board did not come back")
	}
}
