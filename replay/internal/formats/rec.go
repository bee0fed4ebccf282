package formats

import "gomoku/core"

// recSize is the board of the tournaments that wrote .rec files.
const recSize = 20

// isRec looks for two names and then a move with its time.
func isRec(text string) bool {
	seen := 0
	for line := range linesOf(text) {
		_, fields := psqMove(line.text)
		if seen++; seen == 3 || fields > 0 {
			return seen == 3 && fields == 3
		}
	}
	return false
}

func (r *reading) readRec(text string) error {
	if err := checkLines(text); err != nil {
		return err
	}
	body, seen := newPSQBody(recSize), 0
	for line := range linesOf(text) {
		switch seen++; seen {
		case 1:
			body.Black = known(body.readName(oneLine(line.text)))
		case 2:
			body.White = known(body.readName(oneLine(line.text)))
		default:
			if err := r.readPSQLine(body, line, text); err != nil {
				return err
			}
		}
	}
	for _, m := range body.moves {
		if needed := int(max(m.x, m.y)) + 1; needed <= core.MaxSize {
			body.setSize(max(body.Rules.Size, needed))
		}
	}
	body.fromTop(0, body.Rules.Size)
	return r.addLine(body.Game)
}
