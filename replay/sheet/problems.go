package sheet

import (
	"errors"
	"fmt"
	"io"

	"gomoku/assets"
	"gomoku/core"
)

// ErrNoProblems refuses a booklet with no page.
var ErrNoProblems = errors.New("there are no problems to print")

// Booklet is a set of problems, with all of its words.
type Booklet struct {
	Title string
	// Name labels the line for the pupil's name, and Answers heads their pages.
	Name, Answers string
	Problems      []Problem
	// Forms says how the characters that Chinese and Japanese share are drawn.
	Forms assets.Forms
}

// Problem is one diagram, and its answer.
type Problem struct {
	Title    string
	Position core.Position
	// Solution holds both sides' moves, which the answer shows as numbered stones.
	Solution []core.Point
	// Task stands under the problem, and Answer under the answer, each in two lines.
	Task, Answer [2]string
}

// Problems writes the diagrams, and then the answers on pages of their own.
func Problems(w io.Writer, b Booklet) error {
	if len(b.Problems) == 0 {
		return ErrNoProblems
	}
	p := newPaper(b.Title, b.Forms)
	for _, answers := range []bool{false, true} {
		for done := 0; done < len(b.Problems); {
			p.newPage()
			p.bookletHead(b, answers)
			done = p.problemPage(b.Problems, done, answers)
		}
	}
	return p.finish(w)
}

const (
	headHeight = 32.0
	// nameWidth is the corner of a page's head that the title leaves free.
	nameWidth = 180.0
)

func (p *paper) bookletHead(b Booklet, answers bool) {
	const labelWidth = 44
	right, y := pageWidth-margin, margin+6
	p.text(spot{margin, y}, b.Title, style{size: 16, bold: true, room: textWidth - nameWidth})
	if answers {
		p.text(spot{right, y}, b.Answers, style{size: 16, bold: true, align: fromRight, room: nameWidth})
		return
	}
	start := right - nameWidth + labelWidth
	p.text(spot{start, y}, b.Name, style{size: 10, align: fromRight, room: labelWidth})
	p.line(spot{start + 6, y + 6}, spot{right, y + 6}, 0.5)
}

// arrangement is how many diagrams a page holds.
type arrangement struct{ columns, rows int }

func (a arrangement) holds() int { return a.columns * a.rows }

// arrangementFor keeps the stones of any board large enough to bear a number.
func arrangementFor(size int) arrangement {
	switch {
	case size <= 15:
		return arrangement{2, 3}
	case size <= 20:
		return arrangement{2, 2}
	default:
		return arrangement{1, 2}
	}
}

// problemPage fills a page from one problem on, and returns the first that is left.
func (p *paper) problemPage(problems []Problem, first int, answers bool) (end int) {
	const titleHeight, textHeight, gap = 15.0, 11.5, 10.0
	largest := 0
	for end = first; end < len(problems); end++ {
		size := max(largest, problems[end].Position.Rules.Size)
		if end-first >= arrangementFor(size).holds() {
			break
		}
		largest = size
	}
	page := arrangementFor(largest)
	width, height := (textWidth+gap)/float64(page.columns), (pageBottom+gap-margin-headHeight)/float64(page.rows)
	for i, problem := range problems[first:end] {
		at := spot{margin + float64(i%page.columns)*width, margin + headHeight + float64(i/page.columns)*height}
		p.text(at.plus(0, 5), fmt.Sprintf("%d. %s", first+i+1, problem.Title), style{size: 10.5, bold: true, room: width - gap})
		d, lines := newDiagram(problem.Position), problem.Task
		if answers {
			d, lines = problem.solved(), problem.Answer
		}
		side := diagramSide(d.rules.Size, min(width-gap, height-gap-titleHeight-2*textHeight))
		p.diagram(at.plus(0, titleHeight), side, d)
		for n, line := range lines {
			p.text(at.plus(0, titleHeight+side+(float64(n)+0.6)*textHeight), line, style{size: 9.5 - float64(n), room: width - gap})
		}
	}
	return end
}

func (p Problem) solved() diagram {
	d, mover := newDiagram(p.Position), p.Position.ToMove
	for i, move := range p.Solution {
		d.put(move, mover, i+1)
		mover = mover.Other()
	}
	return d
}
