package replay

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
)

func largeLibrary(b *testing.B) string {
	b.Helper()
	if os.Getenv("GOMOKU_TESTDATA") == "" {
		b.Skip("GOMOKU_TESTDATA is not set")
	}
	return filepath.Join(os.Getenv("GOMOKU_TESTDATA"), "samples", "lib", "taiwan_D1I3-2.lib")
}

func loadFirst(b testing.TB, path string) (*Collection, *game.Record) {
	b.Helper()
	file, err := Load(b.Context(), path, LoadOptions{})
	check(b, err)
	record, _ := file.Game(0)
	return file, record
}

// Run it alone for the memory: that is all that the process has taken from the system.
func BenchmarkOpenLargeLibrary(b *testing.B) {
	path := largeLibrary(b)
	for b.Loop() {
		if _, record := loadFirst(b, path); record.Len() != 1+1_819_713 {
			b.Fatalf("%d nodes", record.Len())
		}
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
}

func BenchmarkLargeLibraryAsGomoku(b *testing.B) {
	_, record := loadFirst(b, largeLibrary(b))
	path := filepath.Join(b.TempDir(), "library"+Extension)
	b.Run("save", func(b *testing.B) {
		for b.Loop() {
			check(b, Save(path, record))
		}
	})
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			if _, again := loadFirst(b, path); again.Len() != record.Len() {
				b.Fatalf("%d nodes of %d", again.Len(), record.Len())
			}
		}
	})
}

// generatedRIF has games of 20 to 70 moves, with every attribute that RenjuNet is known to write.
func generatedRIF(games int) string {
	const players, tournaments = 8000, 3000
	random := rand.New(rand.NewPCG(1, 2))
	var out strings.Builder
	out.WriteString("<?xml version=\"1.0\"?>\n<database>\n<rules><rule id=\"1\" name=\"RIF\"/></rules>\n<players>\n")
	for id := range players {
		fmt.Fprintf(&out, "<player id=\"%d\" name=\"Name%[1]d\" surname=\"Surname%[1]d\" country=\"1\" city=\"1\"/>\n", id)
	}
	out.WriteString("</players>\n<tournaments>\n")
	for id := range tournaments {
		fmt.Fprintf(&out, "<tournament id=\"%d\" name=\"Open %[1]d\" start=\"2020-01-02\" rule=\"1\"/>\n", id)
	}
	out.WriteString("</tournaments>\n<games>\n")
	for id := range games {
		fmt.Fprintf(&out, `<game id="%d" publisher="1" tournament="%d" round="3" rule="1" black="%d" white="%d" bresult="0.5" `+
			`btime="50" wtime="60" opening="17" alt="i8" swap="R--R-">`+"\n<move>", id, id%tournaments, id%players, (id+1)%players)
		for _, n := range random.Perm(225)[:20+random.IntN(51)] {
			out.WriteString(core.Point{X: n % 15, Y: n / 15}.String() + " ")
		}
		out.WriteString("</move>\n</game>\n")
	}
	return out.String() + "</games>\n</database>\n"
}

func BenchmarkListRIF(b *testing.B) {
	const games = 160_000
	path, text := filepath.Join(b.TempDir(), "games.rif"), generatedRIF(games)
	check(b, os.WriteFile(path, []byte(text), 0o600))
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if file, _ := loadFirst(b, path); len(file.Games) != games {
			b.Fatalf("%d games", len(file.Games))
		}
	}
}
