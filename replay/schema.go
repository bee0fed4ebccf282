package replay

import (
	"math"
	"time"

	"gomoku/core/game"
)

const (
	signature = "gomoku-record"
	// formatVersion is the latest. A record is written in the earliest version that has all its keys.
	formatVersion = 2
)

// header is everything before the moves.
type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`

	Size      int    `json:"size"`
	Line      int    `json:"line"`
	Rule      string `json:"rule"`
	Opening   string `json:"opening,omitempty"`
	FoulsLose bool   `json:"fouls_lose,omitempty"`
	Lenient   bool   `json:"lenient,omitempty"`
	PlayedOut bool   `json:"played_out,omitempty"`
	First     string `json:"first"`

	Players  []playerEntry  `json:"players"`
	Owner    game.ProfileID `json:"owner,omitempty"`
	Clock    clockEntry     `json:"clock,omitzero"`
	Match    bool           `json:"match,omitempty"`
	Handicap *handicapEntry `json:"handicap,omitempty"`
	Score    scoreEntry     `json:"score,omitzero"`
	Started  string         `json:"started,omitempty"`
	Info     infoEntry      `json:"info,omitzero"`
	Study    bool           `json:"study,omitempty"`
	Help     helpEntry      `json:"help,omitzero"`
	Root     noteEntry      `json:"root,omitzero"`
	End      *int           `json:"end"`
}

type playerEntry struct {
	Name     string `json:"name,omitempty"`
	Mark     string `json:"mark,omitempty"`
	Level    int    `json:"level,omitempty"`
	External bool   `json:"external,omitempty"`
	Strength int    `json:"strength,omitempty"`

	Profile game.ProfileID `json:"profile,omitempty"`
	Remote  bool           `json:"remote,omitempty"`
}

type clockEntry struct {
	Main      seconds `json:"main,omitempty"`
	Increment seconds `json:"increment,omitempty"`
	PerMove   seconds `json:"per_move,omitempty"`
	Spent     seconds `json:"spent,omitempty"`
}

type infoEntry struct {
	Title  string `json:"title,omitempty"`
	Event  string `json:"event,omitempty"`
	Site   string `json:"site,omitempty"`
	Round  string `json:"round,omitempty"`
	Date   string `json:"date,omitempty"`
	Rule   string `json:"rule,omitempty"`
	Result string `json:"result,omitempty"`

	Encoding game.Encoding `json:"encoding,omitempty"`
	Unread   bool          `json:"unread,omitempty"`
	Typed    typedEntry    `json:"typed,omitzero"`
}

type typedEntry struct {
	Title bool `json:"title,omitempty"`
	Event bool `json:"event,omitempty"`
	Date  bool `json:"date,omitempty"`
	A     bool `json:"a,omitempty"`
	B     bool `json:"b,omitempty"`
}

func typedEntryOf(t game.Typed) typedEntry {
	return typedEntry{t.Title, t.Event, t.Date, t.Names[0], t.Names[1]}
}

func (e typedEntry) typed() game.Typed {
	return game.Typed{Title: e.Title, Event: e.Event, Date: e.Date, Names: [2]bool{e.A, e.B}}
}

type scoreEntry struct {
	A     int `json:"a"`
	B     int `json:"b"`
	Draws int `json:"draws"`
}

// moveEntry is one node.
type moveEntry struct {
	turnEntry
	noteEntry
}

// turnEntry follows the entry above it unless After names another.
type turnEntry struct {
	ID     *int   `json:"id,omitempty"`
	After  *int   `json:"after,omitempty"`
	Action string `json:"do"`
}

type noteEntry struct {
	Comment string       `json:"comment,omitempty"`
	Labels  []labelEntry `json:"labels,omitempty"`
	Setup   []stoneEntry `json:"setup,omitempty"`
	ToMove  string       `json:"to_move,omitempty"`
	Left    []seconds    `json:"left,omitempty"`
	carriedEntry
}

// carriedEntry is what version 2 added to a note.
type carriedEntry struct {
	Titled     bool            `json:"titled,omitempty"`
	Typed      bool            `json:"typed,omitempty"`
	Marked     bool            `json:"marked,omitempty"`
	Start      bool            `json:"start,omitempty"`
	Took       seconds         `json:"took,omitempty"`
	Marks      []markEntry     `json:"marks,omitempty"`
	Properties []propertyEntry `json:"properties,omitempty"`
}

type markEntry struct {
	At    string `json:"at"`
	Shape string `json:"shape"`
}

type propertyEntry struct {
	From  game.Origin `json:"from"`
	Name  string      `json:"name"`
	Value string      `json:"value,omitempty"`
	At    []string    `json:"at,omitempty"`
}

type labelEntry struct {
	At   string `json:"at"`
	Text string `json:"text"`
}

type stoneEntry struct {
	At    string `json:"at"`
	Color string `json:"color"`
}

// emptyPoint is the colour of a set-up stone that clears its point.
const emptyPoint = "empty"

// seconds is exact to the nanosecond for times of up to several weeks.
type seconds float64

// maxSeconds is about 30 years, well inside a time.Duration.
const maxSeconds = 1e9

func secondsOf(d time.Duration) seconds { return seconds(d) / seconds(time.Second) }

func (s seconds) duration() time.Duration {
	return time.Duration(math.Round(float64(s) * float64(time.Second)))
}
