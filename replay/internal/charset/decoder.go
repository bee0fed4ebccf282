package charset

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/transform"
)

// A byte that does not fit the charset becomes a stand-in: the private character firstStandIn plus the byte.
const firstStandIn = 0x10FE00

// IsStandIn reports whether r stands for a byte that did not fit.
func IsStandIn(r rune) bool { return r&^0xFF == firstStandIn }

// FirstStandIn returns the offset of the first byte that did not fit, or -1.
func FirstStandIn(text string) int {
	if strings.IndexByte(text, 0xF4) < 0 { // with which each starts
		return -1
	}
	return strings.IndexFunc(text, IsStandIn)
}

// Shown puts U+FFFD for each stand-in.
func Shown(text string) string {
	return strings.Map(func(r rune) rune {
		if IsStandIn(r) {
			return utf8.RuneError
		}
		return r
	}, text)
}

// maxMisfits bounds the time and room that stand-ins take.
const maxMisfits = 2 << 20

// ErrNotText is a Decoder's error after millions of bytes that do not fit.
var ErrNotText = errors.New("too many bytes do not fit the encoding")

// Decoder is the library's decoder, but for what that would replace by U+FFFD: it keeps those bytes as stand-ins.
type Decoder struct {
	Charset Charset
	Misfits int // bytes so far
	inner   transform.Transformer
}

// NewDecoder returns a decoder for the texts of one file.
func (c Charset) NewDecoder() *Decoder { return &Decoder{Charset: c, inner: c.encoding().NewDecoder()} }

// Decode is Text for a short text on its own.
func (c Charset) Decode(data []byte) string { return c.NewDecoder().Text(data) }

// Text drops a byte-order mark. It stops early if Err says so.
func (d *Decoder) Text(data []byte) string {
	if d.Charset == UTF8 && utf8.Valid(data) || d.Charset.ExtendsASCII() && IsASCII(data) {
		return string(bytes.TrimPrefix(data, []byte(Mark)))
	}
	before := d.Misfits
	text, _, _ := transform.Bytes(d, data)
	text = bytes.TrimPrefix(text, []byte(Mark))
	if d.Misfits == before || len(data) > maxMisfits {
		return string(text)
	}
	// The charset is likely the wrong one, so what fitted by chance must give its bytes back too.
	if d.Charset == UTF8 {
		return fragile.ReplaceAllStringFunc(string(text), func(sign string) string { return allStandIns([]byte(sign)) })
	}
	if !bytes.Equal(d.Charset.Encode(string(text)), data) { // some characters have two codes
		return allStandIns(data)
	}
	return string(text)
}

// fragile is the controls and the space that readers tidy away.
var fragile = regexp.MustCompile(`[\x{80}-\x{A0}]`)

func allStandIns(data []byte) string {
	var text strings.Builder
	for _, b := range data {
		if b < utf8.RuneSelf {
			text.WriteByte(b)
		} else {
			text.WriteRune(firstStandIn + rune(b))
		}
	}
	return text.String()
}

// Err returns ErrNotText or nil.
func (d *Decoder) Err() error {
	if d.Misfits > maxMisfits {
		return ErrNotText
	}
	return nil
}

// Reader is Text for a stream.
func (d *Decoder) Reader(r io.Reader) io.Reader { return transform.NewReader(r, d) }

// Reset implements transform.Transformer.
func (d *Decoder) Reset() { d.inner.Reset() }

const replacement = string(utf8.RuneError)

// Transform implements transform.Transformer. It finds the bytes behind a U+FFFD by decoding again, with room only up to it.
func (d *Decoder) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	if !d.Charset.ExtendsASCII() {
		return d.inner.Transform(dst, src, atEOF) // these have a state, and cannot go back
	}
	const step, room = 64, 16 // room is for the stand-ins of one character
	for d.Err() == nil {
		if len(dst)-written < step+room {
			return written, read, transform.ErrShortDst
		}
		out, in := dst[written:written+step], src[read:]
		made, used, err := d.inner.Transform(out, in, atEOF)
		if at := bytes.Index(out[:made], []byte(replacement)); at >= 0 {
			_, good, _ := d.inner.Transform(out[:at], in, atEOF)
			_, bad, _ := d.inner.Transform(out[at:at+len(replacement)], in[good:], atEOF)
			used = good + max(bad, 1)
			made, err = len(d.appendMisfit(dst[written:written+at], in[good:used])), transform.ErrShortDst
		}
		if written, read = written+made, read+used; !errors.Is(err, transform.ErrShortDst) {
			return written, read, err
		}
	}
	return written, read, d.Err()
}

func (d *Decoder) appendMisfit(text, misfit []byte) []byte {
	if d.Charset == UTF8 && string(misfit) == replacement {
		return append(text, misfit...) // the file itself holds one
	}
	for _, b := range misfit {
		text = utf8.AppendRune(text, firstStandIn+rune(b))
	}
	d.Misfits += len(misfit)
	return text
}
