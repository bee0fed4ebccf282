package session_test

import (
	"testing"

	"pgregory.net/rapid"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

// TestUndoAndRedoMatchTwoStacks holds the session to the plainest model of undo.
func TestUndoAndRedoMatchTwoStacks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		snapshots := make(chan *session.Snapshot, 1)
		s := session.Start(session.Config{Publish: func(s *session.Snapshot) { snapshots <- s }})
		defer s.Close()
		setup := twoPeople()
		setup.Rules = core.Rules{Size: rapid.IntRange(3, 6).Draw(t, "size"), Line: 3}
		setup.First = rapid.SampledFrom([]core.Color{core.Black, core.White}).Draw(t, "first")
		s.NewGame(setup)
		got := <-snapshots
		done, undone := []game.State{got.State}, []game.State(nil)
		expect := func(t *rapid.T, answer *session.Answer) {
			if answer.Wait() == nil {
				got = <-snapshots
			}
			if got.State != done[len(done)-1] || got.State.Moves != len(done)-1 {
				t.Fatalf("at %q, want %d moves", lineText(got.Line), len(done)-1)
			}
		}
		shift := func(from, to *[]game.State, keep int) {
			if last := len(*from) - 1; last >= keep {
				*from, *to = (*from)[:last], append(*to, (*from)[last])
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"play": func(t *rapid.T) {
				coordinate := rapid.IntRange(0, setup.Rules.Size)
				action := core.PlaceAt(core.Point{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y")})
				if next := done[len(done)-1]; next.Apply(action) == nil {
					if !next.Result.Over() && next.IsDead() {
						next.Result.Ending = core.ByAgreement
					}
					done, undone = append(done, next), nil
				}
				expect(t, s.Act(action))
			},
			"undo": func(t *rapid.T) {
				shift(&done, &undone, 1)
				expect(t, s.Undo())
			},
			"undo round": func(t *rapid.T) {
				shift(&done, &undone, 1)
				shift(&done, &undone, 1)
				expect(t, s.UndoRound())
			},
			"redo": func(t *rapid.T) {
				if len(undone) == 0 {
					t.Skip("a repeated move may bring an older line back")
				}
				shift(&undone, &done, 0)
				expect(t, s.Redo())
			},
		})
	})
}
