package browse

import (
	"fmt"
	"slices"
	"strconv"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

func (m *mode) Show(s *view.Screen) {
	d, t, say := m.doc, m.doc.Timeline, m.doc.Say
	record := t.Snapshot.Record
	s.Board, s.Banner = m.board(), m.message()
	s.Setup, s.Rule = say.SetupLine(record.Setup), say.HowToWin(record.Rules, say.ColorName(core.Black))
	s.Record = view.Record{
		Page: d.Page, At: t.At, Length: len(t.Steps), Counter: fmt.Sprintf("%d / %s", t.State.Moves, m.total()),
		Speed: settings.SpeedLabel(d.Prefs.ReplayStep),
		Moves: m.moveList(), Look: say.Look(),
	}
	commented := func(step game.Step) bool { return record.Note(step.Node).Comment != "" }
	if m.concealing() {
		s.Record.Length = 0 // the slider would tell how near the end is
	} else if commented(game.Step{Node: game.Root}) || slices.ContainsFunc(t.Steps, commented) {
		s.Record.Comment = new(record.Note(t.Node()).Comment)
	}
	back := command.LastMove
	if !t.AtHome() {
		back = command.MainLine
	}
	if s.Actions = view.Row(command.PlayOn, back).With(command.PlayOn); d.HelpBarred() {
		s.Actions = view.Row(back).With(back)
	}
}

// concealing reports whether there are moves to come that must stay hidden. Labels and comments often name them.
func (m *mode) concealing() bool {
	t := m.doc.Timeline
	return m.doc.HideFuture && len(t.BranchesOf(t.Node())) > 0
}

func (m *mode) total() string {
	if m.concealing() {
		return "?"
	}
	return strconv.Itoa(m.doc.Timeline.Length())
}

func (m *mode) board() view.Board {
	t, say := m.doc.Timeline, m.doc.Say
	board := view.Board{Board: t.State.Board, InCells: say.InCells(), Look: say.Look(), Won: t.WinningRuns()}
	board.Celebrate = t.Live() && !say.Beaten()
	if t.PersonToAct() {
		board.Ghost = t.State.ToMove
	}
	if last, ok := t.LastMove(); ok && last.Action.PutsStone() {
		board.Last = &last.Action.Point
	}
	if m.doc.Prefs.MarkForbidden && !m.doc.HelpBarred() {
		board.MarkForbidden(&t.State.Position)
	}
	if run, found := t.VoidRun(); found && !t.State.Result.Over() {
		board.Void = []core.Run{run}
	}
	if foul, played := t.PlayedFoul(); played {
		board.MarkFoul(foul)
	}
	for _, b := range m.lettered() {
		if b.HasPoint() {
			board.Branches = append(board.Branches, view.Branch{Point: b.Action.Point, Letter: b.Letter, OnLine: !t.AtEnd() && t.Steps[t.At].Node == b.Node})
		}
	}
	for _, label := range t.Snapshot.Record.Note(t.Node()).Shown() {
		board.Labels = append(board.Labels, view.Label(label))
	}
	if m.concealing() {
		board.Labels = nil
	}
	if m.doc.Prefs.MoveNumbers {
		board.Numbers = map[core.Point]int{}
		for _, step := range t.Shown() {
			if step.Action.PutsStone() {
				board.Numbers[step.Action.Point] = step.Number
			}
		}
	}
	board.MarkAlarm(m.doc.Alarm())
	return board
}

func (m *mode) moveList() []view.Move {
	t, say := m.doc.Timeline, m.doc.Say
	steps := t.Steps
	if m.doc.HideFuture {
		steps = t.Shown()
	}
	moves, shared := make([]view.Move, len(steps)), t.Shared()
	for i, step := range steps {
		move := view.Move{Aside: i >= shared, Commented: t.Snapshot.Record.Note(step.Node).Comment != ""}
		if step.Action.IsMove() {
			move.Number, move.Color, move.Text = step.Number, step.Color, say.ActionName(step.Action)
		} else {
			move.Text, move.Joined = say.StepText(i), t.OfferGoesOn(i) && i+1 < len(steps)
		}
		if t.Forked() {
			move.Fork = m.fork(i)
		}
		moves[i] = move
	}
	return moves
}

// fork lists what else was played in place of a step.
func (m *mode) fork(index int) (fork view.Fork) {
	branches, place := m.doc.Timeline.Rivals(index)
	for i, b := range branches {
		if i == place {
			continue
		}
		if fork.Count < len(fork.First) {
			fork.First[fork.Count] = view.Rival{Node: b.Node, Letter: b.Letter, Text: m.doc.Say.ActionName(b.Action)}
		}
		fork.Count++
	}
	return fork
}

// message is for a position other than the game's present one.
func (m *mode) message() view.Message {
	t, say := m.doc.Timeline, m.doc.Say
	n, total := strconv.Itoa(t.State.Moves), m.total()
	title := say.T("Replay: move {n} of {total}", n, total)
	if t.InVariation() {
		title = say.T("Variation: move {n} of {total}", n, total)
	}
	switch {
	case t.Snapshot.Ticking:
		return view.Say(view.Warning, title, say.T("The clock is running."))
	case t.State.Result.Over():
		winner := t.State.Result.Winner
		how := say.Ending(t.State.Result.Ending, t.WinningLength(), say.SideName(winner.Other()))
		if foul, fouled := t.PlayedFoul(); fouled {
			how = say.T("{sentence}.", say.Refusal(&core.FoulError{Foul: foul}))
		}
		if winner != core.Empty {
			how = i18n.Join(say.T("{name} wins", say.SideName(winner)), how)
		}
		return view.Say(view.Info, title, how, say.PastTheEndLine())
	case len(m.lettered()) > 0:
		return view.Say(view.Info, title, say.T("Click a letter, or type it and press Enter."))
	default:
		return view.Say(view.Info, title, say.T("Looking back does not change the game."))
	}
}
