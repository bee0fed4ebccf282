package guest

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/remote/wire"
)

// Why a guest refuses its host's state, and leaves.
var (
	ErrOtherGame  = errors.New("the game is not the one that the invitation named")
	ErrUnfaithful = errors.New("the other side has changed the game without consent")
)

// slack is the most that the host may charge for a turn beyond this side's own account of it.
const slack = 15 * time.Second

func unfaithful(how string) error { return fmt.Errorf("%w: %s", ErrUnfaithful, how) }

func unnamed(setup game.Setup) game.Setup {
	setup.Players = [2]game.Player{}
	return setup
}

// check returns why a state that the rules allow cannot follow the one in memory.
func (m *Memory) check(next *session.Shared) error {
	if next.Started.IsZero() {
		return unfaithful("a game that never started")
	}
	if m.watches() {
		return m.checkWatched(next)
	}
	a := audit{base: m.Game.Shared, next: next, agreed: m.agreed(), pending: m.Pending, thought: m.thought()}
	switch base := &a.base; {
	case !m.admitted():
		if unnamed(next.Setup) != unnamed(base.Setup) || next.Host != base.Host || next.Before != base.Before {
			return ErrOtherGame
		}
		base.Started, base.Setup.Players[base.Host], a.thought = next.Started, next.Setup.Players[base.Host], 0
	case next.Number().Round != base.Number().Round:
		if !a.consents(session.Rematch) || !next.Started.After(base.Started) {
			return unfaithful("another game")
		}
		a = audit{base: base.Rematch(next.Started), next: next}
	}
	return a.run()
}

// checkWatched has no consent to go by, and a watcher who was away may have missed whole games.
func (m *Memory) checkWatched(next *session.Shared) error {
	known := &m.Game.Shared
	was, now, setup := known.Number(), next.Number(), unnamed(next.Setup)
	switch same := setup == unnamed(known.Setup); {
	case !m.admitted() && !same && setup != unnamed(known.Setup.Exchanged()):
		return ErrOtherGame
	case !m.admitted():
		return nil
	case now.Round > was.Round && (same || setup == unnamed(known.Setup.Exchanged())):
		return nil
	case !same || now.Compare(was) < 0 || !next.Started.Equal(known.Started) || next.Before != known.Before || next.Host != known.Host:
		return unfaithful("another game")
	case known.Joined && (!next.Joined || next.Setup != known.Setup), known.HelpAllowed && !next.HelpAllowed:
		return unfaithful("other terms")
	case now.TakeBacks == was.TakeBacks && !slices.Equal(next.Steps[:was.Actions], known.Steps):
		return unfaithful("other moves")
	default:
		return nil
	}
}

// audit follows one game from what the guest knows to what the host says.
type audit struct {
	base session.Shared
	next *session.Shared
	// These are the guest's, in the position of base.
	agreed  []session.Offer
	pending []wire.Request
	thought time.Duration
}

func (a *audit) consents(kind session.OfferKind) bool {
	return slices.ContainsFunc(a.agreed, func(offer session.Offer) bool { return offer.Kind == kind })
}

func (a *audit) run() error {
	base, next := &a.base, a.next
	offered := next.Offer.Kind != 0 && next.Offer.From != next.Host
	switch {
	case next.Setup != base.Setup || next.Host != base.Host || next.Before != base.Before || !next.Started.Equal(base.Started) || !next.Joined:
		return unfaithful("other terms")
	case next.HelpAllowed != base.HelpAllowed && (base.HelpAllowed || !a.consents(session.AllowHelp)):
		return unfaithful("help")
	case offered && (next.Number() != base.Number() || !slices.Contains(a.agreed, next.Offer)):
		return unfaithful("an offer in the guest's name")
	case next.TakeBacks == base.TakeBacks:
		return a.follow()
	}
	for _, offer := range a.agreed {
		if offer.Kind == session.TakeBack && next.TakeBacks == base.TakeBacks+1 && a.after(offer).follow() == nil {
			return nil
		}
	}
	return unfaithful("a take-back")
}

// after returns the audit from where a take-back leads, in which only a resignation still holds.
func (a *audit) after(takeBack session.Offer) *audit {
	back := &audit{base: a.base, next: a.next, pending: slices.DeleteFunc(slices.Clone(a.pending), wire.Request.TakesTurn)}
	record, _ := a.base.Record() // it has been judged
	line, _, _ := record.Line(record.End)
	for i, step := range slices.Backward(line) {
		if step.Seat == takeBack.From {
			back.base.Steps = a.base.Steps[:i]
			break
		}
	}
	return back
}

// follow checks the steps that next has beyond base.
func (a *audit) follow() error {
	known, steps := a.base.Steps, a.next.Steps
	if len(steps) < len(known) || !slices.Equal(steps[:len(known)], known) {
		return unfaithful("other moves")
	}
	record, err := a.base.Record()
	if err != nil {
		return unfaithful(err.Error())
	}
	for _, step := range steps[len(known):] {
		if err := a.checkStep(record, step); err != nil {
			return err
		}
		record.End = record.Add(record.End, step.Action)
		record.SetNote(record.End, game.Note{Left: step.Left})
		a.agreed, a.thought = nil, 0
		a.pending = slices.DeleteFunc(slices.Clone(a.pending), wire.Request.TakesTurn)
	}
	return nil
}

func (a *audit) checkStep(record *game.Record, step session.SharedStep) error {
	state, _ := record.StateAt(record.End) // the whole line has been judged
	action, actor, host := step.Action, state.Actor(), a.base.Host
	asked := slices.ContainsFunc(a.pending, func(r wire.Request) bool { return r.Kind == session.Acting && r.Action == action })
	timed, longest := record.Clock.Start() > 0, a.thought+slack
	if actor == host {
		longest = math.MaxInt64
	}
	switch {
	case action.Kind == core.AgreeDraw && !a.consents(session.Draw) && !state.IsDead():
		return unfaithful("a draw")
	case action.Kind == core.Resign && action.Seat != host && !asked:
		return unfaithful("a resignation")
	case action.Kind == core.Timeout && (!timed || action.Seat != actor || record.LeftAt(record.End)[actor] > longest):
		return unfaithful("a loss on time")
	case !action.EndsGame() && actor != host && !asked:
		return unfaithful("a move in the guest's name")
	case !timed:
		return nil
	}
	least, most := leftAfter(record, action, longest), leftAfter(record, action, 0)
	for seat, left := range step.Left {
		if left < least[seat] || left > most[seat] {
			return unfaithful("the clocks")
		}
	}
	return nil
}

func leftAfter(record *game.Record, action core.Action, spent time.Duration) [2]time.Duration {
	trial := record.Clone()
	trial.Spent = spent
	_ = trial.PlayTimed(action) // it has been judged
	return trial.LeftAt(trial.End)
}
