package formats

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"unicode/utf8"

	"gomoku/replay/internal/charset"
)

// sgfStart is the start of a game. Some writers leave out the root's semicolon.
var sgfStart = regexp.MustCompile(`\(\s*(?:;[\s;(]*[A-Za-z0-9]+\s*|[A-Z]{1,2})\[`)

var (
	sgfStartsHere = regexp.MustCompile(`^` + sgfStart.String())
	sgfMoveNext   = regexp.MustCompile(`^\s*;\s*[BW]\[`)
	sgfBareMoves  = regexp.MustCompile(`^\s*;\s*[BW]\[[a-z]{2}\]`) // copied out of a game
	sgfCutStart   = regexp.MustCompile(`^\s*\(\s*(?:;\s*[A-Z]*)?\s*$`)
	sgfStateful   = regexp.MustCompile(`(?i)CA\[\s*((?:cs)?iso-?2022-?jp)`)
)

// lookahead is how far the scanner looks to tell what comes next.
const lookahead = 256

// property is a name with one value.
type property struct {
	name, value string
	raw         []byte // the value before it is decoded, escapes removed
	at          int    // the offset in the file
}

// sgfScanner splits SGF into nodes and brackets. It works on bytes, because each game
// may declare its own charset, and writers differ in escaping a character's second byte.
type sgfScanner struct {
	*reading
	data []byte
	at   int
	node []property

	decoder   *charset.Decoder
	decoders  map[charset.Charset]*charset.Decoder
	fixed     bool      // CA does not count: a mark or the user has named the charset
	validUTF8 bool      // the whole file is
	warnings  *Warnings // of the game being read
	refusal   error     // why a game was left out

	countedTo, lines int // the line breaks before an offset
}

// readSGF takes the charset that overrules CA, if there is one.
func (r *reading) readSGF(data []byte, chosen charset.Charset) error {
	if match := sgfStateful.FindSubmatch(data[:min(len(data), HeadSize)]); match != nil && chosen == "" {
		chosen, _ = charset.Parse(string(match[1]))
	}
	if sgfBareMoves.Match(data[:min(len(data), lookahead)]) && len(data) <= HeadSize && !bytes.ContainsAny(data, "()") {
		data = slices.Concat([]byte("("), data, []byte(")"))
	}
	r.File.Charset = cmp.Or(chosen, charset.UTF8)
	s := &sgfScanner{reading: r, data: data, fixed: chosen != "", decoders: map[charset.Charset]*charset.Decoder{}}
	if s.use(r.File.Charset); !r.File.Charset.ExtendsASCII() {
		s.data = []byte(s.decoder.Text(data))
		s.use(charset.UTF8)
	}
	s.validUTF8 = utf8.Valid(s.data)
	s.skipBlanks()
	more := s.next() == '(' && bytes.HasPrefix(bytes.TrimSpace(s.ahead()[1:]), []byte(";"))
	for err := error(nil); ; more = false {
		if !more {
			more, err = s.findGame()
		}
		if more && err == nil {
			err = s.readGame()
		}
		if err != nil {
			return err
		}
		if !more {
			return s.finish()
		}
	}
}

// use changes the charset of the values to come.
func (s *sgfScanner) use(set charset.Charset) {
	if s.decoders[set] == nil {
		s.decoders[set] = set.NewDecoder()
	}
	s.decoder = s.decoders[set]
}

func (s *sgfScanner) finish() error {
	if len(s.Games) > 0 {
		return nil
	}
	return cmp.Or(s.refusal, refuse(ErrCutShort, s.line(len(s.data)), "the game has no node"))
}

// next returns the byte at hand, or 0 at the end.
func (s *sgfScanner) next() byte {
	if s.at < len(s.data) {
		return s.data[s.at]
	}
	return 0
}

func (s *sgfScanner) ahead() []byte { return s.from(s.at) }

func (s *sgfScanner) from(at int) []byte { return s.data[at:min(len(s.data), at+lookahead)] }

// findGame skips the words between games.
func (s *sgfScanner) findGame() (found bool, err error) {
	start := s.at
	for !found && s.at < len(s.data) && err == nil {
		skip := bytes.IndexByte(s.data[s.at:], '(')
		if skip < 0 {
			s.at = len(s.data)
			break
		}
		if s.at += skip; sgfStartsHere.Match(s.ahead()) {
			found = true
		} else {
			s.at++
			err = s.spend(effortOfGame / 4)
		}
	}
	switch skipped := s.data[start:s.at]; {
	case bytes.Contains(skipped, []byte("B[")) || bytes.Contains(skipped, []byte("W[")):
		s.skip(&s.Warnings, start, s.at)
	case !found && len(skipped) < lookahead && sgfCutStart.Match(skipped):
		s.Warnings.add(CutShort, s.line(s.at), "")
	}
	return found, err
}

// skip warns of bytes that are left out.
func (s *sgfScanner) skip(warnings *Warnings, from, to int) {
	if len(*warnings) < maxWarnings {
		text := s.decoder.Charset.Decode(s.data[from:min(to, from+lookahead)])
		warnings.add(Skipped, s.line(from), charset.Shown(text))
	}
}

// line is cheap for offsets that rise.
func (s *sgfScanner) line(offset int) int {
	if offset < s.countedTo {
		return 1 + s.lines - bytes.Count(s.data[offset:s.countedTo], []byte("\n"))
	}
	s.lines += bytes.Count(s.data[s.countedTo:offset], []byte("\n"))
	s.countedTo = offset
	return 1 + s.lines
}

// skipBlanks also skips the marks that joining files leaves inside, and the padding at a file's end.
func (s *sgfScanner) skipBlanks() {
	for s.at < len(s.data) {
		switch b := s.data[s.at]; {
		case b <= ' ':
			s.at++
		case b >= 0x80 && bytes.HasPrefix(s.data[s.at:], []byte(charset.Mark)):
			s.at += len(charset.Mark)
		default:
			return
		}
	}
}

// readGame starts at a game's opening bracket.
func (s *sgfScanner) readGame() error {
	tree := newSGFTree(s)
	s.warnings = &tree.game.warnings
	for s.skipBlanks(); s.at < len(s.data); s.skipBlanks() {
		err := cmp.Or(s.spend(effortOfToken), s.tick(s.at, len(s.data)))
		switch start := s.at; {
		case err != nil:
		case s.next() == '(' && tree.rooted && s.startsRoot():
			s.warnings.add(CutShort, s.line(start), "")
			return tree.finish()
		case s.next() == '(':
			s.at++
			err = tree.open()
		case s.next() == ')':
			if s.at++; len(tree.forks) == 1 && sgfMoveNext.Match(s.ahead()) {
				s.skip(s.warnings, start, s.at) // one bracket too many
			} else if tree.close() {
				return tree.finish()
			}
		default: // some writers leave the semicolon out
			err = s.readNode(tree)
		}
		if err != nil {
			return err
		}
	}
	if tree.isEmpty() {
		s.refusal = cmp.Or(s.refusal, refuse(ErrCutShort, s.line(s.at), `")" is missing`))
		s.Warnings.add(CutShort, s.line(s.at), "")
		return nil
	}
	s.warnings.add(CutShort, s.line(s.at), "")
	return tree.finish()
}

// startsRoot reports whether the bracket at hand opens a game and no variation, so that the game before lacks its end.
func (s *sgfScanner) startsRoot() bool {
	rest := bytes.TrimLeft(s.ahead()[1:], " \t\r\n;")
	return len(rest) > 2 && rest[2] == '[' && sgfRootOnly[string(rest[:2])]
}

var sgfRootOnly = map[string]bool{"FF": true, "GM": true, "SZ": true, "CA": true, "AP": true}
