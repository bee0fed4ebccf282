// Package rating keeps a profile's results, and the playing rating that follows from them.
// A result outlasts its game's file, so deleting a loss changes nothing.
package rating

import (
	"time"

	"gomoku/ai"
	"gomoku/ai/glicko"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/library"
)

// Result is how one game first ended for a profile.
type Result struct {
	// Started tells the game from all others. Its copies and its other endings have the same.
	Started time.Time `json:"started"`
	Ended   time.Time `json:"ended"`
	Moves   int       `json:"moves"`
	Size    int       `json:"size"`
	Line    int       `json:"line"`
	// Opponent is the rating that was faced. Only another profile's has a Deviation.
	Opponent  float64 `json:"opponent"`
	Deviation float64 `json:"deviation,omitempty"`
	// Score is 1 for a win, 0.5 for a draw and 0 for a loss.
	Score     float64 `json:"score"`
	TakeBacks int     `json:"take_backs,omitempty"`
	Adapting  bool    `json:"adapting,omitempty"` // it was against the adapting opponent
	Why       Why     `json:"unrated,omitempty"`
}

// Why says what kept a game from being rated.
type Why string

// The reasons, the weightiest first.
const (
	Rated Why = ""
	// Opened is a game that came from a file or from another profile, and may be anybody's.
	Opened          Why = "opened"
	OtherEngine     Why = "other-engine"
	NoMatch         Why = "no-match"
	OpponentChanged Why = "opponent-changed"
	ChosenStart     Why = "chosen-start"
	Handicap        Why = "handicap"
	SmallBoard      Why = "small-board"
	Helped          Why = "help"
	// Unfinished is no game's result. See Abandoned.
	Unfinished Why = "unfinished"
)

// IsOwnPlay reports whether a person played one built-in opponent from the start, be the game rated or not.
func (w Why) IsOwnPlay() bool { return w == Rated || w == Helped || w == SmallBoard || w == Handicap }

// SmallestBoard keeps near the 15×15 on which the levels were measured. On less, a draw with any level comes cheap.
const SmallestBoard = 13

// WhyOf judges a game between a person and a computer, or between two profiles.
func WhyOf(e *library.Entry) Why {
	color := e.Person()
	switch people := color == core.Empty; {
	case e.Undated, e.Sides[0].Profile == "" && e.Sides[1].Profile == "":
		return Opened
	case !people && e.Level() == 0:
		return OtherEngine
	case people && !e.Match:
		return NoMatch
	case e.Help.OpponentChanged:
		return OpponentChanged
	case e.Help.ChosenStart:
		return ChosenStart
	case e.Handicap:
		return Handicap
	case e.Rules.Line != 5 || e.Rules.Size < SmallestBoard:
		return SmallBoard
	case e.Help.Any():
		return Helped
	default:
		return Rated
	}
}

// Concerns reports whether a game is of a kind that can be rated: a person's against a computer, or one between two profiles.
func Concerns(e *library.Entry) bool {
	black, white := e.Sides[0].Profile, e.Sides[1].Profile
	return e.Person() != core.Empty || black != "" && white != "" && black != white
}

// ResultOf returns a profile's result in a game, if it has one. Another profile's rating comes from ratingOf.
func ResultOf(e *library.Entry, id game.ProfileID, ended time.Time, ratingOf func(game.ProfileID) glicko.Rating) (Result, bool) {
	color, _, other := e.SideOf(id)
	outcome := e.FirstOutcome()
	if color == core.Empty || outcome == game.NoOutcome || e.Undated || !Concerns(e) {
		return Result{}, false
	}
	result := Result{Started: e.Started, Ended: ended, Moves: e.Moves, Size: e.Rules.Size, Line: e.Rules.Line, TakeBacks: e.Help.TakeBacks, Why: WhyOf(e)}
	result.Adapting = e.Strength > 0
	switch outcome {
	case game.WinFor(color):
		result.Score = 1
	case game.Drawn:
		result.Score = 0.5
	default:
	}
	if other.Profile != "" {
		theirs := ratingOf(other.Profile)
		result.Opponent, result.Deviation = theirs.Value, theirs.Deviation
	} else if strength, builtIn := ai.StrengthOf(game.Player{Level: e.Level(), Strength: e.Strength}); builtIn {
		result.Opponent = float64(strength)
	}
	return result, true
}

// Void returns a result that keeps a game from ever being rated.
func Void(started, now time.Time) Result { return Result{Started: started, Ended: now, Why: Opened} }

// IsEndOf tells the ending that was counted from the same game's later ones.
func (r *Result) IsEndOf(e *library.Entry) bool {
	return r.Moves == e.Moves && r.TakeBacks == e.Help.TakeBacks && !e.PlayedOut
}

func (r *Result) game() glicko.Game {
	if r.Deviation == 0 {
		return glicko.Game{Opponent: ai.Strength(r.Opponent).Rating(), Score: r.Score}
	}
	return glicko.Game{Opponent: glicko.Rating{Value: r.Opponent, Deviation: r.Deviation}, Score: r.Score}
}

// Abandoned returns a loss that only the adapting opponent goes by, for a game against it that was left unfinished.
// Its Started is a moment late, so that the game can still be resumed and rated.
func Abandoned(e *library.Entry, now time.Time) Result {
	return Result{
		Started: e.Started.Add(time.Nanosecond), Ended: now, Moves: e.Moves, Size: e.Rules.Size, Line: e.Rules.Line,
		Opponent: float64(e.Strength), Adapting: true, Why: Unfinished,
	}
}

// steers reports whether the adapting opponent can learn from the result. A head start against it is part of how that person plays.
func (r *Result) steers() bool {
	return r.Deviation == 0 && (r.Why.IsOwnPlay() && (r.Why != Handicap || r.Adapting) || r.Why == Unfinished)
}
