package wrap

import "unicode"

// rowWeight is about how many characters fill a row, so that many short lines count as a long text.
const rowWeight = 40

func weight(r rune) int {
	if r == '\n' {
		return rowWeight
	}
	return 1
}

// Parts cuts text into pieces of up to about size characters, after a line or a word where it can.
// Joined, they are the text again. There is at least one.
func Parts(text string, size int) (parts []string) {
	var start, filled, line, word int // line and word are the last breaks in the piece's second half
	var last rune
	for at, r := range text {
		switch {
		case filled < size/2:
		case last == '\n':
			line = at
		case unicode.IsSpace(last):
			word = at
		}
		if filled >= size {
			end := at
			if line > start {
				end = line
			} else if word > start {
				end = word
			}
			parts, start, filled = append(parts, text[start:end]), end, 0
			for _, carried := range text[end:at] {
				filled += weight(carried)
			}
		}
		filled, last = filled+weight(r), r
	}
	return append(parts, text[start:])
}
