// Package crash has the runtime write a panic, on any goroutine, to a log, and finds that log at the next launch.
//
// The runtime needs the file before anything has gone wrong. So each running copy holds one, with only a
// heading in it. A clean end removes it, and Collect deals with those whose holders are gone.
package crash

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"time"
)

const (
	folder        = "crashes"
	runningPrefix = "running-"
	crashPrefix   = "crash-"
	headingEnd    = "\n\n"
	// mostLogs is how many crash logs are kept.
	mostLogs = 10
)

// Log is this process's log. A nil Log records nothing.
type Log struct{ file *os.File }

// Watch starts the log in dataDir. It returns nil if the folder cannot take one.
func Watch(dataDir, version string) *Log {
	dir := filepath.Join(dataDir, folder)
	if os.MkdirAll(dir, 0o700) != nil {
		return nil
	}
	file, err := createHeld(dir)
	if err != nil {
		return nil
	}
	log := &Log{file}
	_, err = fmt.Fprintf(file, "Gomoku %s, %s, %s/%s\nStarted %s%s",
		version, runtime.Version(), runtime.GOOS, runtime.GOARCH, time.Now().Format(time.RFC3339), headingEnd)
	if err != nil || debug.SetCrashOutput(file, debug.CrashOptions{}) != nil {
		log.Close()
		return nil
	}
	return log
}

func createHeld(dir string) (*os.File, error) {
	for {
		path := filepath.Join(dir, runningPrefix+rand.Text()[:8]+".log")
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL|os.O_APPEND, 0o600)
		if err != nil {
			return nil, err
		}
		// Another copy's Collect may take the file before it is held.
		if hold(file) {
			if _, err := os.Stat(path); err == nil {
				return file, nil
			}
		}
		_ = file.Close()
	}
}

// Close ends a run that did not crash. It must not be deferred, because a panic runs deferred calls first.
func (l *Log) Close() {
	if l != nil {
		l.letGo()
		_ = os.Remove(l.file.Name())
	}
}

// CloseWith ends the log with a panic that was recovered, and returns where it is kept, or "".
func (l *Log) CloseWith(report string) string {
	if l == nil {
		return ""
	}
	_, _ = l.file.WriteString(report) // if not, settle finds nothing to keep
	l.letGo()
	return settle(l.file.Name())
}

func (l *Log) letGo() {
	_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
	_ = l.file.Close()
}

// Collect returns the log of the latest crash that it has not returned before, or "".
// It removes what killed copies left, and the oldest logs.
func Collect(dataDir string) (path string) {
	for _, running := range list(filepath.Join(dataDir, folder), runningPrefix) {
		path = max(path, settle(running))
	}
	return path
}

// settle gives a log its final name and returns that, unless it is still held or tells of no crash.
func settle(running string) string {
	file, err := os.Open(running)
	if err != nil {
		return ""
	}
	release, free := seize(file)
	defer release()
	info, statErr := os.Stat(running)
	text, err := os.ReadFile(running)
	if !free || statErr != nil || err != nil {
		return ""
	}
	if _, report, _ := bytes.Cut(text, []byte(headingEnd)); len(report) == 0 {
		_ = os.Remove(running)
		return ""
	}
	dir, name := filepath.Split(running)
	kept := dir + crashPrefix + info.ModTime().Format("2006-01-02-150405-") + strings.TrimPrefix(name, runningPrefix)
	if os.Rename(running, kept) != nil {
		return "" // another copy was quicker, or a later launch will do it
	}
	// Sparing this one by name is proof against a clock that was set back.
	others := slices.DeleteFunc(list(dir, crashPrefix), func(path string) bool { return path == kept })
	for _, old := range others[:max(0, len(others)-(mostLogs-1))] {
		_ = os.Remove(old)
	}
	return kept
}

// list is in the order of names.
func list(dir, prefix string) (paths []string) {
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		if strings.HasPrefix(file.Name(), prefix) {
			paths = append(paths, filepath.Join(dir, file.Name()))
		}
	}
	return paths
}
