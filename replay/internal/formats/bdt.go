package formats

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"gomoku/core/game"
)

// bdtGame is event=[black,white,result,moves,fifth,swap,comment]. A name may hold a comma, so the result and the moves anchor it.
var bdtGame = regexp.MustCompile(`(?m)^([^=\n]{0,200})=\[([^,\n]{0,200}),([^,\n]*(?:,[^-+=?,\n][^,\n]*)??),\s*([-+=?]?)\s*,\s*([0-9A-Fa-f]*)\s*(?:,([^,\n]*))?(?:,([^,\n]*))?(?:,([^\n]*))?\]`)

// bdtStart asks for a result, or else for moves.
var bdtStart = regexp.MustCompile(`(?m)^[^=\n]{0,200}=\[[^,\n]*,[^\n]*,\s*(?:[-+=]\s*,\s*[0-9A-Fa-f]*|\??\s*,\s*[0-9A-Fa-f]{4,})\s*[,\]]`)

var bdtResults = map[string]game.Outcome{"+": game.BlackWon, "-": game.WhiteWon, "=": game.Drawn}

func (r *reading) readBDT(text string) error {
	const longest, mostSkipped = 8 << 10, 1000
	skipped := 0
	for line := range linesOf(text) {
		fields := bdtGame.FindStringSubmatch(line.text[:min(len(line.text), longest)])
		var err error
		if fields != nil {
			err = r.addLine(bdtOf(fields, line.number))
		} else if skipped++; skipped > mostSkipped {
			err = refuse(ErrDamaged, line.number, "more than %d lines are no games", mostSkipped)
		} else if len(r.Games) > 0 || strings.Contains(line.text, "=[") {
			r.Warnings.add(Skipped, line.number, line.text)
		}
		if err == nil {
			err = cmp.Or(r.spend(len(line.text)), r.tick(line.end, len(text)))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// bdtOf counts rows from the bottom, as RenLib does when it reads.
func bdtOf(fields []string, line int) *Game {
	g := newGame(RenjuSize)
	g.Info.Event, g.Black, g.White, g.Info.Stated = known(fields[1]), known(fields[2]), known(fields[3]), bdtResults[fields[4]]
	digits := fields[5]
	for ; len(digits) >= 2; digits = digits[2:] {
		both, _ := strconv.ParseUint(digits[:2], 16, 8) // the pattern admits only hex digits
		if both == 0 {
			g.moves = append(g.moves, passMove)
		} else {
			g.moves = append(g.moves, moveAt(int(both>>4)-1, int(both&15)-1))
		}
	}
	if digits != "" {
		g.warnings.add(UnreadMove, line, digits)
	}
	g.remark("Other fifth moves: ", known(fields[6]))
	if swap := strings.TrimSpace(fields[7]); swap != "?" {
		g.remark("Swaps: ", swap)
	}
	g.remark("", known(fields[8]))
	return g
}
