package scene

import (
	"slices"
	"strconv"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
	"gomoku/gui/internal/remote/wire"
)

func (s *Scene) button(label string, request session.Request) Button {
	request.Number = s.Game.Number()
	return Button{Label: label, Turn: request.TakesTurn(), Wish: Wish{Request: &wire.Request{Request: request}}}
}

func (s *Scene) act(label string, action core.Action) Button {
	return s.button(label, session.Request{Kind: session.Acting, Action: action})
}

func (s *Scene) about(label string, kind session.RequestKind, offer session.OfferKind) Button {
	return s.button(label, session.Request{Kind: kind, Offer: offer})
}

// choices are the answers to a step of the opening that asks for no point.
func (s *Scene) choices() (all []Button) {
	state, w := &s.Game.State, s.Words
	switch stage := state.Opening.Stage(); stage.Task {
	case opening.Choose:
		for _, c := range []core.Color{core.Black, core.White} {
			action := core.Action{Kind: core.Swap}
			if state.ColorOf(s.Seat()) == c {
				action.Kind = core.Keep
			}
			all = append(all, s.act(w.T("Play {side}", s.side(c)), action))
		}
		label := w.T("Make ten offers")
		if state.Opening.Rule() == opening.Swap2 {
			label = w.T("Add two stones")
		}
		if stage.CanDefer {
			all = append(all, s.act(label, core.Action{Kind: core.Defer}))
		}
	case opening.Declare:
		for n := 1; n <= state.Opening.MaxCount(state.Rules); n++ {
			all = append(all, s.act(strconv.Itoa(n), core.Action{Kind: core.Declare, Count: n}))
		}
	default:
	}
	return all
}

func (s *Scene) phrases() (all []Button) {
	for _, phrase := range session.Phrases() {
		all = append(all, Button{Label: s.Words.Phrase(phrase), Wish: Wish{Phrase: phrase}})
	}
	return all
}

func (s *Scene) menu() (all []Button) {
	g, w := s.Game, s.Words
	if s.over() {
		return []Button{{Label: w.T("Leave the game"), Wish: Wish{Leave: true}}}
	}
	if pass := (core.Action{Kind: core.Pass}); s.toAct() && g.State.Allows(pass) == nil {
		all = append(all, s.act(w.T("Pass"), pass))
	}
	all = append(all, s.about(w.T("Offer a draw"), session.Offering, session.Draw))
	if slices.ContainsFunc(g.line, func(step game.Step) bool { return step.Seat == s.Seat() }) {
		all = append(all, s.about(w.T("Ask to take a move back"), session.Offering, session.TakeBack))
	}
	if !g.HelpAllowed {
		help := s.about(w.T("Ask to allow hints"), session.Offering, session.AllowHelp)
		help.Confirm = s.helpCaveat()
		all = append(all, help)
	}
	resign := s.act(w.T("Resign"), core.Action{Kind: core.Resign, Seat: s.Seat()})
	resign.Confirm = w.T("Give this game up?")
	return append(all, resign)
}
