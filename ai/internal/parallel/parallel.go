// Package parallel spreads numbered jobs over the cores, so that their number does not change the outcome.
package parallel

import (
	"context"
	"sync"
)

// Each runs jobs 0 to count-1 at once, and waits for them.
func Each(count int, job func(number int)) {
	var running sync.WaitGroup
	for number := 1; number < count; number++ {
		running.Go(func() { job(number) })
	}
	job(0)
	running.Wait()
}

// ahead is how many results for each worker may wait for a slow job before them.
const ahead = 8

// InOrder runs jobs from to end-1, up to workers at once, and hands each result
// to take in that order, on the caller's goroutine. It stops at the first error.
func InOrder[T any](ctx context.Context, from, end, workers int, job func(context.Context, int) (T, error), take func(int, T) error) error {
	type outcome struct {
		value T
		err   error
	}
	var running sync.WaitGroup
	defer running.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	busy, outcomes := make(chan struct{}, workers), make(chan chan outcome, ahead*workers)
	running.Go(func() {
		defer close(outcomes)
		for number := from; number < end; number++ {
			done := make(chan outcome, 1)
			select {
			case outcomes <- done:
			case <-ctx.Done():
				return
			}
			busy <- struct{}{}
			running.Go(func() {
				value, err := job(ctx, number)
				done <- outcome{value, err}
				<-busy
			})
		}
	})
	number := from
	for done := range outcomes {
		result := <-done
		if result.err != nil {
			return result.err
		}
		if err := take(number, result.value); err != nil {
			return err
		}
		number++
	}
	if number < end {
		return ctx.Err()
	}
	return nil
}
