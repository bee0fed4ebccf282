package movetext

import (
	"regexp"
	"strings"
)

// isMarkup finds "<br>" and "</td>", but neither "<h8>" nor a link.
func isMarkup(text string) bool {
	end := strings.IndexByte(text[:min(len(text), 24)], '>')
	if end < 2 || strings.ContainsAny(text[1:end], " .-<") {
		return false
	}
	return !isPoint(text[1:end]) || text[1] == 'h' && strings.Contains(text[:min(len(text), 200)], "</"+text[1:end+1])
}

// forumTagEnd returns the end of BBCode such as "[b]" or "[/color]", or 0. A "[b]" that is never closed may be a colour.
func (l *lexer) forumTagEnd() int {
	const reach = 200
	rest := l.text[l.at:min(len(l.text), l.at+reach)]
	tag, after, closed := strings.Cut(rest[1:], "]")
	name, _, _ := strings.Cut(tag, "=")
	name, closes := strings.CutPrefix(name, "/")
	if !closed || name == "" || strings.TrimFunc(name, isLetter) != "" || !closes && !strings.Contains(after, "[/"+name+"]") {
		return 0
	}
	return l.at + len(rest) - len(after)
}

var mailAddress = regexp.MustCompile(`^[\w.+-]+@(?:[\w-]+\.)+[A-Za-z]{2,}\b`)

// mailEnd returns the end of an e-mail address, or 0.
func (l *lexer) mailEnd() int {
	const reach = 100
	rest := l.text[l.at:min(len(l.text), l.at+reach)]
	if sign := strings.IndexByte(rest, '@'); sign < 0 || strings.Contains(rest[:sign], " ") {
		return 0
	}
	if address := mailAddress.FindString(rest); address != "" {
		return l.at + len(address)
	}
	return 0
}
