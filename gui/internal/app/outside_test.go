package app_test

import (
	"strings"
	"testing"

	"gomoku/gui/internal/apptest"
)

func TestFilesHandedOverAtOnceEachGetATabEvenDuringTheStart(t *testing.T) {
	r := apptest.New(t)
	r.Stop()
	r.LaunchAtOnce(r.File("first.txt", "a1 a2"))
	for _, name := range []string{"second.txt", "third.txt"} {
		r.App.Dispatch(func() { r.App.Files.OpenFromOutside(r.File(name, "h8 h9")) })
	}
	r.Await("the files", func() bool { return r.App.Tabs.Restored() && !r.App.Jobs.Running() })
	var titles []string
	for _, tab := range r.Shown.Tabs {
		titles = append(titles, tab.Title)
	}
	apptest.Equal(t, "the tabs", strings.Join(titles, " "), "first.txt second.txt third.txt")
}
