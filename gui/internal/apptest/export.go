package apptest

import (
	"gomoku/core/game"
	"gomoku/replay"
)

// Exported writes the record in front to a file of a format, and returns what is read from that.
func (r *Rig) Exported(format replay.Format) *game.Record {
	r.T.Helper()
	path := r.Path("exported" + format.Extension())
	Equal(r.T, "exporting", replay.Export(path, r.Timeline().Snapshot.Record, format), nil)
	file, err := replay.Load(r.T.Context(), path, replay.LoadOptions{})
	Equal(r.T, "reading the export", err, nil)
	record, _ := file.Game(0)
	return record
}
