// Package sound names the game's sounds. Package speaker plays them, and alone needs the system's audio library.
package sound

// An Effect is one of the game's sounds.
type Effect uint8

// The effects.
const (
	Stone   Effect = iota // a stone set down on wood
	Alarm                 // two falling tones: the opponent threatens to win
	Refused               // two dull knocks: the move is not allowed
	Win                   // a rising major chord
	Loss                  // a falling minor chord
	Draw                  // one note, repeated
	// Count is how many there are.
	Count
)
