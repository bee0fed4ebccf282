package panel

import (
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"gomoku/core"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/view"
)

// treePainter draws what a Tree has in sight, with objects that it uses again for each picture.
type treePainter struct {
	*Tree
	boxes                []*canvas.Rectangle
	texts                []*canvas.Text
	usedBoxes, usedTexts int
	objects              []fyne.CanvasObject
}

func (p *treePainter) paint() []fyne.CanvasObject {
	p.objects, p.usedBoxes, p.usedTexts = nil, 0, 0
	for _, onLine := range []bool{false, true} { // the line on screen lies over the others
		for _, n := range p.graph.Nodes {
			if n.OnLine == onLine && n.Column > 0 {
				p.link(n)
			}
		}
	}
	numbered := map[int]bool{}
	for i, n := range p.graph.Nodes {
		if !p.inSight(n.Column, n.Row) {
			continue
		}
		if p.node(n, i == p.graph.Current); n.Number > 0 && !numbered[n.Column] {
			numbered[n.Column] = true
			p.text(fyne.NewPos(p.Centre(n.Column, n.Row).X, Zoomed(treeRuler)/2), treeCellWidth, strconv.Itoa(n.Number), palette.Quiet)
		}
	}
	return p.objects
}

// link joins a node to its parent: along the parent's row to the gap between their columns, down that, and on.
func (p *treePainter) link(n view.TreeNode) {
	ink, thickness := theme.ColorNameDisabled, float32(1)
	if n.OnLine {
		ink, thickness = theme.ColorNamePrimary, 2
	}
	from, to := p.Centre(n.Column-1, n.ParentRow), p.Centre(n.Column, n.Row)
	gap := (from.X + to.X) / 2
	p.stroke(from, fyne.NewPos(gap, from.Y), thickness, ink)
	p.stroke(fyne.NewPos(gap, from.Y), fyne.NewPos(gap, to.Y), thickness, ink)
	p.stroke(fyne.NewPos(gap, to.Y), to, thickness, ink)
}

// stroke draws what is in sight of a line that runs right or down.
func (p *treePainter) stroke(from, to fyne.Position, thickness float32, ink fyne.ThemeColorName) {
	columns, rows := p.sight()
	half, ruler := Zoomed(thickness)/2, Zoomed(treeRuler)
	left, right := max(from.X-half, 0), min(to.X+half, float32(columns)*Zoomed(treeCellWidth)+half)
	top, bottom := max(from.Y-half, ruler), min(to.Y+half, ruler+float32(rows)*Zoomed(treeCellHeight))
	if left < right && top < bottom && from != to {
		box := p.box(fyne.Position{}, 0, 0, theme.Color(ink))
		place(box, left, top, right-left, bottom-top)
	}
}

func (p *treePainter) node(n view.TreeNode, current bool) {
	const width, height, badge = 31, 19, 11
	at := p.Centre(n.Column, n.Row)
	beside := func(x, y float32) fyne.Position { return at.AddXY(Zoomed(x), Zoomed(y)) }
	if n.GoesOn {
		p.stroke(at, beside(treeCellWidth/2, 0), 1, theme.ColorNameDisabled)
		p.box(beside(treeCellWidth/2, 0), 4, 4, theme.Color(theme.ColorNameDisabled))
	}
	if n.Forks {
		p.stroke(beside(treeCellWidth/2, 0), beside(treeCellWidth/2, 9), 1, theme.ColorNameDisabled)
		p.box(beside(treeCellWidth/2, 9), 4, 4, theme.Color(theme.ColorNameDisabled))
	}
	if current {
		p.box(at, width+7, height+7, theme.Color(theme.ColorNamePrimary))
	}
	fill, ink := palette.InfoFill, palette.InfoText
	switch n.Color {
	case core.Black:
		fill, ink = palette.OnWhite, palette.OnBlack
	case core.White:
		fill, ink = palette.OnBlack, palette.OnWhite
	case core.Empty:
	}
	stone := p.box(at, width, height, theme.Color(fill))
	stone.StrokeColor, stone.StrokeWidth = theme.Color(theme.ColorNameDisabled), 1
	p.text(at, width, n.Text, ink)
	if n.Commented {
		dot := p.box(beside(width/2-2, 2-height/2), 8, 8, theme.Color(palette.GoldFill))
		dot.StrokeColor, dot.StrokeWidth = theme.Color(palette.GoldText), 1
	}
	if winner := p.graph.Proven[n.Node]; winner != core.Empty && n.Color != core.Empty {
		corner, tone := beside(2-width/2, height/2-1), palette.AlarmText
		if winner == n.Color {
			tone = palette.GoodText
		}
		p.box(corner, badge, badge, theme.Color(tone))
		if p.box(corner, 7, 1.5, theme.Color(palette.Card)); winner == n.Color { // a plus or a minus
			p.box(corner, 1.5, 7, theme.Color(palette.Card))
		}
	}
}

// box has round ends.
func (p *treePainter) box(centre fyne.Position, width, height float32, fill color.Color) *canvas.Rectangle {
	if p.usedBoxes == len(p.boxes) {
		p.boxes = append(p.boxes, &canvas.Rectangle{})
	}
	box := p.boxes[p.usedBoxes]
	p.usedBoxes, p.objects = p.usedBoxes+1, append(p.objects, box)
	width, height = Zoomed(width), Zoomed(height)
	box.FillColor, box.StrokeColor, box.StrokeWidth, box.CornerRadius = fill, nil, 0, min(width, height)/2
	place(box, centre.X-width/2, centre.Y-height/2, width, height)
	return box
}

func (p *treePainter) text(centre fyne.Position, width float32, words string, ink fyne.ThemeColorName) {
	if p.usedTexts == len(p.texts) {
		p.texts = append(p.texts, &canvas.Text{TextSize: Zoomed(11), Alignment: fyne.TextAlignCenter})
	}
	text, height := p.texts[p.usedTexts], Zoomed(treeRuler)
	p.usedTexts, p.objects = p.usedTexts+1, append(p.objects, text)
	place(text, centre.X-Zoomed(width)/2, centre.Y-height/2, Zoomed(width), height)
	write(text, words, ink)
}
