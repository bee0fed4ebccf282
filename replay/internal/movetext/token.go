package movetext

import (
	"strings"
	"unicode"

	"gomoku/core"
)

type tokenKind uint8

const (
	wordToken   tokenKind = iota + 1
	hedgeToken            // "better", "if": the points near it were not played
	namingToken           // "table", "opening": the point after it is a name
	versusToken           // between two players
	moveToken             // a point or a pass
	numberToken           // which may be a move's
	colourToken
	fillerToken  // "then", "move": may stand between moves
	verbToken    // "plays": a filler that announces a move
	actionToken  // of an opening rule
	strayToken   // looks like a slip for a move
	unknownToken // "?" by itself: a comment on a move, or a move that is not known
	figureToken  // a time, date, score or rating
	sizeToken    // "19×19"
	colonToken
	bracketToken // with all that it encloses
	linkToken    // one that carries no moves
)

type token struct {
	kind       tokenKind
	move       Move
	colour     core.Color
	action     core.ActionKind
	dots       uint8 // after a number: 1 for "2." or "2)", and 3 for "2..."
	gap        gap   // before it
	capital    bool  // a point's letter
	number     int32
	start, end int32 // in the line
}

// gap is what divides a token from the one before.
type gap uint8

const (
	noGap gap = iota
	spaceGap
	signGap
	commaGap
	stopGap // the end of a sentence or of a cell
)

func (t token) in(line string) string { return line[t.start:t.end] }

func (t token) isWord() bool { return t.kind >= wordToken && t.kind <= versusToken }

// isBlank includes the byte-order marks that joining files leaves inside.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' }

func isDigit(r rune) bool  { return r >= '0' && r <= '9' }
func isLetter(r rune) bool { return r|0x20 >= 'a' && r|0x20 <= 'z' }

// isUnspaced reports whether r is of a script in which a word may touch a point.
func isUnspaced(r rune) bool { return r >= '\u3040' && unicode.IsLetter(r) }

// fold turns the signs of East Asian keyboards into ASCII.
func fold(r rune) rune {
	switch {
	case r < '×':
		return r
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	}
	const wide, plain = "　、。【】〔〕〖〗「」『』《》〈〉−–—", " ,.[][][][][][][]---"
	if at := strings.IndexRune(wide, r); at >= 0 {
		return rune(plain[at/len("、")])
	}
	return r
}

// asLatin takes the Cyrillic letters that look like a column's, and so get typed for it.
func asLatin(r rune) rune {
	const cyrillic, latin = "АВСЕНКМОасеко", "ABCEHKMOaceko"
	if r < 'А' || r > 'я' {
		return r
	}
	if at := strings.IndexRune(cyrillic, r); at >= 0 {
		return rune(latin[at/len("А")])
	}
	return r
}
