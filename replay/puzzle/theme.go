package puzzle

import (
	"fmt"
	"slices"
)

// Theme is the idea that a puzzle practises. Its value is the name used in files.
type Theme string

// The themes. Lengths count the player's moves, the winning stone included.
const (
	MakeFive    Theme = "make-five"
	StopFour    Theme = "stop-four"
	OpenFour    Theme = "open-four"
	StopThree   Theme = "stop-three" // every block of the open three holds
	DoubleFour  Theme = "double-four"
	FourThree   Theme = "four-three"
	DoubleThree Theme = "double-three"
	ShortVCF    Theme = "short-vcf" // by fours, in five moves at most
	FoulTrap    Theme = "foul-trap" // the last four can be blocked only on a forbidden point
	ShortVCT    Theme = "short-vct" // by threes and fours, in five moves at most
	Defence     Theme = "defence"   // the threat is hidden, or only some of its blocks hold
	LongVCF     Theme = "long-vcf"
	LongVCT     Theme = "long-vct"
)

// Themes lists the themes, roughly from the easiest.
func Themes() []Theme {
	return []Theme{
		MakeFive, StopFour, OpenFour, StopThree, DoubleFour, FourThree, DoubleThree,
		ShortVCF, FoulTrap, ShortVCT, Defence, LongVCF, LongVCT,
	}
}

// Goal returns what the theme's puzzles ask for.
func (t Theme) Goal() Goal {
	if t == StopFour || t == StopThree || t == Defence {
		return Defend
	}
	return Win
}

func (t Theme) validate() error {
	if !slices.Contains(Themes(), t) {
		return fmt.Errorf("%q is not a theme", t)
	}
	return nil
}

// needsThrees reports whether the theme's wins are not by fours alone.
func (t Theme) needsThrees() bool { return t == DoubleThree || t == ShortVCT || t == LongVCT }
