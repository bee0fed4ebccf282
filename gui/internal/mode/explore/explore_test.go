package explore_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/mode/explore"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
	"gomoku/replay/database"
)

// club has D4 twice, once in a mirror image, then D6, and the first game again.
const club = `(;GM[4]SZ[15]RU[Renju]PB[Ann]PW[Mei]DT[2024-05-01]RE[B+R];B[hh];W[hg];B[ig];W[gi];B[jf])
(;GM[4]SZ[15]RU[Renju]PB[Mei]PW[Bob]DT[2025-05-01]RE[W+R];B[hh];W[hi];B[gi];W[ff])
(;GM[4]SZ[15]RU[Renju]PB[Bob]PW[Mei]DT[2023-05-01]RE[0];B[hh];W[hg];B[ih])
(;GM[4]SZ[15]RU[Renju]PB[Ann]PW[Mei]DT[2024-05-01]RE[B+R];B[hh];W[hg];B[ig];W[gi];B[jf])`

const moves, games = "explorer moves", "explorer games"

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// rows waits for the answer.
func rows(r *apptest.Rig, table string) string {
	r.T.Helper()
	r.Sync()
	r.Await("the answer", func() bool { return explore.Found(r.Doc()) != nil && !r.App.Jobs.Running() })
	var lines []string
	for _, row := range r.Table(table).Rows {
		lines = append(lines, strings.Join(row.Cells, " "))
	}
	return strings.Join(lines, "; ")
}

func withClub(t *testing.T) *apptest.Rig {
	r := apptest.New(t)
	r.Menu("New database…")
	r.AnswerFile(r.File("club.sgf", club))
	r.Answer("Add")
	r.Await("the import", func() bool { return r.Banner().Title == "Games added: 3" })
	equal(t, "the rest of the report", r.Banner().Detail, "Duplicates skipped: 1")
	equal(t, "the first move", rows(r, moves), "H8 3 1 1 1 50%")
	return r
}

func TestEmptyExplorerSaysWhereGamesAre(t *testing.T) {
	r := apptest.New(t)
	r.Menu("Explorer")
	r.Await("the page", func() bool { return r.Button("Add games…") != nil })
	equal(t, "the advice names renju.net", strings.Contains(string(apptest.Parts[view.Text](r)[0]), "renju.net"), true)
}

func TestRowsAndDiscsFollowTheBoard(t *testing.T) {
	r := withClub(t)
	game := r.Doc()
	r.PickRow(moves, 0)
	equal(t, "mirror images are one move", rows(r, moves), "H9 3 1 1 1 50%")
	equal(t, "a study of the game", r.Doc().Parent, game)
	r.PlayOut("g8")
	equal(t, "turned to fit", rows(r, moves), "G9 2 1 0 1 50%; H9 1 0 1 0 50%")
	equal(t, "the discs", fmt.Sprint(r.Shown.Board.Candidates), "[{g9 2 true} {h9 1 false}]")
	r.Menu("Scores on the board")
	equal(t, "a score", r.Shown.Board.Candidates[0].Text, "50%")
	equal(t, "the newest first", rows(r, games), "Mei Bob 0–1 2025; Ann Mei 1–0 2024; Bob Mei ½–½ 2023")
	equal(t, "the game has had no help", game.Timeline.Snapshot.Record.Help.Hints, 0)
}

func TestGameOpensAsThePositionLies(t *testing.T) {
	r := withClub(t)
	r.PlayOut("h8 g8 g9")
	board, tabs := r.Timeline().State.Board, len(r.App.Tabs.All())
	for row, white := range []string{"Bob", "Mei"} {
		rows(r, games)
		r.Changes(func() { r.PickRow(games, row) })
		rows(r, games)
		equal(t, "White", r.Timeline().Player(core.SeatB).Name, white)
		equal(t, "the board", r.Timeline().State.Board, board)
		equal(t, "its row is marked", r.Table(games).Rows[row].Chosen, true)
		equal(t, "one tab more", len(r.App.Tabs.All()), tabs+1)
	}
	r.Relaunch("")
	equal(t, "the tab comes back", r.Timeline().Player(core.SeatA).Name, "Ann")
	r.Menu("Explorer")
	equal(t, "and so does the database", rows(r, games), "Mei Bob 0–1 2025; Ann Mei 1–0 2024")
}

func TestOpponentAsWhiteAgainstD4(t *testing.T) {
	r := withClub(t)
	r.App.Dispatch(func() {
		r.App.Databases.Filter(database.Filter{Player: "mei", Color: core.White, Opening: database.Only(opening.Named(3))})
	})
	equal(t, "the opening is on the board", fmt.Sprint(r.Timeline().Stones()), "[h8 h9 i9]")
	equal(t, "the reply", rows(r, moves), "G7 1 1 0 0 0%")
	equal(t, "the filter", apptest.Parts[view.Text](r)[0], "mei as White · D4 Kagetsu")
	r.PlayOut("a1")
	equal(t, "no game", rows(r, games), "")
	r.Click("Clear the filter")
	equal(t, "cleared", r.App.Explorer.Filter, database.Filter{})
}

func TestShapeIsFoundAnywhere(t *testing.T) {
	r := withClub(t)
	r.PlayOut("b2 n14 c3 n2 d4")
	r.Click("Shape…")
	r.Tap("k10")
	r.Tap("l11")
	equal(t, "an empty area", r.Banner().Title, "That area has no stone")
	r.Tap("c3")
	r.Tap("d4")
	equal(t, "two black stones on a diagonal, with nothing beside them", rows(r, games), "Ann Mei 1–0 2024")
	r.Changes(func() { r.PickRow(games, 0) })
	equal(t, "where it first stands", r.Timeline().At, 5)
	equal(t, "shaded", fmt.Sprint(r.Shown.Board.Shaded), "[i9 j9 i10 j10]")
	r.Click("Back to the position")
	equal(t, "the position's games", rows(r, games), "Ann Mei 1–0 2024")
	equal(t, "nothing is shaded", len(r.Shown.Board.Shaded), 0)
}

func TestFolderWithABadFile(t *testing.T) {
	r := withClub(t)
	if err := os.Mkdir(r.Path("more"), 0o700); err != nil {
		t.Fatal(err)
	}
	r.File("more/bad.sgf", "\x00\x01\x02")
	r.File("more/good.txt", "a1 b2 c3")
	r.Menu("Add games to “club”…")
	r.AnswerFile(r.Path("more"))
	equal(t, "the report", r.AwaitDialog("bad.sgf").Title, "Games added: 1")
	r.Cancel()
	r.Await("the new game", func() bool { return len(r.Table(games).Rows) == 4 })

	r.App.Dispatch(func() { r.App.Files.Open(r.Path("more")) })
	r.AwaitDialog("to a database").Field.Text = " CLUB"
	r.Answer("Add")
	r.AwaitDialog("Duplicates skipped: 1")
}

func TestRenameAndDelete(t *testing.T) {
	r := withClub(t)
	r.Menu("Rename the database…")
	field := r.AwaitDialog("Rename").Field
	field.Text = "my games"
	equal(t, "a name in use", field.Check(), "Another database has that name.")
	field.Text = "League"
	r.Answer("OK")
	r.Await("the new name", func() bool { return r.Item("Add games to “League”…") != nil })
	r.Menu("Delete the database…")
	r.Answer("Delete")
	r.Await("the player's own games", func() bool { return r.App.Explorer.Opened() != nil && len(r.App.Explorer.Named) == 0 })
	equal(t, "the choice", r.App.Prefs.Database, "")
}

func TestOwnGamesAreADatabaseAndLookingIsHelp(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("a1 b1 a2 b2 a3 b3 a4 b4 a5")
	r.Changes(func() { r.App.Perform(command.Rematch) })
	r.PlayOut("a15")
	r.Sync()
	r.Menu("Explorer")
	equal(t, "the earlier game's move", rows(r, moves), "B15 1 1 0 0 0%")
	r.Sync()
	equal(t, "hints", r.Timeline().Snapshot.Record.Help.Hints, 1)
	r.Changes(func() { r.PickRow(games, strings.Count(strings.Split(rows(r, games), "1–0")[0], ";")) })
	equal(t, "the library's game", r.Doc().Origin.InLibrary != "" && r.Timeline().At == 1, true)
}

func TestMatchBarsTheExplorer(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, func(s *settings.Settings) { s.Game.Match = true })
	r.PlayOut("h8")
	r.Menu("Explorer")
	equal(t, "the page", r.Shown.Record.Workbench.Title, "")
	equal(t, "refused", r.Banner().Tone, view.Warning)
}
