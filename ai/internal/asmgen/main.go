// Command asmgen writes the AVX2 and AVX-512 kernels of packages network and floats. Run `go generate ./ai/...`.
package main

import (
	"flag"
	"log"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These repeat package network's, which cannot be built before its kernels
// exist. Its tests compare each kernel with the same in Go.
const (
	width       = 32
	cellCount   = 32 * 32
	ceiling     = 2896
	matrixShift = 12
)

func main() {
	set := flag.String("set", "", "the package to write kernels for: network or floats")
	flag.Parse()
	build.ConstraintExpr("!purego")
	switch *set {
	case "network":
		networkKernels()
	case "floats":
		floatKernels()
	default:
		log.Fatalf("no kernels for %q", *set)
	}
	build.Generate()
}

// function starts a kernel that keeps none of its pointers.
func function(name, signature string) {
	build.TEXT(name, build.NOSPLIT, signature)
	build.Pragma("noescape")
}

// finish spares the Go code that follows the cost of dirty upper halves.
func finish() {
	build.VZEROUPPER()
	build.RET()
}

func pointer(parameter string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(parameter), build.GP64())}
}

func integer(parameter string) reg.Register { return build.Load(build.Param(parameter), build.GP64()) }

// vectors is an instruction set, named by the bytes in its registers.
type vectors int

const (
	avx2   vectors = 32
	avx512 vectors = 64
)

func (v vectors) String() string { return map[vectors]string{avx2: "AVX2", avx512: "AVX512"}[v] }

func (v vectors) register() reg.VecVirtual {
	if v == avx512 {
		return build.ZMM()
	}
	return build.YMM()
}

// part returns the ith register's worth of memory.
func (v vectors) part(m operand.Mem, i int) operand.Mem { return m.Offset(i * int(v)) }

func (v vectors) zeros() reg.VecVirtual {
	y := v.register()
	build.VPXOR(y.AsX(), y.AsX(), y.AsX()) // which clears the rest too
	return y
}

func (v vectors) move(from, to operand.Op) {
	if v == avx512 {
		build.VMOVDQU64(from, to)
	} else {
		build.VMOVDQU(from, to)
	}
}

func (v vectors) load(m operand.Mem) reg.VecVirtual {
	y := v.register()
	v.move(m, y)
	return y
}
