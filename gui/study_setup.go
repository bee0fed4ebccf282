package gui

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/wrap"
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
	direction, moves := arrows[key]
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
func (w *window) showSetUp() {
	const sideWidth, frame = 300, 130
	state, f := &w.timeline.state, &gameForm{Words: w.Words}
	d := &draft{Position: core.Position{Rules: state.Rules, Board: state.Board, ToMove: state.ToMove}, tool: core.Black}
	grid, problem := board.New(), problemLine()
	grid.OnTapped = func(p core.Point) {
		d.cursor = nil
		d.put(p, d.tool)
		f.refill()
	}
	var marked []core.Run
	f.fills = append(f.fills, func() {
		grid.SetView(board.View{Board: d.Board, InCells: w.inCells(), Look: w.look(), Ghost: d.tool, Cursor: d.cursor, Lines: marked})
		problem.Hidden, marked = marked == nil, nil
		problem.Refresh()
	})
	side := w.setUpTools(f, d)
	side.Add(problem)
	f.refill()

	room := w.frame.Canvas().Size()
	edge := max(min(room.Height-frame, room.Width-sideWidth-frame/2), sideWidth)
	content := container.NewBorder(nil, nil, container.NewGridWrap(fyne.NewSquareSize(edge), grid), nil, padded(side, 0, 0, gap, 0))
	start := d.Board
	position := &unfinished{
		question: w.T("Keep the position before quitting?"),
		changed:  func() bool { return d.Board != start },
		store: func() {
			w.session.Study(w.timeline.snapshot, w.timeline.node())
			w.session.SetUp(w.timeline.snapshot, w.timeline.node(), d.Position)
		},
	}
	var refit func()
	refit = w.ask(question{title: w.T("Set up a position"), content: content, width: edge + sideWidth + 44, accept: w.T("OK"), onAccept: func() bool {
		_, err := game.FromPosition(&d.Position)
		if won, refused := errors.AsType[*core.PointError](err); refused {
			marked = d.WinningRuns(won.Point)
			problem.SetText(wrap.Breakable(w.T("The line through {point} has won already. Take a stone off.", i18n.Point(won.Point))))
			f.refill()
			refit()
			return false
		}
		w.afterEdit = func() { w.document.origin = origin{} }
		position.store()
		return true
	}})
	dialog := w.topDialog()
	dialog.unfinished = position
	dialog.key = func(key fyne.KeyName) { d.press(key); f.refill() }
	dialog.undo = func() bool { d.revert(&d.done, &d.undone); f.refill(); return true }
	dialog.redo = func() { d.revert(&d.undone, &d.done); f.refill() }
}

func (w *window) setUpTools(f *gameForm, d *draft) *fyne.Container {
	heading := func(text string) fyne.CanvasObject {
		caption := panel.NewCaption(0, fyne.TextAlignLeading)
		caption.Set(text)
		return caption
	}
	button := func(label string, run func()) *panel.Button {
		return panel.NewButton(label, func() { run(); f.refill() })
	}
	colors := func(chosen *core.Color, all ...core.Color) fyne.CanvasObject {
		row := container.New(shareLayout{})
		for _, c := range all {
			label := w.T("Erase")
			if c != core.Empty {
				label = w.sideName(c)
			}
			b := button(label, func() { *chosen = c })
			f.fills = append(f.fills, func() {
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
	keys.Set(lines(w.T("OK starts a new study from this position."), w.T("With keys: the arrows, then B, W or Delete.")))
	return container.New(layout.NewCustomPaddedVBoxLayout(shareGap),
		heading(w.T("A click places")), colors(&d.tool, core.Black, core.White, core.Empty),
		container.New(shareLayout{},
			button(w.T("Undo edit"), func() { d.revert(&d.done, &d.undone) }),
			button(w.T("Clear the board"), func() { d.change(core.NewBoard(d.Rules.Size)) })),
		heading(w.T("Side to move")), colors(&d.ToMove, core.Black, core.White),
		heading(w.T("Rule")), w.rulePicker(f, &d.Rules), keys)
}
