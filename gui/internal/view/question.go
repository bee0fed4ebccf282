package view

// Question is a dialog that is no more than words and buttons.
type Question struct {
	Title, Text string
	// Answers stand after Cancel, and Enter gives the last. With none, the dialog can only be closed.
	Answers []Answer
	// Aside, unless it is nil, is a button beside Close, for a dialog without answers.
	Aside *Answer
	// Option, unless it is nil, is a box to tick.
	Option *Option
	// Field, unless it is nil, is a line to fill in.
	Field *Field
	// Progress, unless it is nil, returns the share of some work that is done, or 0 if that is not known.
	Progress func() float64
	// Cancelled, unless it is nil, is called if the player closes the dialog without an answer.
	Cancelled func()
}

// Answer is a button. Run is called once the dialog has closed.
type Answer struct {
	Label string
	Run   func()
}

// Option is a box that the player may tick before answering.
type Option struct {
	Label  string
	Ticked bool
}

// Field is a line that the player may fill in before answering. Hint shows while it is empty.
type Field struct {
	Label, Hint, Text string
	// Focused gives it the keys at once, for a line that must be filled in.
	Focused bool
	// Check, unless it is nil, says what is wrong with the text, or "".
	Check func() string
}

// FileQuestion asks for a file's path.
type FileQuestion struct {
	Title, Accept string
	Saving        bool
	Dir, Name     string
	Extensions    []string
	Empty         string // said of a folder with no such file
	Folder        string // labels a button that chooses the folder in sight, if a folder will do
	Chosen        func(path string)
}
