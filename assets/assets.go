// Package assets holds the files that are built into the program.
package assets

import _ "embed"

//go:embed icon.png
var icon []byte

//go:embed font/GomokuSansCJK.otf
var font []byte

// Icon returns the app's icon, a PNG of 256 by 256 pixels.
// The bytes are shared: do not change them.
func Icon() []byte { return icon }

// Font returns an OpenType font with the common Chinese characters, kana and
// their punctuation. It has no Latin letters or digits, so a toolkit draws
// those in its own fonts. The bytes are shared: do not change them.
func Font() []byte { return font }
