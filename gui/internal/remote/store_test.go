package remote

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/core/session"
)

func storeWith(t *testing.T, files map[string]string) *Store {
	t.Helper()
	s := &Store{Dir: t.TempDir(), Changed: func() {}, Failed: func(err error) { t.Error(err) }}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(s.Dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func sample(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/version1/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// The samples are frozen. The guest's link names no address, so nothing is dialled.
func TestVersion1Resumes(t *testing.T) {
	for name, seat := range map[string]core.Seat{"host.json": core.SeatA, "guest.json": core.SeatB} {
		games, failures := storeWith(t, map[string]string{name: sample(t, name)}).Resume()
		if len(games) != 1 {
			t.Fatalf("%s gives %v", name, failures)
		}
		snapshots := make(chan *session.Snapshot, 1)
		table := session.Start(session.Config{Publish: func(s *session.Snapshot) {
			if s.Cause == session.Started {
				snapshots <- s
			}
		}})
		if err := games[0].Start(table, nil).Wait(); err != nil {
			t.Fatal(err)
		}
		s := <-snapshots
		if r := s.Record; s.Remote.Seat != seat || len(s.Line) != 6 || r.Opening != opening.Swap2 || r.Players[core.SeatA].Name != "Ann" || !games[0].Continues(r) {
			t.Errorf("%s gives %+v after %d actions", name, r.Setup, len(s.Line))
		}
		games[0].Close()
		table.Close()
	}
}

func TestOneCopyOfTheProgramHasALink(t *testing.T) {
	s := storeWith(t, map[string]string{"a.json": sample(t, "host.json")})
	first, _ := s.Resume()
	if second, failures := s.Resume(); len(first) != 1 || len(second) != 0 || failures != nil {
		t.Fatalf("%d and %d links, %v", len(first), len(second), failures)
	}
	first[0].Close()
	later, _ := s.Resume()
	if len(later) != 1 {
		t.Fatal("the link is not free again")
	}
	later[0].Close()
}

func TestALaterReleasesLinkIsLeftAlone(t *testing.T) {
	const newer = `{"version": 2, "host": 7}`
	s := storeWith(t, map[string]string{"a.json": newer})
	_, failures := s.Resume()
	if kept, _ := os.ReadFile(filepath.Join(s.Dir, "a.json")); string(kept) != newer || len(failures) != 1 || !errors.Is(failures[0], ErrNewer) {
		t.Errorf("the file holds %q after %v", kept, failures)
	}
}
