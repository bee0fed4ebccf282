// Package wire is what the two sides of a remote game say to each other. docs/remote-protocol.md describes it.
package wire

import (
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"

	"gomoku/core"
	"gomoku/core/session"
)

// Version is that of the protocol. Both sides must have the same.
const Version = 1

// The limits of a message, in bytes.
const (
	MaxMessage = 64 << 10 // from the host
	MaxRequest = 1 << 10  // to the host
)

// MaxName is the length of a name, in characters.
const MaxName = 40

// Why a link ends for good. Each can be a Farewell.
var (
	ErrLeft      = errors.New("the other side has left the game")
	ErrUsed      = errors.New("the invitation has been used")
	ErrWithdrawn = errors.New("the invitation was withdrawn")
	ErrVersion   = errors.New("the other side has another version of the program")
	ErrFull      = errors.New("the game has all the watchers that it takes")
)

// ErrMalformed is returned for bytes that are no message.
var ErrMalformed = errors.New("not a message of a remote game")

// IsFinal reports whether trying again would be of no use.
func IsFinal(err error) bool {
	return slices.ContainsFunc(farewells, func(r reason) bool { return errors.Is(err, r.err) })
}

// Message has at most one field set. With none it is a heartbeat.
type Message struct {
	// These go to the host. A connection starts with one of the first two.
	Preview  bool
	Join     *Join
	Request  *Request
	Thinking *Thinking
	// These come from the host.
	State  *State
	Answer *Answer
	// These go both ways.
	Remark   *Remark
	Farewell error
}

// Join asks for the guest's seat, the first time and every time after. A watcher's may be empty.
type Join struct {
	Key  Key    `json:"key,omitempty"`
	Name string `json:"name,omitempty"`
}

// Key is the secret by which a guest keeps its seat.
type Key string

const minKey, maxKey = 16, 64

// NewKey returns a random key.
func NewKey() Key { return Key(rand.Text()) }

// State is the whole game. Like Request it has a JSON form of its own, which is judged when it is read.
type State struct{ session.Shared }

// Request is a wish of the guest.
type Request struct{ session.Request }

// Answer follows the State that a request has led to. Err is nil or the refusal.
type Answer struct {
	Request Request
	Err     error
}

// Thinking is a guest's heartbeat on its own turn: how long it has had a position.
type Thinking struct {
	Number  session.Number
	Thought time.Duration
}

// Remark is a phrase. Its seat counts only when the host sends it.
type Remark struct {
	Seat   core.Seat      `json:"seat"`
	Phrase session.Phrase `json:"phrase"`
}

// CleanName returns a name as it may cross the wire: one short line, with nothing that could reorder the text around it.
func CleanName(name string) string {
	name = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		default:
			return r
		}
	}, name)
	letters := []rune(strings.TrimSpace(name))
	return strings.TrimSpace(string(letters[:min(len(letters), MaxName)]))
}
