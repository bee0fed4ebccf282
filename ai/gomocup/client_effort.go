package gomocup

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"gomoku/ai/engine"
)

// effort is what a program's messages have said of its search. They have no fixed form, so any figure may stay 0.
type effort struct {
	mu     sync.Mutex
	stated engine.Result
}

var (
	statedDepth = regexp.MustCompile(`(?i)\bdepth[ :=]+(\d{1,3})\b`)
	statedNodes = regexp.MustCompile(`(?i)(?:^|[ |,])(?:nodes?|n)[ :=]+(\d{1,12}(?:\.\d+)?)([km]?)\b`)
)

// overhear returns the figures so far.
func (e *effort) overhear(message string) engine.Result {
	e.mu.Lock()
	defer e.mu.Unlock()
	if otherSubject.MatchString(message) {
		return e.stated
	}
	if rating := statedRating(message); rating.Kind != engine.Unrated {
		e.stated.Rating = rating
	}
	if match := statedDepth.FindStringSubmatch(message); match != nil {
		e.stated.Depth, _ = strconv.Atoi(match[1])
	}
	if match := statedNodes.FindStringSubmatch(message); match != nil {
		count, _ := strconv.ParseFloat(match[1], 64)
		e.stated.Nodes = int64(count * map[string]float64{"": 1, "k": 1e3, "m": 1e6}[strings.ToLower(match[2])])
	}
	return e.stated
}

// take returns the newest figures and forgets them.
func (e *effort) take() (stated engine.Result) {
	e.mu.Lock()
	defer e.mu.Unlock()
	stated, e.stated = e.stated, engine.Result{}
	return stated
}
