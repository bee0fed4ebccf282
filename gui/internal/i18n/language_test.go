package i18n

import (
	"go/ast"
	"go/token"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode"

	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/sfnt"

	"gomoku/assets"
)

func TestTheSystemsFirstKnownLanguageIsUsed(t *testing.T) {
	for preferred, want := range map[string]string{
		"": "en", "C": "en", "de": "en", "ru-RU vi": "en", "en-GB ja": "en", "fr-FR zh-CN en": "zh-Hans",
		"zh": "zh-Hans", "zh-SG": "zh-Hans", "zh-Hans-HK": "zh-Hans",
		"zh-TW": "zh-Hant", "zh-HK en": "zh-Hant", "zh-MO": "zh-Hant", "zh-Hant": "zh-Hant", "zh-Hant-CN": "zh-Hant",
		"ja-JP en-US": "ja", "ko-KR": "ko",
	} {
		if got := Nearest(strings.Fields(preferred)); got != want {
			t.Errorf("%q: got %s, want %s", preferred, got, want)
		}
	}
}

func TestEachLanguageHasItsReadersForms(t *testing.T) {
	for tag, want := range map[string]assets.Face{
		"en": {}, "zh-Hans": {Bold: true}, "zh-Hant": {Forms: assets.TraditionalForms, Bold: true},
		"ja": {Forms: assets.JapaneseForms, Bold: true}, "ko": {Forms: assets.JapaneseForms, Bold: true},
	} {
		if regular, bold := For(tag).Faces(); bold != want || regular != (assets.Face{Forms: want.Forms}) {
			t.Errorf("%s: got %+v and %+v", tag, regular, bold)
		}
	}
}

// literals returns every string and character that the code under gui/ spells out.
func literals(t *testing.T) (texts []string) {
	t.Helper()
	for _, file := range sources(t, token.NewFileSet()) {
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok {
				text, _ := strconv.Unquote(literal.Value) // a number gives none
				texts = append(texts, text)
			}
		}
	}
	return texts
}

// undrawn returns the characters that none of the fonts has.
func undrawn(t *testing.T, texts []string, fonts ...[]byte) string {
	t.Helper()
	left := slices.Compact(slices.Sorted(slices.Values([]rune(strings.Join(texts, "")))))
	for _, data := range fonts {
		font, err := sfnt.Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		left = slices.DeleteFunc(left, func(r rune) bool {
			glyph, err := font.GlyphIndex(nil, r)
			return unicode.IsControl(r) || err == nil && glyph != 0
		})
	}
	return string(left)
}

func TestEveryCharacterIsDrawnWithNoSystemFont(t *testing.T) {
	inCode, symbols := literals(t), theme.DefaultSymbolFont().Content()
	for _, language := range Languages() {
		texts := slices.AppendSeq(slices.Clone(inCode), maps.Values(catalogue(t, language)))
		regular, bold := For(language.Tag).Faces()
		left := undrawn(t, texts, assets.WordsFont(regular), theme.DefaultTextFont().Content(), symbols) +
			undrawn(t, texts, assets.WordsFont(bold), theme.DefaultTextBoldFont().Content(), symbols)
		if left != "" {
			t.Errorf("%s: no glyphs for %q; run make font", language.Tag, left)
		}
	}
}

func TestDatesFollowTheLanguage(t *testing.T) {
	started := time.Date(2025, time.March, 9, 8, 5, 0, 0, time.Local)
	for _, c := range []struct{ tag, stated, want string }{
		{"en", "", "2025-03-09 08:05"}, {"ja", "", "2025/03/09 08:05"},
		{"ko", "1998-12-31", "1998.12.31"}, {"zh-Hant", "spring 1998", "spring 1998"},
	} {
		if got := For(c.tag).Date(c.stated, started); got != c.want {
			t.Errorf("%s: got %q, want %q", c.tag, got, c.want)
		}
	}
}
