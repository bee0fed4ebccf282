package replay

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gomoku/core/game"
	"gomoku/replay/internal/atomicfile"
	"gomoku/replay/internal/charset"
	"gomoku/replay/internal/formats"
)

const (
	choicesName    = "encodings.json"
	choicesVersion = 1
	maxChoices     = 500
	maxChoicesSize = 4 << 20
	// fingerprinted is how much of a file's start stands for its content.
	fingerprinted = 1 << 20
)

// EncodingChoices remembers the encodings that were chosen for the latest few hundred files, in a data folder.
type EncodingChoices struct{ Dir string }

type choicesFile struct {
	Version int              `json:"version"`
	Files   []encodingChoice `json:"files"` // the latest first
}

type encodingChoice struct {
	Path     string   `json:"path"`
	Content  string   `json:"content"`
	Encoding Encoding `json:"encoding"`
}

// For returns the encoding that was chosen for a file, or "". A file is known by its content, so it may be moved, and
// what replaces it starts afresh. A library, which cannot declare an encoding, also keeps its choice when it is edited.
func (c EncodingChoices) For(path string) Encoding {
	choices := c.read()
	if len(choices) == 0 {
		return ""
	}
	wanted := choiceOf(path, "")
	found := slices.IndexFunc(choices, func(choice encodingChoice) bool { return choice.Content == wanted.Content })
	if found < 0 && strings.EqualFold(filepath.Ext(path), FormatLib.Extension()) {
		found = slices.IndexFunc(choices, func(choice encodingChoice) bool { return choice.Path == wanted.Path })
	}
	if found < 0 {
		return ""
	}
	set, _ := charset.Parse(string(choices[found].Encoding))
	return Encoding(set)
}

// Remember stores the choice for a file as it is now.
func (c EncodingChoices) Remember(path string, encoding Encoding) error {
	choice := choiceOf(path, encoding)
	others := slices.DeleteFunc(c.read(), func(old encodingChoice) bool { return old.Content == choice.Content })
	data, err := json.Marshal(choicesFile{choicesVersion, append([]encodingChoice{choice}, others[:min(len(others), maxChoices-1)]...)})
	if err == nil {
		err = os.MkdirAll(c.Dir, 0o700)
	}
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(c.Dir, choicesName), data)
}

// Exported remembers the encoding of a file that was just written, if it would otherwise open in another.
func (c EncodingChoices) Exported(path string, record *game.Record, format Format) error {
	var written, assumed charset.Charset
	switch format {
	case FormatLib:
		written, assumed = formats.LibCharset(record), formats.LibCharset(new(game.Record))
	case FormatPSQ:
		written, assumed = formats.PSQCharset(record), charset.UTF8
	default:
		return nil
	}
	if record.Info.Unread || Encoding(written) == cmp.Or(c.For(path), Encoding(assumed)) {
		return nil
	}
	return c.Remember(path, Encoding(written))
}

// read finds no choices in a missing or damaged file: the user is then asked again.
func (c EncodingChoices) read() []encodingChoice {
	var file choicesFile
	if json.Unmarshal(startOf(filepath.Join(c.Dir, choicesName), maxChoicesSize), &file) != nil {
		return nil
	}
	return file.Files
}

func choiceOf(path string, encoding Encoding) encodingChoice {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	sum := sha256.Sum256(startOf(path, fingerprinted))
	return encodingChoice{path, hex.EncodeToString(sum[:]), encoding}
}

// startOf returns nothing for a file that cannot be read.
func startOf(path string, most int64) []byte {
	if _, err := sizeToRead(path); err != nil {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	data, _ := io.ReadAll(io.LimitReader(file, most))
	return data
}
