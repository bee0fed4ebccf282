package app

import (
	"cmp"
	"context"
	"slices"

	"gomoku/core/game"
	"gomoku/gui/internal/document"
	"gomoku/replay"
)

func isMisfit(warning replay.Warning) bool { return warning.Kind == replay.WarnBadCharacters }

func (f *Files) encodings() replay.EncodingChoices { return replay.EncodingChoices{Dir: f.app.DataDir} }

// offerEncodings asks for the encoding of the record in front.
func (f *Files) offerEncodings() {
	a, d := f.app, f.app.Front()
	record := d.Timeline.Snapshot.Record
	current := cmp.Or(record.Info.Encoding, d.Origin.Encoding)
	a.Jobs.Start(a.Words.T("Text encoding"), func(context.Context, func(float64)) func() {
		sample := replay.SampleOf(record, current)
		return func() {
			a.window.ChooseEncoding(sample, current, func(chosen replay.Encoding) { f.readAgain(d, chosen) })
		}
	})
}

// readAgain goes back to the file and to the same position in it, unless that would leave edits behind.
func (f *Files) readAgain(d *document.Document, encoding replay.Encoding) {
	s, from := d.Timeline.Snapshot, d.Origin
	if edited := !s.OnlyOpened || d.Parent != nil; from.Path != "" && (!edited || s.Record.Info.Encoding == "") {
		f.Load(Source{Path: from.Path, Encoding: encoding, again: &from.Index, at: d.Timeline.Node()})
		return
	}
	d.Edit(func(record *game.Record, at game.NodeID) (game.NodeID, error) {
		return at, replay.Reread(record, encoding)
	}, nil)
	d.Origin.Encoding, d.Origin.Warnings = encoding, slices.DeleteFunc(slices.Clone(from.Warnings), isMisfit)
	if from.Path != "" {
		f.app.Disk.Run(func(context.Context) func() { return f.rememberEncoding(from.Path, encoding) })
	}
}

// rememberEncoding runs off the UI thread, and returns the function that tells of a failure.
func (f *Files) rememberEncoding(path string, encoding replay.Encoding) (tell func()) {
	err := f.encodings().Remember(path, encoding)
	return func() {
		if err != nil {
			f.app.Complain(f.app.Words.T("Could not remember the encoding"), f.app.Words.FileProblem(err))
		}
	}
}
