package replay

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// The samples and the names in this file are frozen, like samplePath.

func TestVersion1KeepsAnOpeningAndARunningClock(t *testing.T) {
	want := game.New(game.Setup{
		Rules:   core.Rules{Size: 15, Line: 5, Variant: core.Renju, FoulsLose: true},
		Opening: opening.Soosorv8, First: core.Black, Clock: game.Clock{PerMove: 30 * time.Second},
	})
	for _, text := range []string{"h8", "h9", "j10", "swap", "g8", "declare 2", "keep", "offer i9", "offer g7"} {
		check(t, want.Play(action(text)))
	}
	want.Spent = 4500 * time.Millisecond
	picked := want.Add(want.End, action("pick i9"))
	want.Add(picked, action("draw"))
	want.Add(picked, action("timeout A"))
	opensAs(t, "testdata/version1-opening.gomoku", want)
}

func TestVersion1sDataFolderResumesInItsOwnFile(t *testing.T) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/version1-data")))
	want := game.New(game.Setup{Rules: core.Rules{Size: 15, Line: 5, Variant: core.Standard}, Opening: opening.Swap2, First: core.Black})
	for _, text := range []string{"h8", "h9", "j10", "defer"} {
		check(t, want.Play(action(text)))
	}
	store := launch(t, dir)
	resumesAs(t, store, want)
	if got := store.Path(); got != filepath.Join(dir, "games", "2026-03-14 09.30.00 15x15.gomoku") {
		t.Errorf("the game goes on in %s", got)
	}
}

func spelledAs[T fmt.Stringer](t *testing.T, names string, values ...T) {
	t.Helper()
	var got []string
	for _, value := range values {
		got = append(got, value.String())
	}
	if strings.Join(got, " ") != names {
		t.Errorf("got %q, want %q", got, names)
	}
}

func TestVersion1sNamesKeepTheirMeanings(t *testing.T) {
	spelledAs(t, "freestyle standard renju omok caro caro-overline unjudged",
		core.Freestyle, core.Standard, core.Renju, core.Omok, core.Caro, core.CaroOverline, core.Unjudged)
	spelledAs(t, "pro long-pro swap swap2 swap-first rif yamaguchi soosorv-8 taraguchi-10",
		opening.Pro, opening.LongPro, opening.Swap, opening.Swap2, opening.SwapFirst,
		opening.RIF, opening.Yamaguchi, opening.Soosorv8, opening.Taraguchi10)
	spelledAs(t, "best good inaccuracy mistake missed-win losing",
		game.ClassBest, game.ClassGood, game.ClassInaccuracy, game.ClassMistake, game.ClassMissedWin, game.ClassLosing)
	spelledAs(t, "gave-ground missed-win allowed-win left-four left-open-three block-forbidden foul already-lost",
		game.ReasonGaveGround, game.ReasonMissedWin, game.ReasonAllowedWin, game.ReasonLeftFour,
		game.ReasonLeftOpenThree, game.ReasonBlockForbidden, game.ReasonFoul, game.ReasonAlreadyLost)
	spelledAs(t, "five open-four double-four four-three double-three forbidden-block fours threats",
		game.WinFive, game.WinOpenFour, game.WinDoubleFour, game.WinFourThree,
		game.WinDoubleThree, game.WinForbiddenBlock, game.WinByFours, game.WinByThreats)
}

func TestVersion2KeepsWhatOtherFormatsHold(t *testing.T) {
	const path = "testdata/version2.gomoku"
	point := func(name string) core.Point { return action(name).Point }
	want := game.New(game.Setup{Rules: core.Rules{Size: 15, Line: 5, Variant: core.Renju, FoulsLose: true}, First: core.Black})
	want.Lenient, want.Info = true, game.Info{Encoding: "GBK", Unread: true}
	want.Help = game.Help{Hints: 1, Seats: [2]bool{true, false}, OpponentChanged: true, ChosenStart: true}
	want.SetNote(game.Root, game.Note{
		Comment: "Title\n黑胜\U0010FEF6", Titled: true, Start: true, Properties: []game.Property{{From: game.FromSGF, Name: "BR", Value: "5d"}},
	})
	want.End = want.Add(game.Root, action("h8"))
	want.SetNote(want.End, game.Note{
		Comment: "Mine", Typed: true, Marked: true, Took: 1250 * time.Millisecond,
		Marks: []game.Mark{
			{Point: point("a1"), Shape: game.Triangle}, {Point: point("b1"), Shape: game.Square},
			{Point: point("c1"), Shape: game.Circle}, {Point: point("d1"), Shape: game.Cross},
		},
		Properties: []game.Property{{From: game.FromSGF, Name: "AR", Points: []core.Point{point("h8"), point("j6")}}},
	})
	want.Add(want.Add(want.End, action("h8")), action("i9"))
	got, err := Open(path)
	check(t, err)
	if sameGame(t, got, want); !got.Lenient || got.Help != want.Help {
		t.Errorf("got %+v, lenient: %v", got.Help, got.Lenient)
	}
}
