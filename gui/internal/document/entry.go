package document

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"gomoku/core"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
)

// Entry is a move on its way in, whichever mode it is for.
type Entry struct {
	typed   string
	Cursor  *core.Point // moved by the arrow keys
	pending *core.Point // clicked once, when moves need a second click
}

const maxTyped = 8

// Target returns the point that Enter would play, if it is on the board.
func (e *Entry) Target(board *core.Board) *core.Point {
	if e.typed == "" {
		return e.Cursor
	}
	if p, err := core.ParseTypedPoint(e.typed); err == nil && board.Contains(p) {
		return &p
	}
	return nil
}

// Handle takes an event. Keys that spell a move are gathered here, and the modes get the rest.
func (d *Document) Handle(event view.Event) {
	e := &d.Entry
	switch event := event.(type) {
	case view.Typed:
		d.typeCharacter(event.Character)
	case view.Erased:
		_, size := utf8.DecodeLastRuneInString(e.typed)
		e.typed = e.typed[:len(e.typed)-size]
	case view.Arrow:
		e.moveCursor(new(d.View().Board), event.Direction)
	case view.Entered:
		d.enter()
	case view.Chose:
		event.Sure = event.Sure || e.pending != nil && *e.pending == event.Point
		*e = Entry{}
		d.pass(event)
	case view.Dismissed:
		// The first Esc on an exercise only puts the cursor away, since leaving loses more.
		if e.typed == "" && (*e == Entry{} || !d.Exercising()) {
			d.pass(event)
		}
		*e = Entry{}
		d.ClearNotice()
	default:
		d.pass(event)
	}
}

// pass hands an event down the stack.
func (d *Document) pass(event view.Event) (taken bool) {
	stack := d.awake()
	for i := len(stack) - 1; i >= 0 && !taken; i-- {
		taken = stack[i].Handle(event)
	}
	return taken
}

// Confirmed reports whether a legal move may be played now. If it needs a second click, it waits for that.
func (d *Document) Confirmed(chose view.Chose) bool {
	if chose.Sure || !d.Prefs.ConfirmMoves {
		return true
	}
	d.Entry.pending = &chose.Point
	d.ClearNotice()
	return false
}

func (d *Document) typeCharacter(r rune) {
	switch e := &d.Entry; {
	case unicode.IsSpace(r) && e.typed == "":
		d.Host.Perform(command.Autoplay)
	case unicode.IsPrint(r) && utf8.RuneCountInString(e.typed) < maxTyped:
		e.typed, e.pending = e.typed+string(r), nil
		d.ClearNotice()
	}
}

// moveCursor first shows the cursor, on the last move or the centre, and from then on moves it.
func (e *Entry) moveCursor(shown *view.Board, direction core.Direction) {
	p := core.Gomoku(shown.Board.Size()).Centre()
	if from := e.Target(&shown.Board); from != nil {
		if p = from.Step(direction, 1); !shown.Board.Contains(p) {
			p = *from
		}
	} else if shown.Last != nil {
		p = *shown.Last
	}
	*e = Entry{Cursor: &p}
}

func (d *Document) enter() {
	entry, text := d.Entry, strings.TrimSpace(d.Entry.typed)
	d.Entry.typed, d.Entry.pending = "", nil
	switch p, err := core.ParseTypedPoint(entry.typed); {
	case entry.pending != nil:
		d.pass(view.Chose{Point: *entry.pending, Sure: true})
	case text == "" && entry.Cursor != nil:
		d.pass(view.Chose{Point: *entry.Cursor, Sure: true})
	case err != nil && d.pass(view.Entered{Text: text}), text == "":
	case err != nil:
		d.RefuseTyped(text)
	default:
		d.Entry.Cursor = nil
		d.pass(view.Chose{Point: p, Sure: true, Named: true})
	}
}

// RefuseTyped says that a text names no point.
func (d *Document) RefuseTyped(text string) {
	shown := d.View().Board.Board
	d.Refuse(d.Say.T("“{text}” is not a point", text),
		d.Say.T("Type a letter and a number, like {point}, or a row and a column, like 2 3.", i18n.Point(core.Gomoku(shown.Size()).Centre())))
}

func (d *Document) showEntry(s *view.Screen) {
	e := &d.Entry
	s.Board.Cursor, s.Board.Pending = e.Target(&s.Board.Board), e.pending
	if e.typed != "" {
		s.Banner = view.Say(view.Info, d.Say.T("Typing: {text}", strings.ToUpper(e.typed)+"_"), d.Say.T("Enter to finish, Esc to cancel."))
	} else if e.pending != nil {
		s.Banner = view.Say(view.Info, d.Say.T("Play {point}?", i18n.Point(*e.pending)), d.Say.T("Click it again to confirm."))
	}
}
