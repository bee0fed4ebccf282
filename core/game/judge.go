package game

import "gomoku/core"

// Under returns the setup with another rule. It may not be valid.
func (s Setup) Under(variant core.Variant) Setup {
	s.Rules.Variant, s.Rules.FoulsLose = variant, s.Rules.FoulsLose && variant == core.Renju
	return s
}

// Judge puts the record under another rule. Every node stays, with its id: under Renju fouls
// lose if there are any, and the record becomes Lenient if it must. An error changes nothing.
func (r *Record) Judge(variant core.Variant) error {
	judged := *r
	judged.Setup = r.Under(variant)
	judged.Tolerate()
	if judged.Lenient && variant == core.Renju && !judged.Rules.FoulsLose {
		judged.Rules.FoulsLose = true
		judged.Tolerate()
	}
	if judged.Lenient {
		if err := judged.Validate(); err != nil {
			return err
		}
	}
	if review := r.Review; review != nil && review.Variant == variant {
		kept := *review // it may have been made by assuming this rule
		kept.Course.rules = judged.Rules
		judged.Review = &kept
	}
	*r = judged
	return nil
}
