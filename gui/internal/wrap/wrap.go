// Package wrap lets Fyne break lines of Chinese and Japanese properly. Fyne
// breaks at the last space, however early, and failing that anywhere, even
// before a full stop.
package wrap

import (
	"strings"
	"unicode"
)

// mark is a space to Fyne, and has no width in the built-in font. Fyne draws a
// space in the font of what comes before, so it can only follow that font's characters.
const mark = '\u205f'

const (
	neverFirst = "、。，．：；！？）］｝」』】〕〉》”’…·・ー～々％" + ",.:;!?)]%" + "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
	neverLast  = "（［｛「『【〔〈《"
)

// Breakable marks the places where a line may end. The result is only for showing.
// Text in other scripts, Korean included, has spaces and comes back as it is.
func Breakable(text string) string {
	if !strings.ContainsFunc(text, unspaced) {
		return text
	}
	var marked strings.Builder
	var before rune
	for _, r := range text {
		if unspaced(before) && !strings.ContainsRune(neverLast, before) && mayStartLine(r) {
			marked.WriteRune(mark)
		}
		marked.WriteRune(r)
		before = r
	}
	return marked.String()
}

// unspaced reports whether r is Han, kana, or their punctuation.
func unspaced(r rune) bool {
	return r > 0x3000 && r <= 0x30FF || r >= 0x4E00 && r <= 0x9FFF || r >= 0xFF01 && r <= 0xFF60
}

func mayStartLine(r rune) bool {
	return !unicode.IsSpace(r) && !unicode.IsMark(r) && !strings.ContainsRune(neverFirst, r)
}
