package gamelist

import (
	"bytes"
	"cmp"
	"slices"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/narrator"
	"gomoku/replay"
	"gomoku/replay/sheet"
)

func (s subject) sheetTarget(words i18n.Words) target {
	return target{
		label: words.T("Record sheet to print"), extension: ".pdf",
		note: words.T("The whole line as a numbered diagram and a list of moves. It cannot be opened as a game."),
		write: func(path string) error {
			var data bytes.Buffer
			if err := sheet.Record(&data, s.record, s.end, s.sheetWords(words)); err != nil {
				return err
			}
			return replay.WriteFile(path, data.Bytes())
		},
	}
}

func (s subject) sheetWords(words i18n.Words) sheet.RecordWords {
	record, info, names := s.record, s.record.Info, s.names
	side := narrator.Naming{Words: words}.Sides(record.Rules)
	state, _ := record.StateAt(s.end) // the sheet refuses a line that is impossible
	for _, c := range []core.Color{core.Black, core.White} {
		seat := state.SeatOf(c)
		names[seat] = cmp.Or(names[seat], record.Players[seat].Name, side(c))
	}
	join := func(facts ...string) string {
		return i18n.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" })...)
	}
	var round string
	if info.Round != "" {
		round = words.T("{label}: {value}", words.T("Round"), info.Round)
	}
	outcome := game.OutcomeOf(state.Result)
	if s.end == record.End {
		outcome = record.Outcome()
	}
	face, _ := words.Faces()
	return sheet.RecordWords{
		Title: cmp.Or(info.Title, words.T("Record sheet")), Names: names, Pass: words.T("Pass"), Forms: face.Forms,
		Facts: []string{
			join(info.Event, round, info.Site, words.Date(info.Date, record.Started)),
			join(words.SetupLine(record.Setup), words.Moves(state.Moves), words.Outcome(outcome, side)),
		},
		Choice: func(step game.Step) string { return words.Step(step, names[step.Seat], side) },
	}
}
