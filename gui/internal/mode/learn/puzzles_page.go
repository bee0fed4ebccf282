package learn

import (
	"fmt"
	"strconv"

	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
)

func (p *puzzles) page() (view.Lesson, view.Message) {
	m, say, set := p.m, p.m.doc.Say, p.attempt.Puzzle()
	shown := view.Lesson{Card: p.card(), Heading: say.T("Themes"), Tally: say.T("Solved"), Rows: p.rows()}
	if p.empty() {
		shown.Subject = say.T("From your games")
		shown.Task = view.Say(view.Info, say.T("No puzzles from your games yet"), say.T("When a review finds a win that you missed, it becomes a puzzle here."))
		return shown, view.Say(view.Plain, say.T("Choose a theme below"))
	}
	shown.Subject = fmt.Sprintf("%s (%d)", say.Difficulty(set.Rating), set.Rating)
	if set.Position.Rules.Line == 5 { // the themes are named for five in a row
		shown.Subject = i18n.Join(say.PuzzleTheme(set.Theme), shown.Subject)
	}
	if p.isOwn() {
		shown.Subject = i18n.Join(say.T("Your game"), shown.Subject)
	}
	title, detail := say.Goal(set, m.side(set.Position.ToMove.Other()))
	shown.Task = view.Say(view.Info, title, detail)
	return shown, p.feedback()
}

func (p *puzzles) card() view.Player {
	m, say, side := p.m, p.m.doc.Say, p.exercise.position.ToMove
	card := view.Player{
		Name: say.T("You play {side}", m.side(side)), Status: say.T("Your rating"), Figure: strconv.Itoa(m.doc.Progress.Rating()),
		Color: side, OnTurn: !p.exercise.over(),
	}
	if p.gain != 0 {
		card.Status += fmt.Sprintf(" (%+d)", p.gain)
	}
	return card
}

func (p *puzzles) rows() []view.Task {
	var rows []view.Task
	for _, s := range shelves() {
		solved, all := p.m.doc.Progress.Tally(p.filter(s))
		row := view.Task{Figure: fmt.Sprintf("%d / %d", solved, all), Done: all > 0 && solved == all, Chosen: s == p.shelf()}
		switch {
		case s.own:
			row.Title = p.m.doc.Say.T("From your games")
		case s.theme == "":
			row.Title = p.m.doc.Say.T("All themes")
		default:
			row.Title = p.m.doc.Say.PuzzleTheme(s.theme)
		}
		rows = append(rows, row)
	}
	return rows
}

func (p *puzzles) feedback() view.Message {
	m, say, e := p.m, p.m.doc.Say, &p.exercise
	opponent := m.side(e.position.ToMove.Other())
	switch {
	case e.stage == stageRevealed:
		return view.Say(view.Plain, say.T("The solution"), view.Lines(say.T("The numbers show the order of the moves."), p.outcomeLine()))
	case e.stage == stageSolved:
		return view.Say(view.Good, say.T("Solved!"), p.outcomeLine())
	case e.stage == stageAsking && e.hint.Idea != 0 && e.hint.Move == nil && e.verdict == nil:
		return view.Say(view.Plain, say.Idea(e.hint.Idea, e.position.Rules, opponent), say.T("Another hint shows the move."))
	default:
		return m.moveFeedback(e)
	}
}

func (p *puzzles) outcomeLine() string {
	switch say := p.m.doc.Say; {
	case p.outcome == puzzle.Clean && p.attempt.Outcome() != puzzle.Clean:
		return say.T("Only your first try counts.")
	case p.outcome == puzzle.Clean:
		return say.T("No mistakes and no hints.")
	case p.outcome == puzzle.Hinted:
		return say.T("You had a hint, so it will come back later.")
	default:
		return say.T("This puzzle will come back later.")
	}
}
