package gomocup

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// A program may print floodBytes for one command within floodWindow.
	floodBytes  = 4 << 20
	floodWindow = 10 * time.Second
	floodLine   = 64 << 10
	// childBacklog bounds the replies, and the commands, that nobody has read.
	childBacklog = 256
	// childLinger is how long a program gets to end, or its last words to arrive.
	childLinger = 500 * time.Millisecond
)

// child is one run of a program. None of its methods waits on a pipe.
type child struct {
	commands chan string
	replies  chan string
	printed  atomic.Int64
	effort   effort
	reports  reports
	// life ends with the first failure as its cause, which kills the program.
	life context.Context
	fail context.CancelCauseFunc
	// gone is closed once the program and its children are dead.
	gone chan struct{}
}

func startChild(path string) (*child, error) {
	c := &child{commands: make(chan string, childBacklog), replies: make(chan string, childBacklog), gone: make(chan struct{})}
	c.reports.greeted, c.reports.fresh = make(chan struct{}, 1), make(chan struct{}, 1)
	c.life, c.fail = context.WithCancelCause(context.Background())
	started := make(chan error)
	go c.run(path, started)
	return c, <-started
}

func (c *child) run(path string, started chan<- error) {
	// Linux sends the parent-death signal when the starting thread ends, so that thread is kept.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer close(c.gone)
	defer c.fail(ErrClosed)

	cmd := exec.Command(path)
	cmd.Dir = filepath.Dir(path)
	// Wait would close a StdoutPipe before its last line is read.
	output, childOutput, err := os.Pipe()
	if err != nil {
		started <- err
		return
	}
	defer output.Close()
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = childOutput, meteredOutput{c}, childLinger/5
	var killFamily func()
	input, err := cmd.StdinPipe()
	if err == nil {
		killFamily, err = startFamily(cmd)
	}
	childOutput.Close()
	started <- err
	if err != nil {
		return
	}

	kill := sync.OnceFunc(func() {
		killFamily()
		_ = cmd.Process.Kill() // in case it has left the family
	})
	context.AfterFunc(c.life, kill)
	read := make(chan struct{})
	go c.write(input)
	go func() {
		defer close(read)
		c.read(output)
	}()
	_ = cmd.Wait() // ProcessState says how it ended
	kill()
	select {
	case <-read:
	case <-time.After(childLinger):
	}
	c.fail(fmt.Errorf("%w (%v)", ErrCrashed, cmd.ProcessState))
}

func (c *child) write(input io.Writer) {
	for {
		select {
		case text := <-c.commands:
			// A program that has closed its input is caught by its exit or its silence.
			_, _ = io.WriteString(input, text)
		case <-c.life.Done():
			return
		}
	}
}

func (c *child) read(output io.Reader) {
	lines := bufio.NewScanner(io.TeeReader(output, meteredOutput{c}))
	lines.Buffer(nil, floodLine)
	lines.Split(splitReplies)
	window := time.Now()
	for lines.Scan() {
		if time.Since(window) > floodWindow {
			window = time.Now()
			c.printed.Store(0)
		}
		line := strings.TrimSpace(lines.Text())
		word, rest := replyWord(line)
		if line == "" || word == "MESSAGE" || word == "DEBUG" {
			c.reports.overhear(rest, c.effort.overhear(rest))
			continue
		}
		if word == "INFO" && c.reports.yixin.Load() {
			c.reports.hearInfo(rest)
			continue
		}
		select {
		case c.replies <- line:
		default:
			c.fail(ErrFlood)
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		c.fail(ErrFlood)
	}
}

// splitReplies ends a line at CR or LF. CR LF thus adds an empty line, which means nothing.
func splitReplies(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if i := bytes.IndexAny(data, "\r\n"); i >= 0 {
		return i + 1, data[:i], nil
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}

// replyWord parts a line into its keyword, in capitals, and the rest.
func replyWord(line string) (word, rest string) {
	end := strings.IndexAny(line, " \t:")
	if end < 0 {
		return strings.ToUpper(line), ""
	}
	return strings.ToUpper(line[:end]), strings.TrimSpace(line[end+1:])
}

// meteredOutput counts what a program prints, and throws it away.
type meteredOutput struct{ child *child }

func (m meteredOutput) Write(data []byte) (int, error) {
	if m.child.printed.Add(int64(len(data))) > floodBytes {
		m.child.fail(ErrFlood)
	}
	return len(data), nil
}

func (c *child) send(lines ...string) {
	c.printed.Store(0)
	select {
	case c.commands <- strings.Join(lines, "\r\n") + "\r\n":
	default:
		c.fail(ErrHung)
	}
}

// reply returns the next line that is no message, or why none will come: the
// program's failure, or the cause that ended ctx.
func (c *child) reply(ctx context.Context) (string, error) {
	select {
	case line := <-c.replies:
		return line, nil
	case <-ctx.Done():
		return "", context.Cause(ctx)
	case <-c.life.Done():
		if err := context.Cause(c.life); !errors.Is(err, ErrCrashed) || len(c.replies) == 0 {
			return "", err
		}
		return <-c.replies, nil
	}
}

// kill ends the program and its children, and waits for that.
func (c *child) kill() {
	c.fail(ErrClosed)
	<-c.gone
}

// end lets the program leave by itself first.
func (c *child) end() {
	c.send("END")
	select {
	case <-c.gone:
	case <-time.After(childLinger):
	}
	c.kill()
}
