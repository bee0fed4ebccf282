//go:build linux

package realwindow

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/gui/internal/settings"
)

var (
	kills    = flag.Int("kills", 8, "how many times to kill the app")
	killSeed = flag.Uint64("kills.seed", 1, "the seed of the moves and moments")
)

// scene is what the app is doing when it is killed.
type scene string

const (
	playing      scene = "playing and saving"
	startingNew  scene = "starting a game"
	launching    scene = "launching"
	inLibrary    scene = "listing the library"
	inPuzzles    scene = "doing puzzles"
	inTabs       scene = "playing in several tabs"
	editingLarge scene = "editing a large library"
)

var scenes = []scene{startingNew, playing, inPuzzles, inTabs, inLibrary, playing, launching, editingLarge, playing, inTabs}

// killer kills one user's app again and again.
type killer struct {
	*desktop
	random *rand.Rand
	large  *largeLibrary
	// The counts that the test reports.
	stonesShown, lostInFlight, midWrite, largeKills, editsShown, tabKills, tabsBack int
}

func TestKillsLeaveEveryFileReadableAndLoseAtMostTheMoveInFlight(t *testing.T) {
	k := &killer{desktop: newDesktop(t), random: rand.New(rand.NewPCG(*killSeed, 0))}
	k.writeSettings(`{"alarm": "off", "pause_ms": 0, "game": {"two_players": true, "level": 1}}`)
	for _, dir := range k.writtenFolders() {
		k.must(os.MkdirAll(dir, 0o700))
	}
	for round := range *kills {
		switch doing := scenes[round%len(scenes)]; doing {
		case editingLarge:
			k.largeRound(round)
		case inTabs:
			k.tabsRound(round)
		default:
			k.round(round, doing)
		}
	}
	last := k.resume(k.lastGame().Board)
	k.await("the temporary files to go", func() bool { return len(k.drafts()) == 0 })
	last.terminate()
	k.wantOnlyKnownFiles()
	t.Logf("%d kills, %d of them in the middle of a write; %d new stones shown; the move in flight lost %d times",
		*kills, k.midWrite, k.stonesShown, k.lostInFlight)
	t.Logf("%d of the kills came in a large library, after %d edits in all", k.largeKills, k.editsShown)
	t.Logf("%d came with several tabs and a study open, and %d tabs came back", k.tabKills, k.tabsBack)
	t.Logf("%d games in the library, %d saved by name, %d puzzles tried",
		len(k.glob(k.dataDir(), "games", "*")), len(k.glob(k.savesDir(), "*")), k.attempts())
}

func (k *killer) round(round int, doing scene) {
	before, progress := k.lastGame(), k.attempts()
	if doing == playing && (before.Result.Over() || before.Moves > 60) {
		doing = startingNew
	}
	if doing == startingNew {
		k.chooseOpponent(k.random.IntN(3) == 0)
	}
	var a *app
	if doing == launching {
		a = &app{desktop: k.desktop, process: k.command(k.binary)}
		k.must(a.process.Start())
	} else {
		a = k.resume(before.Board)
	}
	bursts := k.script(a, doing, before.Moves, round)
	if doing == playing { // so that there is a move to lose, however busy the machine is
		k.await("a new stone", func() bool {
			if missing(a.stones(), before.Board) > 0 {
				return true
			}
			if len(bursts) > 0 {
				k.xdotool(append([]string{"key"}, bursts[0]...)...)
				bursts = bursts[1:]
			}
			return false
		})
	}
	k.freezeDuring(a, time.Second, min(max(len(bursts), 1), 8), func(typing context.Context) {
		// A burst is never cut short, which would leave a key held down.
		for i := 0; i < len(bursts) && typing.Err() == nil; i++ {
			k.xdotool(append([]string{"key"}, bursts[i]...)...)
		}
	})
	shown := before.Board
	if doing == playing || doing == startingNew {
		if still := a.stillStones(); a.findBoard() {
			shown = still
		} else { // after a kill in the middle of a Save, the next one asks whether to keep both files
			k.t.Logf("kill %d: a dialog covers the board; the screen is in %s", round+1, k.keepScreenshot())
		}
	}
	a.kill()
	if status := a.process.ProcessState.Sys().(syscall.WaitStatus); status.Signal() != syscall.SIGKILL {
		k.t.Fatalf("kill %d, %s: the app had ended by itself: %v", round+1, doing, a.process.ProcessState)
	}

	k.midWrite += min(1, len(k.drafts()))
	k.wantAllReadable()
	lost := missing(shown, k.lastGame().Board)
	if doing == startingNew && missing(shown, before.Board) == 0 {
		lost = 0 // the screen had not got to a stone of the new game
	}
	if lost > 1 || doing != startingNew && missing(before.Board, k.lastGame().Board) > 0 {
		k.t.Fatalf("kill %d, %s: %d stones are lost. Shown:\n%v\nStored:\n%v", round+1, doing, lost, shown, k.lastGame().Board)
	}
	if now := k.attempts(); now < progress {
		k.t.Fatalf("kill %d, %s: %d puzzle attempts became %d", round+1, doing, progress, now)
	}
	k.stonesShown += missing(shown, before.Board)
	k.lostInFlight += lost
}

// resume launches the app and waits for the stones. A computer may add one, and a winning line may hide five or more.
func (k *killer) resume(want core.Board) *app {
	over := k.lastGame().Result.Over()
	a := k.launch()
	k.await("the resumed game", func() bool {
		seen := a.stones()
		return missing(want, seen) == 0 || over && seen != core.NewBoard(boardSize)
	})
	return a
}

func (k *killer) chooseOpponent(computer bool) {
	before, err := settings.Load(k.settingsPath())
	k.must(err)
	chosen := before
	chosen.Game.TwoPlayers = !computer
	k.must(chosen.Save(k.settingsPath(), before))
}

// script returns the keys of a scene, in bursts. The judging does not count on their being taken.
func (k *killer) script(a *app, doing scene, moves, round int) (bursts [][]string) {
	var extras []string
	switch doing {
	case launching, editingLarge, inTabs:
		return nil
	case inLibrary:
		return [][]string{{"ctrl+shift+o"}}
	case inPuzzles:
		bursts = [][]string{{"ctrl+u"}}
		for range 40 {
			bursts = append(bursts, []string{"F3", "ctrl+n"})
		}
		return bursts
	case startingNew:
		bursts, extras = [][]string{{"ctrl+shift+n"}}, []string{"ctrl+m"}
	case playing:
		extras = []string{"ctrl+m"}
		if moves > 0 {
			k.tieToFile(a, round)
			extras = append(extras, "ctrl+s", "ctrl+s")
		}
	}
	for range 20 {
		point := core.Point{X: 1 + k.random.IntN(boardSize-2), Y: 1 + k.random.IntN(boardSize-2)}
		burst := append(strings.Split(point.String(), ""), "Return")
		if k.random.IntN(2) == 0 {
			burst = append(burst, extras[k.random.IntN(len(extras))])
		}
		bursts = append(bursts, burst)
	}
	return bursts
}

// tieToFile makes Ctrl+S overwrite a file of the user's.
func (k *killer) tieToFile(a *app, round int) {
	tied := func() bool { return strings.Contains(a.title(), ".gomoku") }
	if !tied() {
		a.throughPicker("ctrl+shift+s", filepath.Join(k.savesDir(), fmt.Sprint(round, ".gomoku")))
		k.await("the first save", tied)
	}
}

// freezeDuring stops the app at a random time, or as one of its next writes begins, since those are too brief for chance.
// A stopped app's window stays on the screen, which a killed one's does not.
func (k *killer) freezeDuring(a *app, longest time.Duration, writes int, use func(typing context.Context)) {
	limit, write := time.Duration(k.random.Int64N(int64(longest))), 0
	if k.random.IntN(2) == 0 {
		limit, write = longest+longest/2, 1+k.random.IntN(writes)
	}
	awaitWrite := k.watchDrafts()
	typing, stopTyping := context.WithCancel(k.t.Context())
	typed := make(chan struct{})
	go func() {
		defer close(typed)
		use(typing)
	}()
	awaitWrite(write, limit)
	err := a.process.Process.Signal(syscall.SIGSTOP)
	stopTyping()
	<-typed
	k.must(err)
}

// stillStones waits for the X server to finish the last frame that it was sent.
func (a *app) stillStones() (seen core.Board) {
	a.await("a still picture", func() bool {
		seen = a.stones()
		a.title() // a round trip
		return a.stones() == seen
	})
	return seen
}

// missing counts the stones of want that have lacks.
func missing(want, have core.Board) (n int) {
	for p := range want.Points() {
		if want.At(p) != core.Empty && have.At(p) != want.At(p) {
			n++
		}
	}
	return n
}
