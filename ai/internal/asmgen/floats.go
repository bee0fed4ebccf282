package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const floatParts = 4 * width / int(avx2)

func floatKernels() {
	addScaled()
	floatDot()
	clipFloats()
	gate()
	addProduct()
	sumRows()
	addToRows()
	multiplyHalves()
	unmultiplyHalves()
	adam()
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
		build.VMULPS(avx2.part(from, i), factor, y)
		build.VADDPS(avx2.part(to, i), y, y)
		build.VMOVUPS(y, avx2.part(to, i))
	}
	finish()
}

func floatDot() {
	function("dotAVX2", "func(a, b *float32) float32")
	a, b, sum := pointer("a"), pointer("b"), avx2.zeros()
	for i := range floatParts {
		y := avx2.load(avx2.part(a, i))
		build.VMULPS(avx2.part(b, i), y, y)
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

func clipInPlace(m operand.Mem, floor, top reg.VecVirtual) reg.VecVirtual {
	y := build.YMM()
	build.VMAXPS(m, floor, y)
	build.VMINPS(top, y, y)
	build.VMOVUPS(y, m)
	return y
}

func clipFloats() {
	function("clipAVX2", "func(v *float32, top float32)")
	v, top, floor := pointer("v"), everywhere("top"), avx2.zeros()
	for i := range floatParts {
		clipInPlace(avx2.part(v, i), floor, top)
	}
	finish()
}

// gated returns gradient where clipped lies between floor and top, and otherwise 0.
func gated(gradient operand.Op, clipped, floor, top reg.VecVirtual) reg.VecVirtual {
	const lessThan = operand.U8(1)
	y, above := build.YMM(), build.YMM()
	build.VCMPPS(lessThan, clipped, floor, above)
	build.VCMPPS(lessThan, top, clipped, y)
	build.VANDPS(above, y, y)
	build.VANDPS(gradient, y, y)
	return y
}

func gate() {
	function("gateAVX2", "func(v, clipped *float32, top float32)")
	v, clipped, top, floor := pointer("v"), pointer("clipped"), everywhere("top"), avx2.zeros()
	for i := range floatParts {
		build.VMOVUPS(gated(avx2.part(v, i), avx2.load(avx2.part(clipped, i)), floor, top), avx2.part(v, i))
	}
	finish()
}

func times(a operand.Op, b reg.VecVirtual) reg.VecVirtual {
	y := build.YMM()
	build.VMULPS(a, b, y)
	return y
}

func plus(a operand.Op, b reg.VecVirtual) reg.VecVirtual {
	y := build.YMM()
	build.VADDPS(a, b, y)
	return y
}

func addProduct() {
	function("addProductAVX2", "func(to, a, b *float32)")
	to, a, b := pointer("to"), pointer("a"), pointer("b")
	for i := range floatParts {
		build.VMOVUPS(plus(avx2.part(to, i), times(avx2.part(a, i), avx2.load(avx2.part(b, i)))), avx2.part(to, i))
	}
	finish()
}

// eachRow loops over a table's rows, which are pairs of vectors, at count numbers of 16 bits.
func eachRow(visit func(row operand.Mem)) {
	const rowShift = operand.U8(8)
	table, numbers, count, row := pointer("table"), pointer("numbers"), integer("count"), build.GP64()
	build.Label("next")
	build.MOVWQZX(numbers, row)
	build.SHLQ(rowShift, row)
	build.ADDQ(table.Base, row)
	visit(operand.Mem{Base: row})
	build.ADDQ(operand.U8(2), numbers.Base)
	build.DECQ(count)
	build.JNZ(operand.LabelRef("next"))
}

func loadPair(m operand.Mem) (parts []reg.VecVirtual) {
	for i := range 2 * floatParts {
		parts = append(parts, avx2.load(avx2.part(m, i)))
	}
	return parts
}

func sumRows() {
	function("sumRowsAVX2", "func(pair, table *float32, numbers *uint16, count int)")
	pair := pointer("pair")
	sums := loadPair(pair)
	eachRow(func(row operand.Mem) {
		for i, sum := range sums {
			build.VADDPS(avx2.part(row, i), sum, sum)
		}
	})
	for i, sum := range sums {
		build.VMOVUPS(sum, avx2.part(pair, i))
	}
	finish()
}

func addToRows() {
	function("addToRowsAVX2", "func(pair, table *float32, numbers *uint16, count int)")
	parts := loadPair(pointer("pair"))
	eachRow(func(row operand.Mem) {
		for i, part := range parts {
			build.VMOVUPS(plus(avx2.part(row, i), part), avx2.part(row, i))
		}
	})
	finish()
}

func multiplyHalves() {
	function("multiplyAVX2", "func(pair, product *float32, top float32)")
	pair, product, top, floor := pointer("pair"), pointer("product"), everywhere("top"), avx2.zeros()
	for i := range floatParts {
		low, high := clipInPlace(avx2.part(pair, i), floor, top), clipInPlace(avx2.part(pair, floatParts+i), floor, top)
		build.VMOVUPS(times(low, high), avx2.part(product, i))
	}
	finish()
}

func unmultiplyHalves() {
	function("unmultiplyAVX2", "func(pair, gradient *float32, top float32)")
	pair, gradient, top, floor := pointer("pair"), pointer("gradient"), everywhere("top"), avx2.zeros()
	for i := range floatParts {
		low, high := avx2.load(avx2.part(pair, i)), avx2.load(avx2.part(pair, floatParts+i))
		build.VMOVUPS(gated(times(avx2.part(gradient, i), high), low, floor, top), avx2.part(pair, i))
		build.VMOVUPS(gated(times(avx2.part(gradient, i), low), high, floor, top), avx2.part(pair, floatParts+i))
	}
	finish()
}

// adam knows the layouts of floats.Moments and floats.Pace.
func adam() {
	function("adamAVX2", "func(value, gradient, moments, pace *float32)")
	value, gradient, moments, pace := pointer("value"), pointer("gradient"), pointer("moments"), pointer("pace")
	var paces [8]reg.VecVirtual
	for i := range paces {
		paces[i] = build.YMM()
		build.VBROADCASTSS(pace.Offset(4*i), paces[i])
	}
	rate, pull, floor, tiny, keepMean, takeMean, keepSquare, takeSquare := paces[0], paces[1], paces[2], paces[3], paces[4], paces[5], paces[6], paces[7]
	for i := range floatParts {
		anchor, meanAt, squareAt := avx2.part(moments, i), avx2.part(moments, floatParts+i), avx2.part(moments, 2*floatParts+i)
		g := plus(avx2.part(gradient, i), tiny)
		mean, square := plus(times(meanAt, keepMean), times(g, takeMean)), plus(times(squareAt, keepSquare), times(times(g, g), takeSquare))
		build.VMOVUPS(mean, meanAt)
		build.VMOVUPS(square, squareAt)
		build.VSQRTPS(square, square)
		x, move, away := avx2.load(avx2.part(value, i)), times(mean, rate), build.YMM()
		build.VDIVPS(plus(floor, square), move, move)
		build.VSUBPS(anchor, x, away)
		build.VSUBPS(plus(times(away, pull), move), x, x)
		build.VMOVUPS(x, avx2.part(value, i))
	}
	finish()
}
