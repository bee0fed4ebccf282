package view

import "gomoku/gui/internal/command"

// WorkbenchID names a mode's page, such as the tree or the explorer. The zero value is none.
type WorkbenchID string

// Workbench is the side panel's fourth page. It has no tab while it has no title.
type Workbench struct {
	ID    WorkbenchID
	Title string
	// Parts stand one under another. Tables share the room that the others leave, and scroll.
	Parts []Part
}

// Part is one piece of a workbench page. The screen has a widget for each kind.
type Part interface{ Kind() PartKind }

// PartKind names a type of part.
type PartKind string

// The kinds of part that any page may use.
const (
	HeadingPart  PartKind = "heading"
	CaptionPart  PartKind = "caption"
	TextPart     PartKind = "text"
	ProgressPart PartKind = "progress"
	ButtonsPart  PartKind = "buttons"
	ChoicePart   PartKind = "choice"
	InputPart    PartKind = "input"
	TablePart    PartKind = "table"
)

// Heading is one bold line, with a quiet Figure on its right.
type Heading struct{ Text, Figure string }

// Text is a paragraph. An empty one takes no room.
type Text string

// Caption is one quiet line, which keeps its room while it is empty.
type Caption string

// Progress is a bar, filled from 0 to 1.
type Progress float64

// Choice is a drop-down list of commands, one of them checked. The label may be empty.
type Choice struct {
	Label    string
	Commands []command.ID
}

// Input is a line to type in. Each change is reported as Filled, and the mode keeps the text.
type Input struct {
	ID, Hint, Text string
	// Focus gives it the keys whenever this changes to a number other than 0.
	Focus int
}

// Table is rows that can be picked. With no titles it is a plain list.
type Table struct {
	// ID comes back in the table's events.
	ID      string
	Columns []Column
	// Rows are compared after every event, so keep to some thousands. Their cells must not be changed in place.
	Rows []TableRow
}

// Column is as wide as Width, or with 0 gets a share of what is left. The narrowest page has 280.
type Column struct {
	Title string
	Width float32
	Right bool // for figures
}

// TableRow has a cell for each column.
type TableRow struct {
	Cells  []string
	Chosen bool // marked, and scrolled into sight
	Tone   Tone // of the text
}

// Kind implements Part.
func (Heading) Kind() PartKind { return HeadingPart }

// Kind implements Part.
func (Caption) Kind() PartKind { return CaptionPart }

// Kind implements Part.
func (Text) Kind() PartKind { return TextPart }

// Kind implements Part.
func (Progress) Kind() PartKind { return ProgressPart }

// Kind implements Part.
func (Buttons) Kind() PartKind { return ButtonsPart }

// Kind implements Part.
func (Choice) Kind() PartKind { return ChoicePart }

// Kind implements Part.
func (Input) Kind() PartKind { return InputPart }

// Kind implements Part.
func (Table) Kind() PartKind { return TablePart }

// The events of a workbench page.
type (
	// RowPicked is a click on a table's row, counted from 0, or Enter on it.
	RowPicked struct {
		Table string
		Row   int
	}
	// RowPointed is the pointer's coming to a table's row. It is NoRow when the pointer leaves.
	RowPointed struct {
		Table string
		Row   int
	}
	// Filled is the new text of an Input. Entered says that Enter was pressed in it.
	Filled struct {
		Input, Text string
		Entered     bool
	}
)

// NoRow stands for none of a table's rows.
const NoRow = -1

func (RowPicked) event()  {}
func (RowPointed) event() {}
func (Filled) event()     {}
