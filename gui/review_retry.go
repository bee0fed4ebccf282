package gui

import (
	"context"
	"slices"
	"strconv"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/sound"
	"gomoku/replay/review"
)

// retrial is a round of "Retry my mistakes". The timeline stands before the
// current mistake, and tries are only drawn on it.
type retrial struct {
	tasks   []retryTask
	current int
	pos     core.Position

	search   errand
	try      core.Point
	attempt  *review.Attempt // nil until a try has been judged
	revealed bool
}

type retryTask struct {
	game.Judgement
	number       int
	node         game.NodeID // before the move
	solved, seen bool        // the first of these to happen stays
}

func (r *retrial) active() bool     { return r.tasks != nil }
func (r *retrial) task() *retryTask { return &r.tasks[r.current] }
func (r *retrial) accepted() bool   { return r.attempt != nil && r.attempt.Accepted }

func (r *retrial) stop() {
	r.search.stop()
	*r = retrial{}
}

// startRetry takes the person's mistakes against a computer, and otherwise both sides'.
func (w *window) startRetry() {
	t, line := &w.timeline, &w.coach.line
	var mistakes []int
	for _, seat := range []core.Seat{core.SeatA, core.SeatB} {
		if !t.player(seat).IsComputer() || t.watching() {
			mistakes = append(mistakes, review.Mistakes(line.Review, seat)...)
		}
	}
	slight := func(i int) bool { return line.Moves[i].Class == game.ClassInaccuracy }
	if grave := slices.DeleteFunc(slices.Clone(mistakes), slight); len(grave) > 0 {
		mistakes = grave // one side's inaccuracies must not bury the other's blunder
	}
	if len(mistakes) == 0 {
		w.tell(panel.Good, w.T("No mistakes to retry"), w.T("The review blames none of your moves."))
		w.draw()
		return
	}
	w.coach.retry.stop()
	for _, i := range slices.Sorted(slices.Values(mistakes)) {
		task := retryTask{Judgement: line.Moves[i], number: i + 1, node: lastNode(t.steps[:line.steps[i]])}
		w.coach.retry.tasks = append(w.coach.retry.tasks, task)
	}
	w.screen.tab = reviewTab
	w.setUpMistake(0)
}

func (w *window) setUpMistake(index int) {
	r := &w.coach.retry
	r.search.stop()
	*r = retrial{tasks: r.tasks, current: index}
	state, _ := w.timeline.snapshot.Record.StateAt(r.task().node) // the way has been judged
	r.pos = state.Position
	r.pos.Rules.Variant = w.coach.line.Variant
	w.visit(r.task().node)
}

func (w *window) nextMistake() {
	r := &w.coach.retry
	if r.current+1 < len(r.tasks) {
		w.setUpMistake(r.current + 1)
		return
	}
	solved := 0
	for _, task := range r.tasks {
		if task.solved {
			solved++
		}
	}
	w.tell(panel.Info, w.T("You put right {n} of {total}", strconv.Itoa(solved), strconv.Itoa(len(r.tasks))), "")
	r.stop()
	w.draw()
}

func (w *window) revealAnswer() {
	r := &w.coach.retry
	r.search.stop()
	r.attempt, r.revealed, r.task().seen = nil, true, true
	w.clearNotice()
	w.draw()
}

// tryAgainAt judges p in the mistake's position, whatever an earlier try has left on the board.
func (w *window) tryAgainAt(p core.Point) {
	r := &w.coach.retry
	r.search.stop()
	r.try, r.attempt, r.revealed = p, nil, false
	if err := r.pos.Check(p); err != nil {
		w.refuseAction(err)
		return
	}
	pos, mistake := r.pos, r.task().Judgement
	r.search.start(w.do, func(ctx context.Context) func() {
		attempt, err := review.Try(ctx, pos, mistake, p)
		return func() { w.answerTry(&attempt, err) }
	})
	w.sound(sound.Stone)
	w.clearNotice()
	w.draw()
}

func (w *window) answerTry(attempt *review.Attempt, err error) {
	if err != nil {
		w.refuseAction(err)
		return
	}
	r := &w.coach.retry
	if r.attempt = attempt; attempt.Accepted {
		r.task().solved = r.task().solved || !r.task().seen
		w.sound(sound.Win)
	} else {
		w.sound(sound.Refused)
	}
	w.draw()
}

func (w *window) retryMessage() panel.Message {
	r, words := &w.coach.retry, w.commentary()
	task, try, a := r.task(), i18n.Point(r.try), r.attempt
	switch {
	case r.search.running():
		return say(panel.Info, w.T("Thinking about {point}…", try), "")
	case r.revealed:
		return say(panel.Info, w.T("The answer is {point}", i18n.Point(task.Better)), words.Outlook(&task.Judgement))
	case r.accepted():
		return say(panel.Good, w.T("Yes, {point} works!", try), lines(w.replyLine(a), words.Chances(a.BlackWin)))
	case a != nil && a.Reason == game.ReasonMissedWin: // its wording would give the answer away
		return say(panel.Warning, w.T("Not {point}. Try another point", try), lines(w.T("That lets the forced win slip."), w.replyLine(a)))
	case a != nil:
		return say(panel.Warning, w.T("Not {point}. Try another point", try), lines(words.Reason(&a.Judgement), w.replyLine(a)))
	}
	goal := w.T("Find a better move for {side}.", w.sideName(task.Color))
	if task.Class == game.ClassMissedWin {
		goal = w.T("Find the forced win for {side}.", w.sideName(task.Color))
	}
	return say(panel.Info, w.T("Mistake {n} of {total}", strconv.Itoa(r.current+1), strconv.Itoa(len(r.tasks))),
		lines(w.T("The game went on with {move}.", w.actionName(task.Action)), goal))
}

func (w *window) replyLine(a *review.Attempt) string {
	if !a.HasReply {
		return ""
	}
	var purpose review.Purpose
	// A proof says more, and after a missed win the point's worth could give the answer away.
	if then := w.coach.retry.pos; a.Reason == game.ReasonGaveGround && then.Play(w.coach.retry.try) == nil {
		purpose = review.PurposeOf(then, a.Reply)
	}
	return w.commentary().Reply(a.Color.Other(), a.Reply, purpose)
}

func (w *window) markRetry(view *board.View) {
	r := &w.coach.retry
	task, a := r.task(), r.attempt
	view.Branches, view.Labels, view.Candidates, view.Sequence = nil, nil, nil, board.Sequence{} // they could give the answer away
	switch {
	case r.revealed && task.Reason == game.ReasonMissedWin:
		layNumbered(view, r.pos, task.Win.Line...)
	case r.revealed:
		layNumbered(view, r.pos, task.Better)
	case a != nil && a.HasReply:
		layNumbered(view, r.pos, r.try, a.Reply)
	case a != nil || r.search.running():
		layNumbered(view, r.pos, r.try)
	}
	if a != nil && a.Reason != game.ReasonMissedWin {
		view.Alarm = a.Win.Stones
	}
	view.Ghost = r.pos.ToMove
	markPlayed(view, &task.Judgement)
}

// retryList keeps the reasons back, since they name the answers.
func (w *window) retryList() (list []panel.TurningPoint) {
	r := &w.coach.retry
	for i := range r.tasks {
		task, status := &r.tasks[i], w.T("To try")
		if task.solved {
			status = w.T("Put right")
		} else if task.seen {
			status = w.T("Answer shown")
		}
		list = append(list, panel.TurningPoint{Grade: panel.Grade(task.Class), Title: w.verdictOn(task.number, &task.Judgement), Detail: status, Current: i == r.current})
	}
	return list
}

func (w *window) drawRetryActions() {
	r, c := &w.coach.retry, &w.commands.coach
	next := c.next
	if r.current == len(r.tasks)-1 {
		next = c.finish
	}
	var primary *command
	if r.accepted() || r.revealed {
		primary = next
	}
	w.screen.actions.set(primary, c.stopRetry, c.answer, next)
}
