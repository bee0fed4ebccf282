package formats

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/internal/charset"
)

var sgfEscapes = strings.NewReplacer(`\`, `\\`, `]`, `\]`)

// sgfGame is SGF's number for five in a row.
const sgfGame = "4"

type sgfWriter struct {
	out  []byte
	size int
}

// SGFCharset is UTF-8, unless the record holds bytes that did not fit their charset. Those stay among their own kind.
func SGFCharset(record *game.Record) charset.Charset {
	if set := CharsetOf(record); set != "" && record.Info.Unread {
		return set
	}
	return charset.UTF8
}

// WriteSGF writes a game with its variations and notes.
func WriteSGF(record *game.Record) []byte {
	w, set := &sgfWriter{out: []byte("(;FF[4]"), size: record.Rules.Size}, SGFCharset(record)
	tree := movesOnly(record)
	root := tree.Note(game.Root)
	w.list("GM", orElse(valuesOf(root, game.FromSGF, "GM"), sgfGame))
	if set != charset.UTF8 || !record.Info.Unread { // it would be a false claim
		w.property("CA", strings.Replace(string(set), "Shift-", "Shift_", 1))
	}
	w.property("SZ", strconv.Itoa(w.size))
	for _, detail := range sgfDetails {
		w.list(detail.name, detail.values(record, root))
	}
	root.Properties = slices.DeleteFunc(slices.Clone(root.Properties), func(p game.Property) bool { return p.Name == "GM" || isSGFDetail(p.Name) })
	if root.ToMove == core.Empty && record.First == core.White {
		root.ToMove = core.White
	}
	w.position(root)
	w.remarks(root)
	w.out = append(w.out, '\n')
	w.variations(tree, cmp.Or(root.ToMove, core.Black))
	if w.out = append(w.out, ")\n"...); record.Info.Unread {
		return set.Encode(string(w.out))
	}
	return w.out
}

func orElse(values []string, value string) []string {
	if len(values) == 0 {
		return []string{value}
	}
	return values
}

func (w *sgfWriter) property(name, value string) {
	value = sgfEscapes.Replace(value)
	// Text that ends as a move begins must not pass for a value that lacks its bracket.
	if at := strings.LastIndexByte(value, '['); at >= 0 && at >= len(value)-len("[aa") {
		value = value[:at] + `\` + value[at:]
	}
	w.out = append(append(append(append(w.out, name...), '['), value...), ']')
}

func (w *sgfWriter) point(p core.Point) string {
	return string([]byte{byte('a' + p.X), byte('a' + w.size - 1 - p.Y)})
}

var sgfLetters = [...]string{core.Empty: "E", core.Black: "B", core.White: "W"}

func (w *sgfWriter) variations(tree *game.Record, first core.Color) {
	// An entry for the root stands for a closing bracket.
	type entry struct {
		node     game.NodeID
		color    core.Color
		brackets bool
	}
	var pending []entry
	push := func(parent game.NodeID, color core.Color) {
		start := len(pending)
		for child := range tree.Children(parent) {
			pending = append(pending, entry{child, color, true})
		}
		if slices.Reverse(pending[start:]); len(pending) == start+1 {
			pending[start].brackets = false
		}
	}
	for push(game.Root, first); len(pending) > 0; {
		at := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; at.node == game.Root {
			w.out = append(w.out, ')')
			continue
		}
		if at.brackets {
			w.out, pending = append(w.out, "\n("...), append(pending, entry{})
		}
		note := tree.Note(at.node)
		w.node(tree.Action(at.node), at.color, note, at.brackets)
		push(at.node, cmp.Or(note.ToMove, at.color.Other()))
	}
}

func (w *sgfWriter) node(action core.Action, color core.Color, note game.Note, startsVariation bool) {
	w.out = append(w.out, ';')
	switch {
	case action.PutsStone():
		w.property(sgfLetters[color], w.point(action.Point))
	case startsVariation && len(note.Setup) > 0 && note.ToMove != core.Empty: // the pass only carries the stones
		w.position(note)
		w.remarks(note)
		return
	case w.size <= sgfLargestWithTT: // RenLib knows no other pass
		w.property(sgfLetters[color], "tt")
	default:
		w.property(sgfLetters[color], "")
	}
	if w.remarks(note); len(note.Setup) > 0 || note.ToMove != core.Empty {
		w.out = append(w.out, ';') // a move and set-up stones may not share a node
		w.position(note)
	}
}

// list writes a property with several values, since a node may name it only once.
func (w *sgfWriter) list(name string, values []string) {
	for _, value := range values {
		w.property(name, value)
		name = ""
	}
}

func (w *sgfWriter) position(note game.Note) {
	var byColor [len(sgfLetters)][]string
	// Of two stones on one point the later counts.
	seen := map[core.Point]bool{}
	for _, stone := range slices.Backward(note.Setup) {
		if !seen[stone.Point] {
			seen[stone.Point], byColor[stone.Color] = true, append(byColor[stone.Color], w.point(stone.Point))
		}
	}
	for color, points := range byColor {
		slices.Reverse(points)
		w.list("A"+sgfLetters[color], points)
	}
	if note.ToMove != core.Empty {
		w.property("PL", sgfLetters[note.ToMove])
	}
}

func (w *sgfWriter) remarks(note game.Note) {
	title, comment := titleOf(note)
	if title != "" {
		w.property("N", title)
	}
	// Once the comment no longer starts with the one on the game, it alone holds what is left of that.
	about := valuesOf(note, game.FromSGF, "GC")
	if rest, intact := strings.CutPrefix(comment+"\n", strings.Join(about, "\n")+"\n"); intact && about != nil {
		comment = strings.TrimSpace(rest)
	} else {
		note.Properties = slices.DeleteFunc(slices.Clone(note.Properties), func(p game.Property) bool { return p.Name == "GC" })
	}
	if comment != "" {
		w.property("C", comment)
	}
	var values sgfValues
	for _, label := range writableLabels(note.Labels, w.size) {
		values.add("LB", w.point(label.Point)+":"+label.Text)
	}
	for _, mark := range note.Marks {
		if onBoard(mark.Point, w.size) {
			values.add(sgfMarks[mark.Shape], w.point(mark.Point))
		}
	}
	for _, p := range note.Properties {
		if SGFHolds(p, w.size) {
			values.add(p.Name, w.carried(p))
		}
	}
	for _, name := range values.names {
		w.list(name, values.byName[name])
	}
}

// sgfValues gathers the values of each name, in the order of the names' coming.
type sgfValues struct {
	names  []string
	byName map[string][]string
}

func (v *sgfValues) add(name, value string) {
	if v.byName == nil {
		v.byName = map[string][]string{}
	}
	if v.byName[name] == nil {
		v.names = append(v.names, name)
	}
	v.byName[name] = append(v.byName[name], value)
}

// sgfMeant are the names that the reader does not carry, and that would change the game if a carried value had them.
var sgfMeant = strings.Fields("B W QPR QSLW QSLB FF CA SZ C N AB AW AE PL LB TR SQ CR MA")

// SGFHolds reports whether a carried property can go into an SGF file.
func SGFHolds(p game.Property, size int) bool {
	wellNamed := p.Name != "" && len(p.Name) <= maxPropertyName && strings.Trim(p.Name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") == ""
	return p.From == game.FromSGF && wellNamed && !slices.Contains(sgfMeant, p.Name) &&
		!slices.ContainsFunc(p.Points, func(point core.Point) bool { return !onBoard(point, size) })
}

func (w *sgfWriter) carried(p game.Property) string {
	if p.Points == nil {
		return plainValue(p.Value)
	}
	var points []string
	for _, point := range p.Points {
		points = append(points, w.point(point))
	}
	return strings.Join(points, ":")
}
