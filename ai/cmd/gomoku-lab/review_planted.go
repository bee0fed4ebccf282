package main

import (
	"fmt"
	"slices"

	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
	"gomoku/replay/review"
)

const (
	// playable is the chance that a side must have for its loss to count as
	// avoidable, and that it must give its opponent for its win to count as gone.
	playable = 0.2
	// plantTries bounds the moves tried in one position, and plantGames the games that yield no plant.
	plantTries, plantGames = 4, 50
)

// plant is an error put into a game.
type plant struct {
	ply  int // from 0
	move core.Point
	win  proof.Result
}

// planted reviews games that each hold an error known to be one: losing moves and missed wins by turns.
func (a *auditor) planted(games int) error {
	var found, listed int
	for n := range games {
		class := []game.Class{game.ClassLosing, game.ClassMissedWin}[n%2]
		record, p, err := a.plantedGame(class)
		if err != nil {
			return err
		}
		result, err := a.review(record)
		if err != nil {
			return err
		}
		got := result.Moves[p.ply].Class
		fmt.Fprintf(a.log, "game %d: %v at ply %d, a win of %d moves, judged %v\n", n+1, class, p.ply+1, len(p.win.Line), got)
		// A move that leaves a plain threat is told of that, even if it misses a win too.
		if reason := result.Moves[p.ply].Reason; got != class && (got != game.ClassLosing || reason != game.ReasonLeftFour && reason != game.ReasonLeftOpenThree) {
			fmt.Fprintln(a.log, "  not found in:", replay.MoveText(record))
			continue
		}
		if found++; slices.Contains(review.TurningPoints(result), p.ply) {
			listed++
		}
	}
	_, err := fmt.Fprintf(a.out, "found %d of %d planted errors, %d of them among the turning points\n", found, games, listed)
	return err
}

// plantedGame changes a random move of an engine game, and lets the engines play on.
func (a *auditor) plantedGame(class game.Class) (*game.Record, plant, error) {
	for range plantGames {
		record, opening, err := a.engineGame()
		if err != nil {
			return nil, plant{}, err
		}
		positions, err := review.Positions(record, record.End, a.rules.Variant)
		if err != nil {
			return nil, plant{}, err
		}
		for _, offset := range a.random.Perm(len(positions) - opening) {
			p, ok := a.plantAt(positions[opening+offset], class)
			if !ok {
				continue
			}
			p.ply = opening + offset
			record.End = record.Parent(record.Path(record.End)[p.ply])
			if err := record.Play(core.PlaceAt(p.move)); err != nil {
				return nil, p, err
			}
			return record, p, a.playOn(record)
		}
	}
	return nil, plant{}, fmt.Errorf("no %v could be planted in %d games", class, plantGames)
}

func (a *auditor) plantAt(pos core.Position, class game.Class) (plant, bool) {
	// A glance first: a long search of every position of a game would take minutes.
	glance := func(pos core.Position) bool {
		return proof.Solve(a.ctx, pos, proof.VCT, proof.Limits{Nodes: a.long / 10}).Verdict == proof.Proven
	}
	if glance(pos) != (class == game.ClassMissedWin) {
		return plant{}, false
	}
	for _, move := range a.plausibleMoves(&pos) {
		then := played(pos, move)
		switch {
		case then.Result.Over():
		case class == game.ClassMissedWin && a.holds(then):
			return plant{move: move, win: a.solve(pos)}, true
		case class == game.ClassLosing && glance(then):
			return plant{move: move, win: a.solve(then)}, a.holds(pos) && a.solve(pos).Verdict != proof.Proven
		}
	}
	return plant{}, false
}

// holds reports whether the side to move has a playable game, with a move that the solver cannot beat.
func (a *auditor) holds(pos core.Position) bool {
	result, err := a.search(pos)
	return err == nil && result.Score.Chance() >= playable && a.solve(played(pos, result.Move)).Verdict != proof.Proven
}

// plausibleMoves draws a few legal points that touch a stone.
func (a *auditor) plausibleMoves(pos *core.Position) []core.Point {
	var moves []core.Point
	for p := range pos.Board.Points() {
		directions := core.Directions()
		touches := slices.ContainsFunc(directions[:], func(d core.Direction) bool {
			return pos.Board.At(p.Step(d, 1)) != core.Empty || pos.Board.At(p.Step(d, -1)) != core.Empty
		})
		if touches && pos.Check(p) == nil {
			moves = append(moves, p)
		}
	}
	a.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return moves[:min(len(moves), plantTries)]
}
