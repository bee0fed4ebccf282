package panel

import (
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/board"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/view"
)

const cellHeight = 26

// moveCell draws one entry of Moves. It takes the pointer's events itself, so
// that the list neither selects the whole row nor takes the keyboard.
type moveCell struct {
	widget.BaseWidget
	owner   *Moves
	index   int
	shown   cellContent
	hovered bool
}

type cellContent struct {
	move    view.Move
	look    view.Look
	current bool
}

func newMoveCell(owner *Moves) *moveCell {
	cell := &moveCell{owner: owner, index: none}
	cell.ExtendBaseWidget(cell)
	return cell
}

func (c *moveCell) show(index int) {
	content := cellContent{}
	c.index = none
	if index != none && index < len(c.owner.moves) {
		c.index, content = index, cellContent{c.owner.moves[index], c.owner.look, index == c.owner.current}
	}
	if content != c.shown {
		c.shown = content
		c.Refresh()
	}
}

func (c *moveCell) Tapped(*fyne.PointEvent) {
	if c.index != none {
		c.owner.OnPicked(c.index)
	}
}

func (c *moveCell) MouseIn(*desktop.MouseEvent)    { c.hover(true) }
func (c *moveCell) MouseMoved(*desktop.MouseEvent) {}
func (c *moveCell) MouseOut()                      { c.hover(false) }

func (c *moveCell) hover(over bool) {
	c.hovered = over
	c.Refresh()
}

func (c *moveCell) CreateRenderer() fyne.WidgetRenderer {
	numberWidth, tokenSide := Zoomed(30), Zoomed(16)
	back, number, token := &canvas.Rectangle{CornerRadius: Zoomed(6)}, smallText(), board.NewToken(tokenSide)
	number.Alignment = fyne.TextAlignTrailing
	text := plainText(13.5)
	remark, class := smallText(), newBadge()
	var drawn struct {
		content     cellContent
		size        fyne.Size
		fill, inkOf color.Color
	}

	draw := func(size fyne.Size) {
		var fill color.Color = color.Transparent
		if c.shown.current {
			fill = theme.Color(theme.ColorNameSelection)
		} else if c.hovered && c.index != none {
			fill = theme.Color(theme.ColorNameHover)
		}
		// The list refreshes every visible cell at each move.
		ink := theme.Color(theme.ColorNameForeground)
		if drawn.content == c.shown && drawn.size == size && drawn.fill == fill && drawn.inkOf == ink {
			return
		}
		drawn.content, drawn.size, drawn.fill, drawn.inkOf = c.shown, size, fill, ink
		back.FillColor = fill
		back.Resize(size)
		back.Refresh()

		move, digits, textX, textInk := c.shown.move, "", Zoomed(12), palette.Quiet
		if move.Number > 0 {
			digits, textX, textInk = strconv.Itoa(move.Number), numberWidth+tokenSide+Zoomed(16), theme.ColorNameForeground
		}
		if move.Aside {
			textInk = palette.InfoText
		}
		quote := ""
		if move.Commented && move.Number > 0 {
			quote = "“…”"
		}
		class.draw(move.Grade, numberWidth+tokenSide+Zoomed(48), (size.Height-gradeSide())/2)
		place(remark, size.Width-Zoomed(26), 0, Zoomed(26), size.Height)
		write(remark, quote, palette.Quiet)
		place(number, 0, 0, numberWidth, size.Height)
		place(token, numberWidth+Zoomed(8), (size.Height-tokenSide)/2, tokenSide, tokenSide)
		place(text, textX, 0, max(0, size.Width-textX), size.Height)
		token.Set(move.Color, c.shown.look)
		write(number, digits, palette.Quiet)
		write(text, move.Text, textInk)
	}
	return &renderer{c, []fyne.CanvasObject{back, number, token, text, remark, class.disc, class.sign}, fixedSize(0, cellHeight), draw}
}
