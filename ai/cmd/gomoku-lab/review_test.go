package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gomoku/ai"
	"gomoku/core"
)

// O's edge answer loses by force, X misses the win, and O then leaves two in a row unblocked.
const ticTacToeFile = `{"format":"gomoku-record","version":1,"size":3,"line":3,"rule":"freestyle","first":"black",
"moves":[{"do":"b2"},{"do":"b1"},{"do":"b3"},{"do":"a1"},{"do":"c1"},{"do":"c2"},{"do":"a3"}]}`

func TestReviewPrintsALineForEachMove(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.gomoku")
	if err := os.WriteFile(path, []byte(ticTacToeFile), 0o600); err != nil {
		t.Fatal(err)
	}
	out, log, err := invoke(t, "review", path)
	rows := strings.Split(strings.TrimSpace(out), "\n")
	if err != nil || len(rows) != 7 || !strings.Contains(log, "white: accuracy") || !strings.Contains(log, "6. c2 losing: left-four (five: a3)") {
		t.Fatalf("%s%s%v", out, log, err)
	}
	for i, want := range map[int]string{
		1: `{"ply":2,"move":"b1","class":"losing",`,
		2: `{"ply":3,"move":"b3","class":"missed-win",`,
		5: `{"ply":6,"move":"c2","class":"losing","better":"a3","black_win":1,"reason":"left-four","line":["a3"],`,
		6: `{"ply":7,"move":"a3","class":"best","better":"","black_win":1,"reason":"","line":[]}`,
	} {
		if !strings.HasPrefix(rows[i], want) {
			t.Errorf("got %s, want %s", rows[i], want)
		}
	}
	out, _, err = invoke(t, "review", "-summary", path)
	if err != nil || !strings.HasPrefix(out, `{"accuracy":{"black":0.`) || !strings.Contains(out, `"lesson":{"ply":6,"reason":"left-four","line":["a3"]}`) {
		t.Errorf("%s%v", out, err)
	}
	for _, args := range [][]string{
		{"review"}, {"review", "-game", "2", path}, {"review", "-rule", "chess", path}, {"review", path + ".gone"}, {"audit", "books"},
		{"audit", "-weakest", "5", "-strongest", "4"},
	} {
		if out, _, err := invoke(t, args...); err == nil || out != "" {
			t.Errorf("%q: %q, %v", args, out, err)
		}
	}
}

func TestTheAuditsRun(t *testing.T) {
	for audit, want := range map[string]string{"planted": "of 2 planted errors", "claims": "in 2 games, 0 refuted"} {
		out, log, err := invoke(t, "audit", "-games", "2", "-size", "12", "-nodes", "2000", "-longer", "4", audit)
		if err != nil || !strings.Contains(out, want) {
			t.Errorf("%s: %s%s%v", audit, out, log, err)
		}
	}
}

func TestNoStatementIsFalseInASurveyOfAllRules(t *testing.T) {
	out, log, err := invoke(t, "audit", "-mixed", "-games", "24", "-size", "11", "-nodes", "500", "-strongest", "4")
	if err != nil || !strings.HasPrefix(out, "24 games, 0 statements false") || !strings.Contains(out, "corners: accuracy") {
		t.Errorf("%s%s%v", out, log, err)
	}
}

func TestTheRefereeRefutesAFalseClaim(t *testing.T) {
	a := auditor{ctx: t.Context(), long: 10_000, referee: ai.NewEngine(ai.MaxLevel, ai.EngineOptions{HashBytes: 1 << 20})}
	centre := played(core.NewPosition(core.TicTacToe(), core.Black), core.Point{X: 1, Y: 1})
	edge, corner := played(centre, core.Point{X: 1}), played(centre, core.Point{})
	if !a.winsAgainstReferee(edge, core.Black, nil) {
		t.Error("a true win was refuted")
	}
	if a.winsAgainstReferee(corner, core.Black, nil) || a.winsAgainstReferee(edge, core.Black, []core.Point{{X: 1, Y: 2}}) {
		t.Error("a false win stood")
	}
}
