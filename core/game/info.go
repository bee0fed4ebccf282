package game

import "gomoku/core"

// Outcome says who won, where the way in which the game ended need not be known.
type Outcome uint8

// The outcomes.
const (
	// NoOutcome is a game that is unfinished, or whose result is not known.
	NoOutcome Outcome = iota
	BlackWon
	WhiteWon
	Drawn
)

// WinFor returns the outcome in which c wins. Empty gives NoOutcome.
func WinFor(c core.Color) Outcome {
	return [...]Outcome{core.Empty: NoOutcome, core.Black: BlackWon, core.White: WhiteWon}[c]
}

// OutcomeOf returns the outcome of a result that the rules gave.
func OutcomeOf(result core.Result) Outcome {
	if result.Over() && result.Winner == core.Empty {
		return Drawn
	}
	return WinFor(result.Winner)
}

// String returns "black", "white", "draw" or "".
func (o Outcome) String() string {
	switch o {
	case BlackWon:
		return core.Black.String()
	case WhiteWon:
		return core.White.String()
	case Drawn:
		return "draw"
	default:
		return ""
	}
}

// Info is what another program's file states about a game. Any of it may be empty.
type Info struct {
	Title, Event, Site, Round string
	// Date is written 2026-03-14 where that much is known, and otherwise as it was found.
	Date string
	// Rule is the file's own name for the rule, such as "Soosyrv-8".
	Rule string
	// Stated is the result at the end of the main line, where the moves alone do not give it.
	Stated Outcome
	// Encoding is the one that the text was read in, where it has to go back out in the same.
	Encoding Encoding
	// Unread says that some bytes did not fit Encoding. The text holds stand-ins for them.
	Unread bool
	Typed  Typed
}

// Typed says which details were written here, in a record whose other text has an Encoding.
type Typed struct {
	Title, Event, Date bool
	Names              [2]bool // by seat
}

// Encoding names a character encoding, such as "UTF-8" or "Big5".
type Encoding string

// Outcome returns how the game stands at End: as the rules judge it, or else as stated.
func (r *Record) Outcome() Outcome {
	if state, err := r.StateAt(r.End); err == nil {
		return r.OutcomeGiven(state.Result)
	}
	return r.OutcomeGiven(core.Result{})
}

// OutcomeGiven is Outcome for a caller that has the result at End already.
func (r *Record) OutcomeGiven(result core.Result) Outcome {
	if result.Over() {
		return OutcomeOf(result)
	}
	if r.TakenBack() {
		return NoOutcome
	}
	return r.Info.Stated
}
