package teaching

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gomoku/replay"
)

// Format is the name that a file gives of itself.
type Format string

// The formats.
const (
	SetFormat     Format = "gomoku-set"
	ResultsFormat Format = "gomoku-results"
)

// Extension ends the name of such a file.
func (f Format) Extension() string { return "." + string(f) }

const (
	version = 1
	// MaxFileSize is in bytes. The fullest set on the largest board takes less than half.
	MaxFileSize = 2 << 20
)

// Why a file is refused, besides a *replay.FileError, ErrFull and the system's errors.
var (
	ErrNotSet     = errors.New("not a set of problems")
	ErrNotResults = errors.New("not a pupil's results")
	ErrTooLarge   = fmt.Errorf("the file is larger than %d MiB", MaxFileSize>>20)
)

func (f Format) mismatch() error {
	if f == SetFormat {
		return ErrNotSet
	}
	return ErrNotResults
}

// header is the part of a file that every version shares.
type header struct {
	Format  Format `json:"format"`
	Version int    `json:"version"`
}

var signature = regexp.MustCompile(`^\s*\{[^{\[]*"format"\s*:\s*"(gomoku-set|gomoku-results)"`)

// FormatOf tells a file by its start, or else by its name. It returns "" for any other.
func FormatOf(path string) Format {
	const headSize = 1024
	head, _ := readText(path, headSize) // whoever goes on to read it meets the same error
	if found := signature.FindSubmatch(head); found != nil {
		return Format(found[1])
	}
	for _, format := range []Format{SetFormat, ResultsFormat} {
		if strings.EqualFold(filepath.Ext(path), format.Extension()) {
			return format
		}
	}
	return ""
}

// readText returns the start of a file as UTF-8. It keeps away from pipes and devices, which may never end.
func readText(path string, most int64) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, &replay.FileError{Fault: replay.FaultFolder}
	case !info.Mode().IsRegular():
		return nil, &replay.FileError{Fault: replay.FaultForeign}
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), most))
}

func readDocument[D setDocument | resultsDocument](path string, format Format) (document D, err error) {
	data, err := readText(path, MaxFileSize+1)
	switch {
	case err != nil:
		return document, err
	case len(bytes.TrimSpace(data)) == 0:
		return document, &replay.FileError{Fault: replay.FaultEmpty}
	case len(data) > MaxFileSize:
		return document, ErrTooLarge
	}
	var head header
	switch err := json.Unmarshal(data, &head); {
	case err != nil && signature.Match(data):
		return document, damagedJSON(data, err)
	case head.Format != format:
		return document, format.mismatch()
	case head.Version > version:
		return document, &replay.FileError{Fault: replay.FaultNewer, Version: head.Version}
	case head.Version < 1:
		return document, damaged(errors.New("it has no version"))
	}
	if err := json.Unmarshal(data, &document); err != nil {
		return document, damagedJSON(data, err)
	}
	return document, nil
}

func damaged(cause error) *replay.FileError {
	return &replay.FileError{Fault: replay.FaultDamaged, Cause: cause}
}

func damagedJSON(data []byte, cause error) error {
	fault := damaged(cause)
	lineAt := func(offset int64) int { return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n")) }
	if syntax, ok := errors.AsType[*json.SyntaxError](cause); ok {
		fault.Line = lineAt(syntax.Offset)
	} else if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](cause); ok {
		fault.Line, fault.Cause = lineAt(mistyped.Offset), fmt.Errorf("%q has the wrong kind of value", mistyped.Field)
	}
	return fault
}

func writeDocument[D setDocument | resultsDocument](path string, document D) error {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(document); err != nil {
		return err
	}
	return replay.WriteFile(path, data.Bytes())
}

// readOwn reads a file of the data folder. One that is missing is the zero value, and so is a damaged one, which is moved aside.
func readOwn[T Set | Results](path string, read func(string) (T, error)) (value T, setAside string, err error) {
	value, err = read(path)
	fault, isFault := errors.AsType[*replay.FileError](err)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = nil
	case isFault && fault.Fault != replay.FaultNewer, errors.Is(err, ErrNotSet), errors.Is(err, ErrNotResults):
		setAside, err = replay.MoveAside(path)
	}
	return value, setAside, err
}

// writeOwn makes the folder of a file in the data folder first.
func writeOwn(path string, write func(string) error) error {
	const private = 0o700
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, private); err != nil {
		return err
	}
	replay.Sweep(dir)
	return write(path)
}
