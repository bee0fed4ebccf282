package scene

import (
	"slices"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
)

func names(points []core.Point) (all []string) {
	for _, p := range points {
		all = append(all, p.String())
	}
	return all
}

func (s *Scene) board() *Board {
	state := &s.Game.State
	b := &Board{Size: state.Rules.Size, Cells: s.inCells(), Mover: state.ToMove.String(), Stones: map[string]string{}, Offers: map[string]string{}}
	area := state.Opening.Stage().Area
	for p := range state.Board.Points() {
		if color := state.Board.At(p); color != core.Empty {
			b.Stones[p.String()] = color.String()
		}
		if s.toAct() && area != (opening.Area{}) && area.Contains(p, state.Rules) {
			b.Shaded = append(b.Shaded, p.String())
		}
	}
	for i, p := range state.Opening.Offers() {
		b.Offers[p.String()] = view.OfferLetter(i)
	}
	if last, ok := s.lastStone(); ok {
		b.Last = last.String()
	}
	for _, run := range s.winningRuns() {
		b.Wins = append(b.Wins, [2]string{run.From.String(), run.To().String()})
	}
	if s.toAct() {
		b.Tap = s.tap()
	}
	if s.toAct() && s.Game.HelpAllowed {
		b.Forbidden = names(state.Forbidden(state.ToMove))
	}
	if alarm := s.alarm(); alarm != nil {
		for _, threat := range alarm.Threats {
			b.Ringed = append(b.Ringed, names(threat.Stones)...)
		}
	}
	return b
}

func (s *Scene) lastStone() (core.Point, bool) {
	for _, step := range slices.Backward(s.Game.line) {
		if step.Action.PutsStone() {
			return step.Action.Point, true
		}
	}
	return core.Point{}, false
}

func (s *Scene) winningRuns() []core.Run {
	last, ok := s.lastStone()
	if !ok || s.Game.State.Result.Ending != core.ByLine {
		return nil
	}
	return s.Game.State.WinningRuns(last)
}

// alarm is nil unless both have agreed to help, and the reader is threatened.
func (s *Scene) alarm() *core.Alarm {
	if !s.toAct() || !s.Game.HelpAllowed || s.Game.State.Opening.Active() {
		return nil
	}
	return s.Game.State.Alarm(core.OpenThree)
}

func (s *Scene) tap() *Tap {
	o, w, sample := s.Game.State.Opening, s.Words, core.Point{}
	tap := &Tap{Sample: sample.String()}
	var label string
	switch o.Stage().Task {
	case opening.Choose, opening.Declare:
		return nil
	case opening.Offer:
		label = w.T("Offer {point}", i18n.Point(sample))
	case opening.Pick:
		label, tap.Only = w.T("Pick {point}", i18n.Point(sample)), names(o.Offers())
	case opening.Place, opening.Done:
		label = w.T("Put it on {point}", i18n.Point(sample))
	}
	tap.Button = s.act(label, o.ActionAt(sample))
	tap.Primary = true
	return tap
}
