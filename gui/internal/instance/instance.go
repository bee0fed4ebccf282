// Package instance lets a second launch hand its file to the app that already runs with the same data folder.
//
// Whoever holds a lock in that folder listens on a socket beside it. The system ends the
// lock with the process, so the next holder knows that any socket it finds is stale.
package instance

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	folderName, lockName, socketName = "instance", "lock", "socket"

	// patience is how long a launch waits for the running app before it runs by itself.
	patience   = 3 * time.Second
	retryPause = 10 * time.Millisecond
)

// Claim gives file, as an absolute path or a link, to the app that runs with dataDir, and reports that it was handed over.
// An empty file stands for a bare launch. If no app runs there, this process becomes the one that listens.
// If it can do neither, the Listener is nil and the caller runs by itself.
func Claim(dataDir, file string) (running *Listener, handedOver bool) {
	return claim(dataDir, file, time.Now().Add(patience))
}

// ClaimAlone is Claim for a launch that must run by itself.
func ClaimAlone(dataDir string) *Listener {
	running, _ := claim(dataDir, "", time.Time{})
	return running
}

func claim(dataDir, file string, deadline time.Time) (running *Listener, handedOver bool) {
	folder, err := privateFolder(dataDir)
	if err == nil && file != "" && !strings.Contains(file, "://") {
		file, err = filepath.Abs(file)
	}
	if err != nil {
		return nil, false
	}
	lock, socket := flock.New(filepath.Join(folder, lockName)), filepath.Join(folder, socketName)
	// The holder may be about to listen or about to quit, so both ways are tried in turn.
	for {
		locked, err := lock.TryLock()
		switch {
		case locked:
			return listen(socket, lock), false
		case err != nil || len(file) > longestPath || time.Now().After(deadline):
			return nil, false
		}
		err = handOver(socket, file, deadline)
		if err == nil {
			return nil, true
		}
		time.Sleep(retryPause)
	}
}

// privateFolder keeps other users from the socket, whose own mode can be set only once it exists.
func privateFolder(dataDir string) (string, error) {
	const ownerOnly = 0o700
	if dataDir == "" {
		return "", os.ErrNotExist
	}
	folder, err := filepath.Abs(filepath.Join(dataDir, folderName))
	if err != nil {
		return "", err
	}
	err = os.MkdirAll(folder, ownerOnly)
	if err != nil {
		return "", err
	}
	return folder, os.Chmod(folder, ownerOnly)
}
