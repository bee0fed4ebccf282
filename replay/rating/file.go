package rating

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"gomoku/ai/glicko"
)

// completeLine says that the results above it include all of the library's games at that time.
const completeLine = `{"format":"gomoku-results","version":1}`

// File holds a result on each line. It is only ever added to, so two running copies lose nothing, and damage costs only its own lines.
type File struct{ Path string }

// FileIn returns the file of a profile's folder.
func FileIn(folder string) File { return File{filepath.Join(folder, "results.jsonl")} }

// Stored is what a File holds.
type Stored struct {
	Results []Result
	// Complete is false if the library may hold games that Results lack.
	Complete bool
	// Damaged says that a line cannot be read, and the library has not been searched since.
	Damaged bool
}

// Read returns nothing for a file that is not there.
func (f File) Read() (stored Stored, err error) {
	data, err := os.ReadFile(f.Path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return stored, nil
	}
	for line := range bytes.Lines(bytes.TrimPrefix(data, []byte("\ufeff"))) {
		var result Result
		switch line = bytes.TrimSpace(line); {
		case len(line) == 0:
		case string(line) == completeLine:
			stored.Complete, stored.Damaged = true, false
		case json.Unmarshal(line, &result) == nil && result.valid():
			stored.Results = append(stored.Results, result)
		default:
			stored.Complete, stored.Damaged = false, true
		}
	}
	return stored, err
}

func (r *Result) valid() bool {
	const farthest = 10_000
	return !r.Started.IsZero() && !r.Ended.IsZero() && r.Score >= 0 && r.Score <= 1 &&
		r.Opponent > -farthest && r.Opponent < farthest && r.Deviation >= 0 && r.Deviation <= glicko.MaxDeviation
}

// Append adds results, and says whether they complete the file. Adding one twice does no harm.
func (f File) Append(results []Result, complete bool) error {
	var lines bytes.Buffer
	for _, result := range results {
		if err := json.NewEncoder(&lines).Encode(result); err != nil {
			return err
		}
	}
	if complete {
		lines.WriteString(completeLine + "\n")
	}
	if err := os.MkdirAll(filepath.Dir(f.Path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(f.Path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	data := lines.Bytes()
	if isTorn(file) {
		data = append([]byte{'\n'}, data...)
	}
	_, err = file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}

// isTorn reports whether the last line has no end, as after a write to a full disk.
func isTorn(file *os.File) bool {
	info, err := file.Stat()
	if err != nil || info.Size() == 0 {
		return false
	}
	var last [1]byte
	_, err = file.ReadAt(last[:], info.Size()-1)
	return err == nil && last[0] != '\n'
}
