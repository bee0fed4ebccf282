package gomocup

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"gomoku/ai/engine"
	"gomoku/core"
)

// mostReported bounds the lines that are remembered of one depth.
const mostReported = core.MaxSize * core.MaxSize

// reports gathers the lines that a program prints as it analyses. Three forms are known:
// Rapfi's INFO lines, Yixin's REALTIME messages, and the messages of our own Server.
// Other messages name points by letters, which a program's settings may have mirrored.
type reports struct {
	// yixin says that YXSHOWINFO has been answered, and understood that a line has been reported.
	yixin, understood atomic.Bool
	// Each of these holds a signal until it is taken.
	greeted, fresh chan struct{}

	mu   sync.Mutex
	size int // 0 until an analysis begins
	// whole is the last depth that is complete, and partial the one under way.
	whole, partial []engine.Result
	// current is the line whose INFO is arriving, at index among count.
	current      engine.Result
	index, count int
	hasInfo      bool
}

var ownReport = regexp.MustCompile(`^(Rank|Depth) (\d+) \| Eval (\S+) \| (?:Time \d+ms \| )?([a-z]\d+(?: [a-z]\d+)*)$`)

func signal(to chan<- struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}

// begin forgets what was said of another position.
func (r *reports) begin(size int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.size, r.whole, r.partial, r.current = size, nil, nil, engine.Result{}
}

func (r *reports) publish(lines ...engine.Result) {
	r.whole, r.partial = lines, nil
	r.understood.Store(true)
	signal(r.fresh)
}

// overhear takes the text of a MESSAGE, with the figures that the messages have stated so far.
func (r *reports) overhear(message string, stated engine.Result) {
	word, rest := replyWord(message)
	key, value := replyWord(rest)
	if word == "INFO" && key == "MAX_THREAD_NUM" {
		r.yixin.Store(true)
		signal(r.greeted)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.size == 0 || r.hasInfo {
		return
	}
	if match := ownReport.FindStringSubmatch(message); match != nil {
		r.hearOwn(match[1] == "Depth", match[2], match[3], match[4])
		return
	}
	if word != "REALTIME" {
		return
	}
	if line := r.points(value); len(line) > 0 && (key == "PV" || key == "BEST" && !startsWith(r.current.Line, line[0])) {
		r.current.Line = line
	}
	if stated.Line = r.current.Line; len(stated.Line) > 0 && (key == "BEST" || key == "PV" || key == "VAL") {
		r.publish(stated)
	}
}

func startsWith(line []core.Point, p core.Point) bool { return len(line) > 0 && line[0] == p }

// hearOwn takes a line of Server's, which writes the best one last.
func (r *reports) hearOwn(best bool, number, rating, names string) {
	line := engine.Result{Rating: parseRating(rating)}
	for name := range strings.FieldsSeq(names) {
		p, err := core.ParsePoint(name)
		if err != nil {
			break
		}
		line.Line = append(line.Line, p)
	}
	if best {
		line.Depth, _ = strconv.Atoi(number)
		r.publish(append([]engine.Result{line}, r.partial...)...)
	} else if len(r.partial) < mostReported {
		r.partial = append(r.partial, line)
	}
}

// hearInfo takes what follows INFO. A line's facts stand between "PV n" and "PV DONE".
func (r *reports) hearInfo(text string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	key, value := replyWord(text)
	number, _ := strconv.Atoi(value)
	switch {
	case key == "PV" && strings.EqualFold(value, "DONE"):
		if len(r.partial) < mostReported {
			r.partial = append(r.partial, r.current)
		}
		if r.index+1 >= r.count {
			for i := range r.partial {
				r.partial[i].Nodes = r.current.Nodes
			}
			// A later line can turn out better than an earlier one.
			slices.SortStableFunc(r.partial, func(a, b engine.Result) int { return cmp.Compare(worth(b.Rating), worth(a.Rating)) })
			r.publish(r.partial...)
		}
	case key == "PV":
		if r.hasInfo, r.current, r.index, r.count = true, (engine.Result{}), number, 0; number == 0 {
			r.partial = nil
		}
	case key == "NUMPV":
		r.count = number
	case key == "DEPTH":
		r.current.Depth = number
	case key == "TOTALNODES":
		r.current.Nodes = int64(number)
	case key == "EVAL":
		r.current.Rating = parseRating(strings.ToUpper(value))
	case key == "BESTLINE":
		r.current.Line = r.points(value)
	}
}

// worth orders the ratings of one program.
func worth(rating engine.Rating) float64 {
	const forced = 1e12
	switch rating.Kind {
	case engine.RatedWin:
		return forced - rating.Value
	case engine.RatedLoss:
		return rating.Value - forced
	case engine.Unrated:
		return math.Inf(-1)
	default:
		return rating.Value
	}
}

// points reads "x,y x,y …" as far as it goes.
func (r *reports) points(text string) (line []core.Point) {
	for pair := range strings.FieldsSeq(text) {
		p, ok := repliedPoint(pair, r.size)
		if !ok {
			break
		}
		line = append(line, p)
	}
	return line
}

// result returns the last whole depth, cut down to what is legal and was asked for.
func (r *reports) result(request *engine.Request) (best engine.Result, ok bool) {
	r.mu.Lock()
	reported := r.whole
	r.mu.Unlock()
	var lines []engine.Result
	taken := slices.Clone(request.Barred)
	for _, line := range reported {
		line.Line = legalStart(request.Position, line.Line)
		if len(line.Line) > 0 && !slices.Contains(taken, line.Line[0]) && len(lines) < max(request.Lines, 1) {
			line.Move = line.Line[0]
			lines, taken = append(lines, line), append(taken, line.Move)
		}
	}
	if len(lines) == 0 {
		return best, false
	}
	best = lines[0]
	best.Others = lines[1:]
	return best, true
}

func legalStart(position core.Position, line []core.Point) []core.Point {
	for i, p := range line {
		if position.Play(p) != nil {
			return line[:i:i]
		}
	}
	return line
}
