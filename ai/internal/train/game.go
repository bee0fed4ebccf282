// Package train fits the evaluation and the move order to the engine's own games.
package train

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"gomoku/ai/engine"
	"gomoku/core"
)

// Game is one game of self-play, five in a row with Black first.
type Game struct {
	Rules  core.Rules
	Winner core.Color
	Moves  []Move
}

// Move is a stone, and what the search thought of the position before it.
type Move struct {
	Played   core.Point
	Searched bool // false in the opening
	Best     core.Point
	Score    engine.Score
}

var winnerNames = map[core.Color]string{core.Empty: "draw", core.Black: "black", core.White: "white"}

// String writes the game on one line: "renju 15 white h8 h9 i9:i9:120 …".
func (g Game) String() string {
	line := fmt.Appendf(nil, "%v %d %s", g.Rules.Variant, g.Rules.Size, winnerNames[g.Winner])
	for _, move := range g.Moves {
		if line = fmt.Appendf(line, " %v", move.Played); move.Searched {
			line = fmt.Appendf(line, ":%v:%d", move.Best, move.Score)
		}
	}
	return string(line)
}

// ReadGames reads and judges lines written by Game.String. A last line with no
// line break was cut off by a kill, and is left out. It also returns the bytes that the games take.
func ReadGames(source io.Reader) (games []Game, length int64, err error) {
	for reader := bufio.NewReader(source); ; {
		line, err := reader.ReadString('\n')
		if errors.Is(err, io.EOF) {
			return games, length, nil
		} else if err != nil {
			return nil, 0, err
		}
		game, err := parseGame(strings.Fields(line))
		if err != nil {
			return nil, 0, fmt.Errorf("line %d: %w", len(games)+1, err)
		}
		games, length = append(games, game), length+int64(len(line))
	}
}

func parseGame(fields []string) (Game, error) {
	if len(fields) < 3 {
		return Game{}, errors.New("not a game of self-play")
	}
	variant, variantErr := core.ParseVariant(fields[0])
	size, _ := strconv.Atoi(fields[1]) // 0 is no valid size
	game := Game{Rules: core.Rules{Size: size, Line: 5, Variant: variant}}
	if err := errors.Join(variantErr, game.Rules.Validate()); err != nil {
		return game, err
	}
	for c, name := range winnerNames {
		if name == fields[2] {
			game.Winner = c
		}
	}
	pos := core.NewPosition(game.Rules, core.Black)
	for _, field := range fields[3:] {
		move, err := parseMove(strings.Split(field, ":"))
		if err == nil && move.Searched {
			err = pos.Check(move.Best)
		}
		if err := errors.Join(err, pos.Play(move.Played)); err != nil {
			return game, err
		}
		game.Moves = append(game.Moves, move)
	}
	return game, nil
}

func parseMove(parts []string) (Move, error) {
	played, err := core.ParsePoint(parts[0])
	if len(parts) != 3 {
		return Move{Played: played}, err
	}
	best, bestErr := core.ParsePoint(parts[1])
	score, scoreErr := strconv.ParseInt(parts[2], 10, 16)
	return Move{played, true, best, engine.Score(score)}, errors.Join(err, bestErr, scoreErr)
}
