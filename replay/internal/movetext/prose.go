package movetext

import (
	"cmp"
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

// cursor goes through the lines of a text.
type cursor struct {
	text       string
	at, number int // of the next line; the number is from 0
}

func (c *cursor) done() bool { return c.at >= len(c.text) }

func (c *cursor) next() string {
	line, _, _ := strings.Cut(c.text[c.at:], "\n")
	c.at, c.number = min(len(c.text), c.at+len(line)+1), c.number+1
	return line
}

// shape is what later lines need to know of a line of moves.
type shape struct {
	moves, numbers, words int
	first                 int // the number of its first move, or noNumber
	trailing, whole       bool
}

// prose gathers lines into games.
type prose struct {
	*reader
	lines      cursor
	game       draft // under way
	started    bool
	coming     draft // headings, for the next game
	last       shape
	taken      pointSet
	hasNumbers bool
	leader     string    // the colour before the game's moves, as written
	players    [2]string // the speakers, in the order of their first moves
	phrase     phrase    // of the line at hand

	words    int
	joinable bool  // nothing but line breaks has divided the games so far
	parts    bool  // an empty line or a diagram has come since the last moves
	blocks   []int // the games that more than a line break divides from the one before
	code     bool  // there are signs that prose lacks
	linkLine int
}

func (r *reader) readProse() error {
	p := &prose{reader: r, lines: cursor{text: r.text}, joinable: true}
	if err := p.readLines(); err != nil {
		return err
	}
	if !p.started && len(r.Games) == 0 && p.words == 0 && p.coming.facts.Size > 0 || len(p.coming.entries)+len(p.coming.extras) > 0 && p.coming.setsUp() || p.statesEmptyGame() {
		if err := p.start(); err != nil {
			return err
		}
	}
	if err := p.finish(); err != nil {
		return err
	}
	switch {
	case len(r.Games) == 0 && p.linkLine > 0:
		return &Error{Reason: ErrLinkOnly, Line: p.linkLine}
	case !p.looksLikeGames():
		return &Error{Reason: ErrNoGame}
	}
	p.joinWrapped()
	return nil
}

func (d *draft) setsUp() bool {
	return slices.ContainsFunc(d.extras, func(e extra) bool { return e.note != nil && e.note.Setup != nil })
}

// statesEmptyGame reports whether a board was named after a game that named its own.
func (p *prose) statesEmptyGame() bool {
	return p.coming.facts.Size > 0 && p.coming.facts.Title == "" && (p.game.facts.Size > 0 && p.started || p.coming.facts.Rule != "")
}

func (p *prose) readLines() error {
	for tried := false; !p.lines.done(); {
		if !tried && len(p.Games) >= trialGames {
			if tried = true; !p.looksLikeGames() {
				return &Error{Reason: ErrNoGame}
			}
		}
		if err := p.tick(p.lines.at, p.lines.number+1, len(p.game.entries)); err != nil {
			return err
		}
		var err error
		if note, size, found, bad := p.lines.diagram(); found || bad != nil {
			err = cmp.Or(bad, p.addDiagram(note, size))
		} else {
			err = p.readLine()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *prose) readLine() error {
	start := p.lines.at
	text := p.lines.next()
	number := p.lines.number
	if len(text) > maxLineBytes {
		if countMoves(lex(headOf(text), p.dialect, nil).tokens) < convincing && p.moves == 0 {
			return &Error{Reason: ErrNoGame}
		}
		return errLongLine(number)
	}
	if text = strings.TrimFunc(text, isBlank); text == "" {
		p.parts = true
		return nil
	}
	if isPageNumber(text) {
		p.pieces++
		return nil
	}
	l := lex(spaceNumbers(text), p.dialect, p.tokens)
	if l.open && !p.chat {
		l = p.closeBracket(l, start)
	}
	if p.tokens = l.tokens; p.stamped && isSender(&l) {
		p.pieces += len(l.tokens)
		return nil
	}
	ph := &p.phrase
	ph.reset()
	*ph = phrase{draft: ph.draft, dangling: ph.dangling, whole: l.whole, trailing: !p.padded && strings.TrimRight(text, ",，、-→>") != text}
	(&parser{phrase: ph, text: l.text, tokens: l.tokens, line: number, chat: p.chat, playing: p.started && !p.last.whole, numbered: p.started && p.hasNumbers}).parse()
	p.words, p.pieces = p.words+ph.words, p.pieces+1+ph.words+len(ph.extras)
	p.code = p.code || ph.words > 0 && slices.ContainsFunc(l.tokens, func(t token) bool { return t.isWord() && strings.HasPrefix(strings.TrimLeft(l.text[t.end:], " "), "=") }) || l.open && strings.HasSuffix(text, "{")
	if ph.hasLink {
		p.linkLine = cmp.Or(p.linkLine, number)
	}
	if ph.facts.Size > 0 && ph.words == 0 && p.coming.facts.Size > 0 && p.coming.facts.Title == "" {
		if err := p.start(); err != nil { // the board above stayed empty
			return err
		}
		p.last.whole = true
	}
	var err error
	if len(ph.entries) > 0 {
		err = p.addMoves(l.text)
	} else {
		p.addWords(text)
	}
	for _, mention := range ph.mentions {
		if p.started {
			p.game.doubt(mention.Kind, mention.Line, mention.Text)
		} else {
			p.doubt(mention.Kind, mention.Line, mention.Text)
		}
	}
	return err
}

// closeBracket takes in the lines up to the end of a remark, if it has one.
func (p *prose) closeBracket(l lexer, start int) lexer {
	const reach = 2 << 10
	p.pieces += reach / 64
	open := l.tokens[len(l.tokens)-1]
	from := start + strings.Index(p.lines.text[start:], open.in(l.text))
	ahead := lexer{text: p.lines.text[:min(len(p.lines.text), p.lines.at+reach)], at: max(start, from)}
	if ahead.next(); ahead.open || from < start {
		return l
	}
	for p.lines.at < ahead.at {
		p.lines.next()
	}
	if p.lines.at-start > maxLineBytes {
		return l
	}
	return lex(strings.TrimFunc(p.lines.text[start:p.lines.at], isBlank), p.dialect, l.tokens)
}

// addWords takes a line without moves. It closes the game above it, or heads the one below.
func (p *prose) addWords(text string) {
	ph := &p.phrase
	headed := p.coming.facts != Facts{}
	closes := p.started && !ph.heads && (ph.facts.Size == 0 || p.game.facts.Size == 0 && ph.words == 0)
	if told := ph.facts.Outcome != game.NoOutcome || ph.facts.Ending != 0; told && (headed && p.last.whole || p.chat && ph.words > 3) {
		closes = closes && !headed
	}
	if ph.speaker != "" && ph.facts.Ending == core.Resign && ph.facts.Outcome == game.NoOutcome && slices.Contains(p.players[:], ph.speaker) {
		ph.facts.Outcome = game.WinFor([2]core.Color{core.White, core.Black}[slices.Index(p.players[:], ph.speaker)])
	}
	switch {
	case closes:
		p.game.extend(&ph.draft)
		if ph.words > 0 && ph.facts == (Facts{}) && len(text) < longestFact && ph.speaker == "" {
			p.coming.facts.Title = text
		}
		return
	case ph.words > 0 && len(text) < longestFact && ph.speaker == "":
		ph.extras = slices.DeleteFunc(ph.extras, func(e extra) bool { return e.remark != "" }) // the title holds them
		p.coming.facts.Title = cmp.Or(ph.facts.Title, text)
		if ph.facts.Outcome == game.Drawn || ph.facts.Ending != 0 {
			ph.facts.Outcome, ph.facts.Ending = game.NoOutcome, 0 // "The draw for round 2"
		}
	}
	ph.strays = ph.strays[:0]
	p.last.whole = p.last.whole || ph.heads && !p.hasNumbers || ph.facts.Size > 0
	p.coming.extend(&ph.draft)
}

func (p *prose) addMoves(text string) error {
	ph := &p.phrase
	now := shape{moves: len(ph.entries), words: ph.words, first: int(ph.entries[0].number), trailing: ph.trailing, whole: ph.whole}
	for _, e := range ph.entries {
		if e.hasNumber() {
			now.numbers++
		}
	}
	switch {
	case p.started && p.isOtherSide(now):
		p.leader = ""
	case p.started && p.continues(now):
		p.game.facts.Outcome, p.game.facts.Ending, p.coming.facts.Title = game.NoOutcome, 0, "" // they were only talk
		p.game.extend(&p.coming)
		p.coming.reset()
	default:
		p.dropTitle(now)
		p.checkHeading(text, now)
		if err := p.start(); err != nil {
			return err
		}
		if ph.winner() != game.NoOutcome {
			p.leader = text[:len(text)-len(strings.TrimLeftFunc(text, func(r rune) bool { return !isBlank(r) && r != ',' }))]
		}
	}
	if (now.moves == 1 || p.players[1] != "") && ph.speaker != "" && !p.speaks() {
		return nil
	}
	if len(p.game.entries) == 0 {
		p.players[0] = ph.speaker
	}
	p.game.extend(&ph.draft)
	p.last, p.hasNumbers, p.parts = now, p.hasNumbers || now.numbers > 0, false
	for _, e := range ph.entries {
		p.taken.add(e.move)
	}
	return nil
}

// speaks reports whether the phrase's speaker is one of the game's two players, and gives the move a colour.
func (p *prose) speaks() bool {
	ph := &p.phrase
	side := slices.Index(p.players[:], ph.speaker)
	if side < 0 {
		side = slices.Index(p.players[:], "")
	}
	if side < 0 || len(ph.entries) > 1 {
		p.game.doubt(LeftOut, p.lines.number, ph.speaker+": "+ph.entries[0].move.String())
		return false
	}
	p.players[side] = ph.speaker
	if first := &ph.entries[0]; first.colour == core.Empty {
		first.colour = [2]core.Color{core.Black, core.White}[side]
	}
	if ph.entries[0].colour == core.Black {
		p.game.facts.Black = cmp.Or(p.game.facts.Black, ph.speaker)
	} else {
		p.game.facts.White = cmp.Or(p.game.facts.White, ph.speaker)
	}
	return true
}

func (p *prose) meetsStones() bool {
	return slices.ContainsFunc(p.phrase.entries, func(e entry) bool { return p.taken.has(e.move) })
}

// isOtherSide finds the second line of "Black: h8, i8" and "White: h9, i9", which may have names for colours.
func (p *prose) isOtherSide(now shape) bool {
	ph, entries := &p.phrase, p.game.entries
	if p.last.moves != len(entries) || len(entries) < turnLength || p.meetsStones() || p.last.whole {
		return false
	}
	inTurn := len(entries) == now.moves || len(entries) == now.moves+1
	if p.players[0] != "" && ph.speaker != "" && ph.speaker != p.players[0] && inTurn && entries[0].colour == core.Empty {
		entries[0].colour, ph.entries[0].colour = core.Black, core.White
		p.game.facts.Black, p.game.facts.White, ph.speaker = p.players[0], ph.speaker, ""
		p.game.doubt(LinesJoined, p.lines.number, "")
		return true
	}
	if entries[0].colour == core.Empty || ph.entries[0].colour != entries[0].colour.Other() || entries[1].colour != core.Empty {
		return false
	}
	if p.leader != "" { // without colons, the colours may be two games' winners
		if !inTurn {
			return false
		}
		p.game.doubt(LinesJoined, p.lines.number, "")
	}
	return true
}

func (p *prose) continues(now shape) bool {
	ph := &p.phrase
	if len(p.game.entries) == 0 {
		return !p.last.whole && !p.meetsStones() // after a diagram
	}
	first, short := ph.entries[0], now.moves <= turnLength
	repeatsStart := first.move == p.game.entries[0].move && first.move != Pass
	switch {
	case p.last.whole || ph.heads || ph.facts.Size > 0 || now.whole && len(p.tokens) > 1 && p.tokens[0].start == p.tokens[1].start:
		return false
	case now.first == 1:
		return len(p.game.entries) == 1 && (first.dots == 3 || first.colour == core.White) || p.last.first == 0 && short
	case now.first != noNumber:
		// The numbers may count games, one to a line.
		listed := now.numbers == 1 && p.last.numbers == 1 && now.first == p.last.first+1
		return !listed || short || p.last.moves <= turnLength && !repeatsStart
	case p.hasNumbers:
		return now.numbers > 0 || short && !repeatsStart
	}
	coloured := now.moves > turnLength && first.colour != core.Empty && ph.entries[1].colour != core.Empty
	turns := short && p.last.moves <= turnLength
	// One comma pads a row that is one cell short.
	wraps := (p.last.trailing && (now.trailing || now.moves != p.last.moves+1) || coloured) && !p.meetsStones()
	return (turns || wraps) && (!repeatsStart || p.lines.done() && now.moves == 1)
}

// dropTitle takes back a first line such as "D4" or "Groups A1 B2" when a real game follows it.
func (p *prose) dropTitle(now shape) {
	entries := p.game.entries
	if !p.started || len(p.Games) > 0 || p.hasNumbers || now.moves <= turnLength && now.first != 1 || p.game.facts.Size > 0 || p.last.whole && p.last.words == 0 {
		return
	}
	if len(entries) == 1 || len(entries) == turnLength && p.last.words > 0 {
		p.doubt(LeftOut, int(entries[0].line), entries[0].move.String())
		p.game.reset()
		p.started = false
	}
}

// checkHeading doubts a row with two points under headings that are not known: one may be another column's.
func (p *prose) checkHeading(row string, now shape) {
	title := p.coming.facts.Title
	for _, separator := range []string{",", ";", "\t", "|"} {
		if cells := strings.Count(row, separator); cells > 0 && cells == strings.Count(title, separator) && now.moves == turnLength {
			p.coming.doubt(LeftOut, p.lines.number-1, title)
			return
		}
	}
}

// start ends the game under way, and begins the next with the headings above it.
func (p *prose) start() error {
	if p.started {
		joins := !p.hasNumbers && !p.last.whole && p.coming.facts == Facts{} && p.phrase.facts.Size == 0 && !p.phrase.heads && p.leader == "" && !p.padded
		if p.joinable = p.joinable && joins; !joins || p.parts || slices.ContainsFunc(p.phrase.entries, entry.hasNumber) {
			p.blocks = append(p.blocks, len(p.Games)+1)
		}
		if err := p.keepGame(false); err != nil {
			return err
		}
	}
	p.game, p.coming = p.coming, p.game
	p.started, p.hasNumbers, p.taken, p.players, p.leader, p.last = true, false, pointSet{}, [2]string{}, "", shape{}
	return nil
}

// finish keeps the last game, with any facts below it.
func (p *prose) finish() error {
	if !p.started {
		return nil
	}
	if dangling := p.phrase.dangling; dangling != nil {
		p.game.strayNumber(*dangling)
	}
	p.coming.facts.Title, p.coming.facts.Size = "", 0
	p.game.facts.fill(&p.coming.facts)
	p.joinable = p.joinable && !p.hasNumbers
	return p.keepGame(len(p.Games) == 0)
}

func (p *prose) keepGame(alone bool) error {
	g := &p.game
	if p.leader != "" {
		p.readLeader(alone)
	}
	if alone && len(g.entries) > 0 {
		// In a list of games, a number before the moves is the game's.
		if first := g.entries[0]; first.number > 1 && first.dots == 0 && !slices.ContainsFunc(g.entries[1:], entry.hasNumber) {
			g.doubt(LeftOut, int(first.line), strings.TrimSuffix(strings.Fields(first.String())[0], "."))
		}
	}
	g.facts.Size = cmp.Or(g.facts.Size, p.size)
	return p.keep(g)
}

// readLeader takes the colour before a game's moves for its winner. Before a lone game, "Black" only says who starts.
func (p *prose) readLeader(alone bool) {
	g := &p.game
	colour := g.entries[0].colour
	if g.entries[0].colour = core.Empty; alone && colour == core.Black && p.leader != "black" {
		return
	}
	if g.facts.Outcome = cmp.Or(g.facts.Outcome, game.WinFor(colour)); alone {
		g.doubt(ColourAsWinner, int(g.entries[0].line), p.leader)
	}
}

// addDiagram leaves out a diagram that only shows the game above it.
func (p *prose) addDiagram(note game.Note, size int) error {
	if p.started && len(p.game.entries) > 0 && !slices.ContainsFunc(note.Setup, func(s game.Stone) bool { return !p.taken.has(moveAt(s.Point.X, s.Point.Y)) }) {
		p.game.facts.Size = cmp.Or(p.game.facts.Size, size)
		return nil
	}
	if p.joinable, p.parts = false, true; size == 0 {
		return nil
	}
	if err := p.start(); err != nil {
		return err
	}
	p.game.facts.Size = size
	p.game.extras = slices.Insert(p.game.extras, 0, extra{note: &note})
	for _, stone := range note.Setup {
		p.taken.add(moveAt(stone.Point.X, stone.Point.Y))
	}
	return nil
}
