package wire_test

import (
	"bytes"
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
	"gomoku/gui/internal/remote/wire"
)

const state = `{"v":1,"state":{"size":15,"line":5,"rule":"standard","opening":"swap2","first":"black","clock":[60000,2000,0],` +
	`"handicap":{"seat":1,"time":90000},"names":["Ann","小明"],"host":1,"started":"2026-03-14T09:30:00Z","score":[1,0,2],` +
	`"actions":["h8"],"left":[[60000,90000]],"take_backs":1,"helped":[true,false],"help":true,"spent":1500,` +
	`"offer":{"what":"draw","from":1},"declined":{"what":"take-back","from":0},"joined":true,"away":true,"watchers":3}}`

// samples are frozen: a change to them needs another wire.Version.
func samples() map[string]wire.Message {
	number := session.Number{Round: 3, TakeBacks: 1, Actions: 1}
	move := wire.Request{Request: session.Request{Number: number, Kind: session.Acting, Action: core.PlaceAt(core.Point{X: 7, Y: 7}), Thought: time.Second}}
	reply := wire.Request{Request: session.Request{Number: number, Kind: session.Accepting, Offer: session.Rematch}}
	return map[string]wire.Message{
		`{"v":1}`:                {},
		`{"v":1,"preview":true}`: {Preview: true},
		`{"v":1,"join":{"key":"0123456789abcdef","name":"Bo"}}`:                                       {Join: &wire.Join{Key: "0123456789abcdef", Name: "Bo"}},
		`{"v":1,"request":{"number":[3,1,1],"do":"act","what":"h8","thought":1000}}`:                  {Request: &move},
		`{"v":1,"answer":{"to":{"number":[3,1,1],"do":"accept","what":"rematch"},"refusal":"stale"}}`: {Answer: &wire.Answer{Request: reply, Err: session.ErrStale}},
		`{"v":1,"thinking":{"number":[3,1,1],"thought":2000}}`:                                        {Thinking: &wire.Thinking{Number: number, Thought: 2 * time.Second}},
		`{"v":1,"remark":{"seat":1,"phrase":"good-game"}}`:                                            {Remark: &wire.Remark{Seat: core.SeatB, Phrase: session.GoodGame}},
		`{"v":1,"farewell":"used"}`:                                                                   {Farewell: wire.ErrUsed},
		state: {State: &wire.State{Shared: session.Shared{
			Setup: game.Setup{
				Rules: core.Rules{Size: 15, Line: 5, Variant: core.Standard}, Opening: opening.Swap2, First: core.Black, Match: true,
				Clock: game.Clock{Main: time.Minute, Increment: 2 * time.Second}, Handicap: game.Handicap{Seat: core.SeatB, Time: 90 * time.Second},
				Players: [2]game.Player{{Name: "Ann"}, {Name: "小明"}},
			},
			Host: core.SeatB, Started: time.Date(2026, 3, 14, 9, 30, 0, 0, time.UTC), Before: game.Score{Wins: [2]int{1, 0}, Draws: 2},
			Steps:     []session.SharedStep{{Action: move.Action, Left: [2]time.Duration{time.Minute, 90 * time.Second}}},
			TakeBacks: 1, Helped: [2]bool{true, false}, HelpAllowed: true, Spent: 1500 * time.Millisecond,
			Offer: session.Offer{Kind: session.Draw, From: core.SeatB}, Declined: session.Offer{Kind: session.TakeBack},
			Joined: true, GuestAway: true, Watchers: 3,
		}}},
	}
}

func TestVersion1sMessages(t *testing.T) {
	for text, want := range samples() {
		if got, err := wire.Decode([]byte(text), wire.MaxMessage); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s is read as %+v, %v", text, got, err)
		}
		if got, err := wire.Encode(want); err != nil || string(got) != text {
			t.Errorf("%s is written as %s, %v", text, got, err)
		}
	}
}

func TestWhatIsNoMessage(t *testing.T) {
	texts := []string{
		``, `null`, `[]`, `{}`, `{"v":"1"}`, `{"v":1,"preview":true,"farewell":"left"}`, `{"v":1,"join":{"key":"short"}}`,
		`{"v":1,"request":{"do":"undo","what":"draw"}}`, `{"v":1,"request":{"do":"act","what":"draw","thought":-1}}`,
		`{"v":1,"thinking":{"number":[-1,0,0]}}`, `{"v":1,"answer":{}}`, `{"v":1,"remark":{"phrase":"free text"}}`,
		`{"v":1,"remark":{"seat":2,"phrase":"oops"}}`, `{"v":1}` + strings.Repeat(" ", wire.MaxMessage),
	}
	for _, change := range [][2]string{
		{`"size":15`, `"size":99`}, {`"standard"`, `"unjudged"`}, {`"swap2"`, `"rif"`}, {`"black"`, `"red"`}, {`"host":1`, `"host":2`},
		{`"seat":1`, `"seat":2`}, {`["h8"]`, `["z26"]`}, {`["h8"]`, `["h8","h9"]`}, {`[[60000,`, `[[-1,`}, {`[60000,2000`, `[60000,9000000000000000`},
		{`[1,0,2]`, `[1,0,999]`}, {`"take_backs":1`, `"take_backs":201`}, {`"what":"draw"`, `"what":"cake"`}, {`"from":1`, `"from":2`}, {`:00Z`, `:00+24:00`},
	} {
		texts = append(texts, strings.Replace(state, change[0], change[1], 1))
	}
	for _, text := range texts {
		if _, err := wire.Decode([]byte(text), wire.MaxMessage); !errors.Is(err, wire.ErrMalformed) {
			t.Errorf("%.400s: %v", text, err)
		}
	}
}

func TestTheLongestGameFitsAMessage(t *testing.T) {
	shared := samples()[state].State.Shared
	long := session.SharedStep{Action: core.Action{Kind: core.Place, Point: core.Point{X: 25, Y: 25}}, Left: [2]time.Duration{1e18, 1e18}}
	for shared.Steps = nil; len(shared.Steps) < 1600; {
		shared.Steps = append(shared.Steps, long)
	}
	if data, err := wire.Encode(wire.Message{State: &wire.State{Shared: shared}}); err != nil || len(data) > wire.MaxMessage {
		t.Errorf("%d bytes, %v", len(data), err)
	}
}

func FuzzDecode(f *testing.F) {
	for text := range samples() {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := wire.Decode(data, wire.MaxMessage)
		if err != nil {
			if !errors.Is(err, wire.ErrMalformed) && !errors.Is(err, wire.ErrVersion) {
				t.Fatal(err)
			}
			return
		}
		if m.State != nil {
			if record, err := m.State.Record(); err != nil || record.Validate() != nil {
				t.Fatalf("the rules refuse the state: %v", err)
			}
		}
		written, err := wire.Encode(m)
		if err != nil {
			t.Fatal(err)
		}
		again, err := wire.Decode(written, wire.MaxMessage)
		if rewritten, _ := wire.Encode(again); err != nil || !bytes.Equal(written, rewritten) {
			t.Fatalf("%s became %s: %v", written, rewritten, err)
		}
	})
}
