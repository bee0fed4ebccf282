package replay

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"

	"gomoku/core/game"
)

// sgfPiece is some whole games of a large SGF file. Its games are trees, which take twenty times
// the room of their text, so such a file is read piece by piece.
type sgfPiece struct {
	text        []byte
	linesBefore int
}

const pieceBytes = 64 << 10

// nextRoot is the end of a game, and a property that only the start of another has.
var nextRoot = regexp.MustCompile(`\)\s*\(\s*;\s*(?:FF|GM|SZ|CA|AP)\[[\w .:-]*\]`)

// pieces returns none unless the source is a large SGF file in UTF-8. In other encodings a game's text may depend on the games before it.
func (s *Source) pieces() (pieces []Source) {
	if s.size <= batchBytes || s.size >= MaxFileSize || s.err != nil || s.piece != nil || !strings.EqualFold(filepath.Ext(s.Name), FormatSGF.Extension()) {
		return nil
	}
	text, err := s.content()
	if err != nil || !utf8.Valid(text) || bytes.IndexByte(text, '\x1b') >= 0 {
		return nil
	}
	for lines := 0; len(text) > 0; {
		end := len(text)
		if at := nextRoot.FindIndex(text[min(end, pieceBytes):]); at != nil {
			end = pieceBytes + at[0] + len(")")
		}
		pieces = append(pieces, Source{Name: s.Name, Named: s.Named, size: int64(end), piece: &sgfPiece{text[:end], lines}})
		text, lines = text[end:], lines+bytes.Count(text[:end], []byte("\n"))
	}
	shareOut(pieces, s.Share)
	return pieces
}

func (s *Source) content() ([]byte, error) {
	if s.member == nil {
		return os.ReadFile(s.Name)
	}
	data, err := s.member.Open()
	if err != nil {
		return nil, err
	}
	defer data.Close()
	text := bytes.NewBuffer(make([]byte, 0, s.size+bytes.MinRead))
	_, err = text.ReadFrom(io.LimitReader(data, MaxFileSize))
	return text.Bytes(), err
}

// load gives each warning its line in the whole file.
func (p *sgfPiece) load(ctx context.Context, options LoadOptions) (*Collection, error) {
	file, err := LoadBytes(ctx, p.text, options)
	if err != nil {
		return nil, err
	}
	place := func(warnings []Warning) []Warning {
		for i := range warnings {
			if warnings[i].Line > 0 {
				warnings[i].Line += p.linesBefore
			}
		}
		return warnings
	}
	open := file.open
	file.Warnings = place(file.Warnings)
	file.open = func(index int) (*game.Record, []Warning) {
		record, warnings := open(index)
		return record, place(warnings)
	}
	return file, nil
}
