package classic

import "gomoku/core"

const neighbours = 8

// blockerScore ranks the end of a long run, by length and then own before the
// opponent's, above every point that only has neighbours.
func blockerScore(pos *core.Position, p core.Point) int {
	crowd, urgency := 0, 0
	for _, d := range core.Directions() {
		for _, way := range [...]int{-1, 1} {
			next := p.Step(d, way)
			length := runFrom(&pos.Board, next, d, way)
			if length > 0 {
				crowd++
			}
			if length < pos.Rules.Line-2 {
				continue
			}
			rank := neighbours + 2*length
			if pos.Board.At(next) == pos.ToMove {
				rank++
			}
			urgency = max(urgency, rank)
		}
	}
	return max(crowd, urgency)
}
