package movetext

import "slices"

// markQuoted takes the moves of one run in a sentence.
func markQuoted(run []entry) {
	for i := range run {
		run[i].quoted = run[0].hasNumber()
	}
}

// dropQuoted leaves out the "2. i8" of "2. i8 is also played", if the game has a move 2 that stands by itself.
func (d *draft) dropQuoted() {
	if !slices.ContainsFunc(d.entries, func(e entry) bool { return e.quoted }) {
		return
	}
	plain := map[int16]entry{}
	for _, e := range d.entries {
		if e.quoted || !e.hasNumber() || e.dots == 3 {
			continue
		}
		if _, twice := plain[e.number]; twice {
			return // each number stands for both sides' moves
		}
		plain[e.number] = e
	}
	kept, after, dropping := d.entries[:0], make([]int, len(d.entries)+1), false
	for i, e := range d.entries {
		if played, found := plain[e.number]; !e.quoted || e.hasNumber() {
			dropping = e.quoted && i > 0 && found && e.dots != 3 && e.colour == played.colour
			if dropping && e.move != played.move {
				d.doubt(LeftOut, int(e.line), e.String())
			}
		} else if dropping {
			d.doubt(LeftOut, int(e.line), e.String())
		}
		if !dropping {
			kept = append(kept, e)
		}
		after[i+1] = len(kept)
	}
	d.entries = kept
	d.moveAsides(after)
}
