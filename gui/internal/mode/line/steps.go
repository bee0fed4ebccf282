package line

import (
	"strconv"

	"gomoku/core"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/narrator"
	"gomoku/gui/internal/view"
	"gomoku/replay/review/story"
)

// The buttons of Steps.
const (
	Back command.ID = "previous threat"
	Next command.ID = "next threat"
)

// Steps walks through a story for any mode. The story must not be empty.
type Steps struct {
	Story story.Story
	// Own is the learner's side, whose threats are ringed in blue.
	Own core.Color
	At  int
}

func (s *Steps) last() int { return len(s.Story) - 1 }

// Handle takes the replay buttons, their keys and the wheel, unless there is only one step.
func (s *Steps) Handle(event view.Event) bool {
	stepped, is := event.(view.Stepped)
	if is {
		s.At = max(0, min(s.last(), s.At+stepped.By))
	}
	return is && s.last() > 0
}

// Commands takes the replay commands over, and adds Back and Next, unless there is only one step.
func (s *Steps) Commands(d *document.Document, list *command.List) {
	if s.last() == 0 {
		return
	}
	d.AddStepCommands(list, s.At, s.last())
	list.Add(command.NoMenu,
		command.Command{ID: Back, Label: d.Say.T("Step back"), Disabled: s.At == 0, Run: func() { s.At-- }},
		command.Command{ID: Next, Label: d.Say.T("And then?"), Disabled: s.At == s.last(), Run: func() { s.At++ }})
}

// Mark shows the present step.
func (s *Steps) Mark(board *view.Board) { board.ShowBeat(s.Story, s.At, s.Own) }

// Message tells the present step.
func (s *Steps) Message(say *narrator.Narrator, tone view.Tone, title string) view.Message {
	message := view.Teach(tone, title, say.Commentary().Beat(&s.Story[s.At])...)
	if s.last() > 0 {
		message.Aside = say.T("Step {n} of {total}", strconv.Itoa(s.At+1), strconv.Itoa(len(s.Story)))
	}
	return message
}
