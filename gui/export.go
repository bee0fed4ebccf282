package gui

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
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/wrap"
	"gomoku/replay"
	"gomoku/replay/picture"
)

// subject is a game to export.
type subject struct {
	record *game.Record
	from   origin
	// A still picture shows position, and an animation the line up to end.
	position, end game.NodeID
	names         [2]string // by seat
	exported      func(name string)
	among         replay.Games // the list that it is one of, if any
}

// target is one way to export a subject.
type target struct {
	label, extension string
	note             string                  // what the file will lack, or show
	format           replay.Format           // 0 for a picture
	write            func(path string) error // nil if the game cannot be written so
}

func (w *window) exportShown() {
	t := &w.timeline
	shown := subject{
		record: t.snapshot.RecordAt(time.Now()), from: w.document.origin, position: t.node(), end: lastNode(t.steps),
		names: [2]string{w.playerName(core.SeatA), w.playerName(core.SeatB)},
		exported: func(name string) {
			w.tell(panel.Good, w.T("Exported"), name)
			w.draw()
		},
	}
	if games := shown.from.games; games != nil {
		shown.among = games.All()
	}
	if t.live() {
		shown.position = shown.record.End // with a resignation, if there was one
	}
	if shown.end == t.present {
		shown.end = shown.record.End
	}
	w.export(func(context.Context) (subject, error) { return shown, nil })
}

// export offers the targets of the subject that find returns, which runs off the UI thread.
func (w *window) export(find func(context.Context) (subject, error)) {
	words := w.naming()
	w.startJob(w.T("Preparing to export…"), func(ctx context.Context, _ func(float64)) func() {
		chosen, err := find(ctx)
		if err != nil {
			return func() { w.complain(w.T("Could not export the game"), w.FileProblem(err)) }
		}
		targets := slices.Concat(chosen.recordTargets(words), chosen.pictureTargets(words.Words))
		return func() { w.showExport(chosen, targets) }
	})
}

func (s subject) recordTargets(words naming) []target {
	black := words.sides(s.record.Rules)(core.Black)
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
			options.Note = i18n.Join(options.Note, words.Outcome(outcome, naming{Words: words}.sides(s.record.Rules)))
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

func (w *window) showExport(chosen subject, targets []target) {
	formats, note := panel.NewSelect(), paragraph("")
	for _, each := range targets {
		formats.Options = append(formats.Options, each.label+" ("+each.extension+")")
	}
	accepted, all, allLabel := false, false, ""
	if count := chosen.among.Count; count > 1 {
		allLabel = w.T("All {n} games…", strconv.Itoa(count))
	}
	refit := w.ask(question{
		title: w.T("Export the game"), content: container.NewVBox(formats, note), width: dialogWidth, accept: w.T("Export…"), focus: formats,
		onAccept: func() bool {
			accepted = targets[w.lastExport].write != nil
			return accepted
		},
		other: allLabel, onOther: func() bool {
			all = true
			return true
		},
		onClosed: func() {
			if all {
				w.exportAll(chosen)
			} else if to := targets[w.lastExport]; accepted {
				w.askWhere(w.suggestPath(chosen.record, chosen.from, to.extension), w.T("Export the game"), w.T("Export"), func(path string) {
					write := func() { w.write(path, to.format, chosen.from, w.keepingEncoding(path, chosen.record, to), chosen.exported) }
					w.guardCollection(path, chosen.from, replay.OneGame(chosen.record), write)
				})
			}
		},
	})
	formats.OnChanged = func(string) {
		w.lastExport = formats.SelectedIndex()
		note.SetText(wrap.Breakable(targets[w.lastExport].note))
		refit()
	}
	formats.SetSelectedIndex(w.lastExport)
}
