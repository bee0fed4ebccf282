package formats

import (
	"regexp"
	"strings"
)

// savStart is Yixin-Board's height, width and number of moves, and then a row and a column.
var savStart = regexp.MustCompile(`^\s*(\d\d?)\s*\n\s*(\d\d?)\s*\n\s*(\d{1,3})[ \t]*(?:\n\s*\d\d?[ \t]+\d\d?[ \t]*(?:\n|$)|\s*$)`)

func (r *reading) readSav(text string) error {
	header := savStart.FindStringSubmatch(text[:min(len(text), HeadSize)])
	if header == nil || r.named(".gomoku") {
		return &Error{Reason: ErrForeign}
	}
	g, height, promised, seen := newGame(RenjuSize), number(header[1]), number(header[3]), 0
	if err := g.setBoard(number(header[2]), height, 1); err != nil {
		return err
	}
	for line := range linesOf(text) {
		if seen++; seen <= len(header)-1 {
			continue
		}
		m, fields := psqMove(line.text[:min(len(line.text), HeadSize)])
		if fields != 2 || len(g.moves) == promised {
			g.warnings.add(UnreadMove, line.number, line.text)
			return r.add(g)
		}
		g.moves = append(g.moves, moveAt(int(m.y), height-1-int(m.x)))
	}
	if len(g.moves) < promised {
		g.warnings.add(CutShort, 1+strings.Count(strings.TrimSpace(text), "\n"), "")
	}
	return r.add(g)
}
