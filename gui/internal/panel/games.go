package panel

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/core"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/view"
)

// Game is one row of Games.
type Game struct {
	Board        core.Board // of size 0 for no picture
	Black, White string
	Title        string // unless it is empty, in place of the names
	Look         view.Look
	Facts        string
	Result, Date string
	Tone         view.Tone // of the result
}

// Games is a list that asks only for the rows in view, so it may be of any length.
type Games struct {
	widget.BaseWidget
	// OnChosen is called when another row is chosen, and OnOpened for a double click.
	OnChosen, OnOpened func()

	row     func(index int) Game
	count   int
	chosen  int
	clicked time.Time
	empty   string
	list    *passiveList
}

// NewGames returns an empty list, which gets its rows from row.
func NewGames(row func(index int) Game) *Games {
	g := &Games{row: row, chosen: none}
	g.list = &passiveList{List: widget.List{
		Length:         func() int { return g.count },
		CreateItem:     func() fyne.CanvasObject { return newGameRow(g) },
		UpdateItem:     func(index int, item fyne.CanvasObject) { item.(*gameRow).show(index) },
		HideSeparators: true,
	}}
	g.list.ExtendBaseWidget(g.list)
	g.ExtendBaseWidget(g)
	return g
}

// Set shows count rows, or else the text empty, and chooses one of them.
func (g *Games) Set(count, chosen int, empty string) {
	g.count, g.empty = count, empty
	g.Choose(chosen)
	g.Refresh()
}

// Chosen returns the chosen row's index, which is negative in an empty list.
func (g *Games) Chosen() int { return g.chosen }

// Choose marks the row nearest to index, and brings it into view.
func (g *Games) Choose(index int) {
	g.chosen = min(max(index, 0), g.count-1)
	g.list.Refresh()
	g.reveal()
	g.OnChosen()
}

func (g *Games) reveal() {
	if g.chosen != none && g.list.Size().Height > 0 {
		g.list.ScrollTo(g.chosen)
	}
}

// click tells a double click itself, because Fyne would hold every single one back.
func (g *Games) click(index int) {
	double := index == g.chosen && time.Since(g.clicked) <= fyne.CurrentApp().Driver().DoubleTapDelay()
	if g.clicked = time.Now(); double {
		g.OnOpened()
	} else {
		g.Choose(index)
	}
}

// CreateRenderer implements fyne.Widget.
func (g *Games) CreateRenderer() fyne.WidgetRenderer {
	margin := Zoomed(6)
	back, empty := rounded(), &canvas.Text{TextSize: Zoomed(14), Alignment: fyne.TextAlignCenter}
	return &renderer{g, []fyne.CanvasObject{back, empty, g.list}, fixedSize(Width, gameHeight), func(size fyne.Size) {
		back.FillColor = theme.Color(palette.Card)
		back.Resize(size)
		back.Refresh()
		text := g.empty
		if g.count > 0 {
			text = ""
		}
		empty.Resize(size)
		write(empty, text, palette.Quiet)
		before := g.list.Size()
		if place(g.list, margin, margin, size.Width-2*margin, size.Height-2*margin); g.list.Size() != before {
			g.reveal()
		}
	}}
}

const gameHeight = 68

type gameRow struct {
	widget.BaseWidget
	owner  *Games
	index  int
	game   Game
	chosen bool
}

func newGameRow(owner *Games) *gameRow {
	row := &gameRow{owner: owner, index: none}
	row.ExtendBaseWidget(row)
	return row
}

func (r *gameRow) show(index int) {
	if index >= r.owner.count {
		return
	}
	game, chosen := r.owner.row(index), index == r.owner.chosen
	if r.index = index; game != r.game || chosen != r.chosen {
		r.game, r.chosen = game, chosen
		r.Refresh()
	}
}

func (r *gameRow) Tapped(*fyne.PointEvent) { r.owner.click(r.index) }

func (r *gameRow) CreateRenderer() fyne.WidgetRenderer {
	margin, side, tokenSide, rightWidth := Zoomed(4), Zoomed(gameHeight-8), Zoomed(15), Zoomed(124)
	left, upper, lower, lineHeight := side+4*margin, Zoomed(12), Zoomed(36), Zoomed(20)
	back, facts, result, date := &canvas.Rectangle{CornerRadius: Zoomed(6)}, smallText(), boldText(14), smallText()
	result.Alignment, date.Alignment = fyne.TextAlignTrailing, fyne.TextAlignTrailing
	var pictured core.Board
	var look view.Look
	picture := canvas.NewRaster(func(width, _ int) image.Image {
		if pictured.Size() == 0 {
			return image.NewRGBA(image.Rect(0, 0, 1, 1))
		}
		return board.Thumbnail(&pictured, look, width)
	})
	names, tokens := [2]*canvas.Text{boldText(14), boldText(14)}, [2]*board.Token{board.NewToken(tokenSide), board.NewToken(tokenSide)}

	draw := func(size fyne.Size) {
		game := &r.game
		if back.FillColor = nil; r.chosen {
			back.FillColor = theme.Color(theme.ColorNameSelection)
		}
		back.Resize(size)
		back.Refresh()
		if place(picture, margin, margin, side, side); pictured != game.Board || look != game.Look {
			pictured, look = game.Board, game.Look
			picture.Refresh()
		}
		right := size.Width - rightWidth - Zoomed(14)
		x := left
		heading := [2]string{game.Black, game.White}
		if game.Title != "" {
			heading = [2]string{game.Title}
		}
		for i, name := range heading {
			color, width := core.Black+core.Color(i), right-x
			if game.Title != "" {
				color = core.Empty
			} else {
				place(tokens[i], x, upper+Zoomed(3), tokenSide, tokenSide)
				x += tokenSide + Zoomed(5)
				width = (right - x) / float32(2-i)
			}
			tokens[i].Set(color, look)
			place(names[i], x, upper, max(0, width), lineHeight)
			write(names[i], name, theme.ColorNameForeground)
			x += names[i].MinSize().Width + Zoomed(14)
		}
		place(facts, left, lower, max(0, right-left), lineHeight)
		place(result, right, upper, rightWidth, lineHeight)
		place(date, right, lower, rightWidth, lineHeight)
		write(facts, game.Facts, palette.Quiet)
		write(result, game.Result, tones[game.Tone].title)
		write(date, game.Date, palette.Quiet)
	}
	objects := []fyne.CanvasObject{back, picture, tokens[0], tokens[1], names[0], names[1], facts, result, date}
	return &renderer{r, objects, fixedSize(0, gameHeight), draw}
}
