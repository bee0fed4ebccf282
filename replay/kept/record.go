package kept

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"iter"
	"strings"

	bolt "go.etcd.io/bbolt"

	"gomoku/core"
)

// shelf is a bucket. Each record's key starts with that of its position.
type shelf string

const (
	searches shelf = "searches" // the engine's name follows the key
	verdicts shelf = "verdicts"
	imported shelf = "imported"
)

var shelves = [...]shelf{searches, verdicts, imported}

// tx puts a checksum on every record. bbolt has none, and a changed bit must not pass for a proof.
type tx struct {
	*bolt.Tx
	passedOver bool // a damaged record
}

func checksum(key, content []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, content)
}

func (t *tx) put(on shelf, key, content []byte) error {
	return t.Bucket([]byte(on)).Put(key, binary.BigEndian.AppendUint32(content, checksum(key, content)))
}

// get returns nil for a record that is missing or damaged. The bytes last as long as the transaction.
func (t *tx) get(on shelf, key []byte) []byte { return t.checked(key, t.Bucket([]byte(on)).Get(key)) }

func (t *tx) checked(key, record []byte) []byte {
	if end := len(record) - crc32.Size; end >= 0 && binary.BigEndian.Uint32(record[end:]) == checksum(key, record[:end]) {
		return record[:end]
	}
	t.passedOver = t.passedOver || record != nil
	return nil
}

// all yields the sound records whose keys start with prefix.
func (t *tx) all(on shelf, prefix []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, content []byte) bool) {
		cursor := t.Bucket([]byte(on)).Cursor()
		for key, record := cursor.Seek(prefix); key != nil && bytes.HasPrefix(key, prefix); key, record = cursor.Next() {
			if content := t.checked(key, record); content != nil && !yield(key, content) {
				return
			}
		}
	}
}

func putJSON[R verdictRecord | searchRecord](t *tx, on shelf, key []byte, record R) error {
	content, err := json.Marshal(record)
	if err != nil {
		return err
	}
	return t.put(on, key, content)
}

func parseJSON[R verdictRecord | searchRecord](content []byte) (record R, ok bool) {
	ok = content != nil && json.Unmarshal(content, &record) == nil
	return record, ok
}

// KeyOf returns the key under which a position is kept. No engine plays a foul, so it does not matter whether one would lose.
func KeyOf(pos *core.Position) core.Key {
	key, _ := pos.Key()
	return under(key, pos.Rules)
}

func under(key core.Key, rules core.Rules) core.Key {
	rules.FoulsLose = false
	return key.Under(rules)
}

func keyBytes(key core.Key) []byte { return binary.BigEndian.AppendUint64(nil, uint64(key)) }

func parseKey(key []byte) core.Key { return core.Key(binary.BigEndian.Uint64(key)) }

// moves yields each legal point with the key of the position that it leads to.
func moves(pos *core.Position) iter.Seq2[core.Point, core.Key] {
	return func(yield func(core.Point, core.Key) bool) {
		images := core.ImagesOf(&pos.Board)
		for p := range pos.Board.Points() {
			if !pos.Board.Free(p) || pos.IsForbidden(p, pos.ToMove) {
				continue
			}
			next := images
			next.Toggle(p, pos.ToMove)
			if key, _ := next.Key(pos.ToMove.Other()); !yield(p, under(key, pos.Rules)) {
				return
			}
		}
	}
}

// diagram is a position in the orientation of its key. An export needs it, since a key cannot be undone.
type diagram struct {
	Rule   string `json:"rule"`
	Size   int    `json:"size"`
	Line   int    `json:"line"`
	ToMove string `json:"toMove"`
	Black  string `json:"black"`
	White  string `json:"white"`
}

func diagramOf(pos *core.Position) diagram {
	_, turn := pos.Key()
	var stones [core.White + 1][]core.Point
	for p := range pos.Board.Points() {
		if c := pos.Board.At(p); c != core.Empty {
			stones[c] = append(stones[c], p)
		}
	}
	rules := pos.Rules
	return diagram{
		rules.Variant.String(), rules.Size, rules.Line, pos.ToMove.String(),
		pointsText(stones[core.Black], turn, rules.Size), pointsText(stones[core.White], turn, rules.Size),
	}
}

func (d *diagram) toMove() core.Color {
	if d.ToMove == core.White.String() {
		return core.White
	}
	return core.Black
}

func (d *diagram) position() (pos core.Position, ok bool) {
	variant, err := core.ParseVariant(d.Rule)
	rules := core.Rules{Size: d.Size, Line: d.Line, Variant: variant}
	if err != nil || rules.Validate() != nil {
		return pos, false
	}
	pos = core.NewPosition(rules, d.toMove())
	for i, stones := range [...]string{d.Black, d.White} {
		for _, p := range parsePoints(stones, 0, d.Size) {
			pos.Board.Set(p, core.Black+core.Color(i))
		}
	}
	return pos, true
}

func pointsText(points []core.Point, turn core.Symmetry, size int) string {
	names := make([]string, len(points))
	for i, p := range points {
		names[i] = turn.Apply(p, size).String()
	}
	return strings.Join(names, " ")
}

// parsePoints stops at anything that is not a point of the board.
func parsePoints(text string, turn core.Symmetry, size int) (points []core.Point) {
	for name := range strings.FieldsSeq(text) {
		p, err := core.ParsePoint(name)
		if err != nil || p.X >= size || p.Y >= size {
			break
		}
		points = append(points, turn.Apply(p, size))
	}
	return points
}
