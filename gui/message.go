package gui

import (
	"slices"
	"strings"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/sound"
)

const noticeTime = 5 * time.Second

// notice is shown in place of the usual message for a while.
type notice struct {
	panel.Message
	// These are drawn on the board meanwhile.
	foul *core.Foul
	twin *opening.TwinError
}

// tell puts a notice in the banner from the next draw, until something else happens or its time is up.
func (w *window) tell(tone panel.Tone, title, detail string) {
	w.notice = notice{Message: say(tone, title, detail)}
	w.noticeTimer.start(noticeTime, func() {
		w.clearNotice()
		w.draw()
	})
}

func (w *window) clearNotice() {
	w.notice = notice{}
	w.noticeTimer.stop()
}

// refuse says why the player's wish was not carried out.
func (w *window) refuse(why panel.Message) {
	w.tell(panel.Warning, why.Title, why.Detail)
	w.sound(sound.Refused)
	w.draw()
}

func say(tone panel.Tone, title, detail string) panel.Message {
	return panel.Message{Tone: tone, Title: title, Detail: detail}
}

// lines puts the texts that are not empty one under another.
func lines(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n")
}

// message picks the one thing that the banner says, the most pressing first.
func (w *window) message(alarm *core.Alarm) panel.Message {
	t := &w.timeline
	switch {
	case w.notice.Title != "":
		return w.withTask(w.notice.Message)
	case w.entryMessage().Title != "":
		return w.entryMessage()
	case w.coachMessage().Title != "":
		return w.coachMessage()
	case w.thinking.hunt != nil:
		return w.huntMessage()
	case t.studying():
		return w.studyMessage(alarm)
	case !t.live():
		return w.replayMessage()
	case t.state.Result.Over():
		return w.resultMessage()
	case t.stated() != game.NoOutcome:
		return w.statedMessage()
	case t.snapshot.Cause == session.ComputerFailed && t.player(t.state.Actor()).External:
		return say(panel.Warning, w.T("{name} could not move", w.playerName(t.state.Actor())),
			lines(w.EngineProblem(t.snapshot.Err), w.T("Play on to try again.")))
	case t.snapshot.Cause == session.ComputerFailed:
		return say(panel.Warning, w.T("The computer could not move"), w.Refusal(t.snapshot.Err))
	case w.drawOffered:
		offering := t.state.Actor()
		return say(panel.Info, w.T("{name} offers a draw", w.playerName(offering)), w.T("{name}, do you accept?", w.playerName(offering.Other())))
	case t.snapshot.Paused && !t.hasClock():
		return say(panel.Info, w.T("Paused"), w.lastStepLine())
	case t.snapshot.Paused:
		return say(panel.Info, w.T("Paused"), w.T("The clocks are stopped."))
	default:
		message := w.turnMessage(alarm)
		message.Detail = lines(message.Detail, w.passLine(), w.unjudgedLine(), w.standInLine(core.SeatA), w.standInLine(core.SeatB), w.unsavedLine())
		return message
	}
}

// entryMessage is the zero message unless a move is on its way in.
func (w *window) entryMessage() panel.Message {
	switch {
	case w.entry.typed != "":
		return say(panel.Info, w.T("Typing: {text}", strings.ToUpper(w.entry.typed)+"_"), w.T("Enter to finish, Esc to cancel."))
	case w.entry.pending != nil:
		return say(panel.Info, w.T("Play {point}?", i18n.Point(*w.entry.pending)), w.T("Click it again to confirm."))
	default:
		return panel.Message{}
	}
}

// turnMessage is for a game that is going on.
func (w *window) turnMessage(alarm *core.Alarm) panel.Message {
	t := &w.timeline
	var void, why string
	if run, found := t.voidRun(); found {
		void, why = w.VoidRun(run, t.state.Rules)
	}
	switch {
	case t.task() != opening.Done:
		return w.openingMessage()
	case alarm != nil:
		title, advice := w.Alarm(alarm, &t.state.Position, w.sideName)
		tone := panel.Alarm
		if alarm.Win != nil {
			tone = panel.Good
		}
		return say(tone, title, lines(advice, void, why))
	case void != "":
		return say(panel.Info, void, why)
	case t.snapshot.Held && t.forked():
		return w.replayMessage()
	case t.snapshot.Held:
		return say(panel.Info, w.T("This game has no result"), w.T("Replay it with the slider, or play on."))
	case t.snapshot.Starting:
		return say(panel.Plain, w.T("Waiting for “{name}” to start…", w.playerName(t.state.Actor())), w.lastStepLine())
	case t.snapshot.Thinking && (t.watching() || t.player(t.state.Actor()).External):
		return say(panel.Plain, w.T("{name} is thinking…", w.playerName(t.state.Actor())), w.lastStepLine())
	case t.snapshot.Thinking, t.snapshot.Waiting:
		return say(panel.Plain, w.T("The computer is thinking…"), w.lastStepLine())
	case w.hurry():
		return say(panel.Alarm, w.T("Time is running out"), w.lastStepLine())
	case w.isYou(t.state.Actor()):
		return say(panel.Plain, w.T("Your move"), w.lastStepLine())
	default:
		return say(panel.Plain, w.T("{name} to move", w.playerName(t.state.Actor())), w.lastStepLine())
	}
}

func (w *window) lastStepLine() string {
	t := &w.timeline
	switch {
	case t.at > 0:
		return w.T("{sentence}.", w.stepText(t.at-1))
	case t.hasClock():
		return w.T("The clock starts with the first move.")
	case t.personToAct() && w.inCells():
		return w.T("Click a square to put your mark in it.")
	case t.personToAct():
		return w.T("Click a point, or type it: {point}, then Enter.", i18n.Point(t.state.Rules.Centre()))
	default:
		return ""
	}
}

func (w *window) statedMessage() panel.Message {
	t, how := &w.timeline, w.T("That is the result on record.")
	for _, color := range []core.Color{core.Black, core.White} {
		if t.stated() == game.WinFor(color) {
			return say(panel.Good, w.T("{name} wins", w.playerName(t.state.SeatOf(color))), how)
		}
	}
	return say(panel.Info, w.T("A draw"), how)
}

func (w *window) resultMessage() panel.Message {
	t := &w.timeline
	result := t.state.Result
	how := w.Ending(result.Ending, t.winningLength(), w.sideName(result.Winner.Other()))
	if foul, fouled := t.playedFoul(); fouled {
		how = lines(how, w.T("{sentence}.", w.Refusal(&core.FoulError{Foul: foul})), w.foulHint(foul))
	}
	how = lines(w.pastTheEndLine(), how)
	winner := t.state.SeatOf(result.Winner)
	switch {
	case isDraw(result):
		return say(panel.Info, w.T("A draw"), how)
	case w.isYou(winner):
		return say(panel.Good, w.T("You win!"), how)
	case t.player(winner).IsComputer() && !t.watching():
		return say(panel.Warning, w.T("{name} wins", w.playerName(winner)), how)
	default:
		return say(panel.Good, w.T("{name} wins", w.playerName(winner)), how)
	}
}
