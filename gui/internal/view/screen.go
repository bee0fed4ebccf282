// Package view holds the plain values that the window draws, and the events that it reports.
package view

import "gomoku/gui/internal/command"

// Screen is everything that the window shows at one moment. Each mode paints its part over those of the modes beneath it.
type Screen struct {
	Title    string
	Commands command.List
	Tabs     []Tab // none while there is only one document
	// Profile is the current one's name, or empty while there is no other.
	Profile string
	// Invitation is the first launch's offer of the course, or zero.
	Invitation Invitation
	FullScreen bool
	// SideShare is the side panel's share of the width, in per cent. With 0 the window chooses.
	SideShare int

	Board       Board
	Setup, Rule string
	Banner      Message
	// Reminder is a task that stays in sight under a notice: its Detail is added, unless the notice has its Title.
	Reminder Message
	Choices  [2][]command.ID // rows of buttons under the banner
	Actions  Buttons         // at the foot of the side panel

	// Lesson, unless it is nil, takes the side panel over from Record.
	Lesson *Lesson
	Record Record
}

// Tab is one open document.
type Tab struct {
	Title       string
	Active      bool
	Show, Close command.ID
}

// Invitation is a line above the board, with a button to accept and one to decline.
type Invitation struct {
	Text            string
	Accept, Decline command.ID
}

// Buttons is a row of commands. The Primary one, if any, stands out.
type Buttons struct {
	Commands []command.ID
	Primary  command.ID
}

// Row returns buttons of which none stands out.
func Row(commands ...command.ID) Buttons { return Buttons{Commands: commands} }

// With returns the buttons with one standing out.
func (b Buttons) With(primary command.ID) Buttons { return Buttons{b.Commands, primary} }

// Page is one of the side panel's.
type Page uint8

// The pages.
const (
	MovesPage Page = iota
	AnalysisPage
	ReviewPage
	WorkbenchPage
)

// CloseWorkbench takes the fourth page away.
const CloseWorkbench command.ID = "close the workbench page"

// Command opens the page.
func (p Page) Command() command.ID {
	return [...]command.ID{MovesPage: "moves page", AnalysisPage: "analysis page", ReviewPage: "review page", WorkbenchPage: "workbench page"}[p]
}

// Record is what the replay bar and the side panel show of a game or a study.
type Record struct {
	Cards      []Player // two from the top down, or none
	Score      string
	TallBanner bool // keeps the pages still while the banner's text changes
	Page       Page
	Recap      Recap

	At, Length     int // on the slider
	Counter, Speed string

	Heading string
	Moves   []Move
	Look    Look
	// Comment is nil unless the line on screen has one somewhere, so that the list does not jump.
	Comment *string

	Analysis  Analysis
	Review    Review
	Workbench Workbench
}

// Recap makes the banner the head of the card that sums a game up. The zero value is none.
type Recap struct {
	Button           command.ID // beside the banner's result
	Moment, Practice RecapPart
}

// RecapPart is left out while it has no heading.
type RecapPart struct {
	Heading, Text string
	Button        command.ID
}

// Buttons lists the card's commands from the top down.
func (r *Recap) Buttons() []command.ID {
	return []command.ID{r.Button, r.Moment.Button, r.Practice.Button}
}

// Analysis is the page of that name.
type Analysis struct {
	On                      bool
	RowPointed              bool // the board shows the line of the row under the pointer
	Status, Figures, Remark string
	// Summary stands above the lines.
	Summary string
	// The row of controls is there only if Bar is a command.
	Topics, Counts Choice
	Bar            command.ID
	Lines          []Line // a zero Line keeps the room for one that is to come
}

// Review is the page of that name.
type Review struct {
	Graph []Moment
	Note  string
	// Invitation stands out under the note.
	Invitation string
	Points     []TurningPoint
	Buttons    Buttons
}

// Lesson is the side panel of a puzzle or of the course.
type Lesson struct {
	Tabs           []LessonTab
	Card           Player
	Subject        string // above the task
	Task, Trouble  Message
	Heading, Tally string // above the list
	Rows           []Task
	// Filter is the commands of a drop-down list under the board, one of them checked.
	Filter []command.ID
}

// LessonTab is a page of the puzzles or a course, named by its command. One that is Done bears a tick.
type LessonTab struct {
	Command command.ID
	Done    bool
}
