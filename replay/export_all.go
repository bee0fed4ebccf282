package replay

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"gomoku/core/game"
	"gomoku/replay/internal/formats"
)

// Games is a list of games that are made only when they are asked for, since a database holds too many for memory.
type Games struct {
	Count int
	// Game returns a valid record. Its error ends the work on the list.
	Game func(ctx context.Context, index int) (*game.Record, error)
}

// All returns every game of the collection.
func (c *Collection) All() Games {
	return Games{len(c.Games), func(_ context.Context, index int) (*game.Record, error) {
		record, _ := c.Game(index)
		return record, nil
	}}
}

// OneGame returns a list of one game.
func OneGame(record *game.Record) Games {
	return Games{1, func(context.Context, int) (*game.Record, error) { return record, nil }}
}

// each yields the games, or else the first error. progress may be nil.
func (g Games) each(ctx context.Context, progress func(done float64)) iter.Seq2[*game.Record, error] {
	return func(yield func(*game.Record, error) bool) {
		for index := range g.Count {
			if progress != nil {
				progress(float64(index) / float64(g.Count))
			}
			record, err := g.Game(ctx, index)
			if err == nil {
				err = ctx.Err()
			}
			if !yield(record, err) || err != nil {
				return
			}
		}
	}
}

// CollectionFormats lists the formats that ExportAll writes. The first, a zip of .gomoku files, holds everything.
func CollectionFormats() []Format { return []Format{FormatZip, FormatSGF, FormatText} }

// CollectionFormatFor returns the format for many games that a file's extension asks for.
func CollectionFormatFor(path string) (Format, bool) {
	for _, format := range CollectionFormats() {
		if strings.EqualFold(filepath.Ext(path), format.Extension()) {
			return format, true
		}
	}
	return 0, false
}

// CollectionLosses lists for each format what ExportAll would leave out of any of the games, gravest first.
func CollectionLosses(ctx context.Context, games Games, progress func(done float64), wanted ...Format) (map[Format][]Loss, error) {
	losses := map[Format][]Loss{}
	for record, err := range games.each(ctx, progress) {
		if err != nil {
			return nil, err
		}
		for _, format := range wanted {
			if format != FormatZip {
				all := slices.Concat(losses[format], Losses(record, format))
				slices.Sort(all)
				losses[format] = slices.Compact(all)
			}
		}
	}
	return losses, nil
}

// ExportAll writes the games in one of CollectionFormats, or else leaves the file as it was. progress may be nil.
func ExportAll(ctx context.Context, path string, games Games, format Format, progress func(done float64)) error {
	switch {
	case !slices.Contains(CollectionFormats(), format):
		return ErrCannotHold
	case format == FormatZip && games.Count > maxMembers:
		return errManyMembers()
	case games.Count > MaxGames:
		return &FileError{Fault: FaultTooMany}
	}
	var file bytes.Buffer
	packer := zip.NewWriter(&file)
	written, size, moves := 0, 0, 0
	for record, err := range games.each(ctx, progress) {
		var data []byte
		if err == nil {
			data, err = listedBytes(record, format)
		}
		if err != nil {
			return err
		}
		// What is written has to open again.
		switch written, size, moves = written+1, size+len(data), moves+record.Count(); {
		case moves > MaxMoves:
			return &FileError{Fault: FaultTooMany}
		case size > MaxFileSize:
			return &FileError{Fault: FaultTooLarge}
		}
		var to io.Writer = &file
		if format == FormatZip {
			name := fmt.Sprintf("%0*d %s%s", len(strconv.Itoa(games.Count)), written, SuggestName(record), Extension)
			to, err = packer.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
		}
		if err == nil {
			_, err = to.Write(data)
		}
		if err != nil {
			return err
		}
	}
	if format == FormatZip {
		_ = packer.Close() // a buffer takes everything
	}
	return WriteFile(path, file.Bytes())
}

func listedBytes(record *game.Record, format Format) ([]byte, error) {
	if format == FormatZip {
		return prepare("", record)
	}
	if err := checkWritable(record); err != nil {
		return nil, err
	}
	if format == FormatText {
		return []byte(formats.WriteListedText(record) + "\n"), nil
	}
	return writers[format](record), nil
}
