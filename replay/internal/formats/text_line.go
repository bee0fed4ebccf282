package formats

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gomoku/core/game"
)

// moveLine is what one line of move text holds.
type moveLine struct {
	moves    []move
	first    int    // the number before the first move, or 0
	numbers  int    // how many move numbers it has
	dangling bool   // it ends with the number of the next line's move
	words    int    // that are neither moves nor move numbers
	skipped  string // a point that is only mentioned, or a mistyped one
	open     bool   // it ends with a comma or the like
	outcome  game.Outcome
	size     int
}

// moveWords may stand between the moves of a record.
var moveWords = map[string]bool{
	"b": true, "w": true, "black": true, "white": true, "x": true, "o": true, "move": true, "moves": true, "swap": true,
	"黑": true, "白": true, "黒": true, "黑棋": true, "白棋": true, "黑方": true, "白方": true, "第": true, "手": true,
}

var (
	boardSize   = regexp.MustCompile(`\b(\d\d?)\s?[x×X*]\s?(\d\d?)\b`)
	score       = regexp.MustCompile(`(?:^|\s)(?:1-0|0-1|1/2-1/2|0\.5-0\.5)(?:\s|$)`)
	partedPoint = regexp.MustCompile(`\b([A-Za-z])[ ,-](\d\d?)\b`)
	wholePoint  = regexp.MustCompile(`[A-Za-z]\d`)
	webAddress  = regexp.MustCompile(`\b(?:https?://|www\.)\S+`)
	winnerWords = map[string]game.Outcome{"black": game.BlackWon, "white": game.WhiteWon}
)

// cutWord returns the next run of ASCII letters and digits, or of other letters, and what follows it.
func cutWord(text string) (word, rest string) {
	ascii := func(r rune) bool { return r < utf8.RuneSelf && (isLetter(byte(r)) || isDigit(byte(r))) }
	other := func(r rune) bool { return r >= utf8.RuneSelf && unicode.IsLetter(r) }
	text = strings.TrimLeftFunc(text, func(r rune) bool { return !ascii(r) && !other(r) })
	if rest = strings.TrimLeftFunc(text, ascii); len(rest) == len(text) {
		rest = strings.TrimLeftFunc(text, other)
	}
	return text[:len(text)-len(rest)], rest
}

// lineScanner tells a record from the words around it. A point that stands
// alone among words, as in "the D4 opening", is only mentioned.
type lineScanner struct {
	moveLine
	runStart  int  // in moves
	announced bool // a number or a colour stands before the run
	number    int  // waiting for its move
	afterWord bool
	lone      []int // the places in moves of runs that may be mentions
	colors    int
}

func (s *lineScanner) endRun() {
	if len(s.moves) == s.runStart+1 && !s.announced {
		s.lone = append(s.lone, s.runStart)
	}
	s.runStart, s.announced, s.number = len(s.moves), false, 0
}

func (s *lineScanner) scan(word, rest string) {
	letters := strings.TrimLeft(word, "0123456789")
	if strings.HasPrefix(word, "0x") {
		letters = word // 0x12 is no numbered move
	}
	if digits := word[:len(word)-len(letters)]; digits != "" && !s.afterWord { // not so in "Game 2"
		if s.number = 0; len(digits) <= 3 {
			s.number, _ = strconv.Atoi(digits)
		}
	}
	if s.dangling = letters == "" && s.number > 0 && strings.TrimSpace(rest) == "."; letters == "" {
		return
	}
	before := len(s.moves)
	var isMove bool
	if s.moves, isMove = appendMoves(s.moves, letters); !isMove && strings.ContainsRune("BW", rune(letters[0])) {
		s.moves, isMove = appendMoves(s.moves, letters[1:]) // Bh8
	}
	if isMove {
		if s.number > 0 {
			if s.numbers++; before == 0 {
				s.first = s.number
			}
		}
		s.announced, s.number, s.afterWord = s.announced || s.number > 0, 0, false
		return
	}
	if _, _, mistyped := cutPoint(letters); mistyped {
		s.skipped = cmp.Or(s.skipped, word)
	}
	lower := strings.ToLower(letters)
	if s.afterWord = !moveWords[lower]; s.afterWord {
		s.words++
		s.endRun()
		return
	}
	s.announced = s.announced || len(s.moves) == s.runStart
	if winnerWords[lower] != game.NoOutcome || len(lower) == 1 {
		s.colors++
	}
}

// scanLine needs tick to stay responsive in a text without line breaks.
func scanLine(text string, tick func(moves int) error) (moveLine, error) {
	var s lineScanner
	text = s.cutPhrases(narrow(text))
	opening, _ := cutWord(text)
	s.open = strings.TrimRight(text, ",-→>") != text
	for word, rest := cutWord(text); word != ""; word, rest = cutWord(rest) {
		s.scan(word, rest[:min(len(rest), 8)])
		if err := tick(len(s.moves)); err != nil {
			return moveLine{}, err
		}
	}
	// Several lone points in a sentence tell a game.
	if s.endRun(); s.words > 0 && len(s.lone) > 0 && (len(s.lone) == 1 || len(s.moves) <= turnLength) {
		kept := s.moves[:0]
		for i, m := range s.moves {
			if len(s.lone) == 0 || s.lone[0] != i {
				kept = append(kept, m)
			} else if s.lone = s.lone[1:]; m != passMove && s.skipped == "" {
				s.skipped = m.point().String()
			}
		}
		s.moves = kept
	}
	// Data sets start a game's line with its winner. "Black: h8" only says who moved.
	if len(s.moves) > 2 && s.colors == 1 && !strings.HasPrefix(text[min(len(text), len(opening)):], ":") {
		s.outcome = cmp.Or(s.outcome, winnerWords[strings.ToLower(opening)])
	}
	return s.moveLine, nil
}

// cutPhrases takes out what would be misread word by word. They stand near a line's ends.
func (s *lineScanner) cutPhrases(text string) string {
	const reach = 2000
	if len(text) > 2*reach {
		return s.cutPhrases(text[:reach]) + text[reach:len(text)-reach] + s.cutPhrases(text[len(text)-reach:])
	}
	if isPlainMoves(text) {
		return text
	}
	text = spaceNumbers(text)
	text = score.ReplaceAllString(webAddress.ReplaceAllString(text, " "), " ")
	if match := boardSize.FindStringSubmatch(text); match != nil && match[1] == match[2] {
		s.size, text = number(match[1]), strings.Replace(text, match[0], " ", 1)
	}
	if len(partedPoint.FindAllStringIndex(text, 2)) == 2 && !wholePoint.MatchString(text) {
		text = partedPoint.ReplaceAllString(text, "$1$2") // "H-8 I-9"
	}
	if outcome, words := outcomeIn(text); words != "" {
		s.outcome, text = outcome, strings.Replace(text, words, " ", 1)
	}
	return text
}

// spaceNumbers parts "1.h82.i9" before each number, which it knows by counting.
func spaceNumbers(text string) string {
	if !strings.HasPrefix(text, "1.") || strings.Contains(text, " ") {
		return text
	}
	parts := strings.Split(text, ".")
	for i, part := range parts[1 : len(parts)-1] {
		if moves, ok := strings.CutSuffix(part, strconv.Itoa(i+2)); ok && moves != "" && isPlainMoves(moves) {
			parts[i+1] = moves + " " + part[len(moves):]
		}
	}
	return strings.Join(parts, ".")
}

// isPlainMoves spares most lines the patterns.
func isPlainMoves(text string) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ' ' || r == ',' }) {
		for word != "" {
			var ok bool
			if _, word, ok = cutPoint(word); !ok {
				return false
			}
		}
	}
	return true
}
