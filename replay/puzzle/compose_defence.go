package puzzle

import (
	"context"

	"gomoku/ai/proof"
	"gomoku/core"
)

// mostDefences is how many moves may hold before a puzzle needs no thought.
const mostDefences = 3

func composeDefence(ctx context.Context, pos core.Position, theme Theme) (study, bool) {
	if (theme == StopFour) != facesFour(pos) || theme == StopThree && !facesThree(pos) {
		return study{}, false
	}
	threat := winByFours(ctx, passed(pos))
	if threat.Verdict != proof.Proven {
		return study{}, false
	}
	// With a win of one's own there is nothing to defend.
	if findWin(ctx, pos, siftNodes).Verdict != proof.Refuted {
		return study{}, false
	}
	s := study{position: pos, theme: theme, depth: ownMoves(threat.Line)}
	if !s.weighDefences(ctx, threat.Line) || s.answers == 0 {
		return s, false
	}
	plainBlock := s.decoys == 0 && len(threat.Line) <= 3
	return s, plainBlock == (theme != Defence) && (theme != StopThree || s.answers > 1)
}

// weighDefences tries every move but the fours. It reports whether all were decided and few hold.
// A decoy is a move that stops the threat, and loses to a longer one.
func (s *study) weighDefences(ctx context.Context, threat []core.Point) bool {
	for _, move := range legalMoves(&s.position, threat...) {
		next := after(s.position, move)
		if facesFour(next) {
			continue
		}
		switch win := findWin(ctx, next, siftNodes); {
		case win.Verdict == proof.Unknown:
			return false
		case win.Verdict == proof.Refuted:
			if s.answers++; s.answers > mostDefences {
				return false
			} else if s.answers == 1 {
				s.solution = []core.Point{move}
			}
		case len(win.Line) > len(threat):
			if s.decoys++; s.theme != Defence {
				return false
			}
			s.depth = max(s.depth, outlineOf(next, win.Line).moves)
		}
	}
	return true
}
