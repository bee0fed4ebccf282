package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The layouts of package network's types.
const (
	vectorBytes, vectorShift = 2 * width, 6
	activationAt             = 2 * vectorBytes // in a point, which is three vectors
	sightShift               = 5
	blockAt, openAt          = 20, 24 // in a sight
	stepsAt, stepShift       = vectorBytes, 4
	viewAt, addsAt, stoneAt  = 2, 4, 8 // in a step
)

func networkKernels() {
	for _, v := range []vectors{avx2, avx512} {
		v.spread()
		v.pool()
		v.layer()
	}
	dot()
	weigh()
}

// parts is how many registers hold a vector.
func (v vectors) parts() int { return vectorBytes / int(v) }

// addressOf returns where a table's entry lies, given its number and the shift that makes that bytes.
func addressOf(table operand.Mem, number reg.Register, shift uint8) operand.Mem {
	build.SHLQ(operand.U8(shift), number)
	build.ADDQ(table.Base, number)
	return operand.Mem{Base: number}
}

func tripled(number reg.Register) reg.Register {
	three := build.GP64()
	build.LEAQ(operand.Mem{Base: number, Index: number, Scale: 2}, three)
	return three
}

func unsigned(m operand.Mem) reg.GPVirtual {
	r := build.GP64()
	build.MOVL(m, r.As32())
	return r
}

func (v vectors) addTo(m operand.Mem, y reg.VecVirtual) {
	build.VPADDW(m, y, y)
	v.move(y, m)
}

func (v vectors) spread() {
	function("spread"+v.String(), "func(point *int16, sight *int32, embeddings, blocks, change *int16)")
	ownPoint, ownSight, embeddings, blocks, change := pointer("point"), pointer("sight"), pointer("embeddings"), pointer("blocks"), pointer("change")
	floor, top, word, open := v.zeros(), v.register(), build.GP32(), build.GP64()
	build.MOVL(operand.U32(ceiling), word)
	build.VMOVD(word, top.AsX())
	build.VPBROADCASTW(top.AsX(), top)
	block := addressOf(blocks, unsigned(ownSight.Offset(blockAt)), vectorShift)
	for i := range v.parts() {
		y := v.load(v.part(change, i))
		build.VPMULLW(v.part(ownPoint.Offset(activationAt), i), y, y)
		v.addTo(v.part(block, i), y)
	}
	build.MOVQ(ownSight.Offset(openAt), open)
	build.TESTQ(open, open)
	build.JZ(operand.LabelRef("done"))

	build.Label("next")
	number, cell, view, stone, rest := build.GP64(), build.GP64(), build.GP64(), build.GP64(), build.GP64()
	build.TZCNTQ(open, number)
	step := addressOf(change, number, stepShift).Offset(stepsAt)
	build.MOVWQSX(step, cell)
	point := addressOf(ownPoint, tripled(cell), vectorShift)
	sight := addressOf(ownSight, cell, sightShift)
	build.MOVQ(step.Offset(stoneAt), stone)
	build.XORQ(stone, sight.Offset(openAt))
	build.MOVWQZX(step.Offset(viewAt), view)
	oldWindow, newWindow := unsigned(sight.Idx(view, 4)), unsigned(step.Offset(addsAt))
	build.ADDL(oldWindow.As32(), newWindow.As32())
	build.MOVL(newWindow.As32(), sight.Idx(view, 4))
	was, now := addressOf(embeddings, oldWindow, vectorShift+1), addressOf(embeddings, newWindow, vectorShift+1)
	block = addressOf(blocks, unsigned(sight.Offset(blockAt)), vectorShift)
	clipped := func(part int) reg.VecVirtual {
		y := v.load(v.part(now, part))
		build.VPSUBW(v.part(was, part), y, y)
		v.addTo(v.part(point, part), y)
		build.VPMAXSW(floor, y, y)
		build.VPMINSW(top, y, y)
		return y
	}
	for i := range v.parts() {
		y, gain, activation := clipped(i), v.register(), v.part(point.Offset(activationAt), i)
		build.VPMULHRSW(clipped(v.parts()+i), y, y)
		build.VPSUBW(activation, y, gain)
		v.move(y, activation)
		v.addTo(v.part(block, i), gain)
	}
	build.LEAQ(operand.Mem{Base: open, Disp: -1}, rest)
	build.ANDQ(rest, open)
	build.JNZ(operand.LabelRef("next"))
	build.Label("done")
	finish()
}

func (v vectors) pool() {
	function("pool"+v.String(), "func(inputs, blocks *int16, side int)")
	inputs, block, side, row, rows, columns := pointer("inputs"), pointer("blocks"), integer("side"), build.GP64(), build.GP64(), build.GP64()
	var totals, squares, lefts []reg.VecVirtual
	for range v.parts() {
		totals, squares, lefts = append(totals, v.zeros()), append(squares, v.zeros()), append(lefts, v.register())
	}
	// column adds the block above to the total, and returns the sum of the two.
	column := func(i int) reg.VecVirtual {
		y := v.load(v.part(block.Idx(row, 1), i))
		build.VPADDSW(y, totals[i], totals[i])
		build.VPADDW(v.part(block, i), y, y)
		return y
	}
	build.IMUL3Q(operand.U8(vectorBytes), side, row)
	build.MOVQ(row, columns)
	build.Label("bottom")
	for i, total := range totals {
		build.VPADDSW(v.part(block.Idx(columns, 1).Offset(-vectorBytes), i), total, total)
	}
	build.SUBQ(operand.U8(vectorBytes), columns)
	build.JNZ(operand.LabelRef("bottom"))

	build.DECQ(side)
	build.MOVQ(side, rows)
	build.Label("row")
	for i, left := range lefts {
		v.move(column(i), left)
	}
	build.MOVQ(side, columns)
	build.Label("region")
	build.ADDQ(operand.U8(vectorBytes), block.Base)
	for i, left := range lefts {
		right := column(i)
		build.VPADDW(right, left, left)
		build.VPADDSW(left, left, left)
		build.VPADDSW(left, left, left)
		build.VPMULHRSW(left, left, left)
		build.VPADDSW(left, squares[i], squares[i])
		v.move(right, left)
	}
	build.DECQ(columns)
	build.JNZ(operand.LabelRef("region"))
	build.ADDQ(operand.U8(vectorBytes), block.Base)
	build.DECQ(rows)
	build.JNZ(operand.LabelRef("row"))
	for i, y := range append(totals, squares...) {
		v.move(y, v.part(inputs, i))
	}
	finish()
}

func (v vectors) layer() {
	function("layer"+v.String(), "func(out, in, matrices, bias *int16, count int)")
	out, in, matrix, bias, count := pointer("out"), pointer("in"), pointer("matrices"), pointer("bias"), integer("count")
	floor, positive, across := v.zeros(), build.AllocLocal(vectorBytes), 2*v.parts()
	// Each VNNI instruction waits for the one before on its sum, so AVX-512 takes turns between several.
	sums := make([]reg.VecVirtual, map[vectors]int{avx2: across, avx512: 4 * across}[v])
	for j := range sums {
		sums[j] = v.zeros()
	}
	build.Label("next")
	for i := range v.parts() {
		y := v.register()
		build.VPMAXSW(v.part(in, i), floor, y)
		v.move(y, v.part(positive, i))
	}
	for i := range width / 2 {
		pair := v.register()
		build.VPBROADCASTD(positive.Offset(4*i), pair)
		for j := i * across; j < (i+1)*across; j++ {
			if sum, product := sums[j%len(sums)], v.register(); v == avx512 {
				build.VPDPWSSD(v.part(matrix, j), pair, sum)
			} else {
				build.VPMADDWD(v.part(matrix, j), pair, product)
				build.VPADDD(product, sum, sum)
			}
		}
	}
	build.ADDQ(operand.U8(vectorBytes), in.Base)
	build.ADDQ(operand.U32(width*vectorBytes), matrix.Base)
	build.DECQ(count)
	build.JNZ(operand.LabelRef("next"))
	for j, sum := range sums[across:] {
		build.VPADDD(sum, sums[j%across], sums[j%across])
	}
	for _, sum := range sums[:across] {
		build.VPSRAD(operand.U8(matrixShift), sum, sum)
	}
	for i := range v.parts() {
		y := v.narrowed(sums[2*i], sums[2*i+1])
		build.VPADDW(v.part(bias, i), y, y)
		v.move(y, v.part(out, i))
	}
	finish()
}

// narrowed saturates two registers of 32-bit numbers into one of 16-bit numbers.
func (v vectors) narrowed(low, high reg.VecVirtual) reg.VecVirtual {
	if v == avx512 {
		build.VPMOVSDW(low, low.AsY())
		build.VPMOVSDW(high, high.AsY())
		build.VINSERTI64X4(operand.U8(1), high.AsY(), low, low)
	} else {
		build.VPACKSSDW(high, low, low)
		build.VPERMQ(operand.U8(0b11_01_10_00), low, low) // packing interleaves the halves
	}
	return low
}

// weighted returns a register whose lowest word is the sum of in's parts times weights.
func weighted(in func(i int) reg.VecVirtual, weights operand.Mem) reg.Register {
	var sum reg.VecVirtual
	for i := range avx2.parts() {
		y := in(i)
		if build.VPMADDWD(avx2.part(weights, i), y, y); i > 0 {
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
		y := avx2.zeros()
		build.VPMAXSW(avx2.part(in, i), y, y)
		return y
	}, pointer("weights")), result)
	build.Store(result, build.ReturnIndex(0))
	finish()
}

func weigh() {
	function("weighAVX2", "func(activations, weights *int16, cells *uint16, out *int32, count int)")
	activations, weights, cells, out, count, cell := pointer("activations"), pointer("weights"), pointer("cells"), pointer("out"), integer("count"), build.GP64()
	build.Label("next")
	build.MOVWQZX(cells.Idx(count, 2).Offset(-2), cell)
	build.ANDQ(operand.U32(cellCount-1), cell)
	activation := addressOf(activations, tripled(cell), vectorShift)
	build.VMOVD(weighted(func(i int) reg.VecVirtual { return avx2.load(avx2.part(activation, i)) }, weights), out.Idx(count, 4).Offset(-4))
	build.DECQ(count)
	build.JNZ(operand.LabelRef("next"))
	finish()
}
