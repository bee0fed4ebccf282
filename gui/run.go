// Package gui is the window: its menus, panels and dialogs.
package gui

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"

	"fyne.io/fyne/v2"
	"github.com/adrg/xdg"

	"gomoku/ai"
	"gomoku/core/session"
	"gomoku/gui/internal/crash"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/sound"
	"gomoku/replay"
)

// Run shows the window and returns when it is closed. If file is not empty, it is opened for replay.
// If no window can open, the error says why in the player's language.
func Run(newApp func() fyne.App, file string) error {
	dataDir, settingsPath := findFolders()
	if lacksDisplay() {
		return explainStart(errNoDisplay, nil, settingsPath)
	}
	resumeCollector := pauseCollector()
	spareFonts()
	speaker := sound.New()
	defer speaker.Close()
	app := newApp()
	log := crash.Watch(dataDir, app.Metadata().Version)

	// Once the main loop is ending, Fyne would run late calls on the caller's goroutine.
	var ended atomic.Bool
	stopListening := onTermination(func() {
		if !ended.Swap(true) {
			fyne.Do(app.Driver().Quit)
		}
	})
	var w *window
	err := showFirst(func() fyne.Window {
		w = openWindow(app, surroundings{
			do: func(f func()) {
				if !ended.Load() {
					fyne.Do(f)
				}
			},
			play:         speaker.Play,
			computer:     builtInPlayer,
			settingsPath: settingsPath,
			dataDir:      dataDir,
		}, file)
		w.frame.SetMaster()
		return w.frame
	})
	resumeCollector()
	if err != nil {
		stopListening()
		return explainStart(err, log, settingsPath)
	}
	w.reportCrash()
	w.frame.SetOnClosed(func() { ended.Store(true) })
	app.Run()
	ended.Store(true)
	w.close()
	stopListening()
	log.Close()
	return nil
}

// onTermination calls f, on a goroutine of its own, when the system asks the program to end.
func onTermination(f func()) (stopListening func()) {
	asked, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	cancel := context.AfterFunc(asked, f)
	return func() {
		cancel()
		stop()
	}
}

// findFolders falls back on nowhere, so that play goes on without a home folder.
func findFolders() (dataDir, settingsPath string) {
	dataDir, err := replay.DataDir()
	if err != nil {
		dataDir = nowhere
	}
	if _, err := os.UserHomeDir(); err != nil {
		// Otherwise Fyne would make its folders in the current one, and the settings would go to the root.
		for _, variable := range []string{"XDG_CONFIG_HOME", "XDG_CACHE_HOME"} {
			_ = os.Setenv(variable, cmp.Or(os.Getenv(variable), nowhere))
		}
		xdg.Reload()
	}
	return dataDir, settings.DefaultPath()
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
