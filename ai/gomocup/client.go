package gomocup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"gomoku/ai/engine"
	"gomoku/core"
)

// Client is an engine.Engine that runs another program. A program that fails
// is killed with its children, and the next Search starts it afresh.
type Client struct {
	path, name string
	patience   clientPatience
	// talk belongs to the one Search that is running.
	talk *conversation
	// plain says that the program has failed at Analyse.
	plain bool

	mu      sync.Mutex
	running *child
	closed  bool
	options clientOptions
}

type clientOptions struct {
	threads int
	memory  int64
}

// clientPatience is how long a program may take to overrun its time, to clear its board, to move when
// told to stop, and to say that it knows the Yixin extensions.
// Its start has no limit: one that tunes a graphics card takes minutes.
type clientPatience struct{ overrun, restart, stop, probe time.Duration }

// NewClient returns a client of the program at path, which is run in its own folder
// when it is first needed. Close the client to end the program.
func NewClient(path string) *Client {
	return &Client{path: path, name: strings.TrimSuffix(filepath.Base(path), ".exe"), patience: clientPatience{
		overrun: 10 * time.Second, restart: 2 * time.Second, stop: 100 * time.Millisecond, probe: time.Second,
	}}
}

// Start is NewClient that runs the program at once, and checks that it speaks the protocol;
// if not, the error is ErrNotEngine. It waits until the program answers or ctx ends,
// which ends the program too. The context bounds only this call.
func Start(ctx context.Context, path string) (*Client, error) {
	c := NewClient(path)
	if err := c.introduce(ctx); err != nil {
		c.drop()
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return nil, fmt.Errorf("%w: %w", ErrNotEngine, err)
	}
	return c, nil
}

// introduce sends START straight after ABOUT, because some programs ignore ABOUT.
func (c *Client) introduce(ctx context.Context) error {
	const usualSize, requiredSize = 15, 20
	if err := c.launch(); err != nil {
		return err
	}
	c.talk.send("ABOUT")
	c.talk.start(usualSize)
	about, err := c.talk.awaitStart(ctx)
	if errors.Is(err, ErrRule) {
		// Which command was refused is not known, so this run is not played with.
		defer c.drop()
		c.talk.start(requiredSize)
		_, err = c.talk.awaitStart(ctx)
	}
	c.name = cmp.Or(nameInAbout(about), c.name)
	return err
}

// Name is what the program calls itself, or else its file's name.
func (c *Client) Name() string { return c.name }

// SetThreads asks for n threads from the next search on. Not every program heeds it.
func (c *Client) SetThreads(n int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.options.threads = max(n, 1)
}

// SetMemory asks the program to keep within that many bytes from the next search on. 0 is no limit.
func (c *Client) SetMemory(bytes int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.options.memory = max(bytes, 0)
}

// Close ends the program and its children, and waits for that. It may be called during a search.
func (c *Client) Close() error {
	c.mu.Lock()
	running := c.running
	c.closed = true
	c.mu.Unlock()
	if running != nil {
		running.end()
	}
	return nil
}

// Ready reports whether a search under rules can begin without starting the program.
// Like Prepare, it must not be called during a search.
func (c *Client) Ready(rules core.Rules) bool {
	return c.talk != nil && !c.talk.starting && c.talk.suits(rules)
}

// Prepare starts the program for rules, unless it is ready, so that a clock need not pay for that.
// If ctx ends first, the program goes on starting, and the next call or search waits for the rest.
func (c *Client) Prepare(ctx context.Context, rules core.Rules) error {
	if _, err := clientRule(rules); err != nil {
		return err
	}
	if err := c.startFor(ctx, rules); err != nil {
		return cmp.Or(c.settle(ctx, err), err)
	}
	return nil
}

func (c *Client) startFor(ctx context.Context, rules core.Rules) error {
	if c.talk != nil && !c.talk.suits(rules) {
		c.drop()
	}
	if c.talk == nil {
		if err := c.launch(); err != nil {
			return fmt.Errorf("%w: %w", ErrNotEngine, err)
		}
		c.talk.start(rules.Size)
	}
	_, err := c.talk.awaitStart(ctx)
	return err
}

// Search returns the program's move, with the depth, nodes and rating that its messages state, and
// no score, since each program has its own scale. A pass is engine.ErrNoMove.
// If ctx is cancelled and the program does not move at once, the result is just some legal move.
func (c *Client) Search(ctx context.Context, request engine.Request) (engine.Result, error) {
	rule, err := clientRule(request.Position.Rules)
	if err != nil {
		return engine.Result{}, err
	}
	move, found := spareMove(&request.Position)
	if !found {
		return engine.Result{}, engine.ErrNoMove
	}
	var result engine.Result
	if ctx.Err() == nil {
		played, err := c.ask(ctx, &request, rule)
		if err == nil {
			move = played
			result = c.talk.effort.take()
		} else if err = c.settle(ctx, err); err != nil {
			return engine.Result{}, err
		}
	}
	result.Move, result.Line = move, []core.Point{move}
	return result, nil
}

// settle ends a program that gave no move, so that none can come late, and returns what the caller should know.
func (c *Client) settle(ctx context.Context, err error) error {
	if errors.Is(err, engine.ErrNoMove) {
		return err
	}
	// A slow start is not thrown away each time that the position changes.
	if c.talk != nil && (!c.talk.starting || !errors.Is(err, context.Cause(ctx))) {
		c.drop()
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.closed:
		return ErrClosed
	case errors.Is(err, context.Cause(ctx)):
		return nil
	default:
		return err
	}
}

func (c *Client) ask(ctx context.Context, request *engine.Request, rule int) (core.Point, error) {
	stones := stonesToSend(request)
	if c.talk != nil && !c.talk.prepare(ctx, request, stones) {
		c.drop()
	}
	if err := c.startFor(ctx, request.Position.Rules); err != nil {
		return core.Point{}, err
	}
	c.talk.inform(rule, c.currentOptions())
	c.talk.effort.take() // what it has said so far is about another position
	return c.talk.move(ctx, request, stones)
}

func (c *Client) currentOptions() clientOptions {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.options
}

func (c *Client) launch() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return ErrClosed
	}
	path, err := filepath.Abs(c.path)
	if err != nil {
		return err
	}
	running, err := startChild(path)
	if err == nil {
		c.running, c.talk = running, &conversation{child: running, patience: c.patience}
	}
	return err
}

func (c *Client) drop() {
	if c.talk != nil {
		c.talk.kill()
		c.talk = nil
	}
}

// spareMove returns the first point that may be played and is no foul.
func spareMove(position *core.Position) (p core.Point, found bool) {
	for p := range position.Board.Points() {
		if position.Check(p) == nil && !position.IsForbidden(p, position.ToMove) {
			return p, true
		}
	}
	return p, false
}
