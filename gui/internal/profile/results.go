package profile

import (
	"context"
	"slices"
	"time"

	"gomoku/ai/glicko"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/task"
	"gomoku/replay/library"
	"gomoku/replay/puzzle"
	"gomoku/replay/rating"
)

// Count gives a game that has just ended to the profiles that played it, unless they have it already.
func (f *Family) Count(e *library.Entry) {
	now := time.Now()
	var results [len(e.Sides)][]rating.Result // both first, so that each faces the other's rating from before the game
	for i, side := range e.Sides {
		if result, has := rating.ResultOf(e, side.Profile, now, f.ratingAt(now)); has {
			results[i] = append(results[i], result)
		}
	}
	for i, side := range e.Sides {
		if p := f.Find(side.Profile); p != nil {
			p.add(results[i]...)
		}
	}
}

// Void keeps a game from ever being rated, unless it has been.
func (f *Family) Void(e *library.Entry) {
	for _, side := range e.Sides {
		if p := f.Find(side.Profile); p != nil && !e.Undated && rating.Concerns(e) {
			p.add(rating.Void(e.Started, time.Now()))
		}
	}
}

func (f *Family) ratingAt(moment time.Time) func(game.ProfileID) glicko.Rating {
	return func(id game.ProfileID) glicko.Rating {
		if p := f.Find(id); p != nil {
			return p.History.At(moment)
		}
		return new(rating.History).Rating()
	}
}

// Behind reports whether the library may hold games that were never counted: those of a release without ratings, or after damage.
func (f *Family) Behind() bool {
	return f.first(func(p *Profile) bool { return !p.results.complete }) != nil
}

// CatchUp counts the library's games that are not counted yet, each as of its start.
func (f *Family) CatchUp(entries []library.Entry) {
	for _, p := range f.all {
		var results []rating.Result
		for _, e := range library.Finished(entries, p.ID) {
			if result, has := rating.ResultOf(e, p.ID, e.Started, f.ratingAt(e.Started)); has {
				results = append(results, result)
			}
		}
		if slices.ContainsFunc(entries, func(e library.Entry) bool { return p.playedRenju(&e) }) {
			p.Progress.Save(puzzle.MeetRenju)
		}
		if p.add(results...); !p.results.complete {
			p.results.markComplete()
		}
	}
}

// playedRenju is for the games of a release that kept no note of having met Renju.
func (p *Profile) playedRenju(e *library.Entry) bool {
	watched := e.BlackLevel > 0 && e.WhiteLevel > 0
	return e.Rules.Variant == core.Renju && e.Moves > 0 && !e.Study && !watched && e.BelongsTo(p.ID)
}

func (p *Profile) add(results ...rating.Result) {
	if added := p.History.Add(results...); len(added) > 0 {
		p.results.store(added, false)
	}
}

const retryTime = 5 * time.Second

// resultsFile follows a profile's History onto the disk.
type resultsFile struct {
	rating.File
	family   *Family
	complete bool
	retry    *task.Slot

	// These belong to the disk's queue.
	owed     []rating.Result
	owesMark bool
}

func (r *resultsFile) markComplete() {
	r.complete = true
	r.store(nil, true)
}

func (r *resultsFile) storeOwed() {
	if r.retry.Running() {
		r.store(nil, false)
	}
}

func (r *resultsFile) store(results []rating.Result, mark bool) {
	r.family.disk.Run(func(context.Context) func() {
		r.owed, r.owesMark = append(r.owed, results...), r.owesMark || mark
		err := r.Append(r.owed, r.owesMark)
		if err == nil {
			r.owed, r.owesMark = nil, false
		}
		if len(r.owed) == 0 { // a missing mark costs only another search of the library
			return r.retry.Stop
		}
		return func() {
			r.retry.After(retryTime, func() { r.store(nil, false) })
			r.family.Failed(err)
		}
	})
}
