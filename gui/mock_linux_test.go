package gui

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Run through a link named pbrain-mock, the test binary is an engine that plays
// along the top row. A file named crash in its folder makes it quit instead, once.
// It does not start while there is a file named loading.
// It sends the text of a file named report as a message before each move.
func init() {
	if filepath.Base(os.Args[0]) != "pbrain-mock" {
		return
	}
	_ = os.WriteFile("pid", fmt.Append(nil, os.Getpid()), 0o600)
	own := 0
	for input := bufio.NewScanner(os.Stdin); input.Scan() && input.Text() != "END"; {
		switch word, _, _ := strings.Cut(input.Text(), " "); {
		case word == "ABOUT":
			fmt.Println(`name="Mock"`)
		case word == "START", word == "RESTART":
			for _, err := os.Stat("loading"); err == nil; _, err = os.Stat("loading") {
				time.Sleep(time.Millisecond)
			}
			own = 0
			fmt.Println("OK")
		case strings.HasSuffix(word, ",1"):
			own++
		case word == "BEGIN", word == "TURN", word == "DONE":
			if os.Remove("crash") == nil {
				os.Exit(1)
			}
			if report, err := os.ReadFile("report"); err == nil {
				fmt.Printf("MESSAGE %s\n", report)
			}
			fmt.Printf("%d,0\n", own)
			own++
		}
	}
	os.Exit(0)
}

func (r *rig) addMock() {
	r.t.Helper()
	self, err := os.Executable()
	if err != nil || os.Symlink(self, r.path("pbrain-mock")) != nil {
		r.t.Fatal("no link to the test binary", err)
	}
	r.addEngine(r.path("pbrain-mock"))
	r.awaitBanner("Mock is added")
}

// playMock plays a first move against the mock, which answers.
func (r *rig) playMock() {
	r.t.Helper()
	r.addMock()
	r.changes(func() { r.menu("Mock") })
	r.tap("h8")
	r.awaitMoves(2)
}

func (r *rig) mockRuns() bool {
	pid, _ := os.ReadFile(r.path("pid"))
	_, err := os.Stat("/proc/" + string(pid) + "/exe")
	return len(pid) > 0 && err == nil
}

func (r *rig) awaitMockEnd() {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); r.mockRuns(); time.Sleep(time.Millisecond) {
		equal(r.t, "gave up waiting for the engine to end", time.Now().After(deadline), false)
	}
}

func (r *rig) awaitMockStart() {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); !r.mockRuns(); time.Sleep(time.Millisecond) {
		equal(r.t, "gave up waiting for the engine to run", time.Now().After(deadline), false)
	}
}

func (r *rig) addEngine(path string) { r.app.Dispatch(func() { r.app.Games.AddEngine(path) }) }
