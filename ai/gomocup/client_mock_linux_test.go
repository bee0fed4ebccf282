package gomocup

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Run through a link named mock-QUIRK, the test binary is an engine with that quirk.
func init() {
	if quirk, isMock := strings.CutPrefix(filepath.Base(os.Args[0]), "mock-"); isMock {
		(&mockEngine{quirk: quirk, eol: "\n"}).run()
		os.Exit(0)
	}
}

// mockEngine plays along the top row, and notes its process and what it hears in its folder.
type mockEngine struct {
	quirk, eol string
	moves      int
	rule       string
}

func mockNote(file string, text string) {
	if f, err := os.OpenFile(file, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600); err == nil {
		fmt.Fprintln(f, text)
		f.Close()
	}
}

func (m *mockEngine) say(lines ...string) { fmt.Print(strings.Join(lines, m.eol) + m.eol) }

func (m *mockEngine) run() {
	if dialect, is := strings.CutPrefix(m.quirk, "yixin "); is {
		runYixinMock(dialect)
		return
	}
	switch m.quirk {
	case "app": // starts an engine, and waits to be killed
		if _, err := Start(context.Background(), os.Args[1]); err == nil {
			m.say("started")
			time.Sleep(time.Minute)
		}
		return
	case "sleeper":
		time.Sleep(time.Minute)
		return
	case "stranger":
		m.say("usage: stranger FILE")
		return
	case "old":
		m.eol = "\r"
	case "chatty":
		m.eol = "\r\n"
	}
	mockNote("pids", fmt.Sprint(os.Getpid()))
	self, _ := os.Executable()
	helper := &exec.Cmd{Path: self, Args: []string{"mock-sleeper"}, Stdout: os.Stdout, Stderr: os.Stderr}
	if helper.Start() == nil {
		mockNote("pids", fmt.Sprint(helper.Process.Pid))
	}
	for input := bufio.NewScanner(os.Stdin); input.Scan() && (input.Text() != "END" || m.quirk == "stubborn"); {
		mockNote("heard", input.Text())
		m.hear(input.Text())
	}
	if m.quirk == "stubborn" || m.quirk == "deaf" {
		time.Sleep(time.Minute)
	}
}

func (m *mockEngine) hear(line string) {
	if m.quirk == "chatty" {
		m.say("MESSAGE 3,3", "", "debug ERROR")
	}
	switch word, rest, _ := strings.Cut(line, " "); {
	case word == "ABOUT" && m.quirk == "old":
		m.say("Old Timer 1.0, by someone")
	case word == "ABOUT" && m.quirk == "chatty":
		m.say(`version="1", NAME = "Chatty"`)
	case word == "START" && m.quirk == "picky" && rest != "20":
		m.say("ERROR only 20")
	case word == "START", word == "RESTART" && m.quirk != "old":
		for _, err := os.Stat("loaded"); m.quirk == "slow" && err != nil; _, err = os.Stat("loaded") {
			time.Sleep(time.Millisecond)
		}
		if m.quirk == "deaf" {
			os.Stdin.Close()
		}
		m.say("ok then")
	case word == "INFO" && m.quirk != "old":
		if rule, is := strings.CutPrefix(rest, "rule "); is {
			m.rule = rule
		}
	case word == "BEGIN", word == "TURN", word == "DONE":
		m.move()
	case word == "YXSHOWINFO" && m.quirk == "touchy":
		os.Exit(1)
	case word == "PLAY":
		m.say(rest)
	case word == "YXSTOP" && m.quirk == "ponderer":
		m.say("5,5", "6,6")
	case word != "BOARD" && !strings.Contains(word, ","):
		m.say("UNKNOWN " + word)
	}
}

func (m *mockEngine) move() {
	_, err := os.Stat("misbehaved")
	if err != nil {
		mockNote("misbehaved", "")
		if m.misbehave() {
			return
		}
	}
	move := fmt.Sprintf("%d , 0", m.moves)
	m.moves++
	switch {
	case m.quirk == "picky" && m.rule != "0":
		m.say("ERROR no such rule")
	case m.quirk == "old":
		m.say("SUGGEST " + move)
	default:
		m.say(move)
	}
}

// misbehave takes the place of the first move in a folder.
func (m *mockEngine) misbehave() bool {
	forever := func(to *os.File, text string) {
		for block := strings.Repeat(text, 1000); ; {
			fmt.Fprint(to, block)
		}
	}
	switch answer, answers := strings.CutPrefix(m.quirk, "says "); {
	case answers:
		m.say(answer)
	case m.quirk == "crash":
		os.Exit(3)
	case m.quirk == "hang":
		time.Sleep(time.Minute)
	case m.quirk == "late":
		time.Sleep(300 * time.Millisecond)
		m.say("5,5")
	case m.quirk == "messages":
		forever(os.Stdout, "MESSAGE still thinking about it\n")
	case m.quirk == "junk":
		forever(os.Stdout, "junk\n")
	case m.quirk == "endless":
		forever(os.Stdout, "MESSAGE")
	case m.quirk == "stderr":
		forever(os.Stderr, "warning")
	default:
		return m.quirk == "ponderer"
	}
	return true
}

func mockPath(t *testing.T, quirk string) string {
	t.Helper()
	self, err := os.Executable()
	path := filepath.Join(t.TempDir(), "mock-"+quirk)
	if err != nil || os.Symlink(self, path) != nil {
		t.Fatal("no link to the test binary", err)
	}
	return path
}

func startMock(t *testing.T, quirk string) *Client {
	t.Helper()
	patience := clientPatience{overrun: time.Minute, restart: time.Minute, stop: time.Minute, probe: time.Minute}
	if quirk == "late" {
		patience.stop = 0
	}
	c, err := Start(t.Context(), mockPath(t, quirk))
	if err != nil {
		t.Fatal(err)
	}
	c.patience = patience
	if c.talk != nil {
		c.talk.patience = patience
	}
	t.Cleanup(func() {
		c.Close()
		wantMocksDead(t, c.path)
	})
	return c
}

func mockNotes(path, file string) string {
	data, _ := os.ReadFile(filepath.Join(filepath.Dir(path), file))
	return strings.ReplaceAll(string(data), "\n", "|")
}

func awaitMock(t *testing.T, what string, done func() bool) {
	for deadline := time.Now().Add(20 * time.Second); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Errorf("gave up waiting for %s", what)
			return
		}
	}
}

func wantMocksDead(t *testing.T, path string) {
	t.Helper()
	for pid := range strings.SplitSeq(strings.TrimSuffix(mockNotes(path, "pids"), "|"), "|") {
		awaitMock(t, "the end of process "+pid, func() bool {
			stat, err := os.ReadFile("/proc/" + pid + "/stat")
			return err != nil || strings.Contains(string(stat), ") Z ")
		})
	}
}
