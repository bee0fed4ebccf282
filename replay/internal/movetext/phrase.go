package movetext

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"gomoku/core"
	"gomoku/core/game"
)

// phrase is what one line, or one cell, adds to a game.
type phrase struct {
	draft
	words    int    // that are neither moves nor their numbers and colours
	dangling *entry // a number at its end, for the next line's move
	speaker  string // the name before its move
	heads    bool   // it is a heading: players, "Game 2", or a field such as "Date: …"
	whole    bool   // it is a whole game
	trailing bool   // it ends with a comma or the like
	hasLink  bool   // that carries no moves
	mentions []Doubt
}

// parser reads the tokens of a line. A run is moves with no words between them.
type parser struct {
	*phrase
	text     string
	tokens   []token
	line     int
	chat     bool
	playing  bool // a game is under way
	numbered bool // and has move numbers
	runs     int
}

func (p *parser) parse() {
	if p.isColourHeading() {
		return
	}
	p.tokens = p.cutLabel(p.tokens)
	p.demote()
	for at := 0; at < len(p.tokens); {
		end := at
		for end < len(p.tokens) && p.tokens[end].isWord() == p.tokens[at].isWord() {
			end++
		}
		if p.tokens[at].isWord() {
			p.addWords(at, end)
		} else {
			p.addRun(at, end)
		}
		at = end
	}
}

func isMove(t token) bool { return t.kind == moveToken }

func countMoves(tokens []token) (count int) {
	for _, t := range tokens {
		if isMove(t) {
			count++
		}
	}
	return count
}

func (p *parser) textOf(tokens []token) string {
	if len(tokens) == 0 {
		return ""
	}
	return p.text[tokens[0].start:tokens[len(tokens)-1].end]
}

// kindAt is 0 beyond the line's ends.
func (p *parser) kindAt(at int) tokenKind {
	if at < 0 || at >= len(p.tokens) {
		return 0
	}
	return p.tokens[at].kind
}

// demote makes words of the tokens that mean something only before a move, and of slips that are far from any.
func (p *parser) demote() {
	for i, t := range p.tokens {
		if t.kind == wordToken && p.isSlip(i) {
			p.tokens[i].kind = strayToken
		}
	}
	leads := false // to a move, from the token after
	for i := range slices.Backward(p.tokens) {
		t := &p.tokens[i]
		switch t.kind {
		case moveToken:
			if t.move == Pass && (p.isWordAt(i-1) || p.isWordAt(i+1)) && p.kindAt(i-1) != moveToken && p.kindAt(i+1) != moveToken {
				t.kind = wordToken
			}
			leads = isMove(*t)
		case colourToken, fillerToken, verbToken:
			if !leads && !p.isColourCell(i) {
				t.kind = wordToken
			}
		case numberToken:
			if p.isWordAt(i-1) && (t.dots == 0 || !leads) || !leads && p.isWordAt(i+1) && p.kindAt(i-1) != moveToken && !p.numbersSpeaker(i) {
				t.kind = wordToken
			}
		case actionToken:
			if p.isWordAt(i-1) || p.isWordAt(i+1) {
				t.kind = wordToken
			}
		case strayToken:
			if p.kindAt(i-1) != moveToken && !leads && (p.isWordAt(i-1) || p.isWordAt(i+1)) {
				t.kind = wordToken
			}
			leads = t.kind == strayToken
		default:
		}
		leads = leads && !t.isWord()
	}
}

func (p *parser) isWordAt(at int) bool { return p.kindAt(at) != 0 && p.tokens[at].isWord() }

// isColourCell finds the colour in "1, H8, Black".
func (p *parser) isColourCell(at int) bool {
	t := p.tokens[at]
	return t.kind == colourToken && t.end-t.start > 1 && p.kindAt(at-1) == moveToken && !p.isWordAt(at+1) && len(p.tokens) < 8 && countMoves(p.tokens) == 1
}

// numbersSpeaker finds the number in "1. Anna h8".
func (p *parser) numbersSpeaker(at int) bool { return at == 0 && countMoves(p.tokens) > 0 }

// isSlip finds a letter or two where a move should be, as in "h8 i j8" or "h8 iO".
func (p *parser) isSlip(at int) bool {
	word := p.tokens[at].in(p.text)
	if len(word) > 3 || word[0] >= utf8.RuneSelf || strings.EqualFold(word, "gg") || strings.EqualFold(word, "ok") {
		return false
	}
	before, after := p.kindAt(at-1), p.kindAt(at+1)
	if before != moveToken && before != numberToken && before != 0 {
		return false
	}
	return after == moveToken && before != 0 && len(word) <= 2 || after == numberToken && len(word) == 1 && before != 0 ||
		after == 0 && (len(word) == 1 || strings.Trim(word[1:], "OIlSB") == "") && p.speaker == ""
}

// addWords takes a rule or a result from words, if they are nothing else.
func (p *parser) addWords(at, end int) {
	tokens := p.tokens[at:end]
	text := p.textOf(tokens)
	if stated, ok := statedIn(text); ok && len(stated.note.Setup) == 0 {
		p.state(stated)
		return
	}
	p.words += len(tokens)
	p.heads = p.heads || at == 0 && end > 1 && roleOf(text) == gameRole
	if !slices.ContainsFunc(tokens, isHedge) && (len(p.entries) > 0 || at == 0) {
		if end == len(p.tokens) {
			text = p.text[tokens[0].start:] // with any question mark
		}
		if told := resultIn(text); told != (result{}) {
			p.facts.Outcome, p.facts.Ending = told.Outcome, told.Ending
		}
	}
}

func isHedge(t token) bool { return t.kind == hedgeToken }

func (p *parser) state(stated statement) {
	p.facts.fill(&stated.Facts)
	if !stated.note.IsZero() {
		p.extras = append(p.extras, extra{after: len(p.entries), note: &stated.note})
	}
}

// hedged reports whether the words on one side of a run, in its sentence, say that it was not played.
func (p *parser) hedged(from, step int) bool {
	const reach = 12
	for at := from; p.isWordAt(at) && (at-from)*step < reach; at += step {
		if step > 0 && p.tokens[at].gap >= signGap || step < 0 && p.tokens[at+1].gap == stopGap {
			return false
		}
		if isHedge(p.tokens[at]) {
			return true
		}
	}
	return false
}

// addRun decides whether a run's points were played, or are only mentioned.
func (p *parser) addRun(at, end int) {
	first := slices.IndexFunc(p.tokens[at:end], isMove)
	if first < 0 {
		p.addTokens(p.tokens[at:end])
		return
	}
	if first += at; p.isName(at, first, end) {
		p.addTokens(p.tokens[at:first])
		p.mention(first, first+1)
		at, first = first+1, first+1
	}
	cut := p.sentenceAfter(first, end)
	if p.isPlayed(at, first, cut) {
		before := len(p.entries)
		p.addTokens(p.tokens[at:cut])
		if p.words > 0 && p.isWordAt(at-1) || p.isWordAt(cut) && p.tokens[cut].gap <= spaceGap {
			markQuoted(p.entries[before:])
		}
		p.mention(cut, end)
		p.runs++
	} else {
		p.mention(first, end)
	}
}

// isName finds the point in "D4, h8 i9 j10" and "Table B2 h8 i9", which is written unlike the moves.
func (p *parser) isName(at, first, end int) bool {
	if p.runs > 0 || first+2 >= end || !isMove(p.tokens[first+1]) || !isMove(p.tokens[first+2]) || first > at && p.tokens[first-1].dots > 0 {
		return false
	}
	name, second, third := p.tokens[first], p.tokens[first+1], p.tokens[first+2]
	otherCase, otherGap := name.capital && !second.capital && !third.capital, second.gap >= commaGap && third.gap <= spaceGap
	if second.gap >= commaGap && third.gap == noGap && p.kindAt(first+3) == moveToken && p.tokens[first+3].gap == noGap {
		return true // a cell of its own, before moves that are run together
	}
	if second.move == (Move{7, 7}) {
		return otherCase || otherGap && (first+3 == end || p.tokens[first+3].gap <= spaceGap) || p.kindAt(first-1) == namingToken
	}
	return otherCase && (otherGap || p.kindAt(first-1) == namingToken) || otherGap && p.words > 0 && name.gap == second.gap
}

// sentenceAfter finds where the points at a run's end start to belong to the words after it: "h8 i9 j10, g8 was better".
func (p *parser) sentenceAfter(first, end int) int {
	if !p.isWordAt(end) || p.tokens[end].gap > spaceGap || !isMove(p.tokens[end-1]) {
		return end
	}
	start := end - 1
	for start > first && isMove(p.tokens[start-1]) && p.tokens[start].gap <= spaceGap {
		start--
	}
	breaks := func(t token) bool { return isMove(t) && t.gap > spaceGap }
	switch {
	case start > first && breaks(p.tokens[start]) && isMove(p.tokens[start-1]) && !slices.ContainsFunc(p.tokens[first+1:start], breaks):
		return start
	case end-1 > first && isMove(p.tokens[end-2]) && p.hedged(end, 1) && p.kindAt(end+1) != moveToken &&
		lexicon[strings.ToLower(p.tokens[end].in(p.text))].kind != fillerToken:
		return end - 1
	}
	return end
}

func (p *parser) isPlayed(at, first, end int) bool {
	moves, afterWords, beforeWords := countMoves(p.tokens[first:end]), p.words > 0 && p.isWordAt(at-1), p.isWordAt(end)
	var numbered, announced bool
	for _, t := range p.tokens[at:first] {
		numbered = numbered || t.kind == numberToken
		announced = announced || t.kind == colourToken || t.kind == verbToken && !beforeWords
	}
	underWay, hedgedBefore := p.playing || p.runs > 0, p.hedged(at-1, -1)
	switch {
	case hedgedBefore && underWay && (p.runs > 0 || moves < convincing):
		return false
	case numbered, !afterWords && !beforeWords, !afterWords && p.runs == 0 && p.dangling != nil && p.dangling.hasNumber():
		return true
	case moves <= turnLength && (hedgedBefore || p.hedged(end, 1)):
		return false
	case announced:
		return true
	case p.runs > 0:
		if p.numbered || len(p.entries) > 0 && p.entries[0].hasNumber() || moves == 1 && !p.isTale() {
			return false
		}
		p.mentions = append(p.mentions, Doubt{LeftOut, p.line, p.tokens[at-1].in(p.text)})
		return true
	case moves > turnLength:
		return true
	case moves == turnLength:
		return !afterWords || !p.playing
	case p.chat && p.speaker == "" && afterWords && !beforeWords && at <= 5:
		p.speaker = p.textOf(p.tokens[slices.IndexFunc(p.tokens, token.isWord):at])
		return true
	}
	// "h9, your turn" is a move, and "h9 looks good" is not.
	return !afterWords && (p.tokens[end].gap > spaceGap || p.speaker != "") || p.isTale()
}

// isTale reports whether the line tells a game in several points, each alone among words.
func (p *parser) isTale() bool {
	const reach = 200
	points, tokens := 0, p.tokens[:min(len(p.tokens), reach)]
	for i, t := range tokens {
		if isMove(t) {
			if points++; p.kindAt(i+1) == moveToken {
				return false
			}
		}
	}
	return points > turnLength && !p.playing
}

// mention notes points that are left out. A name, such as the opening's in a title, is no move.
func (p *parser) mention(at, end int) {
	for end > at && !isMove(p.tokens[end-1]) {
		end--
	}
	if end == at || end == at+1 && !p.playing && p.runs == 0 && p.isKnownName(at) {
		return
	}
	if len(p.mentions) < maxDoubts {
		p.mentions = append(p.mentions, Doubt{LeftOut, p.line, p.textOf(p.tokens[at:end])})
	}
}

func (p *parser) isKnownName(at int) bool {
	t := p.tokens[at]
	isOpening := t.capital && (t.move.X == 'D'-'A' || t.move.X == 'I'-'A') && t.move.Y < 13 && len(p.tokens) > 1 && p.speaker == ""
	return isOpening && p.words+len(p.tokens)-countMoves(p.tokens) > 0 || p.kindAt(at-1) == namingToken || p.kindAt(at+1) == namingToken
}

// addTokens takes a run that was played.
func (p *parser) addTokens(tokens []token) {
	next := entry{number: noNumber}
	if p.dangling != nil {
		next, p.dangling = *p.dangling, nil
	}
	for i := 0; i < len(tokens); i++ {
		switch t := tokens[i]; t.kind {
		case moveToken:
			next.move, next.line = t.move, int32(p.line)
			p.entries, next = append(p.entries, next), entry{number: noNumber}
		case numberToken:
			p.strayNumber(next)
			next.number, next.dots, next.colour, next.line = int16(t.number), t.dots, cmp.Or(t.colour, next.colour), int32(p.line)
		case colourToken:
			next.colour = t.colour
		case colonToken:
			next.colon = next.colour != core.Empty
		case strayToken:
			p.addStray(stray{after: len(p.entries), line: p.line, text: t.in(p.text), number: noNumber})
			next.number = noNumber
		case unknownToken:
			if len(p.entries) > 0 && i+1 < len(tokens) && isMove(tokens[i+1]) && len(p.mentions) < maxDoubts {
				p.mentions = append(p.mentions, Doubt{LeftOut, p.line, t.in(p.text)})
			}
		case sizeToken:
			p.facts.Size = int(t.number)
		case bracketToken:
			p.addBracket(t)
		case actionToken:
			i += p.addAction(tokens[i:])
		case linkToken:
			p.hasLink = true
		default:
		}
	}
	if next.colour != core.Empty && len(p.entries) == 1 && p.entries[0].colour == core.Empty {
		p.entries[0].colour = next.colour
	}
	if next.hasNumber() && (next.dots > 0 || len(p.tokens) == 1) {
		p.dangling = &next
	} else {
		p.strayNumber(next)
	}
}

func (p *parser) addBracket(t token) {
	text := t.inside(p.text)
	if p.text[t.start] != '#' && t.dots == 0 && p.text[t.start] != '/' {
		p.mentions = append(p.mentions, Doubt{LeftOut, p.line, t.in(p.text)}) // struck out, or never closed, so it may hide moves
	}
	if stated, ok := statedIn(text); ok {
		p.state(stated)
		p.whole = p.whole || stated.Facts != Facts{} && len(p.entries) > 0 && stated.note.IsZero()
	} else if last := len(p.entries) - 1; last >= 0 && p.entries[last].colour == core.Empty && !strings.Contains(text, " ") && colourOf(text) != core.Empty {
		p.entries[last].colour, p.entries[last].colon = colourOf(text), true
	} else if text != "" && (len(p.entries) > 0 || !p.chat) {
		p.extras = append(p.extras, extra{after: len(p.entries), remark: text, line: p.line})
	}
}

// addAction returns how many more tokens it has taken.
func (p *parser) addAction(tokens []token) (more int) {
	action := core.Action{Kind: tokens[0].action}
	var next token
	if len(tokens) > 1 {
		next = tokens[1]
	}
	switch {
	case action.Kind == core.Declare && next.kind == numberToken:
		action.Count, more = int(min(next.number, 255)), 1
	case action.Kind == core.Offer && isMove(next):
		action.Point, more = next.move.point(), 1
	case action.Kind == core.Pick && isMove(next):
		action.Point = next.move.point()
	case action.Kind == core.Declare || action.Kind == core.Offer || action.Kind == core.Pick:
		return 0
	}
	p.extras = append(p.extras, extra{after: len(p.entries), action: action})
	return more
}

// winner reads the colour that leads an unnumbered game, as data sets write it.
func (p *phrase) winner() game.Outcome {
	if len(p.entries) <= turnLength || p.entries[0].colon || p.entries[0].hasNumber() ||
		slices.ContainsFunc(p.entries[1:], func(e entry) bool { return e.colour != core.Empty }) {
		return game.NoOutcome
	}
	return game.WinFor(p.entries[0].colour)
}
