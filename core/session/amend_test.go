package session_test

import (
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

func TestARuleIsUndoneInItsTurnAmongTheMoves(t *testing.T) {
	bubble(t, func(h *harness) {
		setup := twoPeople().Under(core.Unjudged)
		record := game.New(setup)
		if err := record.Play(core.PlaceAt(core.Point{X: 7, Y: 7})); err != nil {
			h.t.Fatal(err)
		}
		want := func(line string, variant core.Variant) {
			h.t.Helper()
			h.wantLine(line)
			if got := h.now().State.Rules.Variant; got != variant {
				h.t.Fatalf("after %q the rule is %v, want %v", line, got, variant)
			}
		}
		h.Open(record)
		h.SetRule(h.now(), h.now().Record.End, core.Renju)
		want("h8", core.Renju)
		h.wantStored() // it is still only opened

		h.play("i9")
		h.Undo()
		want("h8", core.Renju)
		h.Undo()
		want("h8", core.Unjudged)
		h.Redo()
		want("h8", core.Renju)
		h.Redo()
		want("h8 i9", core.Renju)
	})
}

func (h *harness) detail(edit func(*game.Details)) *session.Answer {
	seen := h.now()
	details := seen.Record.Details()
	edit(&details)
	return h.SetDetails(seen, seen.Record.End, details)
}

func (h *harness) wantStoredDetails(want game.Details) {
	h.t.Helper()
	h.now()
	if games := h.files.games; len(games) != 1 || games[0].Details() != want {
		h.t.Fatalf("%d games are stored, the first with %+v; want one with %+v", len(games), games[0].Details(), want)
	}
}

func TestAnAmendedGameOrStudyStaysTheSameStoredOne(t *testing.T) {
	for _, study := range []bool{false, true} {
		bubble(t, func(h *harness) {
			record := recordOf(t, twoPeople(), "h8", "resign B")
			record.Study = study
			was := record.Details()
			is := game.Details{Title: "Final", Event: "Cup", Date: "2026-03-14", Names: [2]string{"Ann", "Bo"}, Result: game.BlackWon}
			h.Open(record)
			h.detail(func(d *game.Details) { *d = is })
			h.wantStoredDetails(is)
			h.Undo()
			h.wantStoredDetails(was)
			h.Redo()
			h.wantStoredDetails(is)
		})
	}
}

func TestDetailsReachAnEndedGameThatIsBeingRetraced(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(twoPeople())
		h.play(won)
		h.wantAnswer(h.detail(func(d *game.Details) { d.Result = game.WhiteWon }), game.ErrAgainstBoard)
		h.Undo()
		h.wantAnswer(h.detail(func(d *game.Details) { d.Result = game.Drawn }), game.ErrTakenBack)
		h.detail(func(d *game.Details) { d.Title = "Final" })
		h.Redo()
		h.wantStoredDetails(game.Details{Title: "Final", Names: [2]string{"A", "B"}, Result: game.BlackWon})
	})
}

func TestAResultIsCheckedAgainstTheMoves(t *testing.T) {
	bubble(t, func(h *harness) {
		white := func(d *game.Details) { d.Result = game.WhiteWon }
		h.Open(recordOf(t, twoPeople().Under(core.Unjudged), "a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2", "e1"))
		h.wantAnswer(h.detail(white), game.ErrAgainstBoard)
		h.Open(recordOf(t, twoPeople(), "h8", "resign B"))
		h.wantAnswer(h.detail(white), game.ErrPlayedOut)
		h.wantStored()
	})
}

func TestATypedResultStopsTheGameEvenAfterAResume(t *testing.T) {
	bubble(t, func(h *harness) {
		h.think = stubborn
		h.NewGame(timed(computerIn(core.SeatB), game.Clock{Main: 60 * second}))
		h.play("h8")
		h.detail(func(d *game.Details) { d.Result, d.Names[core.SeatB] = game.BlackWon, "not the computer's name" })
		h.after(time.Hour, "")
		h.wantStoredDetails(game.Details{Names: [2]string{"A"}, Result: game.BlackWon})
		stored := h.files.games[0].Clone()
		h.Undo()
		h.Pause(false)
		h.after(second, "")
		h.wantStored("h8 a1")
		h.Resume(stored)
		if s := h.now(); !s.Idle || s.Paused {
			t.Errorf("resumed as %+v", s)
		}
	})
}

func TestTheClocksOfAPausedGameAreSetWithUndo(t *testing.T) {
	bubble(t, func(h *harness) {
		left := [2]time.Duration{90 * second, 20 * second}
		h.NewGame(timed(twoPeople(), game.Clock{Main: 60 * second}))
		h.play("h8")
		h.after(3*second, "")
		h.wantAnswer(h.SetClocks(h.now(), left), session.ErrNotPaused)
		h.Pause(true)
		h.wantAnswer(h.SetClocks(h.now(), [2]time.Duration{second}), game.ErrClock)
		h.SetClocks(h.now(), left)
		h.Pause(false)
		h.after(second, "")
		h.wantLeft(90*second, 19*second)
		h.Undo()
		h.after(time.Hour, "")
		h.wantLeft(60*second, 57*second)
		h.Redo()
		h.play("h9")
		h.wantLeft(90*second, 19*second)
	})
}

func TestAnUndoneTitleIsTheFilesAgain(t *testing.T) {
	bubble(t, func(h *harness) {
		record := game.New(twoPeople())
		record.Info = game.Info{Title: "Theirs", Encoding: "GBK"}
		details := record.Details()
		details.Title = "Mine"
		h.Open(record)
		h.SetDetails(h.now(), game.Root, details)
		for _, step := range []func() *session.Answer{h.Undo, h.Redo, h.Undo} {
			step()
			if info := h.now().Record.Info; info.Typed != (game.Typed{Title: info.Title == "Mine"}) {
				t.Fatalf("got %+v", info)
			}
		}
	})
}
