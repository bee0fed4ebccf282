package gui

import (
	"math"
	"slices"
	"strconv"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/analysis"
	"gomoku/gui/internal/board"
)

// thinking is the analysis of the position on screen.
type thinking struct {
	on      bool
	added   string // the added engine that is chosen, or "" for the built-in one
	analyst *analysis.Analyst
	using   *thinker       // nil while the analyst has no engine
	subject *core.Position // what the report is about
	report  analysis.Report
	hunt    *hunt // nil unless a forced win is sought or shown

	pointer   *core.Point // on the board
	row       int         // of the panel, under the pointer, from 1
	countedIn [2]int      // by seat, the last game in which analysis was counted as its hint
}

// thinker is all that calls for another engine when it changes.
type thinker struct {
	path    string // empty for the built-in engine
	threads int
}

// analysable returns the position on screen as an engine should see it, unless the game is over there.
func (t *timeline) analysable() (position core.Position, open bool) {
	position = t.state.Position
	position.Rules.FoulsLose = false // a foul is never worth suggesting
	if ending := position.Result.Ending; ending == core.ByResignation || ending == core.ByTime || ending == core.ByAgreement {
		position.Result = core.Result{}
	}
	for p := range position.Board.Points() {
		if c := position.Board.At(p); c != core.Empty && position.Wins(p, c) {
			return position, false
		}
	}
	return position, !position.Result.Over() && !position.Board.Full()
}

func (w *window) toggleAnalysis() {
	a := &w.thinking
	if a.on = !a.on; !a.on {
		a.endHunt()
	}
	w.openAnalysis()
}

// openAnalysis is for a request to the engine, which a retry would silently refuse.
func (w *window) openAnalysis() {
	w.coach.retry.stop()
	w.coach.lesson = demonstration{}
	w.openTab(analysisTab)
}

// followAnalysis keeps the engine on the position on screen, and lets it go when analysis is off.
func (w *window) followAnalysis() {
	a := &w.thinking
	if w.isLearning() || w.coach.retry.active() || w.timeline.unjudged() {
		a.stop()
	}
	if !a.on && a.using != nil {
		a.analyst.Use(nil)
		a.using, a.subject, a.report = nil, nil, analysis.Report{}
	}
	if !a.on && a.hunt == nil {
		return
	}
	position, open := w.timeline.analysable()
	if a.hunt != nil && a.hunt.position != position {
		a.endHunt()
	}
	if !a.on {
		return
	}
	if wanted := (thinker{w.settings.EnginePath(a.added), w.settings.Threads}); a.using == nil || *a.using != wanted {
		a.analyst.Use(wanted.engine(w.confined))
		a.using, a.subject = &wanted, nil
	}
	if a.subject != nil && *a.subject == position {
		return
	}
	a.analyst.Stop()
	if a.subject == nil {
		w.countAnalysis(w.timeline.snapshot)
	}
	if a.subject, a.report = &position, (analysis.Report{Done: !open}); open {
		a.analyst.Start(position, w.timeline.played(), func(report analysis.Report) {
			a.report = report
			w.draw()
		})
	}
}

func (t thinker) engine(confined confinement) engine.Engine {
	threads := func() int { return t.threads }
	if t.path == "" {
		return analysis.Finisher{Engine: &fullStrength{threads: threads}}
	}
	return analysis.Added{Program: newAddedEngine(t.path, threads, confined)}
}

func (t *timeline) played() (points []core.Point) {
	for _, step := range t.shown() {
		if step.Action.PutsStone() {
			points = append(points, step.Action.Point)
		}
	}
	return points
}

// countAnalysis counts one hint a game for the person whose turn it was in s. It is called when analysis
// is asked for and when someone moves with it, since between two people it may be one's alone.
func (w *window) countAnalysis(s *session.Snapshot) {
	if counted := &w.thinking.countedIn[s.Turn]; s.InPlay && *counted != s.Game {
		*counted = s.Game
		w.session.CountHint(s)
	}
}

// stop is for a game, a puzzle or a retry that begins, which must not get help that was asked for elsewhere.
func (a *thinking) stop() {
	a.endHunt()
	a.analyst.Use(nil)
	a.on, a.using, a.subject, a.report = false, nil, nil, analysis.Report{}
}

// previewed returns the index of the move whose line is on the board, or -1.
func (w *window) previewed() int {
	a := &w.thinking
	if a.row > 0 && a.row <= len(a.report.Moves) {
		return a.row - 1
	}
	for _, p := range []*core.Point{w.entry.target(&w.timeline.state.Board), a.pointer} {
		if i := slices.IndexFunc(a.report.Moves, func(move engine.Result) bool { return p != nil && move.Move == *p }); i >= 0 {
			return i
		}
	}
	return -1
}

// previewNext puts the cursor on each suggested move in turn, which shows its line, and then on none.
func (w *window) previewNext() {
	a, next := &w.thinking, w.previewed()+1
	a.row, a.pointer, w.entry = 0, nil, moveEntry{}
	if next < len(a.report.Moves) {
		w.entry.cursor = new(a.report.Moves[next].Move)
	}
	w.frame.Canvas().Unfocus() // so that Enter plays it
	w.draw()
}

// pointAt redraws only if the change of the pointer's place changes the preview.
func (w *window) pointAt(p *core.Point, row int) {
	before := w.previewed()
	if w.thinking.pointer, w.thinking.row = p, row; w.previewed() != before {
		w.draw()
	}
}

func (w *window) markAnalysis(view *board.View) {
	a := &w.thinking
	switch index := w.previewed(); {
	case w.coach.lesson.kind != noDemonstration: // the board shows another position
		return
	case a.hunt != nil && len(a.hunt.win.Line) > 0 && (a.row == 0 || index < 0):
		view.Sequence = board.Sequence{First: a.hunt.attacker, Points: a.hunt.win.Line}
	case index >= 0:
		view.Sequence = board.Sequence{First: a.subject.ToMove, Points: a.report.Moves[index].Line}
	default:
		for i, move := range a.report.Moves {
			view.Candidates = append(view.Candidates, board.Candidate{Point: move.Move, Text: a.figure(move, ""), Best: i == 0})
		}
		return
	}
	view.Numbers, view.Branches = nil, nil // two sets of numbers would read as one
}

// figure is what the engine in use makes of a move: our own gives a chance, which unit follows.
func (a *thinking) figure(move engine.Result, unit string) string {
	if a.using.path != "" {
		return move.Rating.String()
	}
	return percent(move.Score) + unit
}

// percent never says 0 or 100: only the checker may call a result certain.
func percent(score engine.Score) string {
	return strconv.Itoa(min(max(int(math.Round(100*score.Chance())), 1), 99))
}
