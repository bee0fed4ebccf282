package picture

import (
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"

	"gomoku/assets"
	"gomoku/replay/internal/typeface"
)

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

func (s style) face() assets.Face { return assets.Face{Forms: s.forms, Bold: s.bold} }

func (s style) width(words string) float64 { return typeface.Width(words, s.face()) * s.size }

// fit makes t at most room wide: first smaller, down to a share of its size, then shorter.
func (t text) fit(room, smallest float64) text {
	t.words, t.size = typeface.Fit(t.words, t.face(), t.size, room, smallest)
	return t
}
