package eval

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"sync"

	"github.com/natefinch/atomic"

	"gomoku/ai/internal/network"
)

//go:embed weights.bin
var weightsFile []byte

var builtIn = sync.OnceValue(func() *Models {
	weights, err := decode(weightsFile)
	if err != nil {
		panic(fmt.Sprint("weights.bin: ", err))
	}
	return NewModels(weights)
})

// Why a file of weights is refused.
var (
	ErrNotWeights = errors.New("not a file of weights")
	ErrShape      = errors.New("the weights have another shape")
	ErrDamaged    = errors.New("the weights are damaged")
)

// A file is a line of fileMark and shape, then Weights, then the CRC-32 of all that, in little-endian order.
const fileMark = "gomoku-weights "

// shape must change with the layout or the meaning of Weights.
func shape() string {
	return fmt.Sprintf("version=2 roles=%d combinations=%d situations=%d offsets=%d reach=%d width=%d layers=2",
		RoleCount, Combinations, Situations, Offsets, network.Reach, 2*network.Width)
}

// Load reads a file that Save wrote.
func Load(path string) (*Models, error) {
	const longest = 64 << 20 // far beyond any weights, so that a wrong file is refused quickly
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, longest))
	if err != nil {
		return nil, err
	}
	weights, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return NewModels(weights), nil
}

func decode(data []byte) (*Weights, error) {
	const longestShape = 200
	rest, marked := bytes.CutPrefix(data, []byte(fileMark))
	if !marked {
		return nil, fmt.Errorf("%w: it does not begin with %q", ErrNotWeights, fileMark)
	}
	found, numbers, ended := bytes.Cut(rest, []byte("\n"))
	if !ended || len(found) > longestShape {
		return nil, fmt.Errorf("%w: the header has no end", ErrDamaged)
	}
	if string(found) != shape() {
		return nil, fmt.Errorf("%w: the file has %q, and this program needs %q", ErrShape, found, shape())
	}
	weights := new(Weights)
	if want := binary.Size(weights) + crc32.Size; len(numbers) != want {
		return nil, fmt.Errorf("%w: %d bytes follow the header, not %d", ErrDamaged, len(numbers), want)
	}
	if end := len(data) - crc32.Size; crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return nil, fmt.Errorf("%w: the checksum is wrong", ErrDamaged)
	}
	_, err := binary.Decode(numbers, binary.LittleEndian, weights)
	return weights, err
}

func (w *Weights) unsummed() []byte {
	data, _ := binary.Append([]byte(fileMark+shape()+"\n"), binary.LittleEndian, w) // arrays of integers cannot fail
	return data
}

// Checksum is the one in the weights' file. It tells one set of weights from another.
func (w *Weights) Checksum() uint32 { return crc32.ChecksumIEEE(w.unsummed()) }

// Save replaces the file at path, wholly or not at all.
func (w *Weights) Save(path string) error {
	data := w.unsummed()
	return atomic.WriteFile(path, bytes.NewReader(binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))))
}
