package main

import (
	"bufio"
	"encoding/json"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/internal/charset"
)

// summary is a line of -info.
type summary struct {
	Size   int      `json:"size"`
	Rule   string   `json:"rule"`
	Moves  []string `json:"moves"`
	Nodes  int      `json:"nodes"`
	Black  string   `json:"black"`
	White  string   `json:"white"`
	Winner string   `json:"winner"`
}

func (c *converter) describe(path string) error {
	file, err := c.load(path)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(c.stdout)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for index := range file.Games {
		line, err := summarise(c.game(path, file, index))
		if err != nil {
			return about(path, err)
		}
		if err := encoder.Encode(line); err != nil {
			return err
		}
	}
	return out.Flush()
}

// summarise describes the game as it stands: moves that were taken back count only as nodes.
func summarise(record *game.Record) (summary, error) {
	steps, state, err := record.Line(record.End)
	if err != nil {
		return summary{}, err
	}
	line := summary{
		Size:   record.Rules.Size,
		Rule:   record.Rules.Variant.String(),
		Moves:  []string{},
		Black:  charset.Shown(record.Players[state.SeatOf(core.Black)].Name),
		White:  charset.Shown(record.Players[state.SeatOf(core.White)].Name),
		Winner: record.Outcome().String(),
	}
	for _, step := range steps {
		if step.Action.PutsStone() {
			line.Moves = append(line.Moves, step.Action.Point.String())
		} else if step.Action.IsMove() {
			line.Moves = append(line.Moves, step.Action.String())
		}
	}
	for node := range record.Walk(game.Root) {
		if record.Action(node).IsMove() {
			line.Nodes++
		}
	}
	return line, nil
}
