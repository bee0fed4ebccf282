// Package sheet prints problems and game records as PDF, in black on white A4. It words nothing itself.
package sheet

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math"
	"strconv"

	"github.com/signintech/gopdf"

	"gomoku/assets"
	"gomoku/replay/internal/typeface"
)

// The page, in points from its top left corner.
const (
	pageWidth, pageHeight = 595.0, 842.0

	margin     = 46.0
	textWidth  = pageWidth - 2*margin
	pageBottom = pageHeight - margin
)

// shade is an ink, or the want of it.
type shade float64

const (
	black shade = 0
	white shade = 1
)

type spot struct{ x, y float64 }

func (s spot) plus(x, y float64) spot { return spot{s.x + x, s.y + y} }

// alignment is the share of a text that lies to the left of its place.
type alignment float64

const (
	centred   alignment = 0.5
	fromRight alignment = 1
)

// style is how a line of text is set. Its zero values are regular, black, from the left, and as wide as the page.
type style struct {
	size  float64
	bold  bool
	ink   shade
	align alignment
	room  float64
}

// paper is a document being drawn. It keeps the first error for finish.
type paper struct {
	pdf   gopdf.GoPdf
	forms assets.Forms
	fonts map[*typeface.Font]string // the families that are embedded
	err   error
}

func newPaper(title string, forms assets.Forms) *paper {
	p := &paper{forms: forms, fonts: map[*typeface.Font]string{}}
	p.pdf.Start(gopdf.Config{PageSize: gopdf.Rect{W: pageWidth, H: pageHeight}})
	p.pdf.SetInfo(gopdf.PdfInfo{Title: typeface.Plain(title), Creator: "Gomoku"})
	return p
}

func (p *paper) newPage() {
	p.pdf.AddPage()
	p.text(spot{pageWidth / 2, pageBottom + 16}, strconv.Itoa(p.pdf.GetNumberOfPages()), style{size: 9, align: centred})
}

// finish writes nothing after an error.
func (p *paper) finish(w io.Writer) error {
	if p.err != nil {
		return p.err
	}
	var data bytes.Buffer
	if _, err := p.pdf.WriteTo(&data); err != nil {
		return err
	}
	_, err := data.WriteTo(w)
	return err
}

// text sets one line, centred on the height of its capitals, and shrinks or shortens it to fit its room.
func (p *paper) text(at spot, words string, s style) {
	const smallest = 0.6
	face := assets.Face{Forms: p.forms, Bold: s.bold}
	words, size := typeface.Fit(typeface.Plain(words), face, s.size, cmp.Or(s.room, textWidth), smallest)
	at = at.plus(-float64(s.align)*typeface.Width(words, face)*size, 0.36*size)
	p.pdf.SetGrayFill(float64(s.ink))
	for letters := []rune(words); len(letters) > 0; {
		font, start := typeface.Find(letters[0], face).Font, at
		var run []rune
		for ; len(letters) > 0; letters = letters[1:] {
			glyph := typeface.Find(letters[0], face)
			if glyph.Font != font {
				break
			}
			run, at.x = append(run, glyph.Letter), at.x+glyph.Width*size
		}
		p.write(start, string(run), font, size)
	}
}

// write embeds a font when it is first needed.
func (p *paper) write(baseline spot, run string, font *typeface.Font, size float64) {
	if p.fonts[font] == "" {
		p.fonts[font] = fmt.Sprintf("Gomoku%d", len(p.fonts)+1)
		p.err = cmp.Or(p.err, p.pdf.AddTTFFontData(p.fonts[font], font.TrueType))
	}
	if p.err = cmp.Or(p.err, p.pdf.SetFont(p.fonts[font], "", size)); p.err == nil {
		p.pdf.SetXY(baseline.x, baseline.y)
		p.err = p.pdf.Text(run)
	}
}

func (p *paper) line(from, to spot, width float64) {
	p.pdf.SetLineWidth(width)
	p.pdf.Line(from.x, from.y, to.x, to.y)
}

func (p *paper) square(corner spot, side, width float64) {
	p.pdf.SetLineWidth(width)
	p.pdf.RectFromUpperLeftWithStyle(corner.x, corner.y, side, side, "D")
}

// disc has a black outline. gopdf fills no ovals, so a polygon does that, and the outline hides its corners.
func (p *paper) disc(centre spot, radius, outline float64, fill shade) {
	const corners = 20
	points := make([]gopdf.Point, corners)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		points[i] = gopdf.Point{X: centre.x + radius*cos, Y: centre.y + radius*sin}
	}
	p.pdf.SetGrayFill(float64(fill))
	p.pdf.Polygon(points, "F")
	p.pdf.SetLineWidth(outline)
	p.pdf.Oval(centre.x-radius, centre.y-radius, centre.x+radius, centre.y+radius)
}
