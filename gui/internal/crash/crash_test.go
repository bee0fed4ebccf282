package crash

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const childDirVariable = "GOMOKU_TEST_CHILD_DIR"

func TestMain(m *testing.M) {
	if dir := os.Getenv(childDirVariable); dir != "" {
		obey(dir)
		return
	}
	m.Run()
}

// obey watches, says so, and then ends in the way that it is told.
func obey(dir string) {
	log := Watch(dir, "9.8.7")
	fmt.Println("watching")
	var ending string
	_, _ = fmt.Scanln(&ending)
	switch ending {
	case "panic":
		panic("out of stones")
	case "goroutine":
		go panic("out of stones")
		select {}
	}
	log.Close()
}

// start returns once a child watches. Its end function takes one of obey's endings, or "kill".
func start(t *testing.T, dir string) (end func(ending string)) {
	t.Helper()
	child := exec.CommandContext(t.Context(), os.Args[0])
	child.Env = append(os.Environ(), childDirVariable+"="+dir)
	input, _ := child.StdinPipe()
	output, _ := child.StdoutPipe()
	if err := child.Start(); err != nil || !bufio.NewScanner(output).Scan() {
		t.Fatalf("the child did not start: %v", err)
	}
	return func(ending string) {
		if ending == "kill" {
			_ = child.Process.Kill()
		} else {
			_, _ = fmt.Fprintln(input, ending)
		}
		_ = child.Wait()
	}
}

func wantFiles(t *testing.T, dir string, want int) {
	t.Helper()
	if got := list(filepath.Join(dir, folder), ""); len(got) != want {
		t.Fatalf("the folder has %q, want %d files", got, want)
	}
}

func wantReport(t *testing.T, path string) {
	t.Helper()
	if text, err := os.ReadFile(path); !strings.HasPrefix(string(text), "Gomoku 9.8.7") || !strings.Contains(string(text), "out of stones") {
		t.Fatalf("the log %q holds %q, %v", path, text, err)
	}
}

func TestAPanicOnAnyGoroutineIsReportedOnce(t *testing.T) {
	for _, ending := range []string{"panic", "goroutine"} {
		dir := t.TempDir()
		start(t, dir)(ending)
		wantReport(t, Collect(dir))
		if again := Collect(dir); again != "" {
			t.Errorf("%s was reported again", again)
		}
		wantFiles(t, dir, 1)
	}
}

func TestOtherEndingsLeaveNothing(t *testing.T) {
	dir := t.TempDir()
	start(t, dir)("clean")
	wantFiles(t, dir, 0)
	start(t, dir)("kill")
	if path := Collect(dir); path != "" {
		t.Errorf("a kill was reported in %s", path)
	}
	wantFiles(t, dir, 0)
}

func TestAnotherCopysLogIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	end := start(t, dir)
	start(t, dir)("clean")
	Collect(dir)
	end("panic")
	wantReport(t, Collect(dir))
}

func TestOnlySoManyLogsAreKept(t *testing.T) {
	dir := t.TempDir()
	for range mostLogs + 3 {
		wantReport(t, Watch(dir, "9.8.7").CloseWith("out of stones"))
	}
	wantFiles(t, dir, mostLogs)
}

func TestAnUnusableFolderGivesNoLog(t *testing.T) {
	log := Watch(os.DevNull, "9.8.7")
	if log.Close(); log != nil || log.CloseWith("text") != "" || Collect(os.DevNull) != "" {
		t.Error("there is a log")
	}
}
