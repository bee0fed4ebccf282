package database

import (
	"cmp"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"sort"

	"gomoku/core"
)

// An index has a row for each position of each game of a part, sorted by key. It can always be made again.
const rowSize = 16

var errBadIndex = errors.New("the index is damaged")

// row says that a game reaches a position. From the top, rest holds the game, its moves so far, and the next move, in 16 bits each.
type row struct {
	key  core.Key
	rest uint64
}

func (r row) game() int     { return int(r.rest >> 48) }
func (r row) moves() uint16 { return uint16(r.rest >> 32) }
func (r row) next() cell    { return cell(r.rest >> 16) }

// sealed fills the last 16 bits with a check of the others and of the row's place, so that damage is noticed where it is read.
func (r row) sealed(place int) row {
	rest := r.rest &^ 0xffff
	return row{r.key, rest | (uint64(r.key)+rest+uint64(place)+1)*0x9e3779b97f4a7c15>>48}
}

// index ends with a row that holds its length, since a file that is cut short has only good rows.
func (c *catalogue) index() []byte {
	rows := make([]row, 0, len(c.steps)+1)
	for i := range c.games {
		for v := range c.line(i).visits(int(c.games[i].Size)) {
			rows = append(rows, row{v.key, uint64(i)<<48 | uint64(v.moves)<<32 | uint64(v.next)<<16})
		}
	}
	slices.SortFunc(rows, func(a, b row) int {
		if a.key != b.key {
			return cmp.Compare(a.key, b.key)
		}
		return cmp.Compare(a.rest, b.rest)
	})
	// After passes a game may come to a position again, and counts once.
	rows = slices.CompactFunc(rows, func(a, b row) bool { return a.key == b.key && a.game() == b.game() })
	rows = append(rows, row{key: core.Key(len(rows))})
	data := make([]byte, 0, len(rows)*rowSize)
	for place, r := range rows {
		data = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(data, uint64(r.key)), r.sealed(place).rest)
	}
	return data
}

// indexReader keeps its first error.
type indexReader struct {
	file io.ReaderAt
	err  error
}

func (x *indexReader) rows(from, to int) []row {
	data, rows := make([]byte, (to-from)*rowSize), make([]row, to-from)
	if _, err := x.file.ReadAt(data, int64(from)*rowSize); err != nil && len(data) > 0 {
		x.err = cmp.Or(x.err, err)
	}
	for i := range rows {
		r := row{core.Key(binary.LittleEndian.Uint64(data[i*rowSize:])), binary.LittleEndian.Uint64(data[i*rowSize+8:])}
		if rows[i] = r; r != r.sealed(from+i) {
			x.err = cmp.Or(x.err, errBadIndex)
		}
	}
	return rows
}

// lookUp returns the rows of a key, in the order of their games.
func (p *part) lookUp(key core.Key) (found []row, err error) {
	err = p.readIndex(func(file io.ReaderAt, size int64) error {
		x, count := &indexReader{file: file}, int(size/rowSize)-1
		if count < 0 || x.rows(count, count+1)[0].key != core.Key(count) {
			return errBadIndex
		}
		keyAt := func(place int) core.Key { return x.rows(place, place+1)[0].key }
		from := sort.Search(count, func(i int) bool { return keyAt(i) >= key })
		found = x.rows(from, from+sort.Search(min(count-from, len(p.games)), func(i int) bool { return keyAt(from+i) > key }))
		if slices.ContainsFunc(found, func(r row) bool { return r.game() >= len(p.games) }) {
			return errBadIndex
		}
		return x.err
	})
	return found, err
}
