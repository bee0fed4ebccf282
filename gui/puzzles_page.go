package gui

import (
	"fmt"
	"strconv"

	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/replay/puzzle"
)

func (p *puzzles) page() learnPage {
	w, set := p.w, p.attempt.Puzzle()
	shown := learnPage{card: p.card(), heading: w.T("Themes"), tally: w.T("Solved"), rows: p.rows()}
	if p.empty() {
		shown.subject = w.T("From your games")
		shown.task = say(panel.Info, w.T("No puzzles from your games yet"), w.T("When a review finds a win that you missed, it becomes a puzzle here."))
		shown.feedback = say(panel.Plain, w.T("Choose a theme below"), "")
		return shown
	}
	shown.subject = fmt.Sprintf("%s (%d)", w.Difficulty(set.Rating), set.Rating)
	if set.Position.Rules.Line == 5 { // the themes are named for five in a row
		shown.subject = i18n.Join(w.PuzzleTheme(set.Theme), shown.subject)
	}
	if p.isOwn() {
		shown.subject = i18n.Join(w.T("Your game"), shown.subject)
	}
	title, detail := w.Goal(set, w.exerciseSide(set.Position.ToMove.Other()))
	shown.task, shown.feedback = say(panel.Info, title, detail), p.feedback()
	return shown
}

func (p *puzzles) card() panel.Player {
	w, side := p.w, p.exercise.position.ToMove
	card := panel.Player{
		Name: w.T("You play {side}", w.exerciseSide(side)), Status: w.T("Your rating"), Figure: strconv.Itoa(w.progress.Rating()),
		Color: side, OnTurn: !p.exercise.over(),
	}
	if p.gain != 0 {
		card.Status += fmt.Sprintf(" (%+d)", p.gain)
	}
	return card
}

func (p *puzzles) rows() []panel.Task {
	var rows []panel.Task
	for _, s := range shelves() {
		solved, all := p.w.progress.Tally(p.filter(s))
		row := panel.Task{Figure: fmt.Sprintf("%d / %d", solved, all), Done: all > 0 && solved == all, Chosen: s == p.shelf()}
		switch {
		case s.own:
			row.Title = p.w.T("From your games")
		case s.theme == "":
			row.Title = p.w.T("All themes")
		default:
			row.Title = p.w.PuzzleTheme(s.theme)
		}
		rows = append(rows, row)
	}
	return rows
}

func (p *puzzles) feedback() panel.Message {
	w, e := p.w, &p.exercise
	opponent := w.exerciseSide(e.position.ToMove.Other())
	switch {
	case e.stage == stageRevealed:
		return say(panel.Plain, w.T("The solution"), lines(w.T("The numbers show the order of the moves."), p.outcomeLine()))
	case e.stage == stageSolved:
		return say(panel.Good, w.T("Solved!"), p.outcomeLine())
	case e.stage == stageAsking && e.hint.Idea != 0 && e.hint.Move == nil && e.verdict == nil:
		return say(panel.Plain, w.Idea(e.hint.Idea, e.position.Rules, opponent), w.T("Another hint shows the move."))
	default:
		return w.moveFeedback(e)
	}
}

func (p *puzzles) outcomeLine() string {
	switch w := p.w; {
	case p.outcome == puzzle.Clean && p.attempt.Outcome() != puzzle.Clean:
		return w.T("Only your first try counts.")
	case p.outcome == puzzle.Clean:
		return w.T("No mistakes and no hints.")
	case p.outcome == puzzle.Hinted:
		return w.T("You had a hint, so it will come back later.")
	default:
		return w.T("This puzzle will come back later.")
	}
}
