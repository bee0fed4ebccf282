package apptest

import (
	"strings"
	"testing"

	"gomoku/gui/internal/view"
)

// Equal ends the test unless got is want.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// Banner is also the feedback of a lesson or a puzzle.
func (r *Rig) Banner() view.Message { return r.Shown.Banner }

// AwaitBanner waits for a banner with that title.
func (r *Rig) AwaitBanner(title string) {
	r.T.Helper()
	r.Await("the banner "+title, func() bool { return r.Banner().Title == title })
}

// BannerHas ends the test unless the banner's title and detail contain those texts.
func (r *Rig) BannerHas(title, detail string) {
	r.T.Helper()
	if got := r.Banner(); !strings.Contains(got.Title, title) || !strings.Contains(got.Detail, detail) {
		r.T.Fatalf("the banner says %+v, without %q and %q", got, title, detail)
	}
}

// WantShown ends the test unless those moves, such as "h8 i9", lead to the position on screen.
func (r *Rig) WantShown(moves string) {
	r.T.Helper()
	var names []string
	for _, step := range r.Timeline().Shown() {
		names = append(names, strings.ToLower(r.Doc().Say.ActionName(step.Action)))
	}
	Equal(r.T, "the moves on screen", strings.Join(names, " "), moves)
	Equal(r.T, "stones", r.Shown.Board.Board.Stones(), len(names))
}
