package movetext

import (
	"net/url"
	"strconv"
	"strings"
)

// link takes a web address, and gives the moves that it carries.
func (l *lexer) link() bool {
	rest := l.text[l.at:]
	if !isLink(rest) {
		return false
	}
	end := l.skip(l.at, func(r rune) bool { return !isBlank(r) && !isUnspaced(r) && !strings.ContainsRune(`"<>()[]`, r) })
	moves := linkMoves(strings.TrimRight(l.text[l.at:end], ".,;:!?"))
	if len(moves) == 0 {
		l.emit(token{kind: linkToken}, end)
		return true
	}
	for _, move := range moves {
		l.tokens = append(l.tokens, token{kind: moveToken, move: move, start: int32(l.at), end: int32(end)})
	}
	l.at, l.whole = end, true
	return true
}

func isLink(text string) bool {
	const reach = 64
	text = text[:min(len(text), reach)]
	slash := strings.IndexByte(text, '/')
	if slash < 0 {
		return strings.HasPrefix(text, "www.")
	}
	host := strings.ToLower(text[:slash])
	if strings.HasPrefix(text[slash:], "//") && strings.HasSuffix(host, ":") {
		return host == "http:" || host == "https:" || host == "file:"
	}
	domain := host[strings.LastIndexByte(host, '.')+1:]
	return !strings.ContainsAny(host, " ,:") && len(domain) < len(host) && len(domain) >= 2 && domain != "pass" &&
		!strings.ContainsFunc(domain, func(r rune) bool { return !isLetter(r) })
}

// linkMoves knows RenjuPortal's hex digits, and points after "#/", as in Gomoku Calculator, or after "moves=".
func linkMoves(link string) []Move {
	address, fragment, _ := strings.Cut(link, "#")
	_, query, _ := strings.Cut(address, "?")
	fragment, more, _ := strings.Cut(fragment, "?")
	for pair := range strings.SplitSeq(query+"&"+more+"&"+fragment, "&") {
		key, value, _ := strings.Cut(pair, "=")
		if key == "mv" || key == "mvs" {
			if moves := hexMoves(value); moves != nil {
				return moves
			}
		}
		if moves := onlyMoves(value); moves != nil && (roleOf(key) == movesRole || len(moves) >= convincing) {
			return moves
		}
	}
	// "#h2" is a place in a page.
	if moves := onlyMoves(fragment[strings.LastIndexByte(fragment, '/')+1:]); len(moves) > turnLength || strings.HasPrefix(fragment, "/") {
		return moves
	}
	return nil
}

// hexMoves reads two digits a move, x and then y from the top left.
func hexMoves(digits string) (moves []Move) {
	if len(digits)%2 != 0 {
		return nil
	}
	for ; digits != ""; digits = digits[2:] {
		both, err := strconv.ParseUint(digits[:2], 16, 8)
		if err != nil {
			return nil
		}
		moves = append(moves, moveAt(int(both>>4), usualSize-1-int(both&15)))
	}
	return moves
}

func onlyMoves(escaped string) (moves []Move) {
	text, err := url.QueryUnescape(escaped)
	if err != nil || strings.ContainsAny(text, "/.") { // which keeps a link out of a link
		return nil
	}
	for _, t := range lex(text, dialect{}, nil).tokens {
		if t.kind != moveToken {
			return nil
		}
		moves = append(moves, t.move)
	}
	return moves
}
