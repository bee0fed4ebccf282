package panel

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/view"
)

const taskHeight = 27

// Checklist is a short list of things to do. It keeps the chosen one in sight.
type Checklist struct {
	widget.BaseWidget
	OnPicked func(index int)

	tasks  []view.Task
	rows   *fyne.Container
	scroll *container.Scroll
}

// NewChecklist returns an empty list.
func NewChecklist() *Checklist {
	l := &Checklist{rows: container.New(layout.NewCustomPaddedVBoxLayout(0))}
	l.scroll = container.NewVScroll(l.rows)
	l.ExtendBaseWidget(l)
	return l
}

// Tasks returns what the list shows.
func (l *Checklist) Tasks() []view.Task { return l.tasks }

// Set shows tasks.
func (l *Checklist) Set(tasks []view.Task) {
	if slices.Equal(tasks, l.tasks) {
		return
	}
	l.tasks, l.rows.Objects = tasks, nil
	for i, task := range tasks {
		row := &taskRow{task: task, tapped: func() { l.OnPicked(i) }}
		row.ExtendBaseWidget(row)
		l.rows.Objects = append(l.rows.Objects, row)
	}
	l.Refresh()
}

func (l *Checklist) revealChosen() {
	top := Zoomed(taskHeight) * float32(max(0, slices.IndexFunc(l.tasks, func(t view.Task) bool { return t.Chosen })))
	highest := max(0, l.rows.MinSize().Height-l.scroll.Size().Height)
	l.scroll.Offset.Y = min(max(l.scroll.Offset.Y, top+Zoomed(taskHeight)-l.scroll.Size().Height), top, highest)
	l.scroll.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (l *Checklist) CreateRenderer() fyne.WidgetRenderer {
	margin := Zoomed(5)
	back := rounded()
	return &renderer{l, []fyne.CanvasObject{back, l.scroll}, fixedSize(Width, taskHeight+10), func(size fyne.Size) {
		back.FillColor = theme.Color(palette.Card)
		back.Resize(size)
		back.Refresh()
		place(l.scroll, margin, margin, size.Width-2*margin, size.Height-2*margin)
		l.revealChosen()
	}}
}

type taskRow struct {
	widget.BaseWidget
	task   view.Task
	tapped func()
}

func (r *taskRow) Tapped(*fyne.PointEvent) { r.tapped() }

func (r *taskRow) CreateRenderer() fyne.WidgetRenderer {
	margin, tickSide := Zoomed(9), Zoomed(18)
	back := &canvas.Rectangle{CornerRadius: theme.Size(theme.SizeNameButtonRadius)}
	back.Hidden = !r.task.Chosen
	title, figure := &canvas.Text{TextSize: Zoomed(13.5), TextStyle: fyne.TextStyle{Bold: r.task.Chosen}}, smallText()
	tick := widget.NewIcon(nil)
	if r.task.Done {
		tick.Resource = theme.NewColoredResource(theme.ConfirmIcon(), palette.GoodText)
	}
	return &renderer{r, []fyne.CanvasObject{back, title, figure, tick}, fixedSize(0, taskHeight), func(size fyne.Size) {
		back.FillColor = theme.Color(theme.ColorNameSelection)
		back.Resize(size)
		back.Refresh()
		right := size.Width - margin
		if r.task.Done {
			right -= tickSide
			place(tick, right+2, (size.Height-tickSide)/2, tickSide, tickSide)
			tick.Refresh()
		}
		width := fyne.MeasureText(r.task.Figure, figure.TextSize, figure.TextStyle).Width + 1
		place(figure, right-width, 0, width, size.Height)
		place(title, margin, 0, right-width-margin-4, size.Height)
		write(figure, r.task.Figure, palette.Quiet)
		write(title, r.task.Title, theme.ColorNameForeground)
	}}
}
