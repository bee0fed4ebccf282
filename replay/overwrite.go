package replay

import (
	"context"
	"errors"
	"hash/maphash"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

// Overwrite is what replacing a collection would lose.
type Overwrite struct {
	Held, Lost int // games
	// Unread says that the file, or a part of it, does not open, and may hold more.
	Unread bool
	// Another says that the file holds just one game, with moves or set-up stones that none of the new ones has.
	Another bool
	// Notes says that the file has comments or labels whose words none of the new games has.
	Notes bool
}

// Harmful reports whether more would be lost than the one game that a person expects to replace.
func (o Overwrite) Harmful() bool { return o.Lost > 0 || o.Unread }

// WouldOverwrite tells which games of the file at path are not among these, going by their moves.
func WouldOverwrite(ctx context.Context, path string, games Games) (Overwrite, error) {
	old, err := Load(ctx, path, LoadOptions{})
	refusal, refused := errors.AsType[*FileError](err)
	format, holdsMany := CollectionFormatFor(path)
	switch {
	case refused:
		noGames := []Fault{FaultEmpty, FaultFolder, FaultForeign, FaultBinary, FaultLinkOnly}
		return Overwrite{Unread: holdsMany && !slices.Contains(noGames, refusal.Fault) || format == FormatZip && refusal.Cause != nil}, nil
	case errors.Is(err, fs.ErrNotExist):
		return Overwrite{}, nil
	case err != nil:
		return Overwrite{}, err
	}
	harm := Overwrite{Held: len(old.Games), Unread: slices.ContainsFunc(old.Warnings, func(w Warning) bool { return w.Kind == WarnBadMember })}
	if harm.Notes, err = losesNotes(ctx, old.All(), games); err != nil {
		return harm, err
	}
	if harm.Held == 1 {
		only, _ := old.Game(0)
		harm.Another, err = isAnother(ctx, only, games)
		return harm, err
	}
	kept := map[string]int{}
	for record, err := range games.each(ctx, nil) {
		if err != nil {
			return harm, err
		}
		kept[MoveText(record)]++
	}
	for record, err := range old.All().each(ctx, nil) {
		if err != nil {
			return harm, err
		}
		if moves := MoveText(record); kept[moves] > 0 {
			kept[moves]--
		} else {
			harm.Lost++
		}
	}
	return harm, nil
}

// losesNotes goes by words, since formats join, split and wrap comments in their own ways.
func losesNotes(ctx context.Context, old, games Games) (bool, error) {
	missing := map[string]bool{}
	if err := eachNotedWord(ctx, old, func(word string) { missing[word] = true }); err != nil || len(missing) == 0 {
		return false, err
	}
	err := eachNotedWord(ctx, games, func(word string) { delete(missing, word) })
	return len(missing) > 0, err
}

func eachNotedWord(ctx context.Context, games Games, use func(string)) error {
	for record, err := range games.each(ctx, nil) {
		if err != nil {
			return err
		}
		for id := range record.Walk(game.Root) {
			note := record.Note(id)
			for word := range strings.FieldsSeq(note.Comment) {
				use(word)
			}
			for _, label := range note.Labels {
				use(label.Text)
			}
		}
	}
	return nil
}

// isAnother is false for what an earlier conversion has left of one of the games, or of its beginning.
func isAnother(ctx context.Context, old *game.Record, games Games) (bool, error) {
	seed := maphash.MakeSeed()
	held := slices.Collect(maps.Keys(stonesOf(old, seed)))
	for record, err := range games.each(ctx, nil) {
		if err != nil {
			return false, err
		}
		kept := stonesOf(record, seed)
		if !slices.ContainsFunc(held, func(stone uint64) bool { return !kept[stone] }) {
			return false, nil
		}
	}
	return true, nil
}

// stonesOf names each stone of a tree by the moves that lead to it, which is what every format keeps.
func stonesOf(record *game.Record, seed maphash.Seed) map[uint64]bool {
	type stone struct {
		after uint64
		point core.Point
		setUp core.Color
	}
	stones, lines := map[uint64]bool{}, make([]uint64, record.Len())
	for id := range record.Walk(game.Root) {
		lines[id] = lines[record.Parent(id)]
		if action := record.Action(id); action.PutsStone() {
			lines[id] = maphash.Comparable(seed, stone{after: lines[id], point: action.Point})
			stones[lines[id]] = true
		}
		for _, added := range record.Note(id).Setup {
			stones[maphash.Comparable(seed, stone{lines[id], added.Point, added.Color})] = true
		}
	}
	return stones
}
