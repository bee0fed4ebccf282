package app

import (
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/mode/analyse"
	"gomoku/gui/internal/mode/browse"
	"gomoku/gui/internal/mode/commentsearch"
	"gomoku/gui/internal/mode/explore"
	"gomoku/gui/internal/mode/friend"
	"gomoku/gui/internal/mode/hint"
	"gomoku/gui/internal/mode/keptanalysis"
	"gomoku/gui/internal/mode/learn"
	"gomoku/gui/internal/mode/marks"
	"gomoku/gui/internal/mode/openingrule"
	"gomoku/gui/internal/mode/play"
	"gomoku/gui/internal/mode/rated"
	"gomoku/gui/internal/mode/review"
	"gomoku/gui/internal/mode/solver"
	"gomoku/gui/internal/mode/study"
	"gomoku/gui/internal/mode/tree"
	"gomoku/gui/internal/mode/twins"
	"gomoku/gui/internal/mode/warning"
	"gomoku/gui/internal/mode/winsearch"
)

// modes registers the lasting modes of every document, from the bottom up.
func modes() []document.Opener {
	return []document.Opener{
		browse.Open,
		openingrule.Open,
		play.Open,
		rated.Open,
		study.Open,
		marks.Open,
		tree.Open,
		twins.Open,
		commentsearch.Open,
		hint.Open,
		review.Open,
		warning.Open,
		analyse.Open,
		winsearch.Open,
		keptanalysis.Open,
		solver.Opener(),
		explore.Open,
		friend.Open,
		learn.Opener(),
	}
}
