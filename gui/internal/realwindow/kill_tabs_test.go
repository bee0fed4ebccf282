//go:build linux

package realwindow

import (
	"context"
	"slices"
	"strings"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

// tab is what one holds.
type tab struct {
	board core.Board
	study bool
}

// tabStep is some keys, and the tabs that they lead to.
type tabStep struct {
	keys  []string
	tabs  []tab
	front int
}

// tabsOpened is the step after which there are two games and a study.
const tabsOpened = 2

// tabSteps plays in a game, in its study and in other games in turn, and opens and closes tabs.
func (k *killer) tabSteps() (steps []tabStep) {
	tabs, front := []tab{{board: core.NewBoard(boardSize)}}, 0
	points := k.random.Perm(7 * 7) // none beside another, so nobody wins
	add := func(keys ...string) { steps = append(steps, tabStep{keys, slices.Clone(tabs), front}) }
	move := func(keys ...string) {
		n, board := points[len(steps)], &tabs[front].board
		p := core.Point{X: 1 + n%7*2, Y: 1 + n/7*2}
		board.Set(p, core.Black+core.Color(board.Stones()%2))
		add(slices.Concat(keys, strings.Split(p.String(), ""), []string{"Return"})...)
	}
	newTab := func() {
		tabs, front = append(tabs, tab{board: core.NewBoard(boardSize)}), len(tabs)
		move("ctrl+shift+t")
	}
	move()
	tabs, front = append(tabs, tab{tabs[0].board, true}), 1
	move("ctrl+d")
	newTab()
	for range 4 {
		newTab()
		for range tabs {
			front = (front + 1) % len(tabs)
			move("ctrl+shift+Next")
		}
		tabs, front = tabs[:front], front-1
		add("ctrl+w")
	}
	return steps
}

// tabsRound kills the app among its tabs, and wants them back. Later rounds go on with the game from before.
func (k *killer) tabsRound(round int) {
	defer k.setTabsAside()()
	k.chooseOpponent(false)
	a, steps, shown := k.launch(), k.tabSteps(), -1
	k.await("the first tab", func() bool { return len(k.glob(k.dataDir(), "tabs.json")) > 0 })
	goOn := func(typing context.Context, last int) {
		for shown < last && typing.Err() == nil {
			next := steps[shown+1]
			if a.xdotool(append([]string{"key"}, next.keys...)...); a.comesTo(typing, next.tabs[next.front].board) {
				shown++
			}
		}
	}
	opening, stop := context.WithTimeout(k.t.Context(), time.Minute)
	defer stop()
	if goOn(opening, tabsOpened); shown < tabsOpened {
		k.t.Fatalf("kill %d: the tabs did not open; the screen is in %s", round+1, k.keepScreenshot())
	}
	k.freezeDuring(a, time.Second, 12, func(typing context.Context) { goOn(typing, len(steps)-2) })
	a.kill()
	k.midWrite += min(1, len(k.drafts()))
	k.wantAllReadable()

	stored := k.tabsOnDisk()
	switch holds := func(n int) bool { return slices.Equal(steps[n].tabs, stored) }; {
	case holds(shown), holds(shown + 1):
	case holds(shown - 1):
		k.lostInFlight++
	default:
		k.t.Fatalf("kill %d: the tabs were\n%v\nand the disk has\n%v", round+1, steps[shown].tabs, stored)
	}
	k.wantTabsBack(stored)
	k.tabKills, k.tabsBack = k.tabKills+1, k.tabsBack+len(stored)
}

// comesTo reports whether the screen shows a board before ctx ends.
func (a *app) comesTo(ctx context.Context, want core.Board) bool {
	for ; ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
		if a.stones() == want {
			return true
		}
	}
	return false
}

func (d *desktop) tabsOnDisk() (tabs []tab) {
	records, _ := d.storedTabs()
	for _, record := range records {
		end := game.Root
		for next, more := end, true; more; next, more = record.Next(end) {
			end = next
		}
		state, err := record.StateAt(end)
		d.must(err)
		tabs = append(tabs, tab{state.Board, record.Study})
	}
	return tabs
}

// wantTabsBack launches the app, and turns through its tabs until it has seen them all.
func (d *desktop) wantTabsBack(want []tab) {
	d.t.Helper()
	a, unseen := d.launch(), slices.Clone(want)
	var last core.Board
	var turned time.Time
	d.await("every tab", func() bool {
		seen := a.stones()
		unseen = slices.DeleteFunc(unseen, func(t tab) bool { return t.board == seen })
		if len(unseen) > 0 && (seen != last || time.Since(turned) > time.Second) {
			d.xdotool("key", "ctrl+shift+Next")
			last, turned = seen, time.Now()
		}
		return len(unseen) == 0
	})
	if a.terminate(); !slices.Equal(d.tabsOnDisk(), want) {
		d.t.Fatalf("the tabs\n%v\ncame back as\n%v", want, d.tabsOnDisk())
	}
}
