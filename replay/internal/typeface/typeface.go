// Package typeface finds each character in the built-in fonts, and measures text, for pictures and printed sheets.
package typeface

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"gomoku/assets"
)

// Font is one of the built-in fonts.
type Font struct {
	TrueType []byte
	Outlines *opentype.Font
}

type fontKey struct {
	face assets.Face
	cjk  bool
}

// loaded keeps the fonts that have been needed.
var loaded = struct {
	sync.Mutex
	fonts map[fontKey]*Font
}{fonts: map[fontKey]*Font{}}

func load(face assets.Face, cjk bool) *Font {
	data := assets.Font(face)
	if !cjk {
		if face, data = (assets.Face{Bold: face.Bold}), goregular.TTF; face.Bold {
			data = gobold.TTF
		}
	}
	loaded.Lock()
	defer loaded.Unlock()
	key := fontKey{face, cjk}
	if loaded.fonts[key] == nil {
		outlines, err := opentype.Parse(data)
		if err != nil {
			panic(err) // the tests show the built-in fonts to be sound
		}
		loaded.fonts[key] = &Font{data, outlines}
	}
	return loaded.fonts[key]
}

// Glyph is what is drawn for a character.
type Glyph struct {
	Font   *Font
	Letter rune
	Width  float64 // in ems
}

// Find looks for the font that has r. Failing that it takes the letter without
// its accents, which keeps Vietnamese readable, and last of all an empty box.
func Find(r rune, face assets.Face) Glyph {
	const em = 1000
	bare, _ := utf8.DecodeRuneInString(norm.NFD.String(string(r)))
	for _, letter := range []rune{r, bare, '□'} {
		for _, cjk := range []bool{false, true} {
			f := load(face, cjk)
			if index, _ := f.Outlines.GlyphIndex(nil, letter); index != 0 {
				advance, _ := f.Outlines.GlyphAdvance(nil, index, fixed.I(em), font.HintingNone)
				return Glyph{f, letter, float64(advance) / 64 / em}
			}
		}
	}
	return Glyph{Font: load(face, false), Letter: r}
}

// Width is in ems.
func Width(words string, face assets.Face) (width float64) {
	for _, r := range words {
		width += Find(r, face).Width
	}
	return width
}

// Fit makes words at most room wide: first smaller, down to a share of their size, then shorter.
func Fit(words string, face assets.Face, size, room, smallest float64) (fitted string, fittedSize float64) {
	share := room / (Width(words, face) * size)
	if share >= smallest {
		return words, size * min(share, 1)
	}
	size *= smallest
	room -= Width("…", face) * size
	for i, r := range words {
		if room -= Find(r, face).Width * size; room < 0 {
			return words[:i] + "…", size
		}
	}
	return words, size
}

// longestText, in characters, is more than any line has room for.
const longestText = 300

// Plain makes one line of words. Line breaks and control characters become
// spaces; invisible ones, which could reverse what follows, are dropped.
func Plain(words string) string {
	words = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Noncharacter_Code_Point, unicode.Variation_Selector):
			return -1
		}
		return r
	}, words)
	letters := []rune(norm.NFC.String(strings.Join(strings.Fields(words), " ")))
	return string(letters[:min(len(letters), longestText)])
}
