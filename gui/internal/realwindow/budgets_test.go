//go:build linux

package realwindow

import (
	"bufio"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"gomoku/ai"
	"gomoku/core/game"
	"gomoku/core/session"
)

const (
	launches   = 21
	idlePeriod = 30 * time.Second
	megabyte   = 1e6
)

// BenchmarkBudgets measures the game beside an empty Fyne window and KDE's Bovo. See docs/budgets.md.
func BenchmarkBudgets(b *testing.B) {
	bovo, err := exec.LookPath("bovo")
	if err != nil {
		b.Skip("bovo is not on the PATH; `make budgets` installs it")
	}
	d := newDesktop(b)
	d.startSessionBus()
	d.binary = d.buildStripped("gomoku")
	empty := d.buildStripped("gomoku/gui/internal/realwindow/testdata/empty")
	for b.Loop() {
		starts := map[string][]time.Duration{}
		for round := range launches + 1 {
			for _, program := range []string{d.binary, empty, bovo} {
				// The first round fills the caches of fonts, shaders and files.
				if took := d.timeStart(program, program != empty); round > 0 {
					starts[program] = append(starts[program], took)
				}
			}
		}
		for program, times := range starts {
			slices.Sort(times)
			b.ReportMetric(float64(times[len(times)/2].Milliseconds()), filepath.Base(program)+"-start-ms")
			b.Logf("%s starts in %v to %v", filepath.Base(program), times[0], times[len(times)-1])
		}

		a := d.launch()
		var memories []float64
		a.playAGame(func() { memories = append(memories, d.residentMB(a.process)) })
		b.Logf("MB after each answer: %.0f", memories)
		d.reportUse(b, a.process, slices.Max(memories))
		d.reportUse(b, d.start(empty), 0)
		d.reportUse(b, d.start(bovo), 0)
	}
	binary, err := os.Stat(d.binary)
	d.must(err)
	b.ReportMetric(float64(binary.Size())/megabyte, "gomoku-binary-MB")
}

// startSessionBus gives the desktop a D-Bus, without which Bovo does not start.
func (d *desktop) startSessionBus() {
	address := "unix:path=" + filepath.Join(d.home, "bus")
	daemon := d.command("dbus-daemon", "--session", "--nofork", "--print-address", "--address="+address)
	ready, err := daemon.StdoutPipe()
	d.must(err)
	d.must(daemon.Start())
	d.t.Cleanup(func() { end(daemon) })
	_, err = bufio.NewReader(ready).ReadString('\n')
	d.must(err)
	d.environment = append(d.environment, "DBUS_SESSION_BUS_ADDRESS="+address)
}

func (d *desktop) buildStripped(pkg string) string {
	binary := filepath.Join(d.t.TempDir(), filepath.Base(pkg))
	if output, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", binary, pkg).CombinedOutput(); err != nil {
		d.t.Fatalf("go build: %v\n%s", err, output)
	}
	// Like an installed program, it should come from the disk. Linux maps a file that was just written in larger pieces.
	file, err := os.Open(binary)
	d.must(err)
	defer file.Close()
	d.must(file.Sync())
	d.must(unix.Fadvise(int(file.Fd()), 0, 0, unix.FADV_DONTNEED))
	return binary
}

func (d *desktop) start(program string) *exec.Cmd {
	process := d.command(program)
	d.must(process.Start())
	d.t.Cleanup(func() { end(process) })
	return process
}

func end(process *exec.Cmd) {
	_ = process.Process.Kill()
	_ = process.Wait()
}

// timeStart returns how long a program takes to paint its board's lines, or without a board to paint anything.
func (d *desktop) timeStart(program string, hasBoard bool) time.Duration {
	strip := image.Rect(50, 200, 250, 201) // crosses both programs' boards
	colours := func() map[color.RGBA]bool {
		picture, seen := d.screenPart(strip), map[color.RGBA]bool{}
		for x := strip.Min.X; x < strip.Max.X; x++ {
			seen[picture.RGBAAt(x, strip.Min.Y)] = true
		}
		delete(seen, color.RGBA{A: 0xff})
		return seen
	}
	d.await("an empty screen", func() bool { return len(colours()) == 0 })
	wanted := 1
	if hasBoard {
		wanted = 2
	}
	began := time.Now()
	defer end(d.start(program))
	for len(colours()) < wanted {
		if time.Since(began) > time.Minute {
			d.t.Fatalf("%s painted nothing", program)
		}
		time.Sleep(time.Millisecond)
	}
	took := time.Since(began)
	time.Sleep(300 * time.Millisecond) // it may still be writing its caches
	return took
}

// playAGame clicks Black's moves to the end of the game.
func (a *app) playAGame(answered func()) {
	player := ai.NewPlayer(3, 1)
	for {
		_, state := a.stored()
		if state.Result.Over() {
			return
		}
		action, err := player.Act(a.t.Context(), session.Turn{State: state})
		a.must(err)
		a.click(a.pixelOf(action.Point))
		a.awaitStored("the answer", func(s game.State) bool { return s.Moves == state.Moves+2 || s.Result.Over() })
		answered()
	}
}

// reportUse watches a process while nobody touches it, and then ends it.
func (d *desktop) reportUse(b *testing.B, process *exec.Cmd, memorySeen float64) {
	defer end(process)
	name, folder := filepath.Base(process.Path), fmt.Sprintf("/proc/%d", process.Process.Pid)
	time.Sleep(5 * time.Second) // for the last sound and notice to end
	before := d.processorTime(folder)
	time.Sleep(idlePeriod)
	b.ReportMetric(100*float64(d.processorTime(folder)-before)/float64(idlePeriod), name+"-idle-%")

	b.ReportMetric(max(memorySeen, d.residentMB(process)), name+"-memory-MB")
}

func (d *desktop) residentMB(process *exec.Cmd) float64 {
	figures, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", process.Process.Pid))
	d.must(err)
	var mappedPages, residentPages int
	_, err = fmt.Sscan(string(figures), &mappedPages, &residentPages)
	d.must(err)
	return float64(residentPages*os.Getpagesize()) / megabyte
}

func (d *desktop) processorTime(folder string) time.Duration {
	threads, err := filepath.Glob(filepath.Join(folder, "task", "*", "schedstat"))
	d.must(err)
	var total time.Duration
	for _, thread := range threads {
		figures, err := os.ReadFile(thread)
		d.must(err)
		var running time.Duration
		_, err = fmt.Sscan(string(figures), &running)
		d.must(err)
		total += running
	}
	return total
}
