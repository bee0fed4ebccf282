// Package puzzle holds the puzzles, the two courses, and the player's progress in both.
//
// A window loads a [Progress] from a [Store], asks it for the [Progress.Next]
// puzzle, plays that as an [Attempt], and hands the [Outcome] to [Store.Apply].
// Puzzles, attempts and progress are values that no call changes, so they may be
// passed between goroutines. Calls that take a context search or use the disk.
package puzzle

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"gomoku/core"
)

// ID names a position with its rules and side to move. It is the same in every
// rotation and reflection, and in every release.
type ID string

// Puzzle is a position with a proven answer for the side to move.
// It comes from [Builtin], [Compose], [Examine] or a [Progress].
type Puzzle struct {
	ID       ID
	Position core.Position
	Theme    Theme
	// Rating is the difficulty, on the scale of [Progress.Rating].
	Rating int

	// solution holds both sides' moves up to the winning stone, or the one move that defends.
	solution []core.Point
	// nodes, unless 0, decide a move in place of verdictNodes.
	nodes int64
}

// Goal is what the side to move must do.
type Goal uint8

// The goals.
const (
	// Win asks for a win in which every move makes a threat, played out to the winning stone.
	Win Goal = iota
	// Defend asks for a move that leaves the opponent no such win.
	Defend
)

// idOf hashes the least of the board's eight images. Stored progress depends on every byte of it.
func idOf(pos *core.Position) ID {
	var least []byte
	for symmetry := range core.Symmetries {
		var image []byte
		for p := range pos.Board.Points() {
			image = append(image, ".xo"[pos.Board.At(symmetry.Apply(p, pos.Rules.Size))])
		}
		if least == nil || bytes.Compare(image, least) < 0 {
			least = image
		}
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%v %d %v %s", pos.Rules.Variant, pos.Rules.Line, pos.ToMove, least))
	return ID(hex.EncodeToString(sum[:6]))
}
