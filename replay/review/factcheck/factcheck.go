// Package factcheck holds what a review states against the board. It searches
// nothing and shares no code with the review: its only judge is core.
package factcheck

import (
	"fmt"
	"slices"

	"gomoku/core"
	"gomoku/core/game"
)

// Fault is a statement that the board does not bear out, or one that is missing.
type Fault struct {
	// Number is the move's, or counts the moves before a choice.
	Number int
	What   string
}

func (f Fault) String() string { return fmt.Sprintf("move %d: %s", f.Number, f.What) }

// Review checks the review of the line that leads to end. The record must be a
// judged one that is not lenient. The error is that of an illegal line.
func Review(record *game.Record, end game.NodeID, review *game.Review) ([]Fault, error) {
	steps, _, err := record.Line(end)
	if err != nil {
		return nil, err
	}
	var faults []Fault
	for i, step := range steps {
		before, _ := record.StateAt(record.Parent(step.Node)) // Line has judged the way
		var found findings
		if step.Action.IsMove() {
			found = checkMove(&before, &review.Moves[step.Number-1])
		} else if c := slices.IndexFunc(review.Choices, func(c game.Choice) bool { return c.Step == i }); c >= 0 {
			found = checkChoice(&before, &review.Choices[c])
		}
		for _, what := range found {
			faults = append(faults, Fault{step.Number, what})
		}
	}
	return faults, nil
}

type findings []string

func (f *findings) require(holds bool, format string, args ...any) {
	if !holds {
		*f = append(*f, fmt.Sprintf(format, args...))
	}
}

// claim is one judgement with the positions around its move.
type claim struct {
	*game.Judgement
	findings
	before, after   core.Position
	mover, opponent core.Color
}

func checkMove(state *game.State, j *game.Judgement) findings {
	then := *state
	if err := then.Apply(j.Action); err != nil {
		return findings{err.Error()}
	}
	c := claim{Judgement: j, before: state.Position, after: then.Position, mover: state.ToMove, opponent: state.ToMove.Other()}
	c.require(j.Class != 0 && j.Seat == state.Actor() && j.Color == c.mover, "no class, or the wrong player")
	c.require(j.Class.IsError() || j.Cost < 0.1, "costs %v, and is no error", j.Cost)
	if !state.Opening.Active() {
		c.checkOversights()
	}
	c.checkReason(state)
	c.checkWin()
	if !j.Class.IsError() {
		return c.findings
	}
	legal := state.Allows(state.Opening.ActionAt(j.Better)) == nil && !c.before.IsForbidden(j.Better, c.mover)
	c.require(legal && (!j.Action.PutsStone() || j.Better != j.Action.Point), "%v is no better move", j.Better)
	c.require(j.Reason != 0, "an error without a reason")
	c.require(len(j.Shown()) > 0 || c.after.Result.Over(), "an error without a line")
	if legal {
		c.checkPurpose()
	}
	if _, playable := playOut(c.after, j.Line); playable && len(j.Line) > 0 {
		c.checkIdea()
	} else {
		c.require(playable && j.Idea == 0, "the line %v cannot be played", j.Line)
	}
	return c.findings
}

func checkChoice(state *game.State, c *game.Choice) (f findings) {
	f.require(c.Seat == state.Actor() && state.Allows(c.Action) == nil && c.Class != 0, "not this choice")
	if !c.Class.IsError() {
		return f
	}
	_, playable := playOut(state.Position, c.Line)
	f.require(playable && len(c.Line) > 0, "the line %v cannot be played", c.Line)
	better := *state
	f.require(c.Better != c.Action && better.Apply(c.Better) == nil, "%v is no better choice", c.Better)
	if c.Action.Kind == core.Offer {
		f.require(c.Reason == game.ReasonWeakOffer, "an offer is %v", c.Reason)
		return f
	}
	f.require(c.Reason == game.ReasonWrongColour && (better.ColorOf(c.Seat) == core.Black) == (c.BlackWin > 0.5), "%v takes the worse colour", c.Better)
	return f
}
