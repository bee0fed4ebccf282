package gomocup

import (
	"strings"
	"testing"
)

func TestAProgramsLastRatingOfItsBestMoveIsHeard(t *testing.T) {
	for messages, want := range map[string]string{
		"Depth 17-20 | Eval +M13 | Time 173ms | H8 I9":                                         "+M13",
		"Speed 353K | Depth 17-20 | Eval -M8 | Node 61K | Time 173ms":                          "-M8",
		"Depth 2-0 | Eval +M* | Time 1ms":                                                      "+M",
		"Depth 2-0 | Eval VAL_NONE | Time 1ms":                                                 "",
		"depth 5-5 ev -102 n 1792 n/ms 1792 tm 1 pv F5 E5":                                     "-102",
		"Depth 9 | Eval 62 | Time 95ms | g7 i9":                                                "+62",
		"Depth 9 | Eval 0 | Time 95ms | g7 i9":                                                 "±0",
		"(1) 88 | 12-15 | H8 I9\n(2) 40 | 12-14 | G7":                                          "+88",
		"depth 9-9 multipv 1 ev 30 pv H8\ndepth 9-9 multipv 12 ev -7 pv A1":                    "+30",
		"Depth 9 | Eval 30 | h8\nRank 2 | Eval 14 | f8":                                        "+30",
		"Depth 8 | Eval 30\nDepth 9 | Eval +M5\nBestline H8\n[Pondering] Depth 3-3 | Eval -M4": "+M5",
		"DETAIL DEPTH:12-26 VAL:141 TIME:1250MS NODE:3M [H,8]":                                 "+141",
		"Speed: 2400 | Evaluation: -10000":                                                     "-10000",
		"REALTIME VAL 640":                                                                     "+640",
		"depth: 6-11 [7,7] val=35 time:12ms":                                                   "+35",
		"depth 1-9 ev 55.3 winrate 50.1 drawrate 10.4 n 800":                                   "55%",
		"depth 1-9 ev W13 winrate 100.0 drawrate 0.0 n 800":                                    "+M13",
		"depth 1-9 ev L6 winrate 0.0 drawrate 0.0 n 800":                                       "-M6",
		"depth 1-9 ev D4 winrate 0.0 drawrate 100.0 n 800":                                     "=",
		"Visits 900 Winrate 71.80% Drawrate 2.00%":                                             "72%",
		"depth 7 score cp -15 pv h8":                                                           "-15",
		"depth 7 score mate -3 pv h8":                                                          "-M3",
		"eval=0.25, depth=4":                                                                   "+0.25",
		"Evaluator set to mix9, level 3, interval 20, eval 5ms":                                "",
		"winrate 250%": "",
	} {
		var e effort
		for message := range strings.SplitSeq(messages, "\n") {
			e.overhear(message)
		}
		if got := e.take().Rating.String(); got != want {
			t.Errorf("%q: got %q, want %q", messages, got, want)
		}
		if got := e.take().Rating.String(); got != "" {
			t.Errorf("%q is remembered for the next move", messages)
		}
	}
}
