package analyse

import (
	"cmp"
	"strconv"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/mode/study"
)

// addLine puts a row's line into the study, with the engine's figure as a comment on its first move.
func (m *mode) addLine(row int) {
	d, move := m.doc, m.shown.Moves[row]
	state := d.Timeline.State
	state.Position = m.query.Position
	tree, commented := &game.Record{Setup: game.Setup{Rules: d.Timeline.Snapshot.Record.Rules}}, false
	for _, action := range actionsOf(state, move.Line, m.shown.Moves) {
		if tree.End = tree.Add(tree.End, action); action.PutsStone() && !commented {
			tree.SetComment(tree.End, m.comment(move))
			commented = true
		}
	}
	if !commented {
		d.Refuse(d.Say.T("The opening rule does not allow this line now"))
		return
	}
	study.AddTree(d, d.Timeline.Node(), tree, nil)
}

func (m *mode) comment(move engine.Result) string {
	say, figure := m.doc.Say, m.figure(move, "%")
	if figure == "" || m.shown.Depth == 0 {
		return ""
	}
	return i18n.Join(
		say.SideName(m.query.Position.ToMove)+" "+figure, cmp.Or(m.engineName(), say.T("Built-in engine")), say.T("depth {n}", strconv.Itoa(m.shown.Depth)))
}

// actionsOf follows a line for as long as the opening rule lets it. Where fifth moves are
// due, the line's is offered with the best of the others, and then picked.
func actionsOf(state game.State, line []core.Point, others []engine.Result) (actions []core.Action) {
	try := func(action core.Action) bool {
		allowed := state.Apply(action) == nil
		if allowed {
			actions = append(actions, action)
		}
		return allowed
	}
	if state.Opening.Stage().Task == opening.Offer {
		try(core.Action{Kind: core.Offer, Point: line[0]})
		for _, other := range others {
			try(core.Action{Kind: core.Offer, Point: other.Move})
		}
	}
	for _, p := range line {
		if state.Opening.Stage().Task == opening.Offer || !try(state.Opening.ActionAt(p)) {
			break
		}
	}
	return actions
}
