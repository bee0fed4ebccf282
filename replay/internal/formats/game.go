package formats

import (
	"cmp"
	"context"
	"slices"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/internal/charset"
)

// RenjuSize is the board of the formats that store none.
const RenjuSize = 15

// move is a point in two bytes, since a database holds millions.
type move struct{ x, y int8 }

var passMove = move{-128, -128}

// moveAt keeps a point that is far off the board off it.
func moveAt(x, y int) move { return move{int8(max(-99, min(x, 99))), int8(max(-99, min(y, 99)))} }

func (m move) point() core.Point { return core.Point{X: int(m.x), Y: int(m.y)} }

func (m move) action() core.Action {
	if m == passMove {
		return core.Action{Kind: core.Pass}
	}
	return core.PlaceAt(m.point())
}

// Game is one game of a file. A plain list of moves becomes a record only when it is asked for.
type Game struct {
	Rules        core.Rules
	Black, White string
	Info         game.Info
	Outcome      game.Outcome
	Length       int // moves in the main line

	comment  string
	ending   core.ActionKind // Resign or Timeout, if the file says that the loser lost so
	moves    []move          // alternating from Black
	tree     *game.Record    // in place of moves
	warnings Warnings
	// annotate, unless nil, adds to a list's record what else the file holds.
	annotate func(*game.Record)

	charset                             charset.Charset
	keepsCharset, charsetChosen, unread bool
}

// newGame returns a game whose rule is unknown.
func newGame(size int) *Game {
	g := &Game{}
	g.Rules.Variant = core.Unjudged
	g.setSize(size)
	return g
}

func (g *Game) setSize(size int) {
	g.Rules.Size, g.Rules.Line = size, min(size, 5)
}

// setBoard checks a size that the file states.
func (g *Game) setBoard(width, height, line int) error {
	if min(width, height) < core.MinSize || max(width, height) > core.MaxSize {
		return refuse(ErrBoardSize, line, "%d×%d: %w", width, height, core.ErrSize)
	}
	if width != height {
		g.warnings.add(NotSquare, line, "")
	}
	g.setSize(max(width, height))
	return nil
}

// Record returns a valid record that the caller may change.
func (g *Game) Record() (*game.Record, Warnings) {
	warnings := slices.Clone(g.warnings)
	var record *game.Record
	if g.tree != nil {
		record = g.tree.Clone()
	} else {
		record = g.lineRecord(game.MaxDepth + 1)
		if g.settle(context.Background(), record, &warnings); g.annotate != nil {
			g.annotate(record)
		}
	}
	g.stampEncoding(record)
	return record, warnings
}

func (g *Game) lineRecord(most int) *game.Record {
	record := new(game.Record)
	record.SetNote(game.Root, game.Note{Comment: g.comment})
	for _, m := range g.moves[:min(len(g.moves), most)] {
		record.End = record.Add(record.End, m.action())
	}
	return record
}

// summarise fills in Outcome and Length. It judges a tree, but only replays a list.
func (g *Game) summarise(ctx context.Context) {
	if g.Rules.Validate() != nil {
		g.Rules.Variant, g.Rules.Line = core.Unjudged, min(g.Rules.Size, 5)
	}
	if g.tree != nil {
		g.settle(ctx, g.tree, &g.warnings)
		state, _ := g.tree.StateAt(g.tree.End)
		g.Rules, g.Outcome, g.Length = g.tree.Rules, g.tree.OutcomeGiven(state.Result), state.Moves
		return
	}
	pos, last := g.replay()
	g.checkResult(&pos, last)
	g.Outcome = cmp.Or(g.Info.Stated, shownOutcome(&pos, last, g.Rules.Variant))
}

// checkResult lets a final five overrule the stated result, unless it needs a rule that may be misstated.
func (g *Game) checkResult(final *core.Position, last core.Action) {
	if g.Info.Stated == game.NoOutcome {
		return
	}
	shown := shownOutcome(final, last, core.Caro)
	if variant := g.Rules.Variant; variant != core.Unjudged && shownOutcome(final, last, core.Standard) != game.NoOutcome {
		shown = shownOutcome(final, last, variant)
	}
	if shown != game.NoOutcome && shown != g.Info.Stated {
		g.Info.Stated, g.ending = shown, 0
		g.warnings.add(ResultDiffers, 0, "")
	}
}

// replay plays the list up to its first impossible move, and sets Length.
func (g *Game) replay() (pos core.Position, last core.Action) {
	pos = core.NewPosition(unjudged(g.Rules), core.Black)
	g.Length = 0
	for _, m := range g.moves {
		if m == passMove {
			_ = pos.Pass() // always allowed
		} else if pos.Play(m.point()) != nil {
			break
		}
		last = m.action()
		g.Length++
	}
	return pos, last
}

func unjudged(rules core.Rules) core.Rules {
	return core.Rules{Size: rules.Size, Line: rules.Line, Variant: core.Unjudged}
}

// shownOutcome is the win that a game's last move makes. Under an unknown rule
// that takes exactly five, and no five of the other side's.
func shownOutcome(final *core.Position, last core.Action, variant core.Variant) game.Outcome {
	pos, color := *final, final.Board.At(last.Point)
	if pos.Rules.Variant = variant; variant == core.Unjudged {
		pos.Rules.Variant = core.Standard
	}
	if !last.PutsStone() || color == core.Empty || !pos.Wins(last.Point, color) {
		return game.NoOutcome
	}
	pos.Rules.Variant = core.Caro // whose fives win under every rule
	for p := range pos.Board.Points() {
		if pos.Board.At(p) == color.Other() && pos.Wins(p, color.Other()) {
			return game.NoOutcome
		}
	}
	return game.WinFor(color)
}
