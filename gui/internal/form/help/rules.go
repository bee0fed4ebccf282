package help

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// figure is a small position. The rules themselves work out what is marked on it.
type figure struct {
	black, white string
	shaded       opening.Area
	allowed      string // a point that only looks forbidden
	caption      string
}

func (f figure) view(variant core.Variant) view.Board {
	pos := core.NewPosition(core.Rules{Size: 9, Line: 5, Variant: variant}, core.Black)
	for c, names := range map[core.Color]string{core.Black: f.black, core.White: f.white} {
		for name := range strings.FieldsSeq(names) {
			p, _ := core.ParsePoint(name) // a test looks at every figure
			pos.Board.Set(p, c)
		}
	}
	shown := view.Board{Board: pos.Board}
	for _, p := range pos.Forbidden(core.Black) {
		foul, _ := pos.Foul(p, core.Black)
		shown.MarkFoul(foul)
	}
	if p, err := core.ParsePoint(f.allowed); err == nil {
		shown.Offers = []core.Point{p}
	}
	for p := range pos.Board.Points() {
		shown.Won = append(shown.Won, pos.WinningRuns(p)...)
		shown.Void = append(shown.Void, pos.VoidRuns(p)...)
		if f.shaded != (opening.Area{}) && f.shaded.Contains(p, pos.Rules) {
			shown.Shaded = append(shown.Shaded, p)
		}
	}
	return shown
}

type rulesTopic struct {
	title   string
	variant core.Variant
	figures []figure
	text    []string
}

func rulesTopics(u *dialog.Stack) []rulesTopic {
	black, white := u.App.Front().Say.ColorName(core.Black), u.App.Front().Say.ColorName(core.White)
	five := figure{black: "c3 d4 e5 f6 g7", white: "d5 e4 f5 b2", caption: u.T("Five wins")}
	six := func(caption string) figure {
		return figure{black: "b5 c5 d5 e5 f5 g5", white: "d6 e6 d4 f4 f3", caption: caption}
	}
	doubleThree := figure{black: "c5 d5 e6 e7", white: "d6 f7 c3", caption: u.T("A double three is forbidden")}
	return []rulesTopic{
		{u.Variant(core.Freestyle), core.Freestyle, []figure{five, six(u.T("So does a longer line"))}, []string{
			u.T("The first unbroken line of five or more wins: across, down or diagonally. A full board is a draw."),
			u.T("With perfect play the first player wins, which is why clubs use the other rules."),
		}},
		{u.Variant(core.Standard), core.Standard, []figure{five, six(u.T("Six does not win"))}, []string{
			u.T("Exactly five wins. A longer line, an overline, may be played but does not win."),
		}},
		{u.Variant(core.Renju), core.Renju, []figure{
			doubleThree,
			{black: "b5 c5 d5 e6 e7 e8", white: "a5 e9 d6 f7", caption: u.T("So is a double four")},
			{black: "b5 c5 d5 f5 g5", white: "d6 e6 d4 f3", caption: u.T("So is six or more in a row")},
			{black: "b5 d5 f5 h5", white: "d6 f6 c3 f4", caption: u.T("So is a double four in one line")},
			{black: "c5 d5 e6 e7", white: "a5 g5 d6 f7", allowed: "e5", caption: u.T("A is allowed: one three is false")},
		}, []string{
			u.T("{black} wins with exactly five, and may not make two open threes at once, two fours at once, or a line of six. A move that makes five is always allowed. {white} has no limits, and wins with five or more.", black, white),
			u.T("A three counts only if an allowed move can make it a four that is open at both ends. In the last diagram below, {white}'s stones leave the row no room for that, so it is a false three.", white),
			u.T("A forbidden move is refused or, if you choose so for a new game, is played and loses. After the opening a player may pass, and two passes in a row are a draw."),
		}},
		{u.Variant(core.Omok), core.Omok, []figure{doubleThree, six(u.T("Six does not win"))}, []string{
			u.T("Exactly five wins. Neither player may make two open threes at once, unless the move also makes five. Double fours and overlines are allowed."),
		}},
		{u.Variant(core.Caro), core.Caro, []figure{
			five,
			{black: "c5 d5 e5 f5 g5", white: "b5 h5 e6 f4", caption: u.T("Blocked twice: no win")},
			{black: "a5 b5 c5 d5 e5", white: "f5 c6 d4 e6", caption: u.T("The edge does not block")},
		}, []string{
			u.T("Exactly five wins, unless the opponent's stones touch both its ends. In Caro with overlines, six or more wins too, blocked or not."),
		}},
		{u.T("Openings"), core.Standard, []figure{
			{black: "e5", white: "f6", shaded: opening.Area{Outside: 5}, caption: u.T("Pro: the third move")},
			{black: "e5", white: "e6", shaded: opening.Area{Within: 5}, caption: u.T("Renju: the third move")},
		}, []string{
			u.T("An opening rule makes the start fair. The window says what to do at each step."),
			u.T("Pro and Long Pro: the first move is in the centre, and the third outside the central 5×5, or 7×7."),
			u.T("Swap: one player lays three stones, and the other picks a colour. In Swap2 that player may instead add two stones and hand the choice back. In Swap after move 1, the choice follows the first stone."),
			u.T("RIF: one player lays three stones around the centre, and the other picks a colour. After {white}'s move {black} offers two points for move 5. {white} picks the one that is played, so {black} cannot count on the best.", white, black, white, black),
			u.T("Yamaguchi: as RIF, but the first player also names the number of offers."),
			u.T("Soosõrv-8: as RIF, but {white} names the number, up to 8, after the fourth move. The other player may then swap again.", white),
			u.T("Taraguchi-10: the first five moves go in ever larger central squares, and after each the other player may swap. After the fourth, {black} may instead offer ten points for move 5.", black),
		}},
	}
}

func showRules(u *dialog.Stack) {
	const figuresInARow = 3
	tabs := container.NewAppTabs()
	current := min(u.App.Front().Timeline.State.Rules.Variant, core.Caro)
	look := u.App.Front().Say.Naming().Look(core.Rules{})
	for _, topic := range rulesTopics(u) {
		page := container.NewVBox()
		scroll := container.NewVScroll(page)
		scroll.SetMinSize(fyne.NewSize(0, min(panel.Zoomed(400), u.Frame.Canvas().Size().Height-panel.Zoomed(170))))
		var figures *fyne.Container
		for i, f := range topic.figures {
			if i%figuresInARow == 0 {
				figures = container.NewHBox()
				page.Add(panel.Padded(container.NewCenter(figures), panel.Gap, 0, 0, 0))
			}
			diagram := board.New()
			view := f.view(topic.variant)
			view.Look = look
			diagram.SetView(view)
			diagram.OnScrolled = func(steps int) { scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: -25 * float32(steps)}}) }
			caption := &widget.Label{Text: f.caption, Alignment: fyne.TextAlignCenter, SizeName: palette.SmallText}
			figures.Add(container.NewVBox(container.NewGridWrap(fyne.NewSquareSize(panel.Zoomed(206)), diagram), caption))
		}
		// The text follows the first row, so that it is seen without scrolling.
		for i, text := range topic.text {
			page.Objects = slices.Insert(page.Objects, 1+i, fyne.CanvasObject(dialog.Paragraph(text)))
		}
		tab := container.NewTabItem(topic.title, scroll)
		if tabs.Append(tab); topic.title == u.Variant(current) {
			tabs.Select(tab)
		}
	}
	u.Show(dialog.Form{Title: u.T("Rules"), Content: tabs, Width: 700, Accept: u.T("Close")})
}
