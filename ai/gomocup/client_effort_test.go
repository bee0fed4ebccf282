package gomocup

import "testing"

func TestDepthAndNodesAreHeardInTheUsualForms(t *testing.T) {
	for _, test := range []struct {
		message string
		depth   int
		nodes   int64
	}{
		{"Speed 353K | Depth 17-20 | Eval 937 | Node 61K | Time 173ms", 17, 61_000},
		{"depth 5-5 ev -102 n 1792 n/ms 900 tm 1 pv F5 N 5x", 5, 1792},
		{"DEPTH: 9, NODES: 1.5M", 9, 1_500_000},
		{"Depth 12 | Eval +M7 | Time 40ms | n5 m6", 12, 0},
		{"won 3 of 4, depth unknown", 0, 0},
	} {
		var e effort
		e.overhear(test.message)
		if got := e.take(); got.Depth != test.depth || got.Nodes != test.nodes {
			t.Errorf("%q: got depth %d and %d nodes", test.message, got.Depth, got.Nodes)
		}
		if got := e.take(); got.Depth != 0 || got.Nodes != 0 {
			t.Errorf("%q is remembered for the next move", test.message)
		}
	}
}
