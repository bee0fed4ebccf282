package database

import (
	"archive/zip"
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/pierrec/lz4/v4"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
	"gomoku/replay/internal/atomicfile"
)

// A part is two files of one name. The first is a zip of four members. docs/database.md describes them.
const (
	gamesExtension = ".games"
	indexExtension = ".index"

	recordsMember = "records"
	headersMember = "headers"
	textsMember   = "texts"
	linesMember   = "lines"
)

// pack gives an entry its record as a compressed .gomoku text.
func (e *entry) pack(record *game.Record) error {
	text, err := replay.Bytes(record)
	if err != nil {
		return err
	}
	if len(text) > replay.MaxFileSize {
		return &replay.FileError{Fault: replay.FaultTooLarge}
	}
	room := make([]byte, lz4.CompressBlockBound(len(text)))
	n, err := lz4.CompressBlock(text, room, nil)
	e.packed = slices.Clone(room[:n])
	e.Packed, e.Unpacked, e.Checksum = uint32(n), uint32(len(text)), crc32.ChecksumIEEE(e.packed)
	return err
}

// partWriter streams the records to the disk, and keeps the rest until it is finished.
type partWriter struct {
	catalogue
	name, stem string
	file       *os.File
	buffer     *bufio.Writer
	packer     *zip.Writer
	records    io.Writer
}

func createPart(dir string) (*partWriter, error) {
	name := rand.Text()
	w := &partWriter{name: name, stem: filepath.Join(dir, name)}
	var err error
	if w.file, err = os.Create(w.stem + gamesExtension); err != nil {
		return nil, err
	}
	w.buffer = bufio.NewWriterSize(w.file, 1<<20)
	w.packer = zip.NewWriter(w.buffer)
	w.records, err = w.packer.CreateHeader(&zip.FileHeader{Name: recordsMember})
	return w, err
}

func (w *partWriter) write(e *entry) error {
	w.add(e)
	_, err := w.records.Write(e.packed)
	return err
}

func (w *partWriter) finish() error {
	texts, textsErr := json.Marshal(w.texts)
	headers, headersErr := binary.Append(nil, binary.LittleEndian, w.games)
	lines := make([]byte, 0, 2*len(w.steps))
	for _, s := range w.steps {
		lines = binary.LittleEndian.AppendUint16(lines, uint16(s))
	}
	put := func(name string, data []byte) error {
		member, err := w.packer.CreateHeader(&zip.FileHeader{Name: name})
		if err == nil {
			_, err = member.Write(data)
		}
		return err
	}
	err := cmp.Or(textsErr, headersErr, put(textsMember, texts), put(headersMember, headers), put(linesMember, lines),
		w.packer.Close(), w.buffer.Flush(), w.file.Sync(), w.file.Close())
	if err != nil {
		return err
	}
	return atomicfile.Write(w.stem+indexExtension, w.index())
}

// partFile is a part on the disk. It keeps no file open, so that a database needs no closing.
type partFile struct {
	catalogue
	stem    string
	offsets []int64 // of each record in the file
}

func (f *partFile) damaged(cause error) error {
	return &replay.FileError{Fault: replay.FaultDamaged, Cause: fmt.Errorf("%s: %w", f.stem+gamesExtension, cause)}
}

func openPart(stem string) (*partFile, error) {
	f := &partFile{stem: stem}
	err := f.read()
	if _, system := errors.AsType[*fs.PathError](err); err != nil && !system {
		err = f.damaged(err)
	}
	return f, err
}

func (f *partFile) read() error {
	packed, err := zip.OpenReader(f.stem + gamesExtension)
	if err != nil {
		return err
	}
	defer packed.Close()
	if len(packed.File) != 4 || packed.File[0].Name != recordsMember {
		return zip.ErrFormat
	}
	texts, textsErr := fs.ReadFile(packed, textsMember)
	headers, headersErr := fs.ReadFile(packed, headersMember)
	lines, linesErr := fs.ReadFile(packed, linesMember)
	offset, err := packed.File[0].DataOffset()
	if err := cmp.Or(err, textsErr, headersErr, linesErr, json.Unmarshal(texts, &f.texts)); err != nil {
		return err
	}
	f.games, f.steps = make([]header, len(headers)/binary.Size(header{})), make(line, len(lines)/2)
	for i := range f.steps {
		f.steps[i] = step(binary.LittleEndian.Uint16(lines[2*i:]))
	}
	if _, err := binary.Decode(headers, binary.LittleEndian, f.games); err != nil {
		return err
	}
	return f.locate(offset)
}

// locate finds each game's line and record, and checks all that a search takes on trust.
func (f *partFile) locate(offset int64) error {
	f.starts, f.offsets = make([]uint32, len(f.games)), make([]int64, len(f.games))
	start := 0
	for i := range f.games {
		h := &f.games[i]
		f.starts[i], f.offsets[i] = uint32(start), offset
		start, offset = start+int(h.Steps), offset+int64(h.Packed)
		if i >= partGames || start > len(f.steps) || int(max(h.Black, h.White, h.Event, h.Dated)) >= len(f.texts) ||
			h.Size > core.MaxSize || h.Outcome > game.Drawn || h.Variant > core.CaroOverline || max(h.Packed/2, h.Unpacked) > replay.MaxFileSize ||
			slices.ContainsFunc(f.line(i), func(s step) bool { return !s.fits(int(h.Size)) }) {
			return fmt.Errorf("game %d makes no sense", i+1)
		}
	}
	return nil
}

// readIndex makes the index again if it is missing or damaged.
func (f *partFile) readIndex(read func(io.ReaderAt, int64) error) error {
	try := func() error {
		file, err := os.Open(f.stem + indexExtension)
		if err != nil {
			return err
		}
		defer file.Close()
		info, err := file.Stat()
		if err != nil {
			return err
		}
		return read(file, info.Size())
	}
	if err := try(); !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, errBadIndex) {
		return err
	}
	if err := atomicfile.Write(f.stem+indexExtension, f.index()); err != nil {
		return err
	}
	return try()
}

func (f *partFile) packedRecord(file io.ReaderAt, index int) ([]byte, error) {
	packed := make([]byte, f.games[index].Packed)
	if _, err := file.ReadAt(packed, f.offsets[index]); err != nil {
		return nil, f.damaged(err)
	}
	return packed, nil
}

func (f *partFile) record(ctx context.Context, index int) (*game.Record, error) {
	file, err := os.Open(f.stem + gamesExtension)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	packed, err := f.packedRecord(file, index)
	if err != nil {
		return nil, err
	}
	text := make([]byte, f.games[index].Unpacked)
	if _, err := lz4.UncompressBlock(packed, text); err != nil || crc32.ChecksumIEEE(packed) != f.games[index].Checksum {
		return nil, f.damaged(zip.ErrChecksum)
	}
	return replay.FromBytes(ctx, text)
}

// copyTo writes all its games into another part.
func (f *partFile) copyTo(w *partWriter) error {
	file, err := os.Open(f.stem + gamesExtension)
	if err != nil {
		return err
	}
	defer file.Close()
	for i := range f.games {
		e := f.entry(i)
		if e.packed, err = f.packedRecord(file, i); err != nil {
			return err
		}
		if err := w.write(&e); err != nil {
			return err
		}
	}
	return nil
}
