package replay

import (
	"context"
	"errors"
	"fmt"

	"gomoku/core/merge"
)

// MergeAll adds each of the games to a merge, and counts those that it leaves out since their board has another size.
// A tree that no file could hold is refused with a *FileError. progress may be nil.
func MergeAll(ctx context.Context, merger *merge.Merger, games Games, progress func(done float64)) (otherSize int, err error) {
	number := 0
	for record, err := range games.each(ctx, progress) {
		if number++; err == nil {
			err = merger.Game(record)
		}
		switch _, misfit := errors.AsType[*merge.SizeError](err); {
		case misfit:
			otherSize++
		case err != nil:
			return otherSize, fmt.Errorf("game %d: %w", number, err)
		case merger.Count() > MaxMoves:
			return otherSize, &FileError{Fault: FaultTooMany}
		}
	}
	return otherSize, nil
}
