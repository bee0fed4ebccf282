package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"gomoku/core"
)

// problem is a row of a table of positions.
type problem struct {
	id       string
	position core.Position
}

// readProblems finds the columns by the names in the first line, and ignores those that it does not know.
func readProblems(r io.Reader) ([]problem, error) {
	lines := bufio.NewScanner(r)
	if !lines.Scan() {
		return nil, cmp.Or(lines.Err(), errors.New("the table is empty"))
	}
	header := strings.Split(lines.Text(), "\t")
	needed := 0
	for _, name := range []string{"id", "rule", "size", "black", "white", "to_move"} {
		column := slices.Index(header, name)
		if column < 0 {
			return nil, fmt.Errorf("there is no column %q", name)
		}
		needed = max(needed, column+1)
	}
	var problems []problem
	for number := 2; lines.Scan(); number++ {
		if strings.TrimSpace(lines.Text()) == "" {
			continue
		}
		fields := strings.Split(lines.Text(), "\t")
		if len(fields) < needed {
			return nil, fmt.Errorf("line %d: too few columns", number)
		}
		row := map[string]string{}
		for i, field := range fields[:min(len(fields), len(header))] {
			row[header[i]] = field
		}
		position, err := problemPosition(row)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		problems = append(problems, problem{row["id"], position})
	}
	return problems, lines.Err()
}

func problemPosition(row map[string]string) (pos core.Position, err error) {
	rules := core.Gomoku(0)
	if rules.Variant, err = core.ParseVariant(row["rule"]); err != nil {
		return pos, err
	}
	if rules.Size, err = strconv.Atoi(row["size"]); err != nil {
		return pos, fmt.Errorf("%q: %w", row["size"], core.ErrSize)
	}
	if length := row["line_length"]; length != "" {
		if rules.Line, err = strconv.Atoi(length); err != nil {
			return pos, fmt.Errorf("%q: %w", length, core.ErrLine)
		}
	}
	if err := rules.Validate(); err != nil {
		return pos, err
	}
	pos = core.NewPosition(rules, core.Empty)
	for _, color := range []core.Color{core.Black, core.White} {
		if row["to_move"] == color.String() {
			pos.ToMove = color
		}
		for name := range strings.FieldsSeq(row[color.String()]) {
			p, err := core.ParsePoint(name)
			switch {
			case err != nil:
				return pos, err
			case !pos.Board.Contains(p):
				return pos, &core.PointError{Point: p, Reason: core.ErrOffBoard}
			case !pos.Board.Free(p):
				return pos, &core.PointError{Point: p, Reason: core.ErrOccupied}
			}
			pos.Board.Set(p, color)
		}
	}
	if pos.ToMove == core.Empty {
		return pos, fmt.Errorf("to_move is %q, not black or white", row["to_move"])
	}
	return pos, nil
}
