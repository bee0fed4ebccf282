package assets

import (
	"bytes"
	_ "embed"
	"encoding/binary"
)

// font/cut.py writes these. The font ends with its outlines, and a layer
// replaces some of them: six whole fonts would not fit in the program.
var (
	//go:embed font/GomokuSansCJK.otf
	wholeFont []byte
	//go:embed font/traditional.layer
	traditional []byte
	//go:embed font/japanese.layer
	japanese []byte
	//go:embed font/simplified-bold.layer
	simplifiedBold []byte
	//go:embed font/traditional-bold.layer
	traditionalBold []byte
	//go:embed font/japanese-bold.layer
	japaneseBold []byte
)

// Forms are one region's way to draw the characters that several share, such as 直, 骨 and 。.
type Forms uint8

// The forms that the font has.
const (
	SimplifiedForms Forms = iota
	TraditionalForms
	JapaneseForms
)

// Face picks one of the built-in fonts. All have the same characters and widths.
type Face struct {
	Forms Forms
	Bold  bool
}

// Font returns an OpenType font with the common Chinese characters, kana,
// Hangul and their punctuation. It has no Latin letters or digits, so a toolkit
// draws those in its own fonts. Each call for any but the zero Face puts 2 MB
// together anew. The bytes may be shared: do not change them.
func Font(face Face) []byte {
	layers := face.layers()
	if len(layers) == 0 {
		return wholeFont
	}
	table, start := outlineTable(wholeFont)
	own := index(wholeFont[outlinesStart(wholeFont[start:])+start:])
	merged := make([][]byte, own.count())
	for _, layer := range append([]index{own}, layers...) {
		for glyph := range merged {
			if outline := layer.at(glyph); len(outline) > 0 {
				merged[glyph] = outline
			}
		}
	}
	font := appendOutlines(wholeFont[:len(wholeFont)-len(own)], merged)
	binary.BigEndian.PutUint32(font[table+12:], uint32(len(font)-start))
	return font
}

// layers lists what the face lays over the whole font, the topmost last.
func (f Face) layers() []index {
	switch f {
	case Face{TraditionalForms, false}:
		return []index{traditional}
	case Face{JapaneseForms, false}:
		return []index{japanese}
	case Face{SimplifiedForms, true}:
		return []index{simplifiedBold}
	case Face{TraditionalForms, true}:
		return []index{simplifiedBold, traditionalBold}
	case Face{JapaneseForms, true}:
		return []index{simplifiedBold, japaneseBold}
	default:
		return nil
	}
}

// outlineTable finds the CFF table's entry in a font's directory, and the table itself.
func outlineTable(font []byte) (entry, start int) {
	entry = bytes.Index(font, []byte("CFF "))
	return entry, int(binary.BigEndian.Uint32(font[entry+8:]))
}

// outlinesStart reads the place of the outlines in a CFF table. cut.py writes
// it last in the top dictionary, as four bytes and an operator.
func outlinesStart(table []byte) int {
	const header = 4
	names := index(table[header:])
	top := names[names.offset(1):].at(0)
	return int(binary.BigEndian.Uint32(top[len(top)-5:]))
}

// index is a CFF INDEX: a list of outlines or the like, whose offsets have three bytes.
type index []byte

const indexHeader, offsetSize = 3, 3

func (x index) count() int { return int(binary.BigEndian.Uint16(x)) }

func (x index) offset(item int) int {
	b := x[indexHeader+offsetSize*item:]
	return indexHeader + offsetSize*(x.count()+1) - 1 + (int(b[0])<<16 | int(b[1])<<8 | int(b[2]))
}

func (x index) at(item int) []byte { return x[x.offset(item):x.offset(item+1)] }

// appendOutlines returns a copy of head that ends with an INDEX of the items.
func appendOutlines(head []byte, items [][]byte) []byte {
	offsets := append(binary.BigEndian.AppendUint16(nil, uint16(len(items))), offsetSize, 0, 0, 1)
	end := 1
	for _, item := range items {
		end += len(item)
		offsets = append(offsets, byte(end>>16), byte(end>>8), byte(end))
	}
	return bytes.Join(append([][]byte{head, offsets}, items...), nil)
}
