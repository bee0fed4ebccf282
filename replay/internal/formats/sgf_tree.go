package formats

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/internal/charset"
)

// sgfPlace is where the next node goes.
type sgfPlace struct {
	here   game.NodeID
	toMove core.Color
	depth  int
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
	aside   bool // the main line has ended
	carried []game.Note
	forks   []sgfPlace
	told    map[string]bool // the names of the game's details that have been read
	unfit   error           // why the game cannot be held
	swollen bool
}

func newSGFTree(s *sgfScanner) *sgfTree {
	g := newGame(RenjuSize)
	g.tree = new(game.Record)
	return &sgfTree{
		sgfScanner: s, sgfPlace: sgfPlace{here: game.Root, toMove: core.Black}, told: map[string]bool{},
		game: g, notes: noteBook{record: g.tree}, height: RenjuSize,
	}
}

// maxNesting is beyond any line that a record may have.
const maxNesting = 2 * game.MaxDepth

func (t *sgfTree) open() error {
	if len(t.forks) == maxNesting {
		return refuse(ErrDamaged, t.line(t.at), "more than %d brackets are open", maxNesting)
	}
	t.forks, t.fresh = append(t.forks, t.sgfPlace), t.rooted
	return nil
}

// close reports whether the game has ended.
func (t *sgfTree) close() bool {
	t.unload()
	last := len(t.forks) - 1
	t.sgfPlace, t.forks, t.fresh, t.aside = t.forks[last], t.forks[:last], true, true
	return last == 0
}

func (t *sgfTree) note(note game.Note) {
	t.swollen = t.notes.add(t.here, note) > maxValues || t.swollen
}

func (t *sgfTree) unload() {
	for _, note := range t.carried {
		t.note(note)
	}
	t.carried = t.carried[:0]
}

func (t *sgfTree) leftOut() bool { return t.unfit != nil }

func (t *sgfTree) isEmpty() bool {
	return t.game.tree.Count() == 0 && len(t.game.tree.Note(game.Root).Setup) == 0
}

// finish hands the game over. One on a board that cannot be held costs only itself.
func (t *sgfTree) finish() error {
	if err := t.spend(effortOfGame); err != nil || t.leftOut() {
		t.refusal = cmp.Or(t.refusal, t.unfit)
		return err
	}
	if t.unload(); t.swollen {
		return errSwollen
	}
	t.notes.finish()
	record := t.game.tree
	if root := record.Note(game.Root); len(root.Setup) == 0 && root.ToMove != core.Empty {
		record.First, root.ToMove = root.ToMove, core.Empty
		record.SetNote(game.Root, root)
	}
	t.implyRule()
	err := t.add(t.game)
	dropRestated(t.game)
	return err
}

func (t *sgfTree) addNode(node []property) error {
	isRoot := !t.rooted
	if t.rooted = true; isRoot {
		t.readSize(node)
	}
	if t.leftOut() || len(node) == 0 {
		return nil
	}
	position, remarks, err := t.readNotes(node, isRoot)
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
		t.note(position)
		t.toMove = cmp.Or(position.ToMove, t.toMove)
	}
	if !remarks.IsZero() {
		t.carried = append(t.carried, remarks)
	}
	if isRoot {
		t.unloadRoot(movesIn(node))
	}
	for _, p := range node {
		if err := t.readMoves(p); err != nil {
			return err
		}
	}
	if !t.fresh {
		t.unload()
	}
	if t.swollen || len(t.carried) > maxValues {
		return errSwollen
	}
	return nil
}

// unloadRoot keeps at the root what speaks of the game. Only beside a single move do a comment and marks speak of that.
func (t *sgfTree) unloadRoot(moves int) {
	if moves != 1 || len(t.carried) == 0 {
		t.unload()
		return
	}
	t.note(game.Note{Properties: t.carried[0].Properties})
	t.carried[0].Properties = nil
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

func (t *sgfTree) readSize(root []property) {
	for _, p := range root {
		if p.name != "SZ" || strings.TrimSpace(p.value) == "" {
			continue
		}
		match := sgfSize.FindStringSubmatch(narrow(excerpt(p.value)))
		if match == nil {
			t.leaveOut(p)
			continue
		}
		width, _ := strconv.Atoi(match[1])
		t.height, _ = strconv.Atoi(cmp.Or(match[2], match[1]))
		if t.unfit = t.game.setBoard(width, t.height, t.line(p.at)); t.unfit != nil {
			t.Warnings.add(Skipped, t.line(p.at), "(;SZ["+p.value+"] …)")
		}
		return
	}
}

// leaveOut warns of a value that means nothing.
func (t *sgfTree) leaveOut(p property) {
	if len(*t.warnings) < maxWarnings {
		t.warnings.add(Skipped, t.line(p.at), p.name+"["+charset.Shown(excerpt(p.value))+"]")
	}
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

// sgfLargestWithTT is the largest board on which "tt" is a pass and no point.
const sgfLargestWithTT = 19

func (t *sgfTree) readMove(p property, color core.Color) error {
	m, ok := t.point(p.value)
	if value := strings.ToLower(strings.TrimSpace(p.value)); value == "" || value == "pass" || value == "tt" && t.game.Rules.Size <= sgfLargestWithTT {
		m = passMove
	} else if !ok || !onBoard(m.point(), t.game.Rules.Size) {
		t.leaveOut(p) // the moves after it name their colours
		return t.spend(effortOfToken)
	}
	if color != t.toMove {
		// The side to move belongs to the position, which other variations may share.
		if _, shared := t.game.tree.Next(t.here); !shared {
			t.note(game.Note{ToMove: color})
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

func (t *sgfTree) play(m move) (err error) {
	known := t.game.tree.Len()
	t.toMove, t.fresh, t.depth = t.toMove.Other(), false, t.depth+1
	if t.here, err = t.grow(t.game.tree, t.here, m, t.depth); t.game.tree.Len() == known {
		t.toMove = cmp.Or(t.notes.toMove(t.here), t.toMove) // a repeated move joins the earlier one
	}
	return err
}
