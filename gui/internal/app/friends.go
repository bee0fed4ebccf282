package app

import (
	"cmp"
	"errors"
	"net/netip"
	"path/filepath"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/remote"
	"gomoku/gui/internal/remote/link"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

// Friends starts games with people on other devices.
type Friends struct {
	app    *App
	store  *remote.Store
	public bool
	// resumed are the last launch's links that have no tab yet.
	resumed []*remote.Game
	// afterRestoring is what the command line asks for.
	afterRestoring func()
	warned         bool
}

func newFriends(a *App, public bool) *Friends {
	f := &Friends{app: a, public: public}
	f.store = &remote.Store{
		Dir:     filepath.Join(a.DataDir, "remote"),
		Changed: func() { a.Tasks.Post(func() {}) }, // any event draws the window again
		Failed:  func(err error) { a.Tasks.Post(func() { f.storeFailed(err) }) },
	}
	return f
}

func (f *Friends) storeFailed(err error) {
	if a := f.app; !f.warned && a.DataDir != Nowhere {
		f.warned = true
		a.Complain(a.Words.T("If you quit now, this game cannot be rejoined"), a.trouble.playOn(err, f.store.Dir))
	}
}

// Name is the one that a friend will see, or "".
func (f *Friends) Name() string {
	return cmp.Or(f.app.Profiles.Current().Name, f.app.Prefs.Game.People[0].Name)
}

// seat gives the person here a seat under a name, which is remembered.
func (f *Friends) seat(setup game.Setup, seat core.Seat, name string) game.Setup {
	a := f.app
	if name = strings.TrimSpace(name); a.Profiles.Current().Name == "" && name != f.Name() {
		a.Prefs.Change(func(s *settings.Settings) { s.Game.People[0].Name = name })
	}
	setup.Players[seat].Name = name
	return a.Profiles.Claim(setup, seat)
}

// Reach is how the settings let a friend connect.
func (f *Friends) Reach() remote.Reach {
	chosen := f.app.Prefs.Friends
	reach := remote.Reach{Address: chosen.Address, Relay: f.allowed(cmp.Or(chosen.Relay, link.DefaultRelay))}
	if !f.public && reach.Address != link.NoAddress && !isLoopback(reach.Address) {
		reach.Address = "127.0.0.1:0"
	}
	return reach
}

// allowed returns a relay, or "" if it is not to be used.
func (f *Friends) allowed(relay string) string {
	if f.app.Prefs.Friends.NoRelay || !f.public && !isLoopback(relay) {
		return ""
	}
	return relay
}

func isLoopback(address string) bool {
	parsed, err := netip.ParseAddrPort(address)
	return err == nil && parsed.Addr().IsLoopback()
}

// Invite opens an invitation to a game, in which the host has that name, and shows its links.
func (f *Friends) Invite(next settings.Game, name string, reach remote.Reach) {
	a := f.app
	if err := next.Setup().Validate(); err != nil {
		a.Complain(a.Words.T("Could not open the invitation"), a.Words.Refusal(err))
		return
	}
	a.Prefs.Change(func(s *settings.Settings) { s.Game = next })
	if _, err := f.invite(next, name, reach); err != nil {
		a.Complain(a.Words.T("Could not open the invitation"), f.listenProblem(err))
	}
}

func (f *Friends) invite(next settings.Game, name string, reach remote.Reach) (*remote.Host, error) {
	setup, seat := next.WithFriend()
	g, err := f.store.Invite(remote.Terms{Setup: f.seat(setup, seat, name), Host: seat}, reach)
	if err != nil {
		return nil, err
	}
	if f.show(g) {
		f.app.window.ShowInvitation(f.app.Front())
	}
	return g.Host, nil
}

func (f *Friends) listenProblem(err error) string {
	switch say := f.app.Words; {
	case errors.Is(err, link.ErrNoWay):
		return say.T("With no address and no relay, nobody could join. See Settings, Friends.")
	case errors.Is(err, link.ErrAddress):
		return say.T("An address in Settings, Friends is not of the form host:port.")
	default:
		return view.Lines(say.T("This computer does not let Gomoku listen there."), err.Error())
	}
}

// Host is for the command line. Once the tabs are back it invites to a default game, and reports the link.
// If an unfinished game has taken that very address again, it is that game's.
func (f *Friends) Host(reach remote.Reach, report func(link string, err error)) {
	f.afterRestoring = func() {
		tabs := f.app.Tabs
		if d := tabs.find(func(d *document.Document) bool {
			return d.Remote != nil && d.Remote.Host != nil && d.Remote.Host.Holds(reach)
		}); d != nil {
			tabs.Show(d)
			report(d.Remote.Host.Link(link.Player), nil)
			return
		}
		if host, err := f.invite(settings.Default().Game, f.Name(), reach); err != nil {
			report("", err)
		} else {
			report(host.Link(link.Player), nil)
		}
	}
}

func (f *Friends) show(g *remote.Game) (shown bool) {
	tabs := f.app.Tabs
	var replaced *document.Document
	if tabs.front != nil && isUntouched(tabs.front) {
		replaced = tabs.front
	}
	if shown = tabs.add(linked(document.Start{}, g, nil), replaced) != nil; !shown {
		f.app.Tasks.Go(g.Close)
	}
	return shown
}

func linked(start document.Start, g *remote.Game, stored *game.Record) document.Start {
	start.Remote, start.Load = g, func(s *session.Session) *session.Answer { return g.Start(s, stored) }
	return start
}

// LinkProblem says why a text is no invitation, or returns "".
func (f *Friends) LinkProblem(text string) string {
	_, err := remote.Read(text)
	switch say := f.app.Words; {
	case err == nil:
		return ""
	case errors.Is(err, link.ErrPageLink):
		return say.T("That link is for a browser. Open it there, or ask for the link for the app.")
	case errors.Is(err, link.ErrCutOff):
		return say.T("The link is cut off or changed. Copy all of it again.")
	case errors.Is(err, link.ErrVersion):
		return view.Lines(say.T("{sentence}.", say.T("Your friend has another version of Gomoku")), say.T("Both of you should install the newest."))
	default:
		return say.T("That is no invitation. Its link begins with gomoku://")
	}
}

// AskToJoin says who invites to what. Nothing is dialled unless the person agrees.
func (f *Friends) AskToJoin(text string) {
	a, say := f.app, f.app.Words
	invitation, err := remote.Read(text)
	if err != nil {
		a.Complain(say.T("Could not read the invitation"), f.LinkProblem(text))
		return
	}
	if d := a.Tabs.find(func(d *document.Document) bool { return d.Timeline.Snapshot.Linked() && d.Remote.Has(invitation) }); d != nil {
		a.Tabs.Show(d)
		if d.Remote.Host != nil {
			d.Tell(view.Info, say.T("That is your own invitation"), say.T("Send it to your friend."))
		}
		return
	}
	named := invitation.Relay
	invitation.Relay = f.allowed(named)
	terms := invitation.Terms
	host, seat := cmp.Or(i18n.Shorten(terms.Setup.Players[terms.Host].Name), say.T("A friend")), terms.Host.Other()
	question := view.Question{
		Title: say.T("{name} invites you to watch", host),
		Text:  view.Lines(say.SetupLine(terms.Setup), f.wayLine(invitation, named)),
	}
	name, accept := &view.Field{Label: say.T("Your name"), Hint: say.T("Optional"), Text: f.Name()}, say.T("Watch")
	if invitation.Role == link.Player {
		question.Title, question.Field, accept = say.T("{name} invites you to a game", host), name, say.T("Join")
		question.Text = view.Lines(say.SetupLine(terms.Setup), say.SeatLine(terms.Setup, seat), f.wayLine(invitation, named))
	}
	question.Answers = []view.Answer{{Label: accept, Run: func() {
		if invitation.Role == link.Player {
			invitation.Terms.Setup = f.seat(terms.Setup, seat, name.Text)
		} else {
			invitation.Terms.Setup.SetOwner(a.Profiles.Current().ID)
		}
		f.join(invitation)
	}}}
	a.window.Ask(question)
}

func (f *Friends) wayLine(invitation remote.Invitation, named string) string {
	switch say := f.app.Words; {
	case invitation.Relay != "":
		return say.T("If there is no direct way, the game goes through the relay {relay}, which cannot read it.", invitation.Relay)
	case named != "":
		return say.T("The relay is switched off in Settings, so this works only if your friend can be reached directly.")
	default:
		return say.T("The connection is direct, with no relay.")
	}
}

func (f *Friends) join(invitation remote.Invitation) {
	g, err := f.store.Join(invitation)
	if err != nil {
		f.app.Complain(f.app.Words.T("Could not read the invitation"), f.app.Words.Refusal(err))
		return
	}
	f.show(g)
}

func (f *Friends) commands(list *command.List) {
	say, d := f.app.Words, f.app.Front()
	s := d.Timeline.Snapshot
	if !s.Linked() {
		return
	}
	leave := command.Command{ID: command.LeaveFriend, Label: say.T("Leave the game"), Run: func() { f.AskToLeave(d, func() {}) }}
	if s.Remote.Status == session.Waiting {
		leave.Label, leave.Run = say.T("Stop connecting"), func() { f.app.Tabs.Close(d) }
		if s.Remote.Role == session.Host {
			leave.Label = say.T("Withdraw the invitation")
		}
	} else if s.State.Result.Over() {
		leave.Short = say.T("Disconnect")
	}
	list.AddSubmenu(command.GameInPlay, say.T("This game"), leave)
}

// AskToLeave ends a document's link for good, if it has one, and calls then. It asks first if that would break a game off.
func (f *Friends) AskToLeave(d *document.Document, then func()) {
	say, s := d.Say, d.Timeline.Snapshot
	if !s.Linked() {
		then()
		return
	}
	leave := func() {
		d.Remote.Leave()
		then()
	}
	name := say.ShortName(s.Remote.Seat.Other())
	question := view.Question{Title: say.T("Leave the game with {name}?", name), Answers: []view.Answer{{Label: say.T("Leave the game"), Run: leave}}}
	switch {
	case s.InPlay && s.Remote.Status != session.Waiting:
		question.Text = say.T("It stays unfinished, and cannot go on. To go on later, just quit Gomoku instead.")
	case s.Remote.Status == session.Away && s.Remote.Role != session.Watcher:
		question.Text = say.T("{name} is away, and may not know yet how it ended.", name)
	default:
		leave()
		return
	}
	f.app.window.Ask(question)
}
