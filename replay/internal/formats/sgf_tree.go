package formats

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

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
	if t.carried = append(t.carried, remarks); isRoot && movesIn(node) > 1 {
		t.unload() // the root holds the whole game, and speaks of that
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

func movesIn(node []property) (count int) {
	for _, p := range node {
		if p.name == "B" || p.name == "W" {
			count++
		}
	}
	return count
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
	var cost int
	t.here, cost = fork(record, parent)
	return t.count(cost)
}
