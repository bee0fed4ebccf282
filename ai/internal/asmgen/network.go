package main

import (
	"math/bits"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	vectorBytes = 2 * width
	parts       = vectorBytes / registerBytes
	windowBytes = 4
)

var vectorShift = operand.U8(bits.TrailingZeros(vectorBytes))

func networkKernels() {
	spread()
	halve()
	layer()
	dot()
	weigh()
}

// clipper returns what turns a sum into an activation.
func clipper() func(sum operand.Op) reg.VecVirtual {
	floor, top, word := zeros(), build.YMM(), build.GP32()
	build.MOVL(operand.U32(ceiling), word)
	build.VMOVD(word, top.AsX())
	build.VPBROADCASTW(top.AsX(), top)
	return func(sum operand.Op) reg.VecVirtual {
		y := build.YMM()
		build.VPMAXSW(sum, floor, y)
		build.VPMINSW(top, y, y)
		return y
	}
}

// spread has no branch, so that its cache misses overlap.
func spread() {
	function("spreadAVX2", "func(sums *int16, windows *int32, embeddings, change, pool *int16)")
	sums, windows, embeddings, change, pool := pointer("sums"), pointer("windows"), pointer("embeddings"), pointer("change"), pointer("pool")
	clip := clipper()
	var totals [parts]reg.VecVirtual
	for i := range totals {
		totals[i] = load(part(pool, i))
	}
	add := func(cell int, plus operand.Mem, minus *operand.Mem) {
		for i, total := range totals {
			at := part(sums.Offset(cell*vectorBytes), i)
			sum := load(at)
			was := clip(sum)
			build.VPADDW(part(plus, i), sum, sum)
			if minus != nil {
				build.VPSUBW(part(*minus, i), sum, sum)
			}
			build.VMOVDQU(sum, at)
			build.VPSUBW(was, clip(sum), was)
			build.VPADDW(was, total, total)
		}
	}
	see := func(cell, direction, difference int) {
		window, was, now := windows.Offset((4*cell+direction)*windowBytes), build.GP64(), build.GP64()
		build.MOVL(window, was.As32())
		build.MOVL(change.Offset(vectorBytes+difference*windowBytes), now.As32())
		build.ADDL(was.As32(), now.As32())
		build.MOVL(now.As32(), window)
		build.SHLQ(vectorShift, was)
		build.SHLQ(vectorShift, now)
		old := embeddings.Idx(was, 1)
		add(cell, embeddings.Idx(now, 1), &old)
	}
	add(0, change, nil)
	for d, step := range [4]int{1, stride, 1 + stride, 1 - stride} {
		for k := range reach {
			see(-(k+1)*step, d, k)
			see((k+1)*step, d, reach+k)
		}
	}
	for i, total := range totals {
		build.VMOVDQU(total, part(pool, i))
	}
	finish()
}

func halve() {
	function("halveAVX2", "func(out, in *int16)")
	out, in := pointer("out"), pointer("in")
	for i := range parts {
		y := load(part(in, i))
		build.VPSRLW(operand.U8(1), y, y)
		build.VMOVDQU(y, part(out, i))
	}
	finish()
}

func layer() {
	function("layerAVX2", "func(out, in, matrix, bias *int16)")
	out, in, matrix, bias := pointer("out"), pointer("in"), pointer("matrix"), pointer("bias")
	floor := zeros()
	var sums [2 * parts]reg.VecVirtual
	for j := range sums {
		sums[j] = zeros()
	}
	for i := range width / 2 {
		pair := build.YMM()
		build.VPBROADCASTD(in.Offset(4*i), pair)
		build.VPMAXSW(floor, pair, pair)
		for j, sum := range sums {
			product := build.YMM()
			build.VPMADDWD(part(matrix, i*len(sums)+j), pair, product)
			build.VPADDD(product, sum, sum)
		}
	}
	for i := range parts {
		low, high := sums[2*i], sums[2*i+1]
		build.VPSRAD(operand.U8(matrixShift), low, low)
		build.VPSRAD(operand.U8(matrixShift), high, high)
		build.VPACKSSDW(high, low, low)
		build.VPERMQ(operand.U8(0b11_01_10_00), low, low) // packing interleaves the halves
		build.VPADDW(part(bias, i), low, low)
		build.VMOVDQU(low, part(out, i))
	}
	finish()
}

// weighted returns a register whose lowest word is the sum of in's parts times weights.
func weighted(in func(i int) reg.VecVirtual, weights operand.Mem) reg.Register {
	var sum reg.VecVirtual
	for i := range parts {
		y := in(i)
		if build.VPMADDWD(part(weights, i), y, y); i > 0 {
			build.VPADDD(sum, y, y)
		}
		sum = y
	}
	x, other := sum.AsX(), build.XMM()
	build.VEXTRACTI128(operand.U8(1), sum, other)
	build.VPADDD(other, x, x)
	for _, swap := range []operand.U8{0b01_00_11_10, 0b10_11_00_01} {
		build.VPSHUFD(swap, x, other)
		build.VPADDD(other, x, x)
	}
	return x
}

func dot() {
	function("dotAVX2", "func(in, weights *int16) int32")
	in, result := pointer("in"), build.GP32()
	build.VMOVD(weighted(func(i int) reg.VecVirtual {
		y := zeros()
		build.VPMAXSW(part(in, i), y, y)
		return y
	}, pointer("weights")), result)
	build.Store(result, build.ReturnIndex(0))
	finish()
}

func weigh() {
	function("weighAVX2", "func(sums, weights *int16, cells *uint16, out *int32, count int)")
	sums, weights, cells, out := pointer("sums"), pointer("weights"), pointer("cells"), pointer("out")
	count, clip, cell := build.Load(build.Param("count"), build.GP64()), clipper(), build.GP64()
	build.Label("next")
	build.MOVWQZX(cells.Idx(count, 2).Offset(-2), cell)
	build.ANDQ(operand.U32(cellCount-1), cell)
	build.SHLQ(vectorShift, cell)
	build.VMOVD(weighted(func(i int) reg.VecVirtual { return clip(part(sums.Idx(cell, 1), i)) }, weights), out.Idx(count, 4).Offset(-4))
	build.DECQ(count)
	build.JNZ(operand.LabelRef("next"))
	finish()
}
