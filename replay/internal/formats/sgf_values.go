package formats

import (
	"cmp"
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

// sgfMarks names each game.Shape.
var sgfMarks = [...]string{game.Triangle: "TR", game.Square: "SQ", game.Circle: "CR", game.Cross: "MA"}

// sgfPointCounts tells how many points are in one value of the carried properties that name points.
var sgfPointCounts = map[string]int{"AR": 2, "LN": 2, "SL": 1, "DD": 1, "VW": 1, "TB": 1, "TW": 1, "L": 1, "M": 1, "5A": 1, "FA": 1}

// point reads two letters, or a point as people write it.
func (t *sgfTree) point(value string) (move, bool) {
	if value = strings.TrimSpace(value); len(value) == 2 && isLetter(value[0]) && isLetter(value[1]) {
		return moveAt(int(value[0]|0x20-'a'), t.height-1-int(value[1]|0x20-'a')), true
	}
	m, rest, ok := cutPoint(value)
	return m, ok && rest == ""
}

// corners reads "aa" or "aa:bb", if that is on the board.
func (t *sgfTree) corners(value string) (from, to move, ok bool) {
	first, last, isRange := strings.Cut(value, ":")
	if !isRange {
		last = first
	}
	from, ok = t.point(first)
	to, alsoOK := t.point(last)
	return from, to, ok && alsoOK && onBoard(from.point(), t.game.Rules.Size) && onBoard(to.point(), t.game.Rules.Size)
}

// points reads a point or a rectangle. It warns of anything that is not on the board.
func (t *sgfTree) points(p property, value string) []core.Point {
	from, to, ok := t.corners(value)
	if !ok {
		if strings.TrimSpace(value) != "" {
			t.leaveOut(p)
		}
		return nil
	}
	var points []core.Point
	for y := max(from.y, to.y); y >= min(from.y, to.y); y-- {
		for x := min(from.x, to.x); x <= max(from.x, to.x); x++ {
			points = append(points, move{x, y}.point())
		}
	}
	return points
}

var setupColors = map[string]core.Color{"AB": core.Black, "AW": core.White, "AE": core.Empty}

var sgfColors = map[string]core.Color{"B": core.Black, "1": core.Black, "W": core.White, "2": core.White}

// readNotes parts what changes the position from what only remarks on it.
func (t *sgfTree) readNotes(node []property, isRoot bool) (position, remarks game.Note, err error) {
	var title string
	var about, comments []string
	for _, p := range node {
		before := effortOf(&position) + effortOf(&remarks)
		switch p.name {
		case "B", "W", "QPR", "QSLW", "QSLB":
			continue
		case "FF", "CA", "SZ": // they describe the file, and are written anew
		case "C":
			comments = append(comments, plainComment(p.value))
		case "N":
			title = strings.TrimSpace(title + " " + oneLine(p.value))
		case "GC": // shown with the comment, and carried to tell the two apart again
			if p.value = plainComment(p.value); p.value != "" {
				about, remarks.Properties = append(about, p.value), append(remarks.Properties, t.toCarry(p)...)
			}
		case "AB", "AW", "AE":
			if isRoot && len(position.Setup) < t.game.Rules.Size*t.game.Rules.Size {
				t.effort -= effortPerMove / 2 // a collection of problems may have no moves
			}
			for _, point := range t.points(p, p.value) {
				position.Setup = append(position.Setup, game.Stone{Point: point, Color: setupColors[p.name]})
			}
		case "PL":
			position.ToMove = sgfColors[strings.ToUpper(strings.TrimSpace(p.value))]
		case "LB":
			remarks.Labels = append(remarks.Labels, t.labels(p)...)
		case "TR", "SQ", "CR", "MA":
			for _, point := range t.points(p, p.value) {
				remarks.Marks = append(remarks.Marks, game.Mark{Point: point, Shape: game.Shape(slices.Index(sgfMarks[:], p.name))})
			}
		default:
			if t.readDetail(p); !isRoot || p.name != "GM" || p.value != sgfGame {
				remarks.Properties = append(remarks.Properties, t.toCarry(p)...)
			}
		}
		err := t.spend(effortOf(&position) + effortOf(&remarks) - before)
		if err != nil || piecesOf(&position)+piecesOf(&remarks) > maxValues || len(title) > HeadSize {
			return position, remarks, cmp.Or[error](err, errSwollen)
		}
	}
	text := titled(title, strings.Join(append(about, comments...), "\n"))
	remarks.Comment, remarks.Titled = text.Comment, text.Titled
	return position, remarks, nil
}

func (t *sgfTree) labels(p property) (labels []game.Label) {
	where, text, _ := strings.Cut(p.value, ":")
	if text = oneLine(text); text != "" {
		for _, point := range t.points(p, where) {
			labels = append(labels, game.Label{Point: point, Text: text})
		}
	}
	return labels
}

// toCarry returns a value as it is kept. One that names points holds them as such, a rectangle as one property for each.
func (t *sgfTree) toCarry(p property) []game.Property {
	kept := game.Property{From: game.FromSGF, Name: p.name}
	count := sgfPointCounts[p.name]
	from, to, named := t.corners(p.value)
	switch {
	case count == 2 && named && strings.Contains(p.value, ":"):
		kept.Points = []core.Point{from.point(), to.point()}
	case count == 1 && named:
		var all []game.Property
		for _, point := range t.points(p, p.value) {
			kept.Points = []core.Point{point}
			all = append(all, kept)
		}
		return all
	default:
		kept.Value = plainValue(p.value)
	}
	return []game.Property{kept}
}

// plainValue drops the control characters that would make a file look binary, and keeps the spaces.
func plainValue(value string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, plainLines(value))
}
