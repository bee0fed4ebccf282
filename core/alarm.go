package core

import "slices"

// Alarm is what the side to move must see to first when its opponent threatens something.
// Exactly one of its fields is set.
type Alarm struct {
	// Threats are the opponent's shapes, the gravest first.
	Threats []Threat
	// Win is the mover's own, which is faster than all of those.
	Win *QuickWin
}

// QuickWin is a move that wins at once, or makes a four that no legal reply stops.
type QuickWin struct {
	Move   Point
	Stones []Point // those that it builds on
	AtOnce bool
}

// Alarm returns nil unless the opponent of the side to move has a threat of the mildest kind or a graver one.
func (pos *Position) Alarm(mildest ThreatKind) *Alarm {
	threats := slices.DeleteFunc(pos.Threats(pos.ToMove.Other()), func(t Threat) bool { return t.Kind < mildest })
	if len(threats) == 0 || pos.Result.Over() {
		return nil
	}
	if own := pos.Threats(pos.ToMove); len(own) > 0 && own[0].Kind == Four {
		return &Alarm{Win: &QuickWin{Move: own[0].Gains[0], Stones: own[0].Stones, AtOnce: true}}
	}
	if threats[0].Kind < Four {
		if win := pos.unstoppableFour(); win != nil {
			return &Alarm{Win: win}
		}
	}
	return &Alarm{Threats: threats}
}

// unstoppableFour finds an open four, a double four, or a four whose block is forbidden, for the side to move.
func (pos *Position) unstoppableFour() *QuickWin {
	for p := range pos.Board.Points() {
		next := *pos
		if err := next.Play(p); err != nil || next.Result.Over() {
			continue
		}
		var stones []Point
		for _, d := range Directions() {
			stones = append(stones, slices.Concat(next.foursThrough(p, d, pos.ToMove)...)...)
		}
		if len(stones) == 0 {
			continue
		}
		if allowed, _ := next.Blocks(); len(allowed) == 0 {
			return &QuickWin{Move: p, Stones: without(stones, p)}
		}
	}
	return nil
}
