package record

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// draft is a position that is being set up.
type draft struct {
	core.Position
	tool         core.Color // what a click puts down; Empty erases
	cursor       *core.Point
	done, undone []core.Board
}

// put takes a stone off again if it has the tool's colour.
func (d *draft) put(p core.Point, c core.Color) {
	next := d.Board
	if next.At(p) == c {
		c = core.Empty
	}
	next.Set(p, c)
	d.change(next)
}

func (d *draft) change(next core.Board) {
	if next != d.Board {
		d.done, d.undone, d.Board = append(d.done, d.Board), nil, next
	}
}

// revert takes a board from one pile, and leaves the present one on the other.
func (d *draft) revert(from, to *[]core.Board) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, d.Board)
		d.Board, *from = (*from)[last], (*from)[:last]
	}
}

var toolKeys = map[fyne.KeyName]core.Color{fyne.KeyB: core.Black, fyne.KeyW: core.White, fyne.KeyDelete: core.Empty, fyne.KeyBackspace: core.Empty}

func (d *draft) press(key fyne.KeyName) {
	direction, moves := panel.Arrows[key]
	tool, puts := toolKeys[key]
	switch {
	case moves && d.cursor == nil:
		d.cursor = new(d.Rules.Centre())
	case moves && d.Board.Contains(d.cursor.Step(direction, 1)):
		d.cursor = new(d.cursor.Step(direction, 1))
	case puts && d.cursor != nil:
		d.put(*d.cursor, tool)
	}
}

// showSetUp edits a copy of the position on screen, which then starts a new study.
func showSetUp(u *dialog.Stack) {
	const sideWidth, frame = 300, 130
	state, f := &u.App.Front().Timeline.State, &dialog.Fields{}
	d := &draft{Position: core.Position{Rules: state.Rules, Board: state.Board, ToMove: state.ToMove}, tool: core.Black}
	grid := board.New()
	grid.OnTapped = func(p core.Point) {
		d.cursor = nil
		d.put(p, d.tool)
		f.Refill()
	}
	var marked []core.Run
	f.OnFill(func() {
		grid.SetView(view.Board{Board: d.Board, InCells: u.App.Front().Say.InCells(), Look: u.App.Front().Say.Look(), Ghost: d.tool, Cursor: d.cursor, Won: marked})
		marked = nil
	})
	side := setUpTools(u, f, d)
	f.Refill()

	room, zoom := u.Frame.Canvas().Size(), panel.Zoomed(1)
	edge := max(min(room.Height/zoom-frame, room.Width/zoom-sideWidth-frame/2), sideWidth)
	content := container.NewBorder(nil, nil, container.NewGridWrap(fyne.NewSquareSize(edge*zoom), grid), nil, panel.Padded(side, 0, 0, panel.Gap, 0))
	start := d.Board
	var study *game.Record
	shown := u.Show(dialog.Form{
		Title: u.T("Set up a position"), Content: content, Width: edge + sideWidth + 44, Accept: u.T("OK"),
		KeepQuestion: u.T("Keep the position before quitting?"), Changed: func() bool { return d.Board != start },
		Check: func() string {
			var err error
			study, err = game.FromPosition(&d.Position)
			if won, refused := errors.AsType[*core.PointError](err); refused {
				marked = d.WinningRuns(won.Point)
				f.Refill()
				return u.T("The line through {point} has won already. Take a stone off.", i18n.Point(won.Point))
			} else if err != nil {
				return u.Refusal(err)
			}
			return ""
		},
		OnAccept: func() {
			study.Study = true
			u.App.Tabs.StartFrom(study)
		},
	})
	shown.Key = func(key fyne.KeyName) { d.press(key); f.Refill() }
	shown.Undo = func() bool { d.revert(&d.done, &d.undone); f.Refill(); return true }
	shown.Redo = func() { d.revert(&d.undone, &d.done); f.Refill() }
}

func setUpTools(u *dialog.Stack, f *dialog.Fields, d *draft) *fyne.Container {
	heading := func(text string) fyne.CanvasObject {
		caption := panel.NewCaption(0, fyne.TextAlignLeading)
		caption.Set(text)
		return caption
	}
	button := func(label string, run func()) *panel.Button {
		return panel.NewButton(label, func() { run(); f.Refill() })
	}
	colors := func(chosen *core.Color, all ...core.Color) fyne.CanvasObject {
		row := container.New(panel.ShareLayout{})
		for _, c := range all {
			label := u.T("Erase")
			if c != core.Empty {
				label = u.App.Front().Say.SideName(c)
			}
			b := button(label, func() { *chosen = c })
			f.OnFill(func() {
				if b.Icon = nil; *chosen == c {
					b.Icon = theme.ConfirmIcon()
				}
				b.Set(label, *chosen == c)
				row.Refresh()
			})
			row.Add(b)
		}
		return row
	}
	keys := panel.NewRemark()
	keys.Set(view.Lines(u.T("OK starts a new study from this position."), u.T("With keys: the arrows, then B, W or Delete.")))
	return container.New(layout.NewCustomPaddedVBoxLayout(panel.ShareGap),
		heading(u.T("A click places")), colors(&d.tool, core.Black, core.White, core.Empty),
		container.New(panel.ShareLayout{},
			button(u.T("Undo edit"), func() { d.revert(&d.done, &d.undone) }),
			button(u.T("Clear the board"), func() { d.change(core.NewBoard(d.Rules.Size)) })),
		heading(u.T("Side to move")), colors(&d.ToMove, core.Black, core.White),
		heading(u.T("Rule")), rulePicker(u, f, &d.Rules), keys)
}
