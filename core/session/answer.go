package session

import (
	"errors"
	"sync"
)

// Why a command is refused, beside the reasons of package core.
var (
	ErrComputersTurn = errors.New("it is the computer's turn")
	ErrNothingToUndo = errors.New("nothing is left to undo")
	ErrNothingToRedo = errors.New("nothing is left to redo")
	// ErrStale is for a command about something that has changed since it was seen.
	ErrStale  = errors.New("the game has changed meanwhile")
	ErrNoGame = errors.New("there is no game yet")
	ErrClosed = errors.New("the session is closed")
)

// Answer says whether a command was carried out. Each command gets one, after the snapshots that it caused.
type Answer struct {
	mutex sync.Mutex
	given bool
	err   error
	hear  []func(error)
}

// Then calls hear with nil or the refusal: at once if that is known, and otherwise on the session's goroutine.
func (a *Answer) Then(hear func(error)) {
	a.mutex.Lock()
	given := a.given
	if !given {
		a.hear = append(a.hear, hear)
	}
	a.mutex.Unlock()
	if given {
		hear(a.err)
	}
}

// Wait returns the answer.
func (a *Answer) Wait() error {
	heard := make(chan error, 1)
	a.Then(func(err error) { heard <- err })
	return <-heard
}

func (a *Answer) give(err error) {
	a.mutex.Lock()
	a.given, a.err = true, err
	a.mutex.Unlock()
	for _, hear := range a.hear {
		hear(err)
	}
}
