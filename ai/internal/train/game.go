// Package train fits the evaluation and the move order to the engine's own games.
package train

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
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
	Played core.Point
	// Choices are the best move and then its near rivals, by falling score. The opening has none.
	Choices []Choice
}

// Searched is false in the opening.
func (m Move) Searched() bool { return len(m.Choices) > 0 }

// Score is the best choice's, or 0 if there is none.
func (m Move) Score() engine.Score {
	if !m.Searched() {
		return 0
	}
	return m.Choices[0].Score
}

// Choice is a move that the search scored.
type Choice struct {
	Point core.Point
	Score engine.Score
}

var winnerNames = map[core.Color]string{core.Empty: "draw", core.Black: "black", core.White: "white"}

// String writes the game on one line: "renju 15 white h8 h9 i9:i9:120:g7:85 …".
// A move is the point played, and then the point and the score of each choice.
func (g Game) String() string {
	line := fmt.Appendf(nil, "%v %d %s", g.Rules.Variant, g.Rules.Size, winnerNames[g.Winner])
	for _, move := range g.Moves {
		line = fmt.Appendf(line, " %v", move.Played)
		for _, choice := range move.Choices {
			line = fmt.Appendf(line, ":%v:%d", choice.Point, choice.Score)
		}
	}
	return string(line)
}

// ReadGames reads and judges lines written by Game.String, and hands on each game with
// the offset of its end. A last line with no line break was cut off by a kill, and is left out.
func ReadGames(source io.Reader, take func(game Game, end int64)) error {
	reader, end := bufio.NewReaderSize(source, longestLine), int64(0)
	for number := 1; ; number++ {
		line, err := reader.ReadSlice('\n')
		switch {
		case errors.Is(err, io.EOF) && (number > 1 || beginsGame(string(line))):
			return nil
		case errors.Is(err, io.EOF), errors.Is(err, bufio.ErrBufferFull):
			return fmt.Errorf("line %d: %w", number, errNotGame)
		case err != nil:
			return err
		}
		game, err := parseGame(string(line))
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		end += int64(len(line))
		take(game, end)
	}
}

// ReadFile is ReadGames for a file.
func ReadFile(path string, take func(game Game, end int64)) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := ReadGames(file, take); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// longestLine holds longestGame moves with every point as a choice.
const longestLine = 1 << 20

var errNotGame = errors.New("not a game of self-play")

// beginsGame tells a file whose first game was cut off from some other file.
func beginsGame(line string) bool {
	rule, _, _ := strings.Cut(line, " ")
	_, err := core.ParseVariant(rule)
	return line == "" || err == nil
}

func parseGame(line string) (Game, error) {
	fields := strings.Fields(line)
	if len(fields) < 3 {
		return Game{}, errNotGame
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
		for _, choice := range move.Choices {
			err = errors.Join(err, pos.Check(choice.Point))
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
	if len(parts)%2 == 0 {
		return Move{}, fmt.Errorf("%w: a choice in %q has no score", errNotGame, strings.Join(parts, ":"))
	}
	move := Move{Played: played}
	for pair := range slices.Chunk(parts[1:], 2) {
		point, pointErr := core.ParsePoint(pair[0])
		score, scoreErr := strconv.ParseInt(pair[1], 10, 16)
		move.Choices, err = append(move.Choices, Choice{point, engine.Score(score)}), errors.Join(err, pointErr, scoreErr)
	}
	return move, err
}
