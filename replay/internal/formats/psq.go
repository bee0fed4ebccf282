package formats

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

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
	// psqPerson is how Piskvork tells a person from an engine's path. It ignores the rest of the line.
	psqPerson = regexp.MustCompile(`(?i)^homo-\S*\s*`)
)

// The names under which a .psq file's header and trailer are carried.
const (
	psqPlayersProperty = "players" // the header's two codes
	psqStarterProperty = "starter" // present if the second player has Black
	psqEngineProperty  = "engine"  // a name that is an engine's
	// psqTrailerProperty is a line after the names. It is at the last move, since it tells how the game ended.
	psqTrailerProperty = "trailer"
)

const (
	psqPeople    = "0:0"
	psqNoStatus  = "-1"
	psqLongLine  = 4096
	psqMostLines = 100 // of a trailer
)

// psqMove reads "x,y" or "x,y,time". A spreadsheet may have changed the separator.
func psqMove(line string) (m move, fields int) {
	m, _, fields = psqTimedMove(line)
	return m, fields
}

func psqTimedMove(line string) (m move, took time.Duration, fields int) {
	if len(line) > psqLongLine {
		return move{}, 0, 0
	}
	var numbers [3]int
	for field := range strings.FieldsFuncSeq(narrow(line), func(r rune) bool { return isBlank(r) || strings.ContainsRune(`,;"`, r) }) {
		number, err := strconv.Atoi(field)
		if err != nil || fields == len(numbers) {
			return move{}, 0, 0
		}
		numbers[fields] = number
		fields++
	}
	if fields < 2 {
		return move{}, 0, 0
	}
	return moveAt(numbers[0], numbers[1]), time.Duration(max(math.MinInt32, min(numbers[2], math.MaxInt32))) * time.Millisecond, fields
}

// psqBody is the moves as written, and the lines after them.
type psqBody struct {
	*Game
	took    []time.Duration // for each move
	header  []game.Property
	trailer []string
	timed   bool // the last move had a time
	skipped bool
}

func newPSQBody(size int) *psqBody {
	b := &psqBody{Game: newGame(size)}
	b.annotate = b.addTo
	return b
}

func psqProperty(name, value string) game.Property {
	return game.Property{From: game.FromPSQ, Name: name, Value: strings.Clone(value)}
}

// addTo gives the record the times, the header and the trailer.
func (b *psqBody) addTo(record *game.Record) {
	end := record.MainEnd()
	for i, id := range record.Path(end) {
		record.SetNote(id, game.Note{Took: b.took[i]})
	}
	carry(record, game.Root, b.header...)
	if !slices.Equal(b.trailer, []string{psqNoStatus}) {
		for _, line := range b.trailer {
			carry(record, end, psqProperty(psqTrailerProperty, line))
		}
	}
}

// readPSQLine adds a line to the body, and charges for it.
func (r *reading) readPSQLine(body *psqBody, line textLine, text string) error {
	moves := len(body.moves)
	if err := body.addLine(line, text); err != nil {
		return err
	}
	if len(body.moves) > moves && moves < body.Rules.Size*body.Rules.Size {
		return r.tick(line.end, len(text))
	}
	return cmp.Or(r.spend(effortOfGame/8+len(line.text)/bytesPerEffort), checkLength(len(body.moves)))
}

// checkLines refuses endless empty lines at once.
func checkLines(text string) error {
	if strings.Count(text, "\n") > 2*MaxMoves {
		return errSwollen
	}
	return nil
}

func (b *psqBody) addLine(line textLine, text string) error {
	m, took, fields := psqTimedMove(line.text)
	last := line.end == len(text) && !strings.HasSuffix(text, "\n")
	switch {
	case fields > 0 && len(b.trailer) == 0:
		if last && b.timed && (fields == 2 || strings.HasSuffix(line.text, ",")) {
			return refuse(ErrCutShort, line.number, "%q is half a move", line.text)
		}
		b.moves, b.took, b.timed = append(b.moves, m), append(b.took, took), fields == 3
	case last && len(b.trailer) == 0 && cutMove.MatchString(excerpt(line.text)):
		return refuse(ErrCutShort, line.number, "%q is half a move", line.text)
	case fields == 0 && strings.Trim(line.text, ",;\t") == "":
	case fields == 0 && len(b.trailer) < psqMostLines && len(line.text) <= psqLongLine:
		b.trailer = append(b.trailer, oneLine(strings.TrimRight(line.text, ",;\t")))
	case !b.skipped:
		b.skipped = true
		b.warnings.add(Skipped, line.number, line.text)
	}
	return nil
}

// readPSQ takes each header as the start of a game, so joined files open too.
func (r *reading) readPSQ(text string) error {
	if err := checkLines(text); err != nil {
		return err
	}
	var body *psqBody
	var header []string
	for line := range linesOf(text) {
		var err error
		switch {
		case !isDigit(line.text[0]) && len(line.text) <= psqLongLine && psqStart.MatchString(line.text):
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
			body = newPSQBody(RenjuSize)
			err = cmp.Or(err, body.setBoard(number(header[1]), number(header[2]), line.number))
		case body != nil:
			err = r.readPSQLine(body, line, text)
		default:
			err = r.spend(effortOfGame / 8)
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
	if origin == 0 && slices.Max(body.took) <= 2*time.Millisecond { // these writers put the colour in the time's place
		clear(body.took)
	}
	if players := header[3] + ":" + header[4]; header[3] != "" && players != psqPeople {
		body.header = append(body.header, psqProperty(psqPlayersProperty, players))
	}
	if header[5] == "1" {
		body.header = append(body.header, psqProperty(psqStarterProperty, "1"))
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
	return r.addLine(body.Game)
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
		if b.Black, b.White, b.trailer = b.readName(lines[0]), b.readName(lines[1]), lines[2:]; secondIsBlack {
			b.Black, b.White = b.White, b.Black
		}
	}
	if league := leagueOf(b.trailer); league != "" {
		b.Info.Event, b.Rules = league, ruleOf(league, b.Rules.Size)
	}
}

func (b *psqBody) readName(line string) string {
	if prefix := psqPerson.FindString(line); prefix != "" {
		return strings.Clone(line[len(prefix):])
	}
	if !slices.ContainsFunc(b.header, func(p game.Property) bool { return p.Name == psqEngineProperty && p.Value == line }) {
		b.header = append(b.header, psqProperty(psqEngineProperty, line))
	}
	return strings.Clone(line)
}

func leagueOf(trailer []string) (league string) {
	for _, line := range trailer {
		if match := psqLeague.FindStringSubmatch(line); match != nil {
			league = known(match[1])
		}
	}
	return league
}
