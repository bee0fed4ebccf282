package assets

import (
	"bytes"
	"image/png"
	"testing"

	"golang.org/x/image/font/sfnt"
)

func TestTheIconHasTheSizeThatPackagesInstallItAs(t *testing.T) {
	picture, err := png.Decode(bytes.NewReader(Icon()))
	if err != nil {
		t.Fatal(err)
	}
	if size := picture.Bounds().Size(); size.X != 256 || size.Y != 256 {
		t.Errorf("the icon is %v", size)
	}
}

func TestTheFontHasChineseAndLeavesLatinAlone(t *testing.T) {
	face, err := sfnt.Parse(Font())
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{"五子棋 王张鑫婷 對龍 あア，。！": true, "Az09é×…’": false} {
		for _, character := range text {
			if glyph, err := face.GlyphIndex(nil, character); err != nil || (glyph != 0) != want {
				t.Errorf("%q has glyph %d (%v)", character, glyph, err)
			}
		}
	}
}
