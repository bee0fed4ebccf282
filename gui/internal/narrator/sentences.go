package narrator

import (
	"strconv"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
)

// Commentary words the coach's findings.
func (n *Narrator) Commentary() i18n.Commentary {
	return i18n.Commentary{Words: *n.Words, Rules: n.timeline.State.Rules, Side: n.SideName}
}

// ActionName is short enough for a small button.
func (n *Narrator) ActionName(action core.Action) string {
	switch action.Kind {
	case core.Pass:
		return n.T("Pass")
	case core.Swap:
		return n.T("Swap sides")
	case core.Keep:
		return n.T("Keep")
	case core.Defer:
		return n.T("Defer")
	case core.Declare:
		return strconv.Itoa(action.Count)
	default:
		return i18n.Point(action.Point)
	}
}

// StepText tells what a step did. An offer is told together with those before it.
func (n *Narrator) StepText(index int) string {
	step := n.timeline.Steps[index]
	if step.Action.Kind == core.Offer {
		return n.Offers(n.PlayerName(step.Seat), n.timeline.RunBefore(index+1, core.Offer, step.Seat))
	}
	return n.Step(step, n.PlayerName(step.Seat), n.SideName)
}

// LastStepLine tells the newest step on screen, or before the first one how to play.
func (n *Narrator) LastStepLine() string {
	t := n.timeline
	switch {
	case t.At > 0:
		return n.T("{sentence}.", n.StepText(t.At-1))
	case t.HasClock():
		return n.T("The clock starts with the first move.")
	case t.PersonToAct() && n.InCells():
		return n.T("Click a square to put your mark in it.")
	case t.PersonToAct():
		return n.T("Click a point, or type it: {point}, then Enter.", i18n.Point(t.State.Rules.Centre()))
	default:
		return ""
	}
}

// OpeningMessage tells a person what the opening rule asks of them.
func (n *Narrator) OpeningMessage() view.Message {
	t := n.timeline
	task, advice := n.Guide(&t.State, len(t.RunBefore(t.At, core.Place, t.State.Actor())), n.SideName)
	if _, alone := t.LoneSeat(); !alone {
		task = n.T("{name}: {task}", n.PlayerName(t.State.Actor()), task)
	} else if last, ok := t.LastStep(); ok && last.Seat != t.State.Actor() {
		advice = view.Lines(n.LastStepLine(), advice)
	}
	return view.Message{Tone: view.Info, Title: task, Detail: advice}
}

// ResultMessage says who has won the game on screen, and how.
func (n *Narrator) ResultMessage() view.Message {
	t := n.timeline
	result := t.State.Result
	how := n.Ending(result.Ending, t.WinningLength(), n.SideName(result.Winner.Other()))
	if foul, fouled := t.PlayedFoul(); fouled {
		how = view.Lines(how, n.T("{sentence}.", n.Refusal(&core.FoulError{Foul: foul})), n.FoulHint(foul))
	}
	if t.State.IsDeadDraw() {
		how = n.T("Nobody can make a line of {count} any more.", n.Count(t.State.Rules.Line))
	}
	how = view.Lines(n.PastTheEndLine(), how)
	winner := t.State.SeatOf(result.Winner)
	switch {
	case result.Winner == core.Empty:
		return view.Say(view.Info, n.T("A draw"), how)
	case n.IsYou(winner):
		return view.Say(view.Triumph, n.T("You win!"), how)
	case n.Beaten():
		return view.Say(view.Info, n.T("{name} wins", n.PlayerName(winner)), how)
	default:
		return view.Say(view.Triumph, n.T("{name} wins", n.PlayerName(winner)), how)
	}
}

// Beaten reports whether, on screen, the one person here has lost. That is not celebrated.
func (n *Narrator) Beaten() bool {
	t := n.timeline
	winner := t.State.Result.Winner
	own, alone := t.LoneSeat()
	return winner != core.Empty && alone && t.State.SeatOf(winner) != own
}

// PastTheEndLine is for a position that lies beyond the move that decided it.
func (n *Narrator) PastTheEndLine() string {
	t := n.timeline
	if move, _ := t.DecidingMove(); move.Number < t.State.Moves {
		return n.T("The game ended at move {n}. The record goes on.", strconv.Itoa(move.Number))
	}
	return ""
}

// FoulHint explains what the board draws for a foul.
func (n *Narrator) FoulHint(foul core.Foul) string {
	if foul.Kind == core.DoubleFour {
		return n.T("It makes two fours: each point marked 5 would complete one.")
	}
	return n.T("The purple lines show why.")
}

// UnjudgedLine is empty unless moves are being made that no rule judges.
func (n *Narrator) UnjudgedLine() string {
	if !n.timeline.NeedsRule() {
		return ""
	}
	return n.T("Nobody can win until a rule is chosen.")
}

// VerdictOn is a heading such as "12. K9 · Losing move". A choice under an opening rule has no number.
func (n *Narrator) VerdictOn(number int, j *game.Judgement) string {
	move, class := n.ActionName(j.Action), n.Class(j.Class)
	if j.Action.IsMove() {
		move = strconv.Itoa(number) + ". " + move
	} else if j.Action.Kind != core.Offer {
		move = n.T("Choice of colour")
	}
	switch {
	case j.Unrated:
		class = n.T("Not rated")
	case j.Reason == game.ReasonFoul:
		class = n.T("Foul")
	case j.InLostGame():
		class = n.T("Already lost")
	}
	return i18n.Join(move, class)
}

// RunningClockLine is for someone who looks back while their time runs.
func (n *Narrator) RunningClockLine() string {
	if n.timeline.Snapshot.Ticking && !n.timeline.Live() {
		return n.T("The clock is running.")
	}
	return ""
}
