package app_test

import (
	"strings"
	"testing"

	"gomoku/gui/internal/apptest"
)

func TestTabsOfOneNameAreNumbered(t *testing.T) {
	r := apptest.New(t)
	r.Menu("New tab")
	r.Menu("Study board")
	var titles []string
	for _, tab := range r.Shown.Tabs {
		titles = append(titles, tab.Title)
	}
	apptest.Equal(t, "titles", strings.Join(titles, "|"), "(1) You – Computer|(2) You – Computer|Study")
}
