package pattern

import "slices"

// Grade is all that the search asks about one side's stone on a point.
type Grade struct {
	// Mover and Waiter are the point's value to the side when it is to move, and when it is not.
	Mover, Waiter int16
	// Attack and Defence order the moves: how much the side wants the point,
	// and how much its opponent wants to take it away.
	Attack, Defence uint8
	Threat          Threat
	// Suspect says that the move may be forbidden; Board.Forbidden settles it.
	Suspect bool
}

// Grades holds the Grade of every Code.
type Grades [1 << 16]Grade

// NewGrades fills in each Grade's threat and asks rate for the rest. Directions
// are interchangeable, so rate sees each combination once, weakest shape first.
func NewGrades(ban Ban, rate func([4]Shape, Threat) Grade) *Grades {
	grades := new(Grades)
	// Counting down meets a combination's sorted code, its highest, first.
	for i := len(grades) - 1; i >= 0; i-- {
		shapes := Code(i).Shapes()
		slices.Sort(shapes[:])
		var sorted Code
		for d, s := range shapes {
			sorted = sorted.with(d, s)
		}
		if sorted == Code(i) {
			foul := ban.suspect(shapes)
			threat := threatOf(shapes, foul)
			grades[i] = rate(shapes, threat)
			grades[i].Threat, grades[i].Suspect = threat, foul != innocent
		}
		grades[i] = grades[sorted]
	}
	return grades
}
