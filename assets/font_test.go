package assets

import (
	"fmt"
	"testing"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/encoding"
	japanesecodes "golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

func parse(t *testing.T, face Face) *sfnt.Font {
	t.Helper()
	font, err := sfnt.Parse(Font(face))
	if err != nil {
		t.Fatalf("%+v: %v", face, err)
	}
	return font
}

func has(font *sfnt.Font, character rune) bool {
	glyph, err := font.GlyphIndex(nil, character)
	return err == nil && glyph != 0
}

func TestTheFontLeavesLatinAlone(t *testing.T) {
	font := parse(t, Face{})
	for text, want := range map[string]bool{"五子棋 あア，。！ㄱㅏ﨑": true, "Az09é×…’": false} {
		for _, character := range text {
			if has(font, character) != want {
				t.Errorf("has %q: %v", character, !want)
			}
		}
	}
}

func TestTheFontHasEachCountrysCommonCharacters(t *testing.T) {
	font := parse(t, Face{})
	for name, set := range map[string]struct {
		encoding.Encoding
		first, last, lowest, count int
	}{
		"GB 2312":            {simplifiedchinese.GBK, 0xB0A1, 0xF7FE, 0xA1, 6763},
		"Big5 level 1":       {traditionalchinese.Big5, 0xA440, 0xC67E, 0x40, 5401},
		"JIS X 0208 level 1": {japanesecodes.EUCJP, 0xB0A1, 0xCFD3, 0xA1, 2965},
		"KS X 1001 Hangul":   {korean.EUCKR, 0xB0A1, 0xC8FE, 0xA1, 2350},
	} {
		found := 0
		for code := set.first; code <= set.last; code++ {
			text, _ := set.NewDecoder().Bytes([]byte{byte(code >> 8), byte(code)})
			if code&0xFF >= set.lowest && has(font, []rune(string(text))[0]) {
				found++
			}
		}
		if found != set.count {
			t.Errorf("%s: %d of %d", name, found, set.count)
		}
	}
}

func TestEveryFaceDrawsEveryGlyphAndHasItsOwnForms(t *testing.T) {
	var buffer sfnt.Buffer
	drawn := map[string]Face{}
	for _, forms := range []Forms{SimplifiedForms, TraditionalForms, JapaneseForms} {
		for _, face := range []Face{{forms, false}, {forms, true}} {
			font := parse(t, face)
			for _, data := range [][]byte{Font(face), WordsFont(face)} {
				if kind := string(data[:4]); kind != "\x00\x01\x00\x00" {
					t.Errorf("%+v begins with %q; PDF libraries embed only TrueType outlines", face, kind)
				}
			}
			for glyph := range font.NumGlyphs() {
				if _, err := font.LoadGlyph(&buffer, sfnt.GlyphIndex(glyph), fixed.I(20), nil); err != nil {
					t.Fatalf("%+v, glyph %d: %v", face, glyph, err)
				}
			}
			glyph, _ := font.GlyphIndex(nil, '骨')
			segments, _ := font.LoadGlyph(&buffer, glyph, fixed.I(20), nil)
			outline := fmt.Sprint(segments)
			if other, ok := drawn[outline]; ok {
				t.Errorf("骨 is the same in %+v and %+v", face, other)
			}
			drawn[outline] = face
		}
	}
}
