package gomocup

import (
	"bufio"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gomoku/ai/engine"
	"gomoku/core"
)

// clientRequest plays moves on 15×15. "+p" sets up a black stone.
func clientRequest(t *testing.T, variant core.Variant, first core.Color, moves string) engine.Request {
	t.Helper()
	request := engine.Request{Position: core.NewPosition(core.Rules{Size: 15, Line: 5, Variant: variant}, first)}
	for move := range strings.FieldsSeq(moves) {
		p, err := core.ParsePoint(strings.TrimPrefix(move, "+"))
		switch {
		case move == "pass":
			err = request.Position.Pass()
		case move[0] == '+':
			request.Position.Board.Set(p, core.Black)
		default:
			err, request.Played = request.Position.Play(p), append(request.Played, p)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return request
}

func casualRequest(t *testing.T, moves string) engine.Request {
	t.Helper()
	return clientRequest(t, core.Freestyle, core.Black, moves)
}

func wantClientMove(t *testing.T, c *Client, request engine.Request, want string) {
	t.Helper()
	if result, err := c.Search(t.Context(), request); err != nil || result.Move.String() != want {
		t.Fatalf("got %v, %v, want %s; it heard %s", result.Move, err, want, mockNotes(c.path, "heard"))
	}
}

func wantClientError(t *testing.T, c *Client, request engine.Request, want error) {
	t.Helper()
	if _, err := c.Search(t.Context(), request); !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}

func TestClientPassesOnTheGameAndTheLimits(t *testing.T) {
	c := startMock(t, "chatty")
	c.SetThreads(2)
	c.SetMemory(1000)
	for i, moves := range []string{"", "a15 h8", "c1"} {
		request := clientRequest(t, core.Standard, core.Black, moves)
		request.Limits = engine.Limits{Time: 5 * time.Second, Nodes: 70, Depth: 3}
		wantClientMove(t, c, request, string(rune('a'+i))+"15")
	}
	const limits = "INFO timeout_turn 5000|INFO time_left 2147483647|INFO max_node 70|INFO max_depth 3|"
	want := "ABOUT|START 15|INFO timeout_match 0|INFO rule 1|INFO thread_num 2|INFO max_memory 1000|" +
		limits + "BEGIN|" + limits + "TURN 7,7|RESTART|" + limits + "BOARD|2,14,2|DONE|"
	if got := mockNotes(c.path, "heard"); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	// Only a fresh run, which begins at a15 again, is sure to forget a limit.
	wantClientMove(t, c, clientRequest(t, core.Standard, core.Black, "c1"), "a15")
}

func TestClientOrdersStonesSoThatSidesCanBeTold(t *testing.T) {
	for _, test := range []struct {
		variant     core.Variant
		first       core.Color
		moves, want string
	}{
		{core.Freestyle, core.Black, "d15 c15 b15", "3,0,2 2,0,1 1,0,2"},
		{core.Freestyle, core.White, "d15 c15", "3,0,1 2,0,2"},
		{core.Freestyle, core.White, "+e15 +f15 a15", "4,0,1 5,0,1 0,0,2"},
		{core.Renju, core.Black, "a15 b15 c15 pass d15", "0,0,2 2,0,2 1,0,1 3,0,2"},
		{core.Renju, core.Black, "a15 b15 c15 d15 pass", "0,0,2 1,0,1 3,0,1 2,0,2"},
	} {
		request := clientRequest(t, test.variant, test.first, test.moves)
		if got := strings.Join(sentBoard(stonesToSend(&request), 15), " "); got != "BOARD "+test.want+" DONE" {
			t.Errorf("%s: got %s, want %s", test.moves, got, test.want)
		}
	}
}

func TestClientNamesAndPlaysOldAndNewPrograms(t *testing.T) {
	for quirk, name := range map[string]string{"chatty": "Chatty", "old": "Old Timer 1.0", "stubborn": "mock-stubborn"} {
		c := startMock(t, quirk)
		if c.Name() != name {
			t.Errorf("got the name %q, want %q", c.Name(), name)
		}
		wantClientMove(t, c, casualRequest(t, "h8"), "a15")
		wantClientMove(t, c, casualRequest(t, "h8 a15 h9"), "b15")
		if _, err := c.Search(t.Context(), casualRequest(t, "g7")); err != nil {
			t.Errorf("%s in a new game: %v", quirk, err)
		}
	}
}

func TestClientRefusesWhatCannotBePlayed(t *testing.T) {
	c := startMock(t, "picky")
	on := func(rules core.Rules) engine.Request {
		return engine.Request{Position: core.NewPosition(rules, core.Black)}
	}
	for _, rules := range []core.Rules{
		{Size: 20, Line: 5, Variant: core.Omok}, {Size: 20, Line: 4}, core.Gomoku(15), {Size: 20, Line: 5, Variant: core.Caro},
	} {
		wantClientError(t, c, on(rules), ErrRule)
	}
	wantClientMove(t, c, on(core.Gomoku(20)), "a20")
	wantClientError(t, c, casualRequest(t, "a1 a2 b1 b2 c1 c2 d1 d2 e1"), engine.ErrNoMove)
	c.Close()
	wantClientError(t, c, on(core.Gomoku(20)), ErrClosed)
}

func TestClientTakesAPassAndRefusesAFoulUnderRenju(t *testing.T) {
	request := clientRequest(t, core.Renju, core.Black, "f8 a1 g8 a3 h9 a5 h10 a7")
	wantClientError(t, startMock(t, "says -1,-1"), request, engine.ErrNoMove)
	wantClientError(t, startMock(t, "says 7,7"), request, core.ErrForbidden)
}

func TestClientStopsAFailingProgramAndStartsAfresh(t *testing.T) {
	for quirk, want := range map[string]error{
		"crash": ErrCrashed, "hang": ErrHung, "deaf": ErrHung, "says ERROR out of memory": ErrReported,
		"messages": ErrFlood, "junk": ErrFlood, "endless": ErrFlood, "stderr": ErrFlood,
		"says 7,7": ErrIllegalMove, "says 99999999999999999999,0": ErrIllegalMove, "says -1,-1": ErrIllegalMove,
	} {
		t.Run(quirk, func(t *testing.T) {
			c, request := startMock(t, quirk), casualRequest(t, "h8")
			if errors.Is(want, ErrHung) {
				c.talk.patience.overrun, request.Limits.Time = 0, 100*time.Millisecond
			}
			wantClientError(t, c, request, want)
			wantMocksDead(t, c.path)
			if quirk != "deaf" {
				mockNote(filepath.Join(filepath.Dir(c.path), "misbehaved"), "")
				wantClientMove(t, c, request, "a15")
			}
		})
	}
}

// whileMockThinks calls act once the program has been asked for a move.
func whileMockThinks(t *testing.T, c *Client, act func()) {
	go func() {
		awaitMock(t, "the question", func() bool { return mockNotes(c.path, "misbehaved") != "" })
		act()
	}()
}

func TestClientNeverTakesALateMoveForTheNextAnswer(t *testing.T) {
	for _, quirk := range []string{"ponderer", "late"} {
		c, request := startMock(t, quirk), casualRequest(t, "h8")
		ctx, cancel := context.WithCancel(t.Context())
		whileMockThinks(t, c, cancel)
		result, err := c.Search(ctx, request)
		if err != nil || request.Position.Check(result.Move) != nil || quirk == "ponderer" && result.Move.String() != "f10" {
			t.Fatalf("%s: got %v, %v", quirk, result.Move, err)
		}
		wantClientMove(t, c, casualRequest(t, "g7"), "a15")
	}
}

func TestClientCanBeClosedDuringASearch(t *testing.T) {
	c := startMock(t, "ponderer")
	whileMockThinks(t, c, func() { c.Close() })
	wantClientError(t, c, casualRequest(t, "h8"), ErrClosed)
}

func TestStartRefusesWhatIsNoEngine(t *testing.T) {
	text := filepath.Join(t.TempDir(), "notes.txt")
	if err := os.WriteFile(text, []byte("OK\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{text, text + ".gone", t.TempDir(), mockPath(t, "stranger")} {
		if _, err := Start(t.Context(), path); !errors.Is(err, ErrNotEngine) {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

// untilMockStarts ends once a mock has heard START.
func untilMockStarts(t *testing.T, path string) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		awaitMock(t, "START", func() bool { return strings.Contains(mockNotes(path, "heard"), "START") })
	}()
	return ctx
}

func TestCancellingASlowStartEndsTheProgram(t *testing.T) {
	path := mockPath(t, "slow")
	if _, err := Start(untilMockStarts(t, path), path); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	wantMocksDead(t, path)
}

func TestASlowStartOutlastsACancelledSearch(t *testing.T) {
	path, rules := mockPath(t, "slow"), core.Gomoku(9)
	c, request := NewClient(path), engine.Request{Position: core.NewPosition(rules, core.Black)}
	defer c.Close()
	ended := untilMockStarts(t, path)
	if _, err := c.Search(ended, request); err != nil || !errors.Is(c.Prepare(ended, rules), context.Canceled) || c.Ready(rules) {
		t.Fatalf("error %v, ready %v", err, c.Ready(rules))
	}
	mockNote(filepath.Join(filepath.Dir(path), "loaded"), "")
	if err := c.Prepare(t.Context(), rules); err != nil || !c.Ready(rules) || c.Ready(core.Gomoku(15)) {
		t.Fatalf("error %v, ready %v", err, c.Ready(rules))
	}
	result, err := c.Search(t.Context(), request)
	if heard := mockNotes(path, "heard"); err != nil || result.Move.String() != "a9" || strings.Count(heard, "START") != 1 {
		t.Errorf("got %v, %v; it heard %s", result.Move, err, heard)
	}
}

func TestNoProcessOutlivesAKilledApp(t *testing.T) {
	path := mockPath(t, "stubborn")
	app := exec.Command(mockPath(t, "app"), path)
	output, err := app.StdoutPipe()
	if err = errors.Join(err, app.Start()); err != nil {
		t.Fatal(err)
	}
	started := bufio.NewScanner(output).Scan()
	if err := app.Process.Kill(); err != nil || app.Wait() == nil || !started {
		t.Fatalf("started: %v; killing: %v", started, err)
	}
	wantMocksDead(t, path)
}
