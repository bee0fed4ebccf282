package picture

import (
	"bytes"
	"fmt"
	"html"
	"image"
	"image/color"
)

func writeSVG(out *bytes.Buffer, bounds image.Rectangle, shapes []shape) {
	fmt.Fprintf(out, `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" `+
		`font-family="Helvetica, Arial, 'Liberation Sans', sans-serif">
<defs>
<linearGradient id="%[3]s" x2="0" y2="1">`, bounds.Dx(), bounds.Dy(), wood.name)
	wood.writeStops(out)
	out.WriteString("</linearGradient>\n")
	for _, g := range []*gradient{blackStone, whiteStone, shadow} {
		fmt.Fprintf(out, `<radialGradient id="%s" cx="%.3[2]f" cy="%.3[2]f" r="%.3f">`, g.name, (1+g.gleam)/2, g.reach/2)
		g.writeStops(out)
		out.WriteString("</radialGradient>\n")
	}
	out.WriteString("</defs>\n")
	for _, s := range shapes {
		s.svg(out)
		out.WriteByte('\n')
	}
	out.WriteString("</svg>\n")
}

func (g *gradient) writeStops(out *bytes.Buffer) {
	for _, s := range g.stops {
		fmt.Fprintf(out, `<stop offset="%.3f" %s/>`, s.at, colorAttributes("stop-color", "stop-opacity", s.color))
	}
}

func colorAttributes(name, opacityName string, c color.NRGBA) string {
	attributes := fmt.Sprintf(`%s="#%02x%02x%02x"`, name, c.R, c.G, c.B)
	if c.A < 255 {
		attributes += fmt.Sprintf(` %s="%.2f"`, opacityName, float64(c.A)/255)
	}
	return attributes
}

func filled(c color.NRGBA) string { return colorAttributes("fill", "fill-opacity", c) }
func shaded(g *gradient) string   { return fmt.Sprintf(`fill="url(#%s)"`, g.name) }

func outlined(c color.NRGBA, width float64) string {
	return fmt.Sprintf(`fill="none" %s stroke-width="%.1f"`, colorAttributes("stroke", "stroke-opacity", c), width)
}

func writeRect(out *bytes.Buffer, r image.Rectangle, paint string) {
	fmt.Fprintf(out, `<rect x="%d" y="%d" width="%d" height="%d" %s/>`, r.Min.X, r.Min.Y, r.Dx(), r.Dy(), paint)
}

func writeCircle(out *bytes.Buffer, centre spot, radius float64, paint string) {
	fmt.Fprintf(out, `<circle cx="%.1f" cy="%.1f" r="%.1f" %s/>`, centre.x, centre.y, radius, paint)
}

func (b box) svg(out *bytes.Buffer)   { writeRect(out, b.area, filled(b.color)) }
func (p plank) svg(out *bytes.Buffer) { writeRect(out, p.area, shaded(wood)) }
func (b ball) svg(out *bytes.Buffer)  { writeCircle(out, b.centre, b.radius, shaded(b.shading)) }
func (d disc) svg(out *bytes.Buffer)  { writeCircle(out, d.centre, d.radius, filled(d.color)) }
func (r ring) svg(out *bytes.Buffer) {
	writeCircle(out, r.centre, r.radius, outlined(r.color, r.width))
}

func (s stroke) svg(out *bytes.Buffer) {
	fmt.Fprintf(out, `<line x1="%.1f" y1="%.1f" x2="%.1f" y2="%.1f" stroke-linecap="round" %s/>`,
		s.from.x, s.from.y, s.to.x, s.to.y, outlined(s.color, s.width))
}

func (t text) svg(out *bytes.Buffer) {
	fmt.Fprintf(out, `<text x="%.1f" y="%.1f" font-size="%.1f" %s`, t.at.x, t.baseline(), t.size, filled(t.color))
	switch t.align {
	case fromLeft: // SVG's default
	case centred:
		out.WriteString(` text-anchor="middle"`)
	case fromRight:
		out.WriteString(` text-anchor="end"`)
	}
	if t.bold {
		out.WriteString(` font-weight="bold"`)
	}
	fmt.Fprintf(out, ">%s</text>", html.EscapeString(t.words))
}
