package movetext

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
)

// looksLikeGames keeps out prose and source code in which a few words happen to look like points.
func (p *prose) looksLikeGames() bool {
	const wordsPerMove = 8
	if p.words <= max(p.moves, wordsPerMove*min(p.moves, convincing)) && !p.code {
		return true
	}
	return slices.ContainsFunc(p.Games, func(g Game) bool {
		var taken pointSet
		for _, m := range g.Moves[:min(len(g.Moves), convincing)] {
			if taken.has(m) || m != Pass && !m.onLargestBoard() {
				return false
			}
			taken.add(m)
		}
		return len(g.Moves) >= convincing || len(g.Asides) > 0 && g.Asides[0].Note != nil && g.Asides[0].Note.Setup != nil
	})
}

// joinWrapped mends a game that was wrapped over several lines: the whole text, or else each block of it.
func (p *prose) joinWrapped() {
	if p.joinable {
		if whole, ok := joined(p.Games); ok {
			p.Games = []Game{whole}
			p.doubt(LinesJoined, 0, "")
			return
		}
	}
	games, start := p.Games[:0], 0
	for _, end := range append(p.blocks, len(p.Games)) {
		if whole, ok := joined(p.Games[start:end]); ok {
			games = append(games, whole)
		} else {
			games = append(games, p.Games[start:end]...)
		}
		start = end
	}
	if len(games) < len(p.Games) {
		p.doubt(LinesJoined, 0, "")
	}
	p.Games = games
}

// joined takes unnumbered lines for one game if no point comes twice, most
// lines start beside the stones so far, and the last is not the longest by far. Separate games almost never do all that.
func joined(lines []Game) (Game, bool) {
	if len(lines) < 2 {
		return Game{}, false
	}
	var whole Game
	var taken pointSet
	near, longest, last := 0, 0, len(lines)-1
	for i, g := range lines {
		stops := slices.ContainsFunc(g.Doubts, func(d Doubt) bool { return d.Kind == UnreadMove || d.Kind == OutOfOrder })
		if i < last && (len(g.Moves) <= turnLength || g.Facts.Outcome != game.NoOutcome || stops) || i == last && len(g.Moves) > longest+turnLength {
			return Game{}, false
		}
		if len(g.Moves) > 0 && slices.ContainsFunc(whole.Moves, g.Moves[0].isNear) {
			near++
		}
		for _, aside := range g.Asides {
			aside.After += len(whole.Moves)
			whole.Asides = append(whole.Asides, aside)
		}
		for _, m := range g.Moves {
			if taken.has(m) || len(whole.Moves)+len(g.Moves) > core.MaxSize*core.MaxSize {
				return Game{}, false
			}
			taken.add(m)
		}
		whole.Moves, whole.Doubts, longest = append(whole.Moves, g.Moves...), append(whole.Doubts, g.Doubts...), max(longest, len(g.Moves))
	}
	if 2*near < last {
		return Game{}, false
	}
	whole.Facts = new(*lines[0].Facts)
	whole.Facts.fill(lines[last].Facts)
	return whole, true
}

func (m Move) isNear(other Move) bool {
	dx, dy := int(m.X)-int(other.X), int(m.Y)-int(other.Y)
	return max(dx, -dx, dy, -dy) <= 2
}
