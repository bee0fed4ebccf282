package gui

import (
	"errors"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/gui/internal/crash"
	"gomoku/gui/internal/i18n"
)

func TestACrashIsNamedAtTheNextLaunch(t *testing.T) {
	r := newRig(t)
	log := crash.Watch(r.app.DataDir, "1").CloseWith("panic")
	equal(t, "renaming", os.Rename(log, strings.Replace(log, "crash-", "running-", 1)), nil)
	reportCrash(r.app)
	r.awaitDialog(r.path("data/crashes/crash-"))
}

func TestAPanicBeforeTheFirstFrameIsExplained(t *testing.T) {
	err := showFirst(func() fyne.Window { panic("no shader") })
	report, _ := errors.AsType[panicError](err)
	equal(t, "the stack", strings.Contains(string(report), t.Name()), true)
	equal(t, "the log's place", strings.HasSuffix(startMessage(i18n.Words{}, err, "/a.log").Detail, "/a.log"), true)
	equal(t, "with no log", startMessage(i18n.Words{}, err, "").Detail, "panic: no shader")
}
