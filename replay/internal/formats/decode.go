package formats

import (
	"bytes"
	"regexp"
	"unicode/utf8"
	"unsafe"

	"gomoku/core/game"
	"gomoku/replay/internal/charset"
)

var xmlDeclaration = regexp.MustCompile(`(?i)^\s*<\?xml[^>]*encoding\s*=\s*["']\s*([\w.:-]+)`)

// declaredInXML returns "" if there is no declaration that can be true of bytes that read as ASCII.
func declaredInXML(head []byte) charset.Charset {
	if match := xmlDeclaration.FindSubmatch(head); match != nil {
		if declared, _ := charset.Parse(string(match[1])); !declared.Wide() {
			return declared
		}
	}
	return ""
}

// maxConverted bounds a list of moves whose text must be copied to be read. Real ones are far smaller.
const maxConverted = 48 << 20

// decode turns a whole file into text with LF line ends. It takes the data over, which may be too large to copy.
func (r *reading) decode(data []byte) (string, error) {
	if r.File.Charset == charset.UTF8 && utf8.Valid(data) && (r.Kind != C5 || len(data) <= maxConverted) {
		data = endLinesWithLF(bytes.TrimPrefix(data, []byte(charset.Mark)))
		return plainLines(unsafe.String(unsafe.SliceData(data), len(data))), nil
	}
	if len(data) > maxConverted {
		return "", errSwollen
	}
	decoder := r.File.Charset.NewDecoder()
	text := plainLines(decoder.Text(data))
	if at := charset.FirstStandIn(text); at >= 0 && decoder.Misfits > 0 {
		r.misfit(decoder.Charset, lineAt(text, at))
	}
	return text, notText(decoder)
}

// endLinesWithLF works in place.
func endLinesWithLF(data []byte) []byte {
	first := bytes.IndexByte(data, '\r')
	if first < 0 {
		return data
	}
	out, afterCR := data[:first], false
	for _, b := range data[first:] {
		if b == '\r' {
			out = append(out, '\n')
		} else if b != '\n' || !afterCR {
			out = append(out, b)
		}
		afterCR = b == '\r'
	}
	return out
}

func notText(decoder *charset.Decoder) error {
	if err := decoder.Err(); err != nil {
		return &Error{Reason: ErrBinary, Detail: err}
	}
	return nil
}

// misfit notes that bytes on a line did not fit the charset.
func (r *reading) misfit(set charset.Charset, line int) {
	if !r.unread {
		r.unread, r.File.Charset = true, set
		r.Warnings = append(Warnings{{Oddity: BadCharacters, Line: line, Text: string(set)}}, r.Warnings...)
	}
}

// noteEncodings tells each game its encoding, where its text must go back out in the same:
// because the format cannot declare one, or because the bytes did not fit.
func (r *reading) noteEncodings() {
	if !r.unread && r.Kind != Lib && r.Kind != PSQ && r.Kind != Rec {
		return
	}
	for _, g := range r.Games {
		if g.charset == "" {
			g.charset = r.File.Charset
		}
		g.keepsCharset, g.unread, g.charsetChosen = true, r.unread, r.Kind == Lib && r.Source.Charset != ""
	}
}

// stampEncoding leaves a record of plain ASCII alone, unless someone chose its encoding.
func (g *Game) stampEncoding(record *game.Record) {
	if g.keepsCharset && g.charset.ExtendsASCII() && (g.charsetChosen || !HoldsText(record, charset.IsASCII[string])) {
		record.Info.Encoding, record.Info.Unread = game.Encoding(g.charset), g.unread
	}
}

// HoldsText reports whether holds is true of each text of the record.
func HoldsText(record *game.Record, holds func(string) bool) bool {
	for text := range record.Texts {
		if !holds(text) {
			return false
		}
	}
	return true
}

// CharsetOf returns the charset that a record's text was read in, or "" if it may go out in any.
func CharsetOf(record *game.Record) charset.Charset {
	if set, known := charset.Parse(string(record.Info.Encoding)); known && set.ExtendsASCII() {
		return set
	}
	return ""
}
