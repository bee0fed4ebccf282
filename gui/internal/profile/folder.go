package profile

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"syscall"

	"gomoku/core/game"
	"gomoku/replay"
	"gomoku/replay/rating"
)

const (
	cardName    = "profile.json"
	cardFormat  = "gomoku-profile"
	cardVersion = 1
)

// ErrNewer is for a change to a profile whose file a later release has written.
var ErrNewer = errors.New("the profile is from a newer version")

var errDamaged = errors.New("the file is damaged")

// folders is the one that holds a folder for each profile. The folders are the list of profiles, so no damaged file can lose one.
type folders string

// idShape keeps a folder's name from ever being a person's text.
var idShape = regexp.MustCompile(`^[0-9a-f]{12}$`)

func newID() game.ProfileID {
	var id [6]byte
	_, _ = rand.Read(id[:]) // it never fails
	return game.ProfileID(hex.EncodeToString(id[:]))
}

func (f folders) of(id game.ProfileID) string { return filepath.Join(string(f), string(id)) }

// storedCard is profile.json.
type storedCard struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Card
}

// Fault is a file of the profiles that could not be read.
type Fault struct {
	Path string
	// Err is nil for a damaged file, which is then kept at Path.
	Err error
}

// stored is a profile as the disk has it.
type stored struct {
	id      game.ProfileID
	card    Card
	history rating.History
	// complete says that the library need not be searched for results.
	complete bool
}

// read always returns the first profile, and returns it first.
func (f folders) read() (all []stored, faults []Fault) {
	ids := []game.ProfileID{game.FirstProfile}
	entries, err := os.ReadDir(string(f))
	if err != nil && !isMissing(err) {
		faults = append(faults, Fault{string(f), err})
	}
	for _, entry := range entries {
		if idShape.MatchString(entry.Name()) && !entry.Type().IsRegular() {
			ids = append(ids, game.ProfileID(entry.Name()))
		}
	}
	for _, id := range ids {
		one, its := f.readOne(id)
		all, faults = append(all, one), append(faults, its...)
	}
	slices.SortStableFunc(all[1:], func(a, b stored) int { return a.card.Added.Compare(b.card.Added) })
	return all, faults
}

func (f folders) readOne(id game.ProfileID) (one stored, faults []Fault) {
	path := filepath.Join(f.of(id), cardName)
	replay.Sweep(f.of(id))
	card, err := readCard(path)
	if errors.Is(err, errDamaged) {
		aside, _ := replay.MoveAside(path) // or the next change will
		faults = append(faults, Fault{Path: cmp.Or(aside, path)})
	} else if err != nil && !errors.Is(err, ErrNewer) {
		faults = append(faults, Fault{path, err})
	}
	file := rating.FileIn(f.of(id))
	results, err := file.Read()
	if err != nil || results.Damaged {
		faults = append(faults, Fault{file.Path, err})
	}
	one = stored{id: id, card: card, complete: results.Complete}
	one.history.Add(results.Results...)
	return one, faults
}

func isMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// readCard returns what it could make out, also with an error.
func readCard(path string) (Card, error) {
	data, err := os.ReadFile(path)
	if isMissing(err) {
		return Card{}, nil
	} else if err != nil {
		return Card{}, err
	}
	var file storedCard
	err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &file)
	name := []rune(Tidy(file.Name))
	switch file.Name = string(name[:min(len(name), LongestName)]); {
	case file.Version > cardVersion:
		return file.Card, ErrNewer
	case err != nil || file.Format != cardFormat:
		return file.Card, errDamaged
	default:
		return file.Card, nil
	}
}

// change edits the card as the disk has it, where another running copy may have changed it. Known stands in for one that is lost.
func (f folders) change(id game.ProfileID, known Card, edit func(*Card)) (Card, error) {
	path := filepath.Join(f.of(id), cardName)
	card, err := readCard(path)
	if errors.Is(err, errDamaged) {
		card = known
		_, err = replay.MoveAside(path)
	}
	if err != nil {
		return known, err
	}
	card = cmp.Or(card, known)
	edit(&card)
	data, err := json.MarshalIndent(storedCard{cardFormat, cardVersion, card}, "", "  ")
	if err == nil {
		err = os.MkdirAll(f.of(id), 0o700)
	}
	if err == nil {
		err = replay.WriteFile(path, append(data, '\n'))
	}
	return card, err
}
