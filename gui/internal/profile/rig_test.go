package profile_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/app"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/profile"
	"gomoku/gui/internal/settings"
	"gomoku/replay/library"
)

// harmless plays the first free point of every other column, and so lets anyone win.
type harmless struct{}

func (harmless) Act(_ context.Context, turn session.Turn) (core.Action, error) {
	for p := range turn.State.Board.Points() {
		if p.X%2 == 0 && turn.State.Board.At(p) == core.Empty {
			return core.PlaceAt(p), nil
		}
	}
	return core.Action{}, core.ErrGameOver
}

// resigning gives up whenever it may.
type resigning struct{ harmless }

func (r resigning) Act(ctx context.Context, turn session.Turn) (core.Action, error) {
	if turn.MayResign {
		return core.Action{Kind: core.Resign, Seat: turn.State.Actor()}, nil
	}
	return r.harmless.Act(ctx, turn)
}

type rig struct{ *apptest.Rig }

func atLevel3(s *settings.Settings) { s.Game.Level = 3 }

func newRig(t *testing.T) rig {
	r := rig{apptest.New(t, atLevel3)}
	r.Adapt = func(c *app.Config) { c.Computer = func(ai.Level, func() int) session.Player { return harmless{} } }
	r.Relaunch("")
	return r
}

func (r rig) current() *profile.Profile { return r.App.Profiles.Current() }

// play makes the person's moves, and waits for each answer.
func (r rig) play(points ...string) {
	r.T.Helper()
	for _, point := range points {
		r.Tap(point)
		r.Sync()
		r.Await("the answer", func() bool { return r.Timeline().PersonToAct() || r.Timeline().State.Result.Over() })
	}
}

func (r rig) win() { r.play("h8", "h9", "h10", "h11", "h12") }

func (r rig) rename(name string) {
	r.App.People.Rename(name, func() {})
	r.Await("the name", func() bool { return r.current().Name == name })
}

// add names the first profile Ann, if it has no name, and leaves the new one at level 3.
func (r rig) add(name string) *profile.Profile {
	r.T.Helper()
	if r.current().Name == "" {
		r.rename("Ann")
	}
	r.App.People.Add(name)
	r.Await("the profile", func() bool { return r.Shown.Profile == name })
	r.Changes(func() { r.App.Games.New(func(g *settings.Game) { g.Level = 3 }) })
	return r.current()
}

func (r rig) wantRated(name string, games int) {
	r.T.Helper()
	p := r.App.Profiles.Named(name)
	if name == "" {
		p = r.current()
	}
	apptest.Equal(r.T, name+" rated games", p.History.Rated(), games)
}

// listed returns the current profile's games.
func (r rig) listed() (own []library.Entry) {
	r.T.Helper()
	r.Sync()
	entries, err := r.App.Library.List(context.Background(), nil)
	r.must(err)
	for _, e := range entries {
		if e.BelongsTo(r.current().ID) {
			own = append(own, e)
		}
	}
	return own
}

func (r rig) fileOf(p *profile.Profile, name string) string {
	return filepath.Join(r.Path("data"), "profiles", string(p.ID), name)
}

func (r rig) overwrite(path, content string) { r.must(os.WriteFile(path, []byte(content), 0o600)) }

func (r rig) must(err error) {
	r.T.Helper()
	if err != nil {
		r.T.Fatal(err)
	}
}
