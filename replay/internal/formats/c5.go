package formats

import (
	"cmp"
	"regexp"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/internal/movetext"
)

var (
	c5Start = regexp.MustCompile(`(?i)\{\s*(?:\[\s*C[56]\s*\]|C[56]\s*[;\[])|\b[BW]\s*\(\s*[A-Z]\s*,\s*\d+\s*\)`)
	c5Kind  = regexp.MustCompile(`(?i)^\{\s*\[?\s*C([56])\s*\]?`)
	c5Move  = regexp.MustCompile(`(?i)^[\s;,]*([BW])\s*\(\s*([A-Z])\s*,\s*(\d{1,2})\s*\)(?:\s*MARK\s*\[([^\]]*)\])?`)
	c5First = regexp.MustCompile(`(?i)[BW]\s*\(\s*[A-Z]\s*,|\}`)
	c5Field = regexp.MustCompile(`\[([^\]]*)\]|[^\[\];\s]+`)
)

// readC5 takes records in braces, and bare lists of moves.
func (r *reading) readC5(text string) error {
	for line, at := 1, 0; ; {
		found := c5Start.FindStringIndex(headOf(text[at:]))
		if found == nil {
			if rest := text[at:]; len(rest) > HeadSize && strings.Contains(rest, "(") {
				r.Warnings.add(Skipped, line, rest)
			}
			return nil
		}
		line += strings.Count(text[at:at+found[0]], "\n")
		at += found[0]
		length, err := r.readC5Game(text[at:], line)
		if err == nil {
			err = cmp.Or(r.spend(found[0]), r.tick(at, len(text)))
		}
		if err != nil {
			return err
		}
		line += strings.Count(text[at:at+length], "\n")
		at += length
	}
}

// headOf bounds what a pattern searches.
func headOf(text string) string { return text[:min(len(text), HeadSize)] }

func (r *reading) readC5Game(text string, line int) (length int, err error) {
	g, rest := newGame(RenjuSize), text
	g.Rules.Variant = core.Renju
	carried := map[int]game.Property{} // by the number of the move
	g.annotate = func(record *game.Record) {
		for number, id := range append([]game.NodeID{game.Root}, record.Path(record.MainEnd())...) {
			if property := carried[number]; strings.Trim(property.Value, "; ") != "" {
				carry(record, id, property)
			}
		}
	}
	here := func() int { return line + lineAt(text, len(text)-len(strings.TrimLeft(rest, "; \n"))) - 1 }
	kind := c5Kind.FindStringSubmatch(headOf(text))
	if kind != nil {
		if kind[1] == "6" {
			return 0, refuse(ErrOtherGame, line, "Connect6")
		}
		rest = text[len(kind[0]):]
		end := c5First.FindStringIndex(headOf(rest))
		if end == nil {
			return 0, refuse(ErrCutShort, line, `"}" is missing`)
		}
		if err := r.spend(end[0]); err != nil {
			return 0, err
		}
		g.readC5Header(rest[:end[0]])
		carried[0] = game.Property{From: game.FromC5, Name: "header", Value: strings.Clone(oneLine(rest[:end[0]]))}
		rest = rest[end[0]:]
	}
	for match := c5Move.FindStringSubmatch(headOf(rest)); match != nil; match = c5Move.FindStringSubmatch(headOf(rest)) {
		// A side that moves twice was passed to.
		if white := strings.EqualFold(match[1], "W"); white != (len(g.moves)%2 == 1) {
			g.moves = append(g.moves, passMove)
		}
		m, _, _ := cutPoint(match[2] + match[3])
		if g.moves, rest = append(g.moves, m), rest[len(match[0]):]; match[4] != "" {
			carried[len(g.moves)] = game.Property{From: game.FromC5, Name: "MARK", Value: strings.Clone(oneLine(match[4]))}
		}
		if err := cmp.Or(checkLength(len(g.moves)), r.spend(len(match[0]))); err != nil {
			return 0, err
		}
	}
	switch after := strings.TrimLeft(rest, "; \t\n"); {
	case kind == nil && len(g.moves) > 0, strings.HasPrefix(after, "}"):
		return len(text) - len(rest), r.addLine(g)
	case kind != nil && !strings.Contains(after, "}"):
		return 0, refuse(ErrCutShort, here(), `"}" is missing`)
	default:
		return 0, refuse(ErrDamaged, here(), "%q is not a move", excerpt(after))
	}
}

// readC5Header knows the result and the date by their look, since writers drop fields.
func (g *Game) readC5Header(header string) {
	texts := []*string{&g.Black, &g.White, &g.Info.Event}
	for _, match := range c5Field.FindAllStringSubmatch(header, 8) {
		field := oneLine(strings.Trim(match[0], "[]"))
		outcome, words := movetext.OutcomeIn(field)
		switch date, place := cutDate(field); {
		case words != "" && strings.EqualFold(words, field), field == "未结束", field == "未知结果":
			g.Info.Stated, texts = outcome, []*string{&g.Info.Event}
		case date != "":
			g.Info.Date, g.Info.Site, texts = date, known(place), []*string{&g.Info.Event}
		case len(texts) > 1:
			*texts[0], texts = known(field), texts[1:]
		case field != "":
			g.Info.Event = known(field)
		}
	}
}
