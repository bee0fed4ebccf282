package gomocup_test

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"gomoku/ai"
	"gomoku/ai/engine"
	"gomoku/ai/gomocup"
	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/core/session"
)

// yixinChooser makes one choice, names two fifth moves, and takes the first point allowed from the bottom left.
type yixinChooser struct {
	choice core.ActionKind
	// takes is how long it thinks, and thought what it was given of that.
	takes, thought time.Duration
}

func (c *yixinChooser) Act(ctx context.Context, turn session.Turn) (core.Action, error) {
	began := time.Now()
	select {
	case <-ctx.Done():
	case <-time.After(min(c.takes, turn.Think)):
	}
	c.thought += time.Since(began)
	switch state := &turn.State; state.Opening.Stage().Task {
	case opening.Choose:
		return core.Action{Kind: c.choice}, nil
	case opening.Declare:
		return core.Action{Kind: core.Declare, Count: 2}, nil
	default:
		for p := range state.Board.Points() {
			if action := state.Opening.ActionAt(p); state.Allows(action) == nil {
				return action, nil
			}
		}
		return core.Action{}, engine.ErrNoMove
	}
}

const (
	yixinSwap2   = "INFO rule 1;INFO time_left 9000;start 9 9;"
	yixinThree   = yixinSwap2 + "yxboard;4,4,2;4,5,1;5,5,2;done;"
	yixinFive    = yixinSwap2 + "yxboard;4,4,2;4,5,1;5,5,2;1,1,1;2,2,2;done;"
	yixinSoosorv = "START 9 9;INFO rule 2;"
	yixinDirect  = ";4,4;4,3;4,2;"
)

// yixinScripts are as Yixin-Board sends them. holds is the engine's colour at a TURN that follows.
var yixinScripts = []struct {
	script, want string
	choice       core.ActionKind
	holds        core.Color
}{
	{yixinSwap2 + "yxswap2step1", "SWAP2 MOVE1 0 8;SWAP2 MOVE2 1 8;SWAP2 MOVE3 2 8", core.Keep, core.Black},
	{yixinThree + "yxswap2step2", "SWAP2 SWAP1 YES", core.Swap, core.Black},
	{yixinThree + "yxswap2step2", "SWAP2 SWAP1 NO", core.Keep, core.White},
	{yixinThree + "yxswap2step2", "SWAP2 MOVE4 0 8;SWAP2 MOVE5 1 8", core.Defer, core.Black},
	{yixinFive + "yxswap2step3", "SWAP2 SWAP2 YES", core.Keep, core.Black},
	{yixinFive + "yxswap2step3", "SWAP2 SWAP2 NO", core.Swap, core.White},
	{script: yixinFive + "yxswap2step2", want: "ERROR"},

	{yixinSoosorv + "yxsoosorvstep1", "SOOSORV MOVE1 4 4;SOOSORV MOVE2 3 5;SOOSORV MOVE3 2 6", core.Keep, core.Black},
	{yixinSoosorv + "yxsoosorvstep2" + yixinDirect + "done", "SOOSORV SWAP1 YES", core.Swap, core.Black},
	{yixinSoosorv + "yxsoosorvstep2" + yixinDirect + "done", "SOOSORV SWAP1 NO", core.Keep, core.White},
	{yixinSoosorv + "yxsoosorvstep3" + yixinDirect + "done", "SOOSORV MOVE4 0 8 2", core.Keep, core.White},
	{yixinSoosorv + "yxsoosorvstep4 3" + yixinDirect + "4,5;done", "SOOSORV SWAP2 YES", core.Swap, core.White},
	{yixinSoosorv + "yxsoosorvstep4 3" + yixinDirect + "4,5;done", "SOOSORV SWAP2 NO", core.Keep, core.Black},
	{yixinSoosorv + "yxsoosorvstep5 2" + yixinDirect + "4,5;done", "SOOSORV MOVE5 REFRESH;SOOSORV MOVE5 0 8;SOOSORV MOVE5 1 8;SOOSORV MOVE5 DONE", core.Keep, core.Black},
	{yixinSoosorv + "yxsoosorvstep6" + yixinDirect + "4,5;3,3;5,3;6,6;done", "SOOSORV MOVE5C 6 6", core.Keep, core.White},
	{script: yixinSoosorv + "yxsoosorvstep4 9" + yixinDirect + "4,5;done", want: "ERROR"},
	{script: yixinSoosorv + "yxsoosorvstep5" + yixinDirect + "4,5;done", want: "ERROR"},
	{script: yixinSoosorv + "yxsoosorvstep6" + yixinDirect + "4,5;done", want: "ERROR"},
	{script: "START 5;INFO rule 2;yxsoosorvstep1", want: "ERROR"},

	{script: "START 9;yxquerydatabaseall;4,4;4,5;done", want: "DATABASE REFRESH;DATABASE DONE"},
	{script: "START 9;yxquerydatabaseone;done", want: "DATABASE ONE 0 0 0"},
	{script: "START 9;yxedittvddatabase 2 -1 30 0;4,4;done;yxdeletedatabaseall wl;4,4;done", want: "ERROR;ERROR"},
	{script: "START 9;yxsetdatabase;end game.db;yxhashdump;begin;yxquerydatabaseone;done", want: "ERROR;ERROR;DATABASE ONE 0 0 0"},
	{script: "START 9;yxblock;1,1;1,1;done;yxblockundo;2,2;done;yxblockreset;yxblockpathreset", want: ""},
}

// yixinAnswers are the lines after the first OK, without the word MESSAGE and without reasons.
func yixinAnswers(output string) string {
	return strings.TrimPrefix(servedAnswers(strings.ReplaceAll(strings.TrimPrefix(output, "OK\n"), "MESSAGE ", "")), ";")
}

func TestServerAnswersYixinBoard(t *testing.T) {
	for _, test := range yixinScripts {
		var spy servedSpy
		server := spy.server()
		server.Opener = &yixinChooser{choice: test.choice}
		if got := yixinAnswers(serveScript(t, server, test.script)); got != test.want {
			t.Errorf("%s: got %q, want %q", test.script, got, test.want)
		}
		if test.holds == core.Empty {
			continue
		}
		// The first stone is Black's, whatever the rule.
		serveScript(t, server, test.script+";turn 8,0")
		pos := &spy.request.Position
		if own := pos.Board.At(spy.request.Played[0]) == pos.ToMove; own != (test.holds == core.Black) {
			t.Errorf("%s: the engine does not go on as %v", test.script, test.holds)
		}
	}
}

func TestAStepOfAnOpeningOutlastsStartButNotStop(t *testing.T) {
	const step = "INFO timeout_turn 2000000;" + yixinSoosorv + "yxsoosorvstep6" + yixinDirect + "4,5;3,3;6,6;done;"
	for next, want := range map[string]time.Duration{"start 9 9;": 2500 * time.Millisecond, "yxstop;": 0} {
		synctest.Test(t, func(t *testing.T) {
			chooser, server := &yixinChooser{takes: time.Hour}, new(servedSpy).server()
			server.Opener = chooser
			in, manager := io.Pipe()
			go func() {
				_, _ = io.WriteString(manager, strings.ReplaceAll(step+next, ";", "\n"))
				time.Sleep(time.Hour)
				manager.Close()
			}()
			if err := server.Serve(t.Context(), in, io.Discard); err != nil || chooser.thought != want {
				t.Errorf("before %q it thought for %v, want %v; error %v", next, chooser.thought, want, err)
			}
		})
	}
}

func TestTheBuiltInOpenerTakesEveryStep(t *testing.T) {
	const point = ` \d+ \d+`
	for step, want := range map[string]string{
		"INFO rule 1;yxswap2step1":                              `(SWAP2 MOVE[123]` + point + `;?){3}`,
		"yxsoosorvstep1":                                        `SOOSORV MOVE1 4 4(;SOOSORV MOVE[23]` + point + `){2}`,
		"yxsoosorvstep3" + yixinDirect + "done":                 `SOOSORV MOVE4` + point + ` [1-8]`,
		"yxsoosorvstep5 8" + yixinDirect + "4,5;done":           `SOOSORV MOVE5 REFRESH;(SOOSORV MOVE5` + point + `;){8}SOOSORV MOVE5 DONE`,
		"yxsoosorvstep6" + yixinDirect + "4,5;3,3;5,3;0,0;done": `SOOSORV MOVE5C (3 3|0 0)`,
	} {
		if got := yixinAnswers(serveScript(t, servedBuiltIn(), yixinSoosorv+step)); !regexp.MustCompile("^" + want + "$").MatchString(got) {
			t.Errorf("%s: got %q", step, got)
		}
	}
}

func TestBlockedMovesAreLeftOutAtEveryLevel(t *testing.T) {
	const (
		four     = "start 9 9;board;2,4,1;0,0,2;3,4,1;2,0,2;4,4,1;4,0,2;5,4,1;8,8,2;done"
		three    = "start 9 9;board;3,4,1;0,0,2;4,4,1;2,0,2;5,4,1;8,8,2;done"
		mustStop = "start 9 9;board;0,4,2;0,0,1;1,4,2;2,0,1;2,4,2;4,0,1;3,4,2;done"
	)
	var allButOne strings.Builder
	for i := range 80 {
		fmt.Fprintf(&allButOne, "%d,%d;", i%9, i/9)
	}
	for _, test := range []struct {
		script, want, never string
		least               ai.Level
	}{
		{script: "yxblock;1,4;done;" + four, want: "6,4", least: 2},
		{script: "yxblock;6,4;done;" + four, want: "1,4", least: 2},
		{script: "yxblock;6,4;1,4;done;yxblockundo;1,4;done;" + four, want: "1,4", least: 2},
		{script: "yxblock;6,4;1,4;done;" + four, never: "1,4 6,4"},
		{script: "yxblock;2,4;done;" + three, want: "6,4", least: 9},
		{script: "yxblock;4,4;done;" + mustStop, never: "4,4"},
		{script: "yxblock;4,4;done;yxblockreset;" + mustStop, want: "4,4", least: 2},
		{script: "yxblock;4,4;done;begin", never: "4,4"},
		{script: "yxblockpath;4,4;done;begin", never: "4,4"},
		{script: "yxblockpath;4,4;done;yxblockpathundo;4,4;done;yxblockpath;0,0;4,4;done;begin", want: "4,4", least: 2},
		{script: "yxblock;" + allButOne.String() + "done;turn 0,0", want: "8,8"},
		{script: "yxblock;" + allButOne.String() + "done;turn 8,8", want: "-1,-1"},
	} {
		for level := max(test.least, ai.MinLevel); level <= ai.MaxLevel; level++ {
			server := gomocup.Server{NewEngine: func(gomocup.Resources) engine.Engine {
				return ai.NewEngine(level, ai.EngineOptions{HashBytes: 1 << 20})
			}}
			answers := strings.Split(servedAnswers(serveScript(t, server, "INFO max_node 2000;START 9;"+test.script)), ";")
			got := answers[len(answers)-1]
			if test.want != "" && got != test.want || strings.Contains(test.never+" ERROR -1,-1", got) && test.want == "" {
				t.Errorf("level %d, %.60s: played %s", level, test.script, got)
			}
		}
	}
}
