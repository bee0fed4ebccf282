// Package charset turns text in an unknown encoding into UTF-8.
package charset

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
)

// Charset names an encoding.
type Charset string

// The charsets.
const (
	UTF8     Charset = "UTF-8"
	UTF16LE  Charset = "UTF-16LE"
	UTF16BE  Charset = "UTF-16BE"
	GBK      Charset = "GBK"
	Big5     Charset = "Big5"
	ShiftJIS Charset = "Shift-JIS"
	EUCKR    Charset = "EUC-KR"
	Central  Charset = "Windows-1250"
	Cyrillic Charset = "Windows-1251"
	Western  Charset = "Windows-1252"
)

// All lists the charsets.
func All() []Charset {
	return []Charset{UTF8, UTF16LE, UTF16BE, GBK, Big5, ShiftJIS, EUCKR, Central, Cyrillic, Western}
}

var encodings = map[Charset]encoding.Encoding{
	UTF8:     unicode.UTF8BOM,
	UTF16LE:  unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	UTF16BE:  unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	GBK:      simplifiedchinese.GB18030, // which contains GBK and GB2312
	Big5:     traditionalchinese.Big5,
	ShiftJIS: japanese.ShiftJIS,
	EUCKR:    korean.EUCKR,
	Central:  charmap.Windows1250,
	Cyrillic: charmap.Windows1251,
	Western:  charmap.Windows1252,
}

var aliases = map[string]Charset{
	"gb18030": GBK, "cp936": GBK, "cp950": Big5, "cp932": ShiftJIS, "cp949": EUCKR, "utf16": UTF16LE,
}

// Parse knows the usual names of each charset, such as "gb2312", "sjis" and "latin1".
func Parse(name string) (Charset, bool) {
	name = strings.ToLower(strings.TrimSpace(name))
	if charset, ok := aliases[name]; ok {
		return charset, true
	}
	if found, err := htmlindex.Get(name); err == nil {
		name, _ = htmlindex.Name(found)
	}
	for _, charset := range All() {
		if strings.EqualFold(string(charset), strings.ReplaceAll(name, "_", "-")) {
			return charset, true
		}
	}
	return "", false
}

// Wide reports whether ASCII takes two bytes a character.
func (c Charset) Wide() bool { return c == UTF16LE || c == UTF16BE }

// Decode drops a byte-order mark, and puts U+FFFD for what is not valid.
func (c Charset) Decode(data []byte) string {
	if c == UTF8 && utf8.Valid(data) {
		return string(bytes.TrimPrefix(data, []byte("\uFEFF")))
	}
	text, _ := encodings[c].NewDecoder().Bytes(data) // these decoders replace, and never fail
	return string(text)
}

// Reader is Decode for a stream.
func (c Charset) Reader(r io.Reader) io.Reader { return encodings[c].NewDecoder().Reader(r) }

// Encode replaces the characters that the charset lacks.
func (c Charset) Encode(text string) []byte {
	data, _ := encoding.ReplaceUnsupported(encodings[c].NewEncoder()).Bytes([]byte(text))
	return data
}
