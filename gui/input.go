package gui

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/core/session"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
)

// moveEntry is a move on its way in.
type moveEntry struct {
	typed   string
	cursor  *core.Point // moved by the arrow keys
	pending *core.Point // clicked once, when moves need a second click
}

const maxTyped = 8

// follow drops what a change of the game has outdated. Typing ahead survives the computer's move.
func (e *moveEntry) follow(s, previous *session.Snapshot) {
	e.pending = nil
	if s.Game != previous.Game {
		*e = moveEntry{}
	}
}

// target returns the point that Enter would play, if it is on the board.
func (e *moveEntry) target(board *core.Board) *core.Point {
	if e.typed == "" {
		return e.cursor
	}
	if p, err := core.ParseTypedPoint(e.typed); err == nil && board.Contains(p) {
		return &p
	}
	return nil
}

func (w *window) tapped(p core.Point) {
	pending := w.entry.pending
	w.entry = moveEntry{}
	t := &w.timeline
	if w.coachTakes(p) || w.walkTo(p) {
		return
	}
	if w.settings.ConfirmMoves && t.personToAct() && t.state.Allows(t.state.Opening.ActionAt(p)) == nil && (pending == nil || *pending != p) {
		w.entry.pending = &p
		w.clearNotice()
		w.draw()
		return
	}
	w.choose(p)
}

// choose takes a point as a branch to look at, or else as the person's turn. The session judges it.
func (w *window) choose(p core.Point) {
	switch t := &w.timeline; {
	case w.coachTakes(p), w.walkTo(p):
	case !t.live() && !w.triesMoves():
		w.refuse(panel.Message{
			Title:  w.T("You are looking back"),
			Detail: w.T("Choose Play on from here, or go to the last move."),
		})
	case t.task() == opening.Choose || t.task() == opening.Declare:
		w.refuse(panel.Message{Title: w.openingMessage().Title, Detail: w.T("Use the buttons below first.")})
	default:
		w.act(t.state.Opening.ActionAt(p))
	}
}

func (w *window) typedRune(r rune) {
	switch {
	case w.covered():
	case unicode.IsSpace(r) && w.entry.typed == "":
		if !w.isLearning() {
			w.perform(w.commands.autoplay)
		}
	case unicode.IsPrint(r) && utf8.RuneCountInString(w.entry.typed) < maxTyped:
		w.entry.typed += string(r)
		w.entry.pending = nil
		w.clearNotice()
		w.draw()
	}
}

var arrows = map[fyne.KeyName]core.Direction{
	fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: 1}, fyne.KeyDown: {Y: -1},
}

func (w *window) typedKey(event *fyne.KeyEvent) {
	if w.covered() {
		w.keyInDialog(event.Name)
		return
	}
	if _, arrow := arrows[event.Name]; arrow || event.Name == fyne.KeyEscape {
		// The keys go back to the board, so that Enter plays there.
		focused := w.frame.Canvas().Focused() != nil
		if w.frame.Canvas().Unfocus(); focused && !arrow {
			return
		}
	}
	if w.takeLearningKey(event.Name) {
		return
	}
	if direction, ok := arrows[event.Name]; ok {
		w.moveCursor(direction)
		return
	}
	switch event.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		w.enter()
	case fyne.KeyF10:
		w.openMenus()
	case fyne.KeyBackspace:
		_, size := utf8.DecodeLastRuneInString(w.entry.typed)
		w.entry.typed = w.entry.typed[:len(w.entry.typed)-size]
		w.draw()
	case fyne.KeyEscape:
		if w.entry.typed == "" {
			w.coach.dismiss()
		}
		w.thinking.endHunt()
		w.entry = moveEntry{}
		w.clearNotice()
		w.draw()
	default:
		if action, ok := w.menus.plainKeys[event.Name]; ok {
			w.perform(action)
		}
	}
}

// moveCursor first shows the cursor, on the last move or the centre, and from then on moves it.
func (e *moveEntry) moveCursor(position *core.Position, last *core.Point, direction core.Direction) {
	p := position.Rules.Centre()
	if from := e.target(&position.Board); from != nil {
		if p = from.Step(direction, 1); !position.Board.Contains(p) {
			p = *from
		}
	} else if last != nil {
		p = *last
	}
	*e = moveEntry{cursor: &p}
}

func (w *window) moveCursor(direction core.Direction) {
	var last *core.Point
	if step, ok := w.timeline.lastMove(); ok && step.Action.PutsStone() {
		last = &step.Action.Point
	}
	w.entry.moveCursor(&w.timeline.state.Position, last, direction)
	w.draw()
}

// readPoint tells the player if typed names no point.
func (w *window) readPoint(typed string, rules core.Rules) (core.Point, bool) {
	p, err := core.ParseTypedPoint(typed)
	if err != nil {
		w.refuse(panel.Message{
			Title:  w.T("“{text}” is not a point", strings.TrimSpace(typed)),
			Detail: w.T("Type a letter and a number, like {point}, or a row and a column, like 2 3.", i18n.Point(rules.Centre())),
		})
	}
	return p, err == nil
}

func (w *window) enter() {
	entry := w.entry
	w.entry.typed, w.entry.pending = "", nil
	count, notACount := strconv.Atoi(strings.TrimSpace(entry.typed))
	switch {
	case notACount == nil && w.timeline.task() == opening.Declare:
		w.act(core.Action{Kind: core.Declare, Count: count})
	case w.pickLetter(entry.typed), w.takeLetter(entry.typed):
	case entry.typed != "":
		if p, ok := w.readPoint(entry.typed, w.timeline.state.Rules); ok {
			w.entry.cursor = nil
			w.choose(p)
		}
	case entry.pending != nil:
		w.choose(*entry.pending)
	case entry.cursor != nil:
		w.choose(*entry.cursor)
	}
}
