package replay

import (
	"cmp"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"gomoku/core/game"
	"gomoku/replay/internal/formats"
)

// maxNamePart keeps a name of three parts inside the 255 bytes that file systems allow.
const maxNamePart = 60

// SuggestName returns a name for a game's file, without an extension, such as
// "2026-03-14 Mei - Ivan". It is one plain name on every system, whatever the record holds.
func SuggestName(record *game.Record) string {
	black, white := formats.Names(record)
	black, white = namePart(black), namePart(white)
	who := cmp.Or(black, white, namePart(record.Info.Title), namePart(record.Info.Event))
	if black != "" && white != "" {
		who = black + " - " + white
	}
	when := namePart(record.Info.Date)
	if when == "" && !record.Started.IsZero() {
		when = record.Started.Format("2006-01-02 15.04")
	}
	// A name that starts with a date is never one of Windows' devices, nor hidden, nor a flag.
	if when == "" || when[0] < '0' || when[0] > '9' {
		when = time.Now().Format(time.DateOnly)
	}
	return strings.TrimSpace(when + " " + who)
}

// SuggestNameOf is SuggestName for a file that is no game: today's date, and up to three parts.
func SuggestNameOf(parts ...string) string {
	for i := range parts {
		parts[i] = namePart(parts[i])
	}
	return strings.TrimSpace(time.Now().Format(time.DateOnly) + " " + strings.Join(parts, " - "))
}

func namePart(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.IsPrint(r) || r == ' ' || r == utf8.RuneError || strings.ContainsRune(`/\:*?"<>|.`, r)
	})
	part := strings.Join(words, " ")
	return strings.TrimSpace(strings.ToValidUTF8(part[:min(len(part), maxNamePart)], ""))
}
