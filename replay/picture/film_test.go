package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"math/rand/v2"
	"slices"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// scattered returns a game of random moves that no five ends.
func scattered(size, moves int) *game.Record {
	record := game.New(game.Setup{Rules: core.Rules{Size: size, Line: 5, Variant: core.Unjudged}, First: core.Black})
	for _, i := range rand.New(rand.NewPCG(1, 2)).Perm(size * size)[:moves] {
		record.End = record.Add(record.End, core.PlaceAt(core.Point{X: i % size, Y: i / size}))
	}
	return record
}

func TestAFilmHasAFrameForEachChangeAndHoldsTheLast(t *testing.T) {
	record := played(t, core.Gomoku(15), opening.Swap, "h8,h9,i9,keep,j10")
	movie := must(gif.DecodeAll(written(t, GIF, record, Options{})))
	if want := []int{70, 70, 70, 70, 400}; !slices.Equal(movie.Delay, want) || movie.LoopCount != 0 {
		t.Errorf("delays %v and loop count %d, want %v for ever", movie.Delay, movie.LoopCount, want)
	}
	record.End = game.Root
	if movie = must(gif.DecodeAll(written(t, GIF, record, Options{}))); len(movie.Image) != 1 {
		t.Errorf("the empty board has %d frames", len(movie.Image))
	}
}

func TestFramesAddUpToThePositionDrawnAfresh(t *testing.T) {
	edited := played(t, core.Gomoku(9), opening.Swap, "e5,e6,f6,swap,a1,b2")
	edited.SetNote(edited.Parent(edited.End), game.Note{
		Setup:  []game.Stone{{Point: point("e5")}},
		Labels: []game.Label{{Point: point("i9"), Text: "Wg"}, {Point: point("e6"), Text: "好手"}},
	})
	options := Options{Names: [2]string{"Ågot", "小明"}, Note: "The end"}
	for i, record := range []*game.Record{
		edited, scattered(7, 49), played(t, core.Gomoku(15), opening.None, blackWins),
		played(t, core.TicTacToe(), opening.None, "a1,a2,b2,a3,c3"),
	} {
		movie := must(gif.DecodeAll(written(t, GIF, record, options)))
		got, want := image.NewRGBA(movie.Image[0].Rect), image.NewRGBA(movie.Image[0].Rect)
		for _, frame := range movie.Image {
			draw.Draw(got, frame.Rect, frame, frame.Rect.Min, draw.Over)
		}
		l := newLayout(must(newStory(record, record.End, options)), filmSide)
		fresh := newFilm(l.bounds())
		fresh.add(l.shapes(l.ending()))
		draw.Draw(want, want.Rect, fresh.screen, image.Point{}, draw.Src)
		if !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("game %d: the frames leave traces", i)
		}
	}
}

func TestFilesAreSmall(t *testing.T) {
	for format, write := range writers {
		if size := written(t, write, scattered(15, 60), Options{}).Len(); size > 250_000 {
			t.Errorf("%s: 60 moves take %d bytes", format, size)
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	for name, record := range map[string]*game.Record{"60 moves": scattered(15, 60), "676 moves": scattered(26, 676)} {
		for format, write := range writers {
			b.Run(format+"/"+name, func(b *testing.B) {
				size := 0
				for b.Loop() {
					size = written(b, write, record, Options{}).Len()
				}
				b.ReportMetric(float64(size), "bytes")
			})
		}
	}
}
