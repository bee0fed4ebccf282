package learn

import (
	"strconv"
	"time"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
)

// daysListed lets a player catch up on a week.
const daysListed = 7

// daily is the activity that sets the puzzle of the day.
type daily struct {
	solving
	// latest heads the list. It stays while a puzzle is open at midnight.
	latest, day puzzle.Day
}

func newDaily(m *mode) *daily {
	d := &daily{}
	d.m, d.advanced = m, d.record
	return d
}

func (m *mode) today() puzzle.Day { return puzzle.DayOf(m.now()) }

func (d *daily) resume() {
	if today := d.m.today(); d.empty() || d.day != today {
		d.latest = today
		d.pick(0)
	}
}

func (d *daily) pick(row int) {
	d.day = d.latest - puzzle.Day(row)
	d.set(puzzle.Daily(d.day))
}

// record counts a puzzle that the player has played to its end, however many tries that took.
func (d *daily) record() {
	if progress := d.m.doc.Progress; d.exercise.stage == stageSolved && !progress.DailyDone(d.day) {
		progress.Save(puzzle.SolvedDaily(d.day))
	}
}

func (d *daily) commands(list *command.List) {
	m, say := d.m, d.m.doc.Say
	d.addHelp(list, true)
	more := m.nextCommand(say.T("More puzzles"), false, func() { m.show(m.practice) })
	more.Short = say.T("More")
	list.Add(command.LearnHint, more)
	m.addListCommands(list, say.T("Next day"), say.T("Previous day"))
}

func (d *daily) page() (view.Lesson, view.Message) {
	say, progress, shown, today := d.m.doc.Say, d.m.doc.Progress, d.lesson(), d.m.today()
	shown.Card.Status, shown.Card.Figure = say.T("Days in a row"), strconv.Itoa(progress.Streak(today))
	shown.Heading = say.T("The last seven days")
	for day := d.latest; day > d.latest-daysListed; day-- {
		row := view.Task{Title: say.Date(day.Time().Format(time.DateOnly), time.Time{}), Done: progress.DailyDone(day), Chosen: day == d.day}
		if day == today {
			row.Title = say.T("Today")
		}
		shown.Rows = append(shown.Rows, row)
	}
	remark, done := "", progress.DailyDone(d.day)
	switch e := &d.exercise; {
	case !done:
		remark = say.T("Try again, and play it yourself to earn the tick.")
	case d.day == today && e.stage == stageAsking && e.verdict == nil && e.hint.Idea == 0:
		return shown, view.Say(view.Good, say.T("You have solved today's puzzle"), say.T("A new one comes tomorrow."))
	case d.day == today:
		remark = say.T("A new one comes tomorrow.")
	}
	return shown, d.feedback(remark)
}
