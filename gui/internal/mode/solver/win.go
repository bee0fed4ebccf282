package solver

import (
	"context"
	"errors"
	"strconv"

	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/mode/study"
	"gomoku/gui/internal/view"
	"gomoku/replay"
	"gomoku/replay/prooftree"
)

// Win is a checked proof with its position. Any goroutine may use it.
type Win struct {
	Position core.Position
	Proof    *proof.Proof
	played   []core.Point
	words    i18n.Words
}

// Chosen returns the win that is picked on the page, if there is one.
func (m *Mode) Chosen() (win Win, found bool) {
	if !m.inSight() {
		return win, false
	}
	win = Win{m.job.position, m.job.choice().Proof, m.job.played, *m.doc.Say.Words}
	return win, win.Proof != nil
}

// Record returns the position with the whole proof after it, as a format can hold them.
func (w *Win) Record(ctx context.Context, format replay.Format) (*game.Record, error) {
	record, err := prooftree.Start(w.Position, w.played, format)
	if err != nil {
		return nil, err
	}
	return record, w.addTo(ctx, record)
}

func (w *Win) addTo(ctx context.Context, record *game.Record) error {
	comments := prooftree.Comments{Win: w.words.T("A forced win, which the checker has accepted."), Rest: w.words.T("This stands for every other defence.")}
	return prooftree.Add(ctx, record, record.End, w.Proof, comments)
}

// Problem words an error of Record.
func (w *Win) Problem(err error) string {
	if errors.Is(err, prooftree.ErrTooLarge) {
		return w.words.T("As a tree it has more than {n} moves. Play its first moves, and solve from there.", strconv.Itoa(prooftree.MaxMoves))
	}
	return w.words.FileProblem(err)
}

func (m *Mode) addToStudy() {
	d := m.doc
	win, found := m.Chosen()
	if !found {
		return
	}
	if d.Timeline.State.Opening.Active() {
		d.Refuse(d.Say.T("The proof cannot follow an unfinished opening"), d.Say.T("Export it, or solve the position after the opening."))
		return
	}
	d.Announce(view.Info, d.Say.T("Writing the proof out…"))
	m.writing.Start(func(ctx context.Context) func() {
		tree, err := game.FromPosition(&win.Position)
		if err == nil {
			err = win.addTo(ctx, tree)
		}
		return func() {
			d.ClearNotice()
			switch position, _ := d.Timeline.Analysable(); {
			case err != nil:
				d.Refuse(d.Say.T("The proof was not added"), win.Problem(err))
			case position != win.Position || !d.InFront():
				d.Refuse(d.Say.T("The proof was not added"), d.Say.T("The position on the board has changed."))
			default:
				study.AddTree(d, d.Timeline.Node(), tree, nil)
			}
		}
	})
}
