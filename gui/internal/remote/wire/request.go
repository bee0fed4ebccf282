package wire

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"gomoku/core"
	"gomoku/core/session"
)

var errRange = errors.New("a number is out of range")

// millis is a time on the wire.
type millis int64

const (
	// maxClock keeps a game's increments from adding up to more than maxTime, which is the most that a game file holds.
	maxClock millis = 7 * 24 * 60 * 60 * 1000
	maxTime  millis = 1e12
	maxCount        = 1_000_000
)

func millisOf(d time.Duration) millis { return min(millis(d.Milliseconds()), maxTime) }

func (m millis) duration() time.Duration { return time.Duration(m) * time.Millisecond }

func (m millis) upTo(most millis) bool { return m >= 0 && m <= most }

type numberEntry [3]int

func numberEntryOf(n session.Number) numberEntry { return numberEntry{n.Round, n.TakeBacks, n.Actions} }

func (n numberEntry) number() session.Number {
	return session.Number{Round: n[0], TakeBacks: n[1], Actions: n[2]}
}

func (n numberEntry) isValid() bool { return areCounts(n[:]...) }

func areCounts(counts ...int) bool { return slices.Min(counts) >= 0 && slices.Max(counts) <= maxCount }

var (
	offerNames = []string{session.Draw: "draw", session.TakeBack: "take-back", session.Rematch: "rematch", session.AllowHelp: "help"}
	kindNames  = []string{session.Acting: "act", session.Offering: "offer", session.Accepting: "accept", session.Declining: "decline"}
)

func nameAt[T ~uint8](names []string, value T) string {
	if int(value) >= len(names) {
		return ""
	}
	return names[value]
}

// valueIn returns 0, which is no kind, for a name that is unknown.
func valueIn[T ~uint8](names []string, name string) T { return T(max(0, slices.Index(names, name))) }

type requestEntry struct {
	Number  numberEntry `json:"number"`
	Kind    string      `json:"do"`
	What    string      `json:"what"`
	Thought millis      `json:"thought,omitempty"`
}

// MarshalJSON implements json.Marshaler.
func (r Request) MarshalJSON() ([]byte, error) {
	e := requestEntry{numberEntryOf(r.Number), nameAt(kindNames, r.Kind), nameAt(offerNames, r.Offer), millisOf(r.Thought)}
	if r.Kind == session.Acting {
		e.What = r.Action.String()
	}
	return json.Marshal(e)
}

// UnmarshalJSON implements json.Unmarshaler.
func (r *Request) UnmarshalJSON(data []byte) (err error) {
	var e requestEntry
	if err := json.Unmarshal(data, &e); err != nil {
		return err
	}
	if !e.Number.isValid() || !e.Thought.upTo(maxTime) {
		return errRange
	}
	r.Request = session.Request{Number: e.Number.number(), Kind: valueIn[session.RequestKind](kindNames, e.Kind), Thought: e.Thought.duration()}
	if r.Kind == session.Acting {
		r.Action, err = core.ParseAction(e.What)
		return err
	}
	if r.Offer = valueIn[session.OfferKind](offerNames, e.What); r.Kind == 0 || r.Offer == 0 {
		return errors.New("an unknown request")
	}
	return nil
}
