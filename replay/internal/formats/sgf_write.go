package formats

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

var sgfEscapes = strings.NewReplacer(`\`, `\\`, `]`, `\]`)

type sgfWriter struct {
	out  []byte
	size int
}

// WriteSGF writes a game with its variations and notes.
func WriteSGF(record *game.Record) []byte {
	w := &sgfWriter{out: []byte("(;FF[4]GM[4]CA[UTF-8]"), size: record.Rules.Size}
	w.header(record)
	tree := movesOnly(record)
	root := tree.Note(game.Root)
	if root.ToMove == core.Empty && record.First == core.White {
		root.ToMove = core.White
	}
	w.position(root)
	w.remarks(tree, game.Root)
	w.out = append(w.out, '\n')
	w.variations(tree, cmp.Or(root.ToMove, core.Black))
	return append(w.out, ")\n"...)
}

func (w *sgfWriter) property(name, value string) {
	w.out = append(append(append(append(w.out, name...), '['), sgfEscapes.Replace(value)...), ']')
}

func (w *sgfWriter) header(record *game.Record) {
	info := record.Info
	black, white := Names(record)
	if info.Date == "" && !record.Started.IsZero() {
		info.Date = record.Started.Format(time.DateOnly)
	}
	for _, p := range [][2]string{
		{"SZ", strconv.Itoa(w.size)}, {"RU", sgfRule(record)}, {"PB", black}, {"PW", white}, {"RE", sgfResult(record)},
		{"GN", info.Title}, {"EV", info.Event}, {"RO", info.Round}, {"PC", info.Site}, {"DT", info.Date},
	} {
		if value := oneLine(p[1]); value != "" {
			w.property(p[0], value)
		}
	}
}

func sgfRule(record *game.Record) string {
	rules, stated := record.Rules, oneLine(record.Info.Rule)
	rules.FoulsLose = false
	switch named := ruleOf(stated, rules.Size); {
	case named == rules, rules.Variant == core.Unjudged && named.Line == rules.Line:
		return stated
	default:
		return ruleName(rules)
	}
}

func sgfResult(record *game.Record) string {
	state, _ := record.StateAt(record.End)
	how := map[core.Ending]string{core.ByResignation: "R", core.ByTime: "T", core.ByFoul: "F"}[state.Result.Ending]
	return map[game.Outcome]string{game.BlackWon: "B+" + how, game.WhiteWon: "W+" + how, game.Drawn: "0"}[record.Outcome()]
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
		where, note := "", tree.Note(at.node)
		if action := tree.Action(at.node); action.PutsStone() {
			where = w.point(action.Point)
		}
		w.out = append(w.out, ';')
		w.property(sgfLetters[at.color], where)
		w.remarks(tree, at.node)
		if len(note.Setup) > 0 || note.ToMove != core.Empty {
			w.out = append(w.out, ';') // a move and set-up stones may not share a node
			w.position(note)
		}
		push(at.node, cmp.Or(note.ToMove, at.color.Other()))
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

func (w *sgfWriter) remarks(tree *game.Record, id game.NodeID) {
	if comment := plainComment(tree.Note(id).Comment); comment != "" {
		w.property("C", comment)
	}
	labels := writableLabels(tree, id)
	if len(labels) == 0 {
		return
	}
	names := []string{"LB", "TR", "SQ", "CR", "MA"}
	values := make([][]string, len(names))
	for _, label := range labels {
		value := w.point(label.Point)
		kind := slices.IndexFunc(names, func(name string) bool { return marks[name] == label.Text })
		if kind < 0 {
			kind, value = 0, value+":"+label.Text
		}
		values[kind] = append(values[kind], value)
	}
	for kind, name := range names {
		w.list(name, values[kind])
	}
}
