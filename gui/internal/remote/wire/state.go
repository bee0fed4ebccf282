package wire

import (
	"cmp"
	"encoding/json"
	"errors"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
)

// maxSteps is more than the largest board takes, with a pass before each stone and every fifth move offered.
const maxSteps = 1600

type stateEntry struct {
	Size      int           `json:"size"`
	Line      int           `json:"line"`
	Rule      string        `json:"rule"`
	FoulsLose bool          `json:"fouls_lose,omitempty"`
	Opening   string        `json:"opening,omitempty"`
	First     string        `json:"first"`
	Clock     [3]millis     `json:"clock,omitzero"` // main, increment, per move
	Handicap  handicapEntry `json:"handicap,omitzero"`
	Names     [2]string     `json:"names"`
	Host      core.Seat     `json:"host"`
	Started   time.Time     `json:"started,omitzero"`
	Score     [3]int        `json:"score"` // the seats' wins, and draws

	Actions   []string    `json:"actions,omitempty"`
	Left      [][2]millis `json:"left,omitempty"`
	TakeBacks int         `json:"take_backs,omitempty"`
	Helped    [2]bool     `json:"helped,omitzero"`
	Help      bool        `json:"help,omitempty"`
	Spent     millis      `json:"spent,omitempty"`

	Offer    offerEntry `json:"offer,omitzero"`
	Declined offerEntry `json:"declined,omitzero"`
	Joined   bool       `json:"joined,omitempty"`
	Away     bool       `json:"away,omitempty"`
	Watchers int        `json:"watchers,omitempty"`
}

type handicapEntry struct {
	Seat   core.Seat `json:"seat"`
	Stones int       `json:"stones,omitempty"`
	Time   millis    `json:"time,omitempty"`
}

type offerEntry struct {
	Kind string    `json:"what"`
	From core.Seat `json:"from"`
}

func offerEntryOf(o session.Offer) offerEntry { return offerEntry{nameAt(offerNames, o.Kind), o.From} }

func (e offerEntry) offer() session.Offer {
	return session.Offer{Kind: valueIn[session.OfferKind](offerNames, e.Kind), From: e.From}
}

func (e offerEntry) isValid() bool {
	return e == offerEntry{} || e.offer().Kind != 0 && e.From <= core.SeatB
}

// NewState returns a game that has yet to start, exactly as the other side will read it.
func NewState(setup game.Setup, host core.Seat) (State, error) {
	var state State
	if err := setup.Validate(); err != nil {
		return state, err
	}
	data, err := State{session.Shared{Setup: setup, Host: host}}.MarshalJSON()
	if err == nil {
		err = state.UnmarshalJSON(data)
	}
	return state, err
}

// MarshalJSON implements json.Marshaler.
func (s State) MarshalJSON() ([]byte, error) {
	rules, clock, handicap := s.Setup.Rules, s.Setup.Clock, s.Setup.Handicap
	e := stateEntry{
		Size: rules.Size, Line: rules.Line, Rule: rules.Variant.String(), FoulsLose: rules.FoulsLose,
		Opening: s.Setup.Opening.String(), First: s.Setup.First.String(),
		Clock:    [3]millis{millisOf(clock.Main), millisOf(clock.Increment), millisOf(clock.PerMove)},
		Handicap: handicapEntry{handicap.Seat, handicap.Stones, millisOf(handicap.Time)},
		Names:    [2]string{s.Setup.Players[core.SeatA].Name, s.Setup.Players[core.SeatB].Name},
		Host:     s.Host, Started: s.Started, Score: [3]int{s.Before.Wins[core.SeatA], s.Before.Wins[core.SeatB], s.Before.Draws},
		TakeBacks: s.TakeBacks, Helped: s.Helped, Help: s.HelpAllowed, Spent: millisOf(s.Spent),
		Offer: offerEntryOf(s.Offer), Declined: offerEntryOf(s.Declined), Joined: s.Joined, Away: s.GuestAway, Watchers: s.Watchers,
	}
	for _, step := range s.Steps {
		if e.Actions = append(e.Actions, step.Action.String()); clock.Start() > 0 {
			e.Left = append(e.Left, [2]millis{millisOf(step.Left[core.SeatA]), millisOf(step.Left[core.SeatB])})
		}
	}
	return json.Marshal(e)
}

// UnmarshalJSON implements json.Unmarshaler.
func (s *State) UnmarshalJSON(data []byte) error {
	var e stateEntry
	if err := json.Unmarshal(data, &e); err != nil {
		return err
	}
	if !e.isInRange() {
		return errRange
	}
	setup, err := e.setup()
	if err != nil {
		return err
	}
	steps, err := e.steps(setup.Clock.Start() > 0)
	if err != nil {
		return err
	}
	s.Shared = session.Shared{
		Setup: setup, Host: e.Host, Started: e.Started, Before: game.Score{Wins: [2]int(e.Score[:2]), Draws: e.Score[2]},
		Steps: steps, TakeBacks: e.TakeBacks, Helped: e.Helped, HelpAllowed: e.Help, Spent: e.Spent.duration(),
		Offer: e.Offer.offer(), Declined: e.Declined.offer(), Joined: e.Joined, GuestAway: e.Away, Watchers: e.Watchers,
	}
	_, err = s.Record()
	return err
}

func (e *stateEntry) isInRange() bool {
	_, unwritable := e.Started.MarshalText() // the parser takes time zones that a game file cannot hold
	return e.Clock[0].upTo(maxClock) && e.Clock[1].upTo(maxClock) && e.Clock[2].upTo(maxClock) && e.Handicap.Time.upTo(maxClock) &&
		e.Spent.upTo(maxTime) && e.Host <= core.SeatB && e.Offer.isValid() && e.Declined.isValid() && unwritable == nil &&
		areCounts(e.Score[0], e.Score[1], e.Score[2], e.TakeBacks, e.Watchers) && e.Score[0]+e.Score[1]+e.Score[2] < session.MaxRounds &&
		e.TakeBacks <= session.MaxTakeBacks && len(e.Actions) <= maxSteps
}

func (e *stateEntry) setup() (game.Setup, error) {
	variant, ruleErr := core.ParseVariant(e.Rule)
	rule, openingErr := opening.Parse(e.Opening)
	setup := game.Setup{
		Rules: core.Rules{Size: e.Size, Line: e.Line, Variant: variant, FoulsLose: e.FoulsLose}, Opening: rule,
		Clock:    game.Clock{Main: e.Clock[0].duration(), Increment: e.Clock[1].duration(), PerMove: e.Clock[2].duration()},
		Handicap: game.Handicap{Seat: e.Handicap.Seat, Stones: e.Handicap.Stones, Time: e.Handicap.Time.duration()},
		Players:  [2]game.Player{{Name: CleanName(e.Names[core.SeatA])}, {Name: CleanName(e.Names[core.SeatB])}},
	}
	for _, color := range []core.Color{core.Black, core.White} {
		if e.First == color.String() {
			setup.First = color
		}
	}
	if variant == core.Unjudged { // nobody could win
		ruleErr = core.ErrVariant
	}
	return session.Public(setup), cmp.Or(ruleErr, openingErr)
}

func (e *stateEntry) steps(timed bool) (steps []session.SharedStep, err error) {
	if timed && len(e.Left) != len(e.Actions) || !timed && len(e.Left) > 0 {
		return nil, errors.New("the times do not go with the actions")
	}
	for i, text := range e.Actions {
		var step session.SharedStep
		if step.Action, err = core.ParseAction(text); err != nil {
			return nil, err
		}
		if timed {
			left := e.Left[i]
			if !left[0].upTo(maxTime) || !left[1].upTo(maxTime) {
				return nil, errRange
			}
			step.Left = [2]time.Duration{left[0].duration(), left[1].duration()}
		}
		steps = append(steps, step)
	}
	return steps, nil
}
