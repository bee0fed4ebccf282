// Package profile holds the people who share a computer, each with a name, results and progress.
// Their games lie together in the library, and say themselves whose they are. All of it belongs to the UI thread.
package profile

import (
	"errors"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"gomoku/core/game"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/progress"
	"gomoku/replay/rating"
)

// Profile is one person. Its fields are for reading.
type Profile struct {
	ID game.ProfileID
	Card
	History  rating.History
	Progress *progress.Keeper

	number  int // its place in the family, from 1
	results *resultsFile
}

// Card is what a person has said about a profile.
type Card struct {
	// Name is empty for the first profile until there is a second, and after damage.
	Name        string    `json:"name"`
	HideRatings bool      `json:"hide_ratings"`
	Removed     bool      `json:"removed"`
	Added       time.Time `json:"added,omitzero"`
}

// Label is the name, or a stand-in for one.
func (p *Profile) Label(w i18n.Words) string {
	if p.Name == "" {
		return w.T("Profile {n}", strconv.Itoa(p.number))
	}
	return p.Name
}

// LongestName is in characters. More would not fit on a player's card.
const LongestName = 24

// What may be wrong with a name.
var (
	ErrNoName    = errors.New("a profile needs a name")
	ErrLongName  = errors.New("the name is too long")
	ErrNameTaken = errors.New("another profile has that name")
)

// Tidy puts a name on one line, with single spaces.
func Tidy(name string) string {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(norm.NFC.String(name), isGap), " ")
}

// SameName disregards letter case, spacing and full-width forms.
func SameName(a, b string) bool {
	return strings.EqualFold(Tidy(norm.NFKC.String(a)), Tidy(norm.NFKC.String(b)))
}

// CheckName says whether a profile, or with nil a new one, can be called so.
func (f *Family) CheckName(p *Profile, name string) error {
	switch holder := f.Named(name); {
	case !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }):
		return ErrNoName
	case utf8.RuneCountInString(Tidy(name)) > LongestName:
		return ErrLongName
	case holder != nil && holder != p:
		return ErrNameTaken
	default:
		return nil
	}
}
