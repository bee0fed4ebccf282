package keptanalysis

import (
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/mode/tree"
	"gomoku/replay/kept"
)

var _ tree.Prover = (*mode)(nil)

// nodeWinners remembers its answers, since the graph asks about each of its nodes after every event.
type nodeWinners struct {
	winners *kept.Winners // nil until a workbench page is open
	record  *game.Record
	byNode  map[game.NodeID]core.Color
}

func (n *nodeWinners) use(winners *kept.Winners) {
	if winners != n.winners {
		*n = nodeWinners{winners: winners}
	}
}

func (m *mode) ProvenWinner(node game.NodeID) core.Color {
	n, record := &m.nodes, m.doc.Timeline.Snapshot.Record
	if n.winners == nil || n.winners.None() {
		return core.Empty
	}
	if n.record != record {
		n.record, n.byNode = record, map[game.NodeID]core.Color{}
	}
	winner, known := n.byNode[node]
	if !known {
		if state, err := record.StateAt(node); err == nil {
			winner = n.winners.In(&state.Position)
		}
		n.byNode[node] = winner
	}
	return winner
}
