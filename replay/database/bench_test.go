package database_test

import (
	"archive/zip"
	"bufio"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/replay/database"
)

var (
	benchGames  = flag.Int("games", 160_000, "the number of games in the benchmark's database")
	benchFormat = flag.String("format", "rif", "the benchmark's files: rif, sgf, or zip (of .psq files)")
)

const (
	benchPlayers = 5000
	benchEvents  = 2000
	benchPerFile = 160_000
)

// syntheticMoves are 40 legal Renju moves near the centre. The first have few choices, as openings do.
func syntheticMoves(random *rand.Rand) []core.Point {
	position := core.NewPosition(core.Rules{Size: 15, Line: 5, Variant: core.Renju}, core.Black)
	var moves []core.Point
	for len(moves) < 40 {
		reach := min(len(moves), 2+len(moves)/10)
		p := core.Point{X: 7 - reach + random.IntN(2*reach+1), Y: 7 - reach + random.IntN(2*reach+1)}
		if !position.Wins(p, position.ToMove) && position.Play(p) == nil {
			moves = append(moves, p)
		}
	}
	return moves
}

func writeSynthetic(b *testing.B, path string, count int, random *rand.Rand) {
	to, err := os.Create(path)
	must(b, err)
	defer to.Close()
	buffer := bufio.NewWriter(to)
	defer buffer.Flush()
	var w io.Writer = buffer
	packer := zip.NewWriter(buffer)
	switch *benchFormat {
	case "zip":
		defer packer.Close()
	case "rif":
		fmt.Fprint(w, `<database><rules><rule id="1" name="RIF" category="1"/></rules><players>`)
		for i := range benchPlayers {
			fmt.Fprintf(w, `<player id="%d" name="Player" surname="%d"/>`, i+1, i)
		}
		fmt.Fprint(w, `</players><tournaments>`)
		for i := range benchEvents {
			fmt.Fprintf(w, `<tournament id="%d" name="Event %d" start="%d-05-01"/>`, i+1, i, 1990+i%36)
		}
		fmt.Fprint(w, `</tournaments><games>`)
		defer fmt.Fprint(w, `</games></database>`)
	}
	for i := range count {
		black, white, event, result, moves := random.IntN(benchPlayers), random.IntN(benchPlayers), random.IntN(benchEvents), random.IntN(3), syntheticMoves(random)
		switch *benchFormat {
		case "rif":
			names := fmt.Sprint(moves)
			fmt.Fprintf(w, "<game id=\"%d\" tournament=\"%d\" rule=\"1\" black=\"%d\" white=\"%d\" bresult=\"%g\"><move>%s</move></game>\n",
				i+1, event+1, black+1, white+1, float64(result)/2, names[1:len(names)-1])
		case "sgf":
			fmt.Fprintf(w, "(;GM[4]SZ[15]RU[Renju]PB[Player %d]PW[Player %d]EV[Event %d]DT[%d-05-01]RE[%s]", black, white, event, 1990+event%36, []string{"0", "B+R", "W+R"}[result])
			for n, p := range moves {
				fmt.Fprintf(w, ";%c[%c%c]", "BW"[n%2], 'a'+p.X, 'a'+14-p.Y)
			}
			fmt.Fprintln(w, ")")
		default:
			w, err = packer.Create(fmt.Sprintf("%d_%d_%d_%d.psq", i, black, white, result))
			must(b, err)
			fmt.Fprintln(w, "Piskvorky 15x15, 11:11, 0")
			for _, p := range moves {
				fmt.Fprintf(w, "%d,%d,%d\n", p.X+1, 15-p.Y, random.IntN(9000))
			}
			fmt.Fprintf(w, "Player %d\nPlayer %d\n-1\n0,Renju\n", black, white)
		}
	}
}

// BenchmarkDatabase reports as MB the most memory that the process has taken from the system so far.
func BenchmarkDatabase(b *testing.B) {
	sources, random := b.TempDir(), rand.New(rand.NewPCG(3, 4))
	for done := 0; done < *benchGames; done += benchPerFile {
		writeSynthetic(b, filepath.Join(sources, fmt.Sprintf("%d.%s", done, *benchFormat)), min(benchPerFile, *benchGames-done), random)
	}
	var s *shelved
	run := func(name string, work func(*testing.B)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				work(b)
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, "MB")
		})
	}
	fill := func(*testing.B) {
		s = newShelved(b)
		report := s.add(sources)
		equal(b, "games and problems", [2]int{report.Added, len(report.Problems)}, [2]int{*benchGames, 0})
	}
	if run("import", fill); s == nil {
		fill(b)
	}
	run("open", func(*testing.B) { s.open() })
	db := s.open()
	explore := func(name, moves string, filter database.Filter) {
		run("explore/"+name, func(b *testing.B) {
			found, err := db.Explore(positionAfter(b, moves), filter)
			must(b, err)
			b.ReportMetric(float64(found.Games), "games")
		})
	}
	explore("empty", "", database.Filter{})
	explore("empty-filtered", "", database.Filter{Player: "player 1", Color: core.White, Opening: database.Only(opening.Named(3)), Rule: database.Only(core.Renju)})
	explore("empty-words", "", database.Filter{Player: "play 1", Event: "event", From: 20000000})
	explore("D4", "h8 h9 i9", database.Filter{})
	explore("rare", "h8 h9 i9 g7 j10 j9", database.Filter{})
	board := &positionAfter(b, "h8 h9 i9 g7 j10 j9 g9 i7 f8 i10").Board
	for _, corners := range [][2]string{{"h8", "i9"}, {"g7", "j10"}, {"c3", "m13"}} {
		shape, _ := database.ShapeIn(board, database.Area{From: point(b, corners[0]), To: point(b, corners[1])}, true)
		run("shape/"+corners[0]+"-"+corners[1], func(b *testing.B) {
			found, err := db.FindShape(b.Context(), shape, database.Filter{})
			must(b, err)
			b.ReportMetric(float64(found.Games), "games")
		})
	}
}
