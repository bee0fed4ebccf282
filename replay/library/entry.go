package library

import (
	"cmp"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
)

// Entry is what a list shows of one game.
type Entry struct {
	replay.Summary
	// Path is the game's file in a Library. In a list of one file's games it is empty.
	Path string
	// Index is the game's place in a replay.Collection.
	Index int
	// Started is zero where only Summary.Date is known. For a library's game that is Undated, it is the file's time.
	Started time.Time
	Undated bool
	Owner   game.ProfileID
	// Sides are Black and White.
	Sides [2]Side
	// BlackLevel and WhiteLevel are the computer's, or 0 for a person.
	BlackLevel, WhiteLevel int
	// Strength is that of the adapting opponent, or 0.
	Strength int
	// Handicap says that there were starting stones or unequal clocks.
	Match, Handicap bool
	// PlayedOut says that the game first ended with the computer's resignation.
	PlayedOut    bool
	Help         game.Help
	WinnerHelped bool
	Study        bool
	// Title is the record's own. A study without one has the name of its file, if it had any.
	Title string
	// Stated says that the Outcome was written down, and not reached by the moves.
	Stated bool
	// Err says why the file does not open. Only Path and Started are then set.
	Err error

	stones []byte             // see pack
	from   *replay.Collection // in place of stones
}

// EntriesOf lists a file's games in their order.
func EntriesOf(collection *replay.Collection) []Entry {
	entries := make([]Entry, len(collection.Games))
	for i, summary := range collection.Games {
		entries[i] = Entry{Summary: summary, Index: i, from: collection}
	}
	return entries
}

// Board returns the position at which the game stands. It does not read the disk.
func (e *Entry) Board() core.Board {
	if e.from != nil {
		record, _ := e.from.Game(e.Index)
		state, _ := record.StateAt(record.End) // a collection's records are valid
		return state.Board
	}
	board, i := core.NewBoard(e.Rules.Size), 0
	for p := range board.Points() {
		board.Set(p, core.Color(e.stones[i/4]>>(i%4*2)&3))
		i++
	}
	return board
}

// pack puts four points in a byte.
func pack(board *core.Board) []byte {
	stones, i := make([]byte, packedSize(board.Size())), 0
	for p := range board.Points() {
		stones[i/4] |= byte(board.At(p)) << (i % 4 * 2)
		i++
	}
	return stones
}

func packedSize(size int) int { return (size*size + 3) / 4 }

// EntryOf takes a valid record.
func EntryOf(record *game.Record) Entry {
	line, state, _ := record.Line(record.End)
	black, white := record.Players[state.SeatOf(core.Black)], record.Players[state.SeatOf(core.White)]
	outcome := game.OutcomeOf(state.Result)
	if record.Info.Stated != game.NoOutcome {
		outcome = record.Outcome()
	}
	if record.Study { // its result was edited, not played for
		black, white = game.Player{Name: black.Name}, game.Player{Name: white.Name}
		state.Moves = record.Count() // its main line says little of how much work it holds
	}
	help := record.Help // version 1 had no key for a chosen start
	help.ChosenStart = help.ChosenStart || black.IsComputer() != white.IsComputer() && len(record.Note(game.Root).Setup) > record.Handicap.Stones
	winner := core.Black
	if outcome == game.WhiteWon {
		winner = core.White
	}
	return Entry{
		Title: record.Info.Title, Stated: outcome != game.OutcomeOf(state.Result),
		WinnerHelped: record.Help.Seats[state.SeatOf(winner)],
		Summary: replay.Summary{
			Rules: record.Rules, Black: black.Name, White: white.Name, Outcome: outcome, Moves: state.Moves,
			Event: cmp.Or(record.Info.Event, record.Info.Title), Date: record.Info.Date,
		},
		Owner: record.OwnedBy(), Sides: sidesOf(record, line, &state), Strength: max(black.Strength, white.Strength),
		Match: record.Match, Handicap: record.Handicap.Any(), PlayedOut: record.PlayedOut, Undated: record.Started.IsZero(),
		Started: record.Started, BlackLevel: black.Level, WhiteLevel: white.Level, Help: help, Study: record.Study, stones: pack(&state.Board),
	}
}

// Person returns the colour of the one person in a game against a computer, or Empty.
func (e *Entry) Person() core.Color {
	switch {
	case e.BlackLevel == 0 && e.WhiteLevel > 0:
		return core.Black
	case e.WhiteLevel == 0 && e.BlackLevel > 0:
		return core.White
	default:
		return core.Empty
	}
}

// Level returns the level of the built-in computer that a person played, or 0. For the adapting opponent it is the nearest.
// A computer with a name is another program.
func (e *Entry) Level() int {
	switch person := e.Person(); {
	case person == core.Black && e.White == "":
		return e.WhiteLevel
	case person == core.White && e.Black == "":
		return e.BlackLevel
	default:
		return 0
	}
}

// Helped reports whether the result was reached with help. Between two people, only the winner's help counts.
func (e *Entry) Helped() bool {
	if e.BlackLevel > 0 || e.WhiteLevel > 0 || e.Outcome != game.BlackWon && e.Outcome != game.WhiteWon {
		return e.Help.Any()
	}
	return e.WinnerHelped
}
