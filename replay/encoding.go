package replay

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"

	"gomoku/core/game"
	"gomoku/replay/internal/charset"
	"gomoku/replay/internal/formats"
)

// Encoding names a character encoding, such as "UTF-8" or "Big5". Load
// knows the names that web browsers know, such as "gb2312" and "koi8-r".
type Encoding = game.Encoding

// UTF8 is the encoding of text that is already in the program, such as pasted text.
const UTF8 = Encoding(charset.UTF8)

// ErrEncoding is returned for an Encoding that is not known.
var ErrEncoding = errors.New("unknown encoding")

// Encodings lists the encodings to offer.
func Encodings() []Encoding {
	var all []Encoding
	for _, set := range charset.All() {
		all = append(all, Encoding(set))
	}
	return all
}

// Reread takes the text that a record has from another program's file back to its bytes, and reads those in
// another encoding. What was typed since stays. A record without an Info.Encoding has no such text.
func Reread(record *game.Record, encoding Encoding) error {
	from := formats.CharsetOf(record)
	to, known := charset.Parse(string(encoding))
	if !known || !to.ExtendsASCII() {
		return fmt.Errorf("%q: %w", encoding, ErrEncoding)
	}
	if from == "" {
		return nil
	}
	decoder := to.NewDecoder()
	record.Reword(func(text string, typed bool) string {
		if charset.IsASCII(text) {
			return text
		}
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			if (!typed || charset.FirstStandIn(line) >= 0) && from.Holds(line) {
				lines[i] = decoder.Text(from.Encode(line))
			}
		}
		return strings.Join(lines, "\n")
	})
	record.Info.Encoding, record.Info.Unread = Encoding(to), decoder.Misfits > 0
	return decoder.Err()
}

// carriesEncoding finds, at the head of a .gomoku file, the key which says that its text came from another file's bytes.
var carriesEncoding = regexp.MustCompile(`"encoding"\s*:`)

// unreadWarnings warns of a record that holds bytes which did not fit.
func unreadWarnings(record *game.Record) []Warning {
	if !record.Info.Unread {
		return nil
	}
	return []Warning{{Kind: WarnBadCharacters, Text: string(record.Info.Encoding)}}
}

// TextSample is some of a file's text as bytes, to be previewed in each encoding.
type TextSample [][]byte

const (
	sampleTexts = 8
	sampleRunes = 40 // of each text
	sampleGames = 500
)

// SampleOf samples a record whose text was read in an encoding.
func SampleOf(record *game.Record, encoding Encoding) TextSample {
	return TextSample(nil).with(record.Texts, encoding)
}

// Sample samples the first games that have text other than ASCII.
func (c *Collection) Sample() (sample TextSample) {
	for index := 0; index < min(len(c.Games), sampleGames) && len(sample) < sampleTexts; index++ {
		record, _ := c.Game(index)
		sample = sample.with(record.Texts, cmp.Or(record.Info.Encoding, c.Encoding))
	}
	return sample
}

// with prefers texts that did not fit, since they tell the encodings apart.
func (s TextSample) with(texts iter.Seq[string], encoding Encoding) TextSample {
	set, known := charset.Parse(string(encoding))
	if !known || !set.ExtendsASCII() {
		return s
	}
	var fitting TextSample
	for text := range texts {
		if len(s) == sampleTexts {
			break
		}
		if charset.FirstStandIn(text) >= 0 {
			s = s.add(set, text)
		} else if len(fitting) < sampleTexts && !charset.IsASCII(text) {
			fitting = fitting.add(set, text)
		}
	}
	return append(s, fitting[:min(len(fitting), sampleTexts-len(s))]...)
}

// add takes the text's first line that is not ASCII.
func (s TextSample) add(set charset.Charset, text string) TextSample {
	for line := range strings.SplitSeq(text, "\n") {
		if charset.IsASCII(line) {
			continue
		}
		if data := set.Encode(line); !slices.ContainsFunc(s, func(seen []byte) bool { return slices.Equal(seen, data) }) {
			return append(s, data)
		}
		break
	}
	return s
}

// In returns the sample's texts as an encoding reads them, and how many of them have bytes that do not fit it.
func (s TextSample) In(encoding Encoding) (texts []string, misfits int) {
	set, known := charset.Parse(string(encoding))
	if !known {
		return nil, len(s)
	}
	for _, data := range s {
		decoder := set.NewDecoder()
		text := charset.Shown(decoder.Text(data))
		misfits += min(1, decoder.Misfits)
		if runes := []rune(text); len(runes) > sampleRunes {
			text = string(runes[:sampleRunes]) + "…"
		}
		texts = append(texts, text)
	}
	return texts, misfits
}
