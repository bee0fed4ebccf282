package apptest

import (
	_ "embed"
	"fmt"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/settings"
	"gomoku/replay"
)

// Blunders is a game on 9×9 in which Black has an open three after 5 moves. Then 6 leaves it, 7 misses the win, and 8 leaves it again.
const Blunders = "d5 d6 e5 e6 f5 a9 a1 i9 g5 h5 c5"

// SmallBoard is an edit for New.
func SmallBoard(s *settings.Settings) { s.Game.SetBoard(9, 5) }

// ReviewGame waits for a new review of the line on screen to be on record.
func (r *Rig) ReviewGame() {
	r.T.Helper()
	before := r.Timeline().Snapshot.Record.Review
	r.Press("F5")
	r.Await("the review", func() bool { return r.Timeline().Snapshot.Record.Review != before })
	r.Sync()
}

// reviewed is Blunders as two people played and reviewed it. It spares each test the seconds that a review takes.
//
//go:embed blunders.gomoku
var reviewed string

// Reviewed launches the app, and opens the review of Blunders.
func Reviewed(t testing.TB) *Rig {
	t.Helper()
	r := New(t, TwoPlayers, SmallBoard)
	record, err := replay.Open(r.File("blunders.gomoku", reviewed))
	Equal(t, "reading the reviewed game", err, nil)
	r.Changes(func() { r.Doc().Session.Resume(record) })
	r.Press("F5")
	return r
}

// Forked launches the app, and opens a game that forks at its second move, and again inside that variation.
func Forked(t testing.TB) *Rig {
	t.Helper()
	r := New(t, TwoPlayers)
	record := Tree(t, "h8 h9 h10 h11", "h8 i9 j10 k11", "h8 i9 g7", "h8 g9")
	record.SetNote(1, game.Note{Comment: "Three *ways* on", Labels: []game.Label{{Point: r.Point("i9"), Text: "win"}}})
	r.Open(r.Store("study.gomoku", record))
	return r
}

// Tree makes a record of lines that each start from the empty board. The first is the game.
func Tree(t testing.TB, lines ...string) *game.Record {
	record := game.New(game.Setup{Rules: core.Gomoku(15), First: core.Black})
	for i, line := range lines {
		node := game.Root
		for name := range strings.FieldsSeq(line) {
			point, err := core.ParsePoint(name)
			Equal(t, "reading "+name, err, nil)
			node = record.Add(node, core.PlaceAt(point))
		}
		if i == 0 {
			record.End = node
		}
	}
	return record
}

// Store saves a record in the rig's folder, and returns its path.
func (r *Rig) Store(name string, record *game.Record) string {
	r.T.Helper()
	Equal(r.T, "saving", replay.Save(r.Path(name), record), nil)
	return r.Path(name)
}

// Outline writes every node of the record in front as its depth, its action and its comment.
func (r *Rig) Outline() string {
	record := r.Timeline().Snapshot.Record
	var words []string
	for id := range record.Walk(game.Root) {
		words = append(words, fmt.Sprintf("%d%v%s", len(record.Path(id)), record.Action(id), record.Note(id).Comment))
	}
	return strings.Join(words, " ")
}
