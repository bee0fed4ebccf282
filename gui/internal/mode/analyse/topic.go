package analyse

import (
	"cmp"
	"slices"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/analysis"
)

// wish is what the player has asked analysis to show.
type wish uint8

const (
	bestMoves wish = iota
	allDefences
	balancedMoves
	balancedPairs
	fifthMoves
)

// lines is how many moves the player wants to see.
func (m *mode) lines() int { return cmp.Or(m.doc.Prefs.AnalysisLines, analysis.Lines) }

// queryFor fits the wish to the position on screen, and to what its opening rule asks there.
func (m *mode) queryFor(position *core.Position) analysis.Query {
	rule := m.doc.Timeline.State.Opening
	query := analysis.Query{Position: *position, Barred: m.barred[*position], Lines: m.lines()}
	switch {
	case m.wish == allDefences:
		query.Topic = analysis.Defences
	case m.wish == balancedPairs, m.wish == balancedMoves && laysTwo(rule):
		query.Topic, query.Areas = analysis.Balance, nextAreas(rule)[:2]
	case m.wish == balancedMoves:
		query.Topic, query.Areas = analysis.Balance, nextAreas(rule)[:1]
	case m.wish == fifthMoves && rule.Stage().Task == opening.Pick:
		query.Topic, query.Offers, query.Lines = analysis.Offered, rule.Offers(), rule.Count()
	case m.wish == fifthMoves && position.Board.Stones() == 4 && position.ToMove == core.Black:
		query.Topic, query.Lines = analysis.Fifths, cmp.Or(fifthsWanted(rule), query.Lines)
	}
	return query
}

// laysTwo includes the choice in Swap2, where two more stones are one of the answers.
func laysTwo(rule opening.State) bool {
	return rule.StonesToLay() == 2 || rule.Rule() == opening.Swap2 && rule.Stage().CanDefer
}

// nextAreas returns where the next stones may go, two at least.
func nextAreas(rule opening.State) (areas []opening.Area) {
	for _, stage := range rule.Ahead() {
		if stage.Task == opening.Place {
			areas = append(areas, stage.Area)
		}
	}
	return slices.Concat(areas, make([]opening.Area, 2))
}

// fifthsWanted is the number of offers, or while that is open the most that the rule has. It is 0 where the rule sets none.
func fifthsWanted(rule opening.State) int {
	return cmp.Or(rule.Count(), map[opening.Rule]int{opening.Soosorv8: 8, opening.Taraguchi10: 10}[rule.Rule()])
}
