package screen

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

const menuBar = 36

// rig is a screen over a running app.
type rig struct {
	*apptest.Rig
	*Screen
	window fyne.Window
}

func newRig(t *testing.T, width, height float32, edits ...func(*settings.Settings)) *rig {
	toolkit, size := test.NewTempApp(t), fyne.NewSize(width, height)
	toolkit.Settings().SetTheme(palette.Zoomed(palette.System(), ZoomFor(size, 1)))
	r := &rig{Rig: apptest.New(t, append(edits, apptest.TwoPlayers)...)}
	r.Screen = New(r.App.Words, r.App)
	r.window = test.NewTempWindow(t, r.Content)
	r.window.SetPadded(false)
	r.draw()
	r.window.Resize(size)
	return r
}

func (r *rig) draw() { r.Show(&r.Shown) }

func (r *rig) perform(id command.ID) {
	r.App.Perform(id)
	r.draw()
}

func (r *rig) click(part fyne.CanvasObject) {
	middle := fyne.CurrentApp().Driver().AbsolutePositionForObject(part).AddXY(part.Size().Width/2, part.Size().Height/2)
	test.TapCanvas(r.window.Canvas(), middle)
	r.draw()
}

func (r *rig) boardPlace() [2]fyne.Size {
	return [2]fyne.Size{fyne.NewSize(r.Board.Position().Components()), r.Board.Size()}
}

func TestAShortWindowLeavesTheListsTheirRoom(t *testing.T) {
	const threeRowsAndAGraph = 200
	r := newRig(t, 980, 720)
	r.PlayOut("h8 h9")
	r.perform(command.Review)
	r.Await("the review", func() bool {
		graph := r.Shown.Record.Review.Graph
		return len(graph) == 3 && graph[0].Known && graph[1].Known && graph[2].Known
	})
	r.draw()
	roomy := r.Record.Cards[0].Size().Height

	r.window.Resize(fyne.NewSize(800, 600-menuBar))
	if height := r.Record.Review.Size().Height; height < threeRowsAndAGraph {
		t.Errorf("the review has a height of %v", height)
	}
	r.window.Resize(fyne.NewSize(980, 720))
	apptest.Equal(t, "a card's height in a tall window again", r.Record.Cards[0].Size().Height, roomy)
}

func TestAStudyGivesTheCardsRoomToTheMoves(t *testing.T) {
	r := newRig(t, 980, 720)
	inGame := r.Record.Moves.Size().Height
	r.Shortcut(command.Control("D"))
	if r.draw(); r.Record.Cards[0].Visible() || r.Record.Moves.Size().Height < inGame+r.Record.Cards[0].MinSize().Height {
		t.Errorf("the moves have %v in a study and %v in a game", r.Record.Moves.Size().Height, inGame)
	}
}

func TestTheBoardStaysStillAsTheInvitationAndTabsComeAndGo(t *testing.T) {
	r := newRig(t, 980, 720, func(s *settings.Settings) { s.Invited = false })
	before := r.boardPlace()
	apptest.Equal(t, "invited", r.Top.Invitation.Visible(), true)
	for range 30 {
		r.window.Canvas().FocusNext()
		focused := r.window.Canvas().Focused().(fyne.CanvasObject)
		if at := fyne.CurrentApp().Driver().AbsolutePositionForObject(focused); at.Y < r.Top.box.Size().Height {
			t.Fatalf("Tab stops in the top bar, at a %T", focused)
		}
	}
	r.click(r.Top.Invitation.Decline)
	apptest.Equal(t, "invited after declining", r.Top.Invitation.Visible(), false)
	apptest.Equal(t, "tabs of one document", len(r.Top.Tabs.Tabs), 0)
	r.perform(command.NewTab)
	apptest.Equal(t, "tabs of two", len(r.Top.Tabs.Tabs), 2)
	apptest.Equal(t, "the board's place", r.boardPlace(), before)
	r.click(r.Top.Tabs.Tabs[0].Close)
	apptest.Equal(t, "documents after closing one", len(r.App.Tabs.All()), 1)
}

func TestTheDoorsLeadToTheCourseAndBack(t *testing.T) {
	r := newRig(t, 800, 600-menuBar)
	r.click(r.Top.Doors[1])
	r.Await("the course", func() bool { return r.Shown.Lesson != nil })
	r.draw()
	apptest.Equal(t, "Learn is lit", r.Top.Doors[1].Lit(), true)
	r.click(r.Top.Doors[0])
	apptest.Equal(t, "back in the game", r.Shown.Lesson == nil && r.Top.Doors[0].Lit(), true)
}

func TestTheFrontOneOfTwentyTabsIsInSight(t *testing.T) {
	r := newRig(t, 800, 600-menuBar)
	strip := r.Top.Tabs
	for _, front := range []int{19, 0, 11, 10} {
		tabs := make([]view.Tab, 20)
		for i := range tabs {
			tabs[i] = view.Tab{Title: strings.Repeat("A long title ", 9), Active: i == front}
		}
		strip.show(tabs)
		tab := strip.Tabs[front]
		if left, width := tab.Position().X, tab.Size().Width; !tab.Visible() || left < 0 || width < 100 || left+width > strip.More.Position().X {
			t.Errorf("tab %d is at %v and %v wide", front, left, width)
		}
	}
	r.click(strip.More)
	apptest.Equal(t, "the list of all tabs is open", r.window.Canvas().Overlays().Top() != nil, true)
}

func TestTheSidePanelGrowsWithTheWindow(t *testing.T) {
	var width, text float32
	for _, size := range []fyne.Size{{Width: 980, Height: 720}, {Width: 1920, Height: 1010}, {Width: 2560, Height: 1370}} {
		r := newRig(t, size.Width, size.Height)
		wider, higher := r.Record.Moves.Size().Width, r.Record.Rule.Size().Height
		if wider < 1.2*width || higher < 1.2*text {
			t.Errorf("at %v the moves are %v wide and a line is %v high, after %v and %v", size, wider, higher, width, text)
		}
		width, text = wider, higher
	}
}

func TestTextShrinksOnlyWhereTheDesktopsScaleMakesUpForIt(t *testing.T) {
	for _, c := range []struct{ width, height, scale, zoom float32 }{
		{683, 352, 2, 0.625}, {960, 508, 2, 0.8}, {683, 460, 1, 1}, {683, 352, 1.5, 0.8}, {800, 600, 2, 1}, {3440, 800, 1, 1},
	} {
		if zoom := ZoomFor(fyne.NewSize(c.width, c.height), c.scale); zoom != c.zoom {
			t.Errorf("%+v gets %v", c, zoom)
		}
	}
}

func TestTheDividerStaysWithinBounds(t *testing.T) {
	r := newRig(t, 1000, 720)
	r.OnDivided = func(share int) { r.Set(func(s *settings.Settings) { s.SideShare = share }); r.draw() }
	for _, drag := range []struct{ to, side float32 }{{583, 400}, {-50, 600}, {2000, 300}, {483, 500}} {
		r.Divider.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: fyne.NewPos(drag.to, 300)}})
		r.Divider.DragEnd()
		apptest.Equal(t, "the side panel's width", r.side.Size().Width, drag.side)
	}
	apptest.Equal(t, "the share remembered", r.App.Prefs.SideShare, 50)
	test.DoubleTap(r.Divider)
	apptest.Equal(t, "the width after a double click", r.side.Size().Width, 300)
}

func TestTheFullScreenIsMostlyBoard(t *testing.T) {
	r := newRig(t, 1920, 1044)
	r.PlayOut("h8 h9 j8")
	r.Seek(1)
	r.perform(command.FullScreen)
	if height := r.Board.Size().Height; height < 1025 || r.Top.box.Visible() || r.Record.Moves.Visible() {
		t.Errorf("the board is %v high, or the top bar or the moves show", height)
	}
	r.click(r.Class.HideFuture)
	apptest.Equal(t, "the moves to come are hidden", r.Shown.Commands.Find(command.HideFuture).Checked && r.Class.HideFuture.Lit(), true)
	r.click(r.Class.Leave)
	apptest.Equal(t, "back in the window", !r.Shown.FullScreen && r.Top.box.Visible() && r.Record.Moves.Visible(), true)
}

func TestTheCardAfterAGameLeavesRematchFreeInTheSmallestWindow(t *testing.T) {
	r := newRig(t, 680, 460-menuBar, func(s *settings.Settings) { s.Game.SetBoard(3, 3) })
	r.PlayOut("a1 b1 a2 b2 a3")
	r.Await("the card", func() bool { return r.Shown.Record.Recap.Practice.Heading != "" })
	r.draw()
	top := func(part fyne.CanvasObject) float32 {
		return fyne.CurrentApp().Driver().AbsolutePositionForObject(part).Y
	}
	if tabs, actions := r.Record.titles, r.Record.Actions.box; top(tabs)+tabs.Size().Height > top(actions) {
		t.Errorf("the pages' titles are at %v, and the buttons at %v", top(tabs), top(actions))
	}
	apptest.Equal(t, "the focus", r.window.Canvas().Focused(), nil)
	r.click(r.Record.Recap.Buttons[1].Buttons[0])
	apptest.Equal(t, "the move on screen after Show me", r.Timeline().At, 2)
}
