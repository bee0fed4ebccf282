package rating

import (
	"math"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"gomoku/ai"
	"gomoku/ai/glicko"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/library"
)

var epoch = time.Date(2026, 3, 14, 9, 0, 0, 0, time.UTC)

func TestWhichGamesAreRated(t *testing.T) {
	stone := game.Note{Setup: []game.Stone{{Point: core.Point{X: 3, Y: 3}, Color: core.Black}}}
	people := [2]game.Player{{Profile: game.FirstProfile}, {Profile: "b"}}
	const none Why = "no result"
	for name, c := range map[string]struct {
		change func(*game.Record)
		want   Why
	}{
		"plain":          {func(*game.Record) {}, Rated},
		"adapting":       {func(r *game.Record) { r.Players[1].Strength = 1500 }, Rated},
		"played out":     {func(r *game.Record) { r.PlayedOut, r.End = true, game.Root }, Rated},
		"match":          {func(r *game.Record) { r.Players, r.Match = people, true }, Rated},
		"hint":           {func(r *game.Record) { r.Help.Hints = 1 }, Helped},
		"opened match":   {func(r *game.Record) { r.Players, r.Match, r.Help.Allowed = people, true, true }, Helped},
		"friendly":       {func(r *game.Record) { r.Players = people }, NoMatch},
		"engine":         {func(r *game.Record) { r.Players[1].Name = "Rapfi" }, OtherEngine},
		"changed":        {func(r *game.Record) { r.Help.OpponentChanged = true }, OpponentChanged},
		"set up":         {func(r *game.Record) { r.SetNote(game.Root, stone) }, ChosenStart},
		"starting stone": {func(r *game.Record) { r.SetNote(game.Root, stone); r.Handicap.Stones = 1 }, Handicap},
		"longer clock":   {func(r *game.Record) { r.Handicap.Time = time.Hour }, Handicap},
		"small":          {func(r *game.Record) { r.Rules.Size = 12 }, SmallBoard},
		"four in a row":  {func(r *game.Record) { r.Rules.Line = 4 }, SmallBoard},
		"unfinished":     {func(r *game.Record) { r.End = game.Root }, none},
		"typed result":   {func(r *game.Record) { r.Tree, r.End, r.Info.Stated = game.Tree{}, game.Root, game.BlackWon }, none},
		"study":          {func(r *game.Record) { r.Study = true }, none},
		"undated":        {func(r *game.Record) { r.Started = time.Time{} }, none},
		"with a guest":   {func(r *game.Record) { r.Players, r.Match = [2]game.Player{people[0], {}}, true }, none},
		"another's":      {func(r *game.Record) { r.Owner = "b" }, none},
	} {
		record := game.New(game.Setup{Rules: core.Gomoku(15), First: core.Black, Players: [2]game.Player{{}, {Level: 3}}})
		record.Started, record.End = epoch, record.Add(game.Root, core.Action{Kind: core.Resign, Seat: core.SeatB})
		c.change(record)
		result, has := ResultOf(new(library.EntryOf(record)), game.FirstProfile, epoch, func(game.ProfileID) glicko.Rating { return ai.NewcomerRating() })
		if has != (c.want != none) || has && (result.Why != c.want || result.Score != 1) {
			t.Errorf("%s: got %+v, %v", name, result, has)
		}
	}
}

// resultsOf lets a player of a steady strength meet opponents of about that, three times a day.
func resultsOf(strength float64, games int) (results []Result) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range games {
		at, opponent := epoch.Add(time.Duration(i)*8*time.Hour), math.Round(strength+200*random.NormFloat64())
		result := Result{Started: at, Ended: at.Add(time.Minute), Opponent: opponent, Size: 15, Line: 5, Moves: 30}
		if random.Float64() < 1/(1+math.Pow(10, (opponent-strength)/400)) {
			result.Score = 1
		}
		results = append(results, result)
	}
	return results
}

func TestTheRatingFindsThePlayersStrength(t *testing.T) {
	for _, strength := range []float64{500, 1700, 2300} {
		var h History
		h.Add(resultsOf(strength, 150)...)
		if got := h.Rating(); math.Abs(got.Value-strength) > 2*got.Deviation || Provisional(got) {
			t.Errorf("a player of %v is rated %+v", strength, got)
		}
	}
}

func TestNeitherOrderNorRepeatsChangeTheRating(t *testing.T) {
	results := resultsOf(1200, 30)
	var plain, jumbled History
	plain.Add(results...)
	for _, i := range rand.New(rand.NewPCG(3, 4)).Perm(2 * len(results)) {
		jumbled.Add(results[i%len(results)])
	}
	step, _ := jumbled.Find(results[7].Started)
	if jumbled.Rating() != plain.Rating() || jumbled.Rated() != len(results) || step != plain.Steps()[7] {
		t.Errorf("got %+v after %d games, want %+v", jumbled.Rating(), jumbled.Rated(), plain.Rating())
	}
}

func TestATornLineCostsOnlyItself(t *testing.T) {
	file, results := FileIn(t.TempDir()), resultsOf(1200, 3)
	want := func(count int, complete bool) {
		t.Helper()
		if got, err := file.Read(); err != nil || len(got.Results) != count || got.Complete != complete || got.Damaged == complete {
			t.Fatalf("got %+v, %v", got, err)
		}
	}
	must(t, file.Append(nil, true))
	must(t, file.Append(results[:2], false))
	want(2, true)
	info, err := os.Stat(file.Path)
	must(t, err)
	must(t, os.Truncate(file.Path, info.Size()-9))
	must(t, file.Append(results[2:], false))
	want(2, false)
	must(t, file.Append(results[1:2], true))
	want(3, true)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// BenchmarkLaunch is what a launch does for a profile with 10,000 games.
func BenchmarkLaunch(b *testing.B) {
	file := FileIn(b.TempDir())
	must(b, file.Append(resultsOf(1500, 10_000), true))
	for b.Loop() {
		stored, err := file.Read()
		must(b, err)
		new(History).Add(stored.Results...)
	}
}
