package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"runtime"
	"slices"
	"sync"

	"gomoku/core"
	"gomoku/core/game"
)

// A journal is a heading and then entries. docs/file-format.md describes it.
const (
	journalSignature = "gomoku-journal "
	journalHeading   = journalSignature + "1\n"
	// notesPerCarrier is small, so that all cores share the work and no buffer grows large.
	notesPerCarrier = 512
)

var errNoEntry = errors.New("the journal has no whole entry")

func isJournal(start []byte) bool { return bytes.HasPrefix(start, []byte(journalSignature)) }

// appendEntry appends what makes record of a version whose tree was old. All but the links
// goes inside small .gomoku texts, so a journal holds exactly what a whole file would.
func appendEntry(out []byte, record *game.Record, old *game.Tree) ([]byte, error) {
	if err := checkEnd(record); err != nil {
		return nil, &FileError{Fault: FaultDamaged, Cause: err}
	}
	patch := record.Since(old)
	batches := slices.Collect(slices.Chunk(patch.Notes, notesPerCarrier))
	texts, errs := make([][]byte, 1+len(batches)), make([]error, 1+len(batches))
	var encoding sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for first := range min(cores, len(batches)) {
		encoding.Go(func() {
			for i := first; i < len(batches); i += cores {
				texts[1+i], errs[1+i] = encodeReadable(carrierOf(batches[i]))
			}
		})
	}
	texts[0], errs[0] = encode(headOf(record))
	if errs[0] == nil {
		_, errs[0] = decode(texts[0])
	}
	encoding.Wait()
	if err := errors.Join(errs...); err != nil {
		return nil, &FileError{Fault: FaultDamaged, Cause: err}
	}
	end := binary.LittleEndian.AppendUint32(nil, uint32(record.End))
	return appendSealed(out, append([][]byte{end, patch.Links}, texts...)), nil
}

// encodeReadable refuses a note that is past the reader's limits, which would cost the whole journal.
// It reads back only a text with a long line, since each note has a line to itself.
func encodeReadable(record *game.Record) ([]byte, error) {
	const longLine = 64 << 10
	text, err := encode(record)
	for line := range bytes.Lines(text) {
		if len(line) > longLine {
			_, err = decode(text)
			break
		}
	}
	return text, err
}

// headOf is a record with no line but the reviewed one, without which the review could not be read.
func headOf(record *game.Record) *game.Record {
	head, line := *record, record.LineTo(reviewedEnd(record))
	head.Tree, head.End = line.Tree, line.End
	return &head
}

// carrierOf hangs the notes on a line of passes.
func carrierOf(notes []game.Note) *game.Record {
	carrier := game.New(game.Setup{Rules: core.Rules{Size: core.MaxSize, Line: core.MinLine, Variant: core.Unjudged}, First: core.Black})
	for _, note := range notes {
		carrier.End = carrier.Fork(carrier.End)
		carrier.SetNote(carrier.End, note)
	}
	return carrier
}

// sealSize is that of a part's length and checksum.
const sealSize = 8

// appendSealed puts its length and checksum before each part, and before them all. It allocates once, as they may be large.
func appendSealed(out []byte, parts [][]byte) []byte {
	size := sealSize
	for _, part := range parts {
		size += sealSize + len(part)
	}
	start := len(out)
	out = slices.Grow(out, size)[:start+sealSize]
	for _, part := range parts {
		out = append(append(out, sealOf(part)...), part...)
	}
	copy(out[start:], sealOf(out[start+sealSize:]))
	return out
}

func sealOf(part []byte) []byte {
	length := binary.LittleEndian.AppendUint32(nil, uint32(len(part)))
	return binary.LittleEndian.AppendUint32(length, crc32.ChecksumIEEE(part))
}

// unsealed returns the parts before the first that is torn. None is empty, so zeros that a power cut left are none.
func unsealed(data []byte) (parts [][]byte) {
	for len(data) > sealSize {
		length, sum, rest := binary.LittleEndian.Uint32(data), binary.LittleEndian.Uint32(data[4:]), data[sealSize:]
		if length == 0 || uint64(length) > uint64(len(rest)) || crc32.ChecksumIEEE(rest[:length]) != sum {
			break
		}
		parts, data = append(parts, rest[:length]), rest[length:]
	}
	return parts
}

// decodeJournal returns the judged record as of the last whole entry. The error is a *FileError.
func decodeJournal(data []byte) (*game.Record, error) {
	entries, known := bytes.CutPrefix(data, []byte(journalHeading))
	if !known {
		return nil, &FileError{Fault: FaultNewer}
	}
	var patches []game.Patch
	var end, head []byte
	for _, entry := range unsealed(entries) {
		parts := unsealed(entry)
		if len(parts) < 3 || len(parts[0]) != 4 {
			return nil, &FileError{Fault: FaultDamaged, Cause: game.ErrPatch}
		}
		notes, err := carriedNotes(parts[3:])
		if err != nil {
			return nil, err
		}
		end, head, patches = parts[0], parts[2], append(patches, game.Patch{Links: parts[1], Notes: notes})
	}
	if len(patches) == 0 {
		return nil, &FileError{Fault: FaultDamaged, Cause: errNoEntry}
	}
	record, err := decode(head)
	if err != nil {
		return nil, err
	}
	record.End = game.NodeID(binary.LittleEndian.Uint32(end))
	if record.Tree, err = game.Rebuild(patches, record.End); err != nil {
		return nil, &FileError{Fault: FaultDamaged, Cause: err}
	}
	if err := record.Validate(); err != nil {
		return nil, &FileError{Fault: FaultIllegal, Cause: err}
	}
	return record, nil
}

func carriedNotes(texts [][]byte) (notes []game.Note, err error) {
	for _, text := range texts {
		carrier, err := decode(text)
		if err != nil {
			return nil, err
		}
		for _, id := range carrier.Path(carrier.End) {
			notes = append(notes, carrier.Note(id))
		}
	}
	return notes, nil
}
