package charset

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	sampleSize = 16 << 10
	// declaredBonus lets a declaration settle a close call, and no more.
	declaredBonus = 0.3
)

// Marked returns the charset that the start of a file shows beyond doubt, by a
// byte-order mark or by UTF-16's zeros, or else "".
func Marked(head []byte) Charset {
	switch {
	case bytes.HasPrefix(head, []byte{0xFF, 0xFE}):
		return UTF16LE
	case bytes.HasPrefix(head, []byte{0xFE, 0xFF}):
		return UTF16BE
	case bytes.HasPrefix(head, []byte("\uFEFF")):
		return UTF8
	}
	head = head[:min(len(head), sampleSize)]
	var low, high int // ASCII characters, by the place of their zero
	for i := 0; i+1 < len(head); i += 2 {
		if a, b := head[i], head[i+1]; b == 0 && a != 0 && a < utf8.RuneSelf {
			low++
		} else if a == 0 && b != 0 && b < utf8.RuneSelf {
			high++
		}
	}
	switch most := max(1, len(head)/6); {
	case low > most && low > 8*high:
		return UTF16LE
	case high > most && high > 8*low:
		return UTF16BE
	}
	return ""
}

// Guess picks the charset in which unmarked text reads most like a language.
// Valid UTF-8 always wins. What the file declares, which may be "", is only a hint.
func Guess(data []byte, declared Charset) Charset {
	if utf8.Valid(data) {
		return UTF8
	}
	return likeliest(sampleOf(data), declared)
}

// GuessLegacy is Guess for a format whose programs do not write UTF-8. A few GBK
// characters can be valid UTF-8 by chance, though seldom in sequences of three bytes.
func GuessLegacy(data []byte) Charset {
	sample := sampleOf(data)
	if len(sample) == 0 || utf8.Valid(data) && bytes.ContainsFunc(data, func(r rune) bool { return r >= 0x800 }) {
		return UTF8
	}
	return likeliest(sample, "")
}

func likeliest(sample []byte, declared Charset) Charset {
	best, bestScore := GBK, -1e9
	// The first of equals wins. EUC-KR and Windows-1250 look too much like others to be guessed undeclared.
	for _, c := range []Charset{GBK, Big5, ShiftJIS, UTF8, Western, Cyrillic, EUCKR, Central} {
		if (c == EUCKR || c == Central) && c != declared {
			continue
		}
		score := c.score(sample)
		if c == declared && c != UTF8 {
			score += declaredBonus
		}
		if score > bestScore {
			best, bestScore = c, score
		}
	}
	return best
}

// sampleOf gathers the first non-ASCII stretches, each with a little of the ASCII around it.
func sampleOf(data []byte) []byte {
	var sample []byte
	high := func(i int) bool { return i >= 0 && i < len(data) && data[i] >= utf8.RuneSelf }
	for i := 0; i < len(data) && len(sample) < sampleSize; i++ {
		if high(i) || high(i+1) || high(i-1) || high(i-2) {
			sample = append(sample, data[i])
		}
	}
	return sample
}

// score is the mean likelihood of the non-ASCII characters, about 1 for everyday text.
func (c Charset) score(sample []byte) float64 {
	runes := []rune(" " + c.Decode(sample) + " ")
	var sum, count float64
	for i, r := range runes {
		if r >= utf8.RuneSelf {
			sum += c.likelihood(runes[i-1], r, runes[i+1])
			count++
		}
	}
	if c == Cyrillic && count <= 4 {
		sum *= 0.8 // so few letters read as a Chinese name just as well
	}
	return sum / max(1, count)
}

// gameWords holds characters that records use much, in their Chinese and Japanese forms.
const gameWords = "黑黒白胜勝负負败敗和棋局手先后後必禁连連珠五四三子月星花浦的是不一开開谱譜第王李张張陈陳林"

func (c Charset) likelihood(before, r, after rune) float64 {
	latin := func(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }
	switch {
	case r == utf8.RuneError || unicode.IsControl(r) || unicode.Is(unicode.Co, r):
		return -2
	case c == UTF8 && r >= 0x800:
		return 1.5 // seldom valid by chance
	case c == Western || c == Central || c == UTF8:
		return letterLikelihood(r, latin(before) || latin(after), before >= utf8.RuneSelf && after >= utf8.RuneSelf)
	case c == Cyrillic:
		return cyrillicLikelihood(before, r, latin(before) || latin(after))
	case strings.ContainsRune(gameWords, r):
		return 1.5
	case unicode.IsLower(before) && latin(before) && unicode.IsLetter(r):
		return 0.6 * c.commonness(r) // more likely an accented letter that swallowed its neighbour
	}
	return c.commonness(r)
}

func letterLikelihood(r rune, inWord, crowded bool) float64 {
	switch {
	case crowded:
		return -0.5
	case unicode.IsLetter(r) && inWord:
		return 0.9
	case strings.ContainsRune("\u00a0‘’“”–—…×½°·€", r):
		return 0.7
	}
	return 0
}

func cyrillicLikelihood(before, r rune, besideLatin bool) float64 {
	switch russian := r >= 'А' && r <= 'я' || r == 'ё'; {
	case !russian || besideLatin:
		return 0
	case unicode.IsLower(r):
		return 0.95
	case unicode.IsLetter(before):
		return -0.5
	}
	return 0.7
}

// commonness uses the standards' own order: each lists its everyday characters in a block of their own.
func (c Charset) commonness(r rune) float64 {
	code := c.Encode(string(r))
	if len(code) != 2 {
		return 0
	}
	within := func(from, to int) bool { n := int(code[0])<<8 | int(code[1]); return n >= from && n <= to }
	switch euc := code[1] >= 0xA1; {
	case c == GBK && euc && (within(0xB0A1, 0xD7F9) || within(0xA1A1, 0xA1FE) || within(0xA3A1, 0xA3FE)),
		c == Big5 && (within(0xA440, 0xC67E) || within(0xA140, 0xA1FE)),
		c == ShiftJIS && (within(0x8140, 0x8396) || within(0x889F, 0x9872)),
		c == EUCKR && euc && within(0xB0A1, 0xC8FE):
		return 1
	case c == GBK && euc && within(0xD8A1, 0xF7FE):
		return 0.6
	}
	return 0.3
}
