package puzzle

import "gomoku/core"

// board is a step's position, which its methods make a question of. They panic on a slip, since the tests play every step.
type board struct{ core.Position }

func diagram(variant core.Variant, toMove core.Color, black, white string) board {
	pos, err := setUp(core.Rules{Size: 15, Line: 5, Variant: variant}, toMove, black, white)
	if err != nil {
		panic(err)
	}
	return board{pos}
}

func mustParse(names string) []core.Point {
	points, err := parsePoints(names)
	if err != nil {
		panic(err)
	}
	return points
}

func (b board) move(id StepID, example string, task task) Step {
	return Step{ID: id, Position: b.Position, Example: mustParse(example)[0], task: task}
}

func (b board) play(id StepID, theme Theme, solution string) Step {
	return Step{ID: id, Question: AskPlay}.following(Start(Puzzle{Position: b.Position, Theme: theme, solution: mustParse(solution)}))
}

func (b board) win(id StepID, solution string) Step { return b.play(id, ShortVCT, solution) }

// fours asks for a win by fours alone.
func (b board) fours(id StepID, solution string) Step {
	step := b.win(id, solution)
	step.task = startsFours
	return step
}

func (b board) defend(id StepID, move string) Step { return b.play(id, Defence, move) }

func (b board) foul(id StepID, example string) Step {
	return Step{ID: id, Position: b.Position, Question: AskFoul, Example: mustParse(example)[0]}
}

func (b board) color(id StepID) Step { return Step{ID: id, Position: b.Position, Question: AskColor} }
