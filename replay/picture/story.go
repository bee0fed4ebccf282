package picture

import (
	"cmp"
	"iter"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/internal/typeface"
)

// story is a judged line of a record, with the words of its caption.
type story struct {
	record *game.Record
	steps  []game.Step
	end    game.State
	Options
}

// scene is what one picture shows.
type scene struct {
	board     core.Board
	numbers   [core.MaxSize][core.MaxSize]int // by X and Y; 0 for a set-up stone
	moves     int                             // the last move's number
	offers    []core.Point
	labels    []game.Label
	wins      []core.Run
	blackSeat core.Seat
	final     bool
}

func newStory(record *game.Record, at game.NodeID, options Options) (*story, error) {
	if at < game.Root || int(at) >= record.Len() {
		return nil, ErrNode
	}
	if err := record.Setup.Validate(); err != nil {
		return nil, err
	}
	steps, end, err := record.Line(at)
	if err != nil {
		return nil, err
	}
	for seat, player := range record.Players {
		options.Names[seat] = cmp.Or(typeface.Plain(options.Names[seat]), typeface.Plain(player.Name))
	}
	options.Note = typeface.Plain(options.Note)
	return &story{record, steps, end, options}, nil
}

// scenes yields the start and then the scene after each step, all in one value.
func (s *story) scenes() iter.Seq[*scene] {
	return func(yield func(*scene) bool) {
		start := game.NewState(s.record.Setup)
		now := scene{board: start.Board, blackSeat: start.SeatOf(core.Black)}
		now.annotate(s.record.Note(game.Root))
		var last core.Point
		for _, step := range s.steps {
			if !yield(&now) {
				return
			}
			now.apply(step)
			now.annotate(s.record.Note(step.Node))
			if step.Action.PutsStone() {
				last = step.Action.Point
			}
		}
		now.final = true
		if s.end.Result.Ending == core.ByLine {
			now.wins = s.end.WinningRuns(last)
		}
		yield(&now)
	}
}

func (s *story) ending() (last *scene) {
	for scene := range s.scenes() {
		last = scene
	}
	return last
}

func (s *scene) apply(step game.Step) {
	s.moves = step.Number
	switch p := step.Action.Point; {
	case step.Action.PutsStone():
		s.board.Set(p, step.Color)
		s.numbers[p.X][p.Y], s.offers = step.Number, nil
	case step.Action.Kind == core.Offer:
		s.offers = append(s.offers, p)
	case step.Action.Kind == core.Swap:
		s.blackSeat = s.blackSeat.Other()
	}
}

func (s *scene) annotate(note game.Note) {
	for _, stone := range note.Setup {
		s.board.Set(stone.Point, stone.Color)
		s.numbers[stone.Point.X][stone.Point.Y] = 0
	}
	s.labels = note.Shown()
}
