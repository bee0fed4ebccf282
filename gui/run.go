// Package gui is the window: its menus, panels and dialogs.
package gui

import (
	"errors"
	"os"
	"runtime"
	"sync/atomic"

	"fyne.io/fyne/v2"

	"gomoku/ai"
	"gomoku/core/session"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/sound"
	"gomoku/replay"
)

// Run shows the window and returns when it is closed. If file is not empty,
// it is opened for replay. newApp is called only once a display is known to exist.
func Run(newApp func() fyne.App, file string) error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return errors.New("there is no display to open the window on")
	}
	dataDir, err := replay.DataDir()
	if err != nil {
		return err
	}
	speaker := sound.New()
	defer speaker.Close()

	// After the main loop has ended, Fyne would run late calls on the caller's goroutine.
	var ended atomic.Bool
	app := newApp()
	w := openWindow(app, surroundings{
		do: func(f func()) {
			if !ended.Load() {
				fyne.Do(f)
			}
		},
		play:         speaker.Play,
		computer:     builtInPlayer,
		settingsPath: settings.DefaultPath(),
		dataDir:      dataDir,
	}, file)
	w.frame.SetMaster()
	w.frame.ShowAndRun()
	ended.Store(true)
	w.close()
	return nil
}

// surroundings are what a window needs from outside. Tests bring their own.
type surroundings struct {
	// do runs a function on the UI thread. It is the only way there.
	do                    func(func())
	play                  func(sound.Effect)
	computer              func(level ai.Level, threads func() int) session.Player
	settingsPath, dataDir string
	confined              confinement
}
