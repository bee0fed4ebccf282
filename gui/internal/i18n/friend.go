package i18n

import (
	"errors"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
)

// Phrase is a ready-made message between remote players.
func (w Words) Phrase(phrase session.Phrase) string {
	switch phrase {
	case session.Hello:
		return w.T("Hello!")
	case session.GoodLuck:
		return w.T("Good luck!")
	case session.NiceMove:
		return w.T("Nice move!")
	case session.Oops:
		return w.T("Oops!")
	case session.OneMoment:
		return w.T("One moment, please.")
	case session.Thanks:
		return w.T("Thank you!")
	case session.GoodGame:
		return w.T("Good game!")
	case session.HaveToGo:
		return w.T("I have to go now.")
	default:
		return ""
	}
}

// OfferMade tells who offers what.
func (w Words) OfferMade(kind session.OfferKind, name string) string {
	switch kind {
	case session.TakeBack:
		return w.T("{name} asks to take a move back", name)
	case session.Rematch:
		return w.T("{name} offers a rematch", name)
	case session.AllowHelp:
		return w.T("{name} asks to allow hints for both", name)
	default:
		return w.T("{name} offers a draw", name)
	}
}

// OfferAwaited tells the reader of their own offer.
func (w Words) OfferAwaited(kind session.OfferKind) string {
	switch kind {
	case session.TakeBack:
		return w.T("You have asked to take a move back.")
	case session.Rematch:
		return w.T("You have offered a rematch.")
	case session.AllowHelp:
		return w.T("You have asked to allow hints for both.")
	default:
		return w.T("You have offered a draw.")
	}
}

// OfferDeclined tells who has said no.
func (w Words) OfferDeclined(kind session.OfferKind, name string) string {
	switch kind {
	case session.TakeBack:
		return w.T("{name} declines the take-back", name)
	case session.Rematch:
		return w.T("{name} declines the rematch", name)
	case session.AllowHelp:
		return w.T("{name} would rather play without hints", name)
	default:
		return w.T("{name} declines the draw", name)
	}
}

// SeatLine tells someone who is invited what they will play.
func (w Words) SeatLine(setup game.Setup, seat core.Seat) string {
	color := setup.First
	if seat == core.SeatB {
		color = color.Other()
	}
	line := w.T("You play {side}.", w.Color(color))
	switch {
	case setup.Opening == opening.None:
	case seat == core.SeatA:
		line = w.T("You begin the opening.")
	default:
		line = w.T("Your friend begins the opening.")
	}
	switch {
	case !setup.Handicap.Any():
		return line
	case setup.Handicap.Seat == seat:
		return line + "\n" + w.T("The head start is yours.")
	default:
		return line + "\n" + w.T("The head start is your friend's.")
	}
}

// remoteRefusal is Refusal for the reasons of a remote game.
func (w Words) remoteRefusal(err error) string {
	switch {
	case errors.Is(err, session.ErrRemoteGame):
		return w.T("Not in a game with a friend elsewhere")
	case errors.Is(err, session.ErrRemoteSeat):
		return w.T("It is your friend's turn")
	case errors.Is(err, session.ErrNotJoined):
		return w.T("The game begins when both players are there")
	case errors.Is(err, session.ErrWatching):
		return w.T("You are only watching")
	case errors.Is(err, session.ErrOnItsWay):
		return w.T("Your last move is still on its way")
	case errors.Is(err, session.ErrAskedAlready):
		return w.T("You have asked that already")
	case errors.Is(err, session.ErrOfferWaits):
		return w.T("Answer your friend's offer first")
	case errors.Is(err, session.ErrTooSoon):
		return w.T("Wait a moment before you say more")
	case errors.Is(err, session.ErrAway):
		return w.T("Your friend is away")
	case errors.Is(err, session.ErrNoLink):
		return w.T("This game is no longer connected")
	default:
		return err.Error()
	}
}
