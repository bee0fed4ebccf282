package puzzle

// The lessons of the second course.
const (
	LessonWinByFours  LessonID = "win-by-fours"
	LessonWinByThrees LessonID = "win-by-threes"
	LessonWhichEnd    LessonID = "which-end"
	LessonTempo       LessonID = "tempo"
	LessonShapes      LessonID = "shapes"
	LessonFouls       LessonID = "fouls"
	LessonFoulTraps   LessonID = "foul-traps"
	LessonOpenings    LessonID = "openings"
	LessonSwap2       LessonID = "swap2"
)
