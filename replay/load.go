package replay

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/flate"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"gomoku/replay/internal/charset"
	"gomoku/replay/internal/formats"
)

// LoadOptions steer Load. The zero value will do.
type LoadOptions struct {
	// Encoding, unless empty, replaces the one that the file declares or its format implies.
	Encoding Encoding
	// Progress, unless nil, is called now and then on the loading goroutine with the share done, rising from 0 to 1.
	Progress func(done float64)
}

// Load opens a file of any known format, which it tells by the content; the file may be gzipped, or a zip of such files.
// The error is a *FileError, ErrEncoding, the context's, or the system's if the file cannot be read.
func Load(ctx context.Context, path string, options LoadOptions) (*Collection, error) {
	size, err := sizeToRead(path)
	if err != nil {
		return nil, err
	}
	if startsAsJournal(path) {
		return loadJournal(ctx, path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return load(ctx, file, size, filepath.Base(path), options)
}

// LoadBytes is Load for what is already in memory, such as pasted text.
func LoadBytes(ctx context.Context, data []byte, options LoadOptions) (*Collection, error) {
	if len(data) > MaxFileSize {
		return nil, &FileError{Fault: FaultTooLarge}
	}
	return load(ctx, bytes.NewReader(data), len(data), "", options)
}

func load(ctx context.Context, raw io.ReaderAt, size int, name string, options LoadOptions) (*Collection, error) {
	set, known := charset.Parse(string(options.Encoding))
	if !known && options.Encoding != "" {
		return nil, fmt.Errorf("%q: %w", options.Encoding, ErrEncoding)
	}
	meter := &meter{ctx: ctx, report: options.Progress, size: size, readingShare: 0.1}
	source := formats.Source{
		Data: bufio.NewReaderSize(meter.reading(io.NewSectionReader(raw, 0, MaxFileSize+1)), formats.HeadSize), Size: size, Name: name, Charset: set,
		Progress: meter.parsed, Streaming: func() { meter.readingShare = lastShare },
	}
	if size > formats.HeadSize {
		tail := make([]byte, 4096)
		if _, err := raw.ReadAt(tail, int64(size-len(tail))); err == nil {
			source.Tail = tail
		}
	}
	var collection *Collection
	var err error
	if head, _ := source.Data.Peek(4); isZip(head) {
		collection, err = readZip(meter, raw, source)
	} else {
		collection, err = read(meter, source)
	}
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return nil, explain(err, meter.bytesRead)
	}
	meter.show(1)
	return collection, nil
}

// ownStart is the start of a JSON object. Other programs' formats that start with a brace go on without a quote.
var ownStart = regexp.MustCompile(`^\s*\{\s*(?:"|$)`)

// isOwn tells a .gomoku file from other JSON by its name, its signature or its moves.
// Under that name, another program's file is thus refused and not guessed at.
func isOwn(head string, source formats.Source) bool {
	return ownStart.MatchString(head) && (strings.EqualFold(filepath.Ext(source.Name), Extension) ||
		strings.Contains(head, signature) || strings.Contains(head, `"do"`) || bytes.Contains(source.Tail, []byte(signature)))
}

func read(meter *meter, source formats.Source) (*Collection, error) {
	// A .pos file may start with any bytes.
	isPos := strings.EqualFold(filepath.Ext(source.Name), FormatPos.Extension())
	if head, _ := source.Data.Peek(3); string(head) == "\x1F\x8B\x08" && !isPos {
		unpacked, err := gzip.NewReader(source.Data)
		if err != nil {
			return nil, err
		}
		source.Data = bufio.NewReaderSize(&limited{unpacking{unpacked, meter}, MaxFileSize}, formats.HeadSize)
		source.Size, source.Tail, source.Name = 0, nil, strings.TrimSuffix(source.Name, ".gz")
	}
	head, err := source.Data.Peek(formats.HeadSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	set := cmp.Or(source.Charset, charset.Marked(head), charset.UTF8)
	if isPos && len(head) > 0 && int(head[0]) == len(head)-1 || !isOwn(set.Decode(head), source) {
		file, err := formats.Read(meter.ctx, source)
		if err != nil {
			return nil, err
		}
		return foreignCollection(file), nil
	}
	// The chosen encoding is then that of the carried text, not of the JSON around it.
	head, _ = source.Data.Peek(formats.HeadSize)
	carried := source.Charset != "" && carriesEncoding.Match(head)
	if carried {
		set = charset.UTF8
	}
	var text io.Reader = source.Data
	if set != charset.UTF8 {
		text = set.NewDecoder().Reader(text)
	}
	source.Streaming()
	record, err := decodeFrom(meter.ctx, text)
	if err == nil && carried {
		err = Reread(record, Encoding(source.Charset))
	}
	if err != nil {
		return nil, err
	}
	return ownCollection(record, Encoding(set)), nil
}

var faultOfReason = map[error]Fault{
	formats.ErrEmpty: FaultEmpty, formats.ErrForeign: FaultForeign, formats.ErrBinary: FaultBinary,
	formats.ErrDamaged: FaultDamaged, formats.ErrCutShort: FaultCutShort, formats.ErrTooMany: FaultTooMany,
	formats.ErrOtherGame: FaultOtherGame, formats.ErrBoardSize: FaultBoardSize, formats.ErrLinkOnly: FaultLinkOnly,
	formats.ErrSwollen: FaultSwollen, formats.ErrLongLine: FaultLongLine,
}

// explain turns the readers' and the unpacker's errors into a *FileError.
func explain(err error, bytesRead int) error {
	if _, ok := errors.AsType[*FileError](err); ok {
		return err
	}
	if refusal, ok := errors.AsType[*formats.Error](err); ok {
		return &FileError{Fault: faultOfReason[refusal.Reason], Line: refusal.Line, Byte: refusal.Byte, Cause: refusal.Detail}
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return &FileError{Fault: FaultCutShort, Byte: bytesRead, Cause: errors.New("the packed data has no end")}
	}
	if offset, ok := errors.AsType[flate.CorruptInputError](err); ok {
		return &FileError{Fault: FaultDamaged, Byte: int(offset), Cause: errors.New("the packed data is corrupt")}
	}
	if errors.Is(err, gzip.ErrChecksum) || errors.Is(err, gzip.ErrHeader) {
		return &FileError{Fault: FaultDamaged, Cause: err}
	}
	return err
}
