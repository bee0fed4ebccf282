package formats

import (
	"errors"
	"fmt"
	"strings"
)

// The reasons for refusing a file.
var (
	ErrEmpty     = errors.New("empty")
	ErrForeign   = errors.New("no known format")
	ErrBinary    = errors.New("binary data")
	ErrDamaged   = errors.New("damaged")
	ErrCutShort  = errors.New("cut short")
	ErrTooMany   = errors.New("too many moves or games")
	ErrOtherGame = errors.New("another game")
	ErrBoardSize = errors.New("unsupported board")
	ErrLinkOnly  = errors.New("a link without moves")
	ErrSwollen   = errors.New("out of proportion to its moves")
	ErrLongLine  = errors.New("too long a line")
)

// Error is a refusal and its place.
type Error struct {
	Reason     error // one of the above
	Line, Byte int   // from 1, or 0
	Detail     error // may be nil
}

func (e *Error) Error() string {
	return fmt.Sprintf("%v (line %d, byte %d): %v", e.Reason, e.Line, e.Byte, e.Detail)
}

// Unwrap returns the reason.
func (e *Error) Unwrap() error { return e.Reason }

func refuse(reason error, line int, detail string, args ...any) error {
	return &Error{Reason: reason, Line: line, Detail: fmt.Errorf(detail, args...)}
}

// Oddity is a kind of warning. Package replay explains each.
type Oddity uint8

// The oddities.
const (
	ImpossibleMove Oddity = iota + 1
	RuleBroken
	CutShort
	Skipped
	BadCharacters
	NotSquare
	NoLetterI
	LinesJoined
	UnreadMove
	OutOfOrder
	LateStart
	ColourAsWinner
	NumberedPoints
	ResultDiffers
	Mended
	IllegalMove
)

// Warning is an oddity and its place.
type Warning struct {
	Oddity Oddity
	Line   int
	Text   string
	Cause  error
}

// Warnings keeps the first few: a damaged library could give millions.
type Warnings []Warning

const maxWarnings = 20

func (w *Warnings) add(oddity Oddity, line int, text string) {
	if len(*w) < maxWarnings {
		*w = append(*w, Warning{Oddity: oddity, Line: line, Text: excerpt(text)})
	}
}

func (w *Warnings) addCause(oddity Oddity, cause error) {
	if len(*w) < maxWarnings {
		*w = append(*w, Warning{Oddity: oddity, Cause: cause})
	}
}

// excerpt shortens text for a message.
func excerpt(text string) string {
	const most = 40
	if text = strings.TrimSpace(text); len(text) > most {
		return strings.ToValidUTF8(text[:most], "") + "…"
	}
	return text
}
