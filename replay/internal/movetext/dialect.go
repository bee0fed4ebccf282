package movetext

import (
	"regexp"
	"slices"
	"strings"
)

// dialect is the habits of one text, which its start shows. Each would misread another text.
type dialect struct {
	reversed bool   // "8H"
	parted   bool   // "H-8"
	wrapped  bool   // "(h8) (i9)": brackets hold the moves, and no remarks
	labels   string // the letters of the move numbers, as in "B1 H8 W2 H9"
	chat     bool   // a name and a move on each line
	stamped  bool   // a name like a point, and a time, stand above messages
	padded   bool   // a spreadsheet filled the rows up with separators
}

// headSize is how much of a text shows its dialect and its layout.
const headSize = 16 << 10

func headOf(text string) string { return text[:min(len(text), headSize)] }

// survey is the points that a dialect finds.
type survey struct {
	points []string // each in lower case, with the sign after it
	spoken int      // lines of a few words and then one point
}

func surveyOf(head string, d dialect) (s survey) {
	var tokens []token
	for line := range strings.Lines(head) {
		before, words := len(s.points), 0
		tokens = lex(line, d, tokens).tokens
		for i, t := range tokens {
			switch {
			case t.kind == moveToken && t.move != Pass:
				after, _ := (&lexer{text: line}).peek(int(t.end))
				s.points = append(s.points, t.move.String()+string(after))
				if labelled := words > 0 && strings.ContainsAny(line[:t.start], ":：>") || i > 1 && i <= 3 && i == len(tokens)-1 && tokens[i-1].kind == colonToken && t.gap != noGap && isMove(tokens[0]); labelled || words > 0 && words <= 3 && i == len(tokens)-1 {
					words = -1
				}
			case words >= 0 && (t.isWord() || t.kind == strayToken):
				words++
			}
		}
		if found := len(s.points) - before; words < 0 && found <= 3 {
			s.spoken++
		}
	}
	return s
}

var (
	reversedRun = regexp.MustCompile(`(?im)^(?:\d\d?[a-o]){3,}$`)
	padding     = regexp.MustCompile(`(?m)(?:[,;\t][ "]*){2}$`)
	// widestBoard has a column W.
	widestBoard = regexp.MustCompile(`(?m)^2[3-6][x×]2[3-6]`)
)

func dialectOf(text string) (d dialect) {
	head := headOf(text)
	found := surveyOf(head, d)
	for _, other := range []dialect{{reversed: true}, {parted: true}, {wrapped: true}} {
		// A title may hold one point, and "h8 (h9)" has a remark.
		s := surveyOf(head, other)
		if more := len(s.points); more > 2*len(found.points) && (more > 1 || other.wrapped) && (!other.wrapped || len(found.points) == 0) {
			d, found = other, s
		}
	}
	d.reversed = d.reversed || reversedRun.MatchString(head)
	if !widestBoard.MatchString(head) {
		d.labels = labelsIn(found.points)
	}
	d.chat = found.spoken >= 2 && 3*found.spoken >= len(found.points)
	d.stamped = isStamped(head)
	d.padded = padding.MatchString(head)
	return d
}

// labelsIn looks for two move numbers that pass for points, with a point after each.
func labelsIn(points []string) string {
	for i := 0; i+3 < len(points) && i < 8; i++ {
		first, second := points[i], points[i+2]
		if len(first) != 3 || len(second) != 3 || first[1] != '1' || second[1] != '1' && second[1] != '2' {
			continue
		}
		letters := first[:1] + second[:1]
		marked := first[2] == second[2] && strings.ContainsAny(first[2:], ":.=)") && points[i+1][len(points[i+1])-1] != first[2]
		if slices.Contains([]string{"bw", "wb", "xo", "ox"}, letters) || marked && first[0] == second[0] || letters == "pp" && i+4 < len(points) && points[i+4] == first {
			return letters
		}
	}
	return ""
}

// isSender finds a line such as "k9 — Today at 2:05 PM".
func isSender(l *lexer) bool {
	last := len(l.tokens) - 1
	return last > 0 && (isMove(l.tokens[0]) || l.tokens[0].kind == strayToken) && countMoves(l.tokens[1:]) == 0 &&
		isStamp(l.tokens[last]) && strings.Contains(l.tokens[last].in(l.text), ":")
}

// isStamped tells senders from moves with their times: a sender comes again, each time above a lone move.
func isStamped(head string) bool {
	var l lexer
	moved, sender := map[string]int{}, ""
	for line := range strings.Lines(head) {
		if l = lex(line, dialect{}, l.tokens); len(l.tokens) == 0 {
			continue
		}
		if sender != "" && len(l.tokens) == 1 && isMove(l.tokens[0]) {
			if moved[sender]++; moved[sender] > 1 {
				return true
			}
		}
		if sender = ""; isSender(&l) {
			sender = l.tokens[0].in(line)
		}
	}
	return false
}
