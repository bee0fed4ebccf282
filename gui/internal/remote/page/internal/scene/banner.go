package scene

import (
	"errors"
	"slices"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/core/session"
	"gomoku/gui/internal/remote/wire"
	"gomoku/gui/internal/view"
)

func (s *Scene) invitation() Banner {
	g, w := s.Game, s.Words
	var colour string
	if !s.colorless() {
		colour = w.T("You will play {side}.", s.side(g.State.ColorOf(s.Seat())))
	}
	rule := w.T("{sentence}.", w.HowToWin(g.Setup.Rules, s.side(core.Black)))
	return Banner{Tone: Info, Title: w.T("{name} invites you to a game", s.name(g.Host)), Detail: view.Lines(rule, colour)}
}

func (s *Scene) ending() Banner {
	w := s.Words
	b := Banner{Tone: Warn, Detail: w.T("Ask your friend for a new code.")}
	switch {
	case errors.Is(s.Ended, session.ErrLeftHere):
		return Banner{Tone: Plain, Title: w.T("You have left the game")}
	case errors.Is(s.Ended, wire.ErrLeft) && s.Role == session.Guest && s.Game != nil:
		return Banner{Tone: Plain, Title: w.T("{name} has left the game", s.name(s.Game.Host))}
	case errors.Is(s.Ended, wire.ErrLeft):
		return Banner{Tone: Plain, Title: w.T("The players have left")}
	case errors.Is(s.Ended, wire.ErrUsed):
		b.Title = w.T("This invitation has been used")
		b.Detail = w.T("If it was you who joined, open the link in the same browser as then.")
	case errors.Is(s.Ended, wire.ErrWithdrawn):
		b.Title = w.T("This invitation was withdrawn")
	case errors.Is(s.Ended, wire.ErrFull):
		b.Title, b.Detail = w.T("Too many people are watching"), ""
	default:
		b.Title = w.T("This link is cut off, or is for an earlier game")
	}
	return b
}

// banners lists what needs the reader's attention most first.
func (s *Scene) banners() (all []Banner) {
	g, w := s.Game, s.Words
	if s.Ended != nil {
		all = append(all, s.ending())
	} else if s.Refusal != nil {
		all = append(all, Banner{Tone: Warn, Title: w.Refusal(s.Refusal)})
	}
	switch offer := g.Offer; {
	case s.Ended != nil:
	case offer.Kind != 0:
		all = append(all, s.offer())
	case g.Declined.Kind != 0 && s.isReader(g.Declined.From):
		all = append(all, Banner{Tone: Warn, Title: w.OfferDeclined(g.Declined.Kind, s.name(g.Host))})
	}
	switch {
	case s.over():
		all = append(all, s.result())
	case s.Ended != nil:
	case !g.Joined:
		all = append(all, Banner{Tone: Plain, Title: w.T("The game begins when both players are there")})
	case s.toAct():
		all = append(all, s.task())
	default:
		all = append(all, Banner{Tone: Plain, Title: w.T("{name} to move", s.name(g.State.Actor())), Detail: s.lastStep()})
	}
	return all
}

func (s *Scene) offer() Banner {
	offer, w := s.Game.Offer, s.Words
	if s.isReader(offer.From) {
		return Banner{Tone: Info, Title: w.OfferAwaited(offer.Kind)}
	}
	b := Banner{Tone: Info, Title: w.OfferMade(offer.Kind, s.name(offer.From))}
	if s.plays() {
		b.Buttons = []Button{s.about(w.T("Accept"), session.Accepting, offer.Kind), s.about(w.T("Decline"), session.Declining, offer.Kind)}
		b.Buttons[0].Primary = true
	}
	if s.plays() && offer.Kind == session.AllowHelp {
		b.Detail = s.helpCaveat()
	}
	return b
}

func (s *Scene) helpCaveat() string {
	return s.Words.T("This page will only warn you of threats and forbidden points. Your friend's app can also suggest moves.")
}

func (s *Scene) result() Banner {
	state, w := &s.Game.State, s.Words
	length := state.Rules.Line
	for _, run := range s.winningRuns() {
		length = max(length, run.Length)
	}
	b := Banner{Tone: Info, Detail: w.Ending(state.Result.Ending, length, s.side(state.Result.Winner.Other()))}
	if state.IsDeadDraw() {
		b.Detail = w.T("Nobody can make a line of {count} any more.", w.Count(state.Rules.Line))
	}
	last, _ := s.lastStone()
	if foul, ok := state.Foul(last, core.Black); ok && state.Result.Ending == core.ByFoul {
		b.Detail = w.T("{sentence}.", w.Refusal(&core.FoulError{Foul: foul}))
	}
	switch winner := state.SeatOf(state.Result.Winner); {
	case state.Result.Winner == core.Empty:
		b.Title = w.T("A draw")
	case s.isReader(winner):
		b.Tone, b.Title = Triumph, w.T("You win!")
	default:
		b.Title = w.T("{name} wins", s.name(winner))
	}
	if s.plays() && s.Game.Offer.Kind == 0 && s.Game.Declined != (session.Offer{Kind: session.Rematch, From: s.Seat()}) {
		b.Buttons = []Button{s.about(w.T("Rematch"), session.Offering, session.Rematch)}
		b.Buttons[0].Primary = true
	}
	return b
}

// task tells the reader what to do on their turn.
func (s *Scene) task() Banner {
	state, w := &s.Game.State, s.Words
	tapping := w.T("Tap to aim, and tap again to confirm.")
	if state.Opening.Active() {
		title, advice := w.Guide(state, len(s.lastRun(core.Place, s.Seat())), s.side)
		// Those of the window speak of clicks and keys.
		switch state.Opening.Stage().Task {
		case opening.Offer:
			advice = w.T("Tap a point twice. Your friend will pick one of your offers. Mirror images count as the same move.")
		case opening.Pick:
			advice = w.T("Tap twice the lettered stone that suits you best.")
		case opening.Declare:
			advice = w.T("{side} must offer that many points for move 5, and the other side picks one. More is harder for {black}. Your opponent may then take either colour.", s.side(core.Black), s.side(core.Black))
		default:
		}
		return Banner{Tone: Info, Title: title, Detail: view.Lines(s.lastStep(), advice), Buttons: s.choices()}
	}
	if alarm := s.alarm(); alarm != nil {
		title, advice := w.Alarm(alarm, &state.Position, s.side)
		return Banner{Tone: Alarm, Title: title, Detail: advice}
	}
	if state.Moves >= 2*state.Rules.Line {
		tapping = ""
	}
	return Banner{Tone: Info, Title: w.T("Your move"), Detail: view.Lines(s.lastStep(), s.voidRun(), tapping)}
}

// lastStep tells what was just done, unless the reader did it.
func (s *Scene) lastStep() string {
	w, line := s.Words, s.Game.line
	if len(line) == 0 {
		return ""
	}
	step := line[len(line)-1]
	switch {
	case s.isReader(step.Seat):
		return s.voidRun()
	case step.Action.Kind == core.Offer:
		return w.T("{sentence}.", w.Offers(s.name(step.Seat), s.lastRun(core.Offer, step.Seat)))
	default:
		return w.T("{sentence}.", w.Step(step, s.name(step.Seat), s.side))
	}
}

// voidRun explains a line that looks like a win and is none.
func (s *Scene) voidRun() string {
	state := &s.Game.State
	last, ok := s.lastStone()
	if !ok || len(state.VoidRuns(last)) == 0 {
		return ""
	}
	title, why := s.Words.VoidRun(state.VoidRuns(last)[0], state.Rules)
	return view.Lines(s.Words.T("{sentence}.", title), why)
}

// lastRun returns the points of the like actions with which the line ends.
func (s *Scene) lastRun(kind core.ActionKind, seat core.Seat) (points []core.Point) {
	for _, step := range slices.Backward(s.Game.line) {
		if step.Action.Kind != kind || step.Seat != seat {
			break
		}
		points = slices.Insert(points, 0, step.Action.Point)
	}
	return points
}
