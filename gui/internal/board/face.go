package board

import (
	"strconv"
	"strings"

	"gomoku/core"
	"gomoku/gui/internal/view"
)

// opacity tells a played stone from one that may be played.
type opacity uint8

const (
	solid opacity = iota
	pending
	ghostly
	offered
)

func (o opacity) alpha() float64 {
	return [...]float64{solid: 1, pending: 0.75, ghostly: 0.5, offered: 0.62}[o]
}

// piece is a stone in one of the styles. The zero value is no stone.
type piece struct {
	color   core.Color
	style   view.Style
	mark    string // empty for an X or an O
	opacity opacity
	inCells bool
}

func pieceOf(l view.Look, c core.Color) piece {
	if c == core.Empty {
		return piece{}
	}
	p := piece{color: c, style: l.Style}
	if l.Style == view.StyleCharacters {
		p.mark = strings.TrimSpace(l.BlackMark)
		if c == core.White {
			p.mark = strings.TrimSpace(l.WhiteMark)
		}
	}
	return p
}

// face is all that one point shows. A cell is redrawn when its face differs.
type face struct {
	piece
	number              int
	last, alarm, cursor bool
	forbidden, shaded   bool
	ringed              bool
	rim                 bool // sets a stone off from a panel of its own colour
	lettered            bool // number counts offers, and is shown as a letter
	stark               bool // on the high-contrast board
	won                 bool // it lies on the winning band
	foul, void          rays
	annotation          annotation
	grade               view.Grade
}

// faces are a board's points in reading order.
type faces []face

func (v *scene) stone(c core.Color, o opacity) face {
	if c == core.Empty {
		return face{}
	}
	p := pieceOf(v.Look, c)
	p.opacity, p.inCells = o, v.InCells
	if v.InCells && p.style == view.StyleStones {
		p.style = view.StyleCrosses
	}
	return face{piece: p}
}

func (v *scene) faces() faces {
	g := grid{size: v.Board.Size()}
	all := make(faces, g.size*g.size)
	for i := range all {
		p := g.point(i)
		if c := v.Board.At(p); c != core.Empty {
			all[i] = v.stone(c, solid)
			all[i].number = v.Numbers[p]
		}
	}
	var nowhere face
	at := func(p *core.Point) *face {
		if p == nil || !g.contains(*p) {
			return &nowhere
		}
		return &all[g.index(*p)]
	}
	for i, p := range v.Offers {
		*at(&p) = v.stone(core.Black, offered)
		at(&p).number, at(&p).lettered = i+1, true
	}
	for _, p := range v.Forbidden {
		at(&p).forbidden = true
	}
	for _, p := range v.Shaded {
		at(&p).shaded = true
	}
	for _, p := range v.Fives {
		at(&p).annotation = annotation{text: "5", five: true}
	}
	for _, b := range v.Branches {
		at(&b.Point).annotation = annotation{letter: b.Letter, branch: true, onLine: b.OnLine}
	}
	for _, l := range v.Labels {
		if f, text := at(&l.Point), shortLabel(l.Text); text != "" {
			f.annotation.text, f.annotation.five, f.number, f.mark = text, false, 0, ""
		}
	}
	v.markCandidates(at)
	at(v.Last).last = true
	at(&v.Verdict.Point).judge(v.Verdict.Grade)
	at(v.Cursor).cursor = true
	*at(v.Pending) = at(v.Pending).under(v.stone(v.Ghost, pending))
	if f := at(v.Pending); f.opacity == offered {
		f.opacity = pending
	}
	for _, p := range v.Ringed {
		at(&p).ringed = true
	}
	for _, p := range v.Alarm {
		at(&p).alarm = true
	}
	join := func(runs []core.Run, of func(*face) *rays) {
		for _, run := range runs {
			d := run.Direction
			for i := 1; i < run.Length; i++ {
				*of(at(new(run.From.Step(d, i-1)))) |= ray(d.X, d.Y)
				*of(at(new(run.From.Step(d, i)))) |= ray(-d.X, -d.Y)
			}
		}
	}
	for _, run := range v.Won {
		for _, p := range run.Points() {
			at(&p).won = true
		}
	}
	join(v.Lines, func(f *face) *rays { return &f.foul })
	join(v.Void, func(f *face) *rays { return &f.void })
	for i := range all {
		all[i].stark = v.Look.HighContrast
	}
	return all
}

// under returns f with a stone that is not played yet, if there is room for it.
func (f face) under(stone face) face {
	if f.color == core.Empty {
		f.piece = stone.piece
	}
	return f
}

// label is text on a cell. Lengths are in cells, from its middle.
type label struct {
	text       string
	ink        paint
	size, x, y float64
}

// layers appends the face's sprites, from the bottom up.
func (f face) layers(list []layer) []layer {
	if f.shaded {
		list = append(list, layer{shape: shapeWash})
	}
	if f.stark && f.opacity == offered && !f.inCells {
		list = append(list, layer{shape: shapePatch}) // the heavy lines would cross its number
	}
	list = f.piece.layers(list, f.won)
	if f.rim {
		list = append(list, layer{shape: shapeRim})
	}
	if f.alarm {
		list = append(list, layer{shape: shapeRing, tint: red})
	}
	if f.opacity == pending || f.ringed && !f.alarm {
		list = append(list, layer{shape: shapeRing, tint: blue})
	}
	if f.foul != 0 {
		line := layer{shape: shapeRays, tint: violet, rays: f.foul}
		if f.style == view.StyleCharacters || f.style == view.StyleStones && f.number > 0 {
			line.radius = dashGap // the text stays readable
		}
		list = append(list, line)
	}
	if f.void != 0 {
		list = append(list, layer{shape: shapeRays, tint: sky, rays: f.void, radius: dashGap})
	}
	if f.forbidden {
		list = append(list, f.ban())
	}
	switch {
	case f.style != view.StyleStones && f.number > 0:
		list = append(list, layer{shape: shapeBadge, tint: f.badgeTint(), radius: f.badgeRadius()})
	case (f.style != view.StyleStones || f.annotation.text != "") && f.last:
		list = append(list, layer{shape: shapeBadge, tint: blue, radius: f.badgeRadius() * 0.65})
	case f.last && f.number > 0:
		list = append(list, layer{shape: shapeBar, tint: lastInk(f.color)})
	case f.last && !f.forbidden:
		list = append(list, layer{shape: shapeDot, tint: lastInk(f.color)})
	}
	list = f.verdictLayers(f.annotation.layers(list, f.color))
	if f.cursor {
		list = append(list, layer{shape: shapeCursor})
	}
	for i := range list {
		list[i].stark = f.stark
	}
	return list
}

// layers hides the grid under an X or an O, unless something else covers it.
func (p piece) layers(list []layer, covered bool) []layer {
	part := func(s shape) layer { return layer{shape: s, color: p.color, opacity: p.opacity} }
	switch {
	case p.color == core.Empty:
		return list
	case p.style == view.StyleCrosses && (p.inCells || covered):
		return append(list, part(shapeCross))
	case p.style == view.StyleCrosses:
		return append(list, part(shapePatch), part(shapeCross))
	case p.style == view.StyleCharacters && p.mark == "":
		return append(list, part(shapeStone), part(shapeEngraving))
	default:
		return append(list, part(shapeStone))
	}
}

// labels appends the face's texts, which lie above its sprites.
func (f face) labels(list []label) []label {
	if f.mark != "" {
		list = append(list, label{text: f.mark, ink: inkOn(f.color).times(f.opacity.alpha()), size: 0.6})
	}
	list = f.verdictLabels(f.annotation.labels(list, f.color))
	if f.number > 0 {
		list = append(list, f.numberLabel())
	}
	if f.stark {
		for i := range list {
			list[i].ink = list[i].ink.stark()
		}
	}
	return list
}

func (f face) numberLabel() label {
	number := label{text: strconv.Itoa(f.number), ink: inkOn(f.color), size: 0.44}
	if f.lettered {
		number.text = view.OfferLetter(f.number - 1)
	}
	switch {
	case f.style != view.StyleStones:
		number.x, number.y, number.size, number.ink = badgeOffset, -badgeOffset, f.badgeRadius()*1.3, black
		if f.last {
			number.ink = white
		}
	case f.last:
		number.ink = lastInk(f.color)
	}
	if len(number.text) > 2 {
		number.size *= 0.82
	}
	return number
}

// ban is the cross of a foul, which leaves a stone's middle to its number.
func (f face) ban() layer {
	if f.number > 0 && f.style == view.StyleStones {
		return layer{shape: shapeBan, tint: violet, radius: tagOffset}
	}
	return layer{shape: shapeBan, tint: violet}
}

// lastInk is the colour of the last move's mark on a stone.
func lastInk(stone core.Color) paint {
	if stone == core.Black {
		return lastOnBlack
	}
	return blue
}

func (f face) badgeRadius() float64 {
	if f.inCells {
		return 0.11
	}
	return 0.22
}

func (f face) badgeTint() paint {
	if f.last {
		return blue
	}
	return cream
}

// scene works out what a view.Board puts on each point.
type scene view.Board
