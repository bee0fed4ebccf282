package dialog

import (
	"fmt"
	"time"
	"unicode/utf8"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/picker"
	"gomoku/gui/internal/view"
)

// Ask shows a question. It returns the function that takes it back.
func (s *Stack) Ask(q view.Question) (withdraw func()) {
	if q.Progress != nil {
		return s.showProgress(q)
	}
	content := container.NewVBox(Paragraph(q.Text))
	if q.Option != nil {
		box := panel.NewCheck(q.Option.Label)
		box.OnChanged = func(ticked bool) { q.Option.Ticked = ticked }
		content.Add(box)
	}
	form := Form{Title: q.Title, Content: content, Accept: s.T("Close"), OnCancel: q.Cancelled}
	if q.Field != nil {
		field := panel.NewField(q.Field.Text)
		field.CursorColumn, form.Check = utf8.RuneCountInString(q.Field.Text), q.Field.Check
		field.SetPlaceHolder(q.Field.Hint)
		field.OnChanged = func(text string) { q.Field.Text = text }
		content.Add(container.NewBorder(nil, nil, widget.NewLabel(q.Field.Label), nil, field))
		if q.Field.Focused {
			form.Focus = field
		}
	}
	if q.Aside != nil {
		form.Others = []view.Answer{*q.Aside}
	}
	if last := len(q.Answers) - 1; last >= 0 {
		form.Accept, form.OnAccept, form.Others = q.Answers[last].Label, q.Answers[last].Run, q.Answers[:last]
	}
	return s.Show(form).Close
}

func (s *Stack) showProgress(q view.Question) (withdraw func()) {
	const tick = 100 * time.Millisecond
	bar, began, caption, timer := widget.NewProgressBar(), time.Now(), "", s.App.Tasks.Slot()
	bar.TextFormatter = func() string { return caption }
	shown := s.Show(Form{Title: q.Title, Content: panel.Padded(bar, 0, 0, panel.Gap, 0), Accept: s.T("Cancel"), OnCancel: q.Cancelled})
	var update func()
	update = func() {
		done := q.Progress()
		if text := progressCaption(done, time.Since(began)); text != caption {
			caption = text
			bar.SetValue(done)
		}
		if s.IsOpen(&shown.Modal) {
			timer.After(tick, update)
		}
	}
	update()
	return shown.Close
}

// progressCaption gives the time waited for work that cannot tell how far it has come. An animation would take a core from it.
func progressCaption(done float64, waited time.Duration) string {
	if done == 0 {
		return fmt.Sprintf("%d:%02d", waited/time.Minute, waited%time.Minute/time.Second)
	}
	return fmt.Sprintf("%d%%", int(100*done))
}

// PickFile shows the file picker.
func (s *Stack) PickFile(q view.FileQuestion) {
	m := &Modal{}
	uncover := s.Cover(m)
	picker.Show(s.Frame, picker.Options{
		Saving: q.Saving, Dir: q.Dir, Name: q.Name, Extensions: q.Extensions, Root: s.PickerRoot, Words: s.pickerWords(q),
		// An answer from the disk may close the picker, so it waits while a dialog lies over that.
		Do:      func(f func()) { s.App.Tasks.Post(func() { s.WhenOnTop(m, f) }) },
		Covered: func() bool { return s.Top() != m },
		Done: func(path string) {
			s.App.Dispatch(func() {
				if uncover(); path != "" {
					q.Chosen(path)
				}
			})
		},
	})
}

func (s *Stack) pickerWords(q view.FileQuestion) picker.Words {
	return picker.Words{
		Title: q.Title, Accept: q.Accept, Empty: q.Empty, Folder: q.Folder, Cancel: s.T("Cancel"), Name: s.T("Name"), Up: s.T("Up"),
		NewFolder: s.T("New folder"), Create: s.T("Create"),
		Home: s.T("Home"), Desktop: s.T("Desktop"), Documents: s.T("Documents"), Downloads: s.T("Downloads"),
		AllFiles: s.T("All files"), Replace: s.T("Replace"),
		AskReplace: func(name string) string { return s.T("“{name}” exists already. Replace it?", name) },
		NotFound:   func(name string) string { return s.T("“{name}” was not found.", name) },
		BadName:    s.T("That name cannot be used."),
		Date:       s.Moment,
		Problem:    s.FileProblem,
	}
}
