package charset

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestNamesInUseAreKnown(t *testing.T) {
	for name, want := range map[string]Charset{
		"gb2312": GBK, "CP950": Big5, "Shift_JIS": ShiftJIS, "latin1": Western, "utf8": UTF8, "iso-8859-5": "ISO-8859-5",
		"Morse": "", "hz-gb-2312": "", "": "",
	} {
		if got, known := Parse(name); got != want || known != (want != "") {
			t.Errorf("%q: got %q", name, got)
		}
	}
}

func TestBytesSurviveTheWrongCharset(t *testing.T) {
	texts := map[Charset]string{
		GBK: "这里应该先活三，再冲四", Big5: "許功蓋也這裡應該先活三", ShiftJIS: "表の三を止めるｱｲ", EUCKR: "오목 대회", Cyrillic: "Сушков, ход", UTF8: "黑胜 \uFFFD é",
	}
	for right, text := range texts {
		for _, wrong := range []Charset{UTF8, GBK, Big5, EUCKR, Western} {
			data := right.Encode(strings.Repeat(text, 20))
			if garbled := wrong.Decode(data); !utf8.ValidString(garbled) || !bytes.Equal(wrong.Encode(garbled), data) {
				t.Errorf("%s as %s: got %.40q", right, wrong, garbled)
			}
		}
	}
}

func TestAnyBytesSurviveAsUTF8(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		data := append([]byte("x"), rapid.SliceOfN(rapid.SampledFrom([]byte("a\\\xE9\xBB\x91\xEF\xBF\xBD\xF0\x9F")), 0, 300).Draw(t, "data")...)
		decoder := UTF8.NewDecoder()
		text := decoder.Text(data)
		streamed, err := io.ReadAll(UTF8.NewDecoder().Reader(iotest.OneByteReader(bytes.NewReader(data))))
		if err != nil || string(streamed) != text || !bytes.Equal(UTF8.Encode(text), data) || (decoder.Misfits == 0) != utf8.Valid(data) {
			t.Fatalf("got %q and %q, %d misfits, %v", text, streamed, decoder.Misfits, err)
		}
	})
}

func TestEndlessMisfitsAreNoText(t *testing.T) {
	decoder := UTF8.NewDecoder()
	if text := decoder.Text(bytes.Repeat([]byte{0xFF}, 4*maxMisfits)); !errors.Is(decoder.Err(), ErrNotText) || len(text) > 5*maxMisfits {
		t.Errorf("got %d bytes, %v", len(text), decoder.Err())
	}
}
