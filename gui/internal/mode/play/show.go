package play

import (
	"strconv"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
)

func (m *mode) Show(s *view.Screen) {
	for _, seat := range m.doc.Say.CardSeats() {
		s.Record.Cards = append(s.Record.Cards, m.card(seat))
	}
	s.Record.Score, s.Choices = m.scoreLine(), m.choices(s.Choices)
	if m.doc.Timeline.Live() {
		s.Banner, s.Actions = m.message(s.Banner), m.actions()
	}
}

// message is about the game's present position. Replaying is what the banner says of a record that is only looked at.
func (m *mode) message(replaying view.Message) view.Message {
	t, say := m.doc.Timeline, m.doc.Say
	switch s := t.Snapshot; {
	case t.State.Result.Over():
		return say.ResultMessage()
	case t.Stated() != game.NoOutcome:
		return m.statedMessage()
	case s.Cause == session.ComputerFailed && t.Player(t.State.Actor()).External:
		return view.Say(view.Warning, say.T("{name} could not move", say.PlayerName(t.State.Actor())),
			say.EngineProblem(s.Err), say.T("Play on to try again."))
	case s.Cause == session.ComputerFailed:
		return view.Say(view.Warning, say.T("The computer could not move"), say.Refusal(s.Err))
	case s.Offer != nil && !s.Linked():
		return view.Say(view.Info, say.T("{name} offers a draw", say.PlayerName(s.Offer.From)), say.T("{name}, do you accept?", say.PlayerName(s.Offer.From.Other())))
	case s.Paused && !t.HasClock():
		return view.Say(view.Info, say.T("Paused"), say.LastStepLine())
	case s.Paused:
		return view.Say(view.Info, say.T("Paused"), say.T("The clocks are stopped."))
	default:
		message := m.turnMessage(replaying)
		message.Detail = view.Lines(message.Detail, m.passLine(), m.drawLine(), m.matchLine(), say.UnjudgedLine(), m.standInLine(core.SeatA), m.standInLine(core.SeatB), m.doc.UnsavedLine())
		return message
	}
}

// turnMessage is for a game that is going on.
func (m *mode) turnMessage(replaying view.Message) view.Message {
	t, say := m.doc.Timeline, m.doc.Say
	var void, why string
	if run, found := t.VoidRun(); found {
		void, why = say.VoidRun(run, t.State.Rules)
	}
	switch s, alarm, seat := t.Snapshot, m.doc.Alarm(), t.State.Actor(); {
	case t.Task() != opening.Done:
		return say.OpeningMessage()
	case alarm != nil:
		title, advice := say.Alarm(alarm, &t.State.Position, say.SideName)
		tone := view.Alarm
		if alarm.Win != nil {
			tone = view.Good
		}
		return view.Say(tone, title, advice, void, why)
	case void != "":
		return view.Say(view.Info, void, why)
	case s.Idle && t.Forked():
		return replaying
	case s.Idle:
		return view.Say(view.Info, say.T("This game has no result"), say.T("Replay it with the slider, or play on."))
	case s.Starting:
		return view.Say(view.Plain, say.T("Waiting for “{name}” to start…", say.PlayerName(seat)), say.LastStepLine())
	case s.Thinking && (t.Watching() || t.Player(seat).External):
		return view.Say(view.Plain, say.T("{name} is thinking…", say.PlayerName(seat)), say.LastStepLine())
	case t.Player(seat).IsComputer():
		return view.Say(view.Plain, say.T("The computer is thinking…"), say.LastStepLine())
	case m.hurry():
		return view.Say(view.Alarm, say.T("Time is running out"), say.LastStepLine())
	case say.IsYou(seat), s.LocalToAct():
		return view.Say(view.Plain, say.T("Your move"), say.LastStepLine())
	default:
		return view.Say(view.Plain, say.T("{name} to move", say.PlayerName(seat)), say.LastStepLine())
	}
}

func (m *mode) statedMessage() view.Message {
	t, say := m.doc.Timeline, m.doc.Say
	how := say.T("That is the result on record.")
	for _, color := range []core.Color{core.Black, core.White} {
		if t.Stated() == game.WinFor(color) {
			return view.Say(view.Good, say.T("{name} wins", say.PlayerName(t.State.SeatOf(color))), how)
		}
	}
	return view.Say(view.Info, say.T("A draw"), how)
}

// suggestsDraw is for a game that only an oversight could still decide. In a match that is for the players to see.
func (m *mode) suggestsDraw() bool {
	t := m.doc.Timeline
	return !m.doc.HelpBarred() && !t.Watching() && !t.Snapshot.Idle && !t.Unjudged() && t.State.Rules != core.TicTacToe() && t.At > 0 && t.State.IsSafeDraw()
}

func (m *mode) drawLine() string {
	if m.suggestsDraw() {
		return m.doc.Say.T("Nobody can force a win any more. A draw?")
	}
	return ""
}

// matchLine stands in the banner, which shows in any size of window.
func (m *mode) matchLine() string {
	switch d := m.doc; {
	case d.Timeline.Snapshot.Remote != nil: // its own mode says what is agreed
		return ""
	case d.HelpBarred():
		return d.Say.T("This is a match: no help and no undo.")
	case d.Timeline.Snapshot.Record.Match:
		return d.Say.T("Help is allowed in this game.")
	default:
		return ""
	}
}

// passLine warns the person to move that passing too would end the game.
func (m *mode) passLine() string {
	if t := m.doc.Timeline; t.PersonToAct() && t.State.Passed && t.State.Rules.Variant == core.Renju {
		return m.doc.Say.T("If you pass too, the game is a draw.")
	}
	return ""
}

// standInLine says so if a seat bears another program's name but is not played by it.
func (m *mode) standInLine(seat core.Seat) string {
	if player := m.doc.Timeline.Player(seat); player.IsComputer() && player.Name != "" && !player.External {
		return m.doc.Say.T("The built-in engine plays for {name}.", i18n.Shorten(player.Name))
	}
	return ""
}

func (m *mode) card(seat core.Seat) view.Player {
	t, say := m.doc.Timeline, m.doc.Say
	player, color := t.Player(seat), t.State.ColorOf(seat)
	onTurn := !t.State.Result.Over() && t.Stated() == game.NoOutcome && t.State.Actor() == seat
	facts := []string{say.SideName(color)}
	if t.Colorless() {
		color, facts = core.Empty, []string{say.T("No colour yet")}
	} else if player.IsComputer() && !player.External && !m.givesRatingAway(player) {
		facts = append(facts, say.PlaysAt(player))
	}
	if facts[0] == say.PlayerName(seat) {
		facts = facts[1:]
	}
	if doing := m.doing(seat, onTurn); doing != "" {
		facts = append(facts, doing)
	}
	card := view.Player{Name: say.PlayerName(seat), Status: i18n.Join(facts...), Color: color, Look: say.Look(), Computer: player.IsComputer(), OnTurn: onTurn}
	card.Face = view.FaceOf(player)
	if t.HasClock() {
		left := t.Left(seat)
		card.Clock, card.Urgent = true, m.isLow(seat, left)
		card.Running = onTurn && t.Live() && t.Snapshot.Ticking
		card.Figure = i18n.Dial(left, card.Urgent)
	} else if m.keepsScore() {
		card.Figure = strconv.Itoa(t.Snapshot.Score().Wins[seat])
	}
	return card
}

// givesRatingAway is true of the adapting opponent's level, for someone who hides their ratings.
func (m *mode) givesRatingAway(player game.Player) bool {
	return player.Adapts() && m.doc.Profiles.Current().HideRatings
}

func (m *mode) doing(seat core.Seat, onTurn bool) string {
	t, say := m.doc.Timeline, m.doc.Say
	last, moved := t.LastMove()
	switch color := t.State.ColorOf(seat); {
	case t.State.Result.Over() && t.State.Result.Winner == color, t.Stated() == game.WinFor(color):
		return say.T("won")
	case onTurn && t.Live() && t.Snapshot.Paused:
		return say.T("paused")
	case onTurn && t.Live() && t.Player(seat).IsComputer() && !t.Snapshot.Idle && !m.doc.AwaitsAnswer: // also while the coach checks
		return say.T("thinking…")
	case onTurn && t.PersonToAct() && !t.Snapshot.Idle:
		return say.T("your move")
	case onTurn:
		return say.T("to move")
	case moved && last.Seat == seat && last.Action.Kind == core.Place && last.Color == color && !t.Colorless():
		return say.T("played {point}", i18n.Point(last.Action.Point))
	case t.Player(seat).Adapts() && t.Live() && !moved:
		return say.T("adapts to you")
	default:
		return ""
	}
}

// keepsScore is false for a single game that is only being looked at, and while the score would tell a hidden result.
func (m *mode) keepsScore() bool {
	s := m.doc.Timeline.Snapshot
	if m.doc.HideFuture && !m.doc.Timeline.Live() {
		return false
	}
	return !m.doc.Opened() || !s.Idle || s.Record.Before != game.Score{}
}

func (m *mode) scoreLine() string {
	if !m.keepsScore() {
		return ""
	}
	say := m.doc.Say
	score, seats := m.doc.Timeline.Snapshot.Score(), say.CardSeats()
	first, second := strconv.Itoa(score.Wins[seats[0]]), strconv.Itoa(score.Wins[seats[1]])
	if score.Draws > 0 { // the tabs leave no room for the word as well
		return i18n.Join(first+" : "+second, say.T("{n} drawn", strconv.Itoa(score.Draws)))
	}
	return say.T("Score {first} : {second}", first, second)
}
