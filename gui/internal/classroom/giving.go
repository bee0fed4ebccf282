package classroom

import (
	"bytes"
	"context"
	"path/filepath"
	"strings"

	"gomoku/core/game"
	"gomoku/gui/internal/app"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/narrator"
	"gomoku/replay"
	"gomoku/replay/puzzle"
	"gomoku/replay/sheet"
	"gomoku/replay/teaching"
)

// Ready reports whether every position has been checked, and some are problems.
func (d *Desk) Ready() bool {
	sound, unchecked := d.Sound()
	return unchecked == 0 && len(sound.Problems) > 0
}

// AskToGive saves the problems of a set that is Ready as the file for the pupils.
func (d *Desk) AskToGive() {
	a := d.app
	set, _ := d.Sound()
	askWhere(a, set.Title, teaching.SetFormat.Extension(), a.Words.T("Save for pupils"), func(path string) {
		write(a, path, set.Write, d.tell)
	})
}

// AskToPrint saves the problems of a set that is Ready as a PDF.
func (d *Desk) AskToPrint() {
	a, words := d.app, *d.app.Words
	set, _ := d.Sound()
	var puzzles []puzzle.Puzzle
	for _, p := range set.Problems {
		puzzles = append(puzzles, d.findings[p.Position].Puzzle)
	}
	askWhere(a, set.Title, ".pdf", words.T("Print as PDF"), func(path string) {
		a.Jobs.Start(words.T("Preparing to export…"), func(ctx context.Context, progress func(float64)) func() {
			var data bytes.Buffer
			err := sheet.Problems(&data, booklet(ctx, words, set, puzzles, progress))
			return func() {
				write(a, path, func(path string) error {
					if err != nil {
						return err
					}
					return replay.WriteFile(path, data.Bytes())
				}, d.tell)
			}
		})
	})
}

// booklet has no problems if ctx ends.
func booklet(ctx context.Context, words i18n.Words, set teaching.Set, puzzles []puzzle.Puzzle, progress func(float64)) sheet.Booklet {
	face, _ := words.Faces()
	b := sheet.Booklet{Title: words.SetTitle(set.Title), Name: words.T("Your name"), Answers: words.T("Answers"), Forms: face.Forms}
	for i, p := range puzzles {
		if progress(float64(i) / float64(len(puzzles))); ctx.Err() != nil {
			return sheet.Booklet{}
		}
		rules := p.Position.Rules
		side := narrator.Naming{Words: words}.Sides(rules)(p.Position.ToMove)
		task := words.T("{side} to play and win", side)
		if p.Kind() == puzzle.ByDefence {
			task = words.T("{side} to play and stop the attack", side)
		}
		rule := words.Setup(game.Setup{Rules: rules})
		if rules.Line != 5 {
			rule = i18n.Join(rule, words.HowToWin(rules, ""))
		}
		b.Problems = append(b.Problems, sheet.Problem{
			Title: set.Problems[i].Title, Position: p.Position, Solution: p.Solution(),
			Task: [2]string{task, rule}, Answer: [2]string{i18n.Join(words.PuzzleKind(p), words.Answer(p)), otherAnswers(ctx, words, p)},
		})
	}
	return b
}

func otherAnswers(ctx context.Context, words i18n.Words, p puzzle.Puzzle) string {
	const mostNamed = 12
	var names []string
	for _, move := range p.OtherAnswers(ctx) {
		names = append(names, i18n.Point(move))
	}
	if len(names) == 0 {
		return ""
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed], "…")
	}
	return words.T("Also right: {points}", strings.Join(names, ", "))
}

// askWhere suggests a name after a set's title.
func askWhere(a *app.App, setTitle, extension, title string, use func(path string)) {
	name := replay.SuggestNameOf(a.Words.SetTitle(setTitle)) + extension
	a.Files.AskWhere(filepath.Join(a.Files.LastFolder(), name), title, a.Words.T("Save"), use)
}

func write(a *app.App, path string, store func(path string) error, tell func(status string)) {
	a.Files.Write(path, 0, document.Origin{}, func() error { return store(path) }, func() { tell(a.Words.T("Exported “{name}”.", app.ShortName(path))) })
}
