package replay

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"gomoku/core/game"
	"gomoku/core/session"
)

func TestNothingWritesOverAGameThatACopyHolds(t *testing.T) {
	dir := t.TempDir()
	first, second, tab := launch(t, dir), launch(t, dir), launch(t, dir)
	inTab := begin(t, tab, played(t, "h8"))
	check(t, first.Write(played(t, "h8")))
	for _, path := range []string{inTab, first.Path()} {
		link, other := filepath.Join(t.TempDir(), "link"+Extension), played(t, "a1")
		check(t, os.Symlink(path, link))
		for what, err := range map[string]error{
			"Save": Save(path, other), "Save through a link": Save(link, other), "Export": Export(path, other, FormatSGF),
			"WriteFile": WriteFile(path, nil), "KeepReview": second.KeepReview(path, &game.Review{Variant: other.Rules.Variant}),
		} {
			if !errors.Is(err, ErrInPlay) {
				t.Errorf("%s: %v", what, err)
			}
		}
		opensAs(t, path, played(t, "h8"))
	}
	tab.Close()
	check(t, Save(inTab, played(t, "a1")))
}

func TestAnEarlierGameThatIsStillOwedIsReported(t *testing.T) {
	store := launch(t, t.TempDir())
	path := begin(t, store, played(t, "h8"))
	check(t, errors.Join(os.Remove(path), os.Mkdir(path, 0o700)))
	if err := store.Write(played(t, "h8", "h9")); err == nil || errors.Is(err, session.ErrEarlierGame) {
		t.Fatalf("the game's own failure: %v", err)
	}
	store.Begin()
	if err := store.Write(played(t, "a1")); !errors.Is(err, session.ErrEarlierGame) {
		t.Fatalf("the earlier game's failure: %v", err)
	}
	check(t, errors.Join(os.Remove(path), store.Write(played(t, "a1"))))
	opensAs(t, path, played(t, "h8", "h9"))
}
