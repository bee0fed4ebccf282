package dialog

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/panel"
)

// Fields are the controls of a form that depend on each other. After each change every
// one is filled again, with only the values that go with the rest.
type Fields struct{ fills []func() }

// OnFill adds a control's way of filling itself.
func (f *Fields) OnFill(fill func()) { f.fills = append(f.fills, fill) }

// Refill fills every control.
func (f *Fields) Refill() {
	for _, fill := range f.fills {
		fill()
	}
}

// Row returns a labelled control.
func Row(label string, control fyne.CanvasObject) Labelled { return Labelled{label, control} }

// Picklist is a drop-down over values. With one value or none it is disabled.
// The present value is always among them, even if the settings file has an unusual one.
func Picklist[T comparable](f *Fields, values func() []T, name func(T) string, get func() T, set func(T)) *panel.Select {
	list := panel.NewSelect()
	var shown []T
	list.OnChanged = func(string) {
		set(shown[list.SelectedIndex()])
		f.Refill()
	}
	f.OnFill(func() {
		if shown = values(); !slices.Contains(shown, get()) {
			shown = append(shown, get())
		}
		list.Options, list.Selected = nil, name(get())
		for _, value := range shown {
			list.Options = append(list.Options, name(value))
		}
		panel.SetEnabled(list, len(shown) > 1)
		list.Refresh()
	})
	return list
}

// When returns values for a Picklist that offers them only while the condition holds.
func When[T comparable](condition func() bool, values ...T) func() []T {
	return func() []T {
		if condition == nil || condition() {
			return slices.Clone(values)
		}
		return nil
	}
}

// Labelled is a row of a form.
type Labelled struct {
	Label   string
	Control fyne.CanvasObject
}

// Column lays rows out below each other.
func Column(rows ...Labelled) *fyne.Container {
	form := container.New(layout.NewFormLayout())
	for _, row := range rows {
		label := widget.NewLabel(row.Label)
		form.Add(container.NewGridWrap(fyne.NewSize(max(panel.Zoomed(116), label.MinSize().Width), label.MinSize().Height), label))
		form.Add(row.Control)
	}
	return form
}

// TwoColumns lays rows out side by side.
func TwoColumns(left, right []Labelled) *fyne.Container {
	return container.NewGridWithColumns(2, Column(left...), Column(right...))
}
