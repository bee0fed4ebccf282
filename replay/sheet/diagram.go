package sheet

import (
	"strconv"

	"gomoku/core"
	"gomoku/replay/picture"
)

// diagram is a board with numbers on some of its stones.
type diagram struct {
	rules   core.Rules
	board   core.Board
	numbers map[core.Point]int
}

func newDiagram(pos core.Position) diagram {
	return diagram{pos.Rules, pos.Board, map[core.Point]int{}}
}

// put lays a numbered stone.
func (d *diagram) put(p core.Point, c core.Color, number int) {
	d.board.Set(p, c)
	d.numbers[p] = number
}

// grid places a diagram on the page.
type grid struct {
	*paper
	diagram
	corner spot    // the top left of the first cell
	pitch  float64 // from one point to the next
}

const (
	// gutter holds the names of the rows and the columns.
	gutter = 13.0
	// widestPitch keeps the stones of a small board from filling a page.
	widestPitch = 52.0
)

// diagramSide is how much of a square a board takes, with its coordinates.
func diagramSide(size int, room float64) float64 { return min(room, gutter+widestPitch*float64(size)) }

func (p *paper) diagram(corner spot, side float64, d diagram) {
	g := grid{p, d, corner.plus(gutter, 0), (side - gutter) / float64(d.rules.Size)}
	g.coordinates()
	if d.rules == core.TicTacToe() {
		g.cells()
	} else {
		g.lines()
	}
	for point := range d.board.Points() {
		if c := d.board.At(point); c != core.Empty {
			p.piece(d.rules, c, g.centre(point), g.pitch)
			g.number(point, c)
		}
	}
}

func (g grid) centre(p core.Point) spot {
	return g.corner.plus((float64(p.X)+0.5)*g.pitch, (float64(g.rules.Size-p.Y)-0.5)*g.pitch)
}

func (g grid) coordinates() {
	small, bottom := style{size: min(9, 0.56*g.pitch), align: centred}, g.corner.y+float64(g.rules.Size)*g.pitch
	for i := range g.rules.Size {
		at := g.centre(core.Point{X: i, Y: i})
		g.text(spot{at.x, bottom + gutter/2}, string(rune('A'+i)), small)
		g.text(spot{g.corner.x - gutter/2, at.y}, strconv.Itoa(i+1), small)
	}
}

func (g grid) cells() {
	side := float64(g.rules.Size) * g.pitch
	for i := 1; i < g.rules.Size; i++ {
		offset := float64(i) * g.pitch
		g.line(g.corner.plus(offset, 0), g.corner.plus(offset, side), 1)
		g.line(g.corner.plus(0, offset), g.corner.plus(side, offset), 1)
	}
}

func (g grid) lines() {
	const thin, frame = 0.4, 1.1
	last := g.rules.Size - 1
	for i := 1; i < last; i++ {
		g.line(g.centre(core.Point{X: i}), g.centre(core.Point{X: i, Y: last}), thin)
		g.line(g.centre(core.Point{Y: i}), g.centre(core.Point{X: last, Y: i}), thin)
	}
	g.square(g.centre(core.Point{Y: last}), float64(last)*g.pitch, frame)
	for _, star := range picture.Stars(g.rules.Size) {
		g.disc(g.centre(star), min(2, 0.09*g.pitch), thin, black)
	}
}

// piece is a stone, or in tic-tac-toe a cross for Black and a nought for White.
func (p *paper) piece(rules core.Rules, c core.Color, at spot, pitch float64) {
	switch arm, stroke := 0.24*pitch, max(1.2, 0.06*pitch); {
	case rules == core.TicTacToe() && c == core.Black:
		p.line(at.plus(-arm, -arm), at.plus(arm, arm), stroke)
		p.line(at.plus(-arm, arm), at.plus(arm, -arm), stroke)
	case rules == core.TicTacToe():
		p.disc(at, 1.1*arm, stroke, white)
	case c == core.Black:
		p.disc(at, 0.46*pitch, max(0.6, 0.03*pitch), black)
	default:
		p.disc(at, 0.46*pitch, max(0.6, 0.03*pitch), white)
	}
}

func (g grid) number(p core.Point, c core.Color) {
	if g.numbers[p] == 0 {
		return
	}
	at, s := g.centre(p), style{size: min(0.6*g.pitch, 6+0.3*g.pitch), bold: true, align: centred, room: 0.74 * g.pitch}
	if g.rules == core.TicTacToe() {
		at, s.size = at.plus(-0.38*g.pitch, -0.37*g.pitch), 0.19*g.pitch
	} else if c == core.Black {
		s.ink = white
	}
	g.text(at, strconv.Itoa(g.numbers[p]), s)
}
