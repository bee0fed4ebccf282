package gomocup_test

import (
	"context"
	"regexp"
	"strings"
	"testing"

	"gomoku/ai"
	"gomoku/ai/engine"
	"gomoku/ai/gomocup"
	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/core/session"
)

// servedChooser makes one choice of Swap2, and puts stones along the diagonal.
type servedChooser core.ActionKind

func (c servedChooser) Act(_ context.Context, turn session.Turn) (core.Action, error) {
	if turn.State.Opening.Stage().Task == opening.Choose {
		return core.Action{Kind: core.ActionKind(c)}, nil
	}
	return core.PlaceAt(core.Point{X: turn.State.Moves, Y: turn.State.Moves}), nil
}

func TestServerAnswersSwap2(t *testing.T) {
	const three, five = "6,1;6,2;7,1;", "6,1;6,2;7,1;7,2;5,5;"
	for _, test := range []struct {
		stones, want string
		choice       core.ActionKind
		holds        core.Color
	}{
		{"", "0,8 1,7 2,6", core.Keep, core.Black},
		{three, "SWAP", core.Swap, core.Black},
		{three, "0,8", core.Keep, core.White},
		{three, "3,5 4,4", core.Defer, core.White},
		{five, "SWAP", core.Keep, core.Black},
		{five, "0,8", core.Swap, core.White},
		{"6,1;", "ERROR", core.Keep, core.White},
		{"6,1;6,1;7,1;", "ERROR", core.Keep, core.White},
		{"6,1;-1,-1;7,1;", "ERROR", core.Keep, core.White},
		{five, "ERROR", core.Defer, core.White},
	} {
		var spy servedSpy
		server := spy.server()
		server.Opener = servedChooser(test.choice)
		got := strings.Split(servedAnswers(serveScript(t, server, "START 9;INFO rule 4;SWAP2BOARD;"+test.stones+"DONE;TURN 8,0")), ";")
		if len(got) != 3 || got[1] != test.want || spy.request.Position.ToMove != test.holds {
			t.Errorf("%+v: got %q, holding %v", test, got, spy.request.Position.ToMove)
		}
	}
}

func servedBuiltIn() gomocup.Server {
	return gomocup.Server{Opener: ai.NewPlayer(5, 1), NewEngine: func(gomocup.Resources) engine.Engine {
		return ai.NewEngine(5, ai.EngineOptions{})
	}}
}

func TestServerAnnouncesAWinFoundWithoutSearch(t *testing.T) {
	got := serveScript(t, servedBuiltIn(), "START 9;BOARD;0,1,1;1,1,1;2,1,1;3,1,1;DONE")
	if !strings.HasSuffix(got, " | Eval +M1 | Time 0ms | e8\n4,1\n") {
		t.Errorf("got %q", got)
	}
}

var servedLine = regexp.MustCompile(`^(OK|SWAP|-1,-1|\d+,\d+( \d+,\d+){0,2}|FORBID (\d{4})*\.|name=.*|(MESSAGE|ERROR|UNKNOWN) [ -~]+)\n$`)

// FuzzServer holds that any input gets only lines of the protocol, and leaves a server that can still play.
func FuzzServer(f *testing.F) {
	for _, test := range servedScripts {
		f.Add(test.script)
	}
	f.Add("START 5;INFO rule 4;SWAP2BOARD;DONE;SWAP2BOARD;0,0;1,1;2,2;DONE;SWAP2BOARD;0,0;1,1;2,2;3,3;4,4;DONE")
	for _, test := range yixinScripts {
		f.Add(test.script)
	}
	f.Add("START 5;INFO rule 9" + strings.Repeat(";YXNBEST 3", 27))
	ends := regexp.MustCompile(`(?i)end`)
	f.Fuzz(func(t *testing.T, script string) {
		output := serveScript(t, servedBuiltIn(), script+";ABOUT;START 7;BEGIN;YXBLOCKRESET;YXBLOCKPATHRESET;START 7;INFO rule 0;BEGIN")
		for line := range strings.Lines(output) {
			if !servedLine.MatchString(line) {
				t.Errorf("said %q", line)
			}
		}
		if !ends.MatchString(script) && !strings.HasSuffix(servedAnswers(output), "OK;3,3") {
			t.Errorf("did not recover: %q", output)
		}
	})
}
