package settings

import (
	"cmp"
	"maps"

	"gomoku/core/game"
)

// Personal is the settings that follow a profile. The rest are the whole family's.
type Personal struct {
	Game    Game    `json:"game"`
	Puzzles Puzzles `json:"puzzles"`
	Alarm   Alarm   `json:"alarm"`
	Coach   bool    `json:"coach"`
	Invited bool    `json:"invited"`
}

func (s *Settings) personal() Personal {
	return Personal{s.Game, s.Puzzles, s.Alarm, s.Coach, s.Invited}
}

// CurrentProfile returns the one whose choices are in use.
func (s *Settings) CurrentProfile() game.ProfileID { return cmp.Or(s.Profile, game.FirstProfile) }

// SwitchTo puts the current profile's choices aside, and takes up another's. A new one starts as on a first launch, under its name.
func (s *Settings) SwitchTo(id game.ProfileID, name string) {
	next, known := s.Others[id]
	if usual := Default(); !known {
		next = usual.personal()
		next.Game.People[0].Name = name
	}
	others := map[game.ProfileID]Personal{} // copies of s keep their own
	maps.Copy(others, s.Others)
	others[s.CurrentProfile()] = s.personal()
	delete(others, id)
	s.Profile, s.Others = id, others
	s.Game, s.Puzzles, s.Alarm, s.Coach, s.Invited = next.Game, next.Puzzles, next.Alarm, next.Coach, next.Invited
	s.repair() // an engine may have been removed meanwhile
}

// Rename follows a profile's new name in the games to come. They go by the names that was reports as the old one.
func (s *Settings) Rename(id game.ProfileID, was func(string) bool, name string) {
	rename := func(owner game.ProfileID, g *Game) {
		for i := range g.People {
			if was(g.People[i].Name) {
				g.People[i].Name = name
			}
		}
		if owner == id && g.People[1].Name != name {
			g.People[0].Name = name
		}
	}
	rename(s.CurrentProfile(), &s.Game)
	s.Others = maps.Clone(s.Others)
	for owner, other := range s.Others {
		rename(owner, &other.Game)
		s.Others[owner] = other
	}
}
