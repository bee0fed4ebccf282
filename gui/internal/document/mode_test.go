package document_test

import (
	"fmt"
	"reflect"
	"testing"

	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/view"
)

// echo is a mode that shows what was last entered, and has a command that takes that away.
type echo struct {
	document.Passive
	heard string
}

func (e *echo) Handle(event view.Event) bool {
	entered, is := event.(view.Entered)
	if is {
		e.heard = entered.Text
	}
	return is
}

func (e *echo) Commands(list *command.List) {
	list.Add(command.Help, command.Command{Label: "Forget", Disabled: e.heard == "", Run: func() { e.heard = "" }})
}

func (e *echo) Show(s *view.Screen) {
	if e.heard != "" {
		s.Banner = view.Say(view.Info, e.heard)
	}
}

func TestARegisteredModeGetsEventsTheViewAndCommandsInEachTab(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.ExtraModes = []document.Opener{func(*document.Document) document.Mode { return &echo{} }}
	r.Relaunch("")
	r.TypeLine("hello")
	r.PlayOut("h8") // which it lets through
	r.BannerHas("hello", "")
	r.Menu("New tab")
	apptest.Equal(t, "the command is off in another tab", r.Item("Forget").Disabled, true)
	r.Menu("Previous tab")
	r.Menu("Forget")
	r.BannerHas("Player 2 to move", "")
}

// requests are the passing modes that a reviewed mistake allows, each with the start of its banner.
var requests = map[command.ID]string{
	command.BetterMove: "in place of A1", command.WinningLine: "could have won", command.Retry: "Mistake 1",
	command.FindBlackWin: "forced win for Black", command.Puzzles: "to move",
}

func ask(r *apptest.Rig, id command.ID) {
	r.T.Helper()
	earlier := r.Doc().Top()
	r.App.Perform(id)
	r.Await(string(id), func() bool { return r.Doc().Top() != earlier })
	r.BannerHas(requests[id], "")
}

func atAMistake(r *apptest.Rig) {
	r.Escape()
	r.Menu("Show the review")
	r.Seek(7)
}

func TestTheLaterRequestEndsTheEarlier(t *testing.T) {
	r := apptest.Reviewed(t)
	for earlier := range requests {
		for later := range requests {
			atAMistake(r)
			if ask(r, earlier); later == earlier || !r.Shown.Commands.Enabled(later) {
				continue
			}
			ask(r, later)
			r.Escape()
			apptest.Equal(t, fmt.Sprintf("what is left of %s and %s", earlier, later), r.Doc().Top(), nil)
		}
	}
}

func TestViewAndCommandsHaveNoEffects(t *testing.T) {
	r := apptest.Reviewed(t)
	look := func() view.Screen {
		s := r.App.View()
		for i := range s.Commands {
			s.Commands[i].Run = nil // functions cannot be compared
		}
		return s
	}
	for id := range requests {
		atAMistake(r)
		ask(r, id)
		first, top, sounds, seen := look(), r.Doc().Top(), len(r.Sounds), r.Timeline().Snapshot
		r.App.Commands()
		apptest.Equal(t, string(id)+": the same view", reflect.DeepEqual(look(), first), true)
		apptest.Equal(t, "the mode", r.Doc().Top(), top)
		apptest.Equal(t, "sounds", len(r.Sounds), sounds)
		r.Sync()
		apptest.Equal(t, "the game's revision", r.Timeline().Snapshot.Revision, seen.Revision)
	}

	atAMistake(r)
	r.Shown.Commands.Find(command.Analyse).Run() // with no event, so nothing settles
	apptest.Equal(t, "the engine after a look", look().Record.Analysis.Status, "Analysis is off")
	r.App.Dispatch(func() {})
	apptest.Equal(t, "the engine after an event", look().Record.Analysis.Status, "White's chances of winning")
}
