package instance

import (
	"encoding/binary"
	"io"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func first(t *testing.T, dataDir string) *Listener {
	t.Helper()
	running, handedOver := Claim(dataDir, "")
	if running == nil || handedOver {
		t.Fatalf("got %v, handed over: %v", running, handedOver)
	}
	t.Cleanup(running.Close)
	return running
}

func serve(running *Listener) <-chan string {
	opened := make(chan string, 100)
	running.Serve(func(file string) { opened <- file })
	return opened
}

func later(t *testing.T, dataDir, file string) {
	t.Helper()
	running, handedOver := Claim(dataDir, file)
	if running != nil || !handedOver {
		t.Fatalf("%q: got %v, handed over: %v", file, running, handedOver)
	}
}

func wantOpened(t *testing.T, opened <-chan string, files ...string) {
	t.Helper()
	for _, want := range files {
		if got := <-opened; got != want {
			t.Errorf("opened %q, want %q", got, want)
		}
	}
}

func socketIn(dataDir string) string { return filepath.Join(dataDir, folderName, socketName) }

func TestLaterLaunchesHandOverTheirFilesInOrder(t *testing.T) {
	dataDir, here := t.TempDir(), t.TempDir()
	t.Chdir(here)
	running := first(t, dataDir)
	later(t, dataDir, "early.sgf")
	later(t, dataDir, "")
	opened, odd := serve(running), filepath.Join(here, "五 \n\r\"%\xff\x01.psq ")
	later(t, dataDir, odd)
	wantOpened(t, opened, filepath.Join(here, "early.sgf"), "", odd)
	first(t, t.TempDir()) // another folder is another app
}

func TestOfLaunchesAtOneInstantOneListens(t *testing.T) {
	dataDir := t.TempDir()
	var launches sync.WaitGroup
	var want, got []string
	opened, listeners := make(chan string, 100), make(chan *Listener, 100)
	for i := range 20 {
		file := filepath.Join(dataDir, strconv.Itoa(100+i))
		want = append(want, file)
		launches.Go(func() {
			running, handedOver := Claim(dataDir, file)
			running.Serve(func(file string) { opened <- file })
			if !handedOver {
				opened <- file
				listeners <- running
				t.Cleanup(running.Close)
			}
		})
	}
	launches.Wait()
	for range want {
		got = append(got, <-opened)
	}
	slices.Sort(got)
	if len(listeners) != 1 || !slices.Equal(got, want) {
		t.Errorf("%d apps opened %q", len(listeners), got)
	}
}

func TestAKilledAppsSocketIsReplaced(t *testing.T) {
	dataDir := t.TempDir()
	first(t, dataDir).Close()
	stale, err := byShortName(socketIn(dataDir), func(address string) (net.Listener, error) { return net.Listen("unix", address) })
	if err != nil {
		t.Fatal(err) // as when Close leaves its socket
	}
	stale.(*net.UnixListener).SetUnlinkOnClose(false)
	stale.Close()
	first(t, dataDir)
	later(t, dataDir, "")
}

func TestBesideAFrozenAppALaunchRunsByItself(t *testing.T) {
	dataDir := t.TempDir()
	running, opened, thaw := first(t, dataDir), make(chan string, 100), make(chan struct{})
	later(t, dataDir, "")
	running.Serve(func(file string) { opened <- file; <-thaw })
	wantOpened(t, opened, "")
	second, handedOver := claim(dataDir, "given up", time.Now().Add(50*time.Millisecond))
	if second != nil || handedOver {
		t.Errorf("got %v, handed over: %v", second, handedOver)
	}
	close(thaw)
	later(t, dataDir, dataDir)
	wantOpened(t, opened, dataDir)
}

func TestALaunchTakesOverFromAnAppThatQuits(t *testing.T) {
	dataDir := t.TempDir()
	running, served := first(t, dataDir), make(chan struct{})
	later(t, dataDir, dataDir)
	running.Serve(func(file string) {
		if file == dataDir {
			close(served)
		} else {
			running.Close()
		}
	})
	<-served
	first(t, dataDir)
	running.Close() // must leave the new socket alone
	later(t, dataDir, "")
}

func TestADeepFolderHoldsItsOwnSocket(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege")
	}
	dataDir := filepath.Join(t.TempDir(), strings.Repeat("deep/", 60))
	running := first(t, dataDir)
	later(t, dataDir, dataDir)
	wantOpened(t, serve(running), dataDir)
	_, before := os.Lstat(socketIn(dataDir))
	running.Close()
	_, after := os.Lstat(socketIn(dataDir))
	if before != nil || after == nil {
		t.Errorf("before Close: %v; after: %v", before, after)
	}
}

func TestOnlyTheOwnerReachesTheSocket(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the folder inherits the profile's rights")
	}
	dataDir := t.TempDir()
	folder := filepath.Join(dataDir, folderName)
	if err := os.Mkdir(folder, 0o777); err != nil {
		t.Fatal(err)
	}
	first(t, dataDir)
	if info, err := os.Stat(folder); err != nil || info.Mode().Perm() != 0o700 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestOverlongCutAndMissingMessagesOpenNothing(t *testing.T) {
	dataDir := t.TempDir()
	opened := serve(first(t, dataDir))
	for _, message := range [][]byte{binary.BigEndian.AppendUint32(nil, longestPath+1), {0, 0, 0, 9, '/'}, nil} {
		conn, err := byShortName(socketIn(dataDir), func(address string) (net.Conn, error) { return net.Dial("unix", address) })
		if err != nil {
			t.Fatal(err)
		}
		_, _ = conn.Write(message)
		if answer, _ := io.ReadAll(conn); string(answer) != string(ready) {
			t.Errorf("%v was answered %q", message, answer)
		}
		conn.Close()
	}
	running, handedOver := Claim(dataDir, strings.Repeat("x", longestPath))
	if running != nil || handedOver {
		t.Errorf("an overlong path: got %v, handed over: %v", running, handedOver)
	}
	later(t, dataDir, dataDir)
	wantOpened(t, opened, dataDir)
}

func TestWithNoFolderTheAppRunsByItself(t *testing.T) {
	for _, dataDir := range []string{"", filepath.Join(os.DevNull, "gomoku")} {
		running, handedOver := Claim(dataDir, "game.sgf")
		if running != nil || handedOver {
			t.Errorf("%q: got %v, handed over: %v", dataDir, running, handedOver)
		}
		running.Serve(func(string) { t.Error("opened") })
		running.Close()
	}
}

func BenchmarkFirstClaim(b *testing.B) {
	dataDir := b.TempDir()
	for b.Loop() {
		running, _ := Claim(dataDir, "")
		running.Close()
	}
}
