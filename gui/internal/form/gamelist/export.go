package gamelist

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2/container"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/app"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/narrator"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
	"gomoku/gui/internal/wrap"
	"gomoku/replay"
	"gomoku/replay/picture"
)

// subject is a game to export.
type subject struct {
	record *game.Record
	from   document.Origin
	// A still picture shows position, and an animation the line up to end.
	position, end game.NodeID
	names         [2]string    // by seat
	among         replay.Games // the list that it is one of, if any
	exported      func(name string)
}

// target is one way to export a subject.
type target struct {
	label, extension string
	note             string                  // what the file will lack, or show
	format           replay.Format           // 0 for a picture
	write            func(path string) error // nil if the game cannot be written so
}

func (s *Lists) exportShown() {
	u := s.u
	t := u.App.Front().Timeline
	shown := subject{
		record: t.Snapshot.RecordAt(time.Now()), from: u.App.Front().Origin, position: t.Node(), end: t.Finish(),
		names: [2]string{u.App.Front().Say.PlayerName(core.SeatA), u.App.Front().Say.PlayerName(core.SeatB)},
		exported: func(name string) {
			u.App.Tell(view.Good, u.T("Exported"), name)
		},
	}
	if games := shown.from.Games; games != nil {
		shown.among = games.All()
	}
	if t.Live() {
		shown.position = shown.record.End // with a resignation, if there was one
	}
	s.export(func(context.Context) (subject, error) { return shown, nil })
}

// export offers the targets of the subject that find returns, which runs off the UI thread.
func (s *Lists) export(find func(context.Context) (subject, error)) {
	u := s.u
	words := narrator.NamingOf(*u.Words, &u.App.Prefs.Settings)
	u.App.Jobs.Start(u.T("Preparing to export…"), func(ctx context.Context, _ func(float64)) func() {
		chosen, err := find(ctx)
		if err != nil {
			return func() { u.App.Complain(u.T("Could not export the game"), u.FileProblem(err)) }
		}
		targets := slices.Concat(chosen.recordTargets(words), chosen.pictureTargets(words.Words), []target{chosen.sheetTarget(words.Words)})
		return func() { s.showExport(chosen, targets) }
	})
}

func (s subject) recordTargets(words narrator.Naming) []target {
	black := words.Sides(s.record.Rules)(core.Black)
	var targets []target
	for _, format := range replay.WritableFormats() {
		losses := replay.Losses(s.record, format)
		next := target{label: words.Format(format), extension: format.Extension(), format: format, note: words.Losses(losses, black)}
		if !slices.Contains(losses, replay.LossBoard) {
			next.write = func(path string) error { return replay.Export(path, s.record, format) }
		}
		targets = append(targets, next)
	}
	return targets
}

type drawing func(io.Writer, *game.Record, game.NodeID, picture.Options) error

func (s subject) pictureTargets(words i18n.Words) []target {
	writer := func(draw drawing, at game.NodeID) func(string) error {
		face, _ := words.Faces()
		options := picture.Options{Names: s.names, Note: words.Setup(s.record.Setup), Forms: face.Forms}
		if outcome := s.record.Outcome(); at == s.record.End && outcome != game.NoOutcome {
			options.Note = i18n.Join(options.Note, words.Outcome(outcome, narrator.Naming{Words: words}.Sides(s.record.Rules)))
		}
		return func(path string) error {
			var data bytes.Buffer
			if err := draw(&data, s.record, at, options); err != nil {
				return err
			}
			return replay.WriteFile(path, data.Bytes())
		}
	}
	still := words.T("A picture of the position, with move numbers. It cannot be opened as a game.")
	return []target{
		{label: words.T("PNG picture"), extension: ".png", note: still, write: writer(picture.PNG, s.position)},
		{label: words.T("SVG picture"), extension: ".svg", note: still, write: writer(picture.SVG, s.position)},
		{
			label: words.T("Animated GIF"), extension: ".gif", write: writer(picture.GIF, s.end),
			note: words.T("The whole line, move by move. It cannot be opened as a game."),
		},
	}
}

func (s *Lists) showExport(chosen subject, targets []target) {
	u := s.u
	formats, note := panel.NewSelect(), dialog.Paragraph("")
	for _, each := range targets {
		formats.Options = append(formats.Options, each.label+" ("+each.extension+")")
	}
	var all []view.Answer
	if count := chosen.among.Count; count > 1 {
		all = []view.Answer{{Label: u.T("All {n} games…", strconv.Itoa(count)), Run: func() { exportAll(u, chosen) }}}
	}
	refit := u.Show(dialog.Form{
		Others: all,
		Title:  u.T("Export the game"), Content: container.NewVBox(formats, note), Accept: u.T("Export…"), Focus: formats,
		Check: func() string {
			if targets[s.lastExport].write == nil {
				return u.T("Choose another format.")
			}
			return ""
		},
		OnAccept: func() {
			to, files := targets[s.lastExport], u.App.Files
			files.AskWhere(files.SuggestPath(chosen.record, chosen.from, to.extension), u.T("Export the game"), u.T("Export"), func(path string) {
				guardCollection(u, path, chosen.from, replay.OneGame(chosen.record), func() {
					files.Write(path, to.format, chosen.from, func() error { return s.keepingEncoding(path, chosen.record, to) }, func() { chosen.exported(app.ShortName(path)) })
				})
			})
		},
	}).Refit
	formats.OnChanged = func(string) {
		s.lastExport = formats.SelectedIndex()
		note.SetText(wrap.Breakable(targets[s.lastExport].note))
		refit()
	}
	formats.SetSelectedIndex(s.lastExport)
}

// keepingEncoding exports a record so that the new file too opens in the record's encoding.
func (s *Lists) keepingEncoding(path string, record *game.Record, to target) error {
	if err := to.write(path); err != nil {
		return err
	}
	// Without it the file is whole all the same, and its encoding can be chosen again.
	_ = replay.EncodingChoices{Dir: s.u.App.DataDir}.Exported(path, record, to.format)
	return nil
}
