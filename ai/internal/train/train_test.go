package train

import (
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gomoku/ai/engine"
	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/floats"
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
		game, err := SelfPlay(t.Context(), nil, rules, 200, seed)
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, game)
	}
	return games
}

func readGames(text string) (games []Game, length int64, err error) {
	err = ReadGames(strings.NewReader(text), func(game Game, end int64) { games, length = append(games, game), end })
	return games, length, err
}

func TestGamesReadBackAndACutLineIsLeftOut(t *testing.T) {
	games := someGames(t, 3)
	whole := games[0].String() + "\n" + games[1].String() + "\n"
	got, length, err := readGames(whole + games[2].String()[:30])
	if err != nil || !reflect.DeepEqual(got, games[:2]) || length != int64(len(whole)) {
		t.Fatalf("got %v, %d, %v", got, length, err)
	}
	if !slices.ContainsFunc(slices.Concat(games[0].Moves, games[1].Moves, games[2].Moves), func(m Move) bool { return len(m.Choices) > 1 }) {
		t.Errorf("no move has a rival in %v", games)
	}
	for text, want := range map[string]error{
		whole + "freestyle 15 draw h8 h8\n":      core.ErrOccupied,
		"freestyle 15 draw h8 h9:h9:5:h8:0\n":    core.ErrOccupied,
		"freestyle 15 draw h8 h9:h9:5:g7\n":      errNotGame,
		"a letter with no line break":            errNotGame,
		whole + strings.Repeat("x", longestLine): errNotGame,
		"freestyle 15 bl":                        nil,
	} {
		if _, _, err := readGames(text); !errors.Is(err, want) {
			t.Errorf("%.40q gave %v", text, err)
		}
	}
}

func TestRivalsShareTheTargetByTheirScores(t *testing.T) {
	games, _, err := readGames("freestyle 15 draw h8 h9:h9:100:g7:100:a1:90:i9:50\n")
	if err != nil {
		t.Fatal(err)
	}
	var shares []float32
	for l := range games[0].lessons(new(pattern.Board), eval.For(games[0].Rules)) {
		shares = l.shares
	}
	// The corner is no move that the search ranks.
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 0.001 }
	if !slices.EqualFunc(shares, []float32{0.594, 0.297, 0.109}, near) {
		t.Fatalf("the shares are %v", shares)
	}
	logits := []float32{0, 0, 0, 0}
	loss := choiceLoss(logits, shares)
	if !near(float32(loss), float32(math.Log(4))) || !slices.EqualFunc(logits, []float32{-0.344, -0.047, 0.141, 0.25}, near) {
		t.Errorf("the loss is %v, with gradients %v", loss, logits)
	}
}

func TestTheMixGivesEachGameItsShare(t *testing.T) {
	counts := map[core.Rules]int{}
	for number := range mixLength {
		counts[MixedRules(number)]++
	}
	for _, m := range mix {
		if rules := (core.Rules{Size: m.size, Line: 5, Variant: m.variant}); counts[rules] != m.share || rules.Validate() != nil {
			t.Errorf("%v came %d times", rules, counts[rules])
		}
	}
}

func TestEachChunkIsSmallAndEachGameComesOnce(t *testing.T) {
	const games = 2*chunkGames + 200
	path := filepath.Join(t.TempDir(), "games.txt")
	if err := os.WriteFile(path, []byte(strings.Repeat("freestyle 5 draw c3 c4:c4:0\n", games)), 0o600); err != nil {
		t.Fatal(err)
	}
	c, err := openCorpus(t.Context(), []string{path})
	if err != nil {
		t.Fatal(err)
	}
	defer c.close()
	var sizes []int
	err = tableSampler.stream(t.Context(), c.training, nil, func(part chunk[tableSample]) { sizes = append(sizes, len(part.samples)) })
	if err != nil || !slices.Equal(sizes, []int{2040, 2041}) || len(c.heldOut) != games-2040-2041 {
		t.Errorf("chunks of %v, and %d held out: %v", sizes, len(c.heldOut), err)
	}
}

func TestFittingLowersTheHeldOutLossAndRepeatsOnAnyCores(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.txt")
	fill := func(games int) {
		if err := (Session{Rules: MixedRules, Nodes: 100, Concurrency: 2}).Fill(t.Context(), path, games, func(int) {}); err != nil {
			t.Fatal(err)
		}
	}
	var reports []Report
	options := Options{Epochs: 3, Seed: 1, Progress: func(r Report) { reports = append(reports, r) }}
	fit := func() *eval.Weights {
		reports = nil
		weights, err := Fit(t.Context(), []string{path}, options)
		if err != nil {
			t.Fatal(err)
		}
		return weights
	}
	fill(1)
	if _, err := Fit(t.Context(), []string{path}, options); !errors.Is(err, ErrTooFewGames) {
		t.Errorf("one game gave %v", err)
	}
	fill(100)
	fresh := fit()
	if start, end := reports[0], reports[tableEpochs-1]; end.Value >= start.Value || end.Order >= start.Order {
		t.Errorf("the tables went from %+v to %+v", start, end)
	}
	if start, end := reports[tableEpochs], reports[tableEpochs+2]; end.Order >= start.Order {
		t.Errorf("the network went from %+v to %+v", start, end)
	}

	left := reports[tableEpochs+2]
	options.Start, options.Epochs = fresh, 1
	refined := fit()
	if unchanged := reports[1]; math.Abs(unchanged.Value-left.Value) > 0.01 || math.Abs(unchanged.Order-left.Order) > 0.05 {
		t.Errorf("training left off at %+v, and went on from %+v", left, unchanged)
	}
	if refined[eval.Plain].Tables != fresh[eval.Plain].Tables || refined[eval.Plain].Network == fresh[eval.Plain].Network {
		t.Error("going on must change the network alone")
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if *fit() != *refined {
		t.Error("one core gives other weights")
	}
}

func TestWeightsComeBackFromANetAsTheyWere(t *testing.T) {
	want, got := &eval.Default().Weights()[eval.RenjuBlack].Network, new(network.Weights)
	n := importNet(want)
	n.layers[valueAt][0]++
	n.aspects[0][1][0]++
	if n.partWay(0).export(got); *got != *want {
		t.Error("the weights differ")
	}
}

func TestTheEngineComputesTheNetworkThatWasTrained(t *testing.T) {
	game, n, weights := someGames(t, 1)[0], randomNet(rand.New(rand.NewPCG(1, 1))), new(eval.Weights)
	n.layers[valueAt].AddScaled(&n.layers[valueAt], 30) // well above the rounding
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
		(&learner{net: n}).forward(&sample, &p)
		want := eval.OddsScore * float64(p.second.Dot(&n.layers[valueAt]))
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

func TestAChanceLooksAheadButNotPastACarelessMove(t *testing.T) {
	games, _, err := readGames("freestyle 15 black h8 h9:h9:0 g7:g8:400 a1:a1:-400 g8:g8:0 a2:a2:-29996\n")
	if err != nil {
		t.Fatal(err)
	}
	got, near := games[0].chances([]bool{4: true, 5: false}), func(a, b float64) bool { return math.Abs(a-b) < 0.001 }
	if !slices.EqualFunc(got[1:6], []float64{0.315, 0.731, 0.054, 1, 0}, near) {
		t.Errorf("the chances are %.3f", got)
	}
}

func TestTheGradientsAreThoseOfTheLoss(t *testing.T) {
	game, l, field := someGames(t, 1)[0], &learner{net: randomNet(rand.New(rand.NewPCG(1, 1)))}, new(network.Field)
	model, start := eval.For(game.Rules), core.NewPosition(game.Rules, core.Black)
	l.layers[valueAt].AddScaled(&l.layers[valueAt], 30) // well above the rounding
	var sample netSample
	for lesson := range game.lessons(new(pattern.Board), model) {
		field.Load(network.New(new(network.Weights)), &start, lesson.board.ToMove())
		sample = lesson.netSample(model, field)
		break
	}
	l.learn(&sample)
	line := sample.points[0].lines[0]
	for i, part := range [][2]*floats.Vector{
		{&l.embeddings[line][0], &l.lineGradients[line][0]}, {&l.embeddings[line][1], &l.lineGradients[line][1]},
		{&l.layers[firstBiasAt], &l.layerGradients[firstBiasAt]}, {&l.layers[policyBiasAt], &l.layerGradients[policyBiasAt]},
	} {
		value, gradient := part[0], part[1]
		length := math.Sqrt(float64(gradient.Dot(gradient)))
		lossAfter := func(step float64) float64 {
			defer func(was floats.Vector) { *value = was }(*value)
			value.AddScaled(gradient, float32(step/length))
			return l.measure([]netSample{sample}).total()
		}
		if slope := (lossAfter(0.002) - lossAfter(-0.002)) / 0.004; !(math.Abs(slope/length-1) < 0.05) {
			t.Errorf("part %d: the loss has a slope of %v, and the gradient a length of %v", i, slope, length)
		}
	}
}
