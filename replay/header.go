package replay

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

// headerParts check the header's keys, in order, and copy them into a record.
// core.ErrVariant stands for any rule that a later program may know.
var headerParts = []struct {
	key  string
	read func(*header, *game.Record) error
}{
	{"version", readVersion},
	{"rule", readRule},
	{"opening", readOpening},
	{"fouls_lose", readFoulsLose},
	{"size", readSize},
	{"line", readLine},
	{"first", readFirst},
	{"players", readPlayers},
	{"clock", readClock},
	{"score", readScore},
	{"started", readStarted},
	{"root", readRoot},
}

func readVersion(h *header, _ *game.Record) error {
	if h.Version < 1 {
		return errors.New("must be 1 or more")
	}
	return nil
}

// ruleName is the shape of any rule's name, so that other text is not blamed on a newer program.
var ruleName = regexp.MustCompile(`^[a-z][a-z0-9_-]*$`)

func readRule(h *header, record *game.Record) (err error) {
	name := strings.ToLower(strings.TrimSpace(h.Rule))
	if !ruleName.MatchString(name) {
		return fmt.Errorf("%q is not the name of a rule", h.Rule)
	}
	record.Rules.Variant, err = core.ParseVariant(name)
	return err
}

// readOpening refuses every opening rule, because ignoring one would misread the game.
func readOpening(h *header, _ *game.Record) error {
	if h.Opening != "" {
		return fmt.Errorf("opening %q: %w", h.Opening, core.ErrVariant)
	}
	return nil
}

func readFoulsLose(h *header, _ *game.Record) error {
	if h.FoulsLose {
		return fmt.Errorf("fouls lose: %w", core.ErrVariant)
	}
	return nil
}

func readSize(h *header, record *game.Record) error {
	record.Rules.Size = h.Size
	return core.Rules{Size: h.Size, Line: core.MinLine}.Validate()
}

func readLine(h *header, record *game.Record) error {
	record.Rules.Line = h.Line
	return record.Rules.Validate()
}

func readFirst(h *header, record *game.Record) (err error) {
	record.First, err = parseColor(h.First)
	return err
}

func readPlayers(h *header, record *game.Record) error {
	if h.Players != nil && len(h.Players) != len(record.Players) {
		return errors.New("must list two players")
	}
	for seat, player := range h.Players {
		if player.Level < 0 {
			return errors.New("a level cannot be negative")
		}
		record.Players[seat] = game.Player(player)
	}
	return nil
}

func readClock(h *header, record *game.Record) error {
	c := h.Clock
	if min(c.Main, c.Increment, c.PerMove) < 0 || max(c.Main, c.Increment, c.PerMove) > maxSeconds {
		return errors.New("a time is negative or too long")
	}
	record.Clock = game.Clock{Main: c.Main.duration(), Increment: c.Increment.duration(), PerMove: c.PerMove.duration()}
	return nil
}

func readScore(h *header, record *game.Record) error {
	if min(h.Score.A, h.Score.B, h.Score.Draws) < 0 {
		return errors.New("cannot be negative")
	}
	record.Before = game.Score{Wins: [2]int{h.Score.A, h.Score.B}, Draws: h.Score.Draws}
	return nil
}

func readStarted(h *header, record *game.Record) error {
	// RFC 3339 allows a space in place of the T.
	if h.Started != "" && record.Started.UnmarshalText([]byte(strings.Replace(h.Started, " ", "T", 1))) != nil {
		return fmt.Errorf("%q is not a time like 2026-03-14T09:30:00+08:00", h.Started)
	}
	return nil
}

func readRoot(h *header, record *game.Record) error {
	note, err := h.Root.note()
	record.SetNote(game.Root, note)
	return err
}
