package movetext

import (
	"slices"
	"strconv"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

const (
	blackSigns = "Xx●⚫#@Bb黑黒"
	whiteSigns = "Oo○◯⚪Ww白"
	emptySigns = ".·•∙+-_,*・＋┼┌┐└┘├┤┬┴╋┏┓┗┛┠┨┯┷十□"
	frameSigns = "|│()[]─$:"

	longestRow = 16 * core.MaxSize // bytes
)

// diagramRow is a row of a board drawn in text.
type diagramRow struct {
	cells []core.Color
	label int // the row's number, or noNumber
}

func rowOf(line string) (row diagramRow, ok bool) {
	line = strings.TrimFunc(line, func(r rune) bool { return isBlank(r) || r == '|' })
	bare := strings.TrimLeftFunc(line, isDigit)
	digits := line[:len(line)-len(bare)]
	if line, bare = bare, strings.TrimRightFunc(bare, isDigit); digits == "" {
		digits = line[len(bare):]
	}
	if row.label = noNumber; digits != "" {
		row.label, _ = strconv.Atoi(digits)
	}
	for _, r := range bare {
		switch {
		case isBlank(r) || strings.ContainsRune(frameSigns, r) || r == '\uFE0F':
		case strings.ContainsRune(emptySigns, r):
			row.cells = append(row.cells, core.Empty)
		case strings.ContainsRune(blackSigns, fold(r)):
			row.cells = append(row.cells, core.Black)
		case strings.ContainsRune(whiteSigns, fold(r)):
			row.cells = append(row.cells, core.White)
		default:
			return row, false
		}
	}
	isRule := strings.Trim(bare, "+-_ ") == "" && (strings.Contains(bare, "--") || strings.HasPrefix(bare, "-+-")) && row.label == noNumber
	return row, len(row.cells) >= core.MinSize && !isRule
}

// isRuler finds the letters or the numbers of a diagram's columns, and the lines of its frame.
func isRuler(line string) bool {
	marks := strings.ToLower(strings.Join(strings.FieldsFunc(strings.Map(fold, line), func(r rune) bool { return isBlank(r) || r == '|' }), ""))
	return strings.HasPrefix(marks, "abc") && !strings.ContainsFunc(marks, isDigit) || strings.HasPrefix(marks, "123") && strings.Trim(marks, "0123456789") == "" ||
		strings.HasPrefix(marks, "012") && strings.Trim(marks, "0123456789") == "" || (strings.Contains(line, "--") || strings.Contains(line, "-+-")) && strings.Trim(marks, "+-=") == ""
}

// diagram takes a square of stones and empty points, if one starts at the cursor.
func (c *cursor) diagram() (note game.Note, size int, found bool, err error) {
	var rows []diagramRow
	ahead, end, firstLine := *c, *c, 0
scan:
	for skipped := 0; !ahead.done() && skipped <= 3 && len(rows) <= core.MaxSize; {
		line := ahead.next()
		if len(line) > longestRow {
			break
		}
		switch row, ok := rowOf(line); {
		case ok && (len(rows) == 0 || len(rows) < len(rows[0].cells)):
			if rows, skipped, end = append(rows, row), 0, ahead; len(rows) == 1 {
				firstLine = ahead.number
			}
		case len(rows) > 0 && strings.TrimSpace(line) == "":
			skipped++
		case !ok && (len(rows) > 0 || startsRuler(line)) && isRuler(line):
			skipped, end = skipped+1, ahead
		default:
			break scan
		}
	}
	if size = len(rows); size < core.MinSize || !slices.ContainsFunc(rows, func(row diagramRow) bool { return row.label != noNumber || slices.Max(row.cells) != core.Empty }) {
		return note, 0, false, nil
	}
	for i, row := range rows {
		if len(row.cells) == size {
			continue
		}
		if size < convincing {
			return note, 0, false, nil
		}
		if len(row.cells) == len(rows[0].cells) && i == 0 && len(rows[1].cells) == len(row.cells) {
			i = size - 1
		}
		return note, 0, false, damaged(firstLine+i, "the diagram has %d rows, and this one has %d points", size, len(row.cells))
	}
	*c = end
	return stonesOf(rows), size, true, nil
}

// startsRuler spares most lines a closer look.
func startsRuler(line string) bool {
	line = strings.TrimLeftFunc(line, func(r rune) bool { return isBlank(r) || r == '|' })
	return line != "" && strings.ContainsRune("aAａＡ01+-", []rune(line[:min(len(line), 3)])[0])
}

// stonesOf follows the rows' numbers, so that the points keep their names. White is to move if Black has more stones.
func stonesOf(rows []diagramRow) (note game.Note) {
	lead := 0
	for i, row := range rows {
		y := len(rows) - 1 - i
		if rows[0].label == 1 {
			y = i
		}
		for x, colour := range row.cells {
			if colour != core.Empty {
				note.Setup = append(note.Setup, game.Stone{Point: core.Point{X: x, Y: y}, Color: colour})
				lead += map[core.Color]int{core.Black: 1, core.White: -1}[colour]
			}
		}
	}
	if lead > 0 {
		note.ToMove = core.White
	}
	return note
}
