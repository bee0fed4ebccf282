package movetext

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gomoku/core"
)

// lexer cuts a line into tokens.
type lexer struct {
	dialect
	text   string
	at     int
	gap    gap
	tokens []token
	whole  bool // a link held a whole game
	open   bool // a bracket is not closed
	mails  bool // the line has an "@"
}

// lex reuses the memory of tokens.
func lex(text string, d dialect, tokens []token) lexer {
	l := lexer{dialect: d, text: text, tokens: tokens[:0], mails: strings.Contains(text, "@")}
	for l.at < len(text) {
		l.next()
	}
	l.findLabels()
	return l
}

// peek returns the folded rune at an offset, and the offset after it. At the end it is 0.
func (l *lexer) peek(at int) (rune, int) {
	if at >= len(l.text) {
		return 0, at
	}
	if c := l.text[at]; c < utf8.RuneSelf {
		return rune(c), at + 1
	}
	r, size := utf8.DecodeRuneInString(l.text[at:])
	return fold(r), at + size
}

func (l *lexer) skip(at int, wanted func(rune) bool) int {
	for r, next := l.peek(at); next > at && wanted(r); r, next = l.peek(at) {
		at = next
	}
	return at
}

func (l *lexer) emit(t token, end int) {
	t.start, t.end, t.gap = int32(l.at), int32(end), l.gap
	l.tokens, l.at, l.gap = append(l.tokens, t), end, noGap
}

func (l *lexer) next() {
	switch r, next := l.peek(l.at); {
	case r == ' ':
		l.at, l.gap = next, max(l.gap, spaceGap)
	case l.mails && (isLetter(r) || isDigit(r)) && l.mailEnd() > 0:
		l.emit(token{kind: wordToken}, l.mailEnd())
	case isDigit(r):
		l.figure()
	case isLetter(r):
		if !l.point() && !l.link() {
			l.word()
		}
	case isUnspaced(r):
		if !l.spelledNumber() {
			l.unspacedWord()
		}
	case r == '[' && l.forumTagEnd() > 0:
		l.at, l.gap = l.forumTagEnd(), max(l.gap, spaceGap)
	case r == '(' || r == '[' || r == '{':
		l.bracket(r, next)
	case r == ':':
		l.colon(next)
	case r >= '①' && r <= '⑳':
		l.emit(token{kind: numberToken, number: r - '①' + 1, dots: 1}, next)
	case unicode.IsLetter(r):
		if !l.point() {
			l.word()
		}
	default:
		l.sign(r, next)
	}
}

func (l *lexer) sign(r rune, next int) {
	after, _ := l.peek(next)
	switch rest := l.text[l.at:]; {
	case r >= utf8.RuneSelf && lexicon[string(r)].kind == colourToken:
		l.emit(lexicon[string(r)], next)
	case (r == '+' || r == '-' && l.gap != noGap) && isDigit(after) && l.isSigned(next):
		l.emit(token{kind: figureToken}, l.skip(next, inFigure))
	case (strings.HasPrefix(rest, "# ") || strings.HasPrefix(rest, "// ")) && l.gap != noGap && l.startsWords(next+1):
		l.emit(token{kind: bracketToken, number: int32(strings.IndexByte(rest, ' '))}, len(l.text))
	case r == '<' && isMarkup(rest) && len(l.tokens) <= 2 && !slices.ContainsFunc(l.tokens, func(t token) bool { return !isStamp(t) }) && after != '/':
		l.emit(token{kind: wordToken}, l.at+strings.IndexByte(rest, '>')+1) // a speaker, on IRC
		l.emit(token{kind: colonToken}, l.at)
	case r == '<' && isMarkup(rest):
		l.at, l.gap = l.at+strings.IndexByte(rest, '>')+1, max(l.gap, spaceGap)
	case (r == '<' || r == '&') && htmlEnd(rest) > 0:
		l.at, l.gap = l.at+htmlEnd(rest), max(l.gap, spaceGap)
	case r == '~' && struckEnd(rest) > 0:
		l.emit(token{kind: bracketToken}, l.at+struckEnd(rest))
	case (r == '<' || r == '"' || r == '“') && l.quotedRemark(r, next) > 0:
		l.emit(token{kind: bracketToken, number: int32(next - l.at), dots: 1}, l.quotedRemark(r, next))
	case r == '?' && l.at > 0 && strings.ContainsRune(" ,;\t", rune(l.text[l.at-1])):
		l.emit(token{kind: unknownToken}, l.skip(l.at, func(r rune) bool { return r == '?' || r == '!' }))
	case r == ',':
		l.at, l.gap = next, max(l.gap, commaGap)
	case r == '.' || r == ';' || r == '\t' || r == '|':
		l.at, l.gap = next, stopGap
	case isBlank(r) || r == '!' || r == '?' || r == '"':
		l.at, l.gap = next, max(l.gap, spaceGap)
	default:
		l.at, l.gap = next, max(l.gap, signGap)
	}
}

// quotedRemark returns the end of words in quotes or angle brackets after a move, or 0. Without words they may hold the next move.
func (l *lexer) quotedRemark(opening rune, inside int) int {
	const reach = 200
	closing := map[rune]string{'<': ">", '"': `"`, '“': "”"}[opening]
	text, _, closed := strings.Cut(l.text[inside:min(len(l.text), inside+reach)], closing)
	if !closed || l.gap == noGap || len(l.tokens) == 0 || !isMove(l.tokens[len(l.tokens)-1]) || !strings.Contains(text, " ") {
		return 0
	}
	if opening != '<' && !hasWords(text) || strings.HasPrefix(text, "-") {
		return 0
	}
	return inside + len(text) + len(closing)
}

func hasWords(text string) bool {
	for word := range strings.FieldsSeq(text) {
		r, _ := utf8.DecodeRuneInString(word)
		if known := lexicon[strings.ToLower(word)].kind; unicode.IsLetter(r) && !strings.ContainsFunc(word, isDigit) && known != moveToken && known != colourToken {
			return true
		}
	}
	return false
}

// isSigned tells "-3" from the "-3." of a list and from the "-9H" between two moves.
func (l *lexer) isSigned(digits int) bool {
	r, next := l.peek(l.skip(digits, isDigit))
	after, _ := l.peek(next)
	return !isLetter(r) && (r != '.' || isDigit(after))
}

// startsWords tells a remark after "#" or "//" from moves that these signs divide.
func (l *lexer) startsWords(at int) bool {
	const reach = 200
	return hasWords(l.text[min(at, len(l.text)):min(at+reach, len(l.text))])
}

func isPoint(word string) bool {
	_, err := core.ParsePoint(word)
	return err == nil
}

func (l *lexer) colon(next int) {
	if r, end := l.peek(l.skip(next, func(r rune) bool { return r == '-' })); (r == '(' || r == ')') && l.gap != noGap {
		l.at = end // a smiley
		return
	}
	l.emit(token{kind: colonToken}, next)
}

// bracket notes in the token's number how long the opening sign is.
func (l *lexer) bracket(opening rune, inside int) {
	setsUp := strings.HasPrefix(l.text[inside:], "add ") || strings.HasPrefix(l.text[inside:], "clear ")
	if (l.wrapped || l.parted) && !setsUp {
		if end := l.skip(inside, func(r rune) bool { return r == ' ' || r == '"' || r == '\'' }); l.wrapped || l.isParted(end) {
			l.at, l.gap = inside, max(l.gap, signGap)
			return
		}
	}
	closing, depth, end := map[rune]rune{'(': ')', '[': ']', '{': '}'}[opening], 1, inside
	for depth > 0 && end < len(l.text) {
		var r rune
		if r, end = l.peek(end); r == opening {
			depth++
		} else if r == closing {
			depth--
		}
	}
	l.open = depth > 0
	closed := token{kind: bracketToken, number: int32(inside - l.at), dots: 1}
	if l.open {
		closed.dots = 0
	}
	l.emit(closed, end)
}

// inside returns a bracket's content.
func (t token) inside(line string) string {
	text := t.in(line)[t.number:]
	if t.dots > 0 {
		_, size := utf8.DecodeLastRuneInString(text)
		text = text[:len(text)-size]
	}
	return strings.TrimFunc(text, isBlank)
}

func inWord(r rune) bool {
	return isLetter(r) || isDigit(r) || r >= utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsMark(r)) && !isUnspaced(r)
}

func inFigure(r rune) bool { return inWord(r) || r == '.' || r == ':' || r == '%' }

// digits reads at most nine.
func (l *lexer) digits(at int) (value, count, end int) {
	for r, next := l.peek(at); isDigit(r); r, next = l.peek(at) {
		if count++; count < 10 {
			value = 10*value + int(r-'0')
		}
		at = next
	}
	return value, count, at
}

// pointAt reads a letter and a row.
func (l *lexer) pointAt(at int) (t token, end int, ok bool) {
	letter, next := l.peek(at)
	row, count, end := l.digits(next)
	if letter = asLatin(letter); !isLetter(letter) || count == 0 || count > 2 {
		return t, at, false
	}
	return token{kind: moveToken, move: moveAt(int(letter|0x20-'a'), row-1), capital: letter < 'a'}, end, true
}

// point takes a word that is "h8", "h8i9passj10" or "Bh8", or one that starts so and goes wrong.
func (l *lexer) point() bool {
	first, second := l.peek(l.at)
	if _, _, follows := l.pointAt(second); follows && strings.ContainsRune("BWXO", first) {
		l.emit(lexicon[string(first|0x20)], second)
	}
	if l.parted && l.isParted(l.at) {
		letter, next := l.peek(l.at)
		row, _, end := l.digits(l.skip(next, isParting))
		l.emit(token{kind: moveToken, move: moveAt(int(letter|0x20-'a'), row-1)}, end)
		return true
	}
	start, before, gap := l.at, len(l.tokens), l.gap
	for {
		if t, end, ok := l.pointAt(l.at); ok {
			l.emit(t, end)
		} else if end := l.at + len("pass"); l.at > start && end <= len(l.text) && strings.EqualFold(l.text[l.at:end], "pass") {
			l.emit(lexicon["pass"], end)
		} else {
			break
		}
	}
	end := l.skip(l.at, inWord)
	if found := len(l.tokens) - before; found == 0 || end == l.at {
		return found > 0
	}
	// The last point may be a part of the slip, as in "j1o".
	last := l.tokens[len(l.tokens)-1]
	if l.tokens, l.at, l.gap = l.tokens[:len(l.tokens)-1], int(last.start), last.gap; len(l.tokens) == before && end-start > 8 {
		l.at, l.gap = start, gap
		return false
	}
	l.emit(token{kind: strayToken}, end)
	return true
}

func isParting(r rune) bool { return strings.ContainsRune(" ,;-.\t\"", r) }

// isParted finds "H-8" and "H, 8".
func (l *lexer) isParted(at int) bool {
	letter, next := l.peek(at)
	row := l.skip(next, isParting)
	_, count, end := l.digits(row)
	after, _ := l.peek(end)
	return isLetter(letter) && row > next && row-next <= 4 && count > 0 && count <= 2 && !inWord(after)
}

func (l *lexer) word() {
	end := l.skip(l.at, inWord)
	word := l.text[l.at:end]
	const longest = 24
	if len(word) <= longest {
		if meaning, known := lexicon[strings.ToLower(strings.Map(fold, word))]; known {
			l.emit(meaning, end)
			return
		}
	}
	kind := wordToken
	if length := utf8.RuneCountInString(word); length <= 4 && strings.ContainsFunc(word, unicode.IsDigit) {
		kind = strayToken
	}
	l.emit(token{kind: kind}, end)
}

// unspacedWord takes the longest known word, or else one character.
func (l *lexer) unspacedWord() {
	meaning, end := token{kind: wordToken}, 0
	for count, at := 0, l.at; count < 3; count++ {
		_, at = l.peek(at)
		if found, known := lexicon[l.text[l.at:at]]; known {
			meaning, end = found, at
		} else if count == 0 {
			end = at
		}
	}
	if last := len(l.tokens) - 1; meaning.kind == wordToken && l.gap == noGap && last >= 0 && l.tokens[last].kind == wordToken {
		l.tokens[last].end, l.at = int32(end), end
		return
	}
	l.emit(meaning, end)
}

// findLabels turns the "B1" of "B1 H8 W2 H9" into a number with a colour.
func (l *lexer) findLabels() {
	for i := 0; l.labels != "" && i+1 < len(l.tokens); i++ {
		t, next := &l.tokens[i], i+1
		if l.tokens[next].kind == colonToken && next+1 < len(l.tokens) {
			next++
		}
		if t.kind != moveToken && t.kind != strayToken || l.tokens[next].kind != moveToken {
			continue
		}
		text := strings.ToLower(strings.Map(fold, t.in(l.text)))
		number, err := strconv.Atoi(text[1:])
		if err != nil || !strings.Contains(l.labels, text[:1]) {
			continue
		}
		t.kind, t.number, t.dots, t.colour, i = numberToken, int32(number), 1, lexicon[text[:1]].colour, next
		if text[0] == 'p' { // a player's number
			t.kind = fillerToken
		}
	}
}
