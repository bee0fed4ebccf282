package movetext

import (
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/replay/internal/charset"
)

// cutLabel takes from a line's start what names the rest: a speaker, a field's key, or two players.
func (p *parser) cutLabel(tokens []token) []token {
	const reach = 24
	head := tokens[:min(len(tokens), reach)]
	if versus := slices.IndexFunc(head, func(t token) bool { return t.kind == versusToken }); versus > 0 {
		return p.cutPlayers(versus)
	}
	start := 0
	for start < len(head) && isStamp(head[start]) {
		start++
	}
	colon := start + slices.IndexFunc(head[start:], p.endsLabel)
	if colon <= start {
		return tokens
	}
	label, rest := tokens[start:colon+1], tokens[colon+1:]
	name := strings.TrimRight(p.textOf(label), ":： ")
	if p.playing && slices.Contains(namesOfTheFive, strings.ToLower(name)) {
		p.words += len(label)
		p.mention(colon+1, len(tokens))
		return nil
	}
	if p.setField(roleOf(name), rest) {
		return nil
	}
	if !p.isLabel(label, rest) {
		return tokens
	}
	p.heads = roleOf(name) == gameRole
	p.trailing = p.trailing || roleOf(name) == otherRole
	switch moves := countMoves(rest); {
	case p.chat && !p.heads && roleOf(name) != otherRole:
		p.speaker = strings.Trim(p.nameIn(label), "<>")
		if at := slices.IndexFunc(label, func(t token) bool { return t.kind == bracketToken }); at > 0 && countMoves(rest) > 0 {
			p.dangling = &entry{number: noNumber, colour: colourOf(label[at].inside(p.text))}
		}
	case moves == 1 && rest[0].kind == moveToken && !p.heads && roleOf(name) != movesRole:
		p.words += len(label)
		if label[0].kind != namingToken {
			p.mention(colon+1, len(tokens))
		}
		return nil
	case slices.ContainsFunc(label, isHedge) && p.playing:
		return tokens
	default:
		p.words += len(label) - 1
		if stated, ok := statedIn(name); ok {
			p.words = 0
			p.state(stated)
		} else if first := slices.IndexFunc(label, isMove); first >= 0 {
			p.mention(start+first, colon)
		} else if roleOf(name) == noRole {
			p.speaker = p.nameIn(label)
		}
	}
	// A move number or a size may stand before the colon.
	kept := slices.DeleteFunc(slices.Clone(tokens[:colon]), func(t token) bool {
		return t.kind != sizeToken && (t.kind != numberToken || t.start >= label[0].start)
	})
	return append(kept, rest...)
}

// isColourHeading takes a line such as "Black:" for the colour of the next move. Two in a row head columns.
func (p *parser) isColourHeading() bool {
	if len(p.tokens) == 0 || p.tokens[0].kind != colourToken || p.tokens[0].end == 1 ||
		slices.ContainsFunc(p.tokens[1:], func(t token) bool { return t.kind != fillerToken && t.kind != colonToken }) {
		return false
	}
	if p.dangling != nil && p.dangling.colour != core.Empty {
		p.dangling = nil
		return true
	}
	if p.dangling == nil {
		p.dangling = &entry{number: noNumber}
	}
	p.dangling.colour, p.dangling.colon = p.tokens[0].colour, true
	return true
}

// isStamp finds what may stand before a speaker: a time, a date or a move number.
func isStamp(t token) bool {
	return t.kind == figureToken || t.kind == bracketToken || t.kind == numberToken
}

func (p *parser) endsLabel(t token) bool {
	return t.kind == colonToken || t.kind == numberToken && strings.ContainsAny(t.in(p.text), ":：")
}

// isLabel tells "Anna: h8" from "Black: h8", "Move 1: h8" and "h8: the centre".
func (p *parser) isLabel(label, rest []token) bool {
	points := countMoves(label)
	hasWords := slices.ContainsFunc(label, func(t token) bool { return t.isWord() || t.kind == strayToken })
	switch {
	case points > turnLength || points == turnLength && label[1].gap != noGap:
		return false
	case hasWords:
		return true
	}
	return points > 0 && isMove(label[0]) && len(rest) > 0 && rest[0].gap != noGap && isMove(rest[0]) && (p.chat || countMoves(rest) > turnLength)
}

// nameIn leaves out a rating or a time after a name.
func (p *parser) nameIn(tokens []token) string {
	if end := slices.IndexFunc(tokens, func(t token) bool { return t.kind == bracketToken || t.kind == figureToken }); end > 0 {
		tokens = tokens[:end]
	}
	return strings.TrimRight(p.withUnread(tokens), ":： ")
}

// setField takes "Date: …" and "Black: Anna, White: Tom". With a colour, moves are no name.
func (p *parser) setField(key role, value []token) bool {
	isColour := key == blackRole || key == whiteRole
	if isColour && len(value) > 0 && !value[0].isWord() && (value[0].kind != strayToken || len(value) > 1 || p.playing) {
		return false
	}
	if key == noRole || key == movesRole || countMoves(value) > turnLength && (key != commentRole || !p.playing) {
		return false
	}
	if key == commentRole && len(value) > 0 {
		p.extras = append(p.extras, extra{remark: p.text[value[0].start:], line: p.line})
		return true
	}
	if key == otherRole {
		return countMoves(value) <= 1
	}
	for at := 2; at < len(value); at++ {
		if next := roleOf(value[at-1].in(p.text)); value[at].kind == colonToken && next != noRole {
			defer p.facts.set(next, p.valueOf(next, value[at+1:]))
			value = value[:at-1]
		}
	}
	if isColour && countMoves(value) > 0 && p.playing || !p.facts.set(key, p.valueOf(key, value)) {
		return false
	}
	p.heads = key != resultRole && key != winnerRole && key != endingRole
	return true
}

func (p *parser) valueOf(key role, value []token) string {
	if key == blackRole || key == whiteRole {
		return p.nameIn(value)
	}
	return p.withUnread(value)
}

// withUnread is textOf with the unreadable bytes at both ends, which are no tokens but may be letters.
func (p *parser) withUnread(tokens []token) string {
	if len(tokens) == 0 {
		return ""
	}
	before := strings.TrimRightFunc(p.text[:tokens[0].start], charset.IsStandIn)
	after := strings.TrimLeftFunc(p.text[tokens[len(tokens)-1].end:], charset.IsStandIn)
	return p.text[len(before) : len(p.text)-len(after)]
}

// cutPlayers takes "Anna (1850) vs Tom", in which nothing is a point, up to any moves.
// The first name need not be Black's, so the words become the title.
func (p *parser) cutPlayers(versus int) []token {
	end := versus + 1
	for ; end < len(p.tokens); end++ {
		rest := p.tokens[end:min(len(p.tokens), end+turnLength+1)]
		if end > versus+1 && (countMoves(rest) > turnLength && rest[0].gap != noGap || rest[0].kind == numberToken && rest[0].dots > 0 && p.kindAt(end+1) == moveToken) {
			break
		}
		if rest[0].kind == colonToken && countMoves(p.tokens[end:min(len(p.tokens), end+4)]) > 0 {
			break
		}
	}
	if countMoves(p.tokens[:versus]) > turnLength {
		return p.tokens
	}
	for _, t := range p.tokens[:end] {
		if t.kind == sizeToken {
			p.facts.Size = int(t.number)
		}
	}
	p.heads, p.words = true, end
	if title := p.textOf(p.tokens[:end]); len(title) < longestFact {
		p.facts.Title = title
	}
	if end < len(p.tokens) && p.isKnownName(end) && p.kindAt(end+1) == moveToken && !p.tokens[end+1].capital {
		end++
	}
	return p.tokens[end:]
}
