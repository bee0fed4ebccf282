package teaching

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
	"gomoku/replay/puzzle"
)

// mostLines bounds the work on a large library, many of whose lines lead back to one position.
const mostLines = 10 * MaxProblems

// Gathered is a set after the problems of a file were added to it.
type Gathered struct {
	Set Set
	// Added counts the new problems, and Repeated those that the set had before.
	Added, Repeated int
	// More says that the rest of the file was left out, for want of room or because it has too many lines.
	More bool
}

// NeedsRule reports whether a game of the file names no rule.
func NeedsRule(games *replay.Collection) bool {
	return slices.ContainsFunc(games.Games, func(g replay.Summary) bool { return g.Rules.Variant == core.Unjudged })
}

// Gather adds problems to a set, as far as there is room.
func Gather(into Set, problems iter.Seq[Problem]) Gathered {
	g, lines, repeated := Gathered{Set: into}, 0, map[puzzle.ID]bool{}
	for p := range problems {
		var err error
		if lines++; lines > mostLines {
			err = ErrFull
		} else {
			g.Set, err = g.Set.Add(p)
		}
		if g.More = errors.Is(err, ErrFull); g.More {
			break
		}
		if into.Index(p.ID) >= 0 {
			repeated[p.ID] = true
		}
	}
	g.Added, g.Repeated = len(g.Set.Problems)-len(into.Problems), len(repeated)
	return g
}

// ProblemsOf yields the positions that a file's games seem to set, and does not check them. Those are a game's
// set-up positions, or else the end of each line; but a line that plays a win out yields the start of that win.
// A game that names no rule is put under the given one. It stops short when ctx ends.
func ProblemsOf(ctx context.Context, games *replay.Collection, rule core.Variant, progress func(done float64)) iter.Seq[Problem] {
	return func(yield func(Problem) bool) {
		for i, summary := range games.Games {
			progress(float64(i) / float64(min(len(games.Games), max(i+1, MaxProblems))))
			record, _ := games.Game(i)
			if record.Rules.Variant == core.Unjudged {
				_ = record.Judge(rule) // under a rule that does not fit, it stays unjudged and makes no problem
			}
			for node := range problemNodes(ctx, record) {
				state, _ := record.StateAt(node) // a collection's records are valid
				if ctx.Err() != nil || !yield(NewProblem(state.Position, titleAt(record, node, summary))) {
					return
				}
			}
		}
	}
}

func titleAt(record *game.Record, node game.NodeID, summary replay.Summary) string {
	remark, _, _ := strings.Cut(strings.TrimSpace(record.Note(node).Comment), "\n")
	var players string
	if summary.Black != "" && summary.White != "" {
		players = summary.Black + " – " + summary.White
	}
	if record.Note(node).Titled && remark != "" {
		return remark
	}
	return cmp.Or(record.Info.Title, remark, players)
}

func problemNodes(ctx context.Context, record *game.Record) iter.Seq[game.NodeID] {
	setsUp := func(node game.NodeID) bool {
		return len(record.Note(node).Setup) > 0 && (node != game.Root || record.Handicap.Stones == 0)
	}
	return func(yield func(game.NodeID) bool) {
		anySetUp := false
		for node := range record.Walk(game.Root) {
			if anySetUp = anySetUp || setsUp(node); setsUp(node) && !yield(node) {
				return
			}
		}
		if anySetUp {
			return
		}
		for node := range record.Walk(game.Root) {
			if _, goesOn := record.Next(node); !goesOn && !yield(startOfWin(ctx, record, node)) {
				return
			}
		}
	}
}

// startOfWin goes back from the end of a line for as long as the last player's moves are proven to win.
func startOfWin(ctx context.Context, record *game.Record, end game.NodeID) game.NodeID {
	before := func(node game.NodeID) core.Position {
		state, _ := record.StateAt(record.Parent(node))
		return state.Position
	}
	// A resignation, a foul and the moves after a five are no part of the win.
	for range core.MaxSize * core.MaxSize {
		action := record.Action(end)
		if end == game.Root {
			break
		}
		if pos := before(end); action.PutsStone() && !pos.Result.Over() && !pos.IsForbidden(action.Point, pos.ToMove) {
			break
		}
		end = record.Parent(end)
	}
	start := end
	for move := end; move != game.Root && record.Action(move).PutsStone(); {
		if !puzzle.StartsWin(ctx, before(move), record.Action(move).Point) {
			break
		}
		if start = record.Parent(move); start == game.Root {
			break
		}
		move = record.Parent(start)
	}
	return start
}
