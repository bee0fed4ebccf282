package profile

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/progress"
	"gomoku/gui/internal/task"
	"gomoku/replay/rating"
)

// Family is all profiles, of which one is current.
type Family struct {
	// Failed hears of results that the disk has refused. They are written again.
	Failed func(error)

	all     []*Profile // the removed ones too
	current *Profile
	dataDir string
	folders folders
	tasks   *task.Runner
	disk    *task.Queue
}

// NewFamily does not touch the disk. Until Load has answered, there is only the first profile.
func NewFamily(dataDir string, tasks *task.Runner, disk *task.Queue) *Family {
	f := &Family{Failed: func(error) {}, dataDir: dataDir, folders: folders(filepath.Join(dataDir, "profiles")), tasks: tasks, disk: disk}
	f.current = f.join(game.FirstProfile)
	return f
}

func (f *Family) join(id game.ProfileID) *Profile {
	folder := f.folders.of(id)
	p := &Profile{ID: id, number: len(f.all) + 1, results: &resultsFile{File: rating.FileIn(folder), family: f, retry: f.tasks.Slot()}}
	if id == game.FirstProfile {
		folder = f.dataDir // where its progress lay before there were profiles
	}
	p.Progress = progress.New(folder, f.tasks, f.disk)
	f.all = append(f.all, p)
	return p
}

// Load is work for the queue that brings the first game, so that the game finds every profile and result in memory.
func (f *Family) Load(then func([]Fault)) task.Work {
	return func(context.Context) func() {
		all, faults := f.folders.read()
		return func() {
			for _, one := range all {
				p := f.Find(one.id)
				if p == nil {
					p = f.join(one.id)
				}
				p.Card, p.History, p.results.complete = one.card, one.history, one.complete
			}
			if len(f.Present()) == 0 { // two running copies have each removed the other's
				f.all[0].Removed = false
			}
			f.current = f.Present()[0]
			then(faults)
		}
	}
}

// Dir is the folder of the profiles' files.
func (f *Family) Dir() string { return string(f.folders) }

// Current is whoever sits at the computer.
func (f *Family) Current() *Profile { return f.current }

// SetCurrent changes nothing else. The app has more to do for a switch.
func (f *Family) SetCurrent(p *Profile) { f.current = p }

// All lists every profile in the order of adding, the removed ones too.
func (f *Family) All() []*Profile { return slices.Clone(f.all) }

// Present lists those that are not removed.
func (f *Family) Present() []*Profile {
	return slices.DeleteFunc(f.All(), func(p *Profile) bool { return p.Removed })
}

// Several reports whether there is anyone to switch to.
func (f *Family) Several() bool { return len(f.Present()) > 1 }

// Find returns a profile, even a removed one, or nil.
func (f *Family) Find(id game.ProfileID) *Profile {
	return f.first(func(p *Profile) bool { return p.ID == id })
}

// Named returns the present profile of that name, or nil.
func (f *Family) Named(name string) *Profile {
	return f.first(func(p *Profile) bool { return !p.Removed && p.Name != "" && SameName(p.Name, name) })
}

// OnceNamed returns a removed profile of that name, or nil.
func (f *Family) OnceNamed(name string) *Profile {
	return f.first(func(p *Profile) bool { return p.Removed && SameName(p.Name, name) })
}

// first prefers the one that was added last.
func (f *Family) first(fits func(*Profile) bool) *Profile {
	for _, p := range slices.Backward(f.all) {
		if fits(p) {
			return p
		}
	}
	return nil
}

// Add calls done once the new profile is on the disk, so that no game can name a profile that the next launch lacks.
func (f *Family) Add(name string, done func(*Profile, error)) {
	id := newID()
	f.disk.Run(func(context.Context) func() {
		card, err := f.folders.change(id, Card{}, func(c *Card) { c.Name, c.Added = Tidy(name), time.Now() })
		if err != nil {
			_ = os.Remove(f.folders.of(id)) // an empty folder would be a profile
			return func() { done(nil, err) }
		}
		return func() {
			p := f.join(id)
			p.Card = card
			p.results.markComplete()
			done(p, nil)
		}
	})
}

// Change edits a profile's card. It takes effect only if the disk takes it, and then or otherwise calls done.
func (f *Family) Change(p *Profile, edit func(*Card), done func(error)) {
	known := p.Card
	f.disk.Run(func(context.Context) func() {
		card, err := f.folders.change(p.ID, known, edit)
		return func() {
			if err == nil {
				p.Card = card
			}
			done(err)
		}
	})
}

// Seat makes a game the current profile's. Between two people, a profile plays the seat that bears its name.
func (f *Family) Seat(setup game.Setup) game.Setup {
	setup.SetOwner(f.current.ID)
	setup.Players = f.Identify(setup.Players, [2]game.Player{})
	for seat := range setup.Players { // against the computer, the card must name the one for whom the game counts
		if setup.ProfileIn(core.Seat(seat)) == f.current.ID && f.Several() {
			setup.Players[seat].Name = f.current.Name
		}
	}
	return setup
}

// Identify gives two people the profiles of their names. One who is called as before stays who they were.
func (f *Family) Identify(players, before [2]game.Player) [2]game.Player {
	if players[0].IsComputer() || players[1].IsComputer() {
		return players
	}
	for seat := range players {
		player := &players[seat]
		if player.Name == before[seat].Name {
			continue
		}
		player.Profile = ""
		if p := f.Named(player.Name); p != nil && f.Several() {
			player.Profile = p.ID
		}
	}
	if players[0].Profile == players[1].Profile { // someone who plays both sides plays neither
		players[0].Profile, players[1].Profile = "", ""
	}
	return players
}

// Claim makes a game the current profile's, with it in a seat and nobody's in the other.
func (f *Family) Claim(setup game.Setup, seat core.Seat) game.Setup {
	setup.SetOwner(f.current.ID)
	setup.Players[seat].Profile, setup.Players[seat.Other()].Profile = f.current.ID, ""
	return setup
}

// StoreOwed repeats the writes that have failed.
func (f *Family) StoreOwed() {
	for _, p := range f.all {
		p.Progress.StoreOwed()
		p.results.storeOwed()
	}
}

// UnsavedProgress is why someone's progress in puzzles and lessons is not stored, or nil.
func (f *Family) UnsavedProgress() error {
	if p := f.first(func(p *Profile) bool { return p.Progress.Unsaved != nil }); p != nil {
		return p.Progress.Unsaved
	}
	return nil
}
