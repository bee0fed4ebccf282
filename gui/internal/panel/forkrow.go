package panel

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/view"
)

const (
	forkChips  = view.ForkChips
	forkIndent = 46
	chipGap    = 4
)

// ForkRow shows a Fork under its move in Moves, as a row of chips.
type ForkRow struct {
	widget.BaseWidget
	owner *Moves
	index int
	move  view.Move
}

func newForkRow(owner *Moves) *ForkRow {
	row := &ForkRow{owner: owner, index: none}
	row.ExtendBaseWidget(row)
	return row
}

func (r *ForkRow) show(index int) {
	var move view.Move
	if r.index = index; index != none {
		move = r.owner.moves[index]
	}
	if move != r.move {
		r.move = move
		r.Refresh()
	}
}

func (r *ForkRow) chipWidth() float32 { return (r.Size().Width - Zoomed(forkIndent)) / forkChips }

// overflows reports whether a chip stands for all the branches that do not fit.
func (r *ForkRow) overflows(chip int) bool {
	return chip == forkChips-1 && r.move.Fork.Count > forkChips
}

// Tapped implements fyne.Tappable.
func (r *ForkRow) Tapped(event *fyne.PointEvent) {
	chip := int((event.Position.X - Zoomed(forkIndent)) / r.chipWidth())
	if event.Position.X < Zoomed(forkIndent) || chip >= min(r.move.Fork.Count, forkChips) || r.overflows(chip) {
		r.owner.OnPicked(r.index - 1) // the board shows them all there
	} else {
		r.owner.OnBranch(r.move.Fork.First[chip].Node)
	}
}

// Cursor implements desktop.Cursorable.
func (r *ForkRow) Cursor() desktop.Cursor { return desktop.PointerCursor }

// CreateRenderer implements fyne.Widget.
func (r *ForkRow) CreateRenderer() fyne.WidgetRenderer {
	number := smallText()
	number.Alignment = fyne.TextAlignTrailing
	objects := []fyne.CanvasObject{number}
	var backs [forkChips]*canvas.Rectangle
	var texts [forkChips]*canvas.Text
	for i := range backs {
		backs[i], texts[i] = &canvas.Rectangle{CornerRadius: Zoomed(6)}, smallText()
		texts[i].Alignment = fyne.TextAlignCenter
		objects = append(objects, backs[i], texts[i])
	}
	return &renderer{r, objects, fixedSize(0, cellHeight), func(size fyne.Size) {
		if size.Width == 0 {
			return
		}
		fork, lead := r.move.Fork, ""
		if r.move.Number > 0 {
			lead = strconv.Itoa(r.move.Number) + "."
		}
		place(number, 0, 0, Zoomed(forkIndent)-chipGap, size.Height)
		write(number, lead, palette.InfoText)
		for i, branch := range fork.First {
			x, width := Zoomed(forkIndent)+float32(i)*r.chipWidth(), r.chipWidth()-chipGap
			text := strings.TrimSpace(branch.Letter + "  " + branch.Text)
			if r.overflows(i) {
				text = "+" + strconv.Itoa(fork.Count-i)
			}
			backs[i].StrokeColor, backs[i].StrokeWidth = theme.Color(theme.ColorNameInputBorder), 0
			if i < fork.Count {
				backs[i].StrokeWidth = 1
			}
			place(backs[i], x, 2, width, size.Height-4)
			place(texts[i], x, 0, width, size.Height)
			backs[i].Refresh()
			write(texts[i], text, palette.InfoText)
		}
	}}
}
