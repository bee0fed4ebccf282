// Package opening holds the opening rules, which make a game fair by saying
// who lays the first stones, where, and who then picks a colour. Each is a
// pure state machine.
package opening

import (
	"errors"
	"fmt"
	"slices"

	"gomoku/core"
)

// Rule is an opening rule.
type Rule uint8

// The opening rules. Those from RIF on are Renju's.
const (
	None Rule = iota
	Pro
	LongPro
	Swap
	Swap2
	SwapFirst // swap after the first move
	RIF
	Yamaguchi
	Soosorv8
	Taraguchi10
)

var names = [...]string{
	None: "", Pro: "pro", LongPro: "long-pro", Swap: "swap", Swap2: "swap2", SwapFirst: "swap-first",
	RIF: "rif", Yamaguchi: "yamaguchi", Soosorv8: "soosorv-8", Taraguchi10: "taraguchi-10",
}

// String returns the name used in files. None's is empty.
func (r Rule) String() string {
	if int(r) >= len(names) {
		return fmt.Sprintf("opening(%d)", r)
	}
	return names[r]
}

// Parse is the inverse of Rule.String. Its error wraps core.ErrVariant.
func Parse(name string) (Rule, error) {
	if i := slices.Index(names[:], name); i >= 0 {
		return Rule(i), nil
	}
	return None, fmt.Errorf("opening %q: %w", name, core.ErrVariant)
}

// ErrMisfit is returned for an opening rule that makes no sense in the rest of a game's setup.
var ErrMisfit = errors.New("the opening rule does not go with this game")

// minSize leaves room for Taraguchi's 9×9 square and outside Long Pro's 7×7.
const minSize = 9

// Fitting lists the opening rules that go with rules, None first.
func Fitting(rules core.Rules) []Rule {
	fitting := []Rule{None}
	if rules.Line != 5 || rules.Size < minSize {
		return fitting
	}
	hasCentre := rules.Size%2 == 1
	switch {
	case rules.Variant == core.Renju && hasCentre:
		return append(fitting, RIF, Yamaguchi, Soosorv8, Taraguchi10)
	case rules.Variant != core.Freestyle && rules.Variant != core.Standard:
		return fitting
	case hasCentre:
		fitting = append(fitting, Pro, LongPro)
	}
	return append(fitting, Swap, Swap2, SwapFirst)
}
