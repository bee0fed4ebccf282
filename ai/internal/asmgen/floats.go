package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const floatParts = 4 * width / registerBytes

func floatKernels() {
	addScaled()
	floatDot()
	clipFloats()
	gate()
}

func everywhere(parameter string) reg.VecVirtual {
	y := build.YMM()
	build.Load(build.Param(parameter), y.AsX())
	build.VBROADCASTSS(y.AsX(), y)
	return y
}

func addScaled() {
	function("addScaledAVX2", "func(to, from *float32, factor float32)")
	to, from, factor := pointer("to"), pointer("from"), everywhere("factor")
	for i := range floatParts {
		y := build.YMM()
		build.VMULPS(part(from, i), factor, y)
		build.VADDPS(part(to, i), y, y)
		build.VMOVUPS(y, part(to, i))
	}
	finish()
}

func floatDot() {
	function("dotAVX2", "func(a, b *float32) float32")
	a, b, sum := pointer("a"), pointer("b"), zeros()
	for i := range floatParts {
		y := load(part(a, i))
		build.VMULPS(part(b, i), y, y)
		build.VADDPS(y, sum, sum)
	}
	x := build.XMM()
	build.VEXTRACTF128(operand.U8(1), sum, x)
	build.VADDPS(sum.AsX(), x, x)
	build.VHADDPS(x, x, x)
	build.VHADDPS(x, x, x)
	build.VZEROUPPER()
	build.Store(x, build.ReturnIndex(0))
	build.RET()
}

func clipFloats() {
	function("clipAVX2", "func(v *float32, top float32)")
	v, top, floor := pointer("v"), everywhere("top"), zeros()
	for i := range floatParts {
		y := build.YMM()
		build.VMAXPS(part(v, i), floor, y)
		build.VMINPS(top, y, y)
		build.VMOVUPS(y, part(v, i))
	}
	finish()
}

func gate() {
	const lessThan = operand.U8(1)
	function("gateAVX2", "func(v, clipped *float32, top float32)")
	v, clipped, top, floor := pointer("v"), pointer("clipped"), everywhere("top"), zeros()
	for i := range floatParts {
		y, above := load(part(clipped, i)), build.YMM()
		build.VCMPPS(lessThan, y, floor, above)
		build.VCMPPS(lessThan, top, y, y)
		build.VANDPS(above, y, y)
		build.VANDPS(part(v, i), y, y)
		build.VMOVUPS(y, part(v, i))
	}
	finish()
}
