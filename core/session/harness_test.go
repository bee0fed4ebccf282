package session_test

import (
	"context"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

// harness runs a session in a synctest bubble: time is simulated, and a
// goroutine left behind fails the test.
type harness struct {
	*session.Session
	t     *testing.T
	mutex sync.Mutex // a timer can publish after a read with nothing else to order the two
	last  *session.Snapshot
	seen  []session.Cause
	acted *session.Answer // to the last action of play
	files memoryStore
	think func(context.Context, session.Turn) (core.Action, error)
}

func (h *harness) Act(ctx context.Context, turn session.Turn) (core.Action, error) {
	return h.think(ctx, turn)
}

func bubble(t *testing.T, test func(*harness)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		h := &harness{t: t, think: firstFreePoint}
		h.Session = session.Start(session.Config{
			Computer: func(game.Player) session.Player { return h },
			Publish: func(s *session.Snapshot) {
				h.mutex.Lock()
				defer h.mutex.Unlock()
				h.last, h.seen = s, append(h.seen, s.Cause)
			},
			Store: &h.files,
		})
		defer h.Close()
		test(h)
	})
}

func firstFreePoint(_ context.Context, turn session.Turn) (core.Action, error) {
	for p := range turn.State.Board.Points() {
		if turn.State.Check(p) == nil {
			return core.PlaceAt(p), nil
		}
	}
	return core.Action{}, core.ErrGameOver
}

// stubborn ignores cancellation, and answers after a second whatever happened.
func stubborn(ctx context.Context, turn session.Turn) (core.Action, error) {
	time.Sleep(time.Second)
	return firstFreePoint(ctx, turn)
}

// play gives actions, divided by commas or, if all are points, by spaces.
func (h *harness) play(actions string) {
	h.t.Helper()
	texts := strings.Fields(actions)
	if strings.Contains(actions, ",") {
		texts = strings.FieldsFunc(actions, func(r rune) bool { return r == ',' })
	}
	for _, text := range texts {
		action, err := core.ParseAction(strings.TrimSpace(text))
		if err != nil {
			h.t.Fatal(err)
		}
		h.acted = h.Session.Act(action)
		synctest.Wait()
	}
}

func (h *harness) now() *session.Snapshot {
	synctest.Wait()
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.last
}

func (h *harness) wantLine(want string) {
	h.t.Helper()
	if got := lineText(h.now().Line); got != want {
		h.t.Fatalf("the line is %q, want %q", got, want)
	}
}

func lineText(line []game.Step) string {
	texts := make([]string, len(line))
	for i, step := range line {
		texts[i] = step.Action.String()
	}
	return strings.Join(texts, " ")
}

// memoryStore keeps the last write of each game.
type memoryStore struct {
	games   []*game.Record
	current int
	fault   error
}

func (m *memoryStore) Begin() { m.games, m.current = append(m.games, nil), len(m.games) }

func (*memoryStore) Expect(*game.Record) {}

func (m *memoryStore) Write(record *game.Record) error {
	if len(m.games) == 0 {
		m.Begin()
	}
	if m.fault == nil {
		m.games[m.current] = record
	}
	return m.fault
}

func (h *harness) wantStored(want ...string) {
	h.t.Helper()
	synctest.Wait()
	var got []string
	for _, record := range h.files.games {
		line, _, _ := record.Line(record.End)
		got = append(got, lineText(line))
	}
	if strings.Join(got, "|") != strings.Join(want, "|") || len(got) != len(want) {
		h.t.Fatalf("stored %q, want %q", got, want)
	}
}

func twoPeople() game.Setup {
	return game.Setup{Rules: core.Gomoku(15), First: core.Black, Players: [2]game.Player{{Name: "A"}, {Name: "B"}}}
}

func computerIn(seat core.Seat) game.Setup {
	setup := twoPeople()
	setup.Players[seat] = game.Player{Level: 3}
	return setup
}
