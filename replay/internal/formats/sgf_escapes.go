package formats

import (
	"bytes"
	"regexp"
	"unicode/utf8"

	"gomoku/replay/internal/charset"
)

var (
	// sgfGoesOn is what follows a value's end: a property, or the end of the game.
	sgfGoesOn = regexp.MustCompile(`^(?:[\s();]*(?:;\s*[bw]|[A-Z0-9][A-Za-z0-9]*)\s*\[|[\s;]*\)[^\]\[]*(?:$|\()|\s*$)`)
	// sgfSwallowed is the end of a value that lacks its bracket, and so has run on into the next move.
	sgfSwallowed = regexp.MustCompile(`(?:[\s)]*\()?\s*;\s*[BW]\[[a-z]{0,2}$`)
)

// scanValue starts at a value's opening bracket, and removes the escapes. It reports whether the value is whole.
func (s *sgfScanner) scanValue(name string) (value []byte, whole bool) {
	s.at++
	start, opened := s.at, 0
	for s.effort+(s.at-start)/bytesPerEffort <= freeEffort {
		rest := s.data[s.at:]
		plain := indexOfEscapeOrEnd(rest)
		if plain < 0 {
			s.at = len(s.data)
			return nil, false // the game's missing end gets the warning
		}
		if s.at == start {
			value = rest[:plain:plain] // most values need no copy
		} else {
			value = append(value, rest[:plain]...)
		}
		s.at += plain
		opened += bytes.Count(rest[:plain], []byte("["))
		if s.isSecondByte(rest[:plain]) {
			if value, whole = s.takeSecondByte(name, value); whole {
				return value, true
			}
			continue
		}
		if rest[plain] == '\\' {
			value = s.takeEscape(value)
			continue
		}
		if opened > 0 && s.giveBackMove(start, &value) {
			return value, true
		}
		// People leave the brackets of "see [1]" unescaped.
		if s.at++; opened == 0 || s.valueEnds(name) {
			return value, true
		}
		value, opened = append(value, ']'), opened-1
	}
	s.effort = freeEffort + 1 // so that the file is refused
	return nil, false
}

func indexOfEscapeOrEnd(data []byte) int {
	for i, b := range data {
		if b == ']' || b == '\\' {
			return i
		}
	}
	return -1
}

// takeEscape starts at a backslash. Before a line break it joins the lines.
func (s *sgfScanner) takeEscape(value []byte) []byte {
	s.at++
	switch b := s.next(); {
	case s.at == len(s.data) || b >= 0x80: // the character needs no escape, and stays in one piece
	case bytes.HasPrefix(s.ahead(), []byte("\r\n")):
		s.at += 2
	case b == '\n' || b == '\r':
		s.at++
	default:
		value, s.at = append(value, b), s.at+1
	}
	return value
}

// isSecondByte reports whether the backslash or bracket after some bytes may be part of a character.
// In a file that is not the UTF-8 it is taken for, any may be.
func (s *sgfScanner) isSecondByte(before []byte) bool {
	switch {
	case len(before) == 0 || before[len(before)-1] < 0x80:
		return false
	case s.decoder.Charset == charset.UTF8:
		return !s.validUTF8 && !utf8.Valid(before)
	default:
		return s.decoder.Charset.EndsInsideCharacter(before)
	}
}

// takeSecondByte reads backslashes, or a bracket, that begin with a character's second byte. Some
// writers escape that byte and most do not; halving the backslashes is right for both. What follows a bracket tells whether it ends the value.
func (s *sgfScanner) takeSecondByte(name string, value []byte) (_ []byte, ended bool) {
	backslashes := 0
	for ; s.next() == '\\' && backslashes < lookahead; s.at++ {
		backslashes++
	}
	if s.next() == ']' {
		if s.at++; !s.valueEnds(name) {
			return append(append(value, bytes.Repeat([]byte(`\`), backslashes/2)...), ']'), false
		}
		ended = true
	}
	return append(value, bytes.Repeat([]byte(`\`), (backslashes+1)/2)...), ended
}

// valueEnds judges a bracket, just passed, that may also be text.
func (s *sgfScanner) valueEnds(name string) bool {
	s.effort += effortOfProperty
	another := name != "C" && bytes.HasPrefix(bytes.TrimSpace(s.ahead()), []byte("["))
	return another || sgfGoesOn.Match(s.ahead())
}

// giveBackMove ends a value before the move that it has swallowed, if it has.
func (s *sgfScanner) giveBackMove(start int, value *[]byte) bool {
	s.effort += effortOfProperty
	tail := s.data[max(start, s.at-maxPropertyName):s.at]
	swallowed := len(sgfSwallowed.Find(tail))
	if swallowed == 0 || swallowed > len(*value) {
		return false
	}
	s.at, *value = s.at-swallowed, (*value)[:len(*value)-swallowed]
	s.warnings.add(Mended, s.line(s.at), "]")
	return true
}
