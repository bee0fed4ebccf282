package gui

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gomoku/core/game"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/wrap"
	"gomoku/replay"
)

// hasEncoding reports whether the origin is a file whose text could be read in another way.
func (o *origin) hasEncoding() bool {
	return o.path != "" && o.format != replay.FormatGomoku && o.encoding != "" && !strings.HasPrefix(string(o.encoding), "UTF-16")
}

func misfits(warnings []replay.Warning) bool {
	return slices.ContainsFunc(warnings, func(w replay.Warning) bool { return w.Kind == replay.WarnBadCharacters })
}

func (w *window) encodingCommand() *command {
	return &command{
		label: w.T("Text encoding…"), run: w.offerEncodings,
		enabled: func() bool { return w.document.origin.hasEncoding() || w.timeline.snapshot.Record.Info.Encoding != "" },
	}
}

// offerEncodings asks for the encoding of the record on screen.
func (w *window) offerEncodings() {
	record := w.timeline.snapshot.Record
	current := cmp.Or(record.Info.Encoding, w.document.origin.encoding)
	w.startJob(w.T("Text encoding"), func(context.Context, func(float64)) func() {
		sample := replay.SampleOf(record, current)
		return func() { w.askEncoding(sample, current, w.readAgain) }
	})
}

// readAgain goes back to the file and to the same position in it, unless that would take edits off the screen.
func (w *window) readAgain(encoding replay.Encoding) {
	t, from := &w.timeline, w.document.origin
	file, at := t.snapshot.File, t.node()
	edited := file.Behind || file.Path != "" && file.Path != from.path
	if from.path != "" && (!edited || t.snapshot.Record.Info.Encoding == "") {
		w.load(source{path: from.path, encoding: encoding, again: &origin{index: from.index, at: at}})
		return
	}
	w.session.Edit(t.snapshot, at, func(record *game.Record) (game.NodeID, error) { return at, replay.Reread(record, encoding) })
	w.document.origin.encoding = encoding
	w.document.origin.warnings = slices.DeleteFunc(slices.Clone(from.warnings), func(w replay.Warning) bool { return w.Kind == replay.WarnBadCharacters })
	if from.path != "" {
		w.startJob(w.T("Text encoding"), func(context.Context, func(float64)) func() { return w.rememberEncoding(from.path, encoding) })
	}
}

// rememberEncoding runs off the UI thread, and returns the function that tells of a failure.
func (w *window) rememberEncoding(path string, encoding replay.Encoding) (tell func()) {
	err := replay.EncodingChoices{Dir: w.dataDir}.Remember(path, encoding)
	return func() {
		if err != nil {
			w.complain(w.T("Could not remember the encoding"), w.FileProblem(err))
		}
	}
}

// keepingEncoding returns the function that exports a record, so that the new file too opens in the record's encoding.
func (w *window) keepingEncoding(path string, record *game.Record, to target) func() error {
	return func() error {
		if err := to.write(path); err != nil {
			return err
		}
		// Without it the file is whole all the same, and its encoding can be chosen again.
		_ = replay.EncodingChoices{Dir: w.dataDir}.Exported(path, record, to.format)
		return nil
	}
}

// askEncoding shows the sample in each encoding. It starts at the current one, or at the first that fits if that does not.
func (w *window) askEncoding(sample replay.TextSample, current replay.Encoding, use func(replay.Encoding)) {
	if len(sample) == 0 {
		w.complain(w.T("Text encoding"), w.T("The text of this game reads the same in every encoding."))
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
	cause, start := w.T("The text was read as {encoding}.", string(current)), slices.Index(encodings, current)
	if _, misfits := sample.In(current); misfits > 0 {
		cause = w.T("Some text is not valid {encoding}. The moves are not affected.", string(current))
	}
	if !fits(current) {
		start = cmp.Or(1+slices.IndexFunc(encodings, fits), 1+start) - 1
	}
	choices, preview := panel.NewSelect(), paragraph("")
	for _, encoding := range encodings {
		texts, _ := sample.In(encoding)
		glimpse := []rune(i18n.OneLine(strings.Join(texts, " ")))
		choices.Options = append(choices.Options, i18n.Join(w.Encoding(encoding), string(glimpse[:min(len(glimpse), glimpseRunes)])))
	}
	choices.OnChanged = func(string) {
		texts, _ := sample.In(encodings[choices.SelectedIndex()])
		preview.SetText(wrap.Breakable(lines(texts...)))
	}
	choices.SetSelectedIndex(start)
	shown := container.NewVScroll(preview)
	shown.SetMinSize(fyne.NewSize(0, previewHeight))
	accepted := false
	w.ask(question{
		title: w.T("Text encoding"), width: 540, accept: w.T("Use this encoding"), focus: choices,
		content:  container.NewVBox(paragraph(lines(cause, w.T("Choose the encoding in which it reads well."))), choices, shown),
		onAccept: func() bool { accepted = true; return true },
		onClosed: func() {
			if accepted {
				use(encodings[choices.SelectedIndex()])
			}
		},
	})
}

const (
	glimpseRunes  = 12 // of the sample, beside each encoding's name
	previewHeight = 170
)
