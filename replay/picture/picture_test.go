package picture

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"gomoku/assets"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/replay/internal/typeface"
)

type writer func(io.Writer, *game.Record, game.NodeID, Options) error

var writers = map[string]writer{"png": PNG, "svg": SVG, "gif": GIF}

const blackWins = "h8,h9,i8,i9,j8,j9,k8,k9,l8"

func played(t testing.TB, rules core.Rules, rule opening.Rule, actions string) *game.Record {
	t.Helper()
	record := game.New(game.Setup{Rules: rules, Opening: rule, First: core.Black})
	for word := range strings.SplitSeq(actions, ",") {
		if err := record.Play(must(core.ParseAction(word))); err != nil {
			t.Fatal(word, err)
		}
	}
	return record
}

func point(name string) core.Point { return must(core.ParsePoint(name)) }

func written(t testing.TB, write writer, record *game.Record, options Options) *bytes.Buffer {
	t.Helper()
	var out bytes.Buffer
	if err := write(&out, record, record.End, options); err != nil {
		t.Fatal(err)
	}
	return &out
}

// still is a decoded PNG, with the layout that finds points in it.
type still struct {
	image.Image
	*layout
}

func drawn(t *testing.T, record *game.Record, options Options) still {
	t.Helper()
	img := must(png.Decode(written(t, PNG, record, options)))
	return still{img, newLayout(must(newStory(record, record.End, options)), stillSide)}
}

// tone names the colour at an offset, in cells, from a point.
func (s still) tone(p core.Point, right, down float64) string {
	at := s.centre(p).plus(s.cells(right), s.cells(down))
	switch c := color.NRGBAModel.Convert(s.At(int(at.x), int(at.y))).(color.NRGBA); {
	case c == blue || c == blueOnBlack:
		return "blue"
	case c == gold:
		return "gold"
	case c.R < 70:
		return "black"
	case c.B > 190:
		return "white"
	case c.R > 200:
		return "wood"
	}
	return "line"
}

// texts parses an SVG strictly, and returns what it says after the coordinates.
func texts(t *testing.T, record *game.Record, options Options) []string {
	t.Helper()
	var svg struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal(written(t, SVG, record, options).Bytes(), &svg); err != nil {
		t.Fatal(err)
	}
	return svg.Texts[2*record.Rules.Size:]
}

func expect(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEverySizeHasA1AtTheBottomLeft(t *testing.T) {
	for size := core.MinSize; size <= core.MaxSize; size++ {
		far := core.Point{X: size - 1, Y: size - 1}
		record := played(t, core.Rules{Size: size, Line: 3, Variant: core.Unjudged}, opening.None, "a1,"+far.String())
		s := drawn(t, record, Options{NoNumbers: true})
		expect(t, []string{s.tone(core.Point{}, 0.2, 0.2), s.tone(far, 0.2, 0.2), s.tone(far, 0, 0), s.tone(point("b1"), 0.2, 0.2)},
			"black", "white", "blue", "wood")
		if at, side := s.centre(core.Point{}), float64(s.Bounds().Dx()); at.x > side/3 || at.y < side*2/3 || s.Bounds().Dy() != int(side) {
			t.Errorf("size %d: a1 is at %v in %v", size, at, s.Bounds())
		}
		expect(t, texts(t, record, Options{}), "1", "2")
	}
}

func TestTheWinningLineIsGoldenOnlyOnceItStands(t *testing.T) {
	record := played(t, core.Gomoku(15), opening.None, blackWins)
	rims := func() (tones []string) {
		s := drawn(t, record, Options{})
		for _, name := range []string{"h8", "k8", "h9"} {
			tones = append(tones, s.tone(point(name), -0.45, 0.3))
		}
		return tones
	}
	expect(t, rims(), "gold", "gold", "wood")
	record.End = record.Parent(record.End)
	if slices.Contains(rims(), "gold") {
		t.Error("a line is marked before the win")
	}
}

func TestTicTacToeIsMarksInCells(t *testing.T) {
	s := drawn(t, played(t, core.TicTacToe(), opening.None, "a1,b2"), Options{})
	cross, nought := point("a1"), point("b2")
	expect(t, []string{s.tone(cross, 0.2, 0.2), s.tone(cross, 0.25, 0), s.tone(nought, 0, 0), s.tone(nought, 0.27, 0), s.tone(nought, 0.5, 0)},
		"black", "wood", "wood", "white", "line")
}

func TestSetUpStonesHaveNoNumberAndLabelsReplaceOne(t *testing.T) {
	record := played(t, core.Gomoku(15), opening.None, "a1,b1,c1,d1")
	record.SetNote(game.Root, game.Note{
		Setup:  []game.Stone{{Point: point("h8"), Color: core.White}},
		Labels: []game.Label{{Point: point("o15"), Text: "earlier"}},
	})
	record.SetNote(record.End, game.Note{
		Setup: []game.Stone{{Point: point("a1")}},
		Labels: []game.Label{
			{Point: point("c1"), Text: "<"}, {Point: point("e1"), Text: "好"}, {Point: point("z26"), Text: "off"},
			{Point: point("f1"), Text: strings.Repeat("W", 1000)},
		},
	})
	expect(t, texts(t, record, Options{}), "2", "<", "4", "好", "WW…")
	s := drawn(t, record, Options{})
	expect(t, []string{s.tone(point("h8"), 0, 0), s.tone(point("a1"), 0.2, 0.2)}, "white", "wood")
}

func TestAPassTakesANumberAndTheLastMoveMark(t *testing.T) {
	record := played(t, core.Rules{Size: 15, Line: 5, Variant: core.Renju}, opening.None, "a1,b1,c1,pass")
	expect(t, []string{drawn(t, record, Options{NoNumbers: true}).tone(point("c1"), 0, 0)}, "black")
	if err := record.Play(core.PlaceAt(point("d1"))); err != nil {
		t.Fatal(err)
	}
	expect(t, texts(t, record, Options{}), "1", "2", "3", "5")
}

func TestNamesFollowASwapAndOffersShowUntilThePick(t *testing.T) {
	renju := core.Rules{Size: 15, Line: 5, Variant: core.Renju}
	record := played(t, renju, opening.RIF, "h8,h9,h10,swap,i11,offer a1,offer b1,pick b1")
	record.Players = [2]game.Player{{Name: "Ada"}, {Name: "Bo"}}
	expect(t, texts(t, record, Options{}), "5", "1", "2", "3", "4", "Bo", "Ada")
	record.End = record.Parent(record.End)
	expect(t, texts(t, record, Options{Names: [2]string{"You"}, Note: "Renju", NoNumbers: true}), "1", "2", "Bo", "You", "Renju")
}

func TestNamesStayPlainText(t *testing.T) {
	record := played(t, core.Gomoku(15), opening.None, "h8")
	for name, want := range map[string]string{
		`</text><a b="c">&amp;'`:      `</text><a b="c">&amp;'`,
		"a\x00b\r\n\tc\x1b\u0085\x7f": "a b c",
		"\u202ea\ufffe\xffb]]>":       "a\ufffdb]]>",
		"小明 김":                        "小明 김",
	} {
		record.Players[core.SeatA].Name = name
		expect(t, texts(t, record, Options{Note: name}), "1", want, "", want)
	}
}

func TestLongNamesKeepToTheirHalf(t *testing.T) {
	for _, size := range []int{3, 15} {
		record := played(t, core.Rules{Size: size, Line: 3}, opening.None, "a1")
		s := drawn(t, record, Options{Names: [2]string{strings.Repeat("W", 1e5), strings.Repeat("明", 1e5)}})
		for y := s.side; y < s.Bounds().Max.Y; y++ {
			for x := s.side/2 - 5; x < s.side/2+5; x++ {
				if color.NRGBAModel.Convert(s.At(x, y)) != paper {
					t.Fatalf("size %d: ink at %d, %d", size, x, y)
				}
			}
		}
	}
}

func TestLettersAreFoundInTheBuiltInFonts(t *testing.T) {
	var shown []rune
	for _, r := range "Aéя明のễ김ก" {
		shown = append(shown, typeface.Find(r, style{}.face()).Letter)
	}
	expect(t, []string{string(shown)}, "Aéя明のe김□")
	record := played(t, core.Gomoku(15), opening.None, "h8")
	if bytes.Equal(written(t, PNG, record, Options{Note: "明"}).Bytes(), written(t, PNG, record, Options{Note: "月"}).Bytes()) {
		t.Error("two characters look the same")
	}
	for _, options := range []Options{{Note: "直"}, {Names: [2]string{"直"}}} {
		simplified := written(t, PNG, record, options).Bytes()
		options.Forms = assets.JapaneseForms
		if bytes.Equal(simplified, written(t, PNG, record, options).Bytes()) {
			t.Errorf("%+v: the forms are not followed", options)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestFailuresAreReported(t *testing.T) {
	record := played(t, core.Gomoku(15), opening.None, "h8")
	illegal := record.Add(record.End, core.PlaceAt(point("h8")))
	for format, write := range writers {
		var out bytes.Buffer
		for _, c := range []struct{ got, want error }{
			{write(&out, record, -1, Options{}), ErrNode},
			{write(&out, record, illegal+1, Options{}), ErrNode},
			{write(&out, record, illegal, Options{}), core.ErrOccupied},
			{write(&out, game.New(game.Setup{First: core.Black}), game.Root, Options{}), core.ErrSize},
			{write(fullDisk{}, record, record.End, Options{}), io.ErrShortWrite},
		} {
			if !errors.Is(c.got, c.want) || out.Len() > 0 {
				t.Errorf("%s: got %v and %d bytes, want %v", format, c.got, out.Len(), c.want)
			}
		}
	}
}
