package replay

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// headerParts check the header's keys, in order, and copy them into a record.
// core.ErrVariant stands for any rule that a later program may know.
var headerParts = []struct {
	key  string
	read func(*header, *game.Record) error
}{
	{"version", readVersion},
	{"rule", readRule},
	{"size", readSize},
	{"line", readLine},
	{"first", readFirst},
	{"fouls_lose", readFoulsLose},
	{"lenient", readLenient},
	{"played_out", readPlayedOut},
	{"opening", readOpening},
	{"players", readPlayers},
	{"clock", readClock},
	{"match", readMatch},
	{"handicap", readHandicap},
	{"score", readScore},
	{"started", readStarted},
	{"info", readInfo},
	{"study", readStudy},
	{"help", readHelp},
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

func readOpening(h *header, record *game.Record) (err error) {
	if record.Opening, err = opening.Parse(strings.ToLower(strings.TrimSpace(h.Opening))); err != nil {
		return err
	}
	return record.Setup.Validate()
}

func readFoulsLose(h *header, record *game.Record) error {
	record.Rules.FoulsLose = h.FoulsLose
	return record.Rules.Validate()
}

func readLenient(h *header, record *game.Record) error {
	record.Lenient = h.Lenient
	return nil
}

func readPlayedOut(h *header, record *game.Record) error {
	record.PlayedOut = h.PlayedOut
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
		if player.External && player.Level == 0 {
			return errors.New("an external engine needs a level")
		}
		if player.Strength < 0 || player.Strength > 0 && (player.Level == 0 || player.External) {
			return errors.New("a strength is a positive number, for a built-in level")
		}
		record.Players[seat] = game.Player(player)
	}
	record.SetOwner(h.Owner)
	return nil
}

func readClock(h *header, record *game.Record) error {
	c := h.Clock
	if min(c.Main, c.Increment, c.PerMove, c.Spent) < 0 || max(c.Main, c.Increment, c.PerMove, c.Spent) > maxSeconds {
		return errors.New("a time is negative or too long")
	}
	record.Clock = game.Clock{Main: c.Main.duration(), Increment: c.Increment.duration(), PerMove: c.PerMove.duration()}
	record.Spent = c.Spent.duration()
	return record.Setup.Validate()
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

func readInfo(h *header, record *game.Record) error {
	info := h.Info
	for _, outcome := range []game.Outcome{game.NoOutcome, game.BlackWon, game.WhiteWon, game.Drawn} {
		if strings.EqualFold(strings.TrimSpace(info.Result), outcome.String()) {
			record.Info = game.Info{
				Title: info.Title, Event: info.Event, Site: info.Site, Round: info.Round, Date: info.Date, Rule: info.Rule, Stated: outcome,
				Encoding: info.Encoding, Unread: info.Unread, Typed: info.Typed.typed(),
			}
			return nil
		}
	}
	return fmt.Errorf(`the result %q is not "black", "white" or "draw"`, info.Result)
}

func readStudy(h *header, record *game.Record) error {
	record.Study = h.Study
	return nil
}

func readRoot(h *header, record *game.Record) error {
	note, err := h.Root.note()
	record.SetNote(game.Root, note)
	return err
}
