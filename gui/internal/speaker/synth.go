package speaker

import (
	"math"

	"gomoku/gui/internal/sound"
)

const (
	// fullLevel leaves room for every voice to peak at once without clipping.
	fullLevel = 1.0 / maxVoices
	// fadeOut is the number of decay times after which a partial is inaudible.
	fadeOut = 7
)

// A partial is a dying sine wave.
type partial struct {
	ratio float64 // of its frequency to the note's
	gain  float64
	decay float64 // seconds to fall to 1/e
}

// A timbre is the character of an instrument.
type timbre struct {
	attack   float64 // seconds to swell, which avoids a pop
	partials []partial
}

type note struct {
	start float64 // seconds
	pitch float64 // hertz
}

// A score is an effect, written as notes for one instrument.
type score struct {
	timbre timbre
	level  float64 // of its peak, from 0 to 1
	notes  []note
}

// synthesize returns an effect as mono samples.
func synthesize(e sound.Effect) []float64 {
	s := scores[e]
	var samples []float64
	for _, n := range s.notes {
		for _, p := range s.timbre.partials {
			samples = addPartial(samples, n, p, s.timbre.attack)
		}
	}
	normalize(samples, s.level*fullLevel)
	return samples
}

// addPartial mixes one partial of a note into samples, lengthening them to fit.
func addPartial(samples []float64, n note, p partial, attack float64) []float64 {
	first, length := int(n.start*sampleRate), int(fadeOut*p.decay*sampleRate)
	samples = append(samples, make([]float64, max(0, first+length-len(samples)))...)
	for i := range length {
		t := float64(i) / sampleRate
		envelope := min(1, t/attack) * math.Exp(-t/p.decay)
		samples[first+i] += p.gain * envelope * math.Sin(2*math.Pi*n.pitch*p.ratio*t)
	}
	return samples
}

func normalize(samples []float64, level float64) {
	scale := level / peak(samples)
	for i := range samples {
		samples[i] *= scale
	}
}

func peak(samples []float64) float64 {
	highest := 0.0
	for _, sample := range samples {
		highest = max(highest, math.Abs(sample))
	}
	return highest
}
