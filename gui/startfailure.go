package gui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"gomoku/gui/internal/alert"
	"gomoku/gui/internal/app"
	"gomoku/gui/internal/crash"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

// Why no window can open.
var (
	errNoDisplay = errors.New("no display")
	errNoOpenGL  = errors.New("no OpenGL")
)

// panicError is a panic on the way to the first frame, with its stack.
type panicError string

func (p panicError) Error() string { return string(p) }

// lacksDisplay saves starting Fyne where the answer is plain.
func lacksDisplay() bool {
	return runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == ""
}

// showFirst shows the frame that open makes. Fyne returns no error of its own:
// it panics if the display does not answer, and runs on with no window if OpenGL is missing.
func showFirst(open func() fyne.Window) (err error) {
	defer func() {
		// GLFW's error type is known by name, so that this package builds without cgo.
		switch cause := recover(); {
		case cause == nil:
		case fmt.Sprintf("%T", cause) != "*glfw.Error":
			err = panicError(fmt.Sprintf("panic: %v\n\n%s", cause, debug.Stack()))
		case strings.HasPrefix(fmt.Sprint(cause), "NotInitialized"):
			err = errNoDisplay
		default:
			err = errNoOpenGL
		}
	}()
	frame := open()
	frame.Show()
	if native, ok := frame.(driver.NativeWindow); ok {
		native.RunNative(func(handle any) {
			switch handle {
			case driver.X11WindowContext{}, driver.WaylandWindowContext{}, driver.WindowsWindowContext{}, driver.MacWindowContext{}:
				err = errNoOpenGL
			}
		})
	}
	return err
}

// explainStart ends the crash log and words a failure to start for the terminal.
// Where there is a display it also shows it there, for someone who has no terminal.
func explainStart(err error, log *crash.Log, settingsPath string) error {
	var logPath string
	if report, panicked := errors.AsType[panicError](err); panicked {
		fmt.Fprintln(os.Stderr, report)
		logPath = log.CloseWith(string(report))
	} else {
		log.Close()
	}
	message := startMessage(i18n.For(settings.Language(settingsPath)), err, logPath)
	if !errors.Is(err, errNoDisplay) || runtime.GOOS == "windows" {
		alert.Show(message, startMessage(i18n.Words{}, err, logPath))
	}
	return errors.New(view.Lines(message.Title, message.Detail))
}

func startMessage(words i18n.Words, err error, logPath string) alert.Message {
	message := alert.Message{Title: words.T("Gomoku cannot open its window")}
	switch {
	case errors.Is(err, errNoDisplay):
		message.Detail = words.T("There is no display to open it on. Start Gomoku from a graphical desktop.")
	case errors.Is(err, errNoOpenGL):
		message.Detail = words.T("It needs OpenGL 2.1, which this display does not offer. Install or update the graphics driver, and try again.")
	case logPath != "":
		message.Detail = view.Lines(words.T("If you report the fault, please include this file:"), logPath)
	default:
		message.Detail, _, _ = strings.Cut(err.Error(), "\n")
	}
	return message
}

// reportCrash tells of a crash since the last launch.
func reportCrash(a *app.App) {
	a.Disk.Run(func(context.Context) func() {
		path := crash.Collect(a.DataDir)
		return func() {
			if path != "" {
				a.Complain(a.Words.T("Gomoku closed unexpectedly last time"), a.Words.T("If you report the fault, please include this file:"), path)
			}
		}
	})
}
