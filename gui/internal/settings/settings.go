// Package settings holds what the app remembers between launches.
package settings

import (
	"slices"
	"strconv"
	"time"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/game"
)

// Theme is the window's colour scheme.
type Theme string

// The themes.
const (
	ThemeSystem Theme = "system"
	ThemeLight  Theme = "light"
	ThemeDark   Theme = "dark"
)

// Stones is how stones are drawn.
type Stones string

// The ways to draw stones.
const (
	StonesRound      Stones = "stones"
	StonesCrosses    Stones = "crosses"
	StonesCharacters Stones = "characters"
)

// Alarm is which threats are announced.
type Alarm string

// The alarm's settings.
const (
	AlarmOff      Alarm = "off"
	AlarmOn       Alarm = "on"
	AlarmBeginner Alarm = "beginner"
)

// Side is a colour as the settings file spells it.
type Side string

// The sides.
const (
	Black Side = "black"
	White Side = "white"
)

// SideOf is the inverse of Side.Color.
func SideOf(c core.Color) Side { return Side(c.String()) }

// Color returns the side's colour.
func (s Side) Color() core.Color {
	if s == White {
		return core.White
	}
	return core.Black
}

// Millis is a time in milliseconds.
type Millis int

// Duration converts m.
func (m Millis) Duration() time.Duration { return time.Duration(m) * time.Millisecond }

// ReplaySteps are the usual times between the moves of autoplay.
var ReplaySteps = []Millis{2000, 1000, 500, 250}

// SpeedLabel names one of them, as "2×".
func SpeedLabel(step Millis) string {
	return strconv.FormatFloat(1/step.Duration().Seconds(), 'g', 2, 64) + "×"
}

// MostAnalysisLines is the most moves that analysis can be asked for.
const MostAnalysisLines = 10

// Settings are the player's choices.
type Settings struct {
	Version int  `json:"version"`
	Game    Game `json:"game"`
	// Profile is the one whose Personal choices are in use, or empty for the first. Others holds those of the rest.
	Profile game.ProfileID              `json:"profile,omitempty"`
	Others  map[game.ProfileID]Personal `json:"other_profiles,omitempty"`

	Language      string `json:"language"` // a BCP 47 tag; empty follows the system
	Theme         Theme  `json:"theme"`
	Stones        Stones `json:"stones"`
	HighContrast  bool   `json:"high_contrast"`
	MoveNumbers   bool   `json:"move_numbers"`
	MarkForbidden bool   `json:"mark_forbidden"`
	Alarm         Alarm  `json:"alarm"`
	Mute          bool   `json:"mute"`
	Coach         bool   `json:"coach"` // warns of a losing move

	Invited bool `json:"invited"` // the course has been offered

	Database string `json:"database,omitempty"` // the explorer's; empty for the player's own games

	ConfirmMoves  bool   `json:"confirm_moves"`
	AskBeforeQuit bool   `json:"ask_before_quit"`
	Pause         Millis `json:"pause_ms"`
	Think         Millis `json:"think_ms"`
	Threads       int    `json:"threads"`
	ReplayStep    Millis `json:"replay_step_ms"`

	AnalysisLines int `json:"analysis_lines,omitempty"` // with 0 the window chooses
	// HideResults keeps the marks of the kept analysis off the board.
	HideResults bool `json:"hide_results,omitempty"`

	Width  int `json:"width"`
	Height int `json:"height"`
	// SideShare is the side panel's share of the width, in per cent. With 0 the window chooses.
	SideShare int `json:"side_share"`

	Puzzles Puzzles `json:"puzzles"`

	Solver Solver `json:"solver"`

	Friends Friends `json:"friends"`

	Recent  []string `json:"recent"` // newest first
	Engines []Engine `json:"engines"`
}

const (
	version   = 2
	maxRecent = 8
)

// Default returns the settings of a first launch.
func Default() Settings {
	return Settings{
		Version: version,
		Game: Game{
			Level: Adapting, Side: Black, First: Black, Size: 15, Line: 5, Rule: Rule(core.Freestyle.String()),
			Watched: [2]Computer{{Level: ai.DefaultLevel}, {Level: ai.DefaultLevel}},
		},
		Theme: ThemeSystem, Stones: StonesRound, Alarm: AlarmOn,
		AskBeforeQuit: true, MarkForbidden: true, Width: 980, Height: 720,
		Pause: 500, Think: 2000, Threads: 1, ReplayStep: 1000,
		Solver: Solver{Seconds: 60, Megabytes: 512},
	}
}

// Remember puts path at the head of the recent files.
func (s *Settings) Remember(path string) {
	s.Forget(path)
	s.Recent = append([]string{path}, s.Recent[:min(len(s.Recent), maxRecent-1)]...)
}

// Forget takes path off the recent files. Copies of s keep their own list.
func (s *Settings) Forget(path string) {
	s.Recent = slices.DeleteFunc(slices.Clone(s.Recent), func(known string) bool { return known == path })
}

// repair resets each value that the app cannot use, and keeps the others.
func (s *Settings) repair() {
	usual := Default()
	s.Version = version
	s.Game.repair(usual.Game)
	s.repairEngines()
	s.Puzzles.repair()
	s.Solver.repair(usual.Solver)
	within(&s.AnalysisLines, 0, 0, MostAnalysisLines)
	within(&s.Threads, usual.Threads, 1, 256)
	oneOf(&s.Theme, usual.Theme, ThemeLight, ThemeDark)
	oneOf(&s.Stones, usual.Stones, StonesCrosses, StonesCharacters)
	oneOf(&s.Alarm, usual.Alarm, AlarmOff, AlarmBeginner)
	within(&s.Pause, usual.Pause, 0, 10_000)
	within(&s.Think, usual.Think, 10, 600_000)
	within(&s.ReplayStep, usual.ReplayStep, 50, 10_000)
	within(&s.Width, usual.Width, 300, 8000)
	within(&s.Height, usual.Height, 300, 8000)
	within(&s.SideShare, 0, 0, 70)
	s.Recent = s.Recent[:min(len(s.Recent), maxRecent)]
}

func oneOf[T comparable](value *T, usual T, others ...T) {
	if !slices.Contains(others, *value) {
		*value = usual
	}
}

func within[T ~int](value *T, usual, low, high T) {
	if *value < low || *value > high {
		*value = usual
	}
}
