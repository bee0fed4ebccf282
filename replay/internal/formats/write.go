package formats

import (
	"context"
	"slices"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// Names goes by the colours that the seats hold where the game stands.
func Names(record *game.Record) (black, white string) {
	state := game.NewState(record.Setup)
	if record.Opening != opening.None { // nothing else exchanges the colours
		state, _ = record.StateAt(record.End)
	}
	return record.Players[state.SeatOf(core.Black)].Name, record.Players[state.SeatOf(core.White)].Name
}

// MainLine lists the stones and passes up to End.
func MainLine(record *game.Record) []core.Action { return movesTo(record, record.End) }

// WholeLine is MainLine with an impossible move that the game stands before, and the moves after that.
func WholeLine(record *game.Record) []core.Action { return movesTo(record, lineEnd(record)) }

func lineEnd(record *game.Record) game.NodeID {
	if record.TakenBack() {
		return record.End
	}
	return record.MainEnd()
}

func movesTo(record *game.Record, end game.NodeID) []core.Action {
	var line []core.Action
	for _, node := range record.Path(end) {
		if action := record.Action(node); action.IsMove() {
			line = append(line, action)
		}
	}
	return line
}

// ShownOutcome returns the result that a reader would take from the main line's moves alone.
func ShownOutcome(record *game.Record) game.Outcome {
	g := newGame(record.Rules.Size)
	for _, action := range MainLine(record) {
		m := passMove
		if action.PutsStone() {
			m = moveAt(action.Point.X, action.Point.Y)
		}
		g.moves = append(g.moves, m)
	}
	g.summarise(context.Background())
	return g.Outcome
}

// movesOnly returns the tree as other formats see it: stones and passes, and
// nothing that was taken back, which would read as played. The note of any other action goes to the node before it.
func movesOnly(record *game.Record) *game.Record {
	differs := record.TakenBack()
	for id := game.NodeID(1); !differs && int(id) < record.Len(); id++ {
		kind := record.Action(id).Kind
		differs = kind != core.Place && kind != core.Pass
	}
	if !differs {
		return record
	}
	plain := game.New(record.Setup)
	notes := noteBook{record: plain}
	type pair struct{ from, parent game.NodeID }
	// From the last move on, only the way to End is kept: any other move would continue the main line.
	closing := map[game.NodeID]bool{record.End: lineEnd(record) == record.End}
	for id := record.End; id != game.Root && !record.Action(id).IsMove(); {
		id = record.Parent(id)
		closing[id] = true
	}
	for pending := []pair{{game.Root, game.Root}}; len(pending) > 0; {
		rest := len(pending) - 1
		at, id := pending[rest], pending[rest].parent
		pending = pending[:rest]
		switch action := record.Action(at.from); {
		case action.PutsStone():
			id = plain.Add(at.parent, core.PlaceAt(action.Point))
		case action.Kind == core.Pass:
			id = plain.Fork(at.parent)
		}
		note := record.Note(at.from)
		if record.Action(at.from).EndsGame() {
			note.Setup, note.ToMove = nil, core.Empty // they would change the position of its siblings
		}
		notes.add(id, note)
		for child := range record.Children(at.from) {
			if !closing[at.from] || closing[child] {
				pending = append(pending, pair{child, id})
			}
		}
		slices.Reverse(pending[rest:])
	}
	notes.finish()
	return plain
}

func onBoard(p core.Point, size int) bool { return min(p.X, p.Y) >= 0 && max(p.X, p.Y) < size }

// writableLabels leaves out what no format can place or show.
func writableLabels(all []game.Label, size int) (labels []game.Label) {
	for _, label := range all {
		if label.Text = oneLine(label.Text); label.Text != "" && onBoard(label.Point, size) {
			labels = append(labels, label)
		}
	}
	return labels
}
