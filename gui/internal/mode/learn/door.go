package learn

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/replay/puzzle"
	"gomoku/replay/review"
)

// The ways in that only this package names.
const (
	dailyPuzzle command.ID = "puzzle of the day"
	puzzleRush  command.ID = "puzzle rush"
)

// door offers the ways in, on one document.
type door struct {
	document.Passive
	doc   *document.Document
	modes map[game.ProfileID]*mode
}

// Opener returns the maker of the mode that offers the courses and the puzzles.
func Opener() document.Opener {
	modes := map[game.ProfileID]*mode{}
	return func(d *document.Document) document.Mode { return &door{doc: d, modes: modes} }
}

// mode returns that of whoever sits at the computer.
func (o *door) mode() *mode {
	id := o.doc.Profiles.Current().ID
	if o.modes[id] == nil {
		o.modes[id] = newMode()
	}
	return o.modes[id]
}

func (o *door) Commands(list *command.List) {
	d, m := o.doc, o.mode()
	learning := d.Top() == m
	way := func(id command.ID, label, short string, key command.Key, to activity) command.Command {
		return command.Command{
			ID: id, Label: label, Short: short, Key: key, Anywhere: true,
			Checked: learning && m.open == to, Run: func() { m.enter(d, to, nil) },
		}
	}
	puzzles := way(command.Puzzles, d.Say.T("Puzzles"), "", command.Control("U"), m.practice)
	puzzles.Checked = learning && !m.inCourse()
	list.Add(command.LearnDoors,
		way(command.Course, d.Say.T("Lessons"), d.Say.T("Learn"), command.ControlShift("U"), m.course), puzzles,
		way(dailyPuzzle, d.Say.T("Puzzle of the day"), "", command.Key{}, m.daily),
		way(puzzleRush, d.Say.T("Three-minute rush"), d.Say.T("Rush"), command.Key{}, m.rush))
	list.Add(command.NoMenu, command.Command{ID: command.Play, Label: d.Say.T("Play"), Anywhere: true, Checked: !learning, Run: func() { d.Leave(m) }})
}

// Follow notes that a person has played Renju. Opening or watching a game does not count.
func (o *door) Follow(s, previous *session.Snapshot) {
	moved := s.Game == previous.Game && len(s.Line) > len(previous.Line) && previous.InPlay
	if d := o.doc; moved && s.State.Rules.Variant == core.Renju && d.InFront() {
		meetRenju(d)
	}
}

func meetRenju(d *document.Document) {
	if !d.Progress.MetRenju() {
		d.Progress.Save(puzzle.MeetRenju)
	}
}

// OpenLesson shows, over d's game, the lesson for a kind of mistake.
func OpenLesson(d *document.Document, weakness review.Weakness) {
	o, _ := document.Find[*door](d)
	m := o.mode()
	m.enter(d, m.course, func() { m.course.goTo(puzzle.PracticeFor(weakness).Lesson) })
}

// OpenPuzzles shows, over d's game, the puzzles for a kind of mistake.
func OpenPuzzles(d *document.Document, weakness review.Weakness) {
	o, _ := document.Find[*door](d)
	m, theme := o.mode(), puzzle.PracticeFor(weakness).Theme
	m.enter(d, m.practice, func() {
		if theme == puzzle.FoulTrap {
			meetRenju(d)
		}
		m.practice.pick(slices.Index(m.practice.shelves(), shelf{theme: theme}))
	})
}
