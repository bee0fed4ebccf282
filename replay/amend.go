package replay

import (
	"cmp"
	"errors"
	"path/filepath"

	"gomoku/core/game"
)

// ErrInPlay is returned for a stored game that another running copy is playing.
var ErrInPlay = errors.New("the game is in play in another window")

// KeepReview adds a review to a stored game that is not being played, such as one opened from the library.
// It takes a claim of its own, so it also works after Close.
func (a *Autosave) KeepReview(path string, review *game.Review) error {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if path != a.Path() {
		held, err := tryClaim(a.locks, filepath.Base(path))
		if held == nil {
			return cmp.Or(err, ErrInPlay)
		}
		defer held.release()
	}
	record, err := Open(path)
	if err != nil {
		return err
	}
	if record.Rules.Variant != review.Variant { // the rule was chosen for the review
		if err := record.Judge(review.Variant); err != nil {
			return err
		}
	}
	record.Review = review
	return Save(path, record)
}
