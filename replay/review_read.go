package replay

import (
	"errors"
	"slices"

	"gomoku/core"
	"gomoku/core/game"
)

func readHelp(h *header, record *game.Record) error {
	if min(h.Help.Hints, h.Help.TakeBacks) < 0 {
		return errors.New("cannot be negative")
	}
	record.Help = h.Help.help()
	return nil
}

// review returns nil for one that is damaged or does not fit its line.
func (t *treeReader) review(entry *reviewEntry) *game.Review {
	end, _ := t.nodeOf(entry.End)
	turns, _, lineErr := t.record.Line(end)
	steps := slices.DeleteFunc(slices.Clone(turns), func(step game.Step) bool { return !step.Action.IsMove() })
	variant, ruleErr := core.ParseVariant(entry.Rule)
	r := reviewReader{board: core.NewBoard(t.record.Rules.Size)}
	r.require(lineErr == nil && ruleErr == nil && len(steps) > 0 && len(steps) == len(entry.Moves))
	r.require(variant == t.record.Rules.Variant || t.record.Rules.Variant == core.Unjudged)
	review := &game.Review{Course: t.record.CourseTo(end), Variant: variant, Start: r.chance(entry.Start), Outdated: entry.Method < reviewMethod}
	for i := 0; i < len(steps) && !r.damaged; i++ {
		review.Moves = append(review.Moves, r.judgement(&entry.Moves[i], steps[i]))
	}
	for i := 0; i < len(entry.Choices) && !r.damaged; i++ {
		review.Choices = append(review.Choices, r.choice(&entry.Choices[i], turns))
	}
	if r.damaged {
		return nil
	}
	return review
}

// reviewReader converts values, and remembers whether any was wrong.
type reviewReader struct {
	board   core.Board
	damaged bool
}

func (r *reviewReader) require(holds bool) { r.damaged = r.damaged || !holds }

func (r *reviewReader) judgement(e *judgementEntry, step game.Step) game.Judgement {
	j := game.Judgement{
		Action: step.Action, Seat: step.Seat, Color: step.Color,
		Class: named(r, e.Class, game.ClassLosing), Unrated: e.Unrated, BlackWin: r.chance(e.BlackWin), Cost: r.chance(e.Cost),
		Reason: named(r, e.Reason, game.ReasonWrongPick), Foul: r.foul(e.Foul),
		Slip: r.chance(e.Slip), Lost: e.Lost, Line: r.points(e.Line), Idea: named(r, e.Idea, game.IdeaOutplayed), Stones: r.points(e.Stones),
		Purpose: named(r, e.Purpose, game.PurposeBalance), PurposeStones: r.points(e.PurposeStones),
		Win: game.Win{
			Kind: named(r, e.Win.Kind, game.WinByThreats), Line: r.points(e.Win.Line), Fours: e.Win.Fours,
			Stones: r.points(e.Win.Stones), Foul: r.foul(e.Win.Foul),
		},
	}
	if j.Class.IsError() {
		j.Better = r.point(e.Better)
	}
	if j.Win.Foul != 0 {
		j.Win.Block = r.point(e.Win.Block)
	}
	speaksOfWin := j.Reason > game.ReasonGaveGround && j.Reason <= game.ReasonAlreadyLost && j.Reason != game.ReasonFoul ||
		j.Reason == game.ReasonWeakDefence && j.Win.Kind != 0
	speaksOfBlock := j.Reason == game.ReasonBlockForbidden || j.Win.Kind == game.WinForbiddenBlock
	r.require(e.Action == step.Action.String() && j.Class != 0 && j.Win.Fours >= 0)
	r.require(speaksOfWin == (j.Win.Kind != 0) && speaksOfWin == (len(j.Win.Line) > 0) && (!speaksOfBlock || j.Win.Foul != 0))
	r.require(j.Idea == 0 || len(j.Line) > 0)
	return j
}

func (r *reviewReader) choice(e *choiceEntry, turns []game.Step) game.Choice {
	if r.require(e.Turn >= 1 && e.Turn <= len(turns)); r.damaged {
		return game.Choice{}
	}
	step := turns[e.Turn-1]
	better, err := core.ParseAction(e.Better)
	c := game.Choice{
		Step: e.Turn - 1, Number: step.Number, Action: step.Action, Seat: step.Seat, Class: named(r, e.Class, game.ClassMistake),
		BlackWin: r.chance(e.BlackWin), Cost: r.chance(e.Cost), Reason: named(r, e.Reason, game.ReasonWeakOffer), Better: better, Line: r.points(e.Line),
	}
	r.require(e.Action == step.Action.String() && !step.Action.IsMove() && c.Class != 0 && r.board.Contains(better.Point))
	r.require(c.Class.IsError() == (err == nil))
	r.require(c.Class.IsError() == (c.Reason >= game.ReasonWrongColour))
	return c
}

// named finds a value from 1 to last by its name. The empty name is 0.
func named[T interface {
	~uint8
	String() string
}](r *reviewReader, name string, last T) T {
	for value := range last + 1 {
		if value.String() == name {
			return value
		}
	}
	r.damaged = true
	return 0
}

func (r *reviewReader) foul(name string) core.FoulKind {
	for kind, known := range foulNames {
		if known == name {
			return kind
		}
	}
	r.require(name == "")
	return 0
}

func (r *reviewReader) chance(value float64) float64 {
	r.require(value >= 0 && value <= 1)
	return value
}

func (r *reviewReader) point(name string) core.Point {
	p, err := core.ParsePoint(name)
	r.require(err == nil && r.board.Contains(p))
	return p
}

func (r *reviewReader) points(names []string) (points []core.Point) {
	for _, name := range names {
		points = append(points, r.point(name))
	}
	return points
}
