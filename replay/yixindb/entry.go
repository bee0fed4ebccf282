// Package yixindb reads and writes the position database of Yixin and Rapfi, ".db".
package yixindb

import (
	"encoding/binary"
	"math"
	"strings"
	"unicode"

	"gomoku/core"
)

// Extension is the files' own, which other programs use too.
const Extension = ".db"

// Entry is what a file says of one position. Its points are in the key's orientation.
type Entry struct {
	Key Key
	Value
	// Text holds the comment and the board texts as the file does, so that no byte of it is lost.
	Text string
}

// Value is a verdict or an estimate. The label is about the player who has just moved, and the score about the player to move.
type Value struct {
	Label Label
	Bound Bound
	Score int16
	Depth int16
}

// Label is one of the constants, in either case, or a person's mark.
type Label byte

// The labels.
const (
	KeyOnly   Label = 0
	NoVerdict Label = 0xFF
	Won       Label = 'w'
	Lost      Label = 'l'
	Drawn     Label = 'd'
)

// Is compares without regard to case.
func (l Label) Is(other Label) bool { return unicode.ToLower(rune(l)) == rune(other) }

// Shows reports whether the label is a character to put on the board.
func (l Label) Shows() bool { return l > ' ' && l <= '~' }

// Bound says how the true score stands to the stored one.
type Bound uint8

// The bounds.
const (
	NoScore Bound = iota
	AtMost
	AtLeast
	Exact
)

const (
	won           = 30000
	wonSometime   = 29500
	maxEstimate   = 6000
	estimateScale = 200 // Rapfi's default: the file does not say
)

// Proven returns the value of a position that the side to move wins or loses within so many moves of both sides.
func Proven(wins bool, moves int) Value {
	score := int16(max(won-moves, wonSometime))
	if wins {
		return Value{Label: Lost, Bound: Exact, Score: score}
	}
	return Value{Label: Won, Bound: Exact, Score: -score}
}

// Estimated returns the value of a position in which the side to move has that chance of winning.
func Estimated(chance float64, depth int) Value {
	const maxDepth = math.MaxInt16 / 4
	score := max(-maxEstimate, min(math.Round(estimateScale*math.Log(chance/(1-chance))), maxEstimate))
	return Value{Label: NoVerdict, Bound: Exact, Score: int16(score), Depth: int16(min(depth, maxDepth))}
}

// Distance returns the moves of both sides to the end of the game, if the score states them.
func (v Value) Distance() (moves int, ok bool) {
	score := max(int(v.Score), -int(v.Score))
	return won - score, score > wonSometime && score <= won
}

// Scored reports whether the score counts.
func (v Value) Scored() bool { return v.Bound != NoScore && v.Score >= -won && v.Score <= won }

// Chance is that of the player who has just moved.
func (v Value) Chance() float64 { return 1 / (1 + math.Exp(float64(v.Score)/estimateScale)) }

// Decided reports whether the label claims a result.
func (v Value) Decided() bool { return v.Label.Is(Won) || v.Label.Is(Lost) || v.Label.Is(Drawn) }

const valueHead = 5

// AppendValue appends the entry's value in the file's bytes, whatever its length.
func (e *Entry) AppendValue(data []byte) []byte {
	if e.Value == (Value{}) && e.Text == "" {
		return data
	}
	data = binary.LittleEndian.AppendUint16(append(data, byte(e.Label)), uint16(e.Score))
	return append(binary.LittleEndian.AppendUint16(data, uint16(e.Depth<<2|int16(e.Bound))), e.Text...)
}

// ParseEntry is the inverse of AppendValue. Fields that the value is too short for are zero.
func ParseEntry(key Key, value string) Entry {
	e := Entry{Key: key}
	if len(value) >= 1 {
		e.Label = Label(value[0])
	}
	if len(value) >= 3 {
		e.Score = int16(uint16At(value, 1))
	}
	if len(value) >= valueHead {
		both := int16(uint16At(value, 3))
		e.Depth, e.Bound, e.Text = both>>2, Bound(both&3), value[valueHead:]
	}
	return e
}

func uint16At(data string, at int) uint16 { return uint16(data[at]) | uint16(data[at+1])<<8 }

// BoardText is words to show on a point.
type BoardText struct {
	Point core.Point
	Words string
}

const (
	boardTextMark = "@BTXT@"
	divider       = "\b" // ends the board texts, and then stands for a line break
	coordinates   = "0123456789ABCDEFGHIJKL"
)

func (e *Entry) split() (board, comment string) {
	rest, marked := strings.CutPrefix(e.Text, boardTextMark)
	if !marked {
		return "", e.Text
	}
	board, comment, _ = strings.Cut(rest, divider)
	return board, comment
}

// Comment returns the comment, with plain line breaks.
func (e *Entry) Comment() string {
	_, comment := e.split()
	return lineBreaks.Replace(strings.TrimRight(comment, "\x00"))
}

var lineBreaks = strings.NewReplacer(divider, "\n", "\r\n", "\n")

// BoardTexts leaves out those that lie off the board.
func (e *Entry) BoardTexts() (texts []BoardText) {
	board, _ := e.split()
	onBoard := coordinates[:e.Key.Rules().Size]
	for item := range strings.SplitSeq(board, "\n") {
		if item = strings.TrimRight(item, "\x00"); len(item) < 3 {
			continue
		}
		if p := (core.Point{X: strings.IndexByte(onBoard, item[0]), Y: strings.IndexByte(onBoard, item[1])}); p.X >= 0 && p.Y >= 0 {
			texts = append(texts, BoardText{p, item[2:]})
		}
	}
	return texts
}

// SetText replaces the comment and the board texts.
func (e *Entry) SetText(comment string, texts []BoardText) {
	if e.Text = strings.ReplaceAll(comment, "\n", divider); len(texts) == 0 && !strings.HasPrefix(comment, boardTextMark) {
		return
	}
	items := make([]string, len(texts))
	for i, text := range texts {
		items[i] = string([]byte{coordinates[text.Point.X], coordinates[text.Point.Y]}) + text.Words
	}
	e.Text = boardTextMark + strings.Join(items, "\n") + divider + e.Text
}

// normalise turns an entry into the orientation in which Rapfi looks for it.
func (e *Entry) normalise(pos *core.Position) {
	key, turn, _ := KeyOf(pos) // a key's own position has one
	if key == e.Key {
		return
	}
	if texts := e.BoardTexts(); len(texts) > 0 {
		for i := range texts {
			texts[i].Point = turn.Apply(texts[i].Point, pos.Rules.Size)
		}
		e.SetText(e.Comment(), texts)
	}
	e.Key = key
}
