package ai

import (
	"testing"

	"gomoku/core"
)

var tactics = []struct {
	name  string
	rules core.Rules
	reply string // empty when any legal move will do
	moves string
}{
	{"block a four", core.Gomoku(15), "e7", `h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10`},
	{"win with six", core.Gomoku(20), "f12", `b11 e11 f10 g12 f11 h13 f13 g14 f14 i11 f9 q16`},
	{"win rather than block", core.Gomoku(15), "l8", `h8 g8 i8 h3 j8 i3 k8 j3 g3 k3`},
	{"only block forbidden", core.Rules{Size: 15, Line: 5, Variant: core.Renju}, "", `h8 g6 f6 g5 f7 g4 h7 g3 g2 a1`},
	{"six is no win", core.Rules{Size: 15, Line: 5, Variant: core.Standard}, "l3", `d8 c8 e8 h3 f8 i3 h8 j3 i8 a15 g3 k3`},
	{"no five left to make", core.Gomoku(15), "", `a15 c15 b15 d15 e15 g15 f15 h15 i15 k15 j15 l15 m15 o15 n15 a14 c14 b14 d14 e14 g14 f14 h14 i14 k14 j14 l14 m14 o14 n14
		a13 c13 b13 d13 e13 g13 f13 h13 i13 k13 j13 l13 m13 o13 n13 a12 c12 b12 d12 e12 g12 f12 h12 i12 k12 j12 l12 m12 o12 n12
		a11 c11 b11 d11 e11 g11 f11 h11 i11 k11 j11 l11 m11 o11 n11 a10 c10 b10 d10 e10 g10 f10 h10 i10 k10 j10 l10 m10 o10 n10
		a9 c9 b9 d9 e9 g9 f9 h9 i9 k9 j9 l9 m9 o9 n9 a8 c8 b8 d8 e8 g8 f8 h8 i8 k8 j8 l8 m8 o8 n8
		a7 c7 b7 d7 e7 g7 f7 h7 i7 k7 j7 l7 m7 o7 n7 a6 c6 b6 d6 e6 g6 f6 h6 i6 k6 j6 l6 m6 o6 n6
		a5 c5 b5 d5 e5 g5 f5 h5 i5 k5 j5 l5 m5 o5 n5 a4 c4 b4 d4 e4 g4 f4 h4 i4 k4 j4 l4 m4 o4 n4
		a3 c3 b3 d3 e3 g3 f3 h3 i3 k3 j3 l3 m3 o3 n3 a2 c2 b2 d2 e2 g2 f2 h2 i2 k2 j2 l2 m2 o2 n2
		a1 c1 b1 d1`},
}

func TestTactics(t *testing.T) {
	for level := Level(2); level <= MaxLevel; level++ {
		p := NewPlayer(level, 1)
		for _, test := range tactics {
			for s := range core.Symmetries {
				pos := after(t, test.rules, test.moves, s)
				got := move(t, p, &pos)
				if want, err := core.ParsePoint(test.reply); err == nil && got != s.Apply(want, test.rules.Size) {
					t.Errorf("level %d, %s, symmetry %d: played %v", level, test.name, s, got)
				}
			}
		}
	}
}
