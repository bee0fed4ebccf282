package gui

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/picker"
	"gomoku/gui/internal/settings"
	"gomoku/replay"
)

// source is something to open.
type source struct {
	path     string
	text     string          // pasted, where there is no path
	encoding replay.Encoding // chosen just now, or empty
	// again is the game to go back to, when a file is read once more.
	again *origin
}

func (w *window) open(path string) { w.load(source{path: path}) }

// load shows a source's game, or the list of its games. Until then, and if it fails, the open game stays.
func (w *window) load(from source) {
	name, words := shorten(filepath.Base(from.path)), w.naming()
	if from.path == "" {
		name = w.T("Pasted text")
	}
	w.startJob(w.T("Opening “{name}”…", name), func(ctx context.Context, progress func(float64)) func() {
		var file game.File
		if hasOwnExtension(from.path) {
			file, _ = replay.Identify(from.path) // reading it fails for the same cause
		}
		chosenNow := from.encoding != ""
		if !chosenNow && from.path != "" {
			from.encoding = replay.EncodingChoices{Dir: w.dataDir}.For(from.path)
		}
		collection, err := from.read(ctx, progress)
		if err != nil {
			return func() { w.ensureGame(func() { w.failToOpen(from.path, name, err) }) }
		}
		show := w.showing(collection, from, file.Digest, words)
		if !chosenNow {
			return show
		}
		tell := w.rememberEncoding(from.path, from.encoding)
		return func() { show(); tell() }
	})
}

// showing runs off the UI thread, and returns the function that shows what was read.
func (w *window) showing(collection *replay.Collection, from source, held game.Digest, words naming) (show func()) {
	found := origin{path: from.path, held: held, format: collection.Format, encoding: collection.Encoding}
	undecided := from.encoding == "" && misfits(collection.Warnings)
	if len(collection.Games) > 1 {
		found.games = collection
	}
	if from.again != nil {
		found.index, found.at = min(from.again.index, len(collection.Games)-1), from.again.at
	}
	if from.again != nil || found.games == nil {
		found.asksEncoding = undecided
		return w.gameOf(collection, found)
	}
	games, sample := fileCatalogue(words, found), replay.TextSample(nil)
	if undecided {
		sample = collection.Sample()
	}
	return func() {
		w.ensureGame(func() {
			if w.showGames(games); len(sample) > 0 {
				w.askEncoding(sample, found.encoding, func(chosen replay.Encoding) { w.load(source{path: from.path, encoding: chosen}) })
			}
		})
	}
}

func (s source) read(ctx context.Context, progress func(float64)) (*replay.Collection, error) {
	options := replay.LoadOptions{Encoding: s.encoding, Progress: progress}
	if s.path == "" {
		options.Encoding = replay.UTF8 // whatever the text says of the file that it came from
		return replay.LoadBytes(ctx, []byte(s.text), options)
	}
	return replay.Load(ctx, s.path, options)
}

// gameOf takes a game out of a collection, off the UI thread, and returns the function that shows it.
func (w *window) gameOf(collection *replay.Collection, from origin) (show func()) {
	record, warnings := collection.Game(from.index)
	from.warnings = slices.Concat(warnings, collection.Warnings)
	if int(from.at) >= record.Len() {
		from.at = game.Root
	}
	if from.at == game.Root && from.format == replay.FormatLib {
		from.at = record.StartNode()
	}
	return func() {
		if w.isAutosave(from.path) {
			from.inLibrary, from.path = from.path, "" // Save must not write to a file that a running game may own
		}
		if from.ownFile() {
			record.File = game.File{Path: from.path, Digest: from.held}
		}
		w.remember(from.path)
		w.document.arriving = append(w.document.arriving, from)
		w.session.Open(record)
	}
}

func (w *window) remember(path string) {
	if path != "" {
		w.changeMenus(func(s *settings.Settings) { s.Remember(path) })
	}
}

func (w *window) isAutosave(path string) bool { return filepath.Dir(path) == w.autosave.Dir() }

func (w *window) failToOpen(path, name string, err error) {
	if errors.Is(err, fs.ErrNotExist) && slices.Contains(w.settings.Recent, path) {
		w.changeMenus(func(s *settings.Settings) { s.Forget(path) })
	}
	if path == "" {
		w.complain(w.T("Could not paste a game"), w.PasteProblem(err))
	} else {
		w.complain(w.T("Could not open “{name}”", name), w.FileProblem(err))
	}
}

// greetOpened follows the arrival of an opened game. Its warnings stay until something else happens.
func (w *window) greetOpened() {
	t, from := &w.timeline, &w.document.origin
	switch fork := t.findFork(0, 1); {
	case from.at != game.Root:
		t.seek(t.turnTo(from.at))
	case fork >= 0 && from.format == replay.FormatLib,
		fork >= 0 && from.format != replay.FormatGomoku && t.snapshot.Record.Outcome() == game.NoOutcome:
		t.seek(fork) // a book of openings has no last move to speak of
	}
	if len(from.warnings) == 0 {
		return
	}
	detail := w.Warning(from.warnings[0])
	if more := len(from.warnings) - 1; more > 0 {
		detail = lines(detail, w.T("{n} more under View, About this game.", strconv.Itoa(more)))
	}
	w.notice.Message = say(panel.Warning, w.T("Opened with a warning"), detail)
	if from.asksEncoding {
		w.offerEncodings()
	}
}

func (w *window) askToOpen() {
	w.pick(picker.Options{
		Dir: w.lastFolder(), Extensions: replay.ReadableExtensions(), Words: w.pickerWords(w.T("Open a game"), w.T("Open")),
	}, w.open)
}

func (w *window) dropped(_ fyne.Position, items []fyne.URI) {
	if w.gameList != nil && w.topDialog() == w.gameList.modal {
		w.gameList.close()
	}
	if len(items) > 0 && len(w.dialogs) == 0 {
		w.open(items[0].Path())
	}
}

// showDetails says what the record states about the game, and what was odd about its file.
func (w *window) showDetails() {
	const mostWarnings = 50
	record, from := w.timeline.snapshot.Record, &w.document.origin
	info := record.Info
	player := func(c core.Color) string {
		if name := w.playerName(w.timeline.snapshot.State.SeatOf(c)); name != w.sideName(c) {
			return name
		}
		return ""
	}
	var facts []string
	for _, fact := range [][2]string{
		{w.T("Title"), info.Title}, {w.T("Event"), info.Event}, {w.T("Round"), info.Round}, {w.T("Place"), info.Site},
		{w.T("Date"), w.Date(info.Date, record.Started)}, {w.T("Rule"), cmp.Or(info.Rule, w.setupLine(record.Setup))},
		{w.colorName(core.Black), player(core.Black)}, {w.colorName(core.White), player(core.White)},
		{w.T("Result"), w.Outcome(record.Outcome(), w.colorName)},
		{w.T("Moves in all lines"), strconv.Itoa(record.Count())},
		{w.T("Format"), w.Format(from.format)}, {w.T("Text encoding"), string(from.encoding)},
	} {
		if fact[1] != "" {
			facts = append(facts, w.T("{label}: {value}", fact[0], i18n.OneLine(fact[1])))
		}
	}
	for _, warning := range from.warnings[:min(len(from.warnings), mostWarnings)] {
		facts = append(facts, "• "+w.Warning(warning))
	}
	text := container.NewVScroll(paragraph(lines(facts...)))
	height := 20 * float32(len(facts)+1) // a line for each fact, and the padding
	if len(from.warnings) > 0 {
		height = 280 // they may be many and long
	}
	text.SetMinSize(fyne.NewSize(0, height))
	w.ask(question{title: w.T("About this game"), content: text, width: 540, accept: w.T("Close")})
}
