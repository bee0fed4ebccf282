package picker

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/wrap"
)

const questionWidth = 420

// askReplace starts on Cancel, so that an Enter held too long loses no file.
func (p *picker) askReplace(path string) {
	var replace *button
	keys := func(key *fyne.KeyEvent) bool {
		switch key.Name {
		case fyne.KeyEscape:
			p.closeQuestion()
		case fyne.KeyLeft:
			p.canvas.Focus(p.keep)
		case fyne.KeyRight:
			p.canvas.Focus(replace)
		default:
			return false
		}
		return true
	}
	p.keep = newButton(p.Words.Cancel, nil, keys, p.closeQuestion)
	replace = newButton(p.Words.Replace, nil, keys, func() {
		p.closeQuestion()
		p.finish(path)
	})
	replace.Importance = widget.DangerImportance

	text := &widget.Label{Text: wrap.Breakable(p.Words.AskReplace(filepath.Base(path))), Wrapping: fyne.TextWrapWord}
	text.Resize(fyne.NewSize(panel.Zoomed(questionWidth), 0)) // wrapped text knows its height only from its width
	content := inset(container.NewVBox(atLeast(questionWidth, text), buttonRow(p.keep, replace)))
	p.question = panel.NewPopUp(content, p.canvas)
	p.question.Show()
	p.canvas.Focus(p.keep)
}

func (p *picker) closeQuestion() {
	if p.question != nil {
		p.question.Hide()
		p.question = nil
		p.focusName()
	}
}
