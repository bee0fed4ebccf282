// Package narrator words a record as it stands on screen: its players, its steps and its result.
package narrator

import (
	"cmp"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/timeline"
	"gomoku/gui/internal/view"
)

// Narrator follows the language, the settings and the timeline that it was made with.
type Narrator struct {
	*i18n.Words
	settings *settings.Settings
	timeline *timeline.Timeline
}

// New returns a narrator of one timeline.
func New(words *i18n.Words, chosen *settings.Settings, line *timeline.Timeline) *Narrator {
	return &Narrator{words, chosen, line}
}

// CardSeats lists the seats from the top card down. Each player keeps their
// card through rematches and swaps.
func (n *Narrator) CardSeats() [2]core.Seat {
	first, alone := n.timeline.LoneSeat()
	if !alone {
		first = n.settings.Game.FirstPersonSeat(n.timeline.Snapshot.Record.Players)
	}
	return [2]core.Seat{first, first.Other()}
}

// IsYou reports whether seat is the one person at the table, with no name.
func (n *Narrator) IsYou(seat core.Seat) bool {
	own, alone := n.timeline.LoneSeat()
	return alone && seat == own && n.timeline.Player(seat).Name == ""
}

// ShortName is PlayerName for a title, which a long one would push off the window.
func (n *Narrator) ShortName(seat core.Seat) string { return i18n.Shorten(n.PlayerName(seat)) }

// PlayerName is what the cards and the banner call a seat.
func (n *Narrator) PlayerName(seat core.Seat) string {
	player := n.timeline.Player(seat)
	switch {
	case n.timeline.Watching():
		return n.watchedName(seat)
	case player.Name == settings.StandInNames[0]:
		return n.T("Player 1")
	case player.Name == settings.StandInNames[1]:
		return n.T("Player 2")
	case player.Name != "":
		return i18n.OneLine(player.Name)
	case player.IsComputer():
		return n.T("Computer")
	case n.IsYou(seat):
		return n.T("You")
	case player.Remote && n.timeline.IsHere(seat.Other()):
		return n.T("Your friend")
	default:
		return n.SideName(n.timeline.State.ColorOf(seat))
	}
}

// watchedName tells two computers apart.
func (n *Narrator) watchedName(seat core.Seat) string {
	name := func(seat core.Seat) string {
		player := n.timeline.Player(seat)
		return cmp.Or(player.Name, n.LevelName(ai.Level(player.Level)))
	}
	if name(seat) == name(seat.Other()) {
		return n.T("{name} ({side})", name(seat), n.SideName(n.timeline.State.ColorOf(seat)))
	}
	return name(seat)
}

// SideName calls a colour by what the board shows for it.
func (n *Narrator) SideName(c core.Color) string {
	look := n.Look()
	switch {
	case look.Style == view.StyleStones:
		return n.Color(c)
	case c == core.Black:
		return cmp.Or(look.BlackMark, PlainMarks[c])
	default:
		return cmp.Or(look.WhiteMark, PlainMarks[c])
	}
}

// ColorName calls a colour whoever plays it. Unlike sideName it uses no player's own mark, which goes with the player.
func (n *Narrator) ColorName(c core.Color) string { return NameIn(*n.Words, n.showsCrosses(), c) }

// showsCrosses reports whether the game's board has X for Black and O for White.
func (n *Narrator) showsCrosses() bool {
	look := n.Look()
	return look.Style != view.StyleStones && look.BlackMark == "" && look.WhiteMark == ""
}

// InCells reports whether marks stand in cells, as in tic-tac-toe.
func (n *Narrator) InCells() bool { return n.timeline.State.Rules == core.TicTacToe() }

// Look is how the stones are drawn.
func (n *Narrator) Look() view.Look {
	look := n.stoneLook()
	look.HighContrast = n.settings.HighContrast
	return look
}

func (n *Narrator) stoneLook() view.Look {
	t := n.timeline
	switch {
	case n.settings.Stones == settings.StonesCharacters:
		return view.Look{
			Style:     view.StyleCharacters,
			BlackMark: t.Player(t.State.SeatOf(core.Black)).Mark,
			WhiteMark: t.Player(t.State.SeatOf(core.White)).Mark,
		}
	case n.settings.Stones == settings.StonesCrosses || n.InCells():
		return view.Look{Style: view.StyleCrosses}
	default:
		return view.Look{Style: view.StyleStones}
	}
}

// Naming is for other games than this one.
func (n *Narrator) Naming() Naming {
	return NamingOf(*n.Words, n.settings)
}
