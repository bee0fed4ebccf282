package formats

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

var (
	psqStart  = regexp.MustCompile(`(?im)^[ \t"]*Piskvorky\s+\d|^\s*Piskvorky\s*\z`)
	psqHeader = regexp.MustCompile(`(?i)^"?Piskvorky\s+(\d{1,4})\s*[x×]\s*(\d{1,4})(?:\W+(\d+):(\d+)\W+(\d))?`)
	psqLeague = regexp.MustCompile(`^[012]\s*[,;\t]\s*(\pL.*)$`)
	psqStatus = regexp.MustCompile(`^-?\d+$`)
	// judgeName is round_A_B_C.psq, in which C is the winner's colour.
	judgeName = regexp.MustCompile(`(?i)(?:^|_)\d+_\d+_\d+_([012])(?: ?\(\d+\))?\.psq$`)
	cutMove   = regexp.MustCompile(`^\d+,$`)
)

// psqHumans are Piskvork's names for people.
var psqHumans = [2]string{"homo-1", "homo-2"}

// psqMove reads "x,y" or "x,y,time". A spreadsheet may have changed the separator.
func psqMove(line string) (m move, fields int) {
	var numbers [3]int
	for field := range strings.FieldsFuncSeq(narrow(line), func(r rune) bool { return isBlank(r) || strings.ContainsRune(`,;"`, r) }) {
		number, err := strconv.Atoi(field)
		if err != nil || fields == len(numbers) {
			return move{}, 0
		}
		numbers[fields] = number
		fields++
	}
	if fields < 2 {
		return move{}, 0
	}
	return moveAt(numbers[0], numbers[1]), fields
}

// psqBody is the moves as written, and the lines after them.
type psqBody struct {
	*Game
	trailer []string
	timed   bool // the last move had a time
	skipped bool
}

func (b *psqBody) addLine(line textLine, text string) error {
	m, fields := psqMove(line.text)
	last := line.end == len(text) && !strings.HasSuffix(text, "\n")
	switch {
	case fields > 0 && len(b.trailer) == 0:
		if last && b.timed && (fields == 2 || strings.HasSuffix(line.text, ",")) {
			return refuse(ErrCutShort, line.number, "%q is half a move", line.text)
		}
		b.moves, b.timed = append(b.moves, m), fields == 3
	case fields > 0 && !b.skipped:
		b.skipped = true
		b.warnings.add(Skipped, line.number, line.text)
	case last && len(b.trailer) == 0 && cutMove.MatchString(line.text):
		return refuse(ErrCutShort, line.number, "%q is half a move", line.text)
	case fields == 0 && len(b.trailer) < 4 && strings.Trim(line.text, ",;\t") != "":
		b.trailer = append(b.trailer, strings.TrimRight(line.text, ",;\t"))
	}
	if len(b.moves) > MaxMoves {
		return &Error{Reason: ErrTooMany}
	}
	return nil
}

// readPSQ takes each header as the start of a game, so joined files open too.
func (r *reading) readPSQ(text string) error {
	var body *psqBody
	var header []string
	for line := range linesOf(text) {
		err := r.tick(line.end, len(text))
		switch {
		case err != nil:
		case !isDigit(line.text[0]) && psqStart.MatchString(line.text):
			if body != nil {
				r.Name = "" // which tells of one game only
				err = r.addPSQ(body, header)
			}
			if header = psqHeader.FindStringSubmatch(line.text); header == nil {
				return refuse(ErrDamaged, line.number, "%q has no board size", excerpt(line.text))
			}
			if line.end == len(text) && !strings.HasSuffix(text, "\n") {
				return refuse(ErrCutShort, line.number, "nothing follows the header")
			}
			body = &psqBody{Game: newGame(RenjuSize)}
			err = cmp.Or(err, body.setBoard(number(header[1]), number(header[2]), line.number))
		case body != nil:
			err = body.addLine(line, text)
		}
		if err != nil {
			return err
		}
	}
	if body == nil {
		return &Error{Reason: ErrForeign}
	}
	return r.addPSQ(body, header)
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // the patterns admit only digits
	return n
}

func (r *reading) addPSQ(body *psqBody, header []string) error {
	// Some writers count from 0. A last move at 0 alone is an engine's illegal one.
	origin := 1
	for _, m := range body.moves[:max(0, len(body.moves)-1)] {
		if m.x == 0 || m.y == 0 {
			origin = 0
		}
	}
	body.fromTop(origin, number(header[2]))
	body.readTrailer(header[5] == "1")
	// The trailer's result names an engine, not a colour. The board and the judge's file name tell the colour.
	pos, last := body.replay()
	body.Info.Stated = shownOutcome(&pos, last, body.Rules.Variant)
	byHand := header[3] == "0" && header[4] == "0"
	if match := judgeName.FindStringSubmatch(r.Name); match != nil && !byHand {
		named := [...]game.Outcome{game.Drawn, game.BlackWon, game.WhiteWon}[number(match[1])]
		body.Info.Stated = cmp.Or(body.Info.Stated, named)
	}
	return r.add(body.Game)
}

func (b *psqBody) fromTop(origin, height int) {
	for i, m := range b.moves {
		b.moves[i] = moveAt(int(m.x)-origin, height-1-(int(m.y)-origin))
	}
}

func (b *psqBody) readTrailer(secondIsBlack bool) {
	lines := b.trailer
	// Without names the status comes first.
	if len(lines) >= 3 && psqStatus.MatchString(lines[2]) || len(lines) == 2 && !psqStatus.MatchString(lines[0]) && !psqStatus.MatchString(lines[1]) {
		names := [2]string{}
		for slot := range names {
			if name := oneLine(lines[slot]); name != psqHumans[slot] {
				names[slot] = strings.Clone(name)
			}
		}
		if b.Black, b.White, lines = names[0], names[1], lines[2:]; secondIsBlack {
			b.Black, b.White = b.White, b.Black
		}
	}
	for _, line := range lines {
		if league := psqLeague.FindStringSubmatch(line); league != nil {
			b.Info.Event = known(league[1])
			b.Rules = ruleOf(league[1], b.Rules.Size)
		}
	}
}

// WritePSQ writes the main line up to its first pass.
func WritePSQ(record *game.Record) []byte {
	size := record.Rules.Size
	out := fmt.Appendf(nil, "Piskvorky %dx%d, 0:0, 0\r\n", size, size)
	for _, action := range MainLine(record) {
		if action.Kind == core.Pass {
			break
		}
		out = fmt.Appendf(out, "%d,%d,0\r\n", action.Point.X+1, size-action.Point.Y)
	}
	black, white := Names(record)
	if black, white = psqName(black), psqName(white); black != "" || white != "" {
		out = fmt.Appendf(out, "%s\r\n%s\r\n", cmp.Or(black, psqHumans[0]), cmp.Or(white, psqHumans[1]))
	}
	return append(out, "-1\r\n"...)
}

// psqName keeps a name from reading as a move or a header.
func psqName(name string) string {
	name = strings.TrimRight(oneLine(name), ",; ")
	if _, fields := psqMove(name); fields > 0 || psqStart.MatchString(name) {
		return "_" + name
	}
	return name
}
