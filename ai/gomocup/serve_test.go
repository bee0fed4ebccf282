package gomocup_test

import (
	"bufio"
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"gomoku/ai/engine"
	"gomoku/ai/gomocup"
	"gomoku/core"
)

// servedSpy plays the first legal point from the bottom left, and keeps what it was last told.
type servedSpy struct {
	request   engine.Request
	resources gomocup.Resources
	// slow makes a search for a move last until its time is up or it is stopped.
	slow bool
}

func (s *servedSpy) Search(ctx context.Context, request engine.Request) (engine.Result, error) {
	s.request = request
	if s.slow && request.Progress != nil {
		select {
		case <-ctx.Done():
		case <-time.After(request.Limits.Time):
		}
	}
	for p := range request.Position.Board.Points() {
		if request.Position.Check(p) == nil {
			result := engine.Result{Move: p, Score: engine.WinIn(7)}
			result.Others = slices.Repeat([]engine.Result{{Move: p, Score: -3}}, max(0, request.Lines-1))
			return result, nil
		}
	}
	return engine.Result{}, engine.ErrNoMove
}

func (s *servedSpy) server() gomocup.Server {
	return gomocup.Server{Name: "Spy", Version: "2", NewEngine: func(r gomocup.Resources) engine.Engine {
		s.resources = r
		return s
	}}
}

// serveScript sends lines divided by semicolons, and returns all the output. The clock stands still meanwhile.
func serveScript(t *testing.T, server gomocup.Server, script string) string {
	t.Helper()
	var out strings.Builder
	synctest.Test(t, func(t *testing.T) {
		if err := server.Serve(t.Context(), strings.NewReader(strings.ReplaceAll(script, ";", "\r\n")), &out); err != nil {
			t.Fatal(err)
		}
	})
	return out.String()
}

var (
	servedMessages = regexp.MustCompile(`(?m)^MESSAGE .*\n`)
	servedReasons  = regexp.MustCompile(`(?m)^(ERROR|UNKNOWN) .*`)
)

func servedAnswers(output string) string {
	bare := servedReasons.ReplaceAllString(servedMessages.ReplaceAllString(output, ""), "$1")
	return strings.ReplaceAll(strings.TrimSuffix(bare, "\n"), "\n", ";")
}

const servedDoubleThree = "6,3,1;0,0,2;7,3,1;2,0,2;8,4,1;4,0,2;8,5,1;6,0,2;DONE"

var servedScripts = []struct{ name, script, want string }{
	{"about", "ABOUT", `name="Spy", version="2"`},
	{"a game", "START 15;BEGIN;TURN 1,14;TURN 3, 14", "OK;0,14;2,14;4,14"},
	{"any case and line end", "\n start 15 15 \rBegin\n\n", "OK;0,14"},
	{"sizes", "START 4;START 5;START 26;START 27;START;START x", "ERROR;OK;OK;ERROR;ERROR;ERROR"},
	{"squares only", "RECTSTART 9,9;RECTSTART 9,8;START 9 8;BEGIN", "OK;ERROR;ERROR;0,8"},
	{"before START", "BEGIN;TURN 1,1;RESTART;TAKEBACK 1,1;YXSHOWFORBID;BOARD;1,1,1;DONE", "ERROR;ERROR;ERROR;ERROR;ERROR;ERROR"},
	{"starting again", "START 9;BEGIN;RESTART;BEGIN;START 7;BEGIN", "OK;0,8;OK;0,8;OK;0,6"},
	{"START inside BOARD", "START 9;BOARD;0,8,1;START 9;BEGIN;DONE", "OK;OK;0,8;UNKNOWN"},
	{"bad points", "START 9;BEGIN;TURN 0,8;TURN 9,0;TURN -1,0;TURN 1;TURN 1,2,3;TURN 5,5", "OK;0,8;ERROR;ERROR;ERROR;ERROR;ERROR;1,8"},
	{"taking back", "START 9;BEGIN;TAKEBACK 4,4;TAKEBACK 0,8;TURN 0,8", "OK;0,8;ERROR;OK;1,8"},
	{"PLAY", "START 9;PLAY 0,8;TURN 4,4", "OK;0,8;1,8"},
	{"an empty BOARD", "START 9;BEGIN;BOARD;DONE", "OK;0,8;0,8"},
	{"BOARD is not judged", "START 9;BOARD;0,8,2;1,8,2;2,8,2;3,8,2;4,8,2;DONE", "OK;5,8"},
	{"a bad BOARD changes nothing", "START 9;BEGIN;BOARD;1,1,1;1,1,2;x;DONE;BOARD;1,1,3;DONE;TURN 1,1", "OK;0,8;ERROR;ERROR;1,8"},
	{"YXBOARD is silent", "START 9;yxboard;0,8,1;done;TURN 1,8", "OK;2,8"},
	{"a pass", "START 9;INFO rule 4;BEGIN;TURN -1,-1", "OK;0,8;1,8"},
	{"forbidden points", "START 15;INFO rule 4;YXBOARD;" + servedDoubleThree + ";YXSHOWFORBID;INFO rule 0;YXSHOWFORBID", "OK;FORBID 0803.;FORBID ."},
	{"unknown keys", "START 9;INFO folder /a b;INFO evaluate 1,1;INFO;BEGIN", "OK;0,8"},
	{"a complaint is held", "START 9;INFO timeout_turn soon;ABOUT;BEGIN;BEGIN", `OK;name="Spy", version="2";ERROR;0,8`},
	{"a complaint outlasts START", "INFO timeout_turn soon;START 9;BEGIN;BEGIN", "OK;ERROR;0,8"},
	{"an unknown rule", "START 9;INFO rule 3;TURN 1,1;INFO rule 1;TURN 1,1", "OK;ERROR;0,8"},
	{"nonsense", "HELLO;\x00\xff;YXNBEST 0;YXSTOP", "UNKNOWN;UNKNOWN;ERROR"},
	{"a huge line", strings.Repeat("START 9 ", 1<<13) + ";START 9", "ERROR;OK"},
	{"nothing after END", "START 9;END;BEGIN", "OK"},
	{"no Swap2 without an opener", "START 9;SWAP2BOARD;DONE", "OK;ERROR"},
}

func TestServerAnswers(t *testing.T) {
	for _, test := range servedScripts {
		if got := servedAnswers(serveScript(t, new(servedSpy).server(), test.script)); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestServerReportsEveryLineBeforeItsMove(t *testing.T) {
	got := serveScript(t, new(servedSpy).server(), "START 9;YXNBEST 2")
	if want := "OK\nMESSAGE Rank 2 | Eval -3 | a1\nMESSAGE Depth 0 | Eval +M7 | Time 0ms | a1\n0,8\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestServerWorksOutRuleAndColour(t *testing.T) {
	for _, test := range []struct {
		script         string
		variant        core.Variant
		toMove, corner core.Color
	}{
		{"BOARD;0,0,1;1,1,2;2,2,2;DONE", core.Freestyle, core.White, core.White},
		{"INFO rule 1;BOARD;0,0,2;1,1,1;DONE", core.Standard, core.Black, core.White},
		{"INFO rule 4;BOARD;0,0,2;1,1,1;DONE", core.Renju, core.White, core.Black},
		{"INFO rule 2;BOARD;0,0,1;1,1,2;2,2,2;DONE", core.Renju, core.Black, core.Black},
		{"INFO rule 8;TURN 0,0", core.CaroOverline, core.White, core.Black},
		{"INFO rule 9;YXBOARD;0,0,1;DONE;YXNBEST 1", core.Caro, core.White, core.Black},
	} {
		var spy servedSpy
		serveScript(t, spy.server(), "START 9;"+test.script)
		pos := &spy.request.Position
		if corner := pos.Board.At(core.Point{Y: 8}); pos.Rules.Variant != test.variant || pos.ToMove != test.toMove || corner != test.corner {
			t.Errorf("%s: %v, %v to move, %v at the top left", test.script, pos.Rules.Variant, pos.ToMove, corner)
		}
	}
}

func TestServerSetsLimits(t *testing.T) {
	const ms = time.Millisecond
	for info, want := range map[string]engine.Limits{
		"":                                   {Time: 4995 * ms},
		"timeout_turn 0":                     {Time: ms},
		"max_node 500;INFO max_depth 3":      {Nodes: 500, Depth: 3},
		"timeout_match 18100":                {Time: 2995 * ms, Aim: 1000 * ms},
		"time_left -7;INFO timeout_turn 300": {Time: ms},
		"time_left 1900;INFO timeout_match 90000":                                       {Time: 295 * ms, Aim: 100 * ms},
		"timeout_turn 300;INFO timeout_match 90000":                                     {Time: 295 * ms},
		"timeout_turn 300;INFO timeout_match 0;INFO time_left 2147483647":               {Time: 295 * ms},
		"timeout_turn 300;INFO time_left 99999999999999999999999":                       {Time: 295 * ms},
		"timeout_match 18100;INFO time_left 5;BEGIN;RESTART;INFO time_increment 400":    {Time: 3895 * ms, Aim: 1300 * ms},
		"timeout_match 90000;INFO time_left 1900;RESTART":                               {Time: 295 * ms, Aim: 100 * ms},
		"timeout_match 90000;BEGIN;INFO time_left 1900;yxhashclear;start 9 9;start 9 9": {Time: 295 * ms, Aim: 100 * ms},
	} {
		var spy servedSpy
		if serveScript(t, spy.server(), "START 9;INFO "+info+";BEGIN"); spy.request.Limits != want {
			t.Errorf("%s: got %+v, want %+v", info, spy.request.Limits, want)
		}
	}
}

func TestServerFollowsTheResources(t *testing.T) {
	for info, want := range map[string]gomocup.Resources{
		"thread_num 3":       {Threads: 3, HashBytes: 32 << 20},
		"hash_size 2048":     {Threads: 1, HashBytes: 2 << 20},
		"timeout_turn 30000": {Threads: 1, HashBytes: 256 << 20},
		"hash_size 999999;INFO max_memory 37748736": {Threads: 1, HashBytes: 15 << 20, ProcessBytes: 36 << 20},
		"thread_num 99;INFO max_memory 1":           {Threads: 1, HashBytes: 64 << 10, ProcessBytes: 1},
	} {
		var spy servedSpy
		if serveScript(t, spy.server(), "START 9;BEGIN;INFO "+info+";TURN 4,4"); spy.resources != want {
			t.Errorf("%s: got %+v, want %+v", info, spy.resources, want)
		}
	}
}

// serveLive talks to a slow engine on a simulated clock. Asking returns the next answer and how long it took.
func serveLive(t *testing.T, talk func(ask func(lines string) (string, time.Duration))) {
	synctest.Test(t, func(t *testing.T) {
		in, manager := io.Pipe()
		replies, out := io.Pipe()
		defer manager.Close()
		go func() { out.CloseWithError((&servedSpy{slow: true}).server().Serve(t.Context(), in, out)) }()
		lines := bufio.NewScanner(replies)
		talk(func(text string) (string, time.Duration) {
			began := time.Now()
			for line := range strings.SplitSeq(text, ";") {
				if line == "close" {
					manager.Close()
				} else if _, err := io.WriteString(manager, line+"\n"); err != nil {
					t.Fatal(err)
				}
				synctest.Wait()
			}
			for lines.Scan() {
				if !strings.HasPrefix(lines.Text(), "MESSAGE") {
					break
				}
			}
			return lines.Text(), time.Since(began)
		})
	})
}

func TestServerListensWhileItThinks(t *testing.T) {
	for _, stop := range []string{"yxstop", "STOP", "END", "close"} {
		serveLive(t, func(ask func(string) (string, time.Duration)) {
			ask("YXSTOP;START 9")
			if _, took := ask("YXSTOP;INFO timeout_turn 100;BEGIN"); took != 95*time.Millisecond {
				t.Errorf("an earlier stop left %v to think", took)
			}
			if move, took := ask("TURN 4,4;" + stop); move != "1,8" || took != 0 {
				t.Errorf("%s: got %q after %v", stop, move, took)
			}
		})
	}
}

func TestServerKeepsTheClockItself(t *testing.T) {
	serveLive(t, func(ask func(string) (string, time.Duration)) {
		ask("START 9")
		var total time.Duration
		for range 60 {
			_, took := ask("INFO timeout_match 1000;BOARD;DONE")
			total += took
		}
		if total < 800*time.Millisecond || total > time.Second {
			t.Errorf("took %v of a second", total)
		}
	})
}

func TestServerEndsWhenItsPipesBreak(t *testing.T) {
	server := new(servedSpy).server()
	if err := server.Serve(t.Context(), iotest.ErrReader(io.ErrNoProgress), io.Discard); !errors.Is(err, io.ErrNoProgress) {
		t.Errorf("reading: %v", err)
	}
	replies, out := io.Pipe()
	replies.Close()
	if err := server.Serve(t.Context(), strings.NewReader("ABOUT"), out); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("writing: %v", err)
	}
}
