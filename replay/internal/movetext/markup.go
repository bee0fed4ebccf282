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

var html = regexp.MustCompile(`^(?:<(?:p|div|span|font|pre|code|table|t[rdh]|[ou]l|li|img|h[1-6])(?: [\w-]+=(?:"[^"]*"|'[^']*'|\w+))+ ?/?>|&(?:[a-z]{2,6}|#\d{2,5});)`)

// htmlEnd returns the length of a tag with attributes, or of an entity such as "&nbsp;", or 0. Other tags may hold moves or links.
func htmlEnd(text string) int {
	const reach = 400
	return len(html.FindString(text[:min(len(text), reach)]))
}

// struckEnd returns the length of Markdown's "~~g8~~", or 0.
func struckEnd(text string) int {
	const reach, sign = 200, "~~"
	rest, opens := strings.CutPrefix(text[:min(len(text), reach)], sign)
	struck, _, closes := strings.Cut(rest, sign)
	if !opens || !closes || struck == "" || strings.Trim(struck, " ~") != struck {
		return 0
	}
	return len(struck) + 2*len(sign)
}

var pageNumber = regexp.MustCompile(`^(?i:page|seite|стр\.?) ?\d+(?: ?(?:of|von|из|/) ?\d+)?$`)

// isPageNumber finds what printing puts among the moves.
func isPageNumber(line string) bool {
	const longest = 24
	return len(line) <= longest && isDigit(rune(line[len(line)-1])) && len(line) > len("page") && pageNumber.MatchString(line)
}
