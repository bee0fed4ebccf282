package formats

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/replay/internal/charset"
)

const (
	libSignature  = "\xFFRenLib\xFF"
	libHeaderSize = 20
	libCentre     = 0x78
	// libCharset is that of the libraries that people exchange. The format declares none.
	libCharset = charset.GBK
)

// A record's flags.
const (
	libExtended   = 0x01
	libNoMove     = 0x02
	libStart      = 0x04
	libComment    = 0x08
	libMarked     = 0x10
	libOldComment = 0x20
	libLeaf       = 0x40
	libSibling    = 0x80
	libLabel      = 0x01 // in the second extra byte
)

// isLib also takes a file that ends inside the signature.
func isLib(head []byte) bool {
	return len(head) > 1 && strings.HasPrefix(libSignature, string(head[:min(len(head), len(libSignature))]))
}

// isOldLib tells a library without a header: a small one must read without a fault, a large one have the name.
func isOldLib(head []byte, named bool) bool {
	if head[0] != libCentre || len(head) < 2 || bytes.IndexByte(head, 0) < 0 && !named {
		return false
	}
	if len(head) == HeadSize {
		return named
	}
	trial := &reading{ctx: context.Background()}
	return trial.readLib(head) == nil && len(trial.Games[0].warnings) == 0 && !isPos(head)
}

// libRecord is one node as stored.
type libRecord struct {
	point, flags   byte
	extra          [2]byte // flags that mean nothing here
	comment, label []byte
}

type libScanner struct {
	data []byte
	at   int
}

func (s *libScanner) more() bool { return s.at < len(s.data) }

func (s *libScanner) next() (record libRecord, err error) {
	start, rest := s.at, s.data[s.at:]
	ok := len(rest) >= 2 && (rest[1]&libExtended == 0 || len(rest) >= 4)
	if ok {
		record.point, record.flags = rest[0], rest[1]
		if s.at += 2; record.flags&libExtended != 0 {
			record.extra, s.at = [2]byte{rest[2], rest[3] &^ libLabel}, s.at+2
		}
		if record.flags&libComment != 0 {
			record.comment, ok = s.text(bytes.IndexByte(s.data[s.at:], 0))
		} else if record.flags&libOldComment != 0 {
			record.comment, ok = s.oldComment()
		}
	}
	if ok && record.flags&libExtended != 0 && rest[3]&libLabel != 0 {
		record.label, ok = s.text(bytes.IndexByte(s.data[s.at:], 0))
	}
	if !ok {
		return record, &Error{Reason: ErrCutShort, Byte: start + 1, Detail: errors.New("the last move is incomplete")}
	}
	return record, nil
}

// text takes length bytes, their terminator, and the padding to an even length, which the last string may lack.
func (s *libScanner) text(length int) ([]byte, bool) {
	if length < 0 {
		return nil, false
	}
	text := s.data[s.at : s.at+length]
	s.at = min(len(s.data), s.at+(length+2)&^1)
	return text, true
}

// oldComment ends with a character that has its top bit set.
func (s *libScanner) oldComment() ([]byte, bool) {
	last := slices.IndexFunc(s.data[s.at:], func(b byte) bool { return b >= 0x80 })
	text, ok := s.text(last)
	if ok {
		text = text[:last+1]
	}
	return text, ok
}

var swedish = strings.NewReplacer("}", "å", "{", "ä", "|", "ö", "]", "Å", "[", "Ä", `\`, "Ö")

func oldText(text []byte) string {
	last := len(text) - 1
	return swedish.Replace(string(text[:last]) + string(rune(text[last]&0x7F)))
}

func (record libRecord) move() move {
	if record.point == 0 {
		return passMove
	}
	return moveAt(int(record.point-1)%16, RenjuSize-1-int(record.point-1)/16)
}

func (r *reading) readLib(data []byte) error {
	s := libScanner{data: data}
	if isLib(data) {
		if len(data) < libHeaderSize {
			return &Error{Reason: ErrCutShort, Byte: len(data), Detail: errors.New("the header is incomplete")}
		}
		if s.at = libHeaderSize; data[8] > 3 {
			return &Error{Reason: ErrForeign, Byte: 9, Detail: fmt.Errorf("RenLib version %d.%d", data[8], data[9])}
		}
	}
	r.Kind, r.File.Charset = Lib, libCharset
	if r.Source.Charset != "" && r.Source.Charset.ExtendsASCII() {
		r.File.Charset = r.Source.Charset
	}
	g := newGame(RenjuSize)
	g.Rules.Variant, g.Rules.FoulsLose = core.Renju, true // libraries show fouls on purpose
	tree := newLibTree(r, g)
	for first := true; s.more() && len(tree.path) > 0; first = false {
		record, err := s.next()
		if err == nil {
			err = cmp.Or(tree.add(record, first), r.tick(s.at, len(data)))
		}
		if err != nil {
			return err
		}
	}
	if len(bytes.Trim(data[s.at:], "\x00\x1a\r\n")) > 0 {
		g.warnings.addCause(Skipped, fmt.Errorf("the tree ends at byte %d of %d", s.at, len(data)))
	}
	// RenLib itself may promise one sibling too many. More is the sign of a cut.
	if promised := tree.finish(); promised > 1 {
		g.warnings.add(CutShort, 0, "")
	}
	if tree.err != nil {
		return tree.err
	}
	if tree.decoder.Misfits > 0 {
		r.misfit(tree.decoder.Charset, 0)
	}
	return r.add(g)
}

func libPoint(p core.Point) byte { return byte(16*(RenjuSize-1-p.Y) + p.X + 1) }
