package formats

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gomoku/replay/internal/movetext"
)

// pgnRemarks keeps a record's moves with PGN's comments and variations, as move text.
type pgnRemarks struct {
	text     []byte
	brackets int // that are open
	line     int // of the first remark, or 0
	first    string
}

// maxRemarked is the most of one record's text that is kept for its remarks.
const maxRemarked = 1 << 20

func (p *pgnRemarks) note(text string) {
	if len(p.text) < maxRemarked {
		p.text = append(append(p.text, text...), ' ')
	}
}

// pgnWord tells a comment after ";" from moves that semicolons divide.
var pgnWord = regexp.MustCompile(`\pL\pL+`)

func isComment(text string) bool {
	return slices.ContainsFunc(pgnWord.FindAllString(text[:min(len(text), maxTagLength)], -1), func(word string) bool {
		return !slices.Contains([]string{"black", "white", "pass"}, strings.ToLower(word))
	})
}

// readText parts the moves from the remarks, whose points were not played.
func (g *playOKGame) readText(text string, line int) error {
	p := &g.remarks
	for text != "" && !g.ended {
		if p.brackets == 0 {
			start := remarkStart(text)
			if err := g.readWords(narrow(text[:start]), line); err != nil || start == len(text) || g.ended {
				return err
			}
			if text = text[start:]; p.line == 0 {
				p.line, p.first = line, excerpt(text)
			}
			if text[0] == ';' {
				p.note("{" + strings.NewReplacer("{", "(", "}", ")").Replace(text[1:]) + "}")
				return nil
			}
		}
		end := p.remarkEnd(text)
		p.note(text[:end])
		text = text[end:]
	}
	return nil
}

// remarkStart returns the text's length if it has no remark.
func remarkStart(text string) int {
	start := strings.IndexAny(text, "{(")
	if start < 0 {
		start = len(text)
	}
	if at := strings.LastIndexByte(text[:start], ';'); at >= 0 && isComment(text[at:start]) {
		return at
	}
	return start
}

// remarkEnd returns the text's length if the remark goes on.
func (p *pgnRemarks) remarkEnd(text string) int {
	for at := range len(text) {
		switch text[at] {
		case '{', '(':
			p.brackets++
		case '}', ')':
			if p.brackets--; p.brackets == 0 {
				return at + 1
			}
		}
	}
	return len(text)
}

// addPlayOK keeps the remarks if the move text's reader finds the same game around them.
func (r *reading) addPlayOK(g *playOKGame) error {
	p := &g.remarks
	if g.finish(); p.line == 0 {
		return r.addLine(g.Game)
	}
	text := fmt.Sprintf("%d×%[1]d %s", g.Rules.Size, p.text)
	file, err := movetext.Read(text, movetext.Options{MaxMoves: MaxMoves, MaxGames: 1, Tick: func(int) error { return nil }})
	swapped := g.chosen && strings.Contains(text, "(") // the choice has a number too, which would misplace a variation
	if err != nil || swapped || p.brackets > 0 || len(p.text) >= maxRemarked ||
		!slices.EqualFunc(file.Games[0].Moves, g.moves, func(a movetext.Move, b move) bool { return move{a.X, a.Y} == b }) {
		g.warnings.add(Skipped, p.line, p.first)
		return r.addLine(g.Game)
	}
	r.earn(min(len(g.moves), g.Rules.Size*g.Rules.Size))
	if err := cmp.Or(r.spend(effortOfGame), r.count(len(g.moves)+treeCost)); err != nil {
		return err
	}
	g.moves = nil
	return r.addTree(g.Game, &file.Games[0])
}
