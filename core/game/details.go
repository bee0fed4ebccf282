package game

import (
	"errors"

	"gomoku/core"
)

// Why a result is refused.
var (
	ErrAgainstBoard = errors.New("the result contradicts the winning line on the board")
	ErrPlayedOut    = errors.New("the moves have decided the result")
	ErrTakenBack    = errors.New("a result belongs to the last move, which was taken back")
)

// Details are what a person may say about a record.
type Details struct {
	Title, Event, Date string
	Names              [2]string // by seat
	Result             Outcome
}

// Details returns them as they stand.
func (r *Record) Details() Details {
	return Details{r.Info.Title, r.Info.Event, r.Info.Date, [2]string{r.Players[0].Name, r.Players[1].Name}, r.Outcome()}
}

// Amend sets the details that differ between was and is, and no other. A computer keeps its name, which says what plays.
func (r *Record) Amend(was, is Details) {
	defer r.noteTyped(r.Info, r.Players)
	setChanged(&r.Info.Title, was.Title, is.Title)
	setChanged(&r.Info.Event, was.Event, is.Event)
	setChanged(&r.Info.Date, was.Date, is.Date)
	setChanged(&r.Info.Stated, was.Result, is.Result)
	for seat := range r.Players {
		if player := &r.Players[seat]; !player.IsComputer() {
			setChanged(&player.Name, was.Names[seat], is.Names[seat])
		}
	}
}

// SetPlayers is for a change that a person makes, whose names are then not read again in another encoding.
func (r *Record) SetPlayers(players [2]Player) {
	defer r.noteTyped(r.Info, r.Players)
	r.Players = players
}

// noteTyped is told what the record held before.
func (r *Record) noteTyped(info Info, players [2]Player) {
	note := func(typed *bool, was, is string) { *typed = *typed || was != is && info.Encoding != "" }
	typed := &r.Info.Typed
	note(&typed.Title, info.Title, r.Info.Title)
	note(&typed.Event, info.Event, r.Info.Event)
	note(&typed.Date, info.Date, r.Info.Date)
	for seat := range players {
		note(&typed.Names[seat], players[seat].Name, r.Players[seat].Name)
	}
}

func setChanged[T string | Outcome](field *T, was, is T) {
	if was != is {
		*field = is
	}
}

// CheckResult reports whether the record may be said to end so.
func (r *Record) CheckResult(result Outcome) error {
	state, err := r.StateAt(r.End)
	switch five := r.finalFive(state.Position); {
	case err != nil || result == r.Outcome():
		return err
	case r.TakenBack():
		return ErrTakenBack
	case five != core.Empty && result != WinFor(five) && state.Result.Ending != core.ByFoul:
		return ErrAgainstBoard
	case state.Result.Over():
		return ErrPlayedOut
	default:
		return nil
	}
}

// finalFive returns the colour whose winning line the last move has made, or Empty. Under an unknown rule an overline is none.
func (r *Record) finalFive(position core.Position) core.Color {
	last := r.Action(r.End)
	if r.End == Root || !last.PutsStone() {
		return core.Empty
	}
	if position.Rules.Variant == core.Unjudged {
		position.Rules.Variant = core.Standard
	}
	if color := position.Board.At(last.Point); color != core.Empty && position.Wins(last.Point, color) {
		return color
	}
	return core.Empty
}
