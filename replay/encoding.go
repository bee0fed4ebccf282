package replay

import (
	"errors"

	"gomoku/replay/internal/charset"
)

// Encoding names a character encoding, such as "UTF-8" or "Big5". Load also
// knows the other usual names of those that Encodings lists, such as "gb2312".
type Encoding string

// ErrEncoding is returned by Load for an Encoding that it does not know.
var ErrEncoding = errors.New("unknown encoding")

// Encodings lists the encodings to offer when the guess was wrong.
func Encodings() []Encoding {
	var all []Encoding
	for _, set := range charset.All() {
		all = append(all, Encoding(set))
	}
	return all
}
