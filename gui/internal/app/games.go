package app

import (
	"context"
	"slices"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

// Games starts games, and seats their players.
type Games struct {
	app *App
	// succeeded is the ended game after which other people have given their names.
	succeeded *session.Snapshot
}

// Setup returns the next game, which is the current profile's.
func (g *Games) Setup() game.Setup { return g.Adapted(g.app.Profiles.Seat(g.app.Prefs.Game.Setup())) }

func (g *Games) start() document.Start {
	setup := g.Setup()
	return document.Start{Load: func(s *session.Session) *session.Answer { return s.NewGame(setup) }}
}

func (g *Games) newTab() *document.Document { return g.tellBenched(g.app.Tabs.add(g.start(), nil)) }

// tellBenched explains a new game in which the chosen engine has no seat.
func (g *Games) tellBenched(d *document.Document) *document.Document {
	if line := BenchedLine(*g.app.Words, g.app.Prefs.Game); line != "" && d != nil {
		d.Announce(view.Warning, g.app.Words.T("New game"), line)
	}
	return d
}

// New changes what the next game is, unless edit is nil, and starts it. It takes the place of a game in front, but not of a study, of pasted text or of a game that a friend waits for.
func (g *Games) New(edit func(*settings.Game)) {
	a, d, before := g.app, g.app.Front(), g.app.Prefs.Game
	var unfit string
	if edit != nil {
		a.Prefs.Change(func(s *settings.Settings) {
			edit(&s.Game)
			wanted := s.Game.HeadStart
			if s.Game.FitHeadStart(); s.Game.HeadStart != wanted {
				unfit = a.Words.T("What does not fit this game is taken off the head start.")
			}
		})
	}
	changes := view.Lines(LeftOut(*a.Words, before, a.Prefs.Game), unfit, BenchedLine(*a.Words, a.Prefs.Game))
	switch s := d.Timeline.Snapshot; {
	case d.Remote != nil && (!s.Linked() || s.State.Result.Over() && s.Remote.Status == session.Connected):
		g.greet(g.tellBenched(a.Tabs.add(g.start(), d)), changes, false)
	case s.Linked(), d.Timeline.Studying(), d.Origin.Text != "" && s.OnlyOpened: // pasted text that is unchanged is in no file
		g.greet(g.newTab(), changes, false)
	default:
		g.abandon(d)
		g.replace(d, d.Session.NewGame(g.Setup()), changes)
	}
}

// replace follows the request for another game in a document.
func (g *Games) replace(d *document.Document, answer *session.Answer, changes string) {
	previous := d.Timeline.Snapshot
	for _, study := range g.app.Tabs.everyones() {
		if study.Parent == d {
			study.Parent = nil
		}
	}
	unfinished := len(previous.Line) > 0 && !previous.State.Result.Over() && !previous.Idle && !previous.OnlyOpened
	d.Await(answer, func() { g.greet(d, changes, unfinished && d.Timeline.Snapshot.EarlierStored) })
}

func (g *Games) greet(d *document.Document, changes string, lastKept bool) {
	say, kept := g.app.Words, ""
	if lastKept {
		kept = say.T("The last one is kept under Game, Library.")
	}
	if changes != "" {
		d.Announce(view.Warning, say.T("New game"), changes, kept)
	} else if kept != "" {
		d.Tell(view.Info, say.T("New game"), kept)
	}
}

// LeftOut says what a change of board has switched off, or returns "".
func LeftOut(words i18n.Words, before, after settings.Game) string {
	if before.Size == after.Size && before.Line == after.Line {
		return ""
	}
	var off []string
	if before.Rule != after.Rule && !settings.HasVariants(after.Size, after.Line) {
		off = append(off, words.Variant(before.Rules().Variant))
	}
	if was := before.OpeningRule(); after.OpeningRule() == opening.None && !slices.Contains(opening.Fitting(after.Rules()), was) {
		off = append(off, words.Opening(was))
	}
	if len(off) == 0 {
		return ""
	}
	return words.T("Not possible on this board, so switched off: {rules}.", i18n.Join(off...))
}

// BenchedLine says so if the next game's added engine cannot play its rule.
func BenchedLine(words i18n.Words, g settings.Game) string {
	wanted := []settings.Computer{settings.Added(g.Engine)}
	if g.Watching {
		wanted = g.Watched[:]
	} else if g.TwoPlayers {
		return ""
	}
	if i := slices.IndexFunc(wanted, func(c settings.Computer) bool { return !c.CanPlay(g.Rules()) }); i >= 0 {
		return words.T("{name} cannot play this rule, so the built-in engine does.", i18n.Shorten(wanted[i].Engine))
	}
	return ""
}

func (g *Games) rematch() {
	d := g.app.Front()
	s := d.Timeline.Snapshot
	if g.succeeded != nil && g.succeeded.Record.Started.Equal(s.Record.Started) && g.succeeded.Game == s.Game {
		g.New(nil)
		return
	}
	if computer, against := d.Timeline.ComputerSeat(); against && !d.Opened() {
		side := s.Record.First
		if computer == core.SeatB {
			side = side.Other()
		}
		g.app.Prefs.Change(func(s *settings.Settings) { s.Game.Side = settings.SideOf(side) })
	}
	if slices.ContainsFunc(s.Record.Players[:], game.Player.Adapts) {
		g.abandon(d)
		g.replace(d, d.Session.NewGame(g.Adapted(s.Record.Exchanged())), "")
	} else {
		g.replace(d, d.Session.Rematch(), "")
	}
}

// Seat gives the people on the cards, from the top down, their names and marks: in the games to come,
// and unless nextGameOnly in the record in front.
func (g *Games) Seat(people [2]settings.Person, nextGameOnly bool) {
	d := g.app.Front()
	t, seats := d.Timeline, d.Say.CardSeats()
	players := t.Snapshot.Record.Players
	_, against := t.ComputerSeat()
	newMark := false
	for i, seat := range seats {
		newMark = newMark || people[i].Mark != "" && people[i].Mark != players[seat].Mark
		players[seat].Name, players[seat].Mark = people[i].Name, people[i].Mark
		if people[i].Name == "" && !against && !t.Watching() {
			players[seat].Name = settings.StandInNames[i]
		}
	}
	g.succeeded = nil
	if !d.Opened() { // a name in a file is no profile's
		players = g.app.Profiles.Identify(players, t.Snapshot.Record.Players)
	}
	if differ := players != t.Snapshot.Record.Players; differ && nextGameOnly {
		g.succeeded = t.Snapshot
		d.Tell(view.Info, d.Say.T("Names for the next game"), d.Say.T("The finished game is not changed."))
	} else if differ {
		d.Await(d.Session.SetPlayers(players), nil)
	}
	g.app.Prefs.Change(func(s *settings.Settings) {
		if newMark {
			s.Stones = settings.StonesCharacters
		}
		for i, seat := range seats {
			if players[seat].IsComputer() {
				people[i].Name = s.Game.People[i].Name
			}
		}
		if !d.Opened() && !t.Studying() { // those are other people
			s.Game.People = people
		}
	})
}

// AddEngine runs a program once, and lists it if it is an engine.
func (g *Games) AddEngine(path string) {
	a, say, file := g.app, g.app.Words, ShortName(path)
	a.Jobs.Start(say.T("Waiting for “{name}” to start…", file), func(ctx context.Context, _ func(float64)) func() {
		name, err := a.Engines.Check(ctx, path)
		if err != nil {
			return func() { a.Complain(say.T("Could not add “{name}”", file), say.EngineProblem(err)) }
		}
		return func() {
			a.Prefs.Change(func(s *settings.Settings) { name = s.AddEngine(name, path) })
			a.Tell(view.Good, say.T("{name} is added", name), say.T("Play against it from the Mode menu."))
		}
	})
}

// RemoveEngine takes an added engine off the list, and gives its seats to the built-in one.
func (g *Games) RemoveEngine(name string) {
	g.app.Prefs.Change(func(s *settings.Settings) { s.RemoveEngine(name) })
	for _, d := range g.app.Tabs.everyones() {
		seated := d.Timeline.Snapshot.Record.Players
		if players := g.app.Engines.WithKnown(seated); players != seated {
			d.Session.SetPlayers(players)
		}
	}
}

func (g *Games) commands(list *command.List) {
	say, t := g.app.Words, g.app.Front().Timeline
	list.Add(command.GameAgain,
		command.Command{Label: say.T("Start again"), Key: command.ControlShift("N"), Run: func() { g.New(nil) }},
		command.Command{
			ID: command.Rematch, Label: say.T("Rematch, changing sides"), Short: say.T("Rematch"), Key: command.Control("R"),
			Disabled: t.Studying(), Run: g.rematch,
		})
	g.addModeCommands(list)
	for _, rules := range BoardPresets() {
		label := i18n.Size(rules.Size)
		if rules == core.TicTacToe() {
			label = say.T("Tic-tac-toe")
		}
		list.Add(command.BoardSize, command.Command{
			Label: label, Checked: t.State.Rules.Size == rules.Size && t.State.Rules.Line == rules.Line,
			Run: func() { g.New(func(next *settings.Game) { next.SetBoard(rules.Size, rules.Line) }) },
		})
	}
}

// BoardPresets are the boards that the menu offers.
func BoardPresets() []core.Rules {
	presets := []core.Rules{core.TicTacToe()}
	for _, size := range []int{9, 10, 13, 15, 16, 19, 20} {
		presets = append(presets, core.Gomoku(size))
	}
	return presets
}

// addModeCommands ticks what describes the game on screen, which may have come from a file.
func (g *Games) addModeCommands(list *command.List) {
	d := g.app.Front()
	say, t := d.Say, d.Timeline
	record := t.Snapshot.Record
	computer, against := t.ComputerSeat()
	list.Add(command.ModePlayers, command.Command{
		Label: say.T("Two players"), Checked: !against && !t.Watching(),
		Run: func() { g.New(func(next *settings.Game) { next.TwoPlayers, next.Watching = true, false }) },
	})
	for _, side := range []settings.Side{settings.Black, settings.White} {
		first := record.First == side.Color()
		list.Add(command.ModePlayers, command.Command{
			Label: say.T("Play {side} against the computer", say.ColorName(side.Color())), Checked: against && first == (computer == core.SeatB),
			Run: func() {
				g.New(func(next *settings.Game) { next.TwoPlayers, next.Watching, next.Side = false, false, side })
			},
		})
		list.Add(command.ModeFirst, command.Command{
			Label: say.T("{side} moves first", say.ColorName(side.Color())), Checked: first, Disabled: side == settings.White && g.app.Prefs.Game.BlackMustStart(),
			Run: func() { g.New(func(next *settings.Game) { next.First = side }) },
		})
	}
	adapting := settings.Computer{Level: settings.Adapting}
	list.AddSubmenu(command.ModeOpponent, say.T("Level"), g.opponentChoice(say.T("{level}: {suits}", say.Computer(adapting), say.Suits(adapting)), adapting))
	for level := ai.MinLevel; level <= ai.MaxLevel; level++ {
		label := say.T("{level}: {suits}", say.Level(level), say.LevelSuits(level))
		list.AddSubmenu(command.ModeOpponent, say.T("Level"), g.opponentChoice(label, settings.Computer{Level: level}))
	}
	for _, engine := range g.app.Prefs.Engines {
		list.AddSubmenu(command.ModeOpponent, say.T("Play against an engine"), g.opponentChoice(i18n.Shorten(engine.Name), settings.Added(engine.Name)))
	}
}

// opponentChoice changes the opponent in mid-game. In any other state it starts a game against that one.
func (g *Games) opponentChoice(label string, opponent settings.Computer) command.Command {
	d := g.app.Front()
	s := d.Timeline.Snapshot
	players := s.Record.Players
	return command.Command{Label: label, Disabled: !opponent.CanPlay(s.Record.Rules), Checked: slices.ContainsFunc(players[:], opponent.Is), Run: func() {
		g.app.Prefs.Change(func(s *settings.Settings) { s.Game.PlayAgainst(opponent) })
		seat, against := d.Timeline.ComputerSeat()
		if !against || s.State.Result.Over() || s.Record.Study {
			g.New(nil)
			return
		}
		if players[seat].Adapts() && opponent.Is(players[seat]) {
			return // its strength is fixed for this game
		}
		setup := s.Record.Setup
		setup.Players[seat] = opponent.Player(players[seat].Mark)
		d.Await(d.Session.SetPlayers(g.Adapted(setup).Players), nil)
	}}
}
