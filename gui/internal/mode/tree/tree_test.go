package tree_test

import (
	"slices"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/view"
	"gomoku/replay"
)

func graph(r *apptest.Rig) view.TreeGraph { return apptest.Parts[view.TreeGraph](r)[0] }

func node(r *apptest.Rig, text string) view.TreeNode {
	nodes := graph(r).Nodes
	return nodes[slices.IndexFunc(nodes, func(n view.TreeNode) bool { return n.Text == text })]
}

func secondMoves(record *game.Record) string {
	var names []string
	first, _ := record.Next(game.Root)
	for child := range record.Children(first) {
		names = append(names, record.Action(child).String())
	}
	return strings.Join(names, " ")
}

func TestThePageComesWhenAskedAndFollows(t *testing.T) {
	r := apptest.Forked(t)
	apptest.Equal(t, "the fourth tab", r.Shown.Record.Workbench.Title, "")
	r.Menu("Show the tree")
	apptest.Equal(t, "comments", [2]bool{node(r, "H8").Commented, node(r, "H9").Commented}, [2]bool{true, false})
	r.App.Handle(view.Visited{Node: node(r, "G7").Node})
	r.WantShown("h8 i9 g7")
	apptest.Equal(t, "the current node", graph(r).Nodes[graph(r).Current].Text, "G7")
	r.Menu("Hide the moves to come")
	apptest.Equal(t, "graphs for a class", len(apptest.Parts[view.TreeGraph](r)), 0)
	r.Menu("Show the moves")
	apptest.Equal(t, "the fourth tab", r.Shown.Record.Workbench.Title, "Tree")
	r.Shortcut(command.Control("4"))
	r.Menu("Close the fourth page")
	apptest.Equal(t, "the fourth tab", r.Shown.Record.Workbench.Title, "")
	apptest.Equal(t, "the page", r.Shown.Record.Page, view.MovesPage)
}

func TestReorderingIsUndoneAndSaved(t *testing.T) {
	r := apptest.Forked(t)
	order := func(want string) {
		t.Helper()
		r.Sync()
		apptest.Equal(t, "the order", secondMoves(r.Timeline().Snapshot.Record), want)
	}
	r.Menu("Show the tree")
	r.App.Handle(view.Visited{Node: node(r, "G9").Node})
	r.Click("Move down")
	r.BannerHas("G9 is the last", "")
	r.Click("Move up")
	order("h9 g9 i9")
	r.Click("Move up")
	order("g9 h9 i9")
	r.WantShown("h8 g9")
	apptest.Equal(t, "on the main line", r.Timeline().AtHome(), true)
	for _, format := range []replay.Format{replay.FormatGomoku, replay.FormatSGF, replay.FormatLib} {
		apptest.Equal(t, format.Extension(), secondMoves(r.Exported(format)), "g9 h9 i9")
	}
	r.Click("Undo")
	order("h9 g9 i9")
	r.Seek(1)
	r.Click("Move up")
	r.BannerHas("no fork", "")
}

type prover struct{ document.Passive }

func (prover) ProvenWinner(node game.NodeID) core.Color {
	return map[game.NodeID]core.Color{1: core.White}[node]
}

func TestAProverMarksNodes(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.App.Modes = slices.Insert(slices.Clone(r.App.Modes), 0, func(*document.Document) document.Mode { return prover{} })
	r.Menu("New tab")
	r.PlayOut("h8 i9")
	r.Menu("Show the tree")
	apptest.Equal(t, "proven nodes", len(graph(r).Proven), 1)
	apptest.Equal(t, "the winner after H8", graph(r).Proven[node(r, "H8").Node], core.White)
}
