package settings

import (
	"fmt"
	"slices"

	"gomoku/ai"
	"gomoku/ai/gomocup"
	"gomoku/core"
	"gomoku/core/game"
)

// Engine is a program that the player has added. Nothing else holds its path:
// games know it by its name, which no other has.
type Engine struct {
	Name string `json:"name"`
	Path string `json:"path"`
}

// Computer is a level of the built-in engine or, if Engine names one, an added engine.
type Computer struct {
	Level  ai.Level `json:"level"`
	Engine string   `json:"engine,omitempty"`
}

// Adapting stands where a level would, for the opponent whose strength follows the person's results.
const Adapting ai.Level = -1

// Added returns the added engine of that name. Its level is the one that stands in for it.
func Added(name string) Computer { return Computer{Level: ai.MaxLevel, Engine: name} }

// Timed reports whether c thinks for as long as it is given.
func (c Computer) Timed() bool { return c.Engine != "" || c.Level == ai.MaxLevel }

// CanPlay reports whether c can be asked to play under rules.
func (c Computer) CanPlay(rules core.Rules) bool { return c.Engine == "" || gomocup.HasRule(rules) }

// Player returns c as a game records it. The adapting opponent is as it meets a new player.
func (c Computer) Player(mark string) game.Player {
	if c.Level == Adapting {
		player := ai.FirstStrength.Player()
		player.Mark = mark
		return player
	}
	return game.Player{Name: c.Engine, Mark: mark, Level: int(c.Level), External: c.Engine != ""}
}

// Is reports whether c makes the moves of player.
func (c Computer) Is(player game.Player) bool {
	if player.External {
		return c.Engine == player.Name
	}
	if player.Adapts() {
		return c.Level == Adapting
	}
	return c == Computer{Level: ai.Level(player.Level)}
}

// Opponent returns the computer that a person plays against: the level, if the added engine cannot play the rule.
func (g Game) Opponent() Computer {
	if g.Engine != "" && Added(g.Engine).CanPlay(g.Rules()) {
		return Added(g.Engine)
	}
	return Computer{Level: g.Level}
}

// Watches returns one of the two computers that play each other, or its stand-in.
func (g Game) Watches(index int) Computer {
	c := g.Watched[index]
	if !c.CanPlay(g.Rules()) {
		c.Engine = ""
	}
	return c
}

// PlayAgainst makes the next game one between a person and c.
func (g *Game) PlayAgainst(c Computer) {
	g.TwoPlayers, g.Watching, g.Engine = false, false, c.Engine
	if c.Engine == "" {
		g.Level = c.Level
	}
}

// Computers lists the levels, then the added engines.
func (s Settings) Computers() []Computer {
	var all []Computer
	for level := ai.MinLevel; level <= ai.MaxLevel; level++ {
		all = append(all, Computer{Level: level})
	}
	for _, engine := range s.Engines {
		all = append(all, Added(engine.Name))
	}
	return all
}

// Opponents lists the computers that a person can play.
func (s Settings) Opponents() []Computer {
	return slices.Insert(s.Computers(), 0, Computer{Level: Adapting})
}

// EnginePath returns the path of the engine of that name, or "" if there is none.
func (s Settings) EnginePath(name string) string {
	if i := slices.IndexFunc(s.Engines, func(e Engine) bool { return e.Name == name }); i >= 0 {
		return s.Engines[i].Path
	}
	return ""
}

// AddEngine lists a program, unless it is there already, and returns the name that it goes by.
func (s *Settings) AddEngine(name, path string) string {
	if i := slices.IndexFunc(s.Engines, func(e Engine) bool { return e.Path == path }); i >= 0 {
		return s.Engines[i].Name
	}
	unique := name
	for n := 2; s.EnginePath(unique) != ""; n++ {
		unique = fmt.Sprintf("%s %d", name, n)
	}
	s.Engines = append(slices.Clip(s.Engines), Engine{unique, path})
	return unique
}

// RemoveEngine takes an engine off the list and out of the next game. Copies of s keep their own list.
func (s *Settings) RemoveEngine(name string) {
	s.Engines = slices.DeleteFunc(slices.Clone(s.Engines), func(e Engine) bool { return e.Name == name })
	s.repairEngines()
}

func (s *Settings) repairEngines() {
	listed := s.Engines
	s.Engines = nil
	for _, engine := range listed {
		if engine.Name != "" && engine.Path != "" {
			s.AddEngine(engine.Name, engine.Path)
		}
	}
	for _, name := range []*string{&s.Game.Engine, &s.Game.Watched[0].Engine, &s.Game.Watched[1].Engine} {
		if s.EnginePath(*name) == "" {
			*name = ""
		}
	}
}
