package yixindb

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/pierrec/lz4/v4"

	"gomoku/replay"
	"gomoku/replay/internal/charset"
)

// The limits of a file.
const (
	MaxBytes   = replay.MaxFileSize // after unpacking
	MaxEntries = 5_000_000
)

// Why Read refuses a file, besides the system's reasons.
var (
	ErrForeign  = errors.New("not a Yixin or Rapfi database")
	ErrCutShort = errors.New("the database is cut short")
	ErrDamaged  = errors.New("the database is damaged")
	ErrTooLarge = fmt.Errorf("the database has more than %d positions or %d MiB", MaxEntries, MaxBytes>>20)
)

const (
	lz4Magic   = "\x04\x22\x4d\x18"
	headerKey  = "\x00\x00\x00"
	headerText = `charset="UTF-8"`
)

// File is a database in memory.
type File struct {
	Entries []Entry // each in Rapfi's orientation
	// Skipped counts the entries that name no position, and FirstSkipped is the number of the first, from 1.
	Skipped, FirstSkipped int

	declaresUTF8 bool
}

// Open is Read for a path. progress hears of the share that has been read.
func Open(ctx context.Context, path string, progress func(float64)) (*File, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular(): // opening a pipe would wait for ever
		return nil, ErrForeign
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Read(ctx, file, progress)
}

// Read takes a packed or a plain file, whole or not at all.
func Read(ctx context.Context, source io.Reader, progress func(float64)) (*File, error) {
	plain := bufio.NewReader(source)
	r := reader{in: plain}
	if magic, _ := plain.Peek(len(lz4Magic)); string(magic) == lz4Magic {
		r.in, r.packed = bufio.NewReader(lz4.NewReader(plain)), true
	}
	var count uint32
	if head := r.take(4); r.err == nil {
		count = binary.LittleEndian.Uint32(head)
	}
	f := &File{}
	for n := uint32(1); n <= count && r.err == nil; n++ {
		key, value := r.entry()
		if r.err != nil {
			break
		}
		f.add(key, value, int(n))
		// There is no signature, so the first entry must tell this file from another program's.
		if r.recognised = r.recognised || key != "" && f.Skipped == 0; !r.recognised && (key != "" || count > MaxEntries+1) {
			return nil, ErrForeign
		}
		if count > MaxEntries+1 {
			return nil, ErrTooLarge
		}
		if n%4096 == 0 {
			progress(float64(n) / float64(count))
			r.err = ctx.Err()
		}
	}
	if err := r.finish(); err != nil {
		return nil, err
	}
	return f, nil
}

func (f *File) add(key Key, value string, number int) {
	switch pos, ok := key.Position(); {
	case key == "":
	case ok:
		entry := ParseEntry(key, value)
		entry.normalise(&pos)
		f.Entries = append(f.Entries, entry)
	case len(key) >= keyHead && key[1] == 0 && key[2] == 0:
		f.declaresUTF8 = f.declaresUTF8 || strings.Contains(value, headerText)
	default:
		if f.Skipped++; f.Skipped == 1 {
			f.FirstSkipped = number
		}
	}
}

// reader keeps its first error.
type reader struct {
	in                 *bufio.Reader
	packed, recognised bool
	taken              int
	buffer             [1 << 16]byte
	err                error
}

// take returns bytes that last until the next call.
func (r *reader) take(n int) []byte {
	if r.taken += n; r.err == nil && r.taken > MaxBytes {
		r.err = ErrTooLarge
	}
	if r.err == nil {
		_, r.err = io.ReadFull(r.in, r.buffer[:n])
	}
	return r.buffer[:n]
}

func (r *reader) field() string { return string(r.take(int(binary.LittleEndian.Uint16(r.take(2))))) }

func (r *reader) entry() (key Key, value string) {
	if key = Key(r.field()); key != "" {
		value = r.field()
	}
	return key, value
}

// finish reads on to the end, where a packed file has its checksum, and names what has gone wrong.
func (r *reader) finish() error {
	if r.err == nil {
		if _, r.err = r.in.ReadByte(); errors.Is(r.err, io.EOF) {
			return nil
		}
	}
	_, system := errors.AsType[*fs.PathError](r.err)
	switch {
	case system, errors.Is(r.err, ErrTooLarge), errors.Is(r.err, context.Canceled):
		return r.err
	case !r.recognised && !r.packed:
		return ErrForeign
	case errors.Is(r.err, io.EOF), errors.Is(r.err, io.ErrUnexpectedEOF):
		return ErrCutShort
	default: // more than the count has promised, or the packing's own complaint
		return ErrDamaged
	}
}

// Unreadable samples the texts that are in some Windows code page, which the file does not name. Without any, there is no need for Decode.
func (f *File) Unreadable() (sample replay.TextSample) {
	const most = 8
	for i := 0; i < len(f.Entries) && len(sample) < most && !f.declaresUTF8; i++ {
		e := &f.Entries[i]
		if utf8.ValidString(e.Text) {
			continue
		}
		texts := strings.Split(e.Comment(), "\n")
		for _, text := range e.BoardTexts() {
			texts = append(texts, text.Words)
		}
		for _, text := range texts {
			if !utf8.ValidString(text) {
				sample = append(sample, []byte(text))
				break
			}
		}
	}
	return sample
}

// Decode turns the texts from an encoding into UTF-8. Bytes that do not fit it stay as they are.
func (f *File) Decode(encoding replay.Encoding) error {
	set, known := charset.Parse(string(encoding))
	if !known || !set.ExtendsASCII() {
		return fmt.Errorf("%q: %w", encoding, replay.ErrEncoding)
	}
	for i := range f.Entries {
		if e := &f.Entries[i]; set != charset.UTF8 && !charset.IsASCII(e.Text) {
			e.Text = string(charset.UTF8.Encode(set.Decode([]byte(e.Text))))
		}
	}
	f.declaresUTF8 = true
	return nil
}
