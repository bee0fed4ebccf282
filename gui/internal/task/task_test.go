package task_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"gomoku/gui/internal/task"
)

// inBubble gives test a runner, and a function that waits and then returns what has reached the UI thread.
func inBubble(t *testing.T, test func(r *task.Runner, note func(string) func(), want func(...string))) {
	synctest.Test(t, func(t *testing.T) {
		posted := make(chan func(), 10)
		runner := task.NewRunner(func(f func()) { posted <- f })
		var notes []string
		test(runner, func(text string) func() { return func() { notes = append(notes, text) } }, func(want ...string) {
			t.Helper()
			time.Sleep(time.Minute)
			for len(posted) > 0 {
				(<-posted)()
			}
			if !slices.Equal(notes, want) {
				t.Errorf("got %q, want %q", notes, want)
			}
		})
	})
}

func TestTheLatestRequestWinsEvenOverAResultOnItsWay(t *testing.T) {
	inBubble(t, func(r *task.Runner, note func(string) func(), want func(...string)) {
		slot := r.Slot()
		slot.Start(func(context.Context) func() { return note("first") })
		synctest.Wait()
		slot.After(time.Second, note("second"))
		slot.After(2*time.Second, note("third"))
		want("third")
		if slot.Running() {
			t.Error("the slot is still taken")
		}
	})
}

func TestAQueueKeepsItsOrder(t *testing.T) {
	inBubble(t, func(r *task.Runner, note func(string) func(), want func(...string)) {
		queue := r.Queue()
		queue.Run(func(context.Context) func() { time.Sleep(time.Second); return note("slow") })
		r.Slot().StartIn(queue, func(context.Context) func() { return note("quick") })
		want("slow", "quick")
	})
}

func TestAStoppedChildDropsItsResultsButFinishesItsWrites(t *testing.T) {
	inBubble(t, func(r *task.Runner, note func(string) func(), want func(...string)) {
		child := r.Child()
		child.Slot().After(time.Second, note("child"))
		r.Slot().After(time.Second, note("parent"))
		child.Queue().Add(func() { time.Sleep(time.Second); note("written")() })
		child.Stop()
		r.Wait()
		want("written", "parent")
	})
}
