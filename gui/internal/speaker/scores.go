package speaker

import (
	"gomoku/gui/internal/sound"
)

// Pitches in hertz.
const (
	a3 = 220.00
	a4 = 440.00
	c5 = 523.25
	d5 = 587.33
	e5 = 659.26
	g5 = 783.99
	a5 = 880.00
	c6 = 1046.50
)

var (
	// wood has unrelated partials that die at once, so it has no clear pitch.
	wood = timbre{attack: 0.0003, partials: []partial{
		{0.27, 0.45, 0.020}, {0.61, 0.55, 0.014}, {1, 1, 0.010}, {1.58, 0.8, 0.007},
		{2.31, 0.7, 0.005}, {3.37, 0.5, 0.003}, {4.93, 0.35, 0.002},
	}}
	knock = timbre{attack: 0.003, partials: []partial{{1, 1, 0.028}, {1.5, 0.4, 0.020}, {2.4, 0.25, 0.012}}}
	flute = timbre{attack: 0.020, partials: []partial{{1, 1, 0.085}, {2, 0.15, 0.060}, {3, 0.08, 0.050}}}
	chime = timbre{attack: 0.004, partials: []partial{{1, 1, 0.180}, {2, 0.25, 0.100}, {4.02, 0.1, 0.040}}}
)

// The warning and the endings start late, to be heard after the click of the
// stone that causes them.
var scores = [sound.Count]score{
	sound.Stone:   {wood, 1, []note{{0, 930}}},
	sound.Alarm:   {flute, 0.8, []note{{0.08, a5}, {0.25, e5}}},
	sound.Refused: {knock, 0.8, []note{{0, a3}, {0.10, a3}}},
	sound.Win:     {chime, 0.9, []note{{0.10, c5}, {0.20, e5}, {0.30, g5}, {0.40, c6}}},
	sound.Loss:    {chime, 0.7, []note{{0.10, e5}, {0.28, c5}, {0.46, a4}}},
	sound.Draw:    {chime, 0.7, []note{{0.10, d5}, {0.32, d5}}},
}
