package document

import (
	"errors"
	"time"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/core/session"
	"gomoku/gui/internal/sound"
	"gomoku/gui/internal/view"
)

const noticeTime = 5 * time.Second

// notice is shown in place of the modes' banner for a while.
type notice struct {
	view.Message
	// These are drawn on the board meanwhile.
	foul *core.Foul
	twin *opening.TwinError
}

// Tell puts a notice in the banner, until something else happens or its time is up.
func (d *Document) Tell(tone view.Tone, title string, details ...string) {
	d.Announce(tone, title, details...)
	d.noticeTimer.After(noticeTime, d.ClearNotice)
}

// Announce is Tell with no time limit.
func (d *Document) Announce(tone view.Tone, title string, details ...string) {
	d.noticeTimer.Stop()
	d.notice = notice{Message: view.Say(tone, title, details...)}
}

// ClearNotice gives the banner back to the modes.
func (d *Document) ClearNotice() { d.Announce(view.Plain, "") }

// Refuse says why the player's wish was not carried out.
func (d *Document) Refuse(title string, details ...string) {
	d.Tell(view.Warning, title, details...)
	d.Sound(sound.Refused)
}

// RefuseFor words a refusal of the rules or the session. A foul, or an offer's twin, is also drawn.
func (d *Document) RefuseFor(err error) {
	if errors.Is(err, session.ErrStale) {
		return // the screen has moved on, and says more than a message could
	}
	d.Refuse(d.Say.Refusal(err))
	if foul, ok := errors.AsType[*core.FoulError](err); ok && !d.HelpBarred() {
		d.notice.Detail, d.notice.foul = d.Say.FoulHint(foul.Foul), &foul.Foul
	} else if twin, ok := errors.AsType[*opening.TwinError](err); ok {
		d.notice.Detail, d.notice.twin = d.Say.T("The ringed offer is the same move in a mirror."), twin
	} else if errors.Is(err, session.ErrMatch) {
		d.notice.Detail = d.Say.T("Help and undo come back when the game has ended.")
	} else if errors.Is(err, core.ErrGameOver) && d.Timeline.State.Result.Over() && !d.Timeline.Studying() {
		d.notice.Message = d.Say.ResultMessage() // a hasty click must not hide who won
		d.notice.Detail = d.Say.T("Press Rematch or New game to play again.")
	}
}

// Sound plays an effect, unless sound is off.
func (d *Document) Sound(effect sound.Effect) {
	if !d.Prefs.Mute {
		d.Play(effect)
	}
}

func (n *notice) show(s *view.Screen) {
	if n.Title == "" {
		return
	}
	if s.Banner = n.Message; s.Reminder.Title != n.Title {
		s.Banner.Detail = view.Lines(n.Detail, s.Reminder.Detail)
	}
	if n.twin != nil {
		s.Board.Forbidden, s.Board.Ringed = append(s.Board.Forbidden, n.twin.Point), append(s.Board.Ringed, n.twin.Twin)
	}
	if n.foul != nil {
		s.Board.MarkFoul(*n.foul)
	}
}
