package formats

import (
	"regexp"
	"strings"
)

var sgfStart = regexp.MustCompile(`\(\s*;[\s;(]*[A-Za-z0-9]+\s*\[`)

// maxNesting is beyond any line that a record may have.
const maxNesting = 200_000

// property is a name with one value, escapes removed.
type property struct {
	name, value string
	at          int // the offset in the text
}

// sgfScanner splits SGF into nodes and brackets.
type sgfScanner struct {
	*reading
	text string
	at   int
	node []property

	countedTo, lines int // the line breaks before an offset
}

func (r *reading) readSGF(text string) error {
	s := &sgfScanner{reading: r, text: text}
	// This spares reading a large file that is sure to fail at its end.
	if openNode.MatchString(text[strings.LastIndexByte(text, ')')+1:]) {
		return refuse(ErrCutShort, s.line(len(text)), `")" is missing`)
	}
	if s.skipBlanks(); !strings.HasPrefix(text[s.at:], "(") || !startsNode(text[s.at+1:]) {
		if !s.findGame() {
			return refuse(ErrCutShort, s.line(len(text)), "the game has no node")
		}
	}
	for more := true; more; more = s.findGame() {
		if err := s.readGame(); err != nil {
			return err
		}
	}
	// What is left holds no whole property, but may be the start of one more game.
	if rest := strings.TrimSpace(text[s.at:]); cutStart.MatchString(rest) {
		return refuse(ErrCutShort, s.line(len(text)), `")" is missing`)
	} else if strayMove.MatchString(rest) {
		r.Warnings.add(Skipped, s.line(s.at), rest)
	}
	return nil
}

var (
	cutStart  = regexp.MustCompile(`^\(\s*(?:;\s*[A-Z]*)?$`)
	openNode  = regexp.MustCompile(`;\s*[BW]\[`)
	strayMove = regexp.MustCompile(`[BW]\[`)
)

func startsNode(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), ";") }

// findGame skips the words between games.
func (s *sgfScanner) findGame() bool {
	found := sgfStart.FindStringIndex(s.text[s.at:])
	if found == nil {
		return false
	}
	if skipped := s.text[s.at : s.at+found[0]]; strayMove.MatchString(skipped) {
		s.Warnings.add(Skipped, s.line(s.at), skipped)
	}
	s.at += found[0]
	return true
}

// line is cheap for offsets that rise.
func (s *sgfScanner) line(offset int) int {
	if offset < s.countedTo {
		return 1 + s.lines - strings.Count(s.text[offset:s.countedTo], "\n")
	}
	s.lines += strings.Count(s.text[s.countedTo:offset], "\n")
	s.countedTo = offset
	return 1 + s.lines
}

func (s *sgfScanner) skipBlanks() {
	s.at = len(s.text) - len(strings.TrimLeftFunc(s.text[s.at:], isBlank))
}

// readGame starts at a game's opening bracket.
func (s *sgfScanner) readGame() error {
	tree := newSGFTree(s)
	for s.skipBlanks(); s.at < len(s.text); s.skipBlanks() {
		err := s.tick(s.at, len(s.text))
		if err != nil {
			return err
		}
		switch s.text[s.at] {
		case '(':
			if s.at++; len(tree.forks) == maxNesting {
				return refuse(ErrDamaged, s.line(s.at), "more than %d brackets are open", maxNesting)
			}
			tree.open()
		case ')':
			if s.at++; tree.close() {
				return s.add(tree.finish())
			}
		case ';':
			s.at++
			fallthrough
		default: // some writers leave the semicolon out
			if err = s.scanNode(); err == nil {
				err = tree.addNode(s.node)
			}
		}
		if err != nil {
			return err
		}
	}
	return refuse(ErrCutShort, s.line(s.at), `")" is missing`)
}

func (s *sgfScanner) scanNode() error {
	s.node = s.node[:0]
	name := ""
	for s.skipBlanks(); s.at < len(s.text); s.skipBlanks() {
		switch start, next := s.at, s.text[s.at]; {
		case next == ';' || next == '(' || next == ')':
			return nil
		case next == '[' && name != "":
			value, ok := s.scanValue()
			if !ok {
				return refuse(ErrCutShort, s.line(start), `"]" is missing after %s`, excerpt(name))
			}
			if s.node = append(s.node, property{name, value, start}); len(s.node) > MaxMoves {
				return &Error{Reason: ErrTooMany}
			}
		case isLetter(next) || isDigit(next):
			for s.at < len(s.text) && (isLetter(s.text[s.at]) || isDigit(s.text[s.at])) {
				s.at++
			}
			name = propertyName(s.text[start:s.at])
			if s.skipBlanks(); s.at < len(s.text) && s.text[s.at] != '[' {
				return s.unexpected(start)
			}
		default:
			return s.unexpected(start)
		}
		if err := s.tick(s.at, len(s.text)); err != nil {
			return err
		}
	}
	return nil
}

func (s *sgfScanner) unexpected(at int) error {
	found, _, _ := strings.Cut(s.text[at:], "\n")
	return refuse(ErrDamaged, s.line(at), "%q is not a property", excerpt(found))
}

// propertyName reads the old long names, such as AddBlack, and names typed in lower case.
func propertyName(word string) string {
	capitals := strings.Map(func(r rune) rune {
		if r >= 'a' {
			return -1
		}
		return r
	}, word)
	if capitals == "" || len(word) == 2 {
		return strings.ToUpper(word)
	}
	return capitals
}

func (s *sgfScanner) scanValue() (value string, ok bool) {
	var unescaped strings.Builder
	for s.at++; ; {
		rest := s.text[s.at:]
		end := strings.IndexAny(rest, `]\`)
		if end < 0 || rest[end] == '\\' && end+1 == len(rest) {
			return "", false
		}
		s.at += end + 1
		if rest[end] == ']' && unescaped.Len() == 0 {
			return rest[:end], true
		}
		unescaped.WriteString(rest[:end])
		if rest[end] == ']' {
			return unescaped.String(), true
		}
		if s.at++; rest[end+1] != '\n' {
			unescaped.WriteByte(rest[end+1])
		}
	}
}
