package friend

import (
	"errors"
	"strconv"

	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/remote/guest"
	"gomoku/gui/internal/remote/link"
	"gomoku/gui/internal/remote/wire"
	"gomoku/gui/internal/view"
)

func (m *mode) Show(screen *view.Screen) {
	t, say := m.doc.Timeline, m.doc.Say
	s, r := t.Snapshot, t.Snapshot.Remote
	if r == nil {
		return
	}
	if !s.Linked() {
		m.showEnded(screen)
		return
	}
	m.showButtons(screen)
	if message, urgent := m.message(); urgent {
		screen.Banner, screen.Record.Recap = message, view.Recap{}
	} else if !s.State.Result.Over() && t.Live() {
		screen.Banner.Detail = view.Lines(screen.Banner.Detail, m.helpLine())
	}
	screen.Banner.Detail = view.Lines(screen.Banner.Detail, m.awaitedLine(), m.remarkLine())
	for i, seat := range say.CardSeats() {
		card := &screen.Record.Cards[i]
		if r.Away[seat] && r.Status != session.Waiting {
			card.Status = i18n.Join(say.SideName(t.State.ColorOf(seat)), say.T("away"))
		} else if r.Status == session.Waiting {
			card.OnTurn, card.Status = false, ""
		}
	}
	if r.Watchers > 0 {
		screen.Record.Score = i18n.Join(say.T("{n} watching", strconv.Itoa(r.Watchers)), screen.Record.Score)
	}
	if r.Sending != nil && r.Sending.PutsStone() && t.Live() {
		screen.Board.Pending, screen.Board.Ghost = &r.Sending.Point, t.State.ToMove
	}
}

// message is what must be said in place of the game's own banner.
func (m *mode) message() (message view.Message, urgent bool) {
	t, say := m.doc.Timeline, m.doc.Say
	s, r := t.Snapshot, t.Snapshot.Remote
	switch {
	case r.Status == session.Waiting && r.Role == session.Host:
		return view.Say(view.Info, say.T("Waiting for your friend"), say.T("Send the link, or let them scan the code."), m.relayLine()), true
	case r.Status == session.Waiting && r.Err == nil:
		return view.Say(view.Info, say.T("Connecting…")), true
	case r.Status == session.Waiting:
		title, why := m.trouble(r.Err)
		return view.Say(view.Warning, title, why, say.T("Still trying…")), true
	case s.Offer != nil && (m.asked() || r.Role == session.Watcher):
		return view.Say(view.Info, say.OfferMade(s.Offer.Kind, say.ShortName(s.Offer.From)), m.offerLine(s.Offer.Kind)), true
	case !t.Live() || s.State.Result.Over():
		return message, false
	}
	for _, seat := range []core.Seat{core.SeatA, core.SeatB} {
		if r.Away[seat] {
			return view.Say(view.Warning, say.T("{name} is away", say.ShortName(seat)), m.awayLines()...), true
		}
	}
	return message, false
}

func (m *mode) offerLine(kind session.OfferKind) string {
	switch say := m.doc.Say; {
	case kind == session.AllowHelp:
		return say.T("Both of you would get hints, the alarm, the coach and analysis.")
	case m.doc.Timeline.State.Result.Over():
		return say.ResultMessage().Title
	default:
		return say.LastStepLine()
	}
}

func (m *mode) awayLines() []string {
	t, say := m.doc.Timeline, m.doc.Say
	s := t.Snapshot
	lines := []string{say.T("The game goes on when the connection is back.")}
	switch {
	case s.Remote.Sending != nil:
		lines = append(lines, say.T("Your move is kept, and will be sent then."))
	case s.LocalToAct() && s.Ticking:
		lines = append(lines, say.T("It is your move, and your clock runs."))
	case s.LocalToAct():
		lines = append(lines, say.T("It is your move. You can make it now."))
	case t.HasClock() && s.Remote.Role != session.Watcher:
		lines = append(lines, say.T("Your clock stands meanwhile."))
	}
	if errors.Is(s.Remote.Err, link.ErrNoRelay) {
		lines = append(lines, say.T("The relay cannot be reached."))
	}
	return append(lines, m.relayLine())
}

func (m *mode) relayLine() string {
	if host := m.doc.Remote.Host; host != nil && host.RelayState() == link.RelayUnreachable {
		return m.doc.Say.T("The relay cannot be reached, so only someone on this network can join.")
	}
	return ""
}

func (m *mode) helpLine() string {
	if m.doc.HelpBarred() {
		return m.doc.Say.T("Hints and the alarm are off for both.")
	}
	return m.doc.Say.T("{sentence}.", m.doc.Say.T("Hints are on for both"))
}

func (m *mode) awaitedLine() string {
	switch s := m.doc.Timeline.Snapshot; {
	case s.Remote.Role == session.Watcher:
	case s.Offer != nil && s.Offer.From == s.Remote.Seat:
		return m.doc.Say.OfferAwaited(s.Offer.Kind)
	case s.State.Result.Over() && s.Remote.Status == session.Away:
		return m.doc.Say.T("{sentence}.", m.doc.Say.T("{name} is away", m.friend()))
	}
	return ""
}

func (m *mode) remarkLine() string {
	if !m.remark.Running() {
		return ""
	}
	say, said := m.doc.Say, m.doc.Timeline.Snapshot.Remote.Said
	return say.T("{name}: “{phrase}”", say.ShortName(said.Seat), say.Phrase(said.Phrase))
}

// showEnded says why the link has ended. A game that had reached its own end keeps its banner.
func (m *mode) showEnded(screen *view.Screen) {
	t, say := m.doc.Timeline, m.doc.Say
	s := t.Snapshot
	if !t.Live() || !s.Record.HasRemoteSeat() {
		return
	}
	title, why := m.trouble(s.Remote.Err)
	screen.Choices, screen.Actions = [2][]command.ID{}, view.Row(command.NewGame).With(command.NewGame)
	switch {
	case s.State.Result.Over():
		screen.Banner.Detail = view.Lines(screen.Banner.Detail, say.T("{sentence}.", title))
	case len(s.Line) > 0 && s.EarlierStored && m.doc.StoreErr == nil:
		screen.Banner = view.Say(view.Warning, title, why, say.T("The unfinished game is kept under Game, Library."))
	default:
		screen.Banner = view.Say(view.Warning, title, why)
	}
}

// trouble names the cause of a link that fails, or that has ended.
func (m *mode) trouble(err error) (title, why string) {
	say := m.doc.Say
	switch {
	case errors.Is(err, session.ErrLeftHere):
		return say.T("The connection is closed"), ""
	case errors.Is(err, wire.ErrLeft):
		return say.T("{name} has left", m.friend()), ""
	case errors.Is(err, wire.ErrUsed):
		return say.T("This invitation is used"), say.T("Someone else has joined with it. Ask for a new one.")
	case errors.Is(err, wire.ErrWithdrawn):
		return say.T("This invitation is withdrawn"), say.T("Ask for a new one.")
	case errors.Is(err, wire.ErrVersion):
		return say.T("Your friend has another version of Gomoku"), say.T("Both of you should install the newest.")
	case errors.Is(err, wire.ErrFull), errors.Is(err, link.ErrBusy):
		return say.T("Too many people are connected"), ""
	case errors.Is(err, guest.ErrOtherGame):
		return say.T("That is not the game in the invitation"), say.T("Ask for a new one.")
	case errors.Is(err, guest.ErrUnfaithful), errors.Is(err, wire.ErrMalformed):
		return say.T("The other program broke the rules"), say.T("It sent something that cannot be true of this game.")
	case errors.Is(err, link.ErrNoRelay):
		return say.T("No relay"), say.T("Your friend cannot be reached directly, and the relay does not answer.")
	default:
		return say.T("Nobody is there"), say.T("Your friend's app is closed or out of reach, or the invitation is withdrawn.")
	}
}
