package record

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
	"gomoku/gui/internal/wrap"
	"gomoku/replay"
)

const (
	glimpseRunes  = 12 // of the sample, beside each encoding's name
	previewHeight = 170
)

// ChooseEncoding shows the sample in each encoding. It starts at the current one, or at the first that fits if that does not.
func ChooseEncoding(u *dialog.Stack, sample replay.TextSample, current replay.Encoding, use func(replay.Encoding)) {
	if len(sample) == 0 {
		u.App.Complain(u.T("Text encoding"), u.T("The text of this game reads the same in every encoding."))
		return
	}
	encodings := replay.Encodings()
	if !slices.Contains(encodings, current) {
		encodings = append(encodings, current)
	}
	// A stray byte or two says little against an encoding.
	fits := func(encoding replay.Encoding) bool {
		_, misfits := sample.In(encoding)
		return 4*misfits <= len(sample)
	}
	cause, start := u.T("The text was read as {encoding}.", string(current)), slices.Index(encodings, current)
	if _, misfits := sample.In(current); misfits > 0 {
		cause = u.T("Some text is not valid {encoding}. The moves are not affected.", string(current))
	}
	if !fits(current) {
		start = cmp.Or(1+slices.IndexFunc(encodings, fits), 1+start) - 1
	}
	choices, preview := panel.NewSelect(), dialog.Paragraph("")
	for _, encoding := range encodings {
		texts, _ := sample.In(encoding)
		glimpse := []rune(i18n.OneLine(strings.Join(texts, " ")))
		choices.Options = append(choices.Options, i18n.Join(u.Encoding(encoding), string(glimpse[:min(len(glimpse), glimpseRunes)])))
	}
	choices.OnChanged = func(string) {
		texts, _ := sample.In(encodings[choices.SelectedIndex()])
		preview.SetText(wrap.Breakable(view.Lines(texts...)))
	}
	choices.SetSelectedIndex(start)
	shown := container.NewVScroll(preview)
	shown.SetMinSize(fyne.NewSize(0, panel.Zoomed(previewHeight)))
	u.Show(dialog.Form{
		Title: u.T("Text encoding"), Width: 540, Accept: u.T("Use this encoding"), Focus: choices,
		Content:  container.NewVBox(dialog.Paragraph(view.Lines(cause, u.T("Choose the encoding in which it reads well."))), choices, shown),
		OnAccept: func() { use(encodings[choices.SelectedIndex()]) },
	})
}
