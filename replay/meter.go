package replay

import (
	"context"
	"io"
)

// lastShare leaves a little of the progress for judging what was read.
const lastShare = 0.9

// meter follows a load: first the reading of the bytes, then their parsing.
type meter struct {
	ctx             context.Context
	report          func(done float64)
	raw             io.Reader
	size, bytesRead int
	unpacked        int // from a gzip
	readingShare    float64
	shown           float64
}

func (m *meter) reading(raw io.Reader) io.Reader {
	m.raw = raw
	return &limited{m, MaxFileSize} // the file may have grown
}

func (m *meter) Read(p []byte) (int, error) {
	if err := m.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := m.raw.Read(p[:min(len(p), 1<<20)])
	m.bytesRead += n
	m.show(m.readingShare * float64(m.bytesRead) / float64(max(1, m.size, m.bytesRead)))
	return n, err
}

func (m *meter) parsed(done float64) { m.show(m.readingShare + done*(lastShare-m.readingShare)) }

// show reports about a hundred times at most.
func (m *meter) show(done float64) {
	if m.report != nil && (done >= m.shown+0.01 || done == 1) {
		m.shown = done
		m.report(done)
	}
}

// unpacking stops at a cancel too: one packed byte may give a thousand.
type unpacking struct {
	io.Reader
	meter *meter
}

func (u unpacking) Read(p []byte) (int, error) {
	if err := u.meter.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := u.Reader.Read(p)
	u.meter.unpacked += n
	return n, err
}

// limited fails where io.LimitReader would pretend that the data had ended.
type limited struct {
	io.Reader
	left int
}

func (l *limited) Read(p []byte) (int, error) {
	n, err := l.Reader.Read(p)
	if l.left -= n; l.left < 0 {
		return 0, &FileError{Fault: FaultTooLarge}
	}
	return n, err
}
