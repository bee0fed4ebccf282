package replay

import (
	"archive/zip"
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"gomoku/replay/internal/charset"
	"gomoku/replay/internal/formats"
)

// Source is a file that may hold games, on the disk or in a zip.
type Source struct {
	// Name is its path. In a zip, that goes on from the zip's own.
	Name string
	// Share is its part of the whole work. The shares of all sources add up to 1.
	Share float64
	// Named says that it was asked for by its own path, and not found in a folder or a zip.
	Named bool

	size   int64
	member *zip.File
	piece  *sgfPiece
	err    error // why it cannot be read
}

// A batch ends at either limit, so that what is loaded from it together stays small.
const (
	batchFiles = 512
	batchBytes = 1 << 20
)

// Sources yields all that lies in files, folders and zips, in batches that may be loaded only until the next is asked for.
// Each member of a zip has a whole file's limits. What cannot be reached is a source that fails to load.
func Sources(ctx context.Context, paths []string) iter.Seq[[]Source] {
	return func(yield func([]Source) bool) {
		walk := &walker{ctx: ctx, seen: map[string]bool{}}
		for _, path := range paths {
			walk.add(path)
		}
		named := map[string]bool{}
		for _, path := range paths {
			named[filepath.Clean(path)] = true
		}
		for i, file := range walk.found {
			walk.found[i].Named = named[filepath.Clean(file.Name)]
		}
		shareOut(walk.found, 1)
		from := 0
		for i, file := range walk.found {
			if file.err != nil || !strings.EqualFold(filepath.Ext(file.Name), FormatZip.Extension()) {
				continue
			}
			if !yieldBatches(walk.found[from:i], yield) || !yieldMembers(file, yield) {
				return
			}
			from = i + 1
		}
		yieldBatches(walk.found[from:], yield)
	}
}

func shareOut(sources []Source, whole float64) {
	const opening = 4096 // what any file costs, in bytes
	var total float64
	for _, s := range sources {
		total += float64(s.size + opening)
	}
	for i, s := range sources {
		sources[i].Share = whole * float64(s.size+opening) / total
	}
}

func yieldBatches(sources []Source, yield func([]Source) bool) bool {
	for len(sources) > 0 {
		n, size := 1, sources[0].size
		for ; n < min(len(sources), batchFiles) && size+sources[n].size <= batchBytes; n++ {
			size += sources[n].size
		}
		if pieces := sources[0].pieces(); len(pieces) > 1 {
			if !yieldBatches(pieces, yield) {
				return false
			}
		} else if !yield(sources[:n]) {
			return false
		}
		sources = sources[n:]
	}
	return true
}

func yieldMembers(file Source, yield func([]Source) bool) bool {
	packed, err := zip.OpenReader(file.Name)
	if err != nil {
		return yield([]Source{file}) // Load names the cause, or finds another format
	}
	defer packed.Close()
	members := make([]Source, 0, len(packed.File))
	for _, member := range packed.File {
		if !isClutter(member) {
			members = append(members, Source{Name: file.Name + "/" + nameOf(member), size: int64(min(member.UncompressedSize64, MaxFileSize)), member: member})
		}
	}
	if len(members) == 0 {
		return yield([]Source{file})
	}
	shareOut(members, file.Share)
	return yieldBatches(members, yield)
}

// walker lists files. It follows links, and takes no file or folder twice.
type walker struct {
	ctx   context.Context
	seen  map[string]bool
	found []Source
}

func (w *walker) add(path string) {
	resolved, err := filepath.EvalSymlinks(path)
	if err == nil {
		resolved, err = filepath.Abs(resolved)
	}
	if err != nil {
		w.found = append(w.found, Source{Name: path, err: err})
		return
	}
	w.addResolved(path, resolved)
}

func (w *walker) addResolved(path, resolved string) {
	if w.seen[resolved] || w.ctx.Err() != nil {
		return
	}
	w.seen[resolved] = true
	info, err := os.Stat(path)
	switch {
	case err != nil:
	case info.IsDir():
		err = w.addFolder(path, resolved)
	default:
		w.found = append(w.found, Source{Name: path, size: info.Size(), err: checkRegular(info)})
	}
	if err != nil {
		w.found = append(w.found, Source{Name: path, err: err})
	}
}

func (w *walker) addFolder(path, resolved string) error {
	entries, err := os.ReadDir(path)
	for _, entry := range entries {
		switch name := entry.Name(); {
		case name[0] == '.' || name == "__MACOSX" || name == "Thumbs.db" || name == "desktop.ini":
		case entry.Type()&fs.ModeSymlink != 0:
			w.add(filepath.Join(path, name))
		default:
			w.addResolved(filepath.Join(path, name), filepath.Join(resolved, name))
		}
	}
	return err
}

var memberBuffers = sync.Pool{New: func() any { return bufio.NewReaderSize(nil, formats.HeadSize) }}

// Load is the function of that name, for a source. The members of a zip report no progress.
func (s *Source) Load(ctx context.Context, options LoadOptions) (*Collection, error) {
	if s.err != nil {
		return nil, s.err
	}
	if s.piece != nil {
		return s.piece.load(ctx, options)
	}
	if s.member == nil {
		return Load(ctx, s.Name, options)
	}
	set, known := charset.Parse(string(options.Encoding))
	if !known && options.Encoding != "" {
		return nil, fmt.Errorf("%q: %w", options.Encoding, ErrEncoding)
	}
	buffer := memberBuffers.Get().(*bufio.Reader)
	defer memberBuffers.Put(buffer)
	file, _, err := readMember(&meter{ctx: ctx}, s.member, formats.Source{Data: buffer, Charset: set}, MaxFileSize)
	return file, cmp.Or(ctx.Err(), err)
}
