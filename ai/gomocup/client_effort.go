package gomocup

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// effort is what a program's messages have said of its search. They have no fixed form, so either figure may stay 0.
type effort struct {
	mu    sync.Mutex
	depth int
	nodes int64
}

var (
	statedDepth = regexp.MustCompile(`(?i)\bdepth[ :=]+(\d{1,3})\b`)
	statedNodes = regexp.MustCompile(`(?i)(?:^|[ |,])(?:nodes?|n)[ :=]+(\d{1,12}(?:\.\d+)?)([km]?)\b`)
)

func (e *effort) overhear(message string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if match := statedDepth.FindStringSubmatch(message); match != nil {
		e.depth, _ = strconv.Atoi(match[1])
	}
	if match := statedNodes.FindStringSubmatch(message); match != nil {
		count, _ := strconv.ParseFloat(match[1], 64)
		e.nodes = int64(count * map[string]float64{"": 1, "k": 1e3, "m": 1e6}[strings.ToLower(match[2])])
	}
}

// take returns the newest figures and forgets them.
func (e *effort) take() (depth int, nodes int64) {
	e.mu.Lock()
	defer e.mu.Unlock()
	depth, nodes, e.depth, e.nodes = e.depth, e.nodes, 0, 0
	return depth, nodes
}
