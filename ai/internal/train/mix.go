package train

import "gomoku/core"

// mix gives each game its share. Renju has two networks of its own to feed; the
// rare games are there so that the network which they share does not forget them.
var mix = [...]struct {
	variant     core.Variant
	size, share int
}{
	{core.Freestyle, 15, 17}, {core.Renju, 15, 15}, {core.Standard, 15, 8}, {core.Freestyle, 20, 4},
	{core.Standard, 20, 1}, {core.Renju, 19, 1}, {core.Freestyle, 12, 1},
	{core.Omok, 15, 1}, {core.Caro, 15, 1}, {core.CaroOverline, 15, 1},
}

// mixLength is the sum of the shares.
const mixLength = 50

// MixedRules returns the rules of a numbered game in the usual mix of rules and sizes.
func MixedRules(number int) core.Rules {
	const stride = 19 // prime to mixLength, so that even a short run is mixed
	i := 0
	for slot := number % mixLength * stride % mixLength; slot >= mix[i].share; i++ {
		slot -= mix[i].share
	}
	return core.Rules{Size: mix[i].size, Line: 5, Variant: mix[i].variant}
}
