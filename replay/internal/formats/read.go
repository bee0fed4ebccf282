// Package formats reads and writes other programs' game files, a file of
// source for each. docs/other-formats.md describes them.
package formats

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"regexp"
	"strings"

	"gomoku/replay/internal/charset"
	"gomoku/replay/internal/movetext"
)

// The limits of one file.
const (
	MaxFileSize = 256 << 20 // bytes, after unpacking
	MaxMoves    = 20_000_000
	MaxGames    = 1_000_000
)

// HeadSize is how much of a file decides its format.
const HeadSize = 64 << 10

// Kind is a format.
type Kind uint8

// The formats.
const (
	SGF Kind = iota + 1
	PSQ
	Rec
	Lib
	Pos
	RIF
	PlayOK
	C5
	Text
	Sav
	BDT
)

// Source is a file to read.
type Source struct {
	Data      *bufio.Reader // buffering at least HeadSize
	Size      int           // a hint for allocating
	Tail      []byte        // the file's last few thousand bytes, if they can be had without reading the rest
	Name      string        // without its folder; may be empty
	Charset   charset.Charset
	Progress  func(done float64) // through the data, once that is in memory
	Streaming func()             // called if reading the data is all the work there is
}

// File is what was read.
type File struct {
	Kind     Kind
	Charset  charset.Charset
	Games    []*Game
	Warnings Warnings
	Moves    int // as counted against MaxMoves
}

// reading is the state that all readers share.
type reading struct {
	File
	Source
	ctx          context.Context
	moves, ticks int
	effort       int  // see spend
	unread       bool // some bytes did not fit the charset
}

// Read tells the format by the content. The error is an *Error, the context's, or that of Source.Data.
func Read(ctx context.Context, source Source) (*File, error) {
	r := &reading{Source: source, ctx: ctx}
	if err := r.read(); err != nil {
		return nil, err
	}
	if len(r.Games) == 0 {
		return nil, refuse(ErrEmpty, 0, "it holds no game")
	}
	r.noteEncodings()
	r.Moves = r.moves
	return &r.File, nil
}

func (r *reading) read() error {
	head, err := r.Data.Peek(HeadSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	switch {
	case len(head) == 0:
		return &Error{Reason: ErrEmpty}
	case r.named(".pos") && isPos(head):
		return r.readPos(head)
	case isLib(head) || isOldLib(head, r.named(".lib")):
		data, err := r.rest()
		if err != nil {
			return err
		}
		return r.readLib(data)
	}
	head = bytes.Clone(head) // reading on reuses the buffer
	err = r.readText(head)
	if !errors.Is(err, ErrForeign) && !errors.Is(err, ErrBinary) && !errors.Is(err, ErrEmpty) {
		return err
	}
	// A .pos file has no signature, so it is the last resort.
	if r.File, r.unread = (File{}), false; isPos(head) {
		return r.readPos(head)
	}
	if r.named(".pos") && int(head[0]) >= len(head) && errors.Is(err, ErrBinary) {
		return &Error{Reason: ErrCutShort, Byte: len(head)}
	}
	return err
}

func (r *reading) named(extension string) bool {
	return strings.HasSuffix(strings.ToLower(r.Name), extension)
}

// rest reads the data into one buffer. Growing that would hold a large file twice, so packed data past
// a few megabytes gets room for the largest file at once: the system backs only the pages that are used.
func (r *reading) rest() ([]byte, error) {
	const small = 2 << 20
	buffer := bytes.NewBuffer(make([]byte, 0, r.Size+bytes.MinRead))
	if r.Size == 0 {
		if n, err := buffer.ReadFrom(io.LimitReader(r.Data, small)); n < small || err != nil {
			return buffer.Bytes(), err
		}
		buffer = bytes.NewBuffer(append(make([]byte, 0, MaxFileSize+HeadSize), buffer.Bytes()...))
	}
	_, err := buffer.ReadFrom(r.Data)
	return buffer.Bytes(), err
}

func (r *reading) readText(head []byte) error {
	chosen := cmp.Or(r.Source.Charset, charset.Marked(head))
	if at := binaryAt(string(head)); at >= 0 && !chosen.Wide() {
		return &Error{Reason: ErrBinary, Byte: at + 1}
	}
	r.File.Charset = cmp.Or(chosen, declaredInXML(head), charset.UTF8)
	start := r.File.Charset.Decode(head)
	if binaryAt(start) >= 0 {
		return &Error{Reason: ErrBinary}
	}
	if r.Kind = recognise(narrow(start)); r.Kind == RIF {
		r.Streaming()
		return r.readRIF()
	}
	data, err := r.rest()
	if err != nil {
		return err
	}
	if r.Kind == SGF {
		return r.readSGF(data, chosen)
	}
	text, err := r.decode(data)
	if err != nil {
		return err
	}
	if strings.TrimSpace(text) == "" {
		return &Error{Reason: ErrEmpty}
	}
	return r.parse(text)
}

func (r *reading) parse(text string) error {
	switch r.Kind {
	case PSQ:
		return r.readPSQ(text)
	case Rec:
		return r.readRec(text)
	case PlayOK:
		return r.readPlayOK(text)
	case C5:
		return r.readC5(narrow(text))
	case Sav:
		return r.readSav(text)
	case BDT:
		return r.readBDT(text)
	default:
		return r.readMoveText(text)
	}
}

// signatures may stand anywhere in the head, since people write words before a record. The earliest wins.
var signatures = []struct {
	kind    Kind
	pattern *regexp.Regexp
}{
	{SGF, regexp.MustCompile(`^\s*\(\s*(?:;|$)|` + sgfStart.String())},
	{SGF, regexp.MustCompile(sgfBareMoves.String() + `[^()]*$`)},
	{PSQ, psqStart},
	{RIF, regexp.MustCompile(`<(?:database|games)[\s>/]`)},
	{PlayOK, regexp.MustCompile(playOKStart.String() + "|" + playOKLink.String())},
	{C5, c5Start},
	{BDT, bdtStart},
	{Sav, savStart},
}

// otherXML finds what a list of games in XML may have, and the reader of RenjuNet's would miss.
var otherXML = regexp.MustCompile(`<(?:result|size|record)\b|<move\s+\w|<game\s[^>]*\b(?:(?:black|white)="[^\d"]|(?:winner|moves|result|size)=)`)

func recognise(start string) Kind {
	kind, first := Text, len(start)
	if start = plainLines(start); strings.HasPrefix(start, `{"`) {
		return Text // whatever its strings hold
	}
	for _, signature := range signatures {
		if at := signature.pattern.FindStringIndex(start); at != nil && at[0] < first {
			kind, first = signature.kind, at[0]
		}
		if first == 0 {
			break
		}
	}
	switch {
	case kind == RIF && otherXML.MatchString(start):
		return Text
	case kind == Text && isRec(start) && !movetext.IsTable(start):
		return Rec
	}
	return kind
}

// binaryAt finds a control character that no text file holds. Byte 08 occurs in comments that came from RenLib.
func binaryAt(text string) int {
	return strings.IndexFunc(cmp.Or(strings.TrimRight(text, "\x00"), text), func(r rune) bool {
		return r < ' ' && !strings.ContainsRune("\b\t\n\v\f\r\x1a\x1b", r)
	})
}

// count charges moves, or things as costly, to the file's limit.
func (r *reading) count(moves int) error {
	if r.moves += moves; r.moves > MaxMoves {
		return &Error{Reason: ErrTooMany}
	}
	return nil
}

// tick now and then reports progress and notices cancelling. A total of 0 reports nothing.
func (r *reading) tick(done, total int) error {
	if r.ticks++; r.ticks%1024 != 0 {
		return nil
	}
	if r.Progress != nil && total > 0 {
		r.Progress(float64(done) / float64(total))
	}
	return r.ctx.Err()
}

// add takes a finished game. A tree's moves have been counted while it grew.
func (r *reading) add(g *Game) error {
	if len(r.Games) == MaxGames {
		return &Error{Reason: ErrTooMany}
	}
	if err := r.count(len(g.moves)); err != nil {
		return err
	}
	g.summarise(r.ctx)
	r.Games = append(r.Games, g)
	return r.ctx.Err()
}
