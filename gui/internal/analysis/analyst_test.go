package analysis

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/gui/internal/task"
)

// ticker plays along the bottom row. It uses all its time, and reports each second.
type ticker struct {
	searching, ended bool
}

func (e *ticker) Search(ctx context.Context, request engine.Request) (engine.Result, error) {
	e.searching = true
	defer func() { e.searching = false }()
	result := engine.Result{Move: core.Point{X: request.Position.Board.Stones()}}
	for end := time.After(request.Limits.Time); ; {
		select {
		case <-ctx.Done():
			return result, nil
		case <-end:
			return result, nil
		case <-time.After(time.Second):
			if result.Nodes += 1000; request.Progress != nil {
				request.Progress(result)
			}
		}
	}
}

func (e *ticker) Close() error {
	e.ended = !e.searching
	return nil
}

var emptyBoard = core.NewPosition(core.Gomoku(15), core.Black)

func TestAStoppedSearchIsSilentAndItsEngineIsClosedAfterIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue, thinker := make(chan func(), 100), &ticker{}
		tasks := task.NewRunner(func(f func()) { queue <- f })
		a := New(tasks)
		var heard []Report
		a.Use(thinker)
		a.Start(Query{Position: emptyBoard}, func(report Report) { heard = append(heard, report) })
		(<-queue)()
		time.Sleep(3 * time.Second) // these reports are on their way
		a.Use(nil)
		tasks.Wait()
		for len(queue) > 0 {
			(<-queue)()
		}
		if len(heard) != 1 || heard[0].Speed != 1000 || !thinker.ended {
			t.Errorf("heard %+v from %+v", heard, thinker)
		}
	})
}

func TestAProgramsLineIsPlayedOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rounds := 0
		result, err := Added{&ticker{}}.Search(t.Context(), engine.Request{
			Position: emptyBoard, Limits: engine.Limits{Time: time.Second}, Progress: func(engine.Result) { rounds++ },
		})
		want := []core.Point{{X: 0}, {X: 1}, {X: 2}, {X: 3}, {X: 4}}
		if err != nil || rounds != 3 || !slices.Equal(result.Line, want) {
			t.Errorf("got %+v, %v after %d rounds", result, err, rounds)
		}
	})
}
