package enginework_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/mode/enginework"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
	"gomoku/replay"
	"gomoku/replay/library"
)

// Tic-tac-toe is reviewed at once.
const (
	blackWins = "a1 b1 a2 b2 a3"
	whiteWins = "a1 b1 a2 b2 c3 b3"
)

func ticTacToe(s *settings.Settings) { s.Game.SetBoard(3, 3) }

func played(t *testing.T, moves string) *game.Record {
	t.Helper()
	record := game.New(game.Setup{Rules: core.TicTacToe(), First: core.Black})
	for name := range strings.FieldsSeq(moves) {
		p, _ := core.ParsePoint(name)
		apptest.Equal(t, name, record.Play(core.PlaceAt(p)), nil)
	}
	return record
}

func recordsIn(t *testing.T, path string) (records []*game.Record) {
	t.Helper()
	file, err := replay.Load(t.Context(), path, replay.LoadOptions{})
	apptest.Equal(t, "reading "+path, err, nil)
	for i := range file.Games {
		record, _ := file.Game(i)
		records = append(records, record)
	}
	return records
}

func awaitHeading(r *apptest.Rig, text, figure string) {
	r.T.Helper()
	r.Await(text+" "+figure, func() bool {
		return slices.Contains(apptest.Parts[view.Heading](r), view.Heading{Text: text, Figure: figure})
	})
}

func awaitText(r *apptest.Rig, part string) {
	r.T.Helper()
	r.Await(part, func() bool { return strings.Contains(fmt.Sprint(apptest.Parts[view.Text](r)), part) })
}

func batchOf(from document.Origin, entries []library.Entry) enginework.Batch {
	batch := enginework.Batch{From: from, Assume: core.Freestyle}
	for i := range entries {
		if enginework.Reviewable(&entries[i]) {
			batch.Games = append(batch.Games, enginework.Listed{Entry: &entries[i]})
		}
	}
	return batch
}

func fileBatch(t *testing.T, path string) enginework.Batch {
	t.Helper()
	file, err := replay.Load(t.Context(), path, replay.LoadOptions{})
	apptest.Equal(t, "reading", err, nil)
	return batchOf(document.Origin{Path: path, Format: file.Format, Games: file}, library.EntriesOf(file))
}

func startReview(r *apptest.Rig, batch enginework.Batch) {
	r.App.Dispatch(func() { r.App.EngineWork.StartReview(r.Doc(), batch) })
}

func pick(r *apptest.Rig, table string, row int) {
	r.T.Helper()
	r.PickRow(table, row)
	r.Await("the game beside the table", func() bool {
		return slices.ContainsFunc(apptest.Parts[view.Table](r), func(shown view.Table) bool { return shown.ID == table && shown.Rows[row].Chosen })
	})
}

func archives(r *apptest.Rig) []string {
	paths, _ := filepath.Glob(filepath.Join(r.App.DataDir, "engine-work", "*.zip"))
	return paths
}

func TestTheLibrarysFinishedGamesKeepTheirReviewsEvenInATab(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, ticTacToe)
	folder := r.Doc().Autosave.Dir()
	apptest.Equal(t, "the folder", os.MkdirAll(folder, 0o700), nil)
	for name, moves := range map[string]string{"black": blackWins, "white": whiteWins, "gone": whiteWins, "unfinished": "b2"} {
		apptest.Equal(t, name, replay.Save(filepath.Join(folder, name+replay.Extension), played(t, moves)), nil)
	}
	r.Open(filepath.Join(folder, "white.gomoku"))
	entries, _ := r.App.Library.List(t.Context(), nil)
	apptest.Equal(t, "removing", os.Remove(filepath.Join(folder, "gone.gomoku")), nil)
	startReview(r, batchOf(document.Origin{}, entries))
	awaitHeading(r, "Games reviewed", "2 / 3")
	awaitText(r, "Not reviewed, or not kept: 1")
	r.Await("the tab's review", func() bool { return library.HasReview(r.Timeline().Snapshot.Record) })
	r.Stop()
	for name, want := range map[string]bool{"black": true, "white": true, "unfinished": false} {
		apptest.Equal(t, name+" has a review", library.HasReview(recordsIn(t, filepath.Join(folder, name+replay.Extension))[0]), want)
	}
}

func TestAFilesBatchIsStoppedGoesOnAndIsKeptInOneZip(t *testing.T) {
	r := apptest.New(t)
	source, records := r.Path("club.zip"), []*game.Record{played(t, blackWins), played(t, whiteWins), played(t, "b2 a2")}
	records[1].Rules.Variant = core.Unjudged
	games := replay.Games{Count: 3, Game: func(_ context.Context, i int) (*game.Record, error) { return records[i], nil }}
	apptest.Equal(t, "writing", replay.ExportAll(t.Context(), source, games, replay.FormatZip, nil), nil)
	before, _ := os.ReadFile(source)
	r.App.Dispatch(func() {
		r.App.EngineWork.StartReview(r.Doc(), fileBatch(t, source))
		r.App.Perform("stop the batch")
	})
	awaitHeading(r, "Games reviewed", "0 / 3")
	pick(r, "batch games", 2)
	r.WantShown("b2 a2")
	r.Click("Continue")
	awaitHeading(r, "Games reviewed", "3 / 3")
	pick(r, "batch games", 1)
	r.WantShown(whiteWins)
	apptest.Equal(t, "the opened game has its review", library.HasReview(r.Timeline().Snapshot.Record), true)
	rows := fmt.Sprint(r.Table("batch games").Rows)

	kept := archives(r)[0]
	apptest.Equal(t, "the zip", filepath.Base(kept), "club reviewed.zip")
	apptest.Equal(t, "it is a recent file", slices.Contains(r.App.Prefs.Recent, kept), true)
	startReview(r, fileBatch(t, kept))
	awaitHeading(r, "Games reviewed", "3 / 3")
	apptest.Equal(t, "the table of the zip", fmt.Sprint(r.Table("batch games").Rows), rows)
	r.Stop()
	after, _ := os.ReadFile(source)
	apptest.Equal(t, "the source is as it was", string(after), string(before))
	apptest.Equal(t, "zips", len(archives(r)), 1)
}

func startMatch(r *apptest.Rig, edit func(*enginework.Terms)) {
	r.T.Helper()
	terms := r.App.EngineWork.SuggestTerms(r.Doc())
	terms.Sides, terms.Games = [2]settings.Computer{{Level: 3}, {Level: 1}}, 4
	edit(&terms)
	apptest.Equal(r.T, "the problem", terms.Problem(r.Doc()), "")
	r.App.Dispatch(func() { r.App.EngineWork.StartMatch(r.Doc(), terms) })
}

func TestAMatchsTableAgreesWithTheGamesThatAreKept(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8 i9 h9")
	startMatch(r, func(terms *enginework.Terms) { terms.Start = enginework.OnScreen })
	awaitHeading(r, "The match is over", "4 / 4")
	r.Sync()
	apptest.Equal(t, "hints in the game that gave the position", r.Timeline().Snapshot.Record.Help.Hints, 1)
	pick(r, "match games", 3)
	apptest.Equal(t, "the round", r.Timeline().Snapshot.Record.Info.Round, "4")
	standings := r.Table("match standings").Rows
	r.Stop()
	wins := map[string]int{}
	for i, record := range recordsIn(t, archives(r)[0]) {
		entry := library.EntryOf(record)
		apptest.Equal(t, "Black", entry.Black, []string{"Level 3", "Level 1"}[i%2])
		apptest.Equal(t, "the third move", record.Action(record.Path(record.End)[2]).String(), "h9")
		wins[map[game.Outcome]string{game.BlackWon: entry.Black, game.WhiteWon: entry.White, game.Drawn: "draw"}[entry.Outcome]]++
	}
	apptest.Equal(t, "the table", fmt.Sprint(standings[0].Cells[:4]), fmt.Sprint([]any{"Level 3", wins["Level 3"], wins["draw"], wins["Level 1"]}))
	apptest.Equal(t, "games", wins["Level 3"]+wins["draw"]+wins["Level 1"], 4)
}

func TestAStoppedMatchKeepsItsGamesAndTheNextHasItsOwnZip(t *testing.T) {
	r := apptest.New(t, ticTacToe)
	for range 2 {
		startMatch(r, func(terms *enginework.Terms) { terms.Start, terms.Games = enginework.EmptyBoard, 100_000 })
		awaitText(r, "Kept as")
		r.Click("Stop")
	}
	apptest.Equal(t, "the heading", apptest.Parts[view.Heading](r)[0].Text, "The match was stopped")
	shown := len(r.Table("match games").Rows)
	r.Stop()
	paths := archives(r)
	apptest.Equal(t, "zips", len(paths), 2)
	apptest.Equal(t, "the second has all that were shown", len(recordsIn(t, paths[0])) >= shown, true)
}

func TestAMatchSaysWhatIsInItsWay(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, func(s *settings.Settings) { s.AddEngine("Gone", filepath.Join(t.TempDir(), "gone")) })
	r.PlayOut("h8")
	terms := r.App.EngineWork.SuggestTerms(r.Doc())
	terms.Start, terms.Rules.Size = enginework.OnScreen, 19
	apptest.Equal(t, "another board's position is refused", strings.HasPrefix(terms.Problem(r.Doc()), "The position must"), true)
	startMatch(r, func(terms *enginework.Terms) {
		terms.Start, terms.Sides[1] = enginework.EmptyBoard, settings.Added("Gone")
	})
	awaitHeading(r, "The match was stopped", "0 / 4")
	awaitText(r, "Gone: The ")

	apptest.Equal(t, "a file in the folder's place", os.WriteFile(filepath.Join(r.App.DataDir, "engine-work"), nil, 0o600), nil)
	startMatch(r, func(terms *enginework.Terms) { terms.Start, terms.Games = enginework.EmptyBoard, 2 })
	awaitHeading(r, "The match is over", "2 / 2")
	awaitText(r, "The games are not kept")
	apptest.Equal(t, "removing it", os.Remove(filepath.Join(r.App.DataDir, "engine-work")), nil)
	pick(r, "match games", 0)
	awaitText(r, "Kept as")
}
