package gui

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/app"
	"gomoku/gui/internal/engines"
	"gomoku/gui/internal/settings"
)

var (
	monkeySteps = flag.Int("monkey.steps", 1, "the fewest steps that the monkey takes; it always ends its first round of habits")
	monkeySeed  = flag.Uint64("monkey.seed", 1, "seeds the monkey's choices, but not the timing of the window's goroutines")
)

// hangAfter is far longer than any step takes, even under the race detector on a busy machine.
const hangAfter = 5 * time.Minute

func TestMonkey(t *testing.T) {
	// Fyne never frees the fonts that it read before a launch or a change of theme, so the heap must not double too.
	defer debug.SetGCPercent(debug.SetGCPercent(40))
	m := newMonkey(t, *monkeySeed)
	defer m.finish()
	m.start("")
	for round := 0; round == 0 || m.steps < *monkeySteps; round++ {
		habits := m.habits(round)
		m.random.Shuffle(len(habits), func(i, j int) { habits[i], habits[j] = habits[j], habits[i] })
		for _, habit := range habits {
			if round == 0 || m.steps < *monkeySteps {
				m.thinOutTabs()
				habit()
			}
		}
	}
	m.shutDown()
	m.seen.wantEnough(t)
}

// monkey uses a window at random. The test's goroutine is the UI thread.
type monkey struct {
	*rig
	desk     desk
	seed     uint64
	random   *rand.Rand
	steps    int
	lag      int // the steps for which the window will not hear from other goroutines
	files    []string
	seen     coverage
	left     []leftTab // by the last launch
	trail    trail
	watchdog *time.Timer
	earlier  goleak.Option // the goroutines of other tests
}

func newMonkey(t *testing.T, seed uint64) *monkey {
	m := &monkey{
		rig: &rig{t: t, dir: t.TempDir(), stopped: true}, seed: seed, random: rand.New(rand.NewPCG(seed, 0)),
		seen: newCoverage(), earlier: goleak.IgnoreCurrent(),
	}
	m.adapt = func(config *app.Config) {
		config.OnlyEngine = m.path("pbrain-mock")
		config.Computer = func(level ai.Level, threads func() int) session.Player {
			return hurried{engines.BuiltIn(level, threads)}
		}
	}
	chosen := settings.Default()
	chosen.Language, chosen.Pause = "en", 0
	equal(t, "storing the settings", chosen.Save(m.path("settings.json"), settings.Default()), nil)
	m.layOutFiles()
	log.SetOutput(&m.trail)
	m.watchdog = time.AfterFunc(hangAfter, func() {
		debug.SetTraceback("all")
		panic(fmt.Sprintf("the window hangs, with seed %d, after:\n%s", seed, m.trail.String()))
	})
	return m
}

// finish also runs after a failure or a panic.
func (m *monkey) finish() {
	defer m.watchdog.Stop()
	log.SetOutput(os.Stderr)
	if fault := recover(); fault != nil {
		m.t.Errorf("panic: %v\n%s", fault, debug.Stack())
	}
	if m.t.Failed() {
		m.t.Logf("the last steps:\n%s", m.trail.String())
	}
	m.t.Logf("seed %d, %d steps\n%s", m.seed, m.steps, m.seen.String())
	m.stop()
}

// hurried is the real computer, with little time.
type hurried struct{ session.Player }

func hurry(turn session.Turn) session.Turn {
	if most := 40 * time.Millisecond; turn.Limit == 0 || turn.Limit > most {
		turn.Limit = most
	}
	return turn
}

func (h hurried) Act(ctx context.Context, turn session.Turn) (core.Action, error) {
	return h.Player.Act(ctx, hurry(turn))
}

func (h hurried) AcceptsDraw(ctx context.Context, turn session.Turn) bool {
	judge, judges := h.Player.(session.DrawJudge)
	return judges && judge.AcceptsDraw(ctx, hurry(turn))
}

func (m *monkey) start(file string) {
	m.trail.add("launch " + filepath.Base(file))
	m.launchAtOnce(file)
	m.dialogs.PickerRoot = m.dir
	m.desk = desk{frame: m.frame, clipboard: m.toolkit.Clipboard()}
	m.seen.launches++
	launch, restored := m.seen.launches, func() bool { return m.app.Tabs.Restored() }
	if m.lag = 0; m.chance(30) {
		m.lag = 1 + m.random.IntN(6)
		m.wander(m.lag) // before there is a game
	} else {
		m.await("the tabs", restored)
		m.wantTabsBack()
	}
	m.pursue("the tabs", func() bool { return m.seen.launches > launch || restored() }, func() { m.linger(moment, restored) })
}

func (m *monkey) snapshot() *session.Snapshot { return m.timeline().Snapshot }

// step does one thing as the player, lets the window answer, and checks it.
func (m *monkey) step(what string, act func()) {
	m.steps++
	m.watchdog.Reset(hangAfter)
	m.trail.add(fmt.Sprintf("%d %s (%s)", m.steps, what, m.whereabouts()))
	m.confineClipboard()
	act()
	if m.lag > 0 {
		m.lag--
	} else {
		runtime.Gosched()
		m.catchUp()
	}
	m.look()
}

// look checks the window, or launches the next one if it has closed.
func (m *monkey) look() {
	if m.closed {
		m.shutDown()
		m.start(oneOf(m, "", "", oneOf(m, m.files...)))
	}
	m.check()
	m.observe()
}

// confineClipboard keeps a pasted path inside the folder.
func (m *monkey) confineClipboard() {
	path := strings.Trim(m.desk.clipboard.Content(), " \r\n\"")
	if filepath.IsAbs(path) && !strings.HasPrefix(filepath.Clean(path), m.dir+string(filepath.Separator)) {
		m.desk.clipboard.SetContent("")
	}
}

// catchUp runs what is waiting for the UI thread.
func (m *monkey) catchUp() {
	for n := len(m.queue); n > 0 && !m.closed; n-- {
		(<-m.queue)()
	}
}

// linger runs the UI thread until done, but no longer than most.
func (m *monkey) linger(most time.Duration, done func() bool) {
	for limit := time.After(most); !done(); {
		select {
		case f := <-m.queue:
			f()
			m.look()
		case <-limit:
			return
		}
	}
}

// pursue nudges the window until it has reached a goal, however slow the machine is.
func (m *monkey) pursue(goal string, reached func() bool, nudge func()) {
	const mostSteps = 2000
	for deadline, began := time.Now().Add(hangAfter), m.steps; !reached(); nudge() {
		if m.watchdog.Reset(hangAfter); time.Now().After(deadline) || m.steps > began+mostSteps {
			stacks := make([]byte, 1<<20)
			m.t.Fatalf("never reached %s (%s)\n%s", goal, m.whereabouts(), stacks[:runtime.Stack(stacks, true)])
		}
	}
}

func (m *monkey) chance(percent int) bool { return m.random.IntN(100) < percent }

func oneOf[T any](m *monkey, all ...T) T { return all[m.random.IntN(len(all))] }

// trail keeps the last steps for the watchdog, and the log, which only Fyne's errors should reach.
type trail struct {
	mutex  sync.Mutex
	steps  []string
	logged string
}

func (t *trail) add(step string) {
	const kept = 40
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.steps = append(t.steps[max(0, len(t.steps)-kept):], step)
}

func (t *trail) Write(text []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.logged += string(text)
	return len(text), nil
}

func (t *trail) log() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.logged
}

func (t *trail) String() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return strings.Join(t.steps, "\n")
}
