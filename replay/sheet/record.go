package sheet

import (
	"io"
	"strconv"
	"strings"

	"gomoku/assets"
	"gomoku/core"
	"gomoku/core/game"
)

// RecordWords are all the words of a record sheet.
type RecordWords struct {
	Title string
	// Facts are lines under the title, such as the event, the rule and the result. Empty ones take no room.
	Facts []string
	Names [2]string // by seat
	// Pass stands in the list of moves, and Choice words a turn of an opening rule that lays no stone.
	Pass   string
	Choice func(game.Step) string
	// Forms says how the characters that Chinese and Japanese share are drawn.
	Forms assets.Forms
}

// Record writes the line up to a node of the record as a numbered diagram and a list of moves, on as many pages as that takes.
// If the rules refuse the line, the error is a *game.NodeError and nothing is written.
func Record(w io.Writer, record *game.Record, end game.NodeID, words RecordWords) error {
	steps, state, err := record.Line(end)
	if err != nil {
		return err
	}
	s := recordSheet{paper: newPaper(words.Title, words.Forms), words: words, y: margin}
	s.newPage()
	s.head(&state)
	side := diagramSide(record.Rules.Size, 450)
	s.diagram(spot{(pageWidth - side - gutter) / 2, s.y}, side, numbered(record, steps, state.Position))
	s.y += side + lineHeight
	s.moves(steps)
	s.choices(steps)
	return s.finish(w)
}

const lineHeight = 13.0

// recordSheet is filled from the top down.
type recordSheet struct {
	*paper
	words RecordWords
	y     float64
}

// nextLine returns the middle of a line, which is on a new page if this one is full.
func (s *recordSheet) nextLine(height float64) (y float64) {
	if s.y+height > pageBottom {
		s.newPage()
		s.y = margin
	}
	s.y += height
	return s.y - height/2
}

func (s *recordSheet) head(state *game.State) {
	const pieceSide = 15.0
	s.text(spot{margin, s.nextLine(24)}, s.words.Title, style{size: 16, bold: true})
	for _, fact := range s.words.Facts {
		if fact != "" {
			s.text(spot{margin, s.nextLine(15)}, fact, style{size: 10})
		}
	}
	y := s.nextLine(36)
	for i, c := range []core.Color{core.Black, core.White} {
		at := spot{margin + float64(i)*textWidth/2, y}
		s.piece(state.Rules, c, at.plus(pieceSide/2, 0), pieceSide)
		s.text(at.plus(pieceSide+6, 0), s.words.Names[state.SeatOf(c)], style{size: 12, bold: true, room: textWidth/2 - 2*pieceSide})
	}
}

// numbered leaves set-up stones without a number.
func numbered(record *game.Record, steps []game.Step, end core.Position) diagram {
	d := newDiagram(end)
	for _, step := range steps {
		if step.Action.PutsStone() {
			d.numbers[step.Action.Point] = step.Number
		}
		for _, stone := range record.Note(step.Node).Setup {
			delete(d.numbers, stone.Point)
		}
	}
	return d
}

// moves lists ten to a line, so that each column holds one colour.
func (s *recordSheet) moves(steps []game.Step) {
	const perLine, numberWidth = 10, 17.0
	listed, y := 0, 0.0
	for _, step := range steps {
		name := strings.ToUpper(step.Action.Point.String())
		if step.Action.Kind == core.Pass {
			name = s.words.Pass
		} else if !step.Action.PutsStone() {
			continue
		}
		if listed%perLine == 0 {
			y = s.nextLine(lineHeight)
		}
		at := spot{margin + float64(listed%perLine)*textWidth/perLine + numberWidth, y}
		s.text(at, strconv.Itoa(step.Number)+".", style{size: 8, align: fromRight, room: numberWidth})
		s.text(at.plus(3, 0), name, style{size: 9, bold: step.Color == core.Black, room: textWidth/perLine - numberWidth - 4})
		listed++
	}
}

// choices tells of swaps and offers.
func (s *recordSheet) choices(steps []game.Step) {
	s.y += lineHeight / 2
	for _, step := range steps {
		switch step.Action.Kind {
		case core.Swap, core.Keep, core.Defer, core.Declare, core.Offer:
			s.text(spot{margin, s.nextLine(lineHeight)}, s.words.Choice(step), style{size: 9})
		default:
		}
	}
}
