package replay

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

// source is a file's text. It finds the line to blame only when something is wrong.
type source []byte

// sourceOf drops a byte-order mark, and converts the UTF-16 that one may announce.
func sourceOf(data []byte) source {
	if bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || bytes.HasPrefix(data, []byte{0xFE, 0xFF}) {
		if text, err := unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Bytes(data); err == nil {
			return text
		}
	}
	return bytes.TrimPrefix(data, []byte("\uFEFF"))
}

// parse checks the signature and the version before the rest, which a later version may have changed.
func (s source) parse() (*document, error) {
	if len(bytes.TrimSpace(s)) == 0 {
		return nil, &FileError{Fault: FaultEmpty}
	}
	var doc document
	// After a value of the wrong type, Unmarshal still fills in the others.
	err := json.Unmarshal(s, &doc)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		if !s.looksSigned() {
			return nil, &FileError{Fault: FaultForeign}
		}
		return nil, damaged(s.lineAt(syntax.Offset-1), err)
	}
	switch {
	case doc.Format != signature:
		return nil, &FileError{Fault: FaultForeign}
	case doc.Version > formatVersion:
		return nil, &FileError{Fault: FaultNewer, Version: doc.Version}
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, damaged(s.lineAt(mismatch.Offset-1), wrongType(mismatch))
	}
	if err != nil {
		return nil, damaged(0, err)
	}
	if !utf8.Valid(s) {
		return nil, damaged(s.firstLineNotUTF8(), errors.New("the text is not UTF-8"))
	}
	return &doc, nil
}

func wrongType(mismatch *json.UnmarshalTypeError) error {
	key := cmp.Or(mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:], "moves")
	return fmt.Errorf("%q cannot hold this %s", key, mismatch.Value)
}

var signaturePattern = regexp.MustCompile(`"format"\s*:\s*"` + signature + `"`)

// looksSigned tells whether text that is not JSON was once a game, even one cut short inside its signature.
func (s source) looksSigned() bool {
	start := s[:min(len(s), 4096)]
	squeezed := bytes.Join(bytes.Fields(start), nil)
	whole := []byte(`{"format":"` + signature)
	return signaturePattern.Match(start) || bytes.HasPrefix(whole, squeezed)
}

func damaged(line int, cause error) error {
	return &FileError{Fault: FaultDamaged, Line: line, Cause: cause}
}

func (s source) lineAt(offset int64) int {
	return 1 + bytes.Count(s[:max(0, offset)], []byte("\n"))
}

func (s source) firstLineNotUTF8() int {
	number := 0
	for line := range bytes.Lines(s) {
		if number++; !utf8.Valid(line) {
			break
		}
	}
	return number
}

// seek returns a decoder that has just read a key of the outer object, or nil if there is no such key.
func (s source) seek(key string) *json.Decoder {
	decoder := json.NewDecoder(bytes.NewReader(s))
	var skipped json.RawMessage
	for _, err := decoder.Token(); err == nil && decoder.More(); err = decoder.Decode(&skipped) {
		if token, _ := decoder.Token(); token == key {
			return decoder
		}
	}
	return nil
}

// lineOfKey returns 0 if the key is missing.
func (s source) lineOfKey(key string) int {
	if decoder := s.seek(key); decoder != nil {
		return s.lineAt(decoder.InputOffset())
	}
	return 0
}

// lineOfMove returns the line on which an entry of "moves" starts, counting the entries from 0.
func (s source) lineOfMove(index int) int {
	decoder := s.seek("moves")
	if decoder == nil {
		return 0
	}
	var entry json.RawMessage
	_, err := decoder.Token()
	for ; err == nil && index >= 0; index-- {
		err = decoder.Decode(&entry)
	}
	if err != nil {
		return 0
	}
	return s.lineAt(decoder.InputOffset() - int64(len(entry)))
}
