package gomocup

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"gomoku/ai"
	"gomoku/ai/engine"
	"gomoku/core"
)

// yixinReports are what the mock of each dialect prints for YXNBEST. It then thinks until it is stopped.
var yixinReports = map[string]string{
	"info": mockInfo(0, "12", "7,6 7,5 7,7 0,0") + "MESSAGE (1) 12 | 9-14 | H7\nMESSAGE REALTIME BEST 1,1\n" +
		mockInfo(1, "-M8", "6,6") + mockInfo(2, "40", "8,8 9,9") + mockInfo(3, "99", "99,0"),
	"realtime": "MESSAGE DEPTH:9 VAL:-3\nMESSAGE REALTIME POS 1,1\nMESSAGE REALTIME BEST 7,6\n",
	"mute":     "MESSAGE thinking\n",
	"partial":  "UNKNOWN YXNBEST\n",
	"instant":  "7,6\n",
}

func mockInfo(index int, eval, line string) string {
	return fmt.Sprintf("INFO PV %d\nINFO NUMPV 4\nINFO DEPTH 9\nINFO TOTALNODES %d\nINFO EVAL %s\nINFO BESTLINE %s\nINFO PV DONE\n", index, 100*index, eval, line)
}

func runYixinMock(dialect string) {
	mockNote("pids", fmt.Sprint(os.Getpid()))
	if dialect == "own" {
		server := Server{NewEngine: func(Resources) engine.Engine { return ai.NewEngine(ai.MaxLevel, ai.EngineOptions{HashBytes: 1 << 20}) }}
		_ = server.Serve(context.Background(), os.Stdin, os.Stdout)
		return
	}
	deaf := false
	for input := bufio.NewScanner(os.Stdin); input.Scan() && input.Text() != "END"; {
		if deaf { // as Rapfi can be, just after its move
			deaf = false
			continue
		}
		mockNote("heard", input.Text())
		switch word, _, _ := strings.Cut(input.Text(), " "); word {
		case "START":
			fmt.Println("OK")
		case "YXSHOWINFO":
			fmt.Println("MESSAGE INFO MAX_THREAD_NUM 8")
		case "YXNBEST":
			fmt.Print(yixinReports[dialect])
		case "YXSTOP", "BEGIN":
			deaf = word == "YXSTOP"
			fmt.Println("7,6")
		}
	}
}

// firstReport stops an analysis as soon as it has said something.
func firstReport(t *testing.T, c *Client, request engine.Request) string {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var said []string
	request.Progress = func(best engine.Result) {
		stop()
		said = append(said, fmt.Sprintf("depth %d, %d nodes", best.Depth, best.Nodes))
		for _, line := range append([]engine.Result{best}, best.Others...) {
			said = append(said, fmt.Sprint(line.Rating, line.Line))
		}
	}
	if _, err := c.Analyse(ctx, request); err != nil {
		t.Fatal(err)
	}
	return strings.Join(said, "; ")
}

func TestAnalysisGivesAProgramsOwnLinesAsItThinks(t *testing.T) {
	c, request := startMock(t, "yixin info"), casualRequest(t, "h8")
	request.Lines = 4
	if got, want := firstReport(t, c, request), "depth 9, 300 nodes; +40 [i7 j6]; +12 [h9 h10]; -M8 [g9]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	request.Barred, request.Lines = []core.Point{{X: 8, Y: 6}, {X: 40}}, 1
	if got, want := firstReport(t, c, request), "depth 9, 300 nodes; +12 [h9 h10]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if heard := mockNotes(c.path, "heard"); !strings.HasSuffix(heard, "|YXBOARD|7,7,2|DONE|YXBLOCKRESET|YXBLOCK|8,8|DONE|YXNBEST 1|YXSTOP|") {
		t.Errorf("it heard %s", heard)
	}
	if pids := mockNotes(c.path, "pids"); strings.Count(pids, "|") != 1 {
		t.Errorf("it ran as %s", pids)
	}
}

func TestAnalysisReadsRealtimeMessages(t *testing.T) {
	if got, want := firstReport(t, startMock(t, "yixin realtime"), casualRequest(t, "h8")), "depth 9, 0 nodes; -3 [h9]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnalysisJudgesAMoveThatComesWithoutALine(t *testing.T) {
	c, barred := startMock(t, "yixin instant"), casualRequest(t, "h8")
	if result, err := c.Analyse(t.Context(), barred); err != nil || result.Move.String() != "h9" {
		t.Errorf("got %v, %v", result.Move, err)
	}
	barred.Barred = []core.Point{{X: 7, Y: 8}}
	if _, err := c.Analyse(t.Context(), barred); !errors.Is(err, engine.ErrNoMove) {
		t.Errorf("a barred move: %v", err)
	}
	if _, err := c.Analyse(t.Context(), casualRequest(t, "h9")); !errors.Is(err, ErrIllegalMove) {
		t.Errorf("a move on a stone: %v", err)
	}
}

func TestAProgramThatCannotAnalyseStillMoves(t *testing.T) {
	for quirk, move := range map[string]string{"old": "a15", "touchy": "a15", "yixin partial": "h9", "yixin mute": "h9"} {
		c := startMock(t, quirk)
		if quirk == "yixin mute" {
			c.talk.patience.overrun = 0
		}
		for range 2 {
			if _, err := c.Analyse(t.Context(), casualRequest(t, "")); !errors.Is(err, ErrNoAnalysis) {
				t.Errorf("%s: %v", quirk, err)
			}
		}
		wantClientMove(t, c, casualRequest(t, ""), move)
		if heard := mockNotes(c.path, "heard"); strings.Count(heard, "YXSHOWINFO") != 1 {
			t.Errorf("%s heard %s", quirk, heard)
		}
	}
}

func TestOurOwnServerAnalysesWithSeveralLinesAndBarredPoints(t *testing.T) {
	c, request := startMock(t, "yixin own"), casualRequest(t, "h8 h9 i9 c3")
	request.Lines, request.Limits.Depth = 5, 3
	for range 2 {
		best, err := c.Analyse(t.Context(), request)
		if err != nil || len(best.Others) != 4 || best.Depth != 3 {
			t.Fatalf("got %+v, %v", best, err)
		}
		for _, line := range append(best.Others, best) {
			if line.Rating.Kind == engine.Unrated || slices.Contains(request.Barred, line.Move) {
				t.Errorf("got %+v with %v barred", line, request.Barred)
			}
		}
		request.Barred = []core.Point{best.Move}
	}
}

func TestNoInfoLinesAreAskedForWhereTheOnlyBlockIsForbidden(t *testing.T) {
	request := clientRequest(t, core.Renju, core.White, "+f8 +g8 +h6 +h7 +c13 d12 a1 e11 a3 f10 a5 g9")
	if commands := analysisCommands(&request); !slices.Contains(commands, "INFO show_detail 1") {
		t.Errorf("got %v", commands)
	}
}
