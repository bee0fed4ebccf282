package session

import (
	"slices"
	"time"

	"gomoku/core"
)

// Phrase is a ready-made message, which each reader sees in their own language. There is no free text, since children play.
type Phrase string

// The phrases.
const (
	Hello      Phrase = "hello"
	GoodLuck   Phrase = "good-luck"
	NiceMove   Phrase = "nice-move"
	Oops       Phrase = "oops"
	OneMoment  Phrase = "one-moment"
	Thanks     Phrase = "thanks"
	GoodGame   Phrase = "good-game"
	HaveToGo   Phrase = "have-to-go"
	phrasesGap        = 3 * time.Second
)

// Phrases lists them in the order of a game.
func Phrases() []Phrase {
	return []Phrase{Hello, GoodLuck, NiceMove, Oops, OneMoment, Thanks, GoodGame, HaveToGo}
}

// Remark is a phrase and who said it.
type Remark struct {
	Seat   core.Seat
	Phrase Phrase
}

// Say sends a phrase to the other side of a remote game, at most one in three seconds. It is not kept for someone who is away.
func (s *Session) Say(phrase Phrase) *Answer {
	return s.ask(func(t *table) error {
		switch l := t.link; {
		case l == nil:
			return ErrNoLink
		case l.role == Watcher:
			return ErrWatching
		case l.status() != Connected:
			return ErrAway
		default:
			return l.hear(Remark{l.seat(), phrase})
		}
	})
}

func (l *link) hear(remark Remark) error {
	gap := phrasesGap
	if !l.isLocal(remark.Seat) {
		gap /= 2 // the way here may have brought two closer
	}
	switch {
	case !slices.Contains(Phrases(), remark.Phrase):
		return core.ErrNotAllowed
	case time.Since(l.spoke[remark.Seat]) < gap:
		return ErrTooSoon
	}
	l.said, l.spoke[remark.Seat] = remark, time.Now()
	l.t.publish(Spoke, nil)
	if l.role == Host {
		l.toGuest.Said(remark)
	} else if l.isLocal(remark.Seat) {
		l.toHost.Said(remark)
	}
	return nil
}
