package screen

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gomoku/core/game"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// partWidgets registers the widget for each kind of part. An object that is panel.Stretchy shares the page's spare height.
var partWidgets = map[view.PartKind]func(Listener) partWidget{
	view.HeadingPart:  newHeadingPart,
	view.CaptionPart:  newCaptionPart,
	view.TreePart:     newTreePart,
	view.TextPart:     newTextPart,
	view.ProgressPart: newProgressPart,
	view.ButtonsPart:  newButtonsPart,
	view.ChoicePart:   newChoicePart,
	view.InputPart:    newInputPart,
	view.TablePart:    newTablePart,
}

// partWidget draws one kind of part.
type partWidget struct {
	kind   view.PartKind
	object fyne.CanvasObject
	show   func(view.Part, command.List)
}

// drawing makes a partWidget of an object and the function that brings it up to date, which is called after every event.
func drawing[P view.Part](object fyne.CanvasObject, show func(P, command.List)) partWidget {
	return partWidget{object: object, show: func(part view.Part, list command.List) { show(part.(P), list) }}
}

func newHeadingPart(Listener) partWidget {
	heading := panel.NewHeading()
	return drawing(heading, func(shown view.Heading, _ command.List) { heading.Set(shown) })
}

func newCaptionPart(Listener) partWidget {
	caption := panel.NewCaption(0, fyne.TextAlignLeading)
	return drawing(panel.Padded(caption, 0, 0, 6, 6), func(shown view.Caption, _ command.List) { caption.Set(string(shown)) })
}

func newTreePart(to Listener) partWidget {
	tree := panel.NewTree()
	tree.OnPicked = func(node game.NodeID) { to.Handle(view.Visited{Node: node}) }
	return drawing(tree, func(shown view.TreeGraph, _ command.List) { tree.Set(shown) })
}

func newTextPart(Listener) partWidget {
	remark := panel.NewRemark()
	return drawing(remark, func(shown view.Text, _ command.List) { remark.Set(string(shown)) })
}

func newProgressPart(Listener) partWidget {
	bar := panel.NewProgressBar()
	return drawing(bar, func(shown view.Progress, _ command.List) { bar.Set(shown) })
}

func newButtonsPart(to Listener) partWidget {
	row := newButtonRow(to, &doubleClickGuard{})
	return drawing(row.box, row.show)
}

func newChoicePart(to Listener) partWidget {
	var ids []command.ID
	label, choice := &widget.Label{SizeName: palette.SmallText}, panel.NewSelect()
	choice.PlaceHolder = " "
	choice.OnChanged = func(string) {
		unfocus(choice) // or the list keeps the arrow keys
		if at := choice.SelectedIndex(); at >= 0 {
			to.Perform(ids[at])
		}
	}
	box := container.NewBorder(nil, nil, label, nil, choice)
	return drawing(box, func(shown view.Choice, list command.List) {
		var options []string
		selected, enabled := "", false
		ids = nil
		for _, id := range shown.Commands {
			if c := list.Find(id); c != nil {
				ids, options, enabled = append(ids, id), append(options, c.ButtonLabel()), enabled || !c.Disabled
				if c.Checked {
					selected = c.ButtonLabel()
				}
			}
		}
		panel.SetEnabled(choice, enabled)
		if label.Text != shown.Label || selected != choice.Selected || !slices.Equal(options, choice.Options) {
			label.Text, label.Hidden, choice.Selected, choice.Options = shown.Label, shown.Label == "", selected, options
			box.Refresh()
		}
	})
}

func newInputPart(to Listener) partWidget {
	var shown view.Input
	input := panel.NewInput()
	input.OnChanged = func(text string) {
		if text != shown.Text {
			to.Handle(view.Filled{Input: shown.ID, Text: text})
		}
	}
	input.OnEntered = func() { to.Handle(view.Filled{Input: shown.ID, Text: input.Text, Entered: true}) }
	return drawing(input, func(now view.Input, _ command.List) {
		if shown = now; now.Hint != input.PlaceHolder {
			input.SetPlaceHolder(now.Hint)
		}
		if now.Text != input.Text {
			input.SetText(now.Text)
		}
	})
}

func newTablePart(to Listener) partWidget {
	rows := panel.NewRows()
	rows.OnPicked = func(row int) { to.Handle(view.RowPicked{Table: rows.Table().ID, Row: row}) }
	rows.OnPointed = func(row int) { to.Handle(view.RowPointed{Table: rows.Table().ID, Row: row}) }
	return drawing(rows, func(shown view.Table, _ command.List) { rows.Set(shown) })
}
