package learn

import (
	"gomoku/core"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/settings"
	"gomoku/replay/puzzle"
)

// metRenju also counts having asked for Renju in a release that kept no other note of it.
func (m *mode) metRenju() bool {
	chosen := m.doc.Prefs.Puzzles
	return m.doc.Progress.MetRenju() || chosen.Rule == ruleOf(core.Renju) || chosen.Theme == puzzle.FoulTrap
}

func ruleOf(variant core.Variant) settings.Rule { return settings.Rule(variant.String()) }

// chosenPuzzles is the player's choice, kept to freestyle until Renju has been met.
func (m *mode) chosenPuzzles() settings.Puzzles {
	chosen := m.doc.Prefs.Puzzles
	if !m.metRenju() {
		chosen.Rule = ruleOf(core.Freestyle)
	}
	return chosen
}

func (m *mode) variants() []core.Variant { return m.chosenPuzzles().Variants() }

func (m *mode) keepTo(rule settings.Rule) {
	if rule != ruleOf(core.Freestyle) || m.metRenju() {
		meetRenju(m.doc)
	}
	m.doc.Prefs.Change(func(s *settings.Settings) { s.Puzzles.Rule = rule })
	m.practice.setAnother()
}

func (m *mode) ruleFilters() (filters []command.Command) {
	add := func(label string, rule settings.Rule) {
		filters = append(filters, command.Command{
			ID: command.ID("puzzles of " + rule), Label: label, Checked: m.chosenPuzzles().Rule == rule, Run: m.doing(func() { m.keepTo(rule) }),
		})
	}
	add(m.doc.Say.T("Any rule"), "")
	for _, variant := range settings.PuzzleVariants() {
		add(m.doc.Say.Variant(variant), ruleOf(variant))
	}
	return filters
}

func (m *mode) ruleFilterIDs() (ids []command.ID) {
	for _, filter := range m.ruleFilters() {
		ids = append(ids, filter.ID)
	}
	return ids
}
