package gui

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
	"gomoku/replay"
)

// randomGame has 40 moves, or fewer if one wins.
func randomGame(random *rand.Rand) *game.Record {
	record := game.New(game.Setup{Rules: core.Gomoku(15), First: core.Black, Players: [2]game.Player{{}, {Level: 1 + random.IntN(10)}}})
	record.Started = time.Unix(1.7e9+random.Int64N(1e8), 0)
	state := game.NewState(record.Setup)
	for _, i := range random.Perm(225)[:40] {
		if action := core.PlaceAt(core.Point{X: i % 15, Y: i / 15}); state.Apply(action) == nil {
			record.End = record.Add(record.End, action)
		}
	}
	return record
}

func (r *rig) wantListOf(count int) {
	r.awaitList()
	equal(r.t, "all games", r.listSays(fmt.Sprint("Games: ", count)), true)
	test.LaidOutObjects(r.frame.Canvas().Overlays().Top())
}

// BenchmarkLibrary times from the command to the laid-out list of 10,000 games, painting aside.
func BenchmarkLibrary(b *testing.B) {
	const count = 10_000
	r, random := newRig(b, twoPlayers), rand.New(rand.NewPCG(1, 1))
	for i := range count {
		if i%100 == 0 { // saving waits for the disk, so most files are copies
			r.store("game.gomoku", randomGame(random))
		}
		data, _ := os.ReadFile(r.path("game.gomoku"))
		r.file(fmt.Sprintf("data/games/%d.gomoku", i), string(data))
	}
	for _, name := range []string{"rebuilding", "indexed"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if name == "rebuilding" {
					_ = os.Remove(r.path("data/library.index"))
				}
				r.menu("Library…")
				r.wantListOf(count)
				r.dialogs.Top().Cancel()
			}
		})
	}
}

// BenchmarkManyGames times a file of 160,000 games, from the command to the list, and then one key of a search.
func BenchmarkManyGames(b *testing.B) {
	const count = 160_000
	r, random := newRig(b, twoPlayers), rand.New(rand.NewPCG(1, 1))
	var text strings.Builder
	text.WriteString("<database><players>\n")
	for id := range 5000 {
		fmt.Fprintf(&text, "<player id=\"%d\" name=\"Mei\" surname=\"Number%[1]d\"/>\n", id)
	}
	text.WriteString("</players><games>\n")
	for id := range count {
		fmt.Fprintf(&text, "<game id=\"%d\" black=\"%d\" white=\"%d\" bresult=\"1\"><move>%s</move></game>\n",
			id, random.IntN(5000), random.IntN(5000), replay.MoveText(randomGame(random)))
	}
	path := r.file("many.rif", text.String()+"</games></database>")
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			r.open(path)
			r.wantListOf(count)
		}
	})
	b.Run("search", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			r.frame.Canvas().Focused().(*panel.Search).SetText(fmt.Sprint("number", i%100))
		}
	})
}

func openLargeTree(b *testing.B) *rig {
	samples := os.Getenv("GOMOKU_TESTDATA")
	if samples == "" {
		b.Skip("GOMOKU_TESTDATA is not set")
	}
	r := newRig(b, twoPlayers)
	r.changes(func() { r.open(filepath.Join(samples, "samples", "lib", "taiwan_D1I3-2.lib")) })
	test.LaidOutObjects(r.frame.Content())
	return r
}

// BenchmarkLargeTree times a step, and a move until it is drawn, in a sample of 1.8 million moves.
func BenchmarkLargeTree(b *testing.B) {
	r, random := openLargeTree(b), rand.New(rand.NewPCG(1, 1))
	b.Run("step", func(b *testing.B) {
		for b.Loop() {
			if branches := r.timeline().BranchesOf(r.timeline().Node()); len(branches) > 0 {
				r.app.Handle(view.Visited{Node: branches[random.IntN(len(branches))].Node})
			} else {
				r.app.Handle(view.Sought{At: 0})
			}
		}
	})
	b.Run("move", func(b *testing.B) {
		r.app.Handle(view.Sought{At: 5})
		r.changes(func() { r.menu("Play on from here") })
		for b.Loop() {
			r.playOut("a1")
			r.changeBy("Undo")
		}
		b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(2*b.N), "ns/op")
	})
}

// BenchmarkLargeStudy times edits in the same sample until they are drawn, with each one's undoing.
func BenchmarkLargeStudy(b *testing.B) {
	r := openLargeTree(b)
	r.app.Handle(view.Sought{At: 5})
	r.changeBy("Study board")
	for name, edit := range map[string]func(){
		"move":   func() { r.tap("a1") },
		"rotate": func() { r.menu("Rotate right") },
		"delete": func() { r.app.Handle(view.Sought{At: 1}); r.press(fyne.KeyDelete) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				r.changes(edit)
				r.changeBy("Undo")
			}
		})
	}
}
