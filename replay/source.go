package replay

import (
	"bytes"
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
)

const (
	// sourceChunk is the most that is read between two looks at the context.
	sourceChunk = 64 << 10
	// signedWithin is how far into a damaged file its signature is sought.
	signedWithin = 4096
)

// errPastStop is a source's refusal to be read further.
var errPastStop = errors.New("past the stop")

// source hands a file's text to the JSON decoder. It counts the lines on the way, and keeps only the last chunk.
type source struct {
	ctx  context.Context
	text io.Reader
	// stop is the offset that may not be passed, which bounds what the decoder holds.
	stop int64
	// failure is the context's or the reader's error.
	failure error

	head  []byte // the start of the text
	chunk []byte
	end   int64 // the offset after chunk
	// breaks counts the line ends before chunk[counted].
	breaks, counted int
}

func (s *source) Read(p []byte) (int, error) {
	if s.failure == nil {
		s.failure = s.ctx.Err()
	}
	if s.failure != nil {
		return 0, s.failure
	}
	if s.end > s.stop {
		return 0, errPastStop
	}
	n, err := s.text.Read(p[:min(len(p), sourceChunk)])
	if !errors.Is(err, io.EOF) {
		s.failure = err
	}
	if n > 0 {
		s.lineAt(s.end)
		s.head = append(s.head, p[:min(n, signedWithin-len(s.head))]...)
		s.chunk, s.counted = append(s.chunk[:0], p[:n]...), 0
		s.end += int64(n)
	}
	return n, err
}

// lineAt returns the line of an offset in the last chunk. Offsets must be asked for in rising order.
func (s *source) lineAt(offset int64) int {
	if upTo := len(s.chunk) - int(max(0, s.end-offset)); upTo > s.counted {
		s.breaks += bytes.Count(s.chunk[s.counted:upTo], []byte("\n"))
		s.counted = upTo
	}
	return 1 + s.breaks
}

var signaturePattern = regexp.MustCompile(`"format"\s*:\s*"` + signature + `"`)

// looksSigned tells whether text that is not JSON was once a game, even one cut short inside its signature.
func (s *source) looksSigned() bool {
	more, _ := io.ReadAll(io.LimitReader(s.text, int64(signedWithin-len(s.head)))) // what has come will do
	head := slices.Concat(s.head, more)
	squeezed := bytes.Join(bytes.Fields(head), nil)
	return signaturePattern.Match(head) || len(squeezed) > 0 && bytes.HasPrefix([]byte(`{"format":"`+signature), squeezed)
}
