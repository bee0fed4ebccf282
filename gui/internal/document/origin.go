package document

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"gomoku/core/game"
	"gomoku/replay"
	"gomoku/replay/database"
)

// Origin is where an opened record came from. The zero value is a game that was started here.
type Origin struct {
	Path      string      // empty for pasted text and for a game of the library
	InLibrary string      // the file of a game of the library
	Stored    fs.FileInfo // that file, as it was when it was read
	Text      string      // that was pasted
	StudyOf   string      // the name of the file that a resumed study was made from
	Format    replay.Format
	Digest    game.Digest // of a file that Save may write
	Encoding  replay.Encoding
	Warnings  []replay.Warning
	// Games is kept only if there are several, of which this is the one at Index.
	Games *replay.Collection
	Index int
	// Database is the one that the explorer has opened Game from. Text then holds the record, so that its tab comes back.
	Database database.ID
	Game     database.GameID
}

// OwnFile reports whether Save may write to the path.
func (o *Origin) OwnFile() bool {
	return o.Format == replay.FormatGomoku && o.Games == nil && HasOwnExtension(o.Path)
}

// HasOwnExtension reports whether a name is that of a .gomoku file.
func HasOwnExtension(path string) bool {
	return strings.EqualFold(filepath.Ext(path), replay.Extension)
}

// HasEncoding reports whether the origin is a file whose text could be read in another way.
func (o *Origin) HasEncoding() bool {
	return o.Path != "" && o.Format != replay.FormatGomoku && o.Encoding != "" && !strings.HasPrefix(string(o.Encoding), "UTF-16")
}

// HarmedBy reports whether writing one game to path would replace the origin
// with another format, or drop its other games. It reads the disk.
func (o *Origin) HarmedBy(path string, format replay.Format) bool {
	source, sourceErr := os.Stat(o.Path)
	target, targetErr := os.Stat(path)
	return sourceErr == nil && targetErr == nil && os.SameFile(source, target) && (format != o.Format || o.Games != nil)
}

// FileName names the file that Save writes, or else another program's that the record was read from.
// A star says that the record has changed since. It is empty if there is no such file.
func (d *Document) FileName() string {
	file := d.Timeline.Snapshot.File
	if file.Path == "" && !d.Origin.OwnFile() {
		file.Path = d.Origin.Path
	}
	switch from := d.Origin.StudyOf; {
	case file.Path == "" && from != "" && !HasOwnExtension(from):
		return "*" + from // it is stored only once it has changed
	case file.Path == "":
		return ""
	case file.Behind:
		return "*" + filepath.Base(file.Path)
	default:
		return filepath.Base(file.Path)
	}
}
