// Package prefs holds the settings in use and their language, and keeps them on the disk.
package prefs

import (
	"context"
	"sync/atomic"
	"time"

	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/task"
)

const retryTime = 5 * time.Second

// Store belongs to the UI thread. Its fields are for reading.
type Store struct {
	settings.Settings
	Words i18n.Words

	path   string
	disk   *task.Queue
	retry  *task.Slot
	failed func(error)
	stored settings.Settings // as last written; it belongs to the disk's queue
	shared atomic.Pointer[settings.Settings]
}

// Load returns usable settings even with an error. Failed hears of each write that fails, which is then repeated.
func Load(path string, tasks *task.Runner, disk *task.Queue, failed func(error)) (*Store, error) {
	chosen, err := settings.Load(path)
	s := &Store{Settings: chosen, Words: i18n.For(chosen.Language), path: path, disk: disk, retry: tasks.Slot(), failed: failed, stored: chosen}
	s.shared.Store(&chosen)
	return s, err
}

// Shared returns a copy of the settings that any goroutine may read.
func (s *Store) Shared() *settings.Settings { return s.shared.Load() }

// Change edits the settings and stores them.
func (s *Store) Change(edit func(*settings.Settings)) {
	language := s.Language
	if edit(&s.Settings); s.Language != language {
		s.Words = i18n.For(s.Language)
	}
	s.shared.Store(new(s.Settings))
	s.store()
}

// StoreOwed repeats a write that has failed.
func (s *Store) StoreOwed() {
	if s.retry.Running() {
		s.store()
	}
}

// store writes all that has changed since the last write that went well.
func (s *Store) store() {
	chosen := s.Settings
	s.disk.Run(func(context.Context) func() {
		err := chosen.Save(s.path, s.stored)
		if err == nil {
			s.stored = chosen
			return s.retry.Stop
		}
		return func() {
			s.retry.After(retryTime, s.store)
			s.failed(err)
		}
	})
}
