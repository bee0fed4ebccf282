package learn

import (
	"context"
	"slices"
	"time"

	"gomoku/core"
	"gomoku/gui/internal/settings"
	"gomoku/replay/puzzle"
)

// shelf is a choice of puzzles. The zero value holds them all.
type shelf struct {
	theme puzzle.Theme
	own   bool
}

func shelves() []shelf {
	all := []shelf{{}, {own: true}}
	for _, theme := range puzzle.Themes() {
		all = append(all, shelf{theme: theme})
	}
	return all
}

// puzzles is the activity that sets one puzzle after another.
type puzzles struct {
	m        *mode
	exercise exercise
	attempt  puzzle.Attempt // the zero value while the shelf is empty
	// outcome is how the puzzle counted when it was set. Trying again does not change it.
	outcome puzzle.Outcome
	gain    int // in rating points

	skipped []puzzle.ID
}

func (p *puzzles) board() *exercise { return &p.exercise }
func (p *puzzles) empty() bool      { return p.attempt.Puzzle().ID == "" }
func (p *puzzles) canGoOn() bool    { return !p.empty() }

func (p *puzzles) shelf() shelf {
	return shelf{theme: p.m.doc.Prefs.Puzzles.Theme, own: p.m.doc.Prefs.Puzzles.Own}
}

// canRestart waits for the outcome, so that starting again cannot wipe out a hint.
func (p *puzzles) canRestart() bool {
	return p.outcome != puzzle.Pending && len(p.attempt.Played()) > 0
}

func (p *puzzles) isOwn() bool {
	id := p.attempt.Puzzle().ID
	return slices.ContainsFunc(p.m.doc.Progress.Own(), func(own puzzle.Puzzle) bool { return own.ID == id })
}

// filter ignores the chosen rule on a shelf that it could leave empty.
func (p *puzzles) filter(s shelf) puzzle.Filter {
	filter := puzzle.Filter{OnlyOwn: s.own}
	if s.theme != "" {
		filter.Themes = []puzzle.Theme{s.theme}
	}
	if !s.own && s.theme != puzzle.FoulTrap {
		filter.Variants = p.m.doc.Prefs.Puzzles.Variants()
	}
	return filter
}

func (p *puzzles) pick(row int) {
	if chosen := shelves()[row]; chosen != p.shelf() || p.empty() {
		p.m.doc.Prefs.Change(func(s *settings.Settings) { s.Puzzles.Theme, s.Puzzles.Own = chosen.theme, chosen.own })
		p.setAnother()
	}
}

func (p *puzzles) keepTo(rule settings.Rule) {
	p.m.doc.Prefs.Change(func(s *settings.Settings) { s.Puzzles.Rule = rule })
	p.setAnother()
}

// next passes over a puzzle that is unanswered, at no cost.
func (p *puzzles) next() {
	if !p.empty() && p.outcome == puzzle.Pending {
		p.skipped = append(p.skipped, p.attempt.Puzzle().ID)
	}
	p.setAnother()
}

func (p *puzzles) setAnother() {
	filter := p.filter(p.shelf())
	filter.Skip = p.skipped
	chosen, found := p.m.doc.Progress.Next(filter)
	if !found {
		p.skipped = nil
		chosen, found = p.m.doc.Progress.Next(p.filter(p.shelf()))
	}
	p.attempt, p.outcome, p.gain = puzzle.Start(chosen), puzzle.Pending, 0
	p.restart()
	if !found {
		p.exercise = exercise{stage: stageRevealed, position: core.NewPosition(core.Gomoku(15), core.Black)}
	}
}

func (p *puzzles) restart() {
	p.attempt = puzzle.Start(p.attempt.Puzzle())
	p.exercise = exercise{position: p.attempt.Position()}
}

func (p *puzzles) judge(move core.Point) func(context.Context) (func(), error) {
	before := p.attempt
	return func(ctx context.Context) (func(), error) {
		attempt, verdict, err := before.Try(ctx, move)
		return func() { p.hear(attempt, verdict) }, err
	}
}

func (p *puzzles) hear(attempt puzzle.Attempt, verdict puzzle.Verdict) {
	p.advance(attempt)
	switch e := &p.exercise; {
	case verdict.Ruling.Wrong():
		e.showVerdict(stageMissed, verdict)
	case verdict.Ruling == puzzle.Undecided:
		e.takeBack()
	case attempt.Finished():
		p.showAll(stageSolved)
	default:
		*e = exercise{position: attempt.Position(), last: &verdict.Line[0], move: e.move}
	}
	p.exercise.verdict = &verdict
}

// showAll numbers every move since the puzzle's position.
func (p *puzzles) showAll(stage exerciseStage) {
	p.exercise = exercise{position: p.attempt.Puzzle().Position}
	p.exercise.show(stage, p.attempt.Played()...)
}

func (p *puzzles) hint() {
	attempt, hint := p.attempt.Hint()
	p.advance(attempt)
	p.exercise.takeBack()
	p.exercise.hint = hint
}

func (p *puzzles) reveal() {
	played := len(p.attempt.Played())
	attempt, _ := p.attempt.Solution()
	p.advance(attempt)
	p.showAll(stageRevealed)
	p.m.unfold(&p.exercise, played+1)
}

// advance records the outcome as soon as there is one, so that leaving does not escape a mistake.
func (p *puzzles) advance(attempt puzzle.Attempt) {
	p.attempt = attempt
	set, outcome, progress := attempt.Puzzle(), attempt.Outcome(), p.m.doc.Progress
	if p.outcome != puzzle.Pending || outcome == puzzle.Pending {
		return
	}
	before := progress.Rating()
	progress.Save(puzzle.Attempted(set, outcome, time.Now()))
	p.outcome, p.gain = outcome, progress.Rating()-before
}

func (p *puzzles) remove() {
	p.m.doc.Progress.Save(puzzle.Removed(p.attempt.Puzzle().ID))
	p.setAnother()
}
