package picker

import (
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

var (
	opening = Options{}
	saving  = Options{Saving: true, Name: "game.gomoku"}
)

func TestOpenByKeys(t *testing.T) {
	use(t, opening, func(u *user) {
		u.settle()
		u.wantListed("club old.gomoku")
		u.press(fyne.KeyDown, fyne.KeyReturn)
		u.wantListed("final.GOMOKU")
		u.press(fyne.KeyDown, fyne.KeyReturn)
		u.wantDone(u.at("club/final.GOMOKU"))
	})
}

func TestOpenAnyFileByDoubleClick(t *testing.T) {
	use(t, opening, func(u *user) {
		u.settle()
		test.Tap(u.allFiles)
		u.wantListed("club notes.txt old.gomoku")
		u.clickRow(1, fyne.Position{})
		u.settle()
		u.wantDone()
		u.clickRow(1, fyne.Position{})
		u.settle()
		u.wantDone(u.at("notes.txt"))
	})
}

func TestADoubleClickOnAFolderPicksNothingInIt(t *testing.T) {
	use(t, saving, func(u *user) {
		for range 2 {
			u.settle()
			u.clickRow(0, fyne.Position{})
		}
		u.press(fyne.KeyReturn)
		u.wantDone(u.at("club/game.gomoku"))
	})
}

func TestTypedNames(t *testing.T) {
	for _, c := range []struct {
		options     Options
		typed, want string
	}{
		{opening, "old", "old.gomoku"},
		{opening, "notes.txt", "notes.txt"},
		{saving, "new", "new.gomoku"},
		{saving, "new.", "new.gomoku"},
		{saving, "new.GOMOKU", "new.GOMOKU"},
		{saving, "notes.txt", "notes.txt.gomoku"},
		{saving, "club/棋 1", "club/棋 1.gomoku"},
	} {
		use(t, c.options, func(u *user) {
			u.give(c.typed)
			u.wantDone(u.at(c.want))
			if _, err := os.Stat(u.at(c.want)); c.options.Saving && err == nil {
				u.t.Errorf("%s was created", c.want)
			}
		})
		use(t, c.options, func(u *user) {
			u.give(u.at(c.typed))
			u.wantDone(u.at(c.want))
		})
	}
}

func TestReplacingIsAskedAndStartsOnCancel(t *testing.T) {
	use(t, saving, func(u *user) {
		u.give("old")
		if u.question == nil {
			u.t.Fatal("nothing was asked")
		}
		u.press(fyne.KeyReturn)
		u.wantDone()
		u.press(fyne.KeyReturn)
		u.canvas.Unfocus() // as a click on the question's text does
		u.press(fyne.KeyRight, fyne.KeyReturn)
		u.wantDone(u.at("old.gomoku"))
		if data, err := os.ReadFile(u.at("old.gomoku")); string(data) != "kept" {
			u.t.Errorf("the file holds %q, %v", data, err)
		}
	})
}

func TestBadNamesAreRefused(t *testing.T) {
	use(t, saving, func(u *user) {
		for _, name := range []string{".gomoku", "a\x01b", strings.Repeat("x", 256)} {
			u.setName(name)
			u.press(fyne.KeyReturn)
			u.wantRefusal(words.BadName)
		}
		u.give("good")
		u.wantDone(u.at("good.gomoku"))
	})
}

func TestAMissingFileIsNamed(t *testing.T) {
	use(t, opening, func(u *user) {
		u.give("lost")
		u.wantRefusal("no lost")
	})
}

func TestAMissingFolderIsNamedAndTheFirstFolderStillShows(t *testing.T) {
	use(t, saving, func(u *user) {
		u.give(u.at("lost/game"))
		u.wantRefusal("no " + u.at("lost"))
		u.wantListed("club old.gomoku")
		u.give("game")
		u.wantDone(u.at("game.gomoku"))
	})
}

func TestAMissingFirstFolderGivesWayToItsParent(t *testing.T) {
	use(t, Options{Dir: "club/lost/too"}, func(u *user) {
		u.settle()
		u.wantListed("final.GOMOKU")
	})
}

func TestANewFolderIsEnteredAndTheNameKept(t *testing.T) {
	use(t, saving, func(u *user) {
		u.startNamingFolder()
		u.give("..")
		u.wantRefusal(words.BadName)
		u.setName("")
		u.give("winter")
		u.press(fyne.KeyReturn)
		u.wantDone(u.at("winter/game.gomoku"))
	})
}

func TestEscapeStepsBackAndReturnsTheKeys(t *testing.T) {
	use(t, saving, func(u *user) {
		u.give("old")
		u.press(fyne.KeyEscape)
		u.startNamingFolder()
		u.press(fyne.KeyEscape)
		u.wantDone()
		u.press(fyne.KeyEscape)
		u.wantDone("")
		if u.canvas.OnTypedKey() != nil || u.canvas.OnTypedRune() != nil {
			u.t.Error("the dialog kept the window's keys")
		}
	})
}
