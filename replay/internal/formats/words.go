package formats

import (
	"fmt"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"gomoku/core"
)

// plainLines ends every line with LF alone, and drops the padding that old programs leave at a file's end.
func plainLines(text string) string {
	text = strings.ReplaceAll(strings.TrimRight(text, "\x00\x1a"), "\r\n", "\n")
	return strings.ReplaceAll(text, "\r", "\n")
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }

// textLine is a line that is not blank, trimmed.
type textLine struct {
	text   string
	number int
	end    int // the offset after it
}

func linesOf(text string) iter.Seq[textLine] {
	return func(yield func(textLine) bool) {
		var line textLine
		for raw := range strings.Lines(text) {
			line = textLine{strings.TrimFunc(raw, isBlank), line.number + 1, line.end + len(raw)}
			if line.text != "" && !yield(line) {
				return
			}
		}
	}
}

// isBlank includes the byte-order marks that joining files leaves inside.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' }

func isDigit(b byte) bool  { return b >= '0' && b <= '9' }
func isLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }

// narrow turns full-width letters, digits and signs into ASCII.
func narrow(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return text
	}
	return width.Fold.String(text)
}

// oneLine makes a name safe for a format of lines.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return isBlank(r) || unicode.IsControl(r) }), " ")
}

// plainComment drops the control characters that would make a file look binary.
func plainComment(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\b': // RenLib's end of a title
			return '\n'
		case r < ' ' && r != '\n' && r != '\t':
			return -1
		}
		return r
	}, plainLines(text)))
}

// known turns the ways of writing "not known" into "".
func known(value string) string {
	if value = oneLine(value); strings.Trim(value, "?.-") == "" {
		return ""
	}
	return strings.Clone(value) // which lets the file's text go
}

// cutPoint reads a letter and a row from the start of word. The point may lie off every board.
func cutPoint(word string) (m move, rest string, ok bool) {
	if len(word) < 2 || !isLetter(word[0]) || !isDigit(word[1]) {
		return move{}, word, false
	}
	row, rest := int(word[1]-'0'), word[2:]
	if rest != "" && isDigit(rest[0]) {
		row, rest = 10*row+int(rest[0]-'0'), rest[1:]
	}
	return moveAt(int(word[0]|0x20-'a'), row-1), rest, true
}

// appendMoves adds the moves of a word such as "h8", "h8i9j10" or "pass", if it holds nothing else.
func appendMoves(moves []move, word string) ([]move, bool) {
	before := len(moves)
	for word != "" {
		m, rest, ok := cutPoint(word)
		if !ok && len(word) >= 4 && strings.EqualFold(word[:4], "pass") {
			m, rest, ok = passMove, word[4:], true
		}
		if !ok {
			return moves[:before], false
		}
		moves, word = append(moves, m), rest
	}
	return moves, len(moves) > before
}

var datePattern = regexp.MustCompile(`^(\d{4})\s*[-./年]\s*(\d{1,2})\s*[-./月]\s*(\d{1,2})日?(?:[\sT]+\d\d?:\d\d[\d:]*)?`)

// cutDate reads a date that starts with its year, and skips a time after it.
func cutDate(text string) (date, rest string) {
	if match := datePattern.FindStringSubmatch(text); match != nil {
		if day, err := time.Parse("2006 1 2", strings.Join(match[1:], " ")); err == nil {
			return day.Format(time.DateOnly), strings.TrimSpace(text[len(match[0]):])
		}
	}
	return "", text
}

func dateOf(text string) string {
	if date, rest := cutDate(known(text)); date != "" && rest == "" {
		return date
	}
	return known(text)
}

// ruleWords are tried in order, on a name in lower case without its spaces and signs.
var ruleWords = []struct {
	variant core.Variant
	pattern *regexp.Regexp
}{
	{core.CaroOverline, regexp.MustCompile(`^8$|carooverline`)},
	{core.Caro, regexp.MustCompile(`^9$|caro`)},
	{core.Freestyle, regexp.MustCompile(`^0$|freestyle|[无無]禁`)},
	{core.Renju, regexp.MustCompile(`^[24]$|renju|^rif|yamaguchi|soos|taraguchi|tarannikov|sakata|有禁|[连連]珠|山口|索索夫|塔拉`)},
	{core.Standard, regexp.MustCompile(`^1$|standard`)},
	{core.Omok, regexp.MustCompile(`^omok`)},
}

var lineLength = regexp.MustCompile(`, ([3-6]) in a row$`)

// ruleOf matches a rule's name loosely. An unknown name gives an unjudged game.
func ruleOf(name string, size int) core.Rules {
	rules := core.Rules{Size: size, Line: min(size, 5), Variant: core.Unjudged}
	if match := lineLength.FindStringSubmatch(name); match != nil {
		rules.Line, _ = strconv.Atoi(match[1])
	}
	name = strings.ToLower(strings.NewReplacer(" ", "", "-", "", "_", "").Replace(name))
	for _, rule := range ruleWords {
		if rule.pattern.MatchString(name) {
			rules.Variant = rule.variant
			break
		}
	}
	return rules
}

// ruleName is the inverse of ruleOf.
func ruleName(rules core.Rules) string {
	if rules.Line != min(rules.Size, 5) {
		return fmt.Sprintf("%v, %d in a row", rules.Variant, rules.Line)
	}
	return rules.Variant.String()
}

// setRule keeps the file's name for the rule where that says more than ours.
func (g *Game) setRule(name string) {
	name = known(name)
	if g.Rules = ruleOf(name, g.Rules.Size); !strings.EqualFold(name, ruleName(g.Rules)) && len(name) > 1 {
		g.Info.Rule = name
	}
}
