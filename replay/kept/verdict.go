package kept

import (
	"context"
	"maps"
	"slices"

	"gomoku/ai/proof"
	"gomoku/core"
)

// Verdict is a position's proven result. The zero value is none.
type Verdict struct {
	Winner core.Color
	// Moves is the most that the winner still needs. A quicker win may exist.
	Moves int
}

// Proven reports whether there is a verdict.
func (v Verdict) Proven() bool { return v.Winner != core.Empty }

func (v Verdict) improves(earlier Verdict) bool {
	return v.Proven() && (!earlier.Proven() || v.Moves < earlier.Moves)
}

// in withholds a loss from a side that can draw by answering a pass with a pass, which the key does not tell.
func (v Verdict) in(pos *core.Position) Verdict {
	if pos.Passed && v.Winner != pos.ToMove {
		return Verdict{}
	}
	return v
}

type verdictRecord struct {
	Position diagram `json:"position"`
	Wins     bool    `json:"wins"` // the side to move
	Moves    int     `json:"moves"`
}

func (r *verdictRecord) verdict(toMove core.Color) Verdict {
	if r.Wins {
		return Verdict{toMove, r.Moves}
	}
	return Verdict{toMove.Other(), r.Moves}
}

func (t *tx) verdict(key core.Key, toMove core.Color) Verdict {
	if record, ok := parseJSON[verdictRecord](t.get(verdicts, keyBytes(key))); ok {
		return record.verdict(toMove)
	}
	return Verdict{}
}

// findings are verdicts on their way to the store.
type findings map[core.Key]verdictRecord

func (f findings) add(pos *core.Position, v Verdict) {
	key := KeyOf(pos)
	if earlier, known := f[key]; !known || v.Moves < earlier.Moves {
		f[key] = verdictRecord{diagramOf(pos), v.Winner == pos.ToMove, v.Moves}
	}
}

func (s *Store) keep(found findings) error {
	if len(found) == 0 {
		return nil
	}
	clear(s.tried)
	err := s.update(func(t *tx) error {
		for _, key := range slices.Sorted(maps.Keys(found)) { // bbolt is slow to take many keys in another order
			if earlier, ok := parseJSON[verdictRecord](t.get(verdicts, keyBytes(key))); ok && earlier.Moves <= found[key].Moves {
				continue
			}
			if err := putJSON(t, verdicts, keyBytes(key), found[key]); err != nil {
				return err
			}
		}
		return nil
	})
	if s.winners != nil && !Failed(err) {
		s.winners = s.winners.with(found)
	}
	return err
}

// KeepProof has the checker judge a win for the side to move, and keeps a verdict on each position of the proof's tree.
// If the checker refuses it, nothing is kept and the error is the checker's.
func (s *Store) KeepProof(pos core.Position, win *proof.Proof) error {
	pos = strict(pos)
	if err := proof.Check(pos, win); err != nil {
		return err
	}
	found := findings{}
	found.addProof(pos, win)
	return s.keep(found)
}

// maxProofPositions bounds what one proof adds. A position that is left out is solved again when it is visited.
const maxProofPositions = 50_000

func (f findings) addProof(pos core.Position, win *proof.Proof) {
	known := lengths{}
	// By levels, so that the bound cuts off the deepest positions. A level holds moves, since positions are large.
	type way struct {
		moves []core.Point
		win   *proof.Proof
	}
	for queue := []way{{nil, win}}; len(queue) > 0 && len(f) < maxProofPositions; queue = queue[1:] {
		at, win, legal := pos, queue[0].win, true
		for _, move := range queue[0].moves {
			legal = legal && at.Play(move) == nil // the checker passes over a forbidden defence
		}
		if _, seen := f[KeyOf(&at)]; seen || !legal || at.Result.Over() {
			continue
		}
		after := at
		if after.Play(win.Move) != nil {
			continue
		}
		if after.Result.Over() {
			f.add(&at, Verdict{pos.ToMove, 1})
			continue
		}
		f.add(&at, Verdict{pos.ToMove, known.of(win)})
		f.add(&after, Verdict{pos.ToMove, known.of(win) - 1})
		for _, reply := range win.Replies {
			queue = append(queue, way{append(slices.Clip(queue[0].moves), win.Move, reply.Move), win.Answer(reply.Move)})
		}
	}
}

// lengths counts the attacker's moves in a proof's longest line.
type lengths map[*proof.Proof]int

func (l lengths) of(win *proof.Proof) int {
	if win == nil || l[win] > 0 {
		return l[win]
	}
	l[win] = 1
	longest := l.of(win.Threat)
	for _, reply := range win.Replies {
		longest = max(longest, l.of(reply.Then))
	}
	l[win] += longest
	return l[win]
}

// Winners holds every proven position's winner, for whoever must ask without waiting. It never changes.
type Winners struct{ byKey map[core.Key]core.Color }

// None reports whether nothing is proven.
func (w *Winners) None() bool { return len(w.byKey) == 0 }

// In returns a position's proven winner, or core.Empty.
func (w *Winners) In(pos *core.Position) core.Color {
	if pos.Result.Over() {
		return core.Empty
	}
	return Verdict{Winner: w.byKey[KeyOf(pos)]}.in(pos).Winner
}

func (w *Winners) with(found findings) *Winners {
	next := &Winners{maps.Clone(w.byKey)}
	for key, record := range found {
		next.byKey[key] = record.verdict(record.Position.toMove()).Winner
	}
	return next
}

// Winners reads all verdicts once, and returns the same value until there are more.
func (s *Store) Winners(ctx context.Context) (*Winners, error) {
	if s.winners != nil {
		return s.winners, nil
	}
	all := &Winners{map[core.Key]core.Color{}}
	err := s.view(func(t *tx) error {
		for key, content := range t.all(verdicts, nil) {
			if record, ok := parseJSON[verdictRecord](content); ok {
				all.byKey[parseKey(key)] = record.verdict(record.Position.toMove()).Winner
			}
			if ctx.Err() != nil {
				break
			}
		}
		return ctx.Err()
	})
	if !Failed(err) {
		s.winners = all
	}
	return s.winners, err
}
