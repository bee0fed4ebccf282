package replay

import (
	"os"

	"gomoku/core/game"
)

// KeepReview adds a review to a stored game that is not being played, such as one opened from the library.
// It takes a claim of its own, so it also works after Close.
func (a *Autosave) KeepReview(path string, review *game.Review) error {
	return a.amend(path, func(record *game.Record) error {
		if record.Rules.Variant != review.Variant { // the rule was chosen for the review
			if err := record.Judge(review.Variant); err != nil {
				return err
			}
		}
		record.Review = review
		return nil
	})
}

func (a *Autosave) amend(path string, change func(*game.Record) error) error {
	was, err := os.Stat(path)
	if err != nil {
		return err
	}
	record, err := Open(path)
	if err != nil {
		return err
	}
	if err := change(record); err != nil {
		return err
	}
	return a.replace(path, was, record)
}
