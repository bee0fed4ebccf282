// Package engines makes the computers that play and analyse: the built-in one, and the programs that were added.
package engines

import (
	"context"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"time"

	"gomoku/ai"
	"gomoku/ai/arena"
	"gomoku/ai/engine"
	"gomoku/ai/gomocup"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/analysis"
	"gomoku/gui/internal/settings"
)

// Maker may be used on any goroutine.
type Maker struct {
	Settings func() *settings.Settings
	BuiltIn  func(level ai.Level, threads func() int) session.Player
	// Only, unless it is empty, is the one program that may be started. It keeps a test's random clicks from running others.
	Only string
}

// ForSeat makes the player of a computer's seat.
func (m *Maker) ForSeat(player game.Player) session.Player {
	if player.Adapts() {
		return ai.NewAdaptingPlayer(ai.Strength(player.Strength), rand.Uint64())
	}
	threads := func() int { return m.Settings().Threads }
	if !player.External {
		return m.BuiltIn(ai.Level(player.Level), threads)
	}
	program := m.added(m.Settings().EnginePath(player.Name), threads)
	return addedPlayer{ai.PlayerOf(program, rand.Uint64()), program}
}

// ForAnalysis makes the program at path, or with none the built-in engine.
func (m *Maker) ForAnalysis(path string, threads int) engine.Engine {
	count := func() int { return threads }
	if path == "" {
		return analysis.Finisher{Engine: &fullStrength{threads: count}}
	}
	return analysis.Added{Program: m.added(path, count)}
}

// ForMatch makes one side of a match between engines. The lower levels limit themselves, and ignore the time for a move.
func (m *Maker) ForMatch(computer settings.Computer, rules core.Rules, moveTime time.Duration) arena.Side {
	threads, path := m.Settings().Threads, m.Settings().EnginePath(computer.Engine)
	side := arena.Side{Open: func(ctx context.Context, seed uint64) (engine.Engine, error) {
		if computer.Engine == "" {
			return ai.NewEngine(computer.Level, ai.EngineOptions{Seed: seed, Threads: threads}), nil
		}
		program := m.added(path, func() int { return threads })
		if err := program.Prepare(ctx, rules); err != nil {
			_ = program.Close() // err says more
			return nil, err
		}
		return program, nil
	}}
	if computer.Timed() {
		side.Limits.Time = moveTime
	}
	return side
}

func (m *Maker) added(path string, threads func() int) *addedEngine {
	return &addedEngine{gomocup.NewClient(path), threads, m.mayRun(path)}
}

func (m *Maker) mayRun(path string) error {
	if m.Only != "" && path != m.Only {
		return fs.ErrPermission
	}
	return nil
}

// Check runs a program once, to learn that it is an engine and what to call it. The program has ended by then.
func (m *Maker) Check(ctx context.Context, path string) (name string, err error) {
	if err := m.mayRun(path); err != nil {
		return "", err
	}
	client, err := gomocup.Start(ctx, path)
	if err != nil {
		return "", err
	}
	return nameFor(client.Name(), path), client.Close()
}

// nameFor is what an engine calls itself, unless a message about it would then seem to be about this app.
func nameFor(own, path string) string {
	if !strings.EqualFold(own, "Gomoku") {
		return own
	}
	file := filepath.Base(path)
	return strings.TrimSuffix(file, filepath.Ext(file))
}

// WithKnown gives the seat of an engine that is not on the list to the built-in one.
func (m *Maker) WithKnown(players [2]game.Player) [2]game.Player {
	for seat, player := range players {
		players[seat].External = player.External && m.Settings().EnginePath(player.Name) != ""
	}
	return players
}
