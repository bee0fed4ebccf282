package gomocup

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode"
)

const (
	longestOrder = 1024
	// orderBacklog holds a full board, so that a YXSTOP behind one is still seen.
	orderBacklog = 1024
)

// order is one line from the manager.
type order struct {
	word    string // the first, in upper case
	rest    string
	tooLong bool // then word and rest are empty
	arrived time.Time
	// ctx ends when a later line says to stop thinking or starts a game, and untilStop only with the former.
	ctx, untilStop context.Context
}

func (o order) stops() bool { return o.word == "END" || o.word == "YXSTOP" || o.word == "STOP" }

// readOrders runs beside the search. It acts on the lines that stop one, and queues the others.
func readOrders(ctx context.Context, in io.Reader, orders chan<- order) error {
	reader := bufio.NewReader(in)
	for {
		last, err := readUntilStop(ctx, reader, orders)
		if last.word == "END" || errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// readUntilStop queues orders that share a context, which ends as it returns.
func readUntilStop(ctx context.Context, reader *bufio.Reader, orders chan<- order) (order, error) {
	untilStop, stop := context.WithCancel(ctx)
	defer stop()
	for {
		last, err := readUntilStart(ctx, untilStop, reader, orders)
		if err != nil || last.stops() {
			return last, err
		}
	}
}

// readUntilStart is readUntilStop that also returns after a line that starts a game.
func readUntilStart(ctx, untilStop context.Context, reader *bufio.Reader, orders chan<- order) (order, error) {
	thinking, stop := context.WithCancel(untilStop)
	defer stop()
	for {
		o, err := readOrder(reader)
		if err == nil && fileCommands[o.word] != nil {
			_, err = readOrder(reader) // a file's name, which may look like any command
		}
		if err != nil || o.stops() {
			return o, err
		}
		o.ctx, o.untilStop = thinking, untilStop
		select {
		case orders <- o:
		case <-ctx.Done():
			return o, ctx.Err()
		}
		if o.word == "START" || o.word == "RECTSTART" || o.word == "RESTART" {
			return o, nil
		}
	}
}

// readOrder returns the next line that is not empty. A line ends in CR, LF or the end of the input.
func readOrder(reader *bufio.Reader) (order, error) {
	var line []byte
	for {
		c, err := reader.ReadByte()
		if err == nil && c != '\r' && c != '\n' {
			if len(line) <= longestOrder {
				line = append(line, c)
			}
			continue
		}
		if len(line) > longestOrder {
			return order{tooLong: true}, nil
		}
		if word, rest := cutOrderWord(string(line)); word != "" {
			return order{word: strings.ToUpper(word), rest: rest, arrived: time.Now()}, nil
		}
		if err != nil {
			return order{}, err
		}
		line = line[:0]
	}
}

func cutOrderWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], strings.TrimSpace(text[end:])
	}
	return text, ""
}

// orderNumbers reads whole numbers divided by commas or, if there is none, by spaces.
func orderNumbers(text string) ([]int, bool) {
	fields := strings.Split(text, ",")
	if len(fields) == 1 {
		fields = strings.Fields(text)
	}
	numbers := make([]int, len(fields))
	for i, field := range fields {
		var err error
		if numbers[i], err = strconv.Atoi(strings.TrimSpace(field)); err != nil {
			return nil, false
		}
	}
	return numbers, true
}
