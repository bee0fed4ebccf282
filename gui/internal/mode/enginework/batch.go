package enginework

import (
	"context"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/task"
	"gomoku/replay"
	"gomoku/replay/library"
	"gomoku/replay/review"
)

// MostGames bounds a batch, whose reviews are all in memory.
const MostGames = 5000

// Batch is games to review.
type Batch struct {
	From   document.Origin // the file, or zero for the library
	Games  []Listed
	Assume core.Variant // for those that state no rule
}

// Listed is a game of a list.
type Listed struct {
	*library.Entry
	Title string
}

// Reviewable leaves out an unfinished game of the library, since a review would be help in it.
func Reviewable(e *library.Entry) bool {
	return e.Err == nil && e.Moves > 0 && (e.Path == "" || !e.Study && e.Outcome != game.NoOutcome)
}

// read runs off the UI thread.
func (b *Batch) read(ctx context.Context, index int) (*game.Record, error) {
	if b.From.Games == nil {
		return replay.OpenContext(ctx, b.Games[index].Path)
	}
	record, _ := b.From.Games.Game(b.Games[index].Index)
	return record, nil
}

// verdict is what has become of one game.
type verdict struct {
	review   *game.Review
	outcome  game.Outcome // a game that stated no rule has one only now
	accuracy [2]float64   // Black's and White's, or noAccuracy
	err      error
}

const noAccuracy = -1

func (v *verdict) given() bool { return v.review != nil || v.err != nil }

// judge runs off the UI thread. It returns the record only if that has gained a review.
func (b *Batch) judge(ctx context.Context, index int) (v verdict, reviewed *game.Record) {
	record, err := b.read(ctx, index)
	if err != nil {
		return verdict{err: err}, nil
	}
	if !library.HasReview(record) {
		if err := b.review(ctx, record); err != nil {
			return verdict{err: err}, nil
		}
		reviewed = record
	}
	state, _ := record.StateAt(record.End) // the record is valid
	v.review, v.outcome = record.Review, record.Outcome()
	for i, color := range [...]core.Color{core.Black, core.White} {
		var rated bool
		if v.accuracy[i], rated = review.Accuracy(v.review, state.SeatOf(color)); !rated {
			v.accuracy[i] = noAccuracy
		}
	}
	return v, reviewed
}

// review gives a record its review, and first a rule if it has none.
func (b *Batch) review(ctx context.Context, record *game.Record) (err error) {
	variant := b.Assume
	if record.Under(variant).Rules.Validate() != nil { // such as Renju with a line of four
		variant = core.Freestyle
	}
	if err := assume(record, variant); err != nil {
		return err
	}
	record.Review, err = review.Game(ctx, record, record.End, review.Options{})
	return err
}

func assume(record *game.Record, variant core.Variant) error {
	if record.Rules.Variant != core.Unjudged {
		return nil
	}
	return record.Judge(variant)
}

// batchRun hands the games out to workers, and keeps each review as it comes.
type batchRun struct {
	Batch
	work     *Work
	workers  []*task.Slot
	next     int // the first game that no worker has taken
	verdicts []verdict
	archive  *archive // of a file's games, once one has gained a review
}

// StartReview ends any earlier batch, whose reviews stay, and shows the new one in d.
func (w *Work) StartReview(d *document.Document, batch Batch) {
	const mostWorkers = 8
	if w.batch != nil {
		w.batch.stop()
	}
	w.batch = &batchRun{Batch: batch, work: w, verdicts: make([]verdict, len(batch.Games))}
	for range min(max(1, runtime.GOMAXPROCS(0)-1), mostWorkers) { // one processor is the player's
		w.batch.workers = append(w.batch.workers, w.tasks.Slot())
	}
	w.batch.start()
	d.OpenWorkbench(batchPage)
}

// start also tries the games again that have failed.
func (r *batchRun) start() {
	r.next = 0
	for i := range r.verdicts {
		if r.verdicts[i].err != nil {
			r.verdicts[i] = verdict{}
		}
	}
	for _, worker := range r.workers {
		r.employ(worker)
	}
}

func (r *batchRun) stop() {
	for _, worker := range r.workers {
		worker.Stop()
	}
}

func (r *batchRun) running() bool { return slices.ContainsFunc(r.workers, (*task.Slot).Running) }

func (r *batchRun) employ(worker *task.Slot) {
	for r.next < len(r.verdicts) && r.verdicts[r.next].given() {
		r.next++
	}
	if r.next == len(r.verdicts) {
		return
	}
	index := r.next
	r.next++
	worker.Start(func(ctx context.Context) func() {
		v, reviewed := r.judge(ctx, index)
		return func() {
			if r.verdicts[index] = v; reviewed != nil {
				r.keep(index, reviewed)
			}
			r.employ(worker)
		}
	})
}

func (r *batchRun) keep(index int, reviewed *game.Record) {
	if r.From.Games == nil {
		r.work.host.KeepReview(r.Games[index].Path, reviewed, func(err error) { r.verdicts[index].err = err })
		return
	}
	if r.archive == nil {
		var path string // an archive that is reviewed further, as a whole, is not copied
		if filepath.Dir(r.From.Path) == r.work.folder && r.From.Format == replay.FormatZip && len(r.Games) == len(r.From.Games.Games) && len(r.From.Games.Warnings) == 0 {
			path = r.From.Path
		}
		r.archive = r.work.newArchive(r.name(), path)
	}
	r.archive.keep(r.games())
}

// name is that of the games' zip.
func (r *batchRun) name() string {
	const suffix, longest = " reviewed", 50
	stem := []rune("games")
	if name := filepath.Base(r.From.Path); r.From.Path != "" {
		stem = []rune(strings.TrimSuffix(strings.TrimSuffix(name, filepath.Ext(name)), suffix))
	}
	return string(stem[:min(len(stem), longest)]) + suffix
}

// games returns all of the batch, with the reviews so far.
func (r *batchRun) games() replay.Games {
	verdicts := slices.Clone(r.verdicts)
	return replay.Games{Count: len(verdicts), Game: func(ctx context.Context, index int) (*game.Record, error) {
		record, err := r.read(ctx, index)
		if made := verdicts[index].review; err == nil && made != nil && !library.HasReview(record) {
			err = assume(record, made.Variant)
			record.Review = made
		}
		return record, err
	}}
}

// placeOf says from where a game is opened.
func (r *batchRun) placeOf(index int) place {
	switch {
	case r.From.Games == nil:
		return place{path: r.Games[index].Path}
	case r.archive != nil && r.archive.path != "":
		return place{r.archive.path, index}
	default:
		return place{r.From.Path, r.Games[index].Index}
	}
}

func (r *batchRun) open(index int) {
	switch w, from := r.work, r.From; {
	case index < 0 || index >= len(r.Games):
	case from.Games == nil:
		w.open(r.placeOf(index), batchPage)
	case r.archive != nil:
		r.archive.whenStored(func(string) { w.open(r.placeOf(index), batchPage) })
	default:
		from.Index = r.Games[index].Index
		w.opening, w.follows = r.placeOf(index), batchPage
		w.host.OpenListed(from)
	}
}
