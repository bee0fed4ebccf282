package replay

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"sort"
	"strings"

	"gomoku/core/game"
	"gomoku/replay/internal/formats"
)

// The limits of a zip file. Together its members may hold what one file may.
const (
	maxMembers = 250_000
	// maxDirectory bounds the list of members, which is read whole.
	maxDirectory = 40 << 20
	// maxWasted is about a second of work on members that yield few moves or none. See workOn.
	maxWasted = 8 << 20
	// workPerMove is what a member may take for each move before it counts as waste.
	workPerMove = 16 << 10
	// maxBadMembers are named one by one.
	maxBadMembers = 200
)

func errManyMembers() error {
	return &FileError{Fault: FaultTooMany, Cause: fmt.Errorf("a zip file may hold %d files", maxMembers)}
}

func isZip(head []byte) bool {
	return bytes.HasPrefix(head, []byte("PK\x03\x04")) || bytes.HasPrefix(head, []byte("PK\x05\x06"))
}

// meteredAt fails once more than left bytes have been read.
type meteredAt struct {
	io.ReaderAt
	left int
}

func (m *meteredAt) ReadAt(p []byte, offset int64) (int, error) {
	if m.left -= len(p); m.left < 0 {
		return 0, &FileError{Fault: FaultTooMany}
	}
	return m.ReaderAt.ReadAt(p, offset)
}

// archive gathers the games of a zip file's members.
type archive struct {
	Collection
	members                 []*Collection
	firsts                  []int // each member's first game
	unpacked, wasted, moves int
}

func readZip(m *meter, raw io.ReaderAt, source formats.Source) (*Collection, error) {
	bounded := &meteredAt{raw, maxDirectory}
	list, err := zip.NewReader(bounded, int64(source.Size))
	switch _, tooMany := errors.AsType[*FileError](err); {
	case tooMany || list != nil && len(list.File) > maxMembers:
		return nil, errManyMembers()
	case list == nil:
		return nil, &FileError{Fault: FaultCutShort, Byte: source.Size, Cause: err}
	}
	bounded.left = 2 * MaxFileSize // members may share their data
	a := &archive{Collection: Collection{Format: FormatZip}}
	for i, member := range list.File {
		if m.parsed(float64(i) / float64(len(list.File))); isClutter(member) {
			continue
		}
		if a.wasted > maxWasted {
			rest := fmt.Errorf("it and %d more were not read, after so much that held no games", len(list.File)-i-1)
			a.leaveOut(member, &FileError{Fault: FaultSwollen, Cause: rest})
			break
		}
		if err := cmp.Or(a.add(m, member, source), m.ctx.Err()); err != nil {
			return nil, err
		}
	}
	if len(a.Games) == 0 {
		if len(a.Warnings) == 0 {
			return nil, &FileError{Fault: FaultEmpty}
		}
		return nil, a.refusal()
	}
	a.open = func(index int) (*game.Record, []Warning) {
		at := sort.SearchInts(a.firsts, index+1) - 1
		record, warnings := a.members[at].Game(index - a.firsts[at])
		return record, append(warnings, a.members[at].Warnings...)
	}
	return &a.Collection, nil
}

// isClutter finds folders, and what archivers and file managers add.
func isClutter(member *zip.File) bool {
	name := path.Base(member.Name)
	return member.FileInfo().IsDir() || strings.HasPrefix(member.Name, "__MACOSX/") ||
		slices.Contains([]string{".DS_Store", "Thumbs.db", "desktop.ini"}, name)
}

// add returns only the errors that end the whole file.
func (a *archive) add(m *meter, member *zip.File, source formats.Source) error {
	file, size, err := readMember(m, member, source, MaxFileSize-a.unpacked)
	moves := 0
	if err == nil {
		moves = max(file.moves, len(file.Games))
	}
	a.unpacked, a.wasted, a.moves = a.unpacked+size, a.wasted+max(0, workOn(size, err)-workPerMove*moves), a.moves+moves
	if err != nil {
		if len(a.Warnings) < maxBadMembers {
			a.leaveOut(member, err)
		}
	} else {
		a.members, a.firsts, a.Games = append(a.members, file), append(a.firsts, len(a.Games)), append(a.Games, file.Games...)
		for i := len(a.Games) - len(file.Games); i < len(a.Games); i++ {
			a.Games[i].Event = cmp.Or(a.Games[i].Event, nameOf(member))
		}
		if a.Encoding == "" || slices.ContainsFunc(file.Warnings, func(w Warning) bool { return w.Kind == WarnBadCharacters }) {
			a.Encoding = cmp.Or(file.Encoding, a.Encoding)
		}
	}
	if len(a.Games) > MaxGames || a.moves > MaxMoves {
		return &FileError{Fault: FaultTooMany}
	}
	return nil
}

func nameOf(member *zip.File) string {
	const most = 200
	return strings.ToValidUTF8(member.Name[max(0, len(member.Name)-most):], "?")
}

func (a *archive) leaveOut(member *zip.File, why error) {
	a.Warnings = append(a.Warnings, Warning{Kind: WarnBadMember, Text: nameOf(member), Cause: why})
}

// workOn weighs a member of so many bytes. Its head is searched for every format, the
// next megabytes may be parsed in vain, and the rest is only unpacked, as all of a picture is.
func workOn(size int, err error) int {
	const opening, parsed = 1 << 10, 4 << 20
	if refusal, ok := errors.AsType[*FileError](err); ok && refusal.Fault == FaultBinary {
		return opening + size/32
	}
	return opening + 8*min(size, formats.HeadSize) + min(size, parsed) + size/32
}

// readMember also returns how many bytes it has unpacked, at most room.
func readMember(m *meter, member *zip.File, source formats.Source, room int) (*Collection, int, error) {
	const encrypted = 1
	switch {
	case member.UncompressedSize64 > uint64(max(0, room)):
		return nil, 0, &FileError{Fault: FaultTooLarge}
	case member.Flags&encrypted != 0:
		return nil, 0, &FileError{Fault: FaultBinary, Cause: errors.New("it has a password")}
	}
	data, err := member.Open()
	if err != nil {
		return nil, 0, &FileError{Fault: FaultDamaged, Cause: err}
	}
	defer data.Close()
	inner := &meter{ctx: m.ctx}
	source.Data.Reset(inner.reading(data))
	source.Size, source.Tail, source.Name = int(member.UncompressedSize64), nil, path.Base(member.Name)
	source.Progress, source.Streaming = nil, func() {}
	file, err := read(inner, source)
	if err != nil {
		if err = explain(err, inner.bytesRead); errors.Is(err, zip.ErrChecksum) || errors.Is(err, zip.ErrFormat) {
			err = &FileError{Fault: FaultDamaged, Cause: err}
		}
	}
	return file, max(inner.bytesRead, inner.unpacked), err
}

// refusal gives the first member's fault, where none opens.
func (a *archive) refusal() error {
	first := a.Warnings[0]
	fault := FaultDamaged
	if refusal, ok := errors.AsType[*FileError](first.Cause); ok {
		fault = refusal.Fault
	}
	return &FileError{Fault: fault, Cause: fmt.Errorf("%q in the zip file: %w", first.Text, first.Cause)}
}
