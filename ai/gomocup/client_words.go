package gomocup

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"gomoku/ai/engine"
	"gomoku/core"
)

// HasRule reports whether the protocol can ask a program to play under rules.
func HasRule(rules core.Rules) bool {
	_, err := clientRule(rules)
	return err == nil
}

// clientRule returns the protocol's number for the rules.
func clientRule(rules core.Rules) (int, error) {
	number, known := map[core.Variant]int{
		core.Freestyle: 0, core.Standard: 1, core.Renju: 4, core.CaroOverline: 8, core.Caro: 9,
	}[rules.Variant]
	if !known || rules.Line != 5 {
		return 0, fmt.Errorf("%w: the protocol has no %v with %d in a row", ErrRule, rules.Variant, rules.Line)
	}
	return number, nil
}

// clientTurnTime is the time that the program is told. To it, 0 would mean "at once".
func clientTurnTime(limits engine.Limits) time.Duration {
	most := cmp.Or(limits.Time, 24*time.Hour)
	return max(min(cmp.Or(limits.Aim, most), most), time.Millisecond)
}

// clientLimits leaves out the keys that are extensions unless they are needed.
func clientLimits(limits engine.Limits) []string {
	lines := []string{
		fmt.Sprint("INFO timeout_turn ", clientTurnTime(limits).Milliseconds()),
		fmt.Sprint("INFO time_left ", math.MaxInt32),
	}
	if limits.Nodes > 0 {
		lines = append(lines, fmt.Sprint("INFO max_node ", limits.Nodes))
	}
	if limits.Depth > 0 {
		lines = append(lines, fmt.Sprint("INFO max_depth ", limits.Depth))
	}
	return lines
}

// sentStone is a stone as the program knows it.
type sentStone struct {
	point core.Point
	own   bool
}

// stonesToSend lists the board's stones. Some programs tell from the order whose
// turn it is and who is Black. So, whoever began or passed, the opponent's stone
// is last and the sides take turns as far back as both reach; under Renju, Black's
// is first. Within a colour, set-up stones precede those played.
func stonesToSend(request *engine.Request) []sentStone {
	board := &request.Position.Board
	order := map[core.Point]int{}
	for i, p := range request.Played {
		order[p] = i + 1
	}
	byColor := map[core.Color][]core.Point{}
	for _, p := range slices.SortedStableFunc(board.Points(), func(a, b core.Point) int { return order[a] - order[b] }) {
		byColor[board.At(p)] = append(byColor[board.At(p)], p)
	}
	mover := request.Position.ToMove
	var stones []sentStone
	for back := max(len(byColor[core.Black]), len(byColor[core.White])); back > 0; back-- {
		for _, color := range []core.Color{mover, mover.Other()} {
			if points := byColor[color]; back <= len(points) {
				stones = append(stones, sentStone{points[len(points)-back], color == mover})
			}
		}
	}
	black := slices.IndexFunc(stones, func(stone sentStone) bool { return board.At(stone.point) == core.Black })
	if request.Position.Rules.Variant == core.Renju && black > 0 && black < len(stones)-1 {
		stones = slices.Concat(stones[black:black+1], stones[:black], stones[black+1:])
	}
	return stones
}

func sentPoint(p core.Point, size int) string { return fmt.Sprintf("%d,%d", p.X, size-1-p.Y) }

// sentPass is the point that "-1,-1" is read as.
func sentPass(size int) core.Point { return core.Point{X: -1, Y: size} }

func sentBoard(stones []sentStone, size int) []string {
	if len(stones) == 0 {
		return []string{"BEGIN"}
	}
	return slices.Concat([]string{"BOARD"}, sentStones(stones, size), []string{"DONE"})
}

func sentStones(stones []sentStone, size int) (lines []string) {
	for _, stone := range stones {
		who := ",2"
		if stone.own {
			who = ",1"
		}
		lines = append(lines, sentPoint(stone.point, size)+who)
	}
	return lines
}

var (
	repliedPair = regexp.MustCompile(`^(-?\d+)\s*,\s*(-?\d+)$`)
	repliedName = regexp.MustCompile(`(?i)\bname\s*=\s*"([^"]*)"`)
)

// repliedPoint reads "x,y", which may lie off the board.
func repliedPoint(text string, size int) (p core.Point, ok bool) {
	pair := repliedPair.FindStringSubmatch(text)
	if pair == nil {
		return p, false
	}
	// A number out of range becomes the nearest one, which is off the board too.
	x, _ := strconv.ParseInt(pair[1], 10, 16)
	y, _ := strconv.ParseInt(pair[2], 10, 16)
	return core.Point{X: int(x), Y: size - 1 - int(y)}, true
}

// nameInAbout finds the name among the lines that answered ABOUT. An old
// program sends plain text, of which the first clause serves.
func nameInAbout(lines []string) string {
	const longest = 32
	text := strings.Join(lines, "\n")
	if match := repliedName.FindStringSubmatch(text); match != nil {
		return tidyReply(match[1], longest)
	}
	if end := strings.IndexAny(text, ",;(\n"); end >= 0 {
		text = text[:end]
	}
	if strings.Contains(text, "=") {
		return ""
	}
	return tidyReply(text, longest)
}

// tidyReply makes a program's words fit to be shown.
func tidyReply(text string, longest int) string {
	runes := slices.DeleteFunc([]rune(text), func(r rune) bool { return !unicode.IsPrint(r) || r == unicode.ReplacementChar })
	return strings.TrimSpace(string(runes[:min(len(runes), longest)]))
}

// quotedReply adds a program's own words to a reason.
func quotedReply(reason error, text string) error {
	return &SaidError{reason, tidyReply(text, 100)}
}
