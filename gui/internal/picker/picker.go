// Package picker asks the player for the path of a file to open or to save.
// Unlike Fyne's own dialog it never opens or empties the file, and its words
// come from the caller.
package picker

import (
	"errors"
	"slices"
	"time"

	"fyne.io/fyne/v2"
)

// Words are the dialog's texts, in the player's language.
type Words struct {
	Title, Accept, Cancel, Name, Up, NewFolder, Create string
	Home, Desktop, Documents, Downloads                string
	AllFiles, Empty, Replace                           string
	// Folder, unless it is empty, labels a button that chooses the folder in sight.
	Folder string

	AskReplace func(name string) string // needed only when saving
	NotFound   func(name string) string // for a file or a folder
	BadName    string
	Date       func(modified time.Time) string
	Problem    func(err error) string // for any other error of the file system
}

// Place is a shortcut to a folder.
type Place struct{ Label, Dir string }

// Options say what to ask for.
type Options struct {
	Words  Words
	Saving bool
	// Dir is where to start. If it is gone, the nearest folder above it is used, or home.
	Dir string
	// Root, unless it is empty, is a folder that the dialog never leaves.
	Root string
	// Name is the suggested name when saving.
	Name string
	// Extensions are the endings of the files listed, in any case, with or
	// without the dot. When saving, the first is added to a name that has none of them.
	Extensions []string
	// Places follow the system's own shortcuts. Those that do not exist are left out.
	Places []Place
	// Do runs a function on the UI thread. The disk is never read on that thread.
	Do func(func())
	// Covered, unless it is nil, reports whether another dialog lies over this one, and so has the keys.
	Covered func() bool
	// Done is called exactly once, after the dialog has closed, with an
	// absolute path, or with "" if the player cancelled.
	Done func(path string)
}

// Show opens the dialog over window. Call it on the UI thread.
func Show(window fyne.Window, options Options) { show(window, options) }

// picker is the dialog's state. It belongs to the UI thread.
type picker struct {
	Options
	view
	endings endings

	dir     string
	entries []entry // all of dir
	listed  []entry // those that pass the filter
	cursor  int     // index into listed, or noCursor

	namingFolder bool   // the field holds a new folder's name
	fileName     string // what it held before that

	request     int  // only the newest request's answer counts
	waiting     bool // that answer has not come yet
	submitAgain bool // Enter was pressed while waiting
	closed      bool

	lastClick click
	now       func() time.Time
}

const noCursor = -1

func show(window fyne.Window, options Options) *picker {
	if !options.allows(options.Dir) {
		options.Dir = options.Root
	}
	p := &picker{Options: options, endings: newEndings(options.Extensions), cursor: noCursor, now: time.Now}
	p.build(window.Canvas())
	p.open()
	p.setName(p.suggestedName())
	go func() {
		places := slices.DeleteFunc(findPlaces(options.Words, options.Places), func(place Place) bool { return !options.allows(place.Dir) })
		options.Do(func() { p.showPlaces(places) })
	}()
	go func() {
		first, err := readNearest(options.Dir)
		options.Do(func() { p.start(first, err) })
	}()
	return p
}

// start shows the first folder. It is no request that a newer one could drop:
// if a path typed meanwhile is refused, there must still be a folder to be in.
func (p *picker) start(first folder, err error) {
	if p.closed || p.dir != "" {
		return
	}
	p.showFolder(first)
	if err != nil {
		p.report(err)
	} else if !p.waiting {
		p.resubmit()
	}
}

func (p *picker) suggestedName() string {
	if p.Saving {
		return p.Name
	}
	return ""
}

// inBackground runs work off the UI thread and hands its result to answer on
// that thread, unless a newer request was made or the dialog has closed.
func inBackground[T any](p *picker, work func() (T, error), answer func(T, error)) {
	p.dropRequest()
	p.waiting = true
	request := p.request
	go func() {
		result, err := work()
		p.Do(func() {
			if request == p.request && !p.closed {
				p.waiting = false
				answer(result, err)
			}
		})
	}()
}

func (p *picker) dropRequest() {
	p.request++
	p.waiting, p.submitAgain = false, false
}

func (p *picker) finish(path string) {
	if p.closed {
		return
	}
	p.closed = true
	p.close()
	p.Done(path)
}

// cancel steps back from whatever is being asked.
func (p *picker) cancel() {
	switch {
	case p.question != nil:
		p.closeQuestion()
	case p.namingFolder:
		p.dropRequest()
		p.stopNamingFolder()
	default:
		p.finish("")
	}
}

func (p *picker) report(err error) {
	var missing *missingError
	switch {
	case errors.As(err, &missing):
		p.showMessage(p.Words.NotFound(missing.name))
	case errors.Is(err, errBadName):
		p.showMessage(p.Words.BadName)
	default:
		p.showMessage(p.Words.Problem(err))
	}
}
