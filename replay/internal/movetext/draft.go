package movetext

import (
	"cmp"
	"slices"
	"strconv"

	"gomoku/core"
	"gomoku/core/game"
)

const noNumber = -1

// entry is a move with what was written before it.
type entry struct {
	move   Move
	colour core.Color
	dots   uint8 // after the number
	colon  bool  // after the colour
	quoted bool  // it has a number, and stands in a sentence
	number int16 // or noNumber
	line   int32
}

func (e entry) hasNumber() bool { return e.number != noNumber }

func (e entry) String() string {
	text := e.move.String()
	if e.colour != core.Empty {
		text = e.colour.String() + " " + text
	}
	if e.hasNumber() {
		text = strconv.Itoa(int(e.number)) + "..."[:max(1, e.dots)] + " " + text
	}
	return text
}

// stray stands among the moves and is none, but may have been meant as one.
type stray struct {
	after, line int
	number      int // or noNumber
	text        string
}

// extra is an action, a note, or a remark in brackets, which may be a variation.
type extra struct {
	after, line int
	action      core.Action
	note        *game.Note
	remark      string
}

// draft is a game as it was written.
type draft struct {
	entries []entry
	strays  []stray
	extras  []extra
	facts   Facts
	doubts  []Doubt
	paired  bool // a number counts a move of each side
}

const (
	maxDoubts = 20
	maxStrays = 2000
)

func (d *draft) doubt(kind DoubtKind, line int, text string) {
	if len(d.doubts) < maxDoubts {
		d.doubts = append(d.doubts, Doubt{kind, line, excerpt(text)})
	}
}

func (d *draft) addStray(s stray) {
	if len(d.strays) < maxStrays {
		d.strays = append(d.strays, s)
	}
}

// strayNumber takes a number that no move follows.
func (d *draft) strayNumber(e entry) {
	if e.hasNumber() && e.dots == 0 {
		d.addStray(stray{len(d.entries), int(e.line), int(e.number), strconv.Itoa(int(e.number))})
	}
}

// extend adds what comes next in the text.
func (d *draft) extend(more *draft) {
	for _, s := range more.strays {
		s.after += len(d.entries)
		d.addStray(s)
	}
	for _, e := range more.extras {
		e.after += len(d.entries)
		d.extras = append(d.extras, e)
	}
	for _, doubt := range more.doubts {
		d.doubt(doubt.Kind, doubt.Line, doubt.Text)
	}
	d.entries = append(d.entries, more.entries...)
	d.facts.fill(&more.facts)
}

// reset keeps the memory for the next game.
func (d *draft) reset() {
	*d = draft{entries: d.entries[:0], strays: d.strays[:0], extras: d.extras[:0]}
}

// check puts the moves in order, and ends the game where they can no longer be trusted.
func (d *draft) check() {
	d.takeBracketedNumbers()
	d.dropQuoted()
	d.dropFigures()
	d.sortByNumber()
	d.sortByColour()
	end := d.numbersFit()
	misfit := end < len(d.entries)
	for _, s := range d.realStrays() {
		// Where a later number fits, no move is missing.
		vouched := !misfit && s.after < end && slices.ContainsFunc(d.entries[s.after:], entry.hasNumber) && d.entries[0].hasNumber()
		if s.after == 0 || vouched {
			d.doubt(LeftOut, s.line, s.text)
		} else if s.after <= end {
			d.stop(s.after, UnreadMove, s.line, s.text)
			misfit = false
			break
		}
	}
	if misfit {
		d.stop(end, OutOfOrder, int(d.entries[end].line), d.entries[end].String())
	}
	d.checkColours()
}

// stop drops the later moves, and so their result. Its doubt comes first, since it explains most.
func (d *draft) stop(at int, kind DoubtKind, line int, text string) {
	if at < len(d.entries) {
		d.facts.Outcome, d.facts.Ending = game.NoOutcome, 0
	}
	d.entries = d.entries[:at]
	d.doubts = slices.Insert(d.doubts, 0, Doubt{kind, line, excerpt(text)})
}

// takeBracketedNumbers reads "(1) h8 (2) i9" and "h8(1) i9(2)", if each number comes once.
func (d *draft) takeBracketedNumbers() {
	if len(d.extras) != len(d.entries) || len(d.entries) < turnLength {
		return
	}
	numbers, seen := make([]int16, len(d.entries)), make([]bool, len(d.entries)+1)
	for i, e := range d.extras {
		number, err := strconv.ParseInt(e.remark, 10, 16)
		if err != nil || number < 1 || int(number) > len(d.entries) || seen[number] || e.after-i != d.extras[0].after || d.entries[i].hasNumber() {
			return
		}
		numbers[i], seen[number] = int16(number), true
	}
	for i, number := range numbers {
		d.entries[i].number, d.entries[i].dots = number, 1
	}
	d.extras = d.extras[:0]
}

// dropFigures makes strays of the bare numbers that are not the moves' own, such as the "19" for i9.
func (d *draft) dropFigures() {
	if len(d.entries) == 0 || d.entries[0].hasNumber() && d.entries[0].dots == 0 || d.numbersFit() == len(d.entries) && d.entries[0].hasNumber() {
		return
	}
	for i, e := range d.entries {
		if number := int(e.number); e.hasNumber() && e.dots == 0 && number != i+1 && (i%2 == 1 || number != i/2+1) {
			d.addStray(stray{i, int(e.line), number, strconv.Itoa(number)})
			d.entries[i].number = noNumber
		}
	}
	slices.SortStableFunc(d.strays, func(a, b stray) int { return cmp.Compare(a.after, b.after) })
}

// realStrays leaves out a column of figures, such as thinking times, and the unused numbers of a score sheet.
func (d *draft) realStrays() []stray {
	if len(d.strays) == 0 {
		return nil
	}
	figures, last, seen := 0, noNumber, map[int]bool{}
	for _, s := range d.strays {
		if s.number != noNumber {
			if figures++; s.number > 0 && s.number <= len(d.entries)+1 {
				seen[s.number] = true
			}
		}
	}
	for _, e := range d.entries {
		last = max(last, int(e.number))
	}
	isColumn := figures > 2 && figures >= len(d.entries)/2 && len(d.entries) > 2 || figures == 2 && len(d.entries) == 2
	isColumn = isColumn && (len(seen) < figures || last > 0) // they may be a damaged sheet's move numbers
	return slices.DeleteFunc(d.strays, func(s stray) bool {
		return s.number != noNumber && (isColumn || last > 0 && s.number > last && s.number <= last+figures)
	})
}

// numbersFit returns how many moves agree with their numbers, which may count moves or pairs of moves.
func (d *draft) numbersFit() int {
	first := slices.IndexFunc(d.entries, entry.hasNumber)
	if first < 0 {
		return len(d.entries)
	}
	start, shift := 1, 0
	if first == 0 {
		start = int(d.entries[0].number)
		if d.entries[0].dots == 3 {
			shift = 1
		}
	}
	fitting := func(fits func(i int, e entry) bool) int {
		for i, e := range d.entries {
			if e.hasNumber() && !fits(i, e) {
				return i
			}
		}
		return len(d.entries)
	}
	singly := fitting(func(i int, e entry) bool { return int(e.number) == start+i })
	inPairs := fitting(func(i int, e entry) bool {
		if (i+shift)%2 == 0 {
			return int(e.number) == start+(i+shift)/2 && e.dots != 3
		}
		return int(e.number) == start+(i+shift)/2
	})
	d.paired = inPairs > singly || inPairs == singly && (len(d.entries) > 1 && !d.entries[1].hasNumber() || shift == 1)
	return max(singly, inPairs)
}

// sortByNumber reads a score sheet of several columns, if its numbers then fit.
func (d *draft) sortByNumber() {
	if len(d.entries) == 0 || !d.entries[0].hasNumber() || d.numbersFit() == len(d.entries) {
		return
	}
	keys, number := make([]int, len(d.entries)), 0
	for i, e := range d.entries {
		if e.hasNumber() {
			number = int(e.number)
		}
		keys[i] = number
	}
	sorted := d.sortedBy(keys)
	// A number that comes again is a variation or another game, unless colours tell the two apart.
	for i, e := range sorted.entries[1:] {
		if e.hasNumber() && e.number == sorted.entries[i].number && e.colour == core.Empty && e.dots != 3 && !slices.ContainsFunc(d.entries, isWhite) {
			return
		}
	}
	if sorted.numbersFit() > d.numbersFit() {
		*d = sorted
	}
}

func isWhite(e entry) bool { return e.colour == core.White }

// sortedBy keeps each stray and extra with the move before it.
func (d *draft) sortedBy(keys []int) draft {
	order := make([]int, len(keys))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(keys[a], keys[b]) })
	sorted, after := *d, make([]int, len(keys)+1)
	sorted.entries, sorted.strays, sorted.extras = make([]entry, len(keys)), slices.Clone(d.strays), slices.Clone(d.extras)
	for to, from := range order {
		sorted.entries[to], after[from+1] = d.entries[from], to+1
	}
	sorted.moveAsides(after)
	slices.SortStableFunc(sorted.strays, func(a, b stray) int { return cmp.Compare(a.after, b.after) })
	slices.SortStableFunc(sorted.extras, func(a, b extra) int { return cmp.Compare(a.after, b.after) })
	return sorted
}

// moveAsides gives the strays and extras that stood after n moves their place after[n].
func (d *draft) moveAsides(after []int) {
	for i := range d.strays {
		d.strays[i].after = after[d.strays[i].after]
	}
	for i := range d.extras {
		d.extras[i].after = after[d.extras[i].after]
	}
}

// sortByColour reads one side's stones and then the other's: in turn if they can have been played so, and else as set-up stones.
func (d *draft) sortByColour() {
	if len(d.entries) <= turnLength || d.entries[0].colour == core.Empty || slices.ContainsFunc(d.entries, entry.hasNumber) {
		return
	}
	hasColour := func(e entry) bool { return e.colour != core.Empty }
	second := 1 + slices.IndexFunc(d.entries[1:], hasColour)
	if second == 0 || d.entries[second].colour == d.entries[0].colour || slices.ContainsFunc(d.entries[second+1:], hasColour) {
		return
	}
	keys, lead := make([]int, len(d.entries)), 0 // Black's
	for i := range d.entries {
		e := &d.entries[i]
		if e.colour, keys[i] = d.entries[0].colour, 2*i; i >= second {
			e.colour, keys[i] = d.entries[0].colour.Other(), 2*(i-second)
		}
		if e.colour == core.White {
			keys[i]++
			lead -= 2
		}
		lead++
	}
	if lead == 0 || lead == 1 {
		*d = d.sortedBy(keys)
		return
	}
	var note game.Note
	for _, e := range d.entries {
		note.Setup = append(note.Setup, game.Stone{Point: e.move.point(), Color: e.colour})
	}
	d.extras = append(d.extras, extra{note: &note})
	for i := range d.extras {
		d.extras[i].after = 0
	}
	for _, s := range d.strays {
		d.doubt(LeftOut, s.line, s.text)
	}
	d.entries, d.strays = nil, nil
}

// checkColours takes the first mover from the first move that has a colour.
func (d *draft) checkColours() {
	if len(d.entries) == 0 || slices.ContainsFunc(d.extras, func(e extra) bool { return e.after > 0 && e.note != nil && e.note.ToMove != core.Empty }) {
		return
	}
	first := d.entries[0]
	if first.hasNumber() && first.number > 1 && slices.ContainsFunc(d.entries[1:], entry.hasNumber) && len(d.extras) == 0 {
		d.doubt(LateStart, int(first.line), first.String())
	}
	if first.dots == 3 {
		first.colour = core.White
	}
	d.facts.First = cmp.Or(first.colour, d.facts.First)
	for _, e := range d.extras {
		if e.after == 0 && e.note != nil && e.note.ToMove != core.Empty {
			e.note.ToMove = cmp.Or(first.colour, e.note.ToMove)
			d.checkTurns(e.note.ToMove)
			return
		}
	}
	d.checkTurns(cmp.Or(d.facts.First, core.Black))
}

func (d *draft) checkTurns(toMove core.Color) {
	for i, e := range d.entries {
		if e.colour != core.Empty && e.colour != toMove {
			d.stop(i, OutOfOrder, int(e.line), e.String())
			return
		}
		toMove = toMove.Other()
	}
	if d.facts.Ending == core.Resign && d.facts.Outcome == game.NoOutcome {
		d.facts.Outcome = game.WinFor(toMove.Other()) // "resigns" stands in place of a move
	}
}
