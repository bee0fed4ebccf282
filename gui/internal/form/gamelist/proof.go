package gamelist

import (
	"context"

	"gomoku/core"
	"gomoku/gui/internal/app"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/mode/solver"
	"gomoku/gui/internal/view"
	"gomoku/replay"
)

// exportProof asks for the format of the win that is chosen on the solver's page.
func (s *Lists) exportProof() {
	u := s.u
	mode, _ := document.Find[*solver.Mode](u.App.Front())
	win, found := mode.Chosen()
	if !found {
		return
	}
	answer := func(format replay.Format) view.Answer {
		return view.Answer{Label: format.String() + " (" + format.Extension() + ")…", Run: func() { s.exportProofAs(&win, format) }}
	}
	question := view.Question{
		Title:   u.T("Export the proof of {point}", i18n.Point(win.Proof.Move)),
		Text:    u.T("The file holds the position, each defence that needs its own answer, and one branch for the rest."),
		Answers: []view.Answer{answer(replay.FormatLib), answer(replay.FormatSGF)},
	}
	const librarySize = 15
	if rules := win.Position.Rules; rules.Size != librarySize {
		question.Text, question.Answers = view.Lines(question.Text, u.T("A .lib file has no board of this size.")), question.Answers[1:]
	} else if rules.Variant != core.Renju {
		question.Text = view.Lines(question.Text, u.T("A .lib file names no rule, and is read as Renju."))
	}
	u.App.Dialogs.Ask(question)
}

func (s *Lists) exportProofAs(win *solver.Win, format replay.Format) {
	u, files, from := s.u, s.u.App.Files, s.u.App.Front().Origin
	title := u.T("Export the proof of {point}", i18n.Point(win.Proof.Move))
	u.App.Jobs.Start(u.T("Writing the proof out…"), func(ctx context.Context, _ func(float64)) func() {
		record, err := win.Record(ctx, format)
		if err != nil {
			return func() { u.App.Complain(u.T("Could not export the proof"), win.Problem(err)) }
		}
		return func() {
			record.Info.Title = u.T("Proof of {point}", i18n.Point(win.Proof.Move))
			files.AskWhere(files.SuggestPath(record, document.Origin{}, format.Extension()), title, u.T("Export"), func(path string) {
				guardCollection(u, path, from, replay.OneGame(record), func() {
					write := func() error { return replay.Export(path, record, format) }
					files.Write(path, format, from, write, func() { u.App.Tell(view.Good, u.T("Exported"), app.ShortName(path)) })
				})
			})
		}
	})
}
