// Package charset turns bytes in a named encoding into text and back, without losing the bytes that do not fit.
package charset

import (
	"bytes"
	"cmp"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

// Charset is the name of an encoding, as Parse gives it.
type Charset string

// The common charsets. Parse knows more.
const (
	UTF8     Charset = "UTF-8"
	UTF16LE  Charset = "UTF-16LE"
	UTF16BE  Charset = "UTF-16BE"
	GBK      Charset = "GBK"
	GB18030  Charset = "GB18030"
	Big5     Charset = "Big5"
	ShiftJIS Charset = "Shift-JIS"
	EUCJP    Charset = "EUC-JP"
	EUCKR    Charset = "EUC-KR"
	Central  Charset = "Windows-1250"
	Cyrillic Charset = "Windows-1251"
	KOI8R    Charset = "KOI8-R"
	Western  Charset = "Windows-1252"
)

// All lists the charsets to offer. UTF-16 is not among them, since it has a mark.
func All() []Charset {
	return []Charset{UTF8, GBK, Big5, ShiftJIS, EUCKR, Cyrillic, Western, Central, GB18030, EUCJP, KOI8R}
}

// aliases are names in use that the web's index lacks.
var aliases = map[string]string{"cp936": "gbk", "cp950": "big5", "cp932": "sjis", "cp949": "euc-kr", "utf16": "utf-16"}

// Parse knows the names that web browsers know, such as "gb2312", "sjis" and "latin1".
func Parse(name string) (Charset, bool) {
	name = strings.ToLower(strings.TrimSpace(name))
	found, err := htmlindex.Get(cmp.Or(aliases[name], name))
	if err != nil || found == encoding.Replacement {
		return "", false
	}
	name, _ = htmlindex.Name(found)
	for _, set := range All() {
		if strings.EqualFold(string(set), strings.ReplaceAll(name, "_", "-")) {
			return set, true
		}
	}
	return Charset(strings.ToUpper(name)), true
}

// Mark is the byte-order mark.
const Mark = "\uFEFF"

// Marked returns the charset that a byte-order mark declares, or "".
func Marked(head []byte) Charset {
	switch {
	case bytes.HasPrefix(head, []byte{0xFF, 0xFE}):
		return UTF16LE
	case bytes.HasPrefix(head, []byte{0xFE, 0xFF}):
		return UTF16BE
	case bytes.HasPrefix(head, []byte(Mark)):
		return UTF8
	}
	return ""
}

// Wide reports whether ASCII takes two bytes a character.
func (c Charset) Wide() bool { return c == UTF16LE || c == UTF16BE }

// ExtendsASCII reports whether bytes below 0x80 are ASCII, unless they follow a higher one.
func (c Charset) ExtendsASCII() bool { return !c.Wide() && c != "ISO-2022-JP" }

// EndsInsideCharacter reports whether the next byte after data is a character's second, even if it looks like ASCII.
func (c Charset) EndsInsideCharacter(data []byte) (inside bool) {
	if c != GBK && c != GB18030 && c != Big5 && c != ShiftJIS {
		return false
	}
	start := len(data)
	for start > 0 && data[start-1] >= 0x80 {
		start--
	}
	for _, b := range data[start:] {
		inside = !inside && b > 0x80 && (c != ShiftJIS || b < 0xA0 || b >= 0xE0) // Shift-JIS has kana of one byte
	}
	return inside
}

func (c Charset) encoding() encoding.Encoding {
	found, _ := htmlindex.Get(string(c)) // it knows what Parse gives
	return found
}

// Holds reports whether Encode can write all of text.
func (c Charset) Holds(text string) bool {
	_, whole := c.encode(text)
	return whole
}

// Encode gives the bytes of stand-ins back, and puts "?" for the characters that the charset lacks.
func (c Charset) Encode(text string) []byte {
	data, _ := c.encode(text)
	return data
}

func (c Charset) encode(text string) (data []byte, whole bool) {
	if c.Wide() {
		text = Mark + text
	} else if IsASCII(text) {
		return []byte(text), true
	}
	encoder, whole := c.encoding().NewEncoder(), true
	if data, err := encoder.Bytes([]byte(text)); err == nil && FirstStandIn(text) < 0 {
		return data, true
	}
	for _, r := range text {
		encoded, err := encoder.String(string(r))
		switch {
		case IsStandIn(r):
			data = append(data, byte(r-firstStandIn))
		case err != nil:
			data, whole = append(data, '?'), false
		default:
			data = append(data, encoded...)
		}
	}
	return data, whole
}

// IsASCII reports whether text is the same in every charset that ExtendsASCII.
func IsASCII[T string | []byte](text T) bool {
	for i := range len(text) {
		if text[i] >= 0x80 {
			return false
		}
	}
	return true
}
