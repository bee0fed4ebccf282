package picture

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

var regularFont, boldFont = builtIn(goregular.TTF), builtIn(gobold.TTF)

// cjk keeps the faces that have been needed.
var cjk = struct {
	sync.Mutex
	fonts map[assets.Face]*opentype.Font
}{fonts: map[assets.Face]*opentype.Font{}}

func (s style) cjkFont() *opentype.Font {
	cjk.Lock()
	defer cjk.Unlock()
	face := assets.Face{Forms: s.forms, Bold: s.bold}
	if cjk.fonts[face] == nil {
		cjk.fonts[face] = must(opentype.Parse(assets.Font(face)))
	}
	return cjk.fonts[face]
}

func builtIn(data []byte) func() *opentype.Font {
	return sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(data)) })
}

// must is for the built-in fonts, which the tests show to be sound.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type faceKey struct {
	font *opentype.Font
	size float64
}

// face is kept by the canvas because a face serves one goroutine only.
func (c *canvas) face(f *opentype.Font, size float64) font.Face {
	key := faceKey{f, size}
	if c.faces[key] == nil {
		c.faces[key] = must(opentype.NewFace(f, &opentype.FaceOptions{Size: size, DPI: 72}))
	}
	return c.faces[key]
}

// style is a font's size in pixels, its weight and its forms.
type style struct {
	size  float64
	bold  bool
	forms assets.Forms
}

type glyph struct {
	font   *opentype.Font
	letter rune
	width  float64 // in ems
}

// glyph finds the font that has r. Failing that it takes the letter without
// its accents, which keeps Vietnamese readable, and last of all an empty box.
func (s style) glyph(r rune) glyph {
	const em = 1000
	latin := regularFont
	if s.bold {
		latin = boldFont
	}
	bare, _ := utf8.DecodeRuneInString(norm.NFD.String(string(r)))
	for _, letter := range []rune{r, bare, '□'} {
		for _, load := range []func() *opentype.Font{latin, s.cjkFont} {
			f := load()
			if index := must(f.GlyphIndex(nil, letter)); index != 0 {
				advance := must(f.GlyphAdvance(nil, index, fixed.I(em), font.HintingNone))
				return glyph{f, letter, float64(advance) / 64 / em}
			}
		}
	}
	return glyph{font: latin(), letter: r}
}

func (s style) width(words string) (width float64) {
	for _, r := range words {
		width += s.glyph(r).width * s.size
	}
	return width
}

// fit makes t at most room wide: first smaller, down to a share of its size, then shorter.
func (t text) fit(room, smallest float64) text {
	width := t.width(t.words)
	if width <= room {
		return t
	}
	t.size *= max(room/width, smallest)
	if room/width >= smallest {
		return t
	}
	room -= t.width("…")
	for i, r := range t.words {
		if room -= t.width(string(r)); room < 0 {
			t.words = t.words[:i] + "…"
			break
		}
	}
	return t
}

// longestText, in characters, is more than any line of a picture has room for.
const longestText = 300

// plain makes one line of words. Line breaks and control characters become
// spaces; invisible ones, which could reverse what follows, are dropped.
func plain(words string) string {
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
