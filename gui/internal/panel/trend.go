package panel

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/view"
)

// TrendChart shows a trend's title and figure over its curve. Until it has one, a question mark and a faint rising curve stand in.
type TrendChart struct {
	widget.BaseWidget
	Trend view.Trend
}

// NewTrendChart returns a chart that does not change.
func NewTrendChart(trend view.Trend) *TrendChart {
	c := &TrendChart{Trend: trend}
	c.ExtendBaseWidget(c)
	return c
}

// CreateRenderer implements fyne.Widget.
func (c *TrendChart) CreateRenderer() fyne.WidgetRenderer {
	t, line := &c.Trend, Zoomed(18)
	title, figure, change := boldText(14), boldText(30), boldText(12.5)
	high, low, from, to := plainText(11), plainText(11), plainText(11), plainText(11)
	high.Alignment, low.Alignment, to.Alignment = fyne.TextAlignTrailing, fyne.TextAlignTrailing, fyne.TextAlignTrailing
	plot := canvas.NewRaster(c.paint)
	return &renderer{c, []fyne.CanvasObject{title, figure, change, plot, high, low, from, to}, fixedSize(0, 114), func(size fyne.Size) {
		top, axis := Zoomed(68), float32(0)
		place(title, 0, 0, size.Width, Zoomed(22))
		write(title, t.Title, theme.ColorNameForeground)
		shown, ink := t.Figure, theme.ColorNameForeground
		if shown == "" {
			shown, ink = "?", palette.Quiet
		}
		width := fyne.MeasureText(shown, figure.TextSize, figure.TextStyle).Width + Zoomed(Gap)
		place(figure, 0, Zoomed(22), width, Zoomed(42))
		write(figure, shown, ink)
		place(change, width, Zoomed(38), max(0, size.Width-width), line)
		if write(change, t.Change, palette.Quiet); t.Rising {
			write(change, t.Change, palette.GoodText)
		}
		if len(t.Curve) > 0 {
			axis = Zoomed(36)
			place(high, 0, top-line/2+plotInset(), axis-Zoomed(4), line)
			place(low, 0, size.Height-line*3/2-plotInset(), axis-Zoomed(4), line)
			write(high, strconv.Itoa(t.High)+t.Unit, palette.Quiet)
			write(low, strconv.Itoa(t.Low)+t.Unit, palette.Quiet)
		}
		place(plot, axis, top, size.Width-axis, size.Height-top-line)
		plot.Refresh()
		place(from, axis, size.Height-line, (size.Width-axis)/2, line)
		place(to, (size.Width+axis)/2, size.Height-line, (size.Width-axis)/2, line)
		write(from, t.From, palette.Quiet)
		write(to, t.To, palette.Quiet)
	}}
}

// plotInset leaves room for the dot at the curve's end.
func plotInset() float32 { return Zoomed(5) }

func (c *TrendChart) paint(width, height int) image.Image {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	curve, low, high, strength := c.Trend.Curve, float64(c.Trend.Low), float64(c.Trend.High), 1.0
	if len(curve) == 0 {
		curve, low, high, strength = []float64{1, 2.5, 2, 4.5, 4, 6.5, 6, 9}, 0, 10, 0.22
	}
	scale := 1.0
	if on := canvasOf(c); on != nil {
		scale = float64(on.Scale())
	}
	inset := float64(plotInset()) * scale
	right, bottom := float64(width)-inset, float64(height)-inset
	if right < 1 {
		return img
	}
	ink, _ := color.NRGBAModel.Convert(theme.Color(theme.ColorNamePrimary)).(color.NRGBA)
	span := right / float64(len(curve)-1)
	yOf := func(i int) float64 { return bottom - (curve[i]-low)/(high-low)*(bottom-inset) }
	for x := range width {
		px := float64(x) + 0.5
		at := min(int(px/span), len(curve)-2)
		edge := yOf(at) + (yOf(at+1)-yOf(at))*(px/span-float64(at))
		for y := range height {
			py, cover := float64(y)+0.5, 0.0
			if px <= right && py > edge && py <= bottom+1 {
				cover = 0.13
			}
			if px <= right && strength == 1 && (y == int(inset) || y == int(bottom)) {
				cover = 0.25
			}
			for i := max(0, at-1); i <= min(at+1, len(curve)-2); i++ {
				cover = max(cover, 0.5+inset/5-distanceToSegment(px-float64(i)*span, py-yOf(i), span, yOf(i+1)-yOf(i)))
			}
			cover = max(cover, 0.5+0.75*inset-math.Hypot(px-right, py-yOf(len(curve)-1)))
			ink.A = uint8(255 * strength * min(cover, 1))
			img.SetNRGBA(x, y, ink)
		}
	}
	return img
}

// distanceToSegment is from (x, y) to the segment between the origin and (dx, dy).
func distanceToSegment(x, y, dx, dy float64) float64 {
	along := min(max((x*dx+y*dy)/(dx*dx+dy*dy), 0), 1)
	x, y = x-along*dx, y-along*dy
	return math.Sqrt(x*x + y*y)
}
