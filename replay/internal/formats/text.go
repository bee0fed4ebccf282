package formats

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

const (
	// turnLength is the most moves on a line that is a turn and not a game.
	turnLength = 2
	// wrapLength is the fewest moves on a line that an editor has wrapped.
	wrapLength = 4
	// convincing is the fewest moves that make a game whatever words surround them.
	convincing = 5
	// gomocupSize is the next board to try when a point lies outside 15×15.
	gomocupSize = 20
)

// textGame is a game being gathered from lines.
type textGame struct {
	*Game
	last     moveLine // the line added last
	numbered bool
	size     int  // as stated, or 0
	apart    bool // something more than a line break divides it from the game before
}

type textReader struct {
	*reading
	games       []*textGame
	title       string // the last line of words
	size        int
	words, seen int  // seen counts moves
	code        bool // it has signs that prose lacks
}

func (r *reading) readMoveText(text string) error {
	if g := compactGame(strings.TrimSpace(text)); g != nil {
		return r.add(g)
	}
	t, probed := &textReader{reading: r}, false
	for line := range linesOf(text) {
		scanned, err := scanLine(line.text, func(moves int) error {
			if t.seen+moves > MaxMoves || len(t.games) > MaxGames {
				return &Error{Reason: ErrTooMany}
			}
			return r.tick(line.end-len(line.text), len(text))
		})
		if err != nil {
			return err
		}
		// A long text that is no record is refused by its start.
		if line.end > 2*HeadSize && !probed {
			if probed = true; len(scanned.moves) < convincing && !t.looksLikeGames() {
				return &Error{Reason: ErrForeign}
			}
		}
		t.addLine(scanned, line, strings.TrimSpace(text[line.end:min(len(text), line.end+64)]) == "")
	}
	if t.size > 0 && t.words == 0 && len(t.games) == 0 {
		t.start() // an empty board
	} else if !t.looksLikeGames() {
		return &Error{Reason: ErrForeign}
	}
	t.joinWrapped()
	return t.finish()
}

func (t *textReader) start() *textGame {
	g := &textGame{Game: newGame(RenjuSize), size: t.size, apart: t.title != ""}
	g.Info.Title, t.title = known(t.title), ""
	t.games = append(t.games, g)
	return g
}

func (t *textReader) addLine(line moveLine, source textLine, isLast bool) {
	t.words, t.seen, t.size = t.words+line.words, t.seen+len(line.moves), cmp.Or(line.size, t.size)
	t.code = t.code || line.words > 0 && strings.ContainsAny(source.text, "{}=")
	var g *textGame
	if len(t.games) > 0 {
		g = t.games[len(t.games)-1]
	}
	switch {
	case len(line.moves) > 0:
		if g == nil || !g.continuesWith(line, isLast) {
			t.dropTitle(line)
			g = t.start()
		}
		g.moves, g.numbered, g.last = append(g.moves, line.moves...), g.numbered || line.numbers > 0, line
		g.Info.Stated, t.title = cmp.Or(line.outcome, g.Info.Stated), ""
	case g != nil && line.words == 0:
		g.Info.Stated, g.last.dangling = cmp.Or(g.Info.Stated, line.outcome), line.dangling
		g.size = cmp.Or(g.size, line.size)
	case line.words > 0 && len(source.text) < 200:
		t.title = source.text
	}
	// A title may name an opening, but after the first move a lone point may well be a move.
	if line.skipped != "" && len(t.games) > 0 {
		t.Warnings.add(Skipped, source.number, line.skipped)
	}
}

// dropTitle takes back a first line such as "D4" or "Groups A1 B2" when a real game follows it.
func (t *textReader) dropTitle(next moveLine) {
	if len(t.games) != 1 || len(next.moves) <= turnLength && next.first != 1 {
		return
	}
	if g := t.games[0]; !g.numbered && (len(g.moves) == 1 || len(g.moves) == turnLength && g.last.words > 0) {
		t.Warnings.add(Skipped, 0, g.moves[0].action().String())
		t.games = nil
	}
}

func (g *textGame) continuesWith(line moveLine, isLast bool) bool {
	short := len(line.moves) <= turnLength
	repeatsStart := line.moves[0] == g.moves[0] && line.moves[0] != passMove
	switch {
	case line.first == 1 || line.size > 0:
		return false
	case line.first > 0:
		// The numbers may count games, one to a line.
		listed := line.numbers == 1 && g.last.numbers == 1 && line.first == g.last.first+1
		return !listed || short || len(g.last.moves) <= turnLength && !repeatsStart
	case g.numbered:
		return g.last.dangling || line.numbers > 0 || short && !repeatsStart
	}
	turns := short && len(g.last.moves) <= turnLength
	return (turns || g.last.open && !g.holdsAny(line.moves)) && (!repeatsStart || isLast && len(line.moves) == 1)
}

func (g *textGame) holdsAny(moves []move) bool {
	return len(g.moves) > core.MaxSize*core.MaxSize ||
		slices.ContainsFunc(moves, func(m move) bool { return m != passMove && slices.Contains(g.moves, m) })
}

// looksLikeGames keeps out prose and source code in which a few words happen to look like points.
func (t *textReader) looksLikeGames() bool {
	const wordsPerMove = 8
	if t.seen > 0 && t.words <= max(t.seen, wordsPerMove*min(t.seen, convincing)) && !t.code {
		return true
	}
	return slices.ContainsFunc(t.games, func(g *textGame) bool {
		g.setSize(core.MaxSize)
		g.replay()
		return g.Length >= convincing
	})
}

// joinWrapped takes long unnumbered lines for one game if no point comes twice
// and most lines start beside the stones so far. Separate games almost never do both.
func (t *textReader) joinWrapped() {
	if len(t.games) < 2 {
		return
	}
	var moves []move
	near := 0
	for i, g := range t.games {
		isLast := i == len(t.games)-1
		if g.numbered || i > 0 && (g.apart || g.size != t.games[0].size) || !isLast && (len(g.moves) < wrapLength || g.Info.Stated != game.NoOutcome) {
			return
		}
		if slices.ContainsFunc(moves, g.moves[0].isNear) {
			near++
		}
		for _, m := range g.moves {
			if m != passMove && slices.Contains(moves, m) || len(moves) > core.MaxSize*core.MaxSize {
				return
			}
			moves = append(moves, m)
		}
	}
	if 2*near >= len(t.games)-1 {
		whole := t.games[0]
		whole.moves, whole.Info.Stated = moves, t.games[len(t.games)-1].Info.Stated
		t.games = t.games[:1]
		t.Warnings.add(LinesJoined, 0, "")
	}
}

func (m move) isNear(other move) bool {
	dx, dy := int(m.x)-int(other.x), int(m.y)-int(other.y)
	return max(dx, -dx, dy, -dy) <= 2
}

// finish gives all games without a stated size the same board.
func (t *textReader) finish() error {
	const letterI, letterP = 8, 15
	var columns, rows int
	usesI := false
	for _, g := range t.games {
		for _, m := range g.moves {
			if g.size == 0 && m.y >= 0 && m.y < core.MaxSize {
				columns, rows, usesI = max(columns, int(m.x)+1), max(rows, int(m.y)+1), usesI || m.x == letterI
			}
		}
	}
	// Without a stone on each side of it, a missing I is no sign.
	skipsI := columns == letterP+1 && rows <= RenjuSize && !usesI && t.uses(letterI-1) && t.uses(letterI+1)
	size := max(columns, rows, gomocupSize)
	if skipsI || max(columns, rows) <= RenjuSize {
		size = RenjuSize
	}
	if skipsI {
		t.Warnings.add(NoLetterI, 0, "")
	}
	for _, g := range t.games {
		for i, m := range g.moves {
			if skipsI && g.size == 0 && m.x > letterI {
				g.moves[i].x--
			}
		}
		side := cmp.Or(g.size, size)
		if err := g.setBoard(side, side, 0); err != nil {
			return err
		}
		if err := t.add(g.Game); err != nil {
			return err
		}
	}
	return nil
}

func (t *textReader) uses(column int8) bool {
	return slices.ContainsFunc(t.games, func(g *textGame) bool {
		return slices.ContainsFunc(g.moves, func(m move) bool { return m.x == column })
	})
}

var (
	letterPairs   = regexp.MustCompile(`^hh(?:[a-o][a-o]){1,224}$`)
	stonesInBrace = regexp.MustCompile(`(?i)^((?:[a-o]\d\d?)*)\{((?:[a-o]\d\d?)*)\}\{((?:[a-o]\d\d?)*)\}$`)
)

// compactGame reads two notations that are one word: "hhhgjf", and "moves{black stones}{white stones}".
func compactGame(word string) *Game {
	g := newGame(RenjuSize)
	if len(word) > HeadSize {
		return nil
	}
	if letterPairs.MatchString(word) {
		for i := 0; i < len(word); i += 2 {
			g.moves = append(g.moves, moveAt(int(word[i]-'a'), RenjuSize-1-int(word[i+1]-'a')))
		}
		return g
	}
	parts := stonesInBrace.FindStringSubmatch(word)
	if parts == nil || len(word) == len("{}{}") {
		return nil
	}
	var note game.Note
	for i, color := range []core.Color{core.Black, core.White} {
		stones, _ := appendMoves(nil, parts[2+i])
		for _, stone := range stones {
			note.Setup = append(note.Setup, game.Stone{Point: stone.point(), Color: color})
		}
	}
	g.moves, _ = appendMoves(nil, parts[1])
	g.tree = g.lineRecord(len(g.moves))
	g.tree.SetNote(game.Root, note)
	return g
}

// WriteText writes the main line. It names the board unless that is 15×15 and a move shows that this is a game.
func WriteText(record *game.Record) string {
	var words []string
	line := MainLine(record)
	if size := record.Rules.Size; size != RenjuSize || len(line) == 0 {
		words = append(words, fmt.Sprintf("%d×%[1]d", size))
	}
	for _, action := range line {
		if action.PutsStone() {
			action = core.PlaceAt(action.Point)
		}
		words = append(words, action.String())
	}
	return strings.Join(words, " ")
}
