package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"gomoku/core"
)

const noPoints = "-"

// String writes the puzzle on one line, as the built-in set and the progress file hold it.
func (p Puzzle) String() string {
	pos := &p.Position
	stones := map[core.Color][]core.Point{}
	for q := range pos.Board.Points() {
		stones[pos.Board.At(q)] = append(stones[pos.Board.At(q)], q)
	}
	return fmt.Sprintf("%s %s %d %v %d %d %v %s %s %s", p.ID, p.Theme, p.Rating,
		pos.Rules.Variant, pos.Rules.Size, pos.Rules.Line, pos.ToMove,
		joinPoints(stones[core.Black]), joinPoints(stones[core.White]), joinPoints(p.solution))
}

func joinPoints(points []core.Point) string {
	names := make([]string, len(points))
	for i, p := range points {
		names[i] = p.String()
	}
	return cmp.Or(strings.Join(names, ","), noPoints)
}

// Parse is the inverse of Puzzle.String. It checks that the solution is legal, but does not prove it.
func Parse(line string) (Puzzle, error) {
	fields := strings.Fields(line)
	if len(fields) != 10 {
		return Puzzle{}, fmt.Errorf("%q is not a puzzle", line)
	}
	rating, ratingErr := strconv.Atoi(fields[2])
	variant, variantErr := core.ParseVariant(fields[3])
	size, sizeErr := strconv.Atoi(fields[4])
	length, lengthErr := strconv.Atoi(fields[5])
	toMove := map[string]core.Color{"black": core.Black, "white": core.White}[fields[6]]
	pos, posErr := setUp(core.Rules{Size: size, Line: length, Variant: variant}, toMove, fields[7], fields[8])
	solution, solutionErr := parsePoints(fields[9])
	p := Puzzle{ID: ID(fields[0]), Position: pos, Theme: Theme(fields[1]), Rating: rating, solution: solution}
	err := cmp.Or(p.Theme.validate(), ratingErr, variantErr, sizeErr, lengthErr, posErr, solutionErr)
	if err == nil && (p.ID != idOf(&pos) || len(solution) == 0) {
		err = errors.New("the position or its solution has been changed")
	}
	for _, move := range solution {
		if err == nil {
			err = pos.Play(move)
		}
	}
	if err != nil {
		return Puzzle{}, fmt.Errorf("puzzle %s: %w", p.ID, err)
	}
	return p, nil
}

func setUp(rules core.Rules, toMove core.Color, black, white string) (core.Position, error) {
	if err := rules.Validate(); err != nil {
		return core.Position{}, err
	}
	pos := core.NewPosition(rules, toMove)
	for color, names := range map[core.Color]string{core.Black: black, core.White: white} {
		points, err := parsePoints(names)
		if err != nil {
			return pos, err
		}
		for _, p := range points {
			if !pos.Board.Free(p) {
				return pos, fmt.Errorf("%v is taken or off the board", p)
			}
			pos.Board.Set(p, color)
		}
	}
	return pos, playable(&pos)
}

func parsePoints(names string) ([]core.Point, error) {
	if names == noPoints {
		return nil, nil
	}
	var points []core.Point
	for name := range strings.SplitSeq(names, ",") {
		p, err := core.ParsePoint(name)
		if err != nil {
			return nil, err
		}
		points = append(points, p)
	}
	return points, nil
}
