package prooftree_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
	"gomoku/replay/prooftree"
)

var comments = prooftree.Comments{Win: "wins", Rest: "其他"}

// referee holds a tree against core, with no help from the proof.
type referee struct{ *game.Record }

func (r referee) rest(id game.NodeID) bool { return r.Note(id).Comment == comments.Rest }

// wins plays the attacker's move at a node against every legal defence. A defence with no branch gets the answer
// of the rest, or with none a win at once. stray counts such defences so far: all of them are tried once in a line.
func (r referee) wins(pos core.Position, id game.NodeID, stray int) bool {
	attacker := pos.ToMove
	if !r.Action(id).PutsStone() || pos.Play(r.Action(id).Point) != nil {
		return false
	}
	if pos.Result.Over() {
		return pos.Result.Winner == attacker
	}
	branches, rest := map[core.Point]game.NodeID{}, game.Root
	for child := range r.Children(id) {
		answer, _ := r.Next(child)
		if r.rest(child) {
			rest = answer
		}
		if action := r.Action(child); action.PutsStone() {
			branches[action.Point] = answer
		}
	}
	var fives []core.Point
	for p := range pos.Board.Points() {
		if rest == game.Root && pos.Board.Free(p) && pos.Wins(p, attacker) {
			fives = append(fives, p)
		}
	}
	for p := range pos.Board.Points() {
		answer, listed := branches[p]
		if !pos.Board.Free(p) || !listed && stray > 0 && rest != game.Root {
			continue
		}
		next := pos
		switch {
		case next.Play(p) != nil:
		case next.Result.Over():
			return false
		case listed && !r.wins(next, answer, stray), !listed && rest != game.Root && !r.wins(next, rest, stray+1):
			return false
		case !listed && rest == game.Root && !slices.ContainsFunc(fives, func(five core.Point) bool { return five != p && next.Wins(five, attacker) }):
			return false
		}
	}
	pos.ToMove = attacker
	return rest == game.Root || r.wins(pos, rest, stray)
}

func outline(record *game.Record, from game.NodeID) (lines []string) {
	for id := range record.Walk(from) {
		lines = append(lines, strings.Repeat(" ", len(record.Path(id))-len(record.Path(from)))+record.Action(id).String()+" "+record.Note(id).Comment)
	}
	return lines
}

func setUp(variant core.Variant, toMove core.Color, black, white string) core.Position {
	pos := core.NewPosition(core.Rules{Size: 15, Line: 5, Variant: variant}, toMove)
	for color, names := range map[core.Color]string{core.Black: black, core.White: white} {
		for name := range strings.FieldsSeq(names) {
			p, _ := core.ParsePoint(name)
			pos.Board.Set(p, color)
		}
	}
	return pos
}

// written returns the proof's tree, and its first move.
func written(t *testing.T, pos core.Position, played []core.Point, win *proof.Proof, format replay.Format) (*game.Record, game.NodeID) {
	t.Helper()
	record, err := prooftree.Start(pos, played, format)
	if err != nil {
		t.Fatal(err)
	}
	at := record.End
	if err := prooftree.Add(t.Context(), record, at, win, comments); err != nil {
		t.Fatal(err)
	}
	first, _ := record.Next(at)
	return record, first
}

// readBack exports a proof in both formats, and holds what is read against the position and core.
func readBack(t *testing.T, pos core.Position, played []core.Point, win *proof.Proof) {
	t.Helper()
	for _, format := range []replay.Format{replay.FormatSGF, replay.FormatLib} {
		record, first := written(t, pos, played, win, format)
		path := filepath.Join(t.TempDir(), "proof"+format.Extension())
		if err := replay.Export(path, record, format); err != nil {
			t.Fatal(err)
		}
		file, err := replay.Load(t.Context(), path, replay.LoadOptions{})
		if err != nil {
			t.Fatal(err)
		}
		read, warnings := file.Game(0)
		if format == replay.FormatSGF && (read.Rules != pos.Rules || read.Lenient || len(warnings) > 0) {
			t.Fatalf("read under %+v, lenient %v, with %v", read.Rules, read.Lenient, warnings)
		}
		var start game.NodeID
		for id := range read.Walk(game.Root) {
			if read.Note(id).Comment == comments.Win {
				start = id
			}
		}
		state, err := read.StateAt(read.Parent(start))
		if err != nil || state.Board != pos.Board || state.ToMove != pos.ToMove || pos.Rules.Variant == core.Renju && state.Result.Over() {
			t.Fatalf("%v: the proof starts at %+v, %v", format, state.Position, err)
		}
		if got, want := outline(read, start), outline(record, first); !slices.Equal(got, want) {
			t.Fatalf("%v: read %q, wrote %q", format, got, want)
		}
		if format == replay.FormatLib && !(referee{read}).wins(pos, start, 0) {
			t.Fatalf("%v: the tree does not win: %q", pos.Rules.Variant, outline(read, start))
		}
	}
}

func TestProofsOfGamesReadBackAndWinUnderEveryRule(t *testing.T) {
	for _, variant := range []core.Variant{core.Freestyle, core.Standard, core.Renju, core.Omok, core.Caro, core.CaroOverline} {
		random := rand.New(rand.NewPCG(uint64(variant), 1))
		for found := 0; found < 2; {
			pos := setUp(variant, core.Black, "", "")
			var played []core.Point
			for range 14 + random.IntN(8) {
				if p := (core.Point{X: 3 + random.IntN(9), Y: 3 + random.IntN(9)}); pos.Play(p) == nil {
					played = append(played, p)
				}
			}
			if result := proof.Solve(t.Context(), pos, proof.VCT, proof.Limits{Nodes: 500}); result.Proof != nil && len(result.Proof.Replies) > 1 && len(result.Line) > 5 {
				readBack(t, pos, played, result.Proof)
				found++
			}
		}
	}
}

func TestSetUpProblemsReadBack(t *testing.T) {
	for name, pos := range map[string]core.Position{
		"no white stones":         setUp(core.Freestyle, core.Black, "f8 g8 h9 h10", ""),
		"a forbidden block":       setUp(core.Renju, core.White, "a4 f5 g5 f6 h6", "b4 c4 d4"),
		"a double three laid out": setUp(core.Renju, core.White, "k11 l11 m11 k12 k13", "b4 c4 d4"),
	} {
		t.Run(name, func(t *testing.T) {
			readBack(t, pos, nil, proof.Solve(t.Context(), pos, proof.VCT, proof.Limits{}).Proof)
		})
	}
}

func TestTheRestIsAPassOnlyWhereTheRuleHasOne(t *testing.T) {
	for variant, want := range map[core.Variant]core.ActionKind{core.Renju: core.Pass, core.Standard: core.Place} {
		pos := setUp(variant, core.White, "a1 a15 o1 o15", "f8 g8 h9 h10")
		result, _ := proof.SolveMove(t.Context(), pos, core.Point{X: 7, Y: 7}, proof.VCT, proof.Limits{})
		record, first := written(t, pos, nil, result.Proof, replay.FormatSGF)
		branches := slices.Collect(record.Children(first))
		last := branches[len(branches)-1]
		if record.Action(last).Kind != want || !(referee{record}).rest(last) || record.Validate() != nil {
			t.Errorf("%v: %q", variant, outline(record, first))
		}
		// Each listed defence needs its own answer: that of the rest fails against it.
		answer, _ := record.Next(last)
		for _, branch := range branches[:len(branches)-1] {
			next := pos
			if err := errors.Join(next.Play(result.Proof.Move), next.Play(record.Action(branch).Point)); err != nil || (referee{record}).wins(next, answer, 0) {
				t.Errorf("%v: %v needs no branch (%v)", variant, record.Action(branch), err)
			}
		}
	}
}

func TestOnlyACheckedProofIsWritten(t *testing.T) {
	pos := setUp(core.Freestyle, core.Black, "f8 g8 h9 h10", "")
	win := proof.Solve(t.Context(), pos, proof.VCT, proof.Limits{}).Proof
	record, _ := game.FromPosition(&pos)
	if err := prooftree.Add(t.Context(), record, game.Root, &proof.Proof{Move: win.Move}, comments); !errors.Is(err, proof.ErrNoWin) || record.Count() > 0 {
		t.Errorf("half a proof: %v, %d moves", err, record.Count())
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := prooftree.Add(ctx, record, game.Root, win, comments); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}
