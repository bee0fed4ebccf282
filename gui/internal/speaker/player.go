// Package speaker synthesises the game's sound effects and plays them.
package speaker

import (
	"slices"
	"sync"
	"time"

	"gomoku/gui/internal/sound"
)

const (
	// maxVoices is how many effects sound at once; one more ends the oldest.
	maxVoices = 3
	// idleAfter outlasts every effect. An open device is fed silence, which
	// costs processor time, until it is suspended.
	idleAfter = 3 * time.Second
)

// A Player plays effects. Without a sound device it stays silent.
// Its methods may be called from any goroutine and never block.
type Player struct {
	open     func() (device, error)
	requests chan sound.Effect
	closed   chan struct{}
	starting sync.Once
	closing  sync.Once
}

// New returns a Player. It leaves the device alone until the first Play.
func New() *Player { return newPlayer(openSpeaker) }

func newPlayer(open func() (device, error)) *Player {
	return &Player{open: open, requests: make(chan sound.Effect, maxVoices), closed: make(chan struct{})}
}

// Play starts an effect, over any that are still sounding.
func (p *Player) Play(e sound.Effect) {
	if e >= sound.Count || p.isClosed() {
		return
	}
	p.starting.Do(func() { go p.run() })
	select {
	case p.requests <- e:
	default: // The device is slow or absent, and a late sound is worse than none.
	}
}

// Close silences the Player for good. It does not wait for the device,
// so that a stuck driver cannot hold up quitting.
func (p *Player) Close() {
	p.closing.Do(func() { close(p.closed) })
}

func (p *Player) isClosed() bool {
	select {
	case <-p.closed:
		return true
	default:
		return false
	}
}

// run owns the device until the Player is closed or the device fails.
func (p *Player) run() {
	dev, err := p.open()
	if err != nil {
		return
	}
	out := output{device: dev}
	defer out.rest()
	var idle <-chan time.Time
	for !p.isClosed() {
		select {
		case e := <-p.requests:
			if out.play(e) != nil {
				return
			}
			idle = time.After(idleAfter)
		case <-idle:
			out.rest()
		case <-p.closed:
		}
	}
}

// output is an open device and what is sounding on it.
type output struct {
	device device
	voices []voice // oldest first
	pcm    [sound.Count][]byte
}

func (o *output) play(e sound.Effect) error {
	if o.pcm[e] == nil {
		o.pcm[e] = encode(synthesize(e))
	}
	if err := o.device.Resume(); err != nil {
		return err
	}
	o.voices = slices.DeleteFunc(o.voices, func(v voice) bool { return !v.IsPlaying() })
	if len(o.voices) == maxVoices {
		o.voices[0].Pause()
		o.voices = o.voices[1:]
	}
	o.voices = append(o.voices, o.device.Start(o.pcm[e]))
	return nil
}

func (o *output) rest() {
	for _, v := range o.voices {
		v.Pause()
	}
	o.voices = nil
	_ = o.device.Suspend() // A broken device shows at the next Resume.
}
