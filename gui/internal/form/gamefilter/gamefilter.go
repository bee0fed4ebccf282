// Package gamefilter is the form that chooses which games the explorer counts.
package gamefilter

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/explorer"
	"gomoku/gui/internal/mode/explore"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
	"gomoku/replay/database"
)

// Commands adds the one that opens the form.
func Commands(u *dialog.Stack, list *command.List) {
	opened := u.App.Explorer.Opened()
	list.AddSubmenu(command.StudyDatabase, u.T("Game database"), command.Command{
		ID: command.FilterGames, Label: u.T("Filter the games…"), Short: u.T("Filter…"), Helps: true,
		Disabled: opened == nil || opened.DB == nil || !u.App.Front().AtWorkbench(explore.Page), Run: func() { show(u, opened) },
	})
}

func show(u *dialog.Stack, opened *explorer.Opened) {
	filter, fields := u.App.Explorer.Filter, &dialog.Fields{}
	player, players := nameField(u, &filter.Player, opened.Players, u.T("Player"))
	event, events := nameField(u, &filter.Event, opened.Events, u.T("Event"))
	from, to := panel.NewField(filter.From.String()), panel.NewField(filter.To.String())
	from.SetPlaceHolder("2020")
	to.SetPlaceHolder("2026-03-14")
	color := dialog.Picklist(fields, dialog.When(nil, core.Empty, core.Black, core.White), func(c core.Color) string {
		if c == core.Empty {
			return u.T("Either colour")
		}
		return u.App.Front().Say.SideName(c)
	}, func() core.Color { return filter.Color }, func(c core.Color) { filter.Color = c })
	rule := optional(fields, &filter.Rule, u.T("Any rule"), u.Variant, core.Renju, core.Standard, core.Freestyle, core.Omok, core.Caro, core.CaroOverline, core.Unjudged)
	named := optional(fields, &filter.Opening, u.T("Any opening"), u.NumberedOpening, opening.AllNamed()...)
	fields.Refill()
	content := container.NewVBox(
		container.NewGridWithColumns(2, container.NewVBox(player, players), container.NewVBox(event, events)),
		dialog.TwoColumns(
			[]dialog.Labelled{dialog.Row(u.T("Playing as"), color), dialog.Row(u.T("Named opening"), named), dialog.Row(u.T("Rule"), rule)},
			[]dialog.Labelled{dialog.Row(u.T("From the date"), from), dialog.Row(u.T("To the date"), to)}))
	u.Show(dialog.Form{
		Title: u.T("Filter the games"), Content: content, Width: 640, Accept: u.T("OK"), Focus: player,
		Others: []view.Answer{{Label: u.T("Clear the filter"), Run: func() { u.App.Databases.Filter(database.Filter{}) }}},
		Check: func() string {
			switch {
			case !readDate(from.Text, &filter.From) || !readDate(to.Text, &filter.To):
				return u.T("That is not a date. Write it like 2026-03-14, 2026-03 or 2026.")
			case filter.To != 0 && filter.From.After(filter.To):
				return u.T("The first date is later than the second.")
			case filter.Color != core.Empty && filter.Player == "":
				return u.T("A colour needs a player.")
			default:
				return ""
			}
		},
		OnAccept: func() { u.App.Databases.Filter(filter) },
	})
}

func readDate(text string, date *database.Date) (valid bool) {
	*date, valid = database.ParseDate(text)
	return valid || strings.TrimSpace(text) == ""
}

// nameField has a list of the names that fit what is typed, those with most games first. A click takes one.
func nameField(u *dialog.Stack, value *string, names database.Names, title string) (*panel.Field, fyne.CanvasObject) {
	const mostListed, height = 200, 150
	field, rows := panel.NewField(*value), panel.NewRows()
	field.SetPlaceHolder(title)
	var listed database.Names
	field.OnChanged = func(text string) {
		*value = strings.TrimSpace(text)
		listed = names.Matching(text, mostListed)
		table := view.Table{Columns: []view.Column{{Title: title}, {Title: u.T("Games"), Width: 64, Right: true}}}
		for _, name := range listed {
			table.Rows = append(table.Rows, view.TableRow{Cells: []string{name.Text, strconv.Itoa(name.Games)}, Chosen: name.Text == *value})
		}
		rows.Set(table)
	}
	field.OnChanged(*value)
	rows.OnPointed = func(int) {}
	rows.OnPicked = func(row int) {
		field.SetText(listed[row].Text)
		u.Frame.Canvas().Focus(field)
	}
	room := &canvas.Rectangle{}
	room.SetMinSize(fyne.NewSize(0, panel.Zoomed(height)))
	return field, container.NewStack(room, rows)
}

func optional[T core.Variant | opening.Named](fields *dialog.Fields, chosen *database.Optional[T], anyName string, name func(T) string, values ...T) *panel.Select {
	options := []database.Optional[T]{{}}
	for _, value := range values {
		options = append(options, database.Only(value))
	}
	return dialog.Picklist(fields, dialog.When(nil, options...), func(option database.Optional[T]) string {
		if !option.Set {
			return anyName
		}
		return name(option.Value)
	}, func() database.Optional[T] { return *chosen }, func(option database.Optional[T]) { *chosen = option })
}
