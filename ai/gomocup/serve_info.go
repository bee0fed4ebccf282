package gomocup

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"gomoku/ai/engine"
	"gomoku/core"
)

// servedVariants are by the value of INFO rule. 2 is Yixin's number for Renju.
var servedVariants = map[int64]core.Variant{
	0: core.Freestyle, 1: core.Standard, 2: core.Renju, 4: core.Renju, 8: core.CaroOverline, 9: core.Caro,
}

const (
	// endless is the protocol's time for no limit.
	endless = math.MaxInt32 * time.Millisecond
	// untoldTurn is for a manager that sets no limit of any kind.
	untoldTurn = 5 * time.Second
	// replyMargin is kept back from each move for stopping and answering.
	replyMargin = 5 * time.Millisecond
	// clockReserve is never planned for, as each move loses a little on its way to the manager.
	clockReserve = 100 * time.Millisecond
	// movesToPlan is over how many moves the rest of the clock is spread.
	movesToPlan = 18

	mostServedThreads = 64
	mostHashKBLog2    = 20
	// A larger table than a move can fill only costs page faults.
	shortTurnHash, longTurnHash = 32 << 20, 256 << 20
	longTurn                    = 10 * time.Second
	leastServedHash             = 64 << 10
	// The program, its tables and the Swap2 player take processOverhead, and each thread threadOverhead.
	processOverhead, threadOverhead = 18 << 20, 2 << 20
)

// brainInfo is what INFO has said.
type brainInfo struct {
	turn, match, left, increment time.Duration
	rule, nodes, depth           int64
	memory, hashKB, threads      int64
	// leftTold says that the manager keeps the clock in this game.
	leftTold bool
	// leftUnspent says that no move has been made since it told left.
	leftUnspent bool
	// unreadable is the key of a bad value, held until a move is asked for.
	unreadable string
}

func newBrainInfo() brainInfo { return brainInfo{turn: endless, match: endless, left: endless} }

// newGame winds the clock, unless the time for the coming move has been told
// already. Yixin-Board tells it first, and then starts afresh in mid-game.
func (i *brainInfo) newGame() {
	if !i.leftUnspent {
		i.left, i.leftTold = i.match, false
	}
}

func (i *brainInfo) set(text string) {
	key, value := cutOrderWord(strings.ToLower(text))
	span := map[string]*time.Duration{
		"timeout_turn": &i.turn, "timeout_match": &i.match, "time_left": &i.left, "time_increment": &i.increment,
	}[key]
	count := map[string]*int64{
		"rule": &i.rule, "max_node": &i.nodes, "max_depth": &i.depth,
		"max_memory": &i.memory, "hash_size": &i.hashKB, "thread_num": &i.threads,
	}[key]
	before := i.match
	// A number out of range comes back as the nearest in range.
	n, err := strconv.ParseInt(value, 10, 64)
	switch {
	case span == nil && count == nil:
		return
	case errors.Is(err, strconv.ErrSyntax):
		i.unreadable = key
		return
	case span != nil:
		*span = time.Duration(min(max(n, 0), math.MaxInt32)) * time.Millisecond
	case key == "rule":
		*count = n
	default:
		*count = max(n, 0)
	}
	i.match = cmp.Or(i.match, endless)
	if key == "time_left" {
		i.leftTold, i.leftUnspent = true, true
	}
	if i.match != before && !i.leftTold {
		i.left = i.match
	}
	if key == i.unreadable {
		i.unreadable = ""
	}
}

// complaint returns, once, what was wrong with an earlier INFO.
func (i *brainInfo) complaint() error {
	key := i.unreadable
	if key == "" {
		return nil
	}
	i.unreadable = ""
	return fmt.Errorf("INFO %s needs a whole number", key)
}

// limits are for a move that has taken spent already.
func (i *brainInfo) limits(spent time.Duration) engine.Limits {
	limits := engine.Limits{Nodes: i.nodes, Depth: int(min(i.depth, math.MaxInt16))}
	most := i.turn
	switch {
	case i.left < endless:
		usable := max(0, i.left-clockReserve)
		aim := usable/movesToPlan + i.increment*3/4
		most = min(most, 3*aim, usable/2)
		if aim < most {
			limits.Aim = max(time.Millisecond, aim-spent)
		}
	case most == endless && limits != engine.Limits{}:
		return limits
	case most == endless:
		most = untoldTurn
	}
	limits.Time = max(time.Millisecond, most-spent-replyMargin)
	limits.Aim = min(limits.Aim, limits.Time)
	return limits
}

// charge runs the clock, for a manager that does not send time_left.
func (i *brainInfo) charge(spent time.Duration) {
	i.leftUnspent = false
	if i.left < endless {
		i.left = max(0, i.left-spent) + i.increment
	}
}

func (i *brainInfo) resources() Resources {
	threads, hash := min(max(i.threads, 1), mostServedThreads), int64(shortTurnHash)
	if usual := min(i.turn, i.match/movesToPlan); usual >= longTurn && min(i.turn, i.match) < endless {
		hash = longTurnHash
	}
	hash = cmp.Or(min(i.hashKB, 1<<mostHashKBLog2)<<10, hash)
	if i.memory > 0 {
		room := i.memory - processOverhead
		threads = max(1, min(threads, room/2/threadOverhead))
		hash = min(hash, (room-threads*threadOverhead)/16*15)
	}
	return Resources{Threads: int(threads), HashBytes: int(max(hash, leastServedHash)), ProcessBytes: i.memory}
}
