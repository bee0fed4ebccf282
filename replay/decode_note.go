package replay

import (
	"errors"
	"fmt"
	"math"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

func (n *noteEntry) note() (game.Note, error) {
	note := game.Note{Comment: n.Comment}
	for _, label := range n.Labels {
		point, err := core.ParsePoint(label.At)
		if err != nil {
			return note, fmt.Errorf(`"labels": %w`, err)
		}
		note.Labels = append(note.Labels, game.Label{Point: point, Text: label.Text})
	}
	for _, entry := range n.Setup {
		stone, err := entry.stone()
		if err != nil {
			return note, fmt.Errorf(`"setup": %w`, err)
		}
		note.Setup = append(note.Setup, stone)
	}
	if n.ToMove != "" {
		var err error
		if note.ToMove, err = parseColor(n.ToMove); err != nil {
			return note, fmt.Errorf(`"to_move": %w`, err)
		}
	}
	if n.Left != nil {
		if len(n.Left) != 2 || math.Abs(float64(n.Left[0])) > maxSeconds || math.Abs(float64(n.Left[1])) > maxSeconds {
			return note, errors.New(`"left" must be two times in seconds`)
		}
		note.Left = [2]time.Duration{n.Left[0].duration(), n.Left[1].duration()}
	}
	err := n.addTo(&note)
	return note, err
}

func (e stoneEntry) stone() (stone game.Stone, err error) {
	if stone.Point, err = core.ParsePoint(e.At); err == nil && e.Color != emptyPoint {
		stone.Color, err = parseColor(e.Color)
	}
	return stone, err
}

func parseColor(name string) (core.Color, error) {
	for _, color := range []core.Color{core.Black, core.White} {
		if name == color.String() {
			return color, nil
		}
	}
	return core.Empty, fmt.Errorf(`%q is not "black" or "white"`, name)
}
