package gomocup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"gomoku/ai/engine"
	"gomoku/core/session"
)

// Server lets a Gomocup manager play with an engine.
type Server struct {
	// Name and Version answer ABOUT.
	Name, Version string
	// NewEngine is called at the start, and whenever the resources change. By
	// then the server has let go of the engine before.
	NewEngine func(Resources) engine.Engine
	// Opener makes the choices of Swap2 and Soosõrv. Without one, their commands are refused.
	Opener session.Player
}

// Resources are what the manager allows an engine.
type Resources struct {
	Threads   int
	HashBytes int
	// ProcessBytes, unless 0, bounds the whole process. HashBytes leaves room for the rest of it.
	ProcessBytes int64
}

// Serve answers commands until END, the end of the input, a failure to write,
// or the end of ctx. A read that is under way then is left to finish unheeded.
func (s Server) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	orders := make(chan order, orderBacklog)
	var readErr error
	go func() {
		readErr = readOrders(ctx, in, orders)
		close(orders)
	}()
	b := &brain{Server: s, out: out, info: newBrainInfo()}
	for b.writeErr == nil {
		select {
		case o, more := <-orders:
			if !more {
				return readErr
			}
			b.obey(o)
		case <-b.lull():
			b.equip(ctx)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return b.writeErr
}

// brain is the state of one conversation with a manager.
type brain struct {
	Server
	out      io.Writer
	writeErr error
	// spoke is when the last line was written.
	spoke time.Time

	info    brainInfo
	board   brainBoard
	bars    moveBars
	listing *stoneListing // nil except between BOARD, or its like, and DONE

	engine    engine.Engine
	resources Resources // those that engine was made with
	warm      bool
}

// brainCommands answer for themselves, unless they return an error.
var brainCommands = map[string]func(*brain, order) error{
	"ABOUT":            (*brain).about,
	"START":            (*brain).start,
	"RECTSTART":        (*brain).start,
	"RESTART":          (*brain).restart,
	"BEGIN":            (*brain).begin,
	"TURN":             (*brain).turn,
	"PLAY":             (*brain).play,
	"TAKEBACK":         (*brain).takeBack,
	"YXNBEST":          (*brain).bestLines,
	"YXSEARCHDEFEND":   (*brain).allLines,
	"YXSHOWFORBID":     (*brain).showForbidden,
	"YXSHOWINFO":       (*brain).showInfo,
	"YXHASHCLEAR":      (*brain).clearHash,
	"YXBLOCKRESET":     (*brain).resetBlocks,
	"YXBLOCKPATHRESET": (*brain).resetBlockedPaths,
	"YXSWAP2STEP1":     (*brain).swap2Lay,
	"YXSWAP2STEP2":     (*brain).swap2Choose,
	"YXSWAP2STEP3":     (*brain).swap2ChooseLast,
	"YXSOOSORVSTEP1":   (*brain).soosorvLay,
}

var errOrderTooLong = errors.New("the line is too long")

func (b *brain) obey(o order) {
	// A command that waited behind another is timed from that one's answer.
	if o.arrived.Before(b.spoke) {
		o.arrived = b.spoke
	}
	var err error
	switch command := brainCommands[o.word]; {
	case o.tooLong && b.listing == nil:
		err = errOrderTooLong
	case o.word == "INFO":
		b.info.set(o.rest)
	case command != nil:
		b.listing = nil
		err = command(b, o)
	case listingCommands[o.word].done != nil:
		err = b.openListing(o)
	case fileCommands[o.word] != nil:
		err = fileCommands[o.word]
	case b.listing != nil:
		err = b.continueListing(o)
	default:
		b.say(fmt.Sprintf("UNKNOWN command %+.40q", o.word))
	}
	if err != nil {
		b.say("ERROR " + err.Error())
	}
}

func (b *brain) say(line string) {
	if b.writeErr == nil {
		// The time is taken first, because the manager may reply before the write returns.
		b.spoke = time.Now()
		_, b.writeErr = io.WriteString(b.out, line+"\n")
	}
}

func (b *brain) about(order) error {
	b.say(fmt.Sprintf("name=%q, version=%q", b.Name, b.Version))
	return nil
}

func (b *brain) start(o order) error {
	sides, ok := orderNumbers(o.rest)
	switch {
	case !ok || len(sides) < 1 || len(sides) > 2:
		return errors.New("the board's size is needed")
	case sides[0] != sides[len(sides)-1]:
		return errors.New("the board must be square")
	case sides[0] < leastServedSize || sides[0] > mostServedSize:
		return fmt.Errorf("the board's size must be from %d to %d", leastServedSize, mostServedSize)
	}
	if sides[0] != b.board.size {
		b.board.size, b.bars = sides[0], moveBars{}
	}
	return b.restart(o)
}

func (b *brain) restart(o order) error {
	if b.board.size == 0 {
		return errNotStarted
	}
	b.board.turns = nil
	b.info.newGame()
	b.warmUp(o.ctx)
	b.say("OK")
	return nil
}

func (b *brain) begin(o order) error { return b.answer(o, b.board.forNextMover(), 1) }

func (b *brain) bestLines(o order) error {
	count, ok := orderNumbers(o.rest)
	if !ok || len(count) != 1 || count[0] < 1 {
		return errors.New("the number of moves is needed")
	}
	return b.answer(o, b.board.forNextMover(), min(count[0], b.board.size*b.board.size))
}

func (b *brain) allLines(o order) error {
	return b.answer(o, b.board.forNextMover(), b.board.size*b.board.size)
}

func (b *brain) turn(o order) error {
	board, err := b.board.withText(o.rest, false)
	if err != nil {
		return err
	}
	return b.answer(o, board, 1)
}

func (b *brain) play(o order) error {
	board, err := b.board.withText(o.rest, true)
	if err != nil {
		return err
	}
	b.board = board
	b.say(board.spell(board.turns[len(board.turns)-1].point))
	return nil
}

func (b *brain) takeBack(o order) error {
	if err := b.board.remove(o.rest); err != nil {
		return err
	}
	b.say("OK")
	return nil
}

func (b *brain) showForbidden(order) error {
	rules, err := b.rules()
	if err != nil {
		return err
	}
	var digits strings.Builder
	for _, p := range b.board.forbidden(rules) {
		fmt.Fprintf(&digits, "%02d%02d", p.X, b.board.size-1-p.Y)
	}
	b.say("FORBID " + digits.String() + ".")
	return nil
}

func (b *brain) showInfo(order) error {
	b.say(fmt.Sprint("MESSAGE INFO MAX_THREAD_NUM ", mostServedThreads))
	b.say(fmt.Sprint("MESSAGE INFO MAX_HASH_SIZE ", mostHashKBLog2))
	return nil
}

func (b *brain) clearHash(order) error {
	b.engine = nil
	return nil
}
