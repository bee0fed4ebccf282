package learn

import (
	"fmt"
	"slices"
	"strconv"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
)

const practiceTab command.ID = "practise puzzles"

// shelf is a choice of puzzles. The zero value holds them all.
type shelf struct {
	theme puzzle.Theme
	own   bool
}

// practice is the activity that sets one rated puzzle after another.
type practice struct {
	solving
	// outcome is how the puzzle counted when it was set. Trying again does not change it.
	outcome puzzle.Outcome
	gain    int // in rating points

	skipped []puzzle.ID
}

func newPractice(m *mode) *practice {
	p := &practice{}
	p.m, p.advanced = m, p.record
	return p
}

func (p *practice) resume() {
	if p.empty() {
		p.setAnother()
	}
}

func (p *practice) shelves() []shelf {
	all := []shelf{{}, {own: true}}
	for _, theme := range puzzle.Themes() {
		if theme != puzzle.FoulTrap || p.m.metRenju() {
			all = append(all, shelf{theme: theme})
		}
	}
	return all
}

func (p *practice) shelf() shelf {
	return shelf{theme: p.m.doc.Prefs.Puzzles.Theme, own: p.m.doc.Prefs.Puzzles.Own}
}

func (p *practice) isOwn() bool {
	id := p.attempt.Puzzle().ID
	return slices.ContainsFunc(p.m.doc.Progress.Own(), func(own puzzle.Puzzle) bool { return own.ID == id })
}

// filter ignores the chosen rule on a shelf that it could leave empty.
func (p *practice) filter(s shelf) puzzle.Filter {
	filter := puzzle.Filter{OnlyOwn: s.own}
	if s.theme != "" {
		filter.Themes = []puzzle.Theme{s.theme}
	}
	if !s.own && s.theme != puzzle.FoulTrap {
		filter.Variants = p.m.variants()
	}
	return filter
}

func (p *practice) pick(row int) {
	if chosen := p.shelves()[row]; chosen != p.shelf() || p.empty() || p.exercise.over() {
		if p.m.metRenju() {
			meetRenju(p.m.doc) // the choice that is about to change may be the only sign of it
		}
		p.m.doc.Prefs.Change(func(s *settings.Settings) { s.Puzzles.Theme, s.Puzzles.Own = chosen.theme, chosen.own })
		p.setAnother()
	}
}

// next passes over a puzzle that is unanswered, at no cost.
func (p *practice) next() {
	if !p.empty() && p.outcome == puzzle.Pending {
		p.skipped = append(p.skipped, p.attempt.Puzzle().ID)
	}
	p.setAnother()
}

func (p *practice) setAnother() {
	filter := p.filter(p.shelf())
	filter.Skip = p.skipped
	chosen, found := p.m.doc.Progress.Next(filter)
	if !found {
		p.skipped = nil
		chosen, found = p.m.doc.Progress.Next(p.filter(p.shelf()))
	}
	p.outcome, p.gain = puzzle.Pending, 0
	if p.set(chosen); !found {
		p.clear()
	}
}

// record stores the outcome as soon as there is one, so that leaving does not escape a mistake.
func (p *practice) record() {
	outcome, progress := p.attempt.Outcome(), p.m.doc.Progress
	if p.outcome != puzzle.Pending || outcome == puzzle.Pending {
		return
	}
	before := progress.Rating()
	progress.Save(puzzle.Attempted(p.attempt.Puzzle(), outcome, p.m.now()))
	p.outcome, p.gain = outcome, progress.Rating()-before
}

func (p *practice) remove() {
	p.m.doc.Progress.Save(puzzle.Removed(p.attempt.Puzzle().ID))
	p.setAnother()
}

func (p *practice) commands(list *command.List) {
	m, say := p.m, p.m.doc.Say
	p.addHelp(list, p.outcome != puzzle.Pending) // so that starting again cannot wipe out a hint
	list.Add(command.LearnHint, m.nextCommand(say.T("Next puzzle"), p.empty(), p.next))
	m.addListCommands(list, say.T("Previous theme"), say.T("Next theme"))
	list.AddSubmenu(command.LearnLists, say.T("Rule"), m.ruleFilters()...)
	list.Add(command.LearnLists, command.Command{Label: say.T("Remove from my puzzles"), Disabled: !p.isOwn(), Run: m.doing(p.remove)})
}

func (p *practice) page() (view.Lesson, view.Message) {
	m, say, shown := p.m, p.m.doc.Say, p.lesson()
	shown.Heading, shown.Tally, shown.Rows, shown.Filter = say.T("Themes"), say.T("Solved"), p.rows(), m.ruleFilterIDs()
	if m.hidesRatings() {
		solved, _ := m.doc.Progress.Tally(puzzle.Filter{})
		shown.Card.Status, shown.Card.Figure = say.T("Solved"), strconv.Itoa(solved)
	} else {
		shown.Card.Status, shown.Card.Figure = say.T("Your rating"), strconv.Itoa(m.doc.Progress.Rating())
		if p.gain != 0 {
			shown.Card.Status += fmt.Sprintf(" (%+d)", p.gain)
		}
	}
	if p.empty() {
		shown.Subject = say.T("From your games")
		shown.Task = view.Say(view.Info, say.T("No puzzles from your games yet"), say.T("When a review finds a win that you missed, it becomes a puzzle here."))
		return shown, view.Say(view.Plain, say.T("Choose a theme below"))
	}
	if p.isOwn() {
		shown.Subject = i18n.Join(say.T("Your game"), shown.Subject)
	}
	return shown, p.feedback(p.outcomeLine())
}

func (p *practice) rows() []view.Task {
	var rows []view.Task
	for _, s := range p.shelves() {
		solved, all := p.m.doc.Progress.Tally(p.filter(s))
		row := view.Task{Figure: fmt.Sprintf("%d / %d", solved, all), Done: all > 0 && solved == all, Chosen: s == p.shelf()}
		switch {
		case s.own:
			row.Title = p.m.doc.Say.T("From your games")
		case s.theme == "":
			row.Title = p.m.doc.Say.T("All themes")
		default:
			row.Title = p.m.doc.Say.PuzzleTheme(s.theme)
		}
		rows = append(rows, row)
	}
	return rows
}

func (p *practice) outcomeLine() string {
	switch say := p.m.doc.Say; {
	case p.outcome == puzzle.Clean && p.attempt.Outcome() != puzzle.Clean:
		return say.T("Only your first try counts.")
	case p.outcome == puzzle.Clean:
		return say.T("No mistakes and no hints.")
	case p.outcome == puzzle.Hinted:
		return say.T("You had a hint, so it will come back later.")
	default:
		return say.T("This puzzle will come back later.")
	}
}
