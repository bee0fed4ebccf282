package app

import (
	"context"
	"errors"

	"gomoku/core"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/profile"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
)

// People switches, adds, renames and removes profiles, with all that follows for the tabs and the settings.
type People struct {
	app     *App
	catchUp *task.Slot
}

// load takes up the profile of the last launch.
func (p *People) load() task.Work {
	a := p.app
	return a.Profiles.Load(func(faults []profile.Fault) {
		last := a.Profiles.Find(a.Prefs.CurrentProfile())
		if last == nil || last.Removed {
			last = a.Profiles.Current()
		}
		p.become(last)
		a.trouble.reportProfileFaults(faults)
	})
}

// countOldGames rates, in the background, what the library holds from before there were ratings.
func (p *People) countOldGames() {
	if a := p.app; a.Profiles.Behind() {
		p.catchUp.Start(func(ctx context.Context) func() {
			entries, err := a.Library.List(ctx, nil)
			return func() {
				if err == nil { // the library says so itself when it is opened, and the next launch tries again
					a.Profiles.CatchUp(entries)
				}
			}
		})
	}
}

// CountingOldGames reports whether that is still going on.
func (p *People) CountingOldGames() bool { return p.catchUp.Running() }

func (p *People) become(next *profile.Profile) {
	a := p.app
	a.Profiles.SetCurrent(next)
	if a.Progress = next.Progress; a.Prefs.CurrentProfile() != next.ID {
		a.Prefs.Change(func(s *settings.Settings) { s.SwitchTo(next.ID, next.Name) })
	}
}

// Switch gives the window to another profile. The tabs of the last one wait, out of sight.
func (p *People) Switch(next *profile.Profile) {
	a, d := p.app, p.app.Front()
	if next == a.Profiles.Current() {
		return
	}
	a.Jobs.Cancel()
	d.Leave(d.Top())
	a.Tabs.lastFront[a.Profiles.Current().ID] = d
	p.become(next)
	a.Tabs.changeHands()
	a.Tell(view.Info, a.Words.T("Hello, {name}", next.Label(*a.Words)))
}

// Add makes a profile and switches to it. It offers to bring back a removed one of that name.
func (p *People) Add(name string) {
	a, say := p.app, p.app.Words
	afresh := func() {
		a.Profiles.Add(name, func(added *profile.Profile, err error) {
			if !p.failed(say.T("Could not add the profile"), err) {
				p.Switch(added)
			}
		})
	}
	removed := a.Profiles.OnceNamed(name)
	if removed == nil {
		afresh()
		return
	}
	a.window.Ask(view.Question{
		Title: say.T("Bring {name} back?", removed.Name), Text: say.T("A profile of this name was removed. Its games, ratings, puzzles and course are still here."),
		Answers: []view.Answer{{Label: say.T("Start afresh"), Run: afresh}, {Label: say.T("Bring back"), Run: func() {
			p.change(removed, func(c *profile.Card) { c.Removed = false }, func() { p.Switch(removed) })
		}}},
	})
}

// Rename names the current profile, also in the games to come, and then calls then.
func (p *People) Rename(name string, then func()) {
	a, renamed := p.app, p.app.Profiles.Current()
	old := renamed.Name
	p.change(renamed, func(c *profile.Card) { c.Name = profile.Tidy(name) }, func() {
		a.Prefs.Change(func(s *settings.Settings) {
			s.Rename(renamed.ID, func(name string) bool { return old != "" && profile.SameName(name, old) }, renamed.Name)
		})
		p.renameInPlay(renamed)
		then()
	})
}

// renameInPlay leaves finished games as they were played.
func (p *People) renameInPlay(renamed *profile.Profile) {
	for _, d := range p.app.Tabs.All() {
		s := d.Timeline.Snapshot
		players := s.Record.Players
		for seat := range players {
			if s.Record.ProfileIn(core.Seat(seat)) == renamed.ID {
				players[seat].Name = renamed.Name
			}
		}
		if s.InPlay && !s.Retracing && players != s.Record.Players {
			d.Session.SetPlayers(players)
		}
	}
}

func (p *People) askToRemove() {
	a, say, leaving := p.app, p.app.Words, p.app.Profiles.Current()
	remove := func() {
		p.change(leaving, func(c *profile.Card) { c.Removed = true }, func() {
			if present := a.Profiles.Present(); a.Profiles.Current() == leaving && len(present) > 0 {
				p.Switch(present[0])
			}
			a.Tabs.closeOrphans()
		})
	}
	a.window.Ask(view.Question{
		Title:   say.T("Remove the profile {name}?", leaving.Label(*say)),
		Text:    say.T("No game is lost: the library lists them under “{filter}”. Adding the same name again brings the profile back.", say.T("Everyone's games")),
		Answers: []view.Answer{{Label: say.T("Remove"), Run: remove}},
	})
}

// HideRatings hides or shows the current profile's. It calls done even if that has failed.
func (p *People) HideRatings(hidden bool, done func()) {
	p.app.Profiles.Change(p.app.Profiles.Current(), func(c *profile.Card) { c.HideRatings = hidden }, func(err error) {
		p.failed(p.app.Words.T("Could not change the profile"), err)
		done()
	})
}

func (p *People) change(of *profile.Profile, edit func(*profile.Card), then func()) {
	p.app.Profiles.Change(of, edit, func(err error) {
		if !p.failed(p.app.Words.T("Could not change the profile"), err) {
			then()
		}
	})
}

func (p *People) failed(title string, err error) bool {
	a := p.app
	switch {
	case errors.Is(err, profile.ErrNewer):
		a.Complain(title, a.Words.T("A newer version of Gomoku has written it."))
	case err != nil:
		a.Complain(title, a.Words.FileProblem(err), a.Profiles.Dir())
	}
	return err != nil
}

// commands are joined by those that open a form.
func (p *People) commands(list *command.List) {
	say, family := p.app.Words, p.app.Profiles
	title, current := say.T("Profiles"), family.Current()
	if family.Several() {
		for _, each := range family.Present() {
			list.AddSubmenu(command.EditProfiles, title, command.Command{
				ID: command.ID("profile " + each.ID), Label: each.Label(*say), Checked: each == current, Anywhere: true,
				Disabled: !p.app.Tabs.Restored(), Run: func() { p.Switch(each) },
			})
		}
		list.AddSubmenu(command.EditProfilesOwn, title, command.Command{Label: say.T("Remove this profile…"), Anywhere: true, Run: p.askToRemove})
	}
	list.AddSubmenu(command.EditProfilesOwn, title, command.Command{
		Label: say.T("Hide my ratings"), Checked: current.HideRatings, Anywhere: true, Run: func() { p.HideRatings(!current.HideRatings, func() {}) },
	})
}

// shownName is empty for one person alone.
func (p *People) shownName() string {
	if family := p.app.Profiles; family.Several() {
		return family.Current().Label(*p.app.Words)
	}
	return ""
}
