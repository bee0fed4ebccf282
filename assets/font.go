package assets

import _ "embed"

// font/cut.py writes these. As bytes they stay in the program's file until they are read; an embed.FS would copy them.
var (
	//go:embed font/whole/SC-Regular.ttf
	wholeSC []byte
	//go:embed font/whole/SC-Bold.ttf
	wholeSCBold []byte
	//go:embed font/whole/TC-Regular.ttf
	wholeTC []byte
	//go:embed font/whole/TC-Bold.ttf
	wholeTCBold []byte
	//go:embed font/whole/JP-Regular.ttf
	wholeJP []byte
	//go:embed font/whole/JP-Bold.ttf
	wholeJPBold []byte
	//go:embed font/words/SC-Regular.ttf
	wordsSC []byte
	//go:embed font/words/SC-Bold.ttf
	wordsSCBold []byte
	//go:embed font/words/TC-Regular.ttf
	wordsTC []byte
	//go:embed font/words/TC-Bold.ttf
	wordsTCBold []byte
	//go:embed font/words/JP-Regular.ttf
	wordsJP []byte
	//go:embed font/words/JP-Bold.ttf
	wordsJPBold []byte
)

// Forms are one region's way to draw the characters that several share, such as 直, 骨 and 。.
type Forms uint8

// The forms that the fonts have.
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

// Font returns a TrueType font with the common Chinese characters, kana, Hangul and their punctuation.
// It has no Latin letters or digits, so a toolkit draws those in its own fonts. Do not change the bytes.
func Font(face Face) []byte {
	return face.among([][2][]byte{{wholeSC, wholeSCBold}, {wholeTC, wholeTCBold}, {wholeJP, wholeJPBold}})
}

// WordsFont returns the part of Font that the window's own words need, in the languages that use the face.
func WordsFont(face Face) []byte {
	return face.among([][2][]byte{{wordsSC, wordsSCBold}, {wordsTC, wordsTCBold}, {wordsJP, wordsJPBold}})
}

// among picks from a regular and a bold font for each of the forms.
func (f Face) among(fonts [][2][]byte) []byte {
	if int(f.Forms) >= len(fonts) {
		f.Forms = SimplifiedForms
	}
	if f.Bold {
		return fonts[f.Forms][1]
	}
	return fonts[f.Forms][0]
}
