package commentsearch

import (
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"gomoku/core/game"
	"gomoku/gui/internal/i18n"
)

// find lists the nodes whose comment holds a text, each line before its variations. It stops short when ctx ends.
func find(ctx context.Context, record *game.Record, text string) (hits []game.NodeID) {
	const checkEvery = 1 << 12
	text = fold(text)
	shared, visited := map[game.NoteID]bool{}, 0
	for id := range record.Walk(game.Root) {
		if visited++; visited%checkEvery == 0 && ctx.Err() != nil {
			break
		}
		comment := record.Comment(id)
		if comment == "" {
			continue
		}
		holds, known := shared[record.NoteID(id)]
		if !known {
			holds = strings.Contains(fold(comment), text)
			shared[record.NoteID(id)] = holds
		}
		if holds {
			hits = append(hits, id)
		}
	}
	return hits
}

// fold makes letter case, full-width forms and kinds of space equal. It keeps the number of characters.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r >= '！' && r <= '～':
			r += '!' - '！'
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, text)
}

// excerpt returns one line of a comment, from a little before the text.
func excerpt(comment, text string) string {
	const lead = 8 // characters
	before, _, _ := strings.Cut(fold(comment), fold(text))
	skip := utf8.RuneCountInString(before) - lead
	for at := range comment {
		if skip--; skip < 0 && at > 0 {
			return "…" + i18n.OneLine(comment[at:])
		} else if skip < 0 {
			break
		}
	}
	return i18n.OneLine(comment)
}
