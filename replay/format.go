package replay

import (
	"path/filepath"
	"strings"
)

// Format is a kind of game file. docs/other-formats.md describes those of other programs.
type Format uint8

// The formats.
const (
	FormatGomoku Format = iota + 1
	FormatSGF
	FormatPSQ
	FormatRec
	FormatLib
	FormatPos
	FormatRIF
	FormatPlayOK
	FormatC5
	FormatText
	FormatSav
	FormatBDT
	FormatZip
)

var formatNames = map[Format]struct{ name, extension string }{
	FormatGomoku: {"Gomoku", Extension},
	FormatSGF:    {"SGF", ".sgf"},
	FormatPSQ:    {"Piskvork", ".psq"},
	FormatRec:    {"Gomocup", ".rec"},
	FormatLib:    {"RenLib", ".lib"},
	FormatPos:    {"Pos", ".pos"},
	FormatRIF:    {"RenjuNet", ".rif"},
	FormatPlayOK: {"PlayOK", ".txt"},
	FormatC5:     {"C5", ".txt"},
	FormatText:   {"Text", ".txt"},
	FormatSav:    {"Yixin", ".sav"},
	FormatBDT:    {"BDT", ".bdt"},
	FormatZip:    {"Zip", ".zip"},
}

// String returns the format's name, such as "RenLib".
func (f Format) String() string { return formatNames[f].name }

// Extension returns the usual end of a file's name, with its dot.
func (f Format) Extension() string { return formatNames[f].extension }

// WritableFormats lists the formats that Export writes, the program's own first.
func WritableFormats() []Format {
	return []Format{FormatGomoku, FormatSGF, FormatPSQ, FormatLib, FormatPos, FormatText}
}

// FormatFor returns the writable format that a file's extension asks for.
func FormatFor(path string) (Format, bool) {
	for _, format := range WritableFormats() {
		if strings.EqualFold(filepath.Ext(path), format.Extension()) {
			return format, true
		}
	}
	return 0, false
}

// ReadableExtensions lists the extensions that a file picker should show. Load itself goes by content.
func ReadableExtensions() []string {
	return []string{
		Extension, ".sgf", ".psq", ".rec", ".lib", ".pos", ".rif", ".sav", ".bdt", ".txt", ".pgn", ".csv", ".tsv", ".json", ".xml", ".gz", ".zip",
	}
}
