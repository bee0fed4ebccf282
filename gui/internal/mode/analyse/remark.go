package analyse

import (
	"errors"
	"slices"
	"strconv"

	"gomoku/ai/engine"
	"gomoku/ai/gomocup"
	"gomoku/core/opening"
	"gomoku/gui/internal/analysis"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
)

// summary stands above the moves, and says what they are where that is more than the best ones.
func (m *mode) summary() string {
	say := m.doc.Say
	switch {
	case m.using == nil || !m.open:
		return ""
	case m.query.Topic == analysis.Defences:
		return m.defenceSummary()
	case m.query.Topic == analysis.Balance && len(m.query.Areas) == 2:
		return say.T("The two stones that leave the game nearest to 50%.")
	case m.query.Topic == analysis.Balance:
		return say.T("The moves that leave the game nearest to 50%.")
	case m.query.Topic == analysis.Offered:
		return say.T("The moves on offer. The last is the best for White.")
	case m.query.Topic == analysis.Fifths && len(m.shown.Moves) > 0 && len(m.shown.Moves) < m.query.Lines:
		return say.T("The engine finds only {n} of {total} fifth moves to offer.", strconv.Itoa(len(m.shown.Moves)), strconv.Itoa(m.query.Lines))
	case m.query.Topic == analysis.Fifths:
		return say.T("The best {n} to offer, no two symmetrical. White would pick the last.", strconv.Itoa(m.query.Lines))
	case m.wish == fifthMoves:
		return say.T("Fifth moves need four stones, with Black to move. These are the best moves.")
	default:
		return ""
	}
}

func (m *mode) defenceSummary() string {
	say, found := m.doc.Say, m.shown.Defences
	attacker := say.SideName(m.query.Position.ToMove.Other())
	switch {
	case found == nil:
		return say.T("Looking for a threat…")
	case found.Unsure:
		return say.T("No threat was found within the limit. These are the best moves.")
	case len(found.Threat) == 0:
		return say.T("{side} threatens no win by threes and fours. These are the best moves.", attacker)
	}
	const longest = 9
	threat := names(found.Threat[:min(len(found.Threat), longest)])
	if len(found.Threat) > longest {
		threat += "…"
	}
	counts := []string{say.T("Hold: {n}", strconv.Itoa(len(found.Holding))), say.T("Lose (dots): {n}", strconv.Itoa(len(found.Losing)))}
	if len(found.Undecided) > 0 {
		counts = append(counts, say.T("Undecided: {n}", strconv.Itoa(len(found.Undecided))))
	}
	return view.Lines(say.T("{side} threatens {moves}", attacker, threat), i18n.Join(counts...))
}

// remark says what the figures cannot.
func (m *mode) remark() string {
	say := m.doc.Say
	switch err := m.shown.Err; {
	case m.using == nil:
		return say.T("Shows the best moves on the board. Point at one to see what would follow.")
	case errors.Is(err, engine.ErrNoMove):
		return view.Lines(say.T("The engine has no move here."), m.barRemark())
	case errors.Is(err, gomocup.ErrRule):
		return say.T("It cannot play this rule or board. Choose another engine in the Study menu.")
	case err != nil:
		return view.Lines(say.EngineProblem(err), m.barRemark())
	case !m.open:
		return say.T("The game is over here. Go back a move.")
	default:
		return view.Lines(m.engineRemark(), m.barRemark(), m.openingRemark())
	}
}

func (m *mode) engineRemark() string {
	say, mover := m.doc.Say, m.query.Position.ToMove
	switch {
	case m.using.path == "" && m.doc.Prefs.EnginePath(m.added) != "":
		return say.T("The built-in engine answers this, in place of {name}.", m.added)
	case m.using.path == "":
		return ""
	case len(m.shown.Moves) == 0:
		return say.T("Waiting for {name}…", m.added)
	case len(m.query.Barred) > 0 && m.shown.Moves[0].Rating.Kind == engine.RatedLoss: // a barred move may hold
		return ""
	default:
		return say.Rating(m.shown.Moves[0].Rating, m.added, say.SideName(mover), say.SideName(mover.Other()))
	}
}

func (m *mode) barRemark() string {
	switch barred := m.query.Barred; {
	case len(barred) == 0 || m.query.Topic == analysis.Offered:
		return ""
	case len(m.shown.Moves) > 0 && slices.Contains(barred, m.shown.Moves[0].Move):
		return m.doc.Say.T("{name} cannot be told to leave points out.", m.added)
	default:
		return m.doc.Say.T("Barred: {moves}", names(barred))
	}
}

func (m *mode) openingRemark() string {
	rule := m.doc.Timeline.State.Opening
	offersToCome := rule.Rule() >= opening.RIF && m.query.Position.Board.Stones() < 4
	switch topic := m.query.Topic; {
	case !rule.Active() || topic == analysis.Fifths || topic == analysis.Offered:
		return ""
	case topic != analysis.Balance:
		return m.doc.Say.T("The opening rule is not taken into account.")
	case offersToCome:
		return m.doc.Say.T("The chances are for a free choice of the fifth move.")
	default:
		return ""
	}
}
