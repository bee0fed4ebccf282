package prooftree

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
)

// Start returns a record that stands at a position, for a proof that is to be written in a format. It gets there by the
// stones that were played, if those lead there. Otherwise it sets the position up, or for a library, which has no set-up stones, makes up an order.
func Start(pos core.Position, played []core.Point, format replay.Format) (*game.Record, error) {
	moves := make([]core.Action, len(played))
	for i, p := range played {
		moves[i] = core.PlaceAt(p)
	}
	if record, reaches := byMoves(&pos, moves); reaches {
		return record, nil
	}
	if format != replay.FormatLib {
		return game.FromPosition(&pos)
	}
	record, reaches := byMoves(&pos, madeUpOrder(pos))
	if !reaches {
		return nil, replay.ErrCannotHold
	}
	return record, nil
}

func byMoves(pos *core.Position, moves []core.Action) (record *game.Record, reaches bool) {
	record = game.New(game.Setup{Rules: pos.Rules, First: core.Black})
	for _, move := range moves {
		record.End = record.Add(record.End, move)
	}
	record.Tolerate()
	state, err := record.StateAt(record.End)
	return record, err == nil && !state.Result.Over() && state.Board == pos.Board && state.ToMove == pos.ToMove
}

// madeUpOrder takes the stones off one by one, each such that it would be no foul to put it back. The side with too few passes at the end.
func madeUpOrder(pos core.Position) []core.Action {
	var stones [core.White + 1][]core.Point
	for p := range pos.Board.Points() {
		stones[pos.Board.At(p)] = append(stones[pos.Board.At(p)], p)
	}
	count := max(2*len(stones[core.Black])-1, 2*len(stones[core.White]))
	if (count%2 == 0) != (pos.ToMove == core.Black) {
		count++
	}
	moves := make([]core.Action, count)
	for i := count - 1; i >= 0; i-- {
		color := [...]core.Color{core.Black, core.White}[i%2]
		own := stones[color]
		if len(own) <= i/2 {
			moves[i] = core.Action{Kind: core.Pass}
			continue
		}
		pick := max(0, slices.IndexFunc(own, func(p core.Point) bool {
			before := pos
			before.Board.Set(p, core.Empty)
			return !before.IsForbidden(p, color)
		}))
		moves[i] = core.PlaceAt(own[pick])
		pos.Board.Set(own[pick], core.Empty)
		stones[color] = slices.Delete(own, pick, pick+1)
	}
	return moves
}
