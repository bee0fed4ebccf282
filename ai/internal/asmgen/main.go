// Command asmgen writes the AVX2 kernels of packages network and floats. Run `go generate ./ai/...`.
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
	reach       = 4
	stride      = 32
	cellCount   = stride * stride
	ceiling     = 256
	matrixShift = 10
)

const registerBytes = 32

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

// part returns the ith register's worth of memory.
func part(m operand.Mem, i int) operand.Mem { return m.Offset(i * registerBytes) }

func zeros() reg.VecVirtual {
	y := build.YMM()
	build.VPXOR(y, y, y)
	return y
}

func load(m operand.Mem) reg.VecVirtual {
	y := build.YMM()
	build.VMOVDQU(m, y)
	return y
}
