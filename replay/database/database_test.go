package database_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/replay"
	"gomoku/replay/database"
	"gomoku/replay/library"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func file(t testing.TB, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func point(t testing.TB, name string) core.Point {
	p, err := core.ParsePoint(name)
	must(t, err)
	return p
}

func positionAfter(t testing.TB, moves string) *core.Position {
	position := core.NewPosition(core.Rules{Size: 15, Line: 5, Variant: core.Unjudged}, core.Black)
	for name := range strings.FieldsSeq(moves) {
		if name == "pass" {
			must(t, position.Pass())
		} else {
			must(t, position.Play(point(t, name)))
		}
	}
	return &position
}

// shelved is one database in a data folder of its own.
type shelved struct {
	*database.Shelf
	t   testing.TB
	dir string
	id  database.ID
}

func newShelved(t testing.TB) *shelved {
	s := &shelved{t: t, dir: t.TempDir()}
	s.Shelf = database.NewShelf(s.dir)
	var err error
	s.id, err = s.Create(t.Context(), "Games")
	must(t, err)
	return s
}

func (s *shelved) add(paths ...string) database.Report {
	s.t.Helper()
	report, err := s.Import(s.t.Context(), s.id, paths, database.ReadOptions{})
	must(s.t, err)
	return report
}

func (s *shelved) open() *database.Database {
	s.t.Helper()
	db, err := database.NewShelf(s.dir).Open(s.t.Context(), s.id)
	must(s.t, err)
	return db
}

func (s *shelved) files(pattern string) []string {
	paths, err := filepath.Glob(filepath.Join(s.dir, "databases", string(s.id), pattern))
	must(s.t, err)
	return paths
}

func imported(t testing.TB, paths ...string) (*database.Database, database.Report) {
	s := newShelved(t)
	report := s.add(paths...)
	return s.open(), report
}

// answer words what the explorer finds, as "games: move=games …".
func answer(t testing.TB, db *database.Database, moves string, filter database.Filter) string {
	t.Helper()
	found, err := db.Explore(positionAfter(t, moves), filter)
	must(t, err)
	parts := []string{fmt.Sprintf("%d:", found.Games)}
	for _, next := range found.Next {
		parts = append(parts, fmt.Sprintf("%v=%d", next.Action(), next.Games))
	}
	return strings.Join(parts, " ")
}

// club has three games of D4, the second in a mirror image, and one of I7.
const club = `(;GM[4]SZ[15]RU[Renju]PB[Li]PW[Zoë Lin]EV[Spring Cup]DT[2024-03-09]RE[B+R]GC[A fine game];B[hh];W[hg];B[ig]C[Kagetsu]LB[aa:x];W[gi](;B[jg])(;B[if]C[aside]))
(;GM[4]SZ[15]RU[Renju]PB[Ann]PW[Li]EV[Autumn Cup]DT[2025-10]RE[W+];B[hh];W[hi];B[gi];W[ig])
(;GM[4]SZ[15]PB[Zoë Lin]PW[Li]RE[0];B[hh];W[hg];B[ig];W[jf])
(;GM[4]SZ[15]RU[Renju]PB[Ann]PW[Li]EV[Spring Cup]DT[2026];B[hh];W[ig];B[ii];W[gg])
`

func TestFilters(t *testing.T) {
	db, _ := imported(t, file(t, "club.sgf", club))
	d4 := database.Only(opening.Named(3))
	for _, c := range []struct {
		filter      database.Filter
		moves, want string
	}{
		{database.Filter{}, "h8", "4: h9=3 i9=1"},
		{database.Filter{}, "i9 h9 h8", "3: g7=2 j10=1"},
		{database.Filter{Player: "li", Color: core.White, Opening: d4}, "h8 h9 i9", "2: g7=1 j10=1"},
		{database.Filter{Player: "LI", Color: core.Black}, "", "1: h8=1"},
		{database.Filter{Player: "lin zoe"}, "", "2: h8=2"},
		{database.Filter{Player: "Spring Cup"}, "", "0:"},
		{database.Filter{Event: "spring"}, "h8", "2: h9=1 i9=1"},
		{database.Filter{Rule: database.Only(core.Renju)}, "", "3: h8=3"},
		{database.Filter{Rule: database.Only(core.Freestyle)}, "", "0:"},
		{database.Filter{From: 20240310}, "", "2: h8=2"},
		{database.Filter{From: 20240309, To: 20250000}, "", "2: h8=2"},
		{database.Filter{From: 20251015, To: 20251016}, "", "1: h8=1"},
	} {
		equal(t, fmt.Sprintf("%+v", c.filter), answer(t, db, c.moves, c.filter), c.want)
	}
	found, err := db.Explore(positionAfter(t, "h8"), database.Filter{})
	must(t, err)
	equal(t, "the newest first", fmt.Sprint(found.Hits), "[{3 1} {1 1} {0 1} {2 1}]")
	equal(t, "players", fmt.Sprint(db.Players()[0].Text, db.Players()[0].Games, db.Players().Matching("zoe", 5)[0].Text), "Li4Zoë Lin")
	equal(t, "events", len(db.Events()), 2)
}

func TestDates(t *testing.T) {
	for text, want := range map[string]string{
		"2026": "2026", " 2026-3": "2026-03", "2026.03.14 18:00": "2026-03-14", "2026.??.??": "2026", "20260314": "2026-03-14",
		"２０２６年３月１４日": "2026-03-14", "14/03/2026": "", "2026-13": "", "spring": "",
	} {
		date, _ := database.ParseDate(text)
		equal(t, text, date.String(), want)
	}
}

func TestPassesAndSetUpStones(t *testing.T) {
	db, _ := imported(t, file(t, "odd.sgf", `(;GM[4]SZ[15];B[hh];W[tt];B[tt];W[hg])
		(;GM[4]SZ[15]AB[hh]AW[hg]PL[B];B[ig];W[aa];AE[hh];B[oo])(;GM[4]SZ[19];B[hh])`))
	equal(t, "a position that comes twice", answer(t, db, "h8", database.Filter{}), "1: pass=1")
	equal(t, "the other side to move", answer(t, db, "h8 pass", database.Filter{}), "1: pass=1")
	equal(t, "set-up stones", answer(t, db, "h8 h9", database.Filter{}), "2: i9=1")
	equal(t, "a stone removed", answer(t, db, "i9 h9 pass a15", database.Filter{}), "1: o1=1")
	board := &positionAfter(t, "h8 h9 i9").Board
	shape, _ := database.ShapeIn(board, database.Area{From: point(t, "h8"), To: point(t, "i9")}, false)
	found, err := db.FindShape(t.Context(), shape, database.Filter{})
	must(t, err)
	equal(t, "a shape whose stone is later removed", fmt.Sprint(found.Hits), "[{1 1}]")
	area, _ := shape.On(&positionAfter(t, "a1 b1 b2").Board)
	equal(t, "its place in a corner", fmt.Sprint(area), "{a1 b2}")
}

func TestGamesComeBackWhole(t *testing.T) {
	path := file(t, "club.sgf", club)
	source, err := replay.Load(t.Context(), path, replay.LoadOptions{})
	must(t, err)
	s := newShelved(t)
	s.add(path)
	s.add(file(t, "later.txt", "h8 h9 h10"))
	must(t, os.Remove(path))
	equal(t, "small imports share a part", len(s.files("*.games")), 1)
	for i := range source.Games {
		record, err := s.open().Record(t.Context(), database.GameID(i))
		must(t, err)
		original, _ := source.Game(i)
		got, _ := replay.Bytes(record)
		want, _ := replay.Bytes(original)
		equal(t, "the record", string(got), string(want))
	}
}

func TestBadFilesHideNoOthers(t *testing.T) {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for _, member := range [][2]string{{"a.png", "\x89PNG\x00\x01"}, {"__MACOSX/b", "x"}, {"in/club.sgf", club}, {"twice.sgf", club}} {
		to, err := w.Create(member[0])
		must(t, err)
		_, err = to.Write([]byte(member[1]))
		must(t, err)
	}
	must(t, w.Close())
	dir := filepath.Dir(file(t, "GAMES.ZIP", packed.String()))
	for name, content := range map[string]string{"cut.zip": packed.String()[:90], "empty.sgf": "", ".hidden": "x", "one.txt": "h8 g7"} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	_ = os.Symlink(dir, filepath.Join(dir, "loop")) // where the system allows it
	_, report := imported(t, dir, filepath.Join(dir, "one.txt"), filepath.Join(dir, "gone"))
	var names []string
	for _, problem := range report.Problems {
		if problem.Err != nil {
			names = append(names, filepath.Base(problem.File))
		}
	}
	equal(t, "the report", fmt.Sprint(report.Added, report.Duplicates, names), "5 4 [a.png cut.zip empty.sgf gone]")
}

func TestDuplicates(t *testing.T) {
	s := newShelved(t)
	s.add(file(t, "first.sgf", "(;GM[4]PB[Li]PW[Bo]DT[2024-03-09];B[hh];W[hg];B[ig])"))
	for sgf, added := range map[string]int{
		"PB[LI]PW[Bo]DT[2024.3.9]EV[Cup];B[hh];W[hi];B[gi]": 0,
		"PB[Bo]PW[Li]DT[2024-03-09];B[hh];W[hg];B[ig]":      1,
		"PB[Li]PW[Bo]DT[2024-03-10];B[hh];W[hg];B[ig]":      1,
		"PB[Li]PW[Bo]DT[2024-03-09];B[ig];W[hg];B[hh]":      1,
		"PB[Li]PW[Bo]DT[2024-03-09]RE[0];B[hh];W[hg];B[ig]": 1,
	} {
		equal(t, sgf, s.add(file(t, "next.sgf", "(;GM[4]"+sgf+")")).Added, added)
	}
}

func TestShelf(t *testing.T) {
	s, ctx := newShelved(t), t.Context()
	s.add(file(t, "club.sgf", club))
	other, err := s.Create(ctx, " ../a  b ")
	must(t, err)
	_, err = s.Create(ctx, "GAMES")
	equal(t, "a name that is taken", err, database.ErrNameTaken)
	equal(t, "no name", s.Rename(ctx, other, " "), database.ErrBadName)
	must(t, s.Rename(ctx, s.id, "連珠"))
	all, err := s.List()
	must(t, err)
	equal(t, "the list", fmt.Sprint(all), fmt.Sprint([]database.Info{{ID: other, Name: "../a b"}, {ID: s.id, Name: "連珠", Games: 4}}))
	must(t, s.Delete(ctx, s.id))
	left, _ := filepath.Glob(filepath.Join(s.dir, "databases", "*", "*"))
	equal(t, "files left", len(left), 1)
}

func TestCancelledImportAddsNothing(t *testing.T) {
	s := newShelved(t)
	ctx, cancel := context.WithCancel(t.Context())
	_, err := s.Import(ctx, s.id, []string{file(t, "club.sgf", club)}, database.ReadOptions{Progress: func(done float64) {
		if done > 0.99 {
			cancel()
		}
	}})
	equal(t, "the error", err, context.Canceled)
	equal(t, "games and files", fmt.Sprint(s.open().Len(), len(s.files("*"))), "0 1")
}

func TestIndexIsMadeAgain(t *testing.T) {
	s := newShelved(t)
	s.add(file(t, "club.sgf", club))
	path := s.files("*.index")[0]
	whole, err := os.ReadFile(path)
	must(t, err)
	for _, damaged := range [][]byte{nil, whole[:64], make([]byte, len(whole)), append(bytes.Repeat([]byte{7}, len(whole)-16), whole[len(whole)-16:]...)} {
		must(t, os.WriteFile(path, damaged, 0o600))
		equal(t, "with a damaged index", answer(t, s.open(), "h8", database.Filter{}), "4: h9=3 i9=1")
	}
	must(t, os.Remove(path))
	equal(t, "with none", answer(t, s.open(), "h8", database.Filter{}), "4: h9=3 i9=1")
}

func faultOf(err error) replay.Fault {
	if refusal, is := errors.AsType[*replay.FileError](err); is {
		return refusal.Fault
	}
	return 0
}

func TestDamageIsNoticed(t *testing.T) {
	s := newShelved(t)
	s.add(file(t, "club.sgf", club))
	path := s.files("*.games")[0]
	whole, err := os.ReadFile(path)
	must(t, err)
	whole[100]++
	must(t, os.WriteFile(path, whole, 0o600))
	_, err = s.open().Record(t.Context(), 0)
	equal(t, "a damaged record", faultOf(err), replay.FaultDamaged)
	_, err = s.open().Record(t.Context(), 1)
	must(t, err)
	must(t, os.WriteFile(path, whole[:500], 0o600))
	_, err = s.Open(t.Context(), s.id)
	equal(t, "a part that is cut short", faultOf(err), replay.FaultDamaged)
}

func TestNewerVersionIsLeftAlone(t *testing.T) {
	s, ctx := newShelved(t), t.Context()
	s.add(file(t, "club.sgf", club))
	const newer = `{"format":"gomoku-database","version":2,"name":"Later","parts":{}}`
	must(t, os.WriteFile(s.files("*.json")[0], []byte(newer), 0o600))
	_, importing := s.Import(ctx, s.id, nil, database.ReadOptions{})
	all, err := s.List()
	must(t, err)
	for _, err := range []error{importing, all[0].Err, s.Rename(ctx, s.id, "x"), s.Delete(ctx, s.id)} {
		equal(t, "the fault", faultOf(err), replay.FaultNewer)
	}
	equal(t, "its name and files", fmt.Sprint(all[0].Name, len(s.files("*"))), "Later3")
}

func TestVersion1StillOpens(t *testing.T) {
	s := &shelved{t: t, dir: t.TempDir(), id: "club"}
	s.Shelf = database.NewShelf(s.dir)
	must(t, os.CopyFS(filepath.Join(s.dir, "databases", "club"), os.DirFS("testdata/version1")))
	equal(t, "the explorer", answer(t, s.open(), "h8 h9 i9", database.Filter{Player: "Li", Event: "cup", From: 20240000}), "2: g7=2")
	record, err := s.open().Record(t.Context(), 0)
	must(t, err)
	equal(t, "the comment", record.Note(database.Hit{Moves: 3}.Node(record)).Comment, "Kagetsu")
	equal(t, "duplicates", s.add(file(t, "club.sgf", club)).Duplicates, 4)
}

func TestOwnGamesFollowTheLibrary(t *testing.T) {
	dir := t.TempDir()
	games := replay.NewAutosave(dir).Dir()
	must(t, os.MkdirAll(games, 0o750))
	save := func(name, moves string, owner game.ProfileID, study bool) {
		record := game.New(game.Setup{Rules: core.Gomoku(15), First: core.Black, Owner: owner})
		for move := range strings.FieldsSeq(moves) {
			must(t, record.Play(core.PlaceAt(point(t, move))))
		}
		record.Study = study
		must(t, replay.Save(filepath.Join(games, name+replay.Extension), record))
	}
	own := database.NewOwnGames(library.New(dir))
	now := func() string {
		db, err := own.Database(t.Context(), game.FirstProfile, func(_ *library.Entry, c core.Color) string { return c.String() })
		must(t, err)
		return answer(t, db, "h8", database.Filter{Player: "white"})
	}
	equal(t, "no games", now(), "0:")
	save("mine", "h8", "", false)
	save("theirs", "h8 h9", "other", false)
	save("study", "h8 h9", "", true)
	equal(t, "one game", now(), "1:")
	save("mine", "h8 g7", "", false)
	equal(t, "played on", now(), "1: i9=1")
	must(t, os.Remove(filepath.Join(games, "mine"+replay.Extension)))
	equal(t, "deleted", now(), "0:")
}

func TestLogsAmongGamesAreLeftOut(t *testing.T) {
	dir := filepath.Dir(file(t, "typed.txt", "h8 i9 j10\nh8 h9 g7"))
	for name, content := range map[string]string{
		"message.txt": strings.Repeat("(6) MESSAGE depth 26-57 ev M28 tm 92203 pv f5 i6 k4 h5 j7\n92286ms\n", 3),
		"result.pgn":  strings.Repeat("[White \"A\"]\n[Black \"B\"]\n[Result \"0-1\"]\n\n1. d4 d5 0-1\n\n", 10),
	} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	_, report := imported(t, dir)
	equal(t, "games and problems", [2]int{report.Added, len(report.Problems)}, [2]int{2, 2})
	equal(t, "the cause", report.Problems[1].Err, database.ErrStray)
	_, report = imported(t, filepath.Join(dir, "result.pgn"))
	equal(t, "asked for by name", report.Added, 1)
}

func TestLargeSGFIsReadInPieces(t *testing.T) {
	var sgf strings.Builder
	for i := range 300 {
		fmt.Fprintf(&sgf, "(;GM[4]PB[%d]C[%s)\n(;GM[4\\]];B[hh](;W[hg])\n(;W[ig]))\n", i, strings.Repeat("é", 2000))
	}
	db, report := imported(t, file(t, "large.sgf", sgf.String()+"(;GM[4];B[hh];W[??])"))
	equal(t, "the games", answer(t, db, "h8", database.Filter{}), "301: h9=300")
	equal(t, "problems, and the line of the first", [2]int{len(report.Problems), report.Problems[0].Warning.Line}, [2]int{1, 901})
}
