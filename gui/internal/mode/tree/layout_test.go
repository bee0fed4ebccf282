package tree

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/view"
)

// library grows lines of up to 30 moves. Its early forks are wide, as an opening book's are.
func library(moves int, seed uint64) *game.Record {
	random := rand.New(rand.NewPCG(seed, 0))
	record := game.New(game.Setup{Rules: core.Rules{Size: 15, Line: 5, Variant: core.Unjudged}, First: core.Black})
	for record.Count() < moves {
		node := game.Root
		for depth := range 1 + random.IntN(30) { // each depth has seven points of its own
			cell := 7*depth + random.IntN(max(2, 7-depth/2))
			node = record.Add(node, core.PlaceAt(core.Point{X: cell % 15, Y: cell / 15}))
		}
	}
	return record
}

func graphAt(t testing.TB, record *game.Record, end game.NodeID, at int) view.TreeGraph {
	line, _, err := record.Line(end)
	if err != nil {
		t.Fatal(err)
	}
	return layOut(record, line, min(at, len(line)), core.Action.String)
}

func TestLaterForksStandNearerTheirLine(t *testing.T) {
	record := game.New(game.Setup{Rules: core.Gomoku(15), First: core.Black})
	for _, line := range []string{"h8 h9 h7 h6", "h8 i9", "h8 g9 a1", "h8 h9 h7 b2", "h8 h9 c3"} {
		node := game.Root
		for name := range strings.FieldsSeq(line) {
			p, _ := core.ParsePoint(name)
			node = record.Add(node, core.PlaceAt(p))
		}
	}
	var got []string
	for _, n := range graphAt(t, record, 4, 2).Nodes {
		got = append(got, fmt.Sprintf("%s@%d,%d", n.Text, n.Column, n.Row))
	}
	if got, want := strings.Join(got, " "), "@0,0 h8@1,0 h9@2,0 h7@3,0 h6@4,0 b2@4,1 c3@3,1 i9@2,1 g9@2,2 a1@3,2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestGraphsAgreeWithTheirRecords(t *testing.T) {
	for seed := range uint64(60) {
		record := library([]int{20, 350, 5000}[seed%3], seed)
		random := rand.New(rand.NewPCG(seed, 1))
		end := game.NodeID(random.IntN(record.Len()))
		way := append([]game.NodeID{game.Root}, record.Path(end)...)
		at := random.IntN(len(way))
		graph := graphAt(t, record, end, at)
		if got := graph.Nodes[graph.Current].Node; got != way[at] {
			t.Fatalf("seed %d: the current node is %d, not %d", seed, got, way[at])
		}
		rows := checkNodes(t, record, graph)
		if record.Count() <= wholeUpTo && len(rows) != record.Len() {
			t.Fatalf("seed %d: %d of %d nodes are drawn", seed, len(rows), record.Len())
		}
		for _, node := range way {
			if _, drawn := rows[node]; !drawn {
				t.Fatalf("seed %d: node %d of the line on screen is not drawn", seed, node)
			}
		}
	}
}

func checkNodes(t *testing.T, record *game.Record, graph view.TreeGraph) map[game.NodeID]int {
	t.Helper()
	rows, taken := map[game.NodeID]int{}, map[[2]int]bool{}
	for _, n := range graph.Nodes {
		depth := len(record.Path(n.Node))
		if taken[[2]int{n.Column, n.Row}] || n.Column != depth || n.Number != depth || n.ParentRow != rows[record.Parent(n.Node)] || (n.Color == core.Black) != (depth%2 == 1) {
			t.Fatalf("%+v is misplaced", n)
		}
		rows[n.Node], taken[[2]int{n.Column, n.Row}] = n.Row, true
	}
	for _, n := range graph.Nodes {
		leftOut, above := false, -1
		for child := range record.Children(n.Node) {
			row, drawn := rows[child]
			if leftOut = leftOut || !drawn; drawn && row <= above {
				t.Fatalf("the variations after %+v are out of order", n)
			}
			above = row
		}
		if leftOut != (n.GoesOn || n.Forks) {
			t.Fatalf("%+v does not say whether moves after it are left out", n)
		}
	}
	return rows
}

func TestALongGameIsDrawnOnlyNearThePosition(t *testing.T) {
	record := game.New(game.Setup{Rules: core.Rules{Size: 26, Line: 5, Variant: core.Unjudged}, First: core.Black})
	for i := range 600 {
		record.End = record.Add(record.End, core.PlaceAt(core.Point{X: i % 26, Y: i / 26}))
	}
	graph := graphAt(t, record, record.End, 301)
	if checkNodes(t, record, graph); len(graph.Nodes) != 2*reach+1 || graph.Nodes[graph.Current].Number != 301 {
		t.Errorf("%d nodes around %+v", len(graph.Nodes), graph.Nodes[graph.Current])
	}
}

func BenchmarkLayOut(b *testing.B) {
	for _, moves := range []int{20_000, 200_000, 2_000_000} {
		b.Run(fmt.Sprint(moves), func(b *testing.B) {
			record, random, drawn := library(moves, 1), rand.New(rand.NewPCG(1, 1)), 0
			for b.Loop() {
				drawn += len(graphAt(b, record, game.NodeID(random.IntN(record.Len())), random.IntN(30)).Nodes)
			}
			b.ReportMetric(float64(drawn)/float64(b.N), "nodes/op")
		})
	}
}
