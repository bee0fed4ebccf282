package speaker

import (
	"bytes"
	"encoding/binary"
	"math"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	sampleRate = 48000
	channels   = 2 // Some hardware refuses mono.
	// latency keeps the click close to the stone without starving the device.
	latency = 50 * time.Millisecond
)

// A device mixes the voices started on it.
type device interface {
	Start(pcm []byte) voice
	Suspend() error
	Resume() error
}

// A voice is one sounding effect. It stops if it is garbage collected.
type voice interface {
	IsPlaying() bool
	Pause()
}

// speaker is the system's sound output.
type otoDevice struct{ *oto.Context }

// openSpeaker runs once, because oto allows one context in a process.
var openSpeaker = sync.OnceValues(func() (device, error) {
	if err := prepareDriver(); err != nil {
		return nil, err
	}
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   sampleRate,
		ChannelCount: channels,
		Format:       oto.FormatSignedInt16LE,
		BufferSize:   latency,
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return otoDevice{context}, context.Err()
})

func (s otoDevice) Start(pcm []byte) voice {
	player := s.NewPlayer(bytes.NewReader(pcm))
	player.Play()
	return player
}

// encode turns mono samples into the speaker's format.
func encode(samples []float64) []byte {
	pcm := make([]byte, 0, len(samples)*channels*2)
	for _, sample := range samples {
		level := int16(sample * math.MaxInt16)
		for range channels {
			pcm = binary.LittleEndian.AppendUint16(pcm, uint16(level))
		}
	}
	return pcm
}
