package gui

import (
	"cmp"
	"strconv"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

// cardSeats lists the seats from the top card down. Each player keeps their
// card through rematches and swaps.
func (w *window) cardSeats() [2]core.Seat {
	first := w.settings.Game.FirstPersonSeat(w.timeline.snapshot.Record.Players)
	return [2]core.Seat{first, first.Other()}
}

// isYou reports whether seat is the one person at the table, with no name.
func (w *window) isYou(seat core.Seat) bool {
	computer, against := w.timeline.computerSeat()
	return against && seat != computer && w.timeline.player(seat).Name == ""
}

func (w *window) playerName(seat core.Seat) string {
	player := w.timeline.player(seat)
	switch {
	case w.timeline.watching():
		return w.watchedName(seat)
	case player.Name == settings.StandInNames[0]:
		return w.T("Player 1")
	case player.Name == settings.StandInNames[1]:
		return w.T("Player 2")
	case player.Name != "":
		return i18n.OneLine(player.Name)
	case player.IsComputer():
		return w.T("Computer")
	case w.isYou(seat):
		return w.T("You")
	default:
		return w.sideName(w.timeline.state.ColorOf(seat))
	}
}

// watchedName tells two computers apart.
func (w *window) watchedName(seat core.Seat) string {
	name := func(seat core.Seat) string {
		player := w.timeline.player(seat)
		return cmp.Or(player.Name, w.LevelName(ai.Level(player.Level)))
	}
	if name(seat) == name(seat.Other()) {
		return w.T("{name} ({side})", name(seat), w.sideName(w.timeline.state.ColorOf(seat)))
	}
	return name(seat)
}

// standInLine says so if a seat bears another program's name but is not played by it.
func (w *window) standInLine(seat core.Seat) string {
	if player := w.timeline.player(seat); player.IsComputer() && player.Name != "" && !player.External {
		return w.T("The built-in engine plays for {name}.", shorten(player.Name))
	}
	return ""
}

// sideName calls a colour by what the board shows for it.
func (w *window) sideName(c core.Color) string {
	look := w.look()
	switch {
	case look.Style == board.StyleStones:
		return w.Color(c)
	case c == core.Black:
		return cmp.Or(look.BlackMark, plainMarks[c])
	default:
		return cmp.Or(look.WhiteMark, plainMarks[c])
	}
}

func (w *window) card(seat core.Seat) panel.Player {
	t := &w.timeline
	player, color := t.player(seat), t.state.ColorOf(seat)
	onTurn := !t.state.Result.Over() && t.stated() == game.NoOutcome && t.state.Actor() == seat
	facts := []string{w.sideName(color)}
	if t.colorless() {
		color, facts = core.Empty, []string{w.T("No colour yet")}
	} else if player.IsComputer() && !player.External {
		facts = append(facts, w.T("level {n}", strconv.Itoa(player.Level)))
	}
	if facts[0] == w.playerName(seat) {
		facts = facts[1:]
	}
	if doing := w.doing(seat, onTurn); doing != "" {
		facts = append(facts, doing)
	}
	card := panel.Player{
		Name: w.playerName(seat), Status: i18n.Join(facts...), Figure: strconv.Itoa(t.snapshot.Score().Wins[seat]),
		Color: color, Look: w.look(), Computer: player.IsComputer(), OnTurn: onTurn,
	}
	if !w.keepsScore() || t.studying() {
		card.Figure = ""
	}
	if t.hasClock() && !t.studying() {
		card.Urgent = t.lowOnTime(seat)
		card.Figure = i18n.Dial(t.left(seat), card.Urgent)
	}
	return card
}

func (w *window) doing(seat core.Seat, onTurn bool) string {
	t := &w.timeline
	last, moved := t.lastMove()
	switch {
	case t.state.Result.Over() && t.state.Result.Winner == t.state.ColorOf(seat), t.stated() == game.WinFor(t.state.ColorOf(seat)):
		return w.T("won")
	case onTurn && t.live() && t.snapshot.Paused:
		return w.T("paused")
	case onTurn && t.live() && (t.snapshot.Thinking || t.snapshot.Waiting && !w.warned()):
		return w.T("thinking…")
	case onTurn && t.personToAct() && !t.snapshot.Held:
		return w.T("your move")
	case onTurn:
		return w.T("to move")
	case moved && last.Seat == seat && last.Action.Kind == core.Place && last.Color == t.state.ColorOf(seat) && !t.colorless():
		return w.T("played {point}", i18n.Point(last.Action.Point))
	default:
		return ""
	}
}

// keepsScore is false for a single game that is only being looked at.
func (w *window) keepsScore() bool {
	s := w.timeline.snapshot
	return !w.document.opened || !s.Held || s.Record.Before != game.Score{}
}

func (w *window) scoreLine() string {
	if !w.keepsScore() || w.timeline.studying() {
		return ""
	}
	score, seats := w.timeline.snapshot.Score(), w.cardSeats()
	first, second := strconv.Itoa(score.Wins[seats[0]]), strconv.Itoa(score.Wins[seats[1]])
	if score.Draws > 0 { // the tabs leave no room for the word as well
		return i18n.Join(first+" : "+second, w.T("{n} drawn", strconv.Itoa(score.Draws)))
	}
	return w.T("Score {first} : {second}", first, second)
}
