package wire

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"gomoku/core"
	"gomoku/core/session"
)

type envelope struct {
	Version  int            `json:"v"`
	Preview  bool           `json:"preview,omitempty"`
	Join     *Join          `json:"join,omitempty"`
	Request  *Request       `json:"request,omitempty"`
	Thinking *thinkingEntry `json:"thinking,omitempty"`
	State    *State         `json:"state,omitempty"`
	Answer   *answerEntry   `json:"answer,omitempty"`
	Remark   *Remark        `json:"remark,omitempty"`
	Farewell string         `json:"farewell,omitempty"`
}

type thinkingEntry struct {
	Number  numberEntry `json:"number"`
	Thought millis      `json:"thought"`
}

type answerEntry struct {
	To      *Request `json:"to"`
	Refusal string   `json:"refusal,omitempty"`
}

// reason is an error with its name on the wire. The first of a list stands for any that the list lacks.
type reason struct {
	name string
	err  error
}

var (
	farewells = []reason{{"left", ErrLeft}, {"used", ErrUsed}, {"withdrawn", ErrWithdrawn}, {"version", ErrVersion}, {"full", ErrFull}}
	refusals  = []reason{
		{"not-allowed", core.ErrNotAllowed}, {"stale", session.ErrStale}, {"game-over", core.ErrGameOver},
		{"other-seat", session.ErrRemoteSeat}, {"watching", session.ErrWatching}, {"asked-already", session.ErrAskedAlready},
		{"offer-waits", session.ErrOfferWaits}, {"nothing-to-undo", session.ErrNothingToUndo},
	}
)

func nameIn(reasons []reason, err error) string {
	if err == nil {
		return ""
	}
	return reasons[max(0, slices.IndexFunc(reasons, func(r reason) bool { return errors.Is(err, r.err) }))].name
}

func errorIn(reasons []reason, name string) error {
	if name == "" {
		return nil
	}
	return reasons[max(0, slices.IndexFunc(reasons, func(r reason) bool { return r.name == name }))].err
}

// Encode returns the bytes of a message.
func Encode(m Message) ([]byte, error) {
	e := envelope{Version: Version, Preview: m.Preview, Join: m.Join, Request: m.Request, State: m.State, Remark: m.Remark}
	e.Farewell = nameIn(farewells, m.Farewell)
	if m.Thinking != nil {
		e.Thinking = &thinkingEntry{numberEntryOf(m.Thinking.Number), millisOf(m.Thinking.Thought)}
	}
	if m.Answer != nil {
		e.Answer = &answerEntry{&m.Answer.Request, nameIn(refusals, m.Answer.Err)}
	}
	return json.Marshal(e)
}

// Decode reads a message of at most limit bytes. A State in it is a game that the rules allow.
// The error is ErrVersion, or wraps ErrMalformed.
func Decode(data []byte, limit int) (Message, error) {
	var head struct {
		Version int `json:"v"`
	}
	var e envelope
	if len(data) > limit {
		return Message{}, fmt.Errorf("%w: over %d bytes", ErrMalformed, limit)
	}
	err := json.Unmarshal(data, &e)
	if err != nil && json.Unmarshal(data, &head) == nil { // another version's keys may have other forms
		e.Version = head.Version
	}
	if e.Version > 0 && e.Version != Version {
		return Message{}, ErrVersion
	}
	if err == nil {
		err = e.validate()
	}
	if err != nil {
		return Message{}, fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	m := Message{Preview: e.Preview, Join: e.Join, Request: e.Request, State: e.State, Remark: e.Remark, Farewell: errorIn(farewells, e.Farewell)}
	if e.Join != nil {
		m.Join.Name = CleanName(e.Join.Name)
	}
	if e.Thinking != nil {
		m.Thinking = &Thinking{e.Thinking.Number.number(), e.Thinking.Thought.duration()}
	}
	if e.Answer != nil {
		m.Answer = &Answer{*e.Answer.To, errorIn(refusals, e.Answer.Refusal)}
	}
	return m, nil
}

func (e *envelope) validate() error {
	parts := []bool{e.Preview, e.Join != nil, e.Request != nil, e.Thinking != nil, e.State != nil, e.Answer != nil, e.Remark != nil, e.Farewell != ""}
	switch {
	case e.Version != Version:
		return errors.New("no version")
	case slices.Contains(parts[slices.Index(parts, true)+1:], true):
		return errors.New("more than one part")
	case e.Join != nil && e.Join.Key != "" && (len(e.Join.Key) < minKey || len(e.Join.Key) > maxKey):
		return errors.New("a key of the wrong length")
	case e.Thinking != nil && (!e.Thinking.Number.isValid() || !e.Thinking.Thought.upTo(maxTime)):
		return errRange
	case e.Answer != nil && e.Answer.To == nil:
		return errors.New("an answer to nothing")
	case e.Remark != nil && (e.Remark.Seat > core.SeatB || !slices.Contains(session.Phrases(), e.Remark.Phrase)):
		return errors.New("an unknown phrase")
	default:
		return nil
	}
}
