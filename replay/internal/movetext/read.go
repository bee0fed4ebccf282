package movetext

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

const (
	usualSize = 15
	// gomocupSize is the next board to try when a point lies outside 15×15.
	gomocupSize = 20
	// turnLength is the most moves on a line that is a turn and not a game.
	turnLength = 2
	// convincing is the fewest moves that make a game whatever words surround them.
	convincing = 5
)

// The limits of a text, beside those in Options.
const (
	maxLines     = 4_000_000
	maxLineBytes = 1 << 20
	maxGameMoves = 100_001
	maxAsides    = 300_000
	// Reading gives up at preamble bytes without a move, and later where the
	// text is longer than freeBytes and bytesPerMove for each possible move.
	preamble     = 128 << 10
	freeBytes    = 2 << 20
	bytesPerMove = 64
	// Reading also gives up after so many scraps of games among words, if none is convincing.
	trialGames = 20_000
	// A line, a word or a remark costs as much as so many bytes more.
	extraBytes = 8
)

// Options steer Read.
type Options struct {
	MaxMoves, MaxGames int
	// PointsOnly refuses what another program's saved game may look like: JSON, XML and lists of numbers.
	PointsOnly bool
	// Tick is called for each line, row or element, with the bytes read so far. Its error ends the reading.
	Tick func(done int) error
}

// reader is the state that all layouts share.
type reader struct {
	Options
	File
	dialect
	text          string
	size          int // as last stated
	moves, asides int
	doubts        int
	pieces        int // lines, words and remarks
	tokens        []token
	cell          phrase
}

// Read takes a text whose lines end with LF alone. The error is an *Error, or that of Tick.
func Read(text string, options Options) (*File, error) {
	r := &reader{Options: options, text: unfenced(strings.TrimRight(text, " \t\n"))}
	if strings.Count(r.text, "\n") > maxLines {
		return nil, &Error{Reason: ErrTooMany, Detail: fmt.Errorf("a text may have %d lines", maxLines)}
	}
	if err := r.read(); err != nil {
		return nil, err
	}
	if len(r.Games) == 0 {
		return nil, &Error{Reason: ErrNoGame}
	}
	r.chooseBoard()
	return &r.File, nil
}

// unfenced drops the fence that Markdown closes a record with, and empties the lines of words above JSON or XML.
func unfenced(text string) string {
	if len(text) > freeBytes {
		return text
	}
	text = strings.TrimSuffix(text, "```")
	lines := cursor{text: text}
	for above := lines; !lines.done() && lines.number < 5; above = lines {
		line := strings.TrimFunc(lines.next(), isBlank)
		if rest := headOf(text[above.at:]); jsonStart.MatchString(rest) || strings.HasPrefix(rest, "<?xml") {
			return strings.Repeat("\n", above.number) + text[above.at:]
		}
		if countMoves(lex(headOf(line), dialect{}, nil).tokens) > 0 {
			break
		}
	}
	return text
}

func (r *reader) read() error {
	head := strings.TrimLeftFunc(headOf(r.text), isBlank)
	if g, ok := compactGame(head); ok && len(r.text) < headSize {
		return r.keep(&g)
	}
	switch isJSON, isXML := jsonStart.MatchString(head), isXML(head); {
	case r.PointsOnly && (isJSON || isXML):
		return nil
	case isJSON:
		if err := r.readJSON(); head[0] == '{' || len(r.Games) > 0 || !errors.Is(err, ErrDamaged) {
			return err
		}
	case isXML:
		if err := r.readXML(); len(r.Games) > 0 || strings.HasPrefix(head, "<?xml") || err != nil && !errors.Is(err, ErrDamaged) {
			return err
		}
	}
	r.dialect = dialectOf(r.text)
	if heading, found := findHeading(r.text); found {
		return r.readTable(heading)
	}
	if !r.PointsOnly && isNumbers(head) {
		return r.readNumbers()
	}
	return r.readProse()
}

// tick keeps the work in step with the moves that it yields.
func (r *reader) tick(done, line, drafted int) error {
	switch moves := r.moves + min(drafted, core.MaxSize*core.MaxSize); {
	case drafted > maxGameMoves:
		return &Error{Reason: ErrTooMany, Line: line}
	case moves == 0 && len(r.Games) == 0 && done > preamble:
		return &Error{Reason: ErrNoGame}
	case done+extraBytes*r.pieces > freeBytes+bytesPerMove*moves:
		return &Error{Reason: ErrSwollen, Line: line}
	}
	return r.Tick(done)
}

// keep makes a game of a draft, and empties that.
func (r *reader) keep(d *draft) error {
	if len(d.extras) > maxAsides || len(d.entries) > maxGameMoves {
		return &Error{Reason: ErrTooMany}
	}
	d.check()
	if len(d.entries) >= 2*turnLength && len(d.extras) >= len(d.entries)-1 && !slices.ContainsFunc(d.extras, func(e extra) bool { return !isPoint(e.remark) }) {
		d.doubt(LeftOut, d.extras[0].line, "("+d.extras[0].remark+")") // the brackets may hold the other side's moves
	}
	if d.facts.First == core.Black {
		d.facts.First = core.Empty
	}
	if d.facts.Outcome == game.NoOutcome || (d.facts.Outcome == game.Drawn) != (d.facts.Ending == core.AgreeDraw) {
		d.facts.Ending = 0
	}
	r.size = cmp.Or(d.facts.Size, r.size)
	g := Game{Line: r.line(d, pointSet{}, 0, 0), Doubts: d.doubts}
	// A file of a million doubtful games keeps one doubt for each.
	if r.doubts += len(g.Doubts); r.doubts > 1000*maxDoubts && len(g.Doubts) > 1 {
		g.Doubts = []Doubt{g.Doubts[0]}
	}
	if last := len(r.Games) - 1; last >= 0 && *r.Games[last].Facts == d.facts {
		g.Facts = r.Games[last].Facts
	} else {
		g.Facts = new(d.facts)
	}
	r.Games, r.pieces = append(r.Games, g), r.pieces+len(d.extras)
	if d.reset(); len(r.Games) > r.MaxGames || r.moves > r.MaxMoves || r.asides > maxAsides {
		return &Error{Reason: ErrTooMany}
	}
	return nil
}

func (r *reader) doubt(kind DoubtKind, line int, text string) {
	if len(r.Doubts) < maxDoubts {
		r.Doubts = append(r.Doubts, Doubt{kind, line, excerpt(text)})
	}
}

// chooseBoard gives all games without a stated size the same one.
func (r *reader) chooseBoard() {
	const letterI, letterP = 8, 15
	var columns, rows int
	var used [core.MaxSize]bool
	see := func(m Move) {
		if m.onLargestBoard() {
			columns, rows, used[m.X] = max(columns, int(m.X)+1), max(rows, int(m.Y)+1), true
		}
	}
	unsized := func(yield func(Game) bool) {
		for _, g := range r.Games {
			if g.Facts.Size == 0 && !yield(g) {
				return
			}
		}
	}
	plain := true
	for g := range unsized {
		for _, m := range g.Moves {
			see(m)
		}
		for _, aside := range g.Asides {
			plain = plain && aside.Note != nil && aside.Note.Setup == nil
			for i := 0; aside.Note != nil && i < len(aside.Note.Setup); i++ {
				see(moveAt(aside.Note.Setup[i].Point.X, aside.Note.Setup[i].Point.Y))
			}
		}
	}
	// Without a stone on each side of it, a missing I is no sign.
	skipsI := plain && columns == letterP+1 && rows <= usualSize && !used[letterI] && used[letterI-1] && used[letterI+1]
	if r.Size = max(columns, rows, gomocupSize); skipsI || max(columns, rows) <= usualSize {
		r.Size = usualSize
	}
	if !skipsI {
		return
	}
	r.doubt(NoLetterI, 0, "")
	for g := range unsized {
		for i, m := range g.Moves {
			if m.X > letterI {
				g.Moves[i].X--
			}
		}
	}
}
