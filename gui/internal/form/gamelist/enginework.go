package gamelist

import (
	"context"
	"slices"
	"strconv"

	"fyne.io/fyne/v2/container"

	"gomoku/core"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/mode/enginework"
	"gomoku/gui/internal/view"
	"gomoku/replay"
	"gomoku/replay/library"
)

func (s *Lists) addEngineWorkCommands(list *command.List) {
	u, work := s.u, s.u.App.EngineWork
	export := func(id command.ID, label string, some bool, games func() replay.Games) command.Command {
		return command.Command{ID: id, Label: label, Short: u.T("Export…"), Helps: true, Disabled: !some, Run: func() {
			exportAll(u, subject{among: games(), exported: func(name string) { u.App.Tell(view.Good, u.T("Exported"), name) }})
		}}
	}
	list.AddSubmenu(command.LearnBatch, u.T("Many games"),
		command.Command{Label: u.T("Review the library…"), Helps: true, Run: func() { s.readLibrary(s.reviewOwn) }},
		command.Command{Label: u.T("Review the games in this file…"), Helps: true, Disabled: u.App.Front().Origin.Games == nil, Run: s.reviewFile},
		export(enginework.ExportBatch, u.T("Export the batch…"), work.HasBatch(), work.BatchGames))
	list.AddSubmenu(command.ModeMore, u.T("Engines"), export(enginework.ExportMatch, u.T("Export the engine match…"), work.MatchGames().Count > 0, work.MatchGames))
}

func (s *Lists) reviewOwn(games *catalogue) {
	own := func(e *library.Entry) bool { return e.BelongsTo(games.viewer.ID) }
	s.askToReview(games, games.finder.Find("", library.AnyResult, own), func() {})
}

func (s *Lists) reviewFile() {
	words, file := s.naming(), s.u.App.Front().Origin
	s.u.App.Jobs.Start(s.u.T("Listing the games…"), func(context.Context, func(float64)) func() {
		games := fileCatalogue(words, file)
		return func() { s.askToReview(games, games.finder.Find("", library.AnyResult, nil), func() {}) }
	})
}

// askToReview calls starting if the player agrees to review the listed games.
func (s *Lists) askToReview(games *catalogue, listed []*library.Entry, starting func()) {
	u := s.u
	fit := slices.DeleteFunc(slices.Clone(listed), func(e *library.Entry) bool { return !enginework.Reviewable(e) })
	var leftOut string
	if n := len(listed) - len(fit); n > 0 {
		leftOut = u.T("Left out: {n}. Those are studies, damaged or empty records, and the library's unfinished games.", strconv.Itoa(n))
	}
	if len(fit) == 0 {
		u.App.Complain(u.T("There is no game to review"), leftOut)
		return
	}
	if len(fit) > enginework.MostGames {
		u.App.Complain(u.T("That is too many games"), u.T("A batch holds at most {n}. Search or filter the list first.", strconv.Itoa(enginework.MostGames)))
		return
	}
	batch, where := enginework.Batch{From: games.file, Assume: core.Freestyle}, u.T("Each review is kept with its game.")
	for _, e := range fit {
		batch.Games = append(batch.Games, enginework.Listed{Entry: e, Title: games.name(e, core.Black) + " – " + games.name(e, core.White)})
	}
	if !games.isLibrary() {
		where = u.T("The games are kept with their reviews in a zip, which is listed under Recent files.")
	}
	content := container.NewVBox(dialog.Paragraph(u.T("Games: {n}", strconv.Itoa(len(fit))), leftOut, where,
		u.T("A game takes a few seconds, unless it has a review already. You can use the window meanwhile.")))
	if slices.ContainsFunc(fit, func(e *library.Entry) bool { return e.Rules.Variant == core.Unjudged }) {
		var fields dialog.Fields
		rules := dialog.When(nil, core.Freestyle, core.Standard, core.Renju, core.Omok, core.Caro, core.CaroOverline)
		content.Add(dialog.Column(dialog.Row(u.T("Rule, where none is stated"),
			dialog.Picklist(&fields, rules, u.Variant, func() core.Variant { return batch.Assume }, func(v core.Variant) { batch.Assume = v }))))
		fields.Refill()
	}
	u.Show(dialog.Form{Title: u.T("Review many games"), Content: content, Accept: u.T("Start"), OnAccept: func() {
		starting()
		u.App.EngineWork.StartReview(u.App.Front(), batch)
	}})
}
