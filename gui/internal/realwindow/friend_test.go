//go:build linux

package realwindow

import (
	"bufio"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/gui/internal/remote/relaytest"
)

// friends is two windows, each on a desktop of its own, by seat.
type friends [2]*app

func TestTwoWindowsFinishSwap2AndARematch(t *testing.T) {
	if _, err := exec.LookPath("xsel"); err != nil {
		t.Skip("xsel is missing; `make test` installs it")
	}
	for _, way := range []string{"direct", "relayed"} {
		t.Run(way, func(t *testing.T) {
			reach := `{"address": "127.0.0.1:0", "no_relay": true}`
			if way == "relayed" {
				reach = fmt.Sprintf(`{"address": "none", "relay": %q}`, relaytest.Start(t))
			}
			here, there := newDesktop(t), newDesktop(t)
			here.writeSettings(`{"invited": true, "friends": ` + reach + `, "game": {"rule": "standard", "opening": "swap2", "clock": {"main_ms": 3600000}}}`)
			there.writeSettings(`{"invited": true, "friends": ` + reach + `}`)
			host := here.launch()
			guest := there.join(host.copyInvitation())
			host.await("the invitation to close", host.findBoard)

			first := friends{host, guest}.playOut()
			host.xdotool("key", "ctrl+r")
			guest.xdotool("key", "ctrl+r") // two offers of the same thing are an agreement
			for _, a := range []*app{host, guest} {
				a.awaitBoard("the rematch", core.NewBoard(boardSize))
			}
			if second := (friends{guest, host}).playOut(); second.Before == first.Before {
				t.Errorf("the rematch starts at the score %+v", second.Before)
			}
		})
	}
}

func TestTheCommandLineHostsAndAKilledHostComesBack(t *testing.T) {
	here, there := newDesktop(t), newDesktop(t)
	host := &app{desktop: here, process: here.command(here.binary, "-host", "127.0.0.1:0")}
	output, err := host.process.StdoutPipe()
	here.must(err)
	host.start()
	link, err := bufio.NewReader(output).ReadString('\n')
	here.must(err)
	guest := there.join(strings.TrimSpace(link))
	host.await("the invitation to close", host.findBoard)
	host.typeLine("h8")
	guest.awaitStored("the host's move", moves(1))

	host.kill()
	guest.typeLine("i9")
	host = here.launch()
	host.awaitStored("the move that was made meanwhile", moves(2))
	host.typeLine("j10")
	guest.awaitBoard("the next", guest.board("h8 i9 j10"))
}

// copyInvitation invites a friend by keys alone.
func (a *app) copyInvitation() (link string) {
	a.xdotool("key", "ctrl+shift+i", "Return")
	a.repeat("the link", func() { a.xdotool("key", "Tab", "space") }, func() bool {
		copied, _ := a.command("xsel", "--clipboard", "--output").Output()
		link = string(copied)
		return strings.HasPrefix(link, "gomoku://")
	})
	return link
}

// join launches with a link, and accepts with Enter alone.
func (d *desktop) join(link string) *app {
	a := &app{desktop: d, process: d.command(d.binary, link)}
	a.start()
	a.repeat("the guest's key", func() { a.xdotool("key", "Return") }, func() bool { return len(d.glob(d.dataDir(), "remote", "*.json")) == 1 })
	a.await("the board", a.findBoard)
	return a
}

// repeat is for keys that do nothing until the window is ready for them.
func (d *desktop) repeat(what string, press func(), done func() bool) {
	d.t.Helper()
	var pressed time.Time
	d.await(what, func() bool {
		if done() {
			return true
		}
		if time.Since(pressed) > 3*time.Second {
			press()
			pressed = time.Now()
		}
		return false
	})
}

// playOut lets Black win a Swap2 game, and returns the record that both have stored.
func (f friends) playOut() *game.Record {
	points := strings.Fields("h8 a1 i8 a2 j8 a3 k8 a4 l8")
	state := game.NewState(game.Setup{Rules: core.Rules{Size: boardSize, Line: 5, Variant: core.Standard}, Opening: opening.Swap2, First: core.Black})
	var stored [2]*game.Record
	for actions := 1; !state.Result.Over(); actions++ {
		actor := f[state.Actor()]
		press := func() { actor.typeLine(points[state.Moves]) }
		if state.Opening.Stage().Task == opening.Choose {
			press = func() { actor.xdotool("key", "Escape", "Tab", "space") }
		}
		actor.repeat("an action", press, func() bool {
			record, _ := actor.stored()
			return record.Count() == actions
		})
		for seat, a := range f {
			a.await("the action on both sides", func() bool {
				stored[seat], state = a.stored()
				return stored[seat].Count() == actions
			})
			if !state.Result.Over() { // a win dims the board
				a.awaitBoard("the action on both boards", state.Board)
			}
		}
	}
	if a, b := stored[0], stored[1]; a.LeftAt(a.End) != b.LeftAt(b.End) || a.Outcome() != game.WinFor(core.Black) || b.Outcome() != a.Outcome() {
		f[0].t.Fatalf("the two sides have stored %+v and %+v", a, b)
	}
	return stored[0]
}
