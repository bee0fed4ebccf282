package app

import (
	"context"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/explorer"
	"gomoku/gui/internal/mode/explore"
	"gomoku/replay"
	"gomoku/replay/database"
)

// openFound shows a game in a tab, in place of the last one that was only looked at. The explorer stays in sight.
func (b *Databases) openFound(found *explorer.Answer, row int) {
	a, say, hit, id := b.app, b.app.Words, found.Hits[row], b.app.Explorer.Chosen()
	path := found.DB.LibraryPath(hit.Game)
	if d := a.Tabs.Playing(path); d != nil {
		a.Tabs.Show(d)
		return
	}
	a.Jobs.Start(say.T("Opening the game…"), func(ctx context.Context, progress func(float64)) func() {
		var o opened
		var err error
		if path == "" {
			o, err = readFound(ctx, found, hit, id)
		} else {
			var collection *replay.Collection
			if collection, o.from, err = a.Files.read(ctx, Source{Path: path}, progress); err == nil {
				o = takeGame(collection, o.from, game.Root)
			}
		}
		if err != nil {
			return func() {
				a.Explorer.Refresh()
				a.Complain(say.T("Could not open the game"), say.FileProblem(err))
			}
		}
		at := hit.Node(o.record)
		return func() { b.explore(o, at) }
	})
}

// readFound turns a game so that the position which was looked up lies as it does on screen.
func readFound(ctx context.Context, found *explorer.Answer, hit database.Hit, id database.ID) (opened, error) {
	record, err := found.DB.Record(ctx, hit.Game)
	if err != nil {
		return opened{}, err
	}
	if state, err := record.StateAt(hit.Node(record)); err == nil && found.Shape == nil {
		_, from := state.Key()
		_, to := found.Position.Key()
		record.Turn(from.Then(to.Inverse()))
	}
	text, err := replay.Bytes(record)
	return opened{record: record, from: document.Origin{Format: replay.FormatGomoku, Text: string(text), Database: id, Game: hit.Game}}, err
}

func (b *Databases) explore(o opened, at game.NodeID) {
	if a := b.app; a.Files.show(o) {
		a.Front().Visit(at)
		a.Front().OpenWorkbench(explore.Page)
	}
}

// Filter has the explorer count only some games. An opening that is new to it is put on the board, unless it is there.
func (b *Databases) Filter(filter database.Filter) {
	a := b.app
	d, before := a.Front(), a.Explorer.Filter
	a.Explorer.Filter = filter
	if !filter.Opening.Set || filter.Opening == before.Opening || a.Explorer.Shape != nil {
		return
	}
	if stones := d.Timeline.Stones(); len(stones) >= 3 {
		if named, is := opening.Recognise(d.Timeline.State.Rules, [3]core.Point(stones)); is && named == filter.Opening.Value {
			return
		}
	}
	study := game.New(game.Setup{Rules: core.Rules{Size: 15, Line: 5, Variant: core.Renju}, First: core.Black})
	if filter.Rule.Set {
		study.Rules.Variant = filter.Rule.Value
	}
	for _, p := range filter.Opening.Value.Moves(study.Rules) {
		study.End = study.Add(study.End, core.PlaceAt(p))
	}
	study.Study, study.Info.Title = true, filter.Opening.Value.String()
	study.SetOwner(a.Profiles.Current().ID)
	b.explore(opened{record: study}, study.End)
}
