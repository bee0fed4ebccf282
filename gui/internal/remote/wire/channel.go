package wire

import (
	"context"
	"sync"
	"time"
)

const (
	// Heartbeat is the longest that a Channel says nothing.
	Heartbeat = time.Second
	// Silence is the longest that it waits to hear something.
	Silence = 6 * time.Second
	// parting is how long a closed Channel goes on sending what was posted.
	parting = time.Second
	// After a burst, messages are read no faster than one for each pace. A flood thus slows only its sender.
	pace, burst = 20 * time.Millisecond, 100
	// maxQueue is the most messages that a peer may leave unread.
	maxQueue = 64
)

// Conn carries whole messages. Close never waits, and ends a Send or Receive that is under way.
type Conn interface {
	Send([]byte) error
	Receive() ([]byte, error)
	Close() error
}

// Channel is a Conn with heartbeats and bounds. Whatever the peer does, Post never waits, and Next waits for no more than Silence.
type Channel struct {
	conn    Conn
	limit   int
	readAt  time.Time // when the messages so far would have been read, with no burst
	closing context.Context
	close   context.CancelFunc
	ended   chan struct{}

	mutex sync.Mutex
	queue []Message
	wake  chan struct{}
}

// Open takes a Conn over. It will read messages of up to limit bytes.
func Open(conn Conn, limit int) *Channel {
	c := &Channel{conn: conn, limit: limit, ended: make(chan struct{}), wake: make(chan struct{}, 1)}
	c.closing, c.close = context.WithCancel(context.Background())
	go c.write()
	return c
}

// Post queues a message. A State takes the place of one that is last in the queue. A peer that reads too little is cut off.
func (c *Channel) Post(m Message) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	switch last := len(c.queue) - 1; {
	case c.closing.Err() != nil:
	case m.State != nil && last >= 0 && c.queue[last].State != nil:
		c.queue[last] = m
	case len(c.queue) >= maxQueue:
		c.cut()
	default:
		c.queue = append(c.queue, m)
		select {
		case c.wake <- struct{}{}:
		default:
		}
	}
}

// Next returns the peer's next message, which may be a heartbeat. It is for one goroutine.
func (c *Channel) Next() (Message, error) {
	if now := time.Now(); c.readAt.Before(now) {
		c.readAt = now
	}
	if c.readAt = c.readAt.Add(pace); time.Until(c.readAt) > burst*pace {
		time.Sleep(pace)
	}
	silent := time.AfterFunc(Silence, c.cut)
	data, err := c.conn.Receive()
	if silent.Stop(); err != nil {
		return Message{}, err
	}
	return Decode(data, c.limit)
}

// Close sends what was posted, for a second at most, and then closes the Conn. It does not wait for that.
func (c *Channel) Close() { c.close() }

// Wait returns when the Conn is closed.
func (c *Channel) Wait() { <-c.ended }

func (c *Channel) cut() {
	c.close()
	_ = c.conn.Close() // nothing more is wanted of it
}

func (c *Channel) write() {
	defer close(c.ended)
	defer c.cut()
	context.AfterFunc(c.closing, func() {
		select {
		case <-c.ended:
		case <-time.After(parting):
			c.cut()
		}
	})
	for {
		m, more := c.take()
		if !more {
			return
		}
		data, err := Encode(m)
		if err == nil {
			err = c.conn.Send(data)
		}
		if err != nil {
			return
		}
	}
}

func (c *Channel) take() (m Message, more bool) {
	for {
		c.mutex.Lock()
		queued, closing := len(c.queue) > 0, c.closing.Err() != nil
		if queued {
			m, c.queue = c.queue[0], c.queue[1:]
		}
		c.mutex.Unlock()
		if queued || closing {
			return m, queued
		}
		select {
		case <-c.wake:
		case <-c.closing.Done():
		case <-time.After(Heartbeat):
			return Message{}, true
		}
	}
}
