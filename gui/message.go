package gui

import (
	"strconv"
	"strings"
	"time"

	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/sound"
)

const noticeTime = 5 * time.Second

// tell puts a notice in the banner from the next draw, until something else happens or its time is up.
func (w *window) tell(tone panel.Tone, title, detail string) {
	w.notice = panel.Message{Tone: tone, Title: title, Detail: detail}
	w.noticeTimer.start(noticeTime, func() {
		w.clearNotice()
		w.draw()
	})
}

func (w *window) clearNotice() {
	w.notice = panel.Message{}
	w.noticeTimer.stop()
}

// refuse says why the player's wish was not carried out.
func (w *window) refuse(why panel.Message) {
	w.tell(panel.Warning, why.Title, why.Detail)
	w.sound(sound.Refused)
	w.draw()
}

// message picks the one thing that the banner says, the most pressing first.
func (w *window) message(threats []core.Threat) panel.Message {
	t := &w.timeline
	say := func(tone panel.Tone, title, detail string) panel.Message {
		return panel.Message{Tone: tone, Title: title, Detail: detail}
	}
	switch {
	case w.notice.Title != "":
		return w.notice
	case w.entry.typed != "":
		return say(panel.Info, w.T("Your move: {text}", strings.ToUpper(w.entry.typed)+"_"), w.T("Enter plays it. Esc cancels."))
	case w.entry.pending != nil:
		return say(panel.Info, w.T("Play {point}?", i18n.Point(*w.entry.pending)), w.T("Click it again to confirm."))
	case !t.live():
		title := w.T("Replay: move {n} of {total}", strconv.Itoa(t.state.Moves), strconv.Itoa(t.snapshot.State.Moves))
		return say(panel.Info, title, w.T("Looking back does not change the game."))
	case t.state.Result.Over():
		return w.resultMessage()
	case t.snapshot.Cause == session.ComputerFailed:
		return say(panel.Warning, w.T("The computer could not move"), w.Refusal(t.snapshot.Err))
	case len(threats) > 0:
		title, advice := w.Threat(threats[0], t.state.Rules, w.sideName(t.state.ToMove.Other()))
		return say(panel.Alarm, title, advice)
	case t.snapshot.Held:
		return say(panel.Info, w.T("This game is not finished"), w.T("Replay it with the slider, or play on."))
	case t.snapshot.Thinking:
		return say(panel.Plain, w.T("The computer is thinking…"), w.lastMoveLine())
	case w.isYou(t.state.Actor()):
		return say(panel.Plain, w.T("Your move"), w.lastMoveLine())
	default:
		return say(panel.Plain, w.T("{name} to move", w.playerName(t.state.Actor())), w.lastMoveLine())
	}
}

func (w *window) lastMoveLine() string {
	last, moved := w.timeline.lastMove()
	switch {
	case !moved && w.timeline.personToAct():
		return w.T("Click a point, or type it: {point}, then Enter.", i18n.Point(w.timeline.state.Rules.Centre()))
	case !moved:
		return ""
	case last.Action.Kind == core.Pass:
		return w.T("{name} passed.", w.playerName(last.Seat))
	default:
		return w.T("{name} played {point}.", w.playerName(last.Seat), i18n.Point(last.Action.Point))
	}
}

func (w *window) resultMessage() panel.Message {
	t := &w.timeline
	result := t.state.Result
	how := w.Ending(result.Ending, t.state.Rules, w.sideName(result.Winner.Other()))
	winner := t.state.SeatOf(result.Winner)
	switch {
	case isDraw(result):
		return panel.Message{Tone: panel.Info, Title: w.T("A draw"), Detail: how}
	case w.isYou(winner):
		return panel.Message{Tone: panel.Good, Title: w.T("You win!"), Detail: how}
	case t.player(winner).IsComputer():
		return panel.Message{Tone: panel.Warning, Title: w.T("{name} wins", w.playerName(winner)), Detail: how}
	default:
		return panel.Message{Tone: panel.Good, Title: w.T("{name} wins", w.playerName(winner)), Detail: how}
	}
}
