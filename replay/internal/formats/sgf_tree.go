package formats

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

// marks are the labels that stand for SGF's marks.
var marks = map[string]string{"TR": "△", "SQ": "□", "CR": "○", "MA": "×"}

// sgfPlace is where the next node goes.
type sgfPlace struct {
	here   game.NodeID
	toMove core.Color
}

// sgfTree builds one game. A record's node is an action, so a node without a
// move adds to the one before it, or at a variation's start to the one after.
type sgfTree struct {
	*sgfScanner
	sgfPlace
	game    *Game
	notes   noteBook
	height  int
	rooted  bool // the first node has been read
	fresh   bool // a variation has begun, and has no action yet
	carried []game.Note
	forks   []sgfPlace
}

func newSGFTree(s *sgfScanner) *sgfTree {
	g := newGame(RenjuSize)
	g.tree = new(game.Record)
	return &sgfTree{
		sgfScanner: s, sgfPlace: sgfPlace{game.Root, core.Black},
		game: g, notes: noteBook{record: g.tree}, height: RenjuSize,
	}
}

func (t *sgfTree) open() {
	t.forks, t.fresh = append(t.forks, t.sgfPlace), t.rooted
}

// close reports whether the game has ended.
func (t *sgfTree) close() bool {
	t.unload()
	last := len(t.forks) - 1
	t.sgfPlace, t.forks, t.fresh = t.forks[last], t.forks[:last], true
	return last == 0
}

func (t *sgfTree) unload() {
	for _, note := range t.carried {
		t.notes.add(t.here, note)
	}
	t.carried = t.carried[:0]
}

func (t *sgfTree) finish() *Game {
	t.notes.finish()
	record := t.game.tree
	if root := record.Note(game.Root); len(root.Setup) == 0 {
		record.First, root.ToMove = root.ToMove, core.Empty
		record.SetNote(game.Root, root)
	}
	return t.game
}

func (t *sgfTree) addNode(node []property) error {
	isRoot := !t.rooted
	if t.rooted = true; isRoot {
		if err := t.readSize(node); err != nil {
			return err
		}
	}
	position, remarks, err := t.readNotes(node)
	if err != nil {
		return err
	}
	if t.fresh && len(position.Setup) > 0 {
		position.ToMove = cmp.Or(position.ToMove, t.toMove)
		if err := t.play(passMove); err != nil {
			return err
		}
	}
	if !t.fresh {
		t.notes.add(t.here, position)
		t.toMove = cmp.Or(position.ToMove, t.toMove)
	}
	if t.carried = append(t.carried, remarks); isRoot {
		t.unload() // even where the root holds the whole game
	}
	for _, p := range node {
		if err := t.readMoves(p); err != nil {
			return err
		}
	}
	if !t.fresh {
		t.unload()
	}
	return nil
}

var sgfSize = regexp.MustCompile(`^\s*(\d{1,4})\s*(?:[:xX×*]\s*(\d{1,4})\s*)?$`)

func (t *sgfTree) readSize(root []property) error {
	for _, p := range root {
		if p.name != "SZ" || strings.TrimSpace(p.value) == "" {
			continue
		}
		match := sgfSize.FindStringSubmatch(narrow(p.value))
		if match == nil {
			return refuse(ErrDamaged, t.line(p.at), "SZ[%s] is not a size", excerpt(p.value))
		}
		width, _ := strconv.Atoi(match[1])
		t.height, _ = strconv.Atoi(cmp.Or(match[2], match[1]))
		return t.game.setBoard(width, t.height, t.line(p.at))
	}
	return nil
}

func (t *sgfTree) readMoves(p property) error {
	switch p.name {
	case "B":
		return t.readMove(p, core.Black)
	case "W":
		return t.readMove(p, core.White)
	case "QPR", "QSLW", "QSLB": // Gomoku Quest's opening stones
		for point := range strings.SplitSeq(p.value, ",") {
			if p.value = point; point != "" {
				if err := t.readMove(p, t.toMove); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (t *sgfTree) readMove(p property, color core.Color) error {
	m, ok := t.point(p.value)
	if value := strings.ToLower(strings.TrimSpace(p.value)); value == "" || value == "pass" || value == "tt" && t.game.Rules.Size <= 19 {
		m = passMove
	} else if !ok {
		return refuse(ErrDamaged, t.line(p.at), "%s[%s] is not a move", p.name, excerpt(p.value))
	}
	if color != t.toMove {
		// The side to move belongs to the position, which other variations may share.
		if _, shared := t.game.tree.Next(t.here); !shared {
			t.notes.add(t.here, game.Note{ToMove: color})
			for i := len(t.forks) - 1; i >= 0 && t.forks[i].here == t.here; i-- {
				t.forks[i].toMove = color
			}
			t.toMove = color
		} else if err := t.play(passMove); err != nil {
			return err
		}
	}
	return t.play(m)
}

func (t *sgfTree) play(m move) error {
	record, parent := t.game.tree, t.here
	t.toMove, t.fresh = t.toMove.Other(), false
	if m != passMove {
		known := record.Len()
		if t.here = record.Add(parent, m.action()); record.Len() == known {
			t.toMove = cmp.Or(t.notes.toMove(t.here), t.toMove) // a repeated move joins the earlier one
		}
		return t.count(1)
	}
	// Each pass is a node of its own, and finding its place costs a step for each sibling.
	siblings := 0
	for range record.Children(parent) {
		siblings++
	}
	t.here = record.Fork(parent)
	return t.count(1 + siblings)
}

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
		if err := t.count(max(0, len(points)-1)); err != nil {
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
