package study

import (
	"context"
	"strconv"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/merge"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/view"
)

// Added is what AddLine or AddTree has done.
type Added struct {
	Study *document.Document // the one that has the edit
	Moves int                // that were new
}

// AddLine is AddTree for one line. The comment goes on its first move.
func AddLine(d *document.Document, at game.NodeID, line []core.Point, comment string, done func(Added)) {
	tree := &game.Record{Setup: game.Setup{Rules: d.Timeline.Snapshot.Record.Rules}}
	for i, p := range line {
		if tree.End = tree.Add(tree.End, core.PlaceAt(p)); i == 0 {
			tree.SetComment(tree.End, comment)
		}
	}
	AddTree(d, at, tree, done)
}

// AddTree puts what follows tree's root under a node of d's record, as one edit. If d is no study, it opens one first.
// Done is called when that has worked; if it is nil, the banner says how many moves were new.
func AddTree(d *document.Document, at game.NodeID, tree *game.Record, done func(Added)) {
	study := d.Study()
	var report merge.Report
	answer := study.Session.Edit(study.Timeline.Snapshot, at, func(record *game.Record, at game.NodeID) (game.NodeID, error) {
		merger := merge.Into(context.Background(), record)
		err := merger.Tree(at, tree)
		report = merger.Finish()
		return at, err
	})
	study.Await(answer, func() {
		if done != nil {
			done(Added{study, report.Added})
		} else {
			study.Tell(view.Good, study.Say.T("Moves added: {n}", strconv.Itoa(report.Added)), study.Say.T("Undo takes that back."))
		}
	})
}
