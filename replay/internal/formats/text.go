package formats

import (
	"cmp"
	"errors"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/replay/internal/movetext"
)

// treeCost is what a record takes beyond its moves, counted in moves.
const treeCost = 100

var (
	textReasons = map[error]error{
		movetext.ErrNoGame: ErrForeign, movetext.ErrLinkOnly: ErrLinkOnly, movetext.ErrTooMany: ErrTooMany,
		movetext.ErrSwollen: ErrSwollen, movetext.ErrDamaged: ErrDamaged, movetext.ErrCutShort: ErrCutShort,
	}
	textOddities = map[movetext.DoubtKind]Oddity{
		movetext.LeftOut: Skipped, movetext.UnreadMove: UnreadMove, movetext.OutOfOrder: OutOfOrder, movetext.LateStart: LateStart,
		movetext.ColourAsWinner: ColourAsWinner, movetext.NumberedPoints: NumberedPoints, movetext.NoLetterI: NoLetterI,
		movetext.LinesJoined: LinesJoined,
	}
)

func (w *Warnings) addDoubts(doubts []movetext.Doubt) {
	for _, doubt := range doubts {
		w.add(textOddities[doubt.Kind], doubt.Line, doubt.Text)
	}
}

func (r *reading) readMoveText(text string) error {
	file, err := movetext.Read(text, movetext.Options{
		MaxMoves: MaxMoves, MaxGames: MaxGames,
		PointsOnly: r.named(".gomoku"), // several programs use that extension, each for a layout of its own
		Tick:       func(done int) error { return r.tick(done, len(text)) },
	})
	if refusal, ok := errors.AsType[*movetext.Error](err); ok {
		return &Error{Reason: textReasons[refusal.Reason], Line: refusal.Line, Detail: refusal.Detail}
	}
	if err != nil {
		return err
	}
	r.Warnings.addDoubts(file.Doubts)
	for i := range file.Games {
		if err := r.addTyped(&file.Games[i], file.Size); err != nil {
			return err
		}
		file.Games[i] = movetext.Game{}
	}
	return nil
}

func (r *reading) addTyped(typed *movetext.Game, size int) error {
	facts := typed.Facts
	g, size := newGame(RenjuSize), cmp.Or(facts.Size, size)
	if err := g.setBoard(size, size, 0); err != nil {
		return err
	}
	g.warnings.addDoubts(typed.Doubts)
	g.takeFacts(facts)
	isList := len(typed.Asides) == 0 && facts.First == core.Empty && facts.Opening == opening.None && !facts.FoulsLose && g.Rules.Line == 5
	if isList && facts.Ending != core.AgreeDraw && (facts.Rule == "" || g.Rules.Variant != core.Unjudged) {
		g.moves = make([]move, len(typed.Moves))
		for i, m := range typed.Moves {
			g.moves[i] = move{m.X, m.Y}
		}
		return r.add(g)
	}
	if err := r.count(len(typed.Moves) + treeCost); err != nil {
		return err
	}
	if g.tree = g.asStated(typed); g.tree != nil {
		g.Outcome, g.Length = g.tree.Outcome(), len(MainLine(g.tree))
		r.Games = append(r.Games, g)
		return r.ctx.Err()
	}
	if facts.Opening != opening.None {
		g.Info.Rule = strings.TrimPrefix(facts.Rule+", "+facts.Opening.String(), ", ")
	}
	return r.addTree(g, typed)
}

// addTree takes a game with its comments and variations.
func (r *reading) addTree(g *Game, typed *movetext.Game) error {
	g.tree = game.New(game.Setup{First: typed.Facts.First})
	typed.Grow(g.tree, game.Root, false)
	if err := r.add(g); err != nil || g.Outcome != game.NoOutcome || g.Rules.Variant != core.Unjudged {
		return err
	}
	// Unlike a library's first line, the main line is a game, whatever variations it has.
	final, _ := g.tree.StateAt(g.tree.End)
	g.Outcome = shownOutcome(&final.Position, g.tree.Action(g.tree.End), core.Unjudged)
	g.tree.Info.Stated = g.Outcome
	return nil
}

func (g *Game) takeFacts(facts *movetext.Facts) {
	g.Black, g.White = known(facts.Black), known(facts.White)
	g.Info = game.Info{
		Title: known(facts.Title), Event: known(facts.Event), Site: known(facts.Site), Round: known(facts.Round), Stated: facts.Outcome,
	}
	if facts.Date != "" {
		g.Info.Date = dateOf(facts.Date)
	}
	if name := cmp.Or(facts.Rule, facts.Opening.String()); name != "" {
		if g.setRule(name); facts.Rule == "" {
			g.Info.Rule = ""
		}
	}
	g.Rules.Line, g.Rules.FoulsLose = cmp.Or(facts.Line, g.Rules.Line), facts.FoulsLose && g.Rules.Variant == core.Renju
	if facts.Ending != core.AgreeDraw {
		g.ending = facts.Ending
	}
}

// asStated returns the record of a game that names its rule and keeps to it in every way, as WriteText's does. Otherwise it returns nil.
func (g *Game) asStated(typed *movetext.Game) *game.Record {
	facts := typed.Facts
	if facts.Rule == "" && g.Rules.Variant == core.Unjudged {
		return nil
	}
	record := game.New(game.Setup{Rules: g.Rules, Opening: facts.Opening, First: cmp.Or(facts.First, core.Black)})
	typed.Grow(record, game.Root, facts.Opening != opening.None)
	if record.End, record.Info = record.MainEnd(), g.Info; record.Validate() != nil {
		return nil
	}
	state, _ := record.StateAt(record.End)
	record.Players[state.SeatOf(core.Black)].Name, record.Players[state.SeatOf(core.White)].Name = g.Black, g.White
	if ending := (core.Action{Kind: facts.Ending}); ending.Kind != 0 && !state.Result.Over() {
		if facts.Outcome != game.Drawn {
			ending.Seat = state.SeatOf(map[game.Outcome]core.Color{game.BlackWon: core.White, game.WhiteWon: core.Black}[facts.Outcome])
		}
		record.End, record.Info.Stated = record.Add(record.End, ending), game.NoOutcome
	} else if state.Result.Over() {
		record.Info.Stated = game.NoOutcome
	}
	if facts.Outcome != game.NoOutcome && record.Outcome() != facts.Outcome {
		return nil
	}
	return record
}
