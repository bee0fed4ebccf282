package puzzle

import "gomoku/replay/review"

// Practice is where a player learns to avoid a kind of mistake.
type Practice struct {
	Lesson LessonID
	Theme  Theme
}

// PracticeFor has a lesson and a theme for every weakness.
func PracticeFor(weakness review.Weakness) Practice {
	return map[review.Weakness]Practice{
		review.LeavesFours:    {LessonStopFour, StopFour},
		review.LeavesThrees:   {LessonStopThree, StopThree},
		review.MissesFinish:   {LessonFours, OpenFour},
		review.AllowsWins:     {LessonFourThree, Defence},
		review.MissesWins:     {LessonWinByFours, ShortVCF},
		review.BlocksWrongEnd: {LessonWhichEnd, Defence},
		review.Fouls:          {LessonFouls, FoulTrap},
		review.WeakShape:      {LessonShapes, DoubleThree},
		review.WeakOpening:    {LessonSwap2, ShortVCT},
	}[weakness]
}
