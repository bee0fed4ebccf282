package classroom

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"gomoku/core"
	"gomoku/gui/internal/app"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
	"gomoku/replay"
	"gomoku/replay/puzzle"
	"gomoku/replay/teaching"
)

// AddShown checks the position on screen, and adds it if it is a problem. The banner says what it is, or why it is none.
func (d *Desk) AddShown() {
	doc, say := d.app.Front(), d.app.Words
	position, _ := doc.Timeline.Analysable()
	problem, seen := teaching.NewProblem(position, ""), doc.Timeline.Snapshot
	add := func(found puzzle.Puzzle, err error) {
		set, refusal := d.Set.Add(problem)
		switch {
		case refusal != nil:
			doc.Refuse(say.T("The position was not added"), say.TeachingProblem(refusal))
		case err != nil:
			doc.Refuse(say.T("This position makes no puzzle"), say.NoProblem(err))
		default:
			d.findings[problem.Position] = Finding{Puzzle: found}
			d.Change(set, "")
			doc.Announce(view.Good, say.T("Added to the set as problem {n}", strconv.Itoa(len(set.Problems))), i18n.Join(say.PuzzleKind(found), say.Answer(found)))
		}
	}
	doc.CountHint(seen)
	d.app.Jobs.Start(say.T("Checking the position…"), func(ctx context.Context, _ func(float64)) func() {
		found, err := puzzle.Examine(ctx, problem.Position)
		return func() { d.Load(func() { add(found, err) }) }
	})
}

// RuleAsker asks under which rule to take the games that name none, and calls use unless that is cancelled.
type RuleAsker func(use func(core.Variant))

// AskToAddFile adds the problems of a file that the teacher picks: another set, or games in any format.
func (d *Desk) AskToAddFile(askRule RuleAsker) {
	say := d.app.Words
	d.app.Files.AskToRead(view.FileQuestion{
		Title: say.T("Add problems from a file"), Accept: say.T("Add"), Empty: say.T("No games here"),
		Extensions: append(replay.ReadableExtensions(), teaching.SetFormat.Extension()),
		Chosen:     func(path string) { d.addFile(path, askRule) },
	})
}

func (d *Desk) addFile(path string, askRule RuleAsker) {
	a, say, name := d.app, d.app.Words, app.ShortName(path)
	fail := func(err error) func() {
		return func() { a.Complain(say.T("Could not open “{name}”", name), say.TeachingProblem(err)) }
	}
	a.Jobs.Start(say.T("Opening “{name}”…", name), func(ctx context.Context, progress func(float64)) func() {
		if teaching.FormatOf(path) != "" {
			set, err := teaching.ReadSet(path)
			if err != nil {
				return fail(err)
			}
			return func() { d.take(teaching.Gather(d.Set, slices.Values(set.Problems)), set.Title) }
		}
		games, err := replay.Load(ctx, path, replay.LoadOptions{Encoding: replay.EncodingChoices{Dir: a.DataDir}.For(path), Progress: progress})
		switch {
		case err != nil:
			return fail(err)
		case teaching.NeedsRule(games):
			return func() { askRule(func(rule core.Variant) { d.gather(games, rule) }) }
		default:
			return func() { d.gather(games, core.Unjudged) }
		}
	})
}

func (d *Desk) gather(games *replay.Collection, rule core.Variant) {
	a, before := d.app, d.Set
	a.Jobs.Start(a.Words.T("Looking for problems…"), func(ctx context.Context, progress func(float64)) func() {
		found := teaching.Gather(before, teaching.ProblemsOf(ctx, games, rule, progress))
		return func() {
			if d.Set.ID() != before.ID() { // before the job's dialog covered the page
				d.gather(games, rule)
			} else if d.take(found, ""); len(games.Warnings) > 0 {
				a.Complain(a.Words.T("Opened with a warning"), a.Words.Warning(games.Warnings[0]))
			}
		}
	})
}

// take gives the title to a set that has none.
func (d *Desk) take(found teaching.Gathered, title string) {
	say := d.app.Words
	facts := []string{say.T("Added: {n}", strconv.Itoa(found.Added))}
	if found.Repeated > 0 {
		facts = append(facts, say.T("In the set already: {n}", strconv.Itoa(found.Repeated)))
	}
	if found.More {
		facts = append(facts, say.T("The rest of the file is left out: it is too much for one set."))
	}
	problems := slices.Concat(d.Set.Problems, found.Set.Problems[len(d.Set.Problems):])
	d.Change(teaching.Set{Title: cmp.Or(d.Set.Title, title), Problems: problems}, i18n.Join(facts...))
}
