package library

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"os"
	"path/filepath"

	"gomoku/replay/internal/atomicfile"
)

// indexVersion must change whenever a row's fields or their meaning do. Any other version is ignored.
const indexVersion = "gomoku-index 6\n"

// stamp tells whether a file has changed.
type stamp struct{ Size, Modified int64 }

// row is a stored Entry.
type row struct {
	Name   string
	Stamp  stamp
	Entry  Entry
	Stones []byte
}

// sealOf starts the index: its version, and a checksum of the rest.
func sealOf(body []byte) []byte {
	sum := sha256.Sum256(body)
	return append([]byte(indexVersion), sum[:]...)
}

// readIndex returns the rows by name, or none if the index is unusable.
func readIndex(path string) map[string]*row {
	const sealSize = len(indexVersion) + sha256.Size
	data, _ := os.ReadFile(path)
	if len(data) < sealSize || !bytes.HasPrefix(data, sealOf(data[sealSize:])) {
		return nil
	}
	var rows []row
	if gob.NewDecoder(bytes.NewReader(data[sealSize:])).Decode(&rows) != nil {
		return nil
	}
	known := make(map[string]*row, len(rows))
	for i := range rows {
		known[rows[i].Name] = &rows[i]
	}
	return known
}

// writeIndex leaves out files that did not open, which a newer program or other
// permissions may yet open. If it fails, the next listing is only slower.
func writeIndex(path string, entries []Entry, stamps []stamp) {
	rows := make([]row, 0, len(entries))
	for i, e := range entries {
		if e.Err == nil {
			name := filepath.Base(e.Path)
			e.Path = ""
			rows = append(rows, row{name, stamps[i], e, e.stones})
		}
	}
	var body bytes.Buffer
	if gob.NewEncoder(&body).Encode(rows) == nil {
		_ = atomicfile.Write(path, append(sealOf(body.Bytes()), body.Bytes()...))
	}
}
