package picture

import (
	"image/color"
	"slices"
	"strconv"

	"gomoku/core"
	"gomoku/replay/internal/typeface"
)

// stoneRadius is in cells.
const stoneRadius = 0.465

// pieces returns the stones, with a golden band under a winning line.
func (l *layout) pieces(s *scene) []shape {
	var shadows, edges, bands, stones []shape
	for p := range s.board.Points() {
		c, at := s.board.At(p), l.centre(p)
		if c == core.Empty {
			continue
		}
		if l.inCells {
			stones = append(stones, l.piece(c, at, l.cells(0.3))...)
			continue
		}
		shadows = append(shadows, ball{at.plus(l.cells(0.035), l.cells(0.05)), l.cells(0.52), shadow})
		stones = append(stones, l.piece(c, at, l.cells(stoneRadius))...)
	}
	width := l.cells(1.2)
	if l.inCells {
		width = l.cells(0.92)
	}
	for _, run := range s.wins {
		from, to := l.centre(run.From), l.centre(run.To())
		edges = append(edges, stroke{from, to, width, amber})
		bands = append(bands, stroke{from, to, width - max(2, l.cells(0.05)), gold})
	}
	return slices.Concat(shadows, edges, bands, stones)
}

// piece is a stone, or in cells a cross for Black and a nought for White.
func (l *layout) piece(c core.Color, at spot, radius float64) []shape {
	width, arm := radius*0.3, radius*0.82
	switch {
	case l.inCells && c == core.Black:
		return []shape{
			stroke{at.plus(-arm, -arm), at.plus(arm, arm), width, black},
			stroke{at.plus(-arm, arm), at.plus(arm, -arm), width, black},
		}
	case l.inCells:
		return []shape{ring{at, radius * 0.9, width + 2, brown}, ring{at, radius * 0.9, width, white}}
	case c == core.Black:
		return []shape{ball{at, radius, blackStone}}
	}
	return []shape{ball{at, radius, whiteStone}}
}

// marks returns what is written on the board. A label takes the place of a number.
func (l *layout) marks(s *scene) (marks []shape) {
	labels := map[core.Point]string{}
	for _, label := range s.labels {
		labels[label.Point] = typeface.Plain(label.Text)
	}
	for p := range s.board.Points() {
		c, at, number := s.board.At(p), l.centre(p), s.numbers[p.X][p.Y]
		words, last := labels[p], number > 0 && number == s.moves
		if c == core.Empty {
			marks = append(marks, l.onEmpty(at, words, slices.Index(s.offers, p))...)
			continue
		}
		if words == "" && number > 0 && !l.NoNumbers {
			words = strconv.Itoa(number)
		}
		marks = append(marks, l.onPiece(c, at, words, last)...)
	}
	return marks
}

// onEmpty draws a label, or the offered fifth move of that index, unless it is negative.
func (l *layout) onEmpty(at spot, label string, offer int) []shape {
	radius := l.cells(0.38)
	switch {
	case offer >= 0:
		return []shape{disc{at, radius, faded(black, 150)}, l.inscription(at, strconv.Itoa(offer+1), 0.9, white)}
	case label == "":
		return nil
	}
	// Bare, as in the window: on a pale disc it would pass for a white stone.
	return []shape{disc{at, radius, blend(woodLight, woodDark, 0.45)}, l.inscription(at, label, 1, black)}
}

func (l *layout) onPiece(c core.Color, at spot, words string, last bool) []shape {
	ink, accent, scale := black, blue, 1.0
	switch {
	case l.inCells:
		at, ink, scale = at.plus(l.cells(-0.39), l.cells(-0.39)), brown, 0.28
	case c == core.Black:
		ink, accent = white, blueOnBlack
	}
	switch {
	case words != "" && last:
		// The bar tells the last move apart for those who cannot see its colour.
		half, below := l.cells(0.13*scale), l.cells(0.27*scale)
		bar := stroke{at.plus(-half, below), at.plus(half, below), l.cells(0.05 * scale), accent}
		return []shape{l.inscription(at, words, scale, accent), bar}
	case words != "":
		return []shape{l.inscription(at, words, scale, ink)}
	case last:
		return []shape{disc{at, l.cells(0.13 * scale), accent}}
	}
	return nil
}

// inscription fits words on a stone of the given scale.
func (l *layout) inscription(at spot, words string, scale float64, ink color.NRGBA) text {
	t := text{at, centred, words, style{l.cells(0.45 * scale), true, l.Forms}, ink}
	if len(words) <= 2 {
		return t
	}
	return t.fit(l.cells(0.68*scale), 0.5)
}
