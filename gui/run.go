// Package gui is the window: its menus, panels and dialogs.
package gui

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"fyne.io/fyne/v2"
	"github.com/adrg/xdg"

	"gomoku/gui/internal/app"
	"gomoku/gui/internal/crash"
	"gomoku/gui/internal/engines"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/speaker"
	"gomoku/replay"
)

// Run shows the window and returns when it is closed.
// If the app already runs with this data folder, it is handed what is to be opened, and Run returns at once.
// The window is kept within workArea, which is asked once it is open.
// On a signal to end, it stores everything and exits. If no window can open, the error says why in the player's language.
func Run(newApp func() fyne.App, workArea func() (width, height int), launch Launch) error {
	if err := launch.check(); err != nil {
		return err
	}
	terminated, stopListening := listenForTermination()
	defer stopListening()
	dataDir, settingsPath := findFolders()
	if lacksDisplay() {
		stopListening()
		return explainStart(errNoDisplay, nil, settingsPath)
	}
	running, handedOver := launch.claim(dataDir)
	if handedOver {
		return nil
	}
	defer running.Close()
	resumeCollector := pauseCollector()
	spareFonts()
	sounds := speaker.New()
	defer sounds.Close()
	toolkit := newApp()
	log := crash.Watch(dataDir, toolkit.Metadata().Version)

	loop := newMainLoop()
	palette.DeferFonts(loop.do)
	var w *window
	var hostErr error
	err := showFirst(func() fyne.Window {
		w = openWindow(toolkit, app.Config{Do: loop.do, Play: sounds.Play, Computer: engines.BuiltIn, SettingsPath: settingsPath, DataDir: dataDir, Public: true}, launch.Open)
		launch.host(w, &hostErr)
		loop.begin(func() bool { return w.app.Front() != nil })
		w.frame.SetMaster()
		return w.frame
	})
	resumeCollector()
	if err != nil {
		running.Close()
		stopListening() // the message may wait for a click
		return explainStart(err, log, settingsPath)
	}
	w.fitScreen(workArea())
	reportCrash(w.app)
	running.Serve(func(file string) {
		taken := make(chan struct{}) // by a window that is neither frozen nor closing; otherwise that launch runs by itself
		loop.do(func() {
			w.frame.RequestFocus()
			w.openFromOutside(file)
			close(taken)
		})
		<-taken
	})
	w.frame.SetOnClosed(func() { loop.end() })
	finish := sync.OnceFunc(func() {
		running.Close()
		w.finish()
		log.Close()
	})
	// Fyne's own way out closes a queue that its goroutines may still send to, above all just after the start.
	cancel := context.AfterFunc(terminated, func() {
		first := loop.end()
		if first {
			fyne.Do(func() {
				finish()
				os.Exit(0)
			})
		}
	})
	defer cancel()
	if terminated.Err() == nil {
		toolkit.Run()
	}
	loop.end()
	finish()
	return hostErr
}

// listenForTermination returns a context that ends when the system asks the program to.
func listenForTermination() (terminated context.Context, stop func()) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(context.Background(), signals...)
}

// findFolders falls back on nowhere, so that play goes on without a home folder.
func findFolders() (dataDir, settingsPath string) {
	dataDir, err := replay.DataDir()
	if err != nil {
		dataDir = app.Nowhere
	}
	if _, err := os.UserHomeDir(); err != nil {
		// Otherwise Fyne would make its folders in the current one, and the settings would go to the root.
		for _, variable := range []string{"XDG_CONFIG_HOME", "XDG_CACHE_HOME"} {
			_ = os.Setenv(variable, cmp.Or(os.Getenv(variable), app.Nowhere))
		}
		xdg.Reload()
	}
	return dataDir, settings.DefaultPath()
}
