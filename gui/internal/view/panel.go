package view

import (
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

// Tone is a message's colour.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Info
	Good
	Warning
	Alarm
	Triumph // somebody has won, and not against the person
)

// Message is what the banner says.
type Message struct {
	Tone          Tone
	Title, Detail string
	// Large sets the detail in large type, for a sentence that a child is to read. Aside stands under it in small type.
	Large bool
	Aside string
}

// Teach is Say in large type.
func Teach(tone Tone, title string, details ...string) Message {
	return Message{Tone: tone, Title: title, Detail: Lines(details...), Large: true}
}

// Say returns a message with the details that are not empty, one under another.
func Say(tone Tone, title string, details ...string) Message {
	return Message{Tone: tone, Title: title, Detail: Lines(details...)}
}

// Lines puts the texts that are not empty one under another.
func Lines(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n")
}

// Player is what a card shows.
type Player struct {
	Name, Status string
	Figure       string // large, on the right
	Color        core.Color
	Look         Look
	Computer     bool
	Face         Face
	OnTurn       bool
	Clock        bool // the figure is a clock
	Running      bool // and it is running
	Urgent       bool // the figure is a warning
}

// Move is one entry of the list.
type Move struct {
	Number int // 0 for an action that is not a move, which gets a row of its own
	Color  core.Color
	Text   string
	Grade  Grade // 0 unless it has been reviewed
	// Aside marks a move of a variation, and Commented one that has a comment.
	Aside, Commented bool
	Fork             Fork
	// Joined says that the next entry speaks for this one too, which gets no row.
	Joined bool
}

// Rival is a move that was played in place of another.
type Rival struct {
	Node         game.NodeID
	Letter, Text string
}

// Fork is the other moves at one turn.
type Fork struct {
	First [ForkChips]Rival
	Count int // those beyond First included
}

// ForkChips is how many rivals the list of moves has room for.
const ForkChips = 4

// Moment is one position of the graph.
type Moment struct {
	Known    bool
	BlackWin float64
	// Flag marks a turning point with its grade.
	Flag Grade
}

// TurningPoint is one entry of a review's list.
type TurningPoint struct {
	Grade         Grade
	Title, Detail string
	Current       bool
}

// Line is a move that the computer suggests, with what would follow. The zero value is none.
type Line struct {
	Move, Chance, Rest string
	Shown              bool // the board shows it
}

// Task is one row of a checklist.
type Task struct {
	Title  string
	Figure string // on the right
	Done   bool
	Chosen bool
}
