// Package scene words a remote game for the page, as plain values that need no knowledge of the rules to draw.
package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/narrator"
	"gomoku/replay"
)

// Scene is what one page knows.
type Scene struct {
	Language string
	Words    i18n.Words
	// Role is Guest or Watcher, or zero for someone who only looks at the invitation.
	Role session.Role
	// Game is nil until the referee has sent it.
	Game *Game
	// Refusal is why the last wish failed, and Ended why the link is over.
	Refusal, Ended error
}

// Game is the referee's last state, replayed.
type Game struct {
	session.Shared
	State  game.State
	record *game.Record
	line   []game.Step
	heard  time.Time
}

// Follow takes a state that package wire has judged.
func (s *Scene) Follow(shared session.Shared) {
	if s.Game == nil || s.Game.Number() != shared.Number() || s.Game.Offer != shared.Offer {
		s.Refusal = nil
	}
	g := &Game{Shared: shared, heard: time.Now()}
	g.record, _ = shared.Record()
	g.line, g.State, _ = g.record.Line(g.record.End)
	s.Game = g
}

// Seat is the guest's.
func (s *Scene) Seat() core.Seat { return s.Game.Host.Other() }

// CardOf returns the place of a seat's card, which stays through swaps and rematches.
func (s *Scene) CardOf(seat core.Seat) int {
	if seat == s.Game.Host {
		return 1
	}
	return 0
}

// At names the position.
func (s *Scene) At() string { return fmt.Sprint(s.Game.Number()) }

// View has no effects.
func (s *Scene) View() *View {
	v := &View{Language: s.Language, Languages: i18n.Languages(), Labels: s.labels(), Final: s.Ended != nil || s.Role == 0}
	if s.Game == nil {
		v.Banners = []Banner{s.ending()}
		return v
	}
	v.Heading, v.Board = s.Words.SetupLine(s.Game.Setup), s.board()
	if s.Role == 0 {
		v.Invitation, v.Banners = true, []Banner{s.invitation()}
		return v
	}
	v.At, v.Cards, v.Footing = s.At(), []Card{s.card(s.Seat()), s.card(s.Game.Host)}, s.footing()
	v.Banners = s.banners()
	if s.plays() {
		v.Phrases, v.Menu = s.phrases(), s.menu()
	}
	if (s.over() || s.Ended != nil) && len(s.Game.line) > 0 {
		v.File = s.file()
	}
	return v
}

func (s *Scene) labels() Labels {
	w := s.Words
	offline := Banner{
		Tone: Warn, Title: w.T("No connection to the game"),
		Detail: w.T("Trying again. Gomoku must be open on your friend's computer, and you must be on the same network."),
	}
	return Labels{
		Join: w.T("Join the game"), Name: w.T("Your name (if you like)"), Say: w.T("Say something"), More: w.T("Menu"), Cancel: w.T("Cancel"),
		Language: w.T("Language"), Download: w.T("Download the game"), Board: w.T("Board"),
		Offline: offline, Sending: w.T("Your last move is still on its way"),
		Nudges: [4]string{w.T("Aim further left"), w.T("Aim higher"), w.T("Aim lower"), w.T("Aim further right")},
	}
}

func (s *Scene) over() bool { return s.Game.State.Result.Over() }

// plays reports whether the reader has a seat, and the link still stands.
func (s *Scene) plays() bool { return s.Role == session.Guest && s.Ended == nil }

func (s *Scene) underWay() bool { return s.Game.Joined && s.Ended == nil && !s.over() }

func (s *Scene) toAct() bool { return s.plays() && s.underWay() && s.Game.State.Actor() == s.Seat() }

func (s *Scene) isReader(seat core.Seat) bool { return s.Role == session.Guest && seat == s.Seat() }

func (s *Scene) inCells() bool { return s.Game.State.Rules == core.TicTacToe() }

func (s *Scene) side(c core.Color) string { return narrator.NameIn(s.Words, s.inCells(), c) }

func (s *Scene) name(seat core.Seat) string {
	given := s.Game.Setup.Players[seat].Name
	switch {
	case s.isReader(seat):
		return cmp.Or(given, s.Words.T("You"))
	case s.Role == session.Watcher:
		return cmp.Or(given, s.side(s.Game.State.ColorOf(seat)))
	default:
		return cmp.Or(given, s.Words.T("Your friend"))
	}
}

// colorless reports whether the opening has yet to give the players their colours.
func (s *Scene) colorless() bool {
	chosen := func(step game.Step) bool { return step.Action.Kind == core.Swap || step.Action.Kind == core.Keep }
	return !s.over() && slices.ContainsFunc(s.Game.State.Opening.Ahead(), isChoice) && !slices.ContainsFunc(s.Game.line, chosen)
}

func isChoice(stage opening.Stage) bool { return stage.Task == opening.Choose }

func (s *Scene) card(seat core.Seat) Card {
	g, w := s.Game, s.Words
	color := g.State.ColorOf(seat)
	c := Card{
		Name: s.name(seat), Active: s.underWay() && g.State.Actor() == seat,
		Away: seat != g.Host && g.Joined && g.GuestAway && s.Role == session.Watcher && s.Ended == nil,
	}
	var facts []string
	if !s.colorless() {
		c.Color, facts = color.String(), []string{s.side(color)}
	}
	switch {
	case c.Away:
		facts = append(facts, w.T("away"))
	case g.State.Result.Winner == color:
		facts = append(facts, w.T("won"))
	case c.Active && s.isReader(seat):
		facts = append(facts, w.T("your move"))
	case c.Active:
		facts = append(facts, w.T("to move"))
	}
	c.Status = i18n.Join(facts...)

	if g.Setup.Clock.Start() > 0 {
		left := g.record.LeftAt(g.record.End)[seat]
		c.Clock = &Clock{Running: c.Active && !c.Away && len(g.line) > 0}
		c.Clock.Own = c.Clock.Running && s.isReader(seat)
		if c.Active && !c.Clock.Own {
			left -= g.Spent
		}
		if c.Clock.Running && !c.Clock.Own {
			left -= time.Since(g.heard)
		}
		c.Clock.Left = max(0, left.Milliseconds())
	}
	return c
}

func (s *Scene) footing() string {
	g, w := s.Game, s.Words
	var facts []string
	if score := g.Before.With(&g.State); g.Before != (game.Score{}) {
		facts = append(facts, w.T("Score {first} : {second}", strconv.Itoa(score.Wins[s.Seat()]), strconv.Itoa(score.Wins[g.Host])))
		if score.Draws > 0 {
			facts = append(facts, w.T("{n} drawn", strconv.Itoa(score.Draws)))
		}
	}
	if g.HelpAllowed {
		facts = append(facts, w.T("Hints are allowed for both"))
	} else if !s.over() {
		facts = append(facts, w.T("Hints are off for both"))
	}
	if g.Watchers > 0 && s.Ended == nil {
		facts = append(facts, w.T("{n} watching", strconv.Itoa(g.Watchers)))
	}
	return i18n.Join(facts...)
}

func (s *Scene) file() *File {
	data, err := replay.Bytes(s.Game.record)
	if err != nil {
		return nil
	}
	return &File{Name: replay.SuggestName(s.Game.record) + replay.Extension, Text: string(data)}
}
