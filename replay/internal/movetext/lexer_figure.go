package movetext

import (
	"strings"
)

// figure takes what starts with a digit.
func (l *lexer) figure() {
	value, count, end := l.digits(l.at)
	r, next := l.peek(end)
	after, _ := l.peek(next)
	switch sizeEnd := l.sizeEnd(value, end); {
	case sizeEnd > end:
		l.emit(token{kind: sizeToken, number: int32(value)}, sizeEnd)
	case l.reversed && value > 0 && count <= 2 && l.isReversed(end):
		letter, next := l.peek(l.skip(end, func(r rune) bool { return r == '-' }))
		l.emit(token{kind: moveToken, move: moveAt(int(letter|0x20-'a'), value-1)}, next)
	case count <= 3 && value > 0 && r == '.' && after == '0' && l.skip(next, inFigure) == next+1: // a spreadsheet's "2.0"
		l.emit(token{kind: numberToken, number: int32(value)}, next+1)
	case count > 3 || r == '%' || value == 0 && r == 'x' || strings.ContainsRune("年月日", r) || strings.ContainsRune(":./-", r) && isDigit(after) && !l.numbersReversed(next):
		l.emit(token{kind: figureToken}, l.figureEnd(end))
	case r == '-' && (after == 'й' || after == 'ы' || after == 'о') && !l.startsPoint(next): // "1-й ход"
		l.emit(token{kind: numberToken, number: int32(value), dots: 1}, l.skip(next, inWord))
	case inWord(r) && !l.startsPoint(end):
		l.suffixed(value, end)
	default:
		l.number(value, end)
	}
}

func (l *lexer) startsPoint(at int) bool {
	_, _, ok := l.pointAt(at)
	return ok
}

func (l *lexer) isReversed(at int) bool {
	letter, next := l.peek(l.skip(at, func(r rune) bool { return r == '-' }))
	after, _ := l.peek(next)
	return isLetter(letter) && (!inWord(after) || isDigit(after))
}

// numbersReversed finds the move in "1.8H".
func (l *lexer) numbersReversed(at int) bool {
	_, _, end := l.digits(at)
	return l.reversed && l.isReversed(end)
}

func (l *lexer) sizeEnd(side, at int) int {
	r, next := l.peek(l.skip(at, func(r rune) bool { return r == ' ' }))
	other, count, end := l.digits(l.skip(next, func(r rune) bool { return r == ' ' }))
	switch {
	case r == '路':
		return next
	case (r == 'x' || r == 'X' || r == '×' || r == '*') && count > 0 && count <= 2 && other == side && side > 0:
		return end
	}
	return at
}

// figureEnd goes past "12:00:01 PM" and "2024-03-14T12:00Z", but not past the ":" or "-" before a move.
func (l *lexer) figureEnd(at int) int {
	for {
		at = l.skip(at, func(r rune) bool { return inWord(r) || strings.ContainsRune("%年月日", r) })
		r, next := l.peek(at)
		if after, _ := l.peek(next); !strings.ContainsRune(":./-+", r) || !isDigit(after) {
			break
		}
		at = next
	}
	start := l.skip(at, isBlank)
	if end := l.skip(start, inWord); strings.EqualFold(l.text[start:end], "am") || strings.EqualFold(l.text[start:end], "pm") {
		return end
	}
	return at
}

// suffixed takes "2nd", "1Bh8", "12s" and "8h".
func (l *lexer) suffixed(value, digitsEnd int) {
	end := l.skip(digitsEnd, inWord)
	colour, next := l.peek(digitsEnd)
	switch suffix := strings.ToLower(l.text[digitsEnd:end]); {
	case suffix == "st" || suffix == "nd" || suffix == "rd" || suffix == "th" || isFrenchOrdinal(suffix, l.text[end:]):
		l.emit(token{kind: numberToken, number: int32(value), dots: 1}, end)
	case l.startsPoint(next) && (colour == 'B' || colour == 'W'):
		l.emit(token{kind: numberToken, number: int32(value), dots: 1}, digitsEnd)
	case suffix == "s" || suffix == "ms" || suffix == "sec" || suffix == "min":
		l.emit(token{kind: figureToken}, end)
	default:
		l.emit(token{kind: strayToken}, end)
	}
}

func (l *lexer) number(value, end int) {
	t := token{kind: numberToken, number: int32(value)}
	if r, next := l.peek(end); r == '.' || r == ')' || r == ':' || r == '…' {
		t.dots, end = 1, next
		dots := l.skip(l.skip(end, func(r rune) bool { return r == ' ' }), func(r rune) bool { return r == '.' || r == '…' })
		if r == '…' || strings.Trim(l.text[end:dots], " ") != "" {
			t.dots, end = 3, dots
		}
	}
	l.emit(t, end)
}

// isFrenchOrdinal finds "1er" and "2e coup". By itself, "2e" may be a slip for e2.
func isFrenchOrdinal(suffix, rest string) bool {
	return suffix == "er" || suffix == "ème" || suffix == "e" && strings.HasPrefix(rest, " coup")
}

// spelledNumber takes the "第二十一" of "第二十一手".
func (l *lexer) spelledNumber() bool {
	const digits, reach = "一二三四五六七八九", 24
	rest, ok := strings.CutPrefix(l.text[l.at:min(len(l.text), l.at+reach)], "第")
	if !ok {
		return false
	}
	value, digit := 0, 0
	for at, r := range rest {
		switch place := strings.IndexRune(digits, r); {
		case place >= 0:
			digit = 1 + place/len("一")
		case r == '十':
			value, digit = value+10*max(digit, 1), 0
		case r == '百':
			value, digit = 100*max(digit, 1), 0
		case r == '零':
		case (r == '手' || r == '步') && value+digit > 0:
			l.emit(token{kind: numberToken, number: int32(value + digit), dots: 1}, l.at+len("第")+at)
			return true
		default:
			return false
		}
	}
	return false
}
