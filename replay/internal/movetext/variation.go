package movetext

import (
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

// maxNesting bounds variations within variations. Deeper ones are kept as comments.
const maxNesting = 20

// line turns a checked draft into moves and asides. It ends a full board after
// the first impossible move, which whoever judges the game will name.
// taken holds the stones before the line, and ply counts its moves before it.
func (r *reader) line(d *draft, taken pointSet, ply, depth int) Line {
	line := Line{Moves: make([]Move, 0, min(len(d.entries), core.MaxSize*core.MaxSize+1))}
	extras, end := d.extras, len(d.entries)
	for i := 0; ; i++ {
		for ; len(extras) > 0 && extras[0].after <= i; extras = extras[1:] {
			r.addExtra(&line, extras[0], d.paired, &taken, ply, depth)
		}
		if i == end {
			break
		}
		move := d.entries[i].move
		if line.Moves = append(line.Moves, move); move != Pass && (taken.has(move) || !move.onLargestBoard()) {
			end = min(end, i+core.MaxSize*core.MaxSize)
			continue
		}
		taken.add(move)
		r.moves++
	}
	slices.SortStableFunc(line.Asides, func(a, b Aside) int { return a.After - b.After })
	r.asides += len(line.Asides)
	return line
}

func (r *reader) addExtra(line *Line, e extra, paired bool, taken *pointSet, ply, depth int) {
	aside := Aside{After: len(line.Moves), Action: e.action, Note: e.note}
	if e.note != nil {
		for _, stone := range e.note.Setup {
			if move := moveAt(stone.Point.X, stone.Point.Y); stone.Color == core.Empty {
				taken.remove(move)
			} else {
				taken.add(move)
			}
		}
	}
	if e.remark != "" {
		if aside.After, aside.Variation = r.variation(line.Moves, e, paired, *taken, ply, depth); aside.Variation == nil {
			aside = Aside{After: len(line.Moves), Note: &game.Note{Comment: strings.Clone(e.remark)}}
		}
	}
	line.Asides = append(line.Asides, aside)
}

// variation reads a remark that is moves alone. It replaces the move that has its first number, or else the last one.
func (r *reader) variation(before []Move, e extra, paired bool, taken pointSet, ply, depth int) (after int, _ *Line) {
	if depth == maxNesting || len(before) == 0 {
		return 0, nil
	}
	var p phrase
	text := strings.TrimPrefix(e.remark, "or ")
	(&parser{phrase: &p, text: text, tokens: lex(text, r.dialect, nil).tokens, line: e.line}).parse()
	if p.words > 0 || len(p.entries) == 0 || len(p.strays)+len(p.mentions) > 0 || p.facts != (Facts{}) {
		return 0, nil
	}
	after = len(before) - 1
	if first := p.entries[0]; first.hasNumber() {
		if after = int(first.number) - 1; paired {
			after = 2*after + int(first.dots/3)
		}
		after -= ply
	}
	if after < 0 || after > len(before) || len(before)-after > core.MaxSize*core.MaxSize || p.numbersFit() < len(p.entries) {
		return 0, nil
	}
	for _, move := range before[after:] {
		taken.remove(move)
	}
	trial := taken
	for _, each := range p.entries {
		if trial.has(each.move) || each.move != Pass && (!each.move.onLargestBoard() || max(each.move.X, each.move.Y) >= int8(max(usualSize, r.size))) {
			return 0, nil
		}
		trial.add(each.move)
	}
	p.paired = paired
	line := r.line(&p.draft, taken, ply+after, depth+1)
	return after, &line
}

// Grow adds the line to a record. Without an opening rule its swaps mean nothing, and its offers become comments.
func (l *Line) Grow(record *game.Record, at game.NodeID, withOpening bool) {
	type fork struct {
		at   game.NodeID
		line *Line
	}
	var forks []fork
	comments := map[game.NodeID][]string{}
	for i, asides := 0, l.Asides; ; i++ {
		var next core.Action
		for ; len(asides) > 0 && asides[0].After == i; asides = asides[1:] {
			switch aside := asides[0]; {
			case aside.Variation != nil && aside.Variation.leaves(l.Moves[i:]):
				forks = append(forks, fork{at, aside.Variation})
			case aside.Variation != nil: // it could pass for the game's next moves
				comments[at] = append(comments[at], aside.Variation.String())
			case aside.Note != nil && aside.Note.Comment != "":
				comments[at] = append(comments[at], aside.Note.Comment)
			case aside.Note != nil:
				note := record.Note(at)
				note.Setup = append(note.Setup, aside.Note.Setup...)
				if aside.Note.ToMove != core.Empty {
					note.ToMove = aside.Note.ToMove
				}
				record.SetNote(at, note)
			case !withOpening && aside.Action.Kind == core.Offer:
				comments[at] = append(comments[at], aside.Action.String())
			case withOpening && aside.Action.Kind == core.Pick:
				next = aside.Action
			case withOpening:
				at = record.Add(at, aside.Action)
			}
		}
		if i == len(l.Moves) {
			break
		}
		if next.Kind == 0 {
			next = l.Moves[i].Action()
		}
		at = record.Add(at, next)
	}
	for id, texts := range comments {
		record.SetComment(id, strings.TrimSpace(record.Note(id).Comment+"\n"+strings.Join(texts, "\n")))
	}
	for _, f := range forks {
		f.line.Grow(record, f.at, withOpening)
	}
}

// leaves reports whether the line parts from those moves before either ends.
func (l *Line) leaves(moves []Move) bool {
	shared := min(len(l.Moves), len(moves))
	return !slices.Equal(l.Moves[:shared], moves[:shared])
}

func (l *Line) String() string {
	names := make([]string, len(l.Moves))
	for i, move := range l.Moves {
		names[i] = move.String()
	}
	return strings.Join(names, " ")
}
