package dialog

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/app"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
	"gomoku/gui/internal/wrap"
)

// Width suits a dialog of a few lines.
const Width = 440

// Form describes a dialog.
type Form struct {
	Title   string
	Content fyne.CanvasObject
	Width   float32 // before it is zoomed; 0 for the usual one
	Focus   fyne.Focusable
	// Accept labels the main button. Without OnAccept it only closes the dialog, and there is no Cancel.
	Accept string
	// Check, unless it is nil, says what is wrong with the form. The dialog accepts only if that is "".
	Check func() string
	// OnAccept, the Others, and OnCancel are called once the dialog has closed.
	OnAccept, OnCancel func()
	Others             []view.Answer
	// KeepQuestion is asked before quitting, if Changed says that the form holds work. Esc then asks too.
	KeepQuestion string
	Changed      func() bool
}

// Shown is a Form on the stack.
type Shown struct {
	Modal
	// Refit follows a change of the content's size.
	Refit func()
	// ClearProblem takes away what Check has said, once that may no longer be true.
	ClearProblem func()
	// Close takes the dialog away without an answer, as soon as no other lies over it.
	Close func()
}

// Show opens a dialog.
func (s *Stack) Show(form Form) *Shown {
	shown := &Shown{Modal: Modal{Key: func(key fyne.KeyName) { s.browse(form.Content, key) }}}
	var popUp *panel.PopUp
	var uncover func()
	closing := func(then func()) func() {
		return func() {
			s.App.Dispatch(func() {
				if !s.IsOpen(&shown.Modal) {
					return
				}
				popUp.Hide()
				if uncover(); then != nil {
					then()
				}
			})
		}
	}
	problem := Paragraph("")
	problem.Importance, problem.Hidden = widget.DangerImportance, true
	accept := func() (accepted bool) {
		if form.Check != nil {
			problem.SetText(wrap.Breakable(form.Check()))
		}
		if problem.Hidden = problem.Text == ""; !problem.Hidden {
			shown.Refit()
			return false
		}
		closing(form.OnAccept)()
		return true
	}
	shown.Cancel, shown.Accept = closing(form.OnCancel), func() { accept() }
	cancel := shown.Cancel
	shown.Cancel = func() {
		if form.Changed == nil || !form.Changed() {
			cancel()
			return
		}
		s.Ask(view.Question{Title: s.T("Keep your changes?"), Text: s.T("Cancel goes back to them."), Answers: []view.Answer{
			{Label: s.T("Discard"), Run: cancel}, {Label: s.T("Keep them"), Run: shown.Accept},
		}})
	}
	shown.ClearProblem = func() {
		if !problem.Hidden {
			problem.Hide()
			shown.Refit()
		}
	}
	shown.Close = func() { s.WhenOnTop(&shown.Modal, closing(nil)) }
	buttons := container.NewGridWithRows(1)
	if form.OnAccept == nil {
		shown.Accept = cancel
	} else {
		buttons.Add(panel.NewButton(s.T("Cancel"), cancel))
	}
	for _, other := range form.Others {
		buttons.Add(panel.NewButton(other.Label, closing(other.Run)))
	}
	main := panel.NewButton(form.Accept, shown.Accept)
	main.Importance = widget.HighImportance
	buttons.Add(panel.Wide(main, panel.DialogButton))
	shown.Unfinished = func() *app.Unfinished {
		if form.Changed == nil || !form.Changed() {
			return nil
		}
		return &app.Unfinished{Question: form.KeepQuestion, Keep: accept}
	}

	title := &widget.Label{Text: wrap.Breakable(form.Title), TextStyle: fyne.TextStyle{Bold: true}, Wrapping: fyne.TextWrapWord}
	foot := container.NewVBox(problem, panel.Padded(container.NewHBox(layout.NewSpacer(), buttons), panel.Gap, 0, 0, 0))
	middle := container.NewStack(form.Content)
	body := panel.Padded(container.NewBorder(title, foot, nil, nil, middle), panel.Gap, 14, 14, 14)
	popUp = panel.NewPopUp(body, s.Frame.Canvas())
	shown.Refit = func() {
		room := s.Frame.Canvas().Size()
		width := min(room.Width, panel.Zoomed(max(form.Width, Width+panel.DialogButton*float32(len(form.Others)))))
		middle.Objects[0] = form.Content
		// Wrapped text knows its height only once it has its width.
		body.Resize(fyne.NewSize(width, body.MinSize().Height))
		if excess := body.MinSize().Height - room.Height; excess > 0 { // the buttons stay in sight
			scroll := container.NewVScroll(form.Content)
			scroll.SetMinSize(fyne.NewSize(0, form.Content.MinSize().Height-excess-panel.Gap))
			middle.Objects[0] = scroll
		} else {
			form.Content.Move(fyne.Position{})
		}
		popUp.Resize(fyne.NewSize(width, body.MinSize().Height))
		if !popUp.Position().IsZero() { // Fyne does not always centre an open dialog again
			popUp.Move(fyne.NewPos((room.Width-width)/2, max(0, room.Height-popUp.Size().Height)/2))
		}
		popUp.Refresh()
	}
	uncover = s.Cover(&shown.Modal)
	shown.Refit()
	popUp.Show()
	if form.Focus != nil {
		s.Frame.Canvas().Focus(form.Focus)
	}
	return shown
}

// Paragraph is a label that wraps.
func Paragraph(texts ...string) *widget.Label {
	return &widget.Label{Text: wrap.Breakable(view.Lines(texts...)), Wrapping: fyne.TextWrapWord}
}
