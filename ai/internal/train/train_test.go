package train

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"gomoku/ai/engine"
	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/network"
	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

func someGames(t *testing.T, n int) []Game {
	t.Helper()
	var games []Game
	for seed := range uint64(n) {
		rules := core.Gomoku(15)
		if seed%3 == 1 {
			rules.Variant = core.Renju
		}
		game, err := SelfPlay(t.Context(), rules, 200, seed)
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, game)
	}
	return games
}

func TestGamesReadBackAndACutLineIsLeftOut(t *testing.T) {
	games := someGames(t, 3)
	whole := games[0].String() + "\n" + games[1].String() + "\n"
	got, length, err := ReadGames(strings.NewReader(whole + games[2].String()[:30]))
	if err != nil || !reflect.DeepEqual(got, games[:2]) || length != int64(len(whole)) {
		t.Fatalf("got %v, %d, %v", got, length, err)
	}
	if _, _, err := ReadGames(strings.NewReader(whole + "freestyle 15 draw h8 h8\n")); !errors.Is(err, core.ErrOccupied) {
		t.Fatalf("an illegal game gave %v", err)
	}
}

func TestFittingLowersTheHeldOutLossAndRepeats(t *testing.T) {
	games := someGames(t, 160)
	var reports []Report
	options := Options{Epochs: 4, Seed: 1, Progress: func(r Report) { reports = append(reports, r) }}
	first, err := Fit(t.Context(), games, options)
	if err != nil {
		t.Fatal(err)
	}
	if start, end := reports[0], reports[tableEpochs-1]; end.Value >= start.Value || end.Order >= start.Order {
		t.Errorf("the tables went from %+v to %+v", start, end)
	}
	if start, end := reports[tableEpochs], reports[tableEpochs+3]; end.Order >= start.Order {
		t.Errorf("the network went from %+v to %+v", start, end)
	}
	if second, err := Fit(t.Context(), games, options); err != nil || *first != *second {
		t.Errorf("a second fit differs: %v", err)
	}
	if _, err := Fit(t.Context(), games[:1], options); !errors.Is(err, ErrTooFewGames) {
		t.Errorf("one game gave %v", err)
	}
}

func TestTheEngineComputesTheNetworkThatWasTrained(t *testing.T) {
	game, n, weights := someGames(t, 1)[0], newNet(rand.New(rand.NewPCG(1, 1))), new(eval.Weights)
	n.parameters[valueAt].value.AddScaled(&n.parameters[valueAt].value, 30) // well above the rounding
	n.export(&weights[eval.Plain].Network)
	model, start, judge, fields := weights.Model(game.Rules), core.NewPosition(game.Rules, core.Black), new(eval.Judge), new([2]network.Field)
	judge.Load(model, &start)
	for side := range pattern.White + 1 {
		fields[side].Load(network.New(new(network.Weights)), &start, side)
	}
	var size, off float64
	for l := range game.lessons(new(pattern.Board), model) {
		var p pass
		sample := l.netSample(model, &fields[l.board.ToMove()])
		n.forward(&sample, &p)
		want := eval.OddsScore * float64(p.hidden.Dot(&n.parameters[valueAt].value))
		size, off = size+math.Abs(want), off+math.Abs(want-float64(judge.Evaluate(l.board)))
	}
	if off >= size/10 {
		t.Errorf("estimates of %.0f in all are off by %.0f", size, off)
	}
}

func TestTheChanceScaleIsFoundAgain(t *testing.T) {
	var outcomes []Outcome
	for score := engine.Score(-900); score <= 900; score += 50 {
		outcomes = append(outcomes, Outcome{score, sigmoid(float64(score) / 320)})
	}
	if got := ChanceScale(outcomes); math.Abs(got-320) > 1 {
		t.Errorf("got %v", got)
	}
}
