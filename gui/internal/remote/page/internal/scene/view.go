package scene

import (
	"gomoku/core/session"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/remote/wire"
)

// View is all that the page draws. Points are names such as "h8", and colours are "black" and "white".
type View struct {
	Language  string          `json:"language"`
	Languages []i18n.Language `json:"languages"`
	Labels    Labels          `json:"labels"`
	// Final says that no other view will follow, so the page should not connect again.
	Final bool `json:"final,omitempty"`
	// Invitation says that the page should offer to join.
	Invitation bool `json:"invitation,omitempty"`

	At      string   `json:"at,omitempty"` // differs for each position
	Heading string   `json:"heading,omitempty"`
	Cards   []Card   `json:"cards,omitempty"`
	Board   *Board   `json:"board,omitempty"`
	Banners []Banner `json:"banners,omitempty"`
	Footing string   `json:"footing,omitempty"`
	Phrases []Button `json:"phrases,omitempty"`
	Menu    []Button `json:"menu,omitempty"`
	File    *File    `json:"file,omitempty"`
}

// Labels are the texts that the page needs on its own, also while it has no connection.
type Labels struct {
	Join     string `json:"join"`
	Name     string `json:"name"`
	Say      string `json:"say"`
	More     string `json:"more"`
	Cancel   string `json:"cancel"`
	Language string `json:"language"`
	Download string `json:"download"`
	Board    string `json:"board"`
	Offline  Banner `json:"offline"`
	Sending  string `json:"sending"`
	// Nudges name the arrows that move the aim: left, up, down, right.
	Nudges [4]string `json:"nudges"`
}

// Card shows a player.
type Card struct {
	Name   string `json:"name"`
	Color  string `json:"color"`
	Status string `json:"status"`
	Active bool   `json:"active,omitempty"`
	Away   bool   `json:"away,omitempty"`
	Clock  *Clock `json:"clock,omitempty"`
}

// Clock is a player's time.
type Clock struct {
	Left    int64 `json:"left"` // milliseconds
	Running bool  `json:"running,omitempty"`
	// Own says that Left is as the turn began, and that the page keeps the time itself.
	Own bool `json:"own,omitempty"`
}

// Board is the position and its marks.
type Board struct {
	Size      int               `json:"size"`
	Cells     bool              `json:"cells,omitempty"` // X and O in squares
	Stones    map[string]string `json:"stones"`
	Mover     string            `json:"mover"`
	Last      string            `json:"last,omitempty"`
	Wins      [][2]string       `json:"wins,omitempty"`   // the ends of each line
	Offers    map[string]string `json:"offers,omitempty"` // fifth moves, with their letters
	Shaded    []string          `json:"shaded,omitempty"`
	Forbidden []string          `json:"forbidden,omitempty"`
	Ringed    []string          `json:"ringed,omitempty"`
	Tap       *Tap              `json:"tap,omitempty"` // nil if it is not the reader's turn to choose a point
}

// Tap says what choosing a point means. It is the button for the point Sample, and the page puts another in its place.
type Tap struct {
	Button
	Sample string `json:"sample"`
	// Only lists the points that can be chosen, if not every empty one can.
	Only []string `json:"only,omitempty"`
}

// Tone is a banner's colour.
type Tone string

// The tones.
const (
	Plain   Tone = "plain"
	Info    Tone = "info"
	Warn    Tone = "warn"
	Alarm   Tone = "alarm"
	Triumph Tone = "triumph"
)

// Banner is a message, with the buttons that answer it.
type Banner struct {
	Tone    Tone     `json:"tone"`
	Title   string   `json:"title"`
	Detail  string   `json:"detail,omitempty"`
	Buttons []Button `json:"buttons,omitempty"`
}

// Button has the page send its wish back.
type Button struct {
	Label string `json:"label"`
	// Confirm is a question to ask first.
	Confirm string `json:"confirm,omitempty"`
	Primary bool   `json:"primary,omitempty"`
	// Turn says that the wish takes the turn. The page adds its time, and keeps the wish until it has arrived.
	Turn bool `json:"turn,omitempty"`
	Wish Wish `json:"wish"`
}

// Wish has at most one field set.
type Wish struct {
	Request *wire.Request  `json:"request,omitempty"`
	Phrase  session.Phrase `json:"phrase,omitempty"`
	Leave   bool           `json:"leave,omitempty"`
}

// File is a game to download.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}
