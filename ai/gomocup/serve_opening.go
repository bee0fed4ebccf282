package gomocup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
)

// longestStep bounds a step of Yixin-Board's openings. Its levels allow half an hour
// for a move and count on max_node, which a session.Player cannot be told.
const longestStep = 5 * time.Second

// openingTurn is the engine's turn under an opening rule.
type openingTurn struct {
	state game.State
	seat  core.Seat
	// stones are all on the board, in order. The engine has laid those from given on.
	stones []core.Point
	given  int
	// actions are the engine's.
	actions []core.Action
}

// openingAfter judges what has happened so far. The engine is then to act.
func (b *brain) openingAfter(rule opening.Rule, actions ...core.Action) (*openingTurn, error) {
	rules, err := b.rulesForMove()
	if err != nil {
		return nil, err
	}
	if b.Opener == nil {
		return nil, fmt.Errorf("this engine does not play %v", rule)
	}
	setup := game.Setup{Rules: rules, Opening: rule, First: core.Black}
	if rule == opening.Soosorv8 && !slices.Contains(opening.Fitting(rules), rule) {
		return nil, errors.New("soosorv-8 needs Renju, on a board of an odd size from 9")
	}
	turn := &openingTurn{state: game.NewState(setup)}
	for _, action := range actions {
		if err := turn.apply(action); err != nil {
			return nil, err
		}
	}
	turn.seat, turn.given = turn.state.Actor(), len(turn.stones)
	return turn, nil
}

func (t *openingTurn) apply(action core.Action) error {
	err := t.state.Apply(action)
	if err == nil && action.PutsStone() {
		t.stones = append(t.stones, action.Point)
	}
	return err
}

func (t *openingTurn) holds() core.Color { return t.state.ColorOf(t.seat) }

func (t *openingTurn) laid() []core.Point { return t.stones[t.given:] }

// act has the opener act for as long as the turn is the engine's and the opening asks for one of the tasks.
func (t *openingTurn) act(ctx context.Context, opener session.Player, allowed time.Duration, tasks ...opening.Task) error {
	// One action takes half of the time at most, as another, or a move, may have to follow.
	share := allowed / 2
	ctx, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	for t.state.Actor() == t.seat && slices.Contains(tasks, t.state.Opening.Stage().Task) {
		action, err := opener.Act(ctx, session.Turn{State: t.state, Think: share, Limit: share})
		// An opener that was stopped may still have given a legal action, which is better than none.
		if refusal := t.apply(action); refusal != nil {
			return cmp.Or(err, refusal)
		}
		t.actions = append(t.actions, action)
	}
	return nil
}

func (b *brain) openingTime(o order) time.Duration {
	limits := b.info.limits(time.Since(o.arrived))
	return cmp.Or(limits.Aim, limits.Time, untoldTurn)
}

// takeStep acts for one step of an opening in Yixin-Board, and leaves the board ready for a TURN.
func (b *brain) takeStep(o order, rule opening.Rule, before []core.Action, tasks ...opening.Task) (*openingTurn, error) {
	turn, err := b.openingAfter(rule, before...)
	if err != nil {
		return nil, err
	}
	// Yixin-Board may send START straight after a step, only to ask for the forbidden points.
	if err := turn.act(o.untilStop, b.Opener, min(b.openingTime(o), longestStep), tasks...); err != nil {
		return nil, err
	}
	b.board = b.board.inTurn(turn.stones, turn.holds())
	b.info.charge(time.Since(o.arrived))
	return turn, nil
}

// sayLaid announces the engine's stones by their numbers in the game.
func (b *brain) sayLaid(openingName string, turn *openingTurn) {
	for i, p := range turn.laid() {
		b.say(fmt.Sprintf("MESSAGE %s MOVE%d %s", openingName, turn.given+i+1, b.board.spellApart(p)))
	}
}

func placing(points []core.Point) (actions []core.Action) {
	for _, p := range points {
		actions = append(actions, core.PlaceAt(p))
	}
	return actions
}

func yesOrNo(yes bool) string {
	if yes {
		return "YES"
	}
	return "NO"
}

func needStones(o order, board brainBoard, count int) error {
	if len(board.turns) != count {
		return fmt.Errorf("%s takes %d stones", o.word, count)
	}
	return nil
}
