package document

import (
	"slices"

	"gomoku/core/session"
	"gomoku/gui/internal/command"
)

// Fair is embedded by a lasting mode that goes on during a match. Every other one is taken for help: until the match ends
// it gets no event, follows no move and shows nothing, and its commands are refused, but for those on offer Anywhere.
type Fair struct{}

func (Fair) fair() {}

// HelpBarred reports whether a match goes on, so that nothing may help a player.
func (d *Document) HelpBarred() bool { return d.Timeline.Snapshot.HelpBarred() }

func (d *Document) rests(mode Mode) bool {
	_, fair := mode.(interface{ fair() })
	return !fair && mode != d.top && d.HelpBarred()
}

// awake is the stack without the modes that a match puts to rest.
func (d *Document) awake() []Mode {
	if !d.HelpBarred() {
		return d.stack()
	}
	return slices.DeleteFunc(slices.Clone(d.stack()), d.rests)
}

// followers are the modes that hear of a change. All hear of a match's start, to end what they were doing.
func (d *Document) followers(s, previous *session.Snapshot) []Mode {
	if s.Game == previous.Game && previous.HelpBarred() {
		return d.awake()
	}
	if s.HelpBarred() && !d.GameHidden() {
		d.Leave(d.top)
	}
	return d.stack()
}

// addModeCommands ends with the one place where a match refuses commands, whoever has declared them.
func (d *Document) addModeCommands(list *command.List) {
	for _, mode := range d.stack() {
		before := len(*list)
		mode.Commands(list)
		for i := before; i < len(*list) && d.rests(mode); i++ {
			(*list)[i].Helps = !(*list)[i].Anywhere
		}
	}
	d.addWorkbenchCommands(list)
	if d.HelpBarred() {
		list.RefuseHelp(func() { d.RefuseFor(session.ErrMatch) })
	}
}
