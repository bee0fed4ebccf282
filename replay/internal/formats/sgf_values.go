package formats

import (
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

// marks are the labels that stand for SGF's marks.
var marks = map[string]string{"TR": "△", "SQ": "□", "CR": "○", "MA": "×"}

// point reads two letters, or a point as people write it.
func (t *sgfTree) point(value string) (move, bool) {
	if value = strings.TrimSpace(value); len(value) == 2 && isLetter(value[0]) && isLetter(value[1]) {
		return moveAt(int(value[0]|0x20-'a'), t.height-1-int(value[1]|0x20-'a')), true
	}
	m, rest, ok := cutPoint(value)
	return m, ok && rest == ""
}

// points reads a point or a rectangle. It warns of anything that is not on the board.
func (t *sgfTree) points(p property, value string) []core.Point {
	first, last, isRange := strings.Cut(value, ":")
	if !isRange {
		last = first
	}
	from, ok := t.point(first)
	to, alsoOK := t.point(last)
	if !ok || !alsoOK || min(from.y, to.y) < 0 || int(max(from.x, from.y, to.x, to.y)) >= t.game.Rules.Size {
		if strings.TrimSpace(value) != "" && len(t.game.warnings) < maxWarnings {
			t.game.warnings.add(Skipped, t.line(p.at), p.name+"["+p.value+"]")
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

// stoneCost is the memory that a set-up stone or a label takes, in moves.
const stoneCost = 8

var setupColors = map[string]core.Color{"AB": core.Black, "AW": core.White, "AE": core.Empty}

// readNotes parts what changes the position from what only remarks on it.
func (t *sgfTree) readNotes(node []property) (position, remarks game.Note, err error) {
	var comments []string
	for _, p := range node {
		var points []core.Point
		switch p.name {
		case "B", "W":
		case "C", "N", "GC":
			comments = append(comments, plainComment(p.value))
		case "AB", "AW", "AE":
			points = t.points(p, p.value)
			for _, point := range points {
				position.Setup = append(position.Setup, game.Stone{Point: point, Color: setupColors[p.name]})
			}
		case "PL":
			position.ToMove = sgfColors[strings.ToUpper(strings.TrimSpace(p.value))]
		case "LB", "TR", "SQ", "CR", "MA":
			where, text := p.value, marks[p.name]
			if p.name == "LB" {
				where, text, _ = strings.Cut(p.value, ":")
			}
			if text = oneLine(text); text != "" {
				points, text = t.points(p, where), strings.Clone(text)
			}
			for _, point := range points {
				remarks.Labels = append(remarks.Labels, game.Label{Point: point, Text: text})
			}
		default:
			t.game.readInfo(p)
		}
		// Only a rectangle can cost more than its text.
		if err := t.count(stoneCost * max(0, len(points)-1)); err != nil {
			return position, remarks, err
		}
	}
	remarks.Comment = strings.Clone(strings.TrimSpace(strings.Join(comments, "\n")))
	return position, remarks, nil
}

var sgfColors = map[string]core.Color{"B": core.Black, "1": core.Black, "W": core.White, "2": core.White}

func (g *Game) readInfo(p property) {
	switch p.name {
	case "PB":
		g.Black = strings.Clone(oneLine(p.value))
	case "PW":
		g.White = strings.Clone(oneLine(p.value))
	case "GN":
		g.Info.Title = known(p.value)
	case "EV":
		g.Info.Event = known(p.value)
	case "PC":
		g.Info.Site = known(p.value)
	case "RO":
		g.Info.Round = known(p.value)
	case "DT":
		g.Info.Date = dateOf(p.value)
	case "RU":
		g.setRule(p.value)
	case "RE":
		g.readResult(strings.ToUpper(oneLine(narrow(p.value))))
	}
}

var sgfEndings = map[string]core.ActionKind{"R": core.Resign, "RESIGN": core.Resign, "T": core.Timeout, "TIME": core.Timeout}

func (g *Game) readResult(result string) {
	winner, how, _ := strings.Cut(strings.ReplaceAll(result, " ", ""), "+")
	switch told, _ := outcomeIn(result); {
	case told != game.NoOutcome: // B+Draw is a draw
		g.Info.Stated = told
	case result == "0" || result == "D":
		g.Info.Stated = game.Drawn
	case winner == "B" || winner == "W":
		g.Info.Stated, g.ending = game.WinFor(sgfColors[winner]), sgfEndings[how]
	}
}
