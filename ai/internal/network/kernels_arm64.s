//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Go's assembler lacks these instructions. They take register numbers, the result last, and work on 16-bit lanes.
#define SMAX     0x4e606400
#define SMIN     0x4e606c00
#define SQADD    0x4e600c00
#define SQRDMULH 0x6e60b400
#define MLA      0x4e609400
#define SMLAL    0x0e608000 // adds the low four products to 32-bit lanes
#define SMLAL2   0x4e608000 // and the high four
#define ADD16    0x4e608400
#define SUB16    0x6e608400
#define OP(op, n, m, d) WORD $(op | ((m) << 16) | ((n) << 5) | (d))

// A Vector fills four registers in a row. EACH pairs two Vectors, and BY pairs one with a single register.
#define EACH(op, n, m, d) OP(op, n, m, d); OP(op, n+1, m+1, d+1); OP(op, n+2, m+2, d+2); OP(op, n+3, m+3, d+3)
#define BY(op, n, m, d) OP(op, n, m, d); OP(op, n+1, m, d+1); OP(op, n+2, m, d+2); OP(op, n+3, m, d+3)
#define ZERO(d) EACH(SUB16, d, d, d)
#define AT0 [V0.H8, V1.H8, V2.H8, V3.H8]
#define AT4 [V4.H8, V5.H8, V6.H8, V7.H8]
#define AT8 [V8.H8, V9.H8, V10.H8, V11.H8]
#define AT12 [V12.H8, V13.H8, V14.H8, V15.H8]
#define AT16 [V16.H8, V17.H8, V18.H8, V19.H8]
#define AT20 [V20.H8, V21.H8, V22.H8, V23.H8]

// CLIPPED_SUMS updates the next half of the point at R8 by the embeddings at R12 and R13, and leaves it clipped from register d.
#define CLIPPED_SUMS(d, at) \
	VLD1   (R8), at; \
	VLD1.P 64(R12), AT8; \
	VLD1.P 64(R13), AT12; \
	EACH(SUB16, d, 8, d); \
	EACH(ADD16, d, 12, d); \
	VST1.P at, 64(R8); \
	BY(SMAX, d, 30, d); \
	BY(SMIN, d, 31, d)

// func spreadNEON(own *point, ownSight *sight, embeddings *Embedding, blocks *Vector, c *change)
TEXT ·spreadNEON(SB), NOSPLIT, $0-40
	MOVD  own+0(FP), R0
	MOVD  ownSight+8(FP), R1
	MOVD  embeddings+16(FP), R2
	MOVD  blocks+24(FP), R3
	MOVD  c+32(FP), R4
	MOVD  $const_Ceiling, R5
	VDUP  R5, V31.H8
	VEOR  V30.B16, V30.B16, V30.B16
	MOVWU sight_block(R1), R14
	ADD   R14<<6, R3, R14
	ADD   $point_activation, R0, R8
	VLD1  (R8), AT0
	VLD1  (R4), AT4
	VLD1  (R14), AT8
	EACH(MLA, 0, 4, 8)
	VST1  AT8, (R14)
	MOVD  sight_open(R1), R5
	ADD   $change_steps, R4
	MOVD  $point__size, R15
	CBZ   R5, done

next:
	RBIT  R5, R6
	CLZ   R6, R6
	ADD   R6<<4, R4, R6 // the step
	MOVH  step_cell(R6), R7
	MADD  R7, R0, R15, R8 // the point
	ADD   R7<<5, R1, R9 // its sight
	MOVD  step_stone(R6), R10
	MOVD  sight_open(R9), R11
	EOR   R10, R11
	MOVD  R11, sight_open(R9)
	MOVHU step_view(R6), R10
	MOVWU (R9)(R10<<2), R12
	MOVWU step_adds(R6), R13
	ADDW  R12, R13
	MOVW  R13, (R9)(R10<<2)
	ADD   R12<<7, R2, R12
	ADD   R13<<7, R2, R13
	MOVWU sight_block(R9), R14
	ADD   R14<<6, R3, R14
	CLIPPED_SUMS(0, AT0)
	CLIPPED_SUMS(4, AT4)
	EACH(SQRDMULH, 0, 4, 0)
	VLD1  (R8), AT4
	VLD1  (R14), AT8
	VST1  AT0, (R8)
	EACH(SUB16, 0, 4, 0)
	EACH(ADD16, 0, 8, 8)
	VST1  AT8, (R14)
	SUB   $1, R5, R6
	ANDS  R6, R5
	BNE   next

done:
	RET

// COLUMN adds the next block at R3 to the total, and leaves its sum with the one below, at R1, from register d.
#define COLUMN(d, at) \
	VLD1.P 64(R1), at; \
	VLD1.P 64(R3), AT8; \
	EACH(SQADD, 16, 8, 16); \
	EACH(ADD16, d, 8, d)

// func poolNEON(inputs *[2]Vector, blocks *Vector, side int)
TEXT ·poolNEON(SB), NOSPLIT, $0-24
	MOVD inputs+0(FP), R0
	MOVD blocks+8(FP), R1
	MOVD side+16(FP), R2
	ZERO(16) // the total
	ZERO(20) // the squares
	MOVD R1, R3
	MOVD R2, R4

bottom:
	VLD1.P 64(R3), AT8
	EACH(SQADD, 16, 8, 16)
	SUBS   $1, R4
	BNE    bottom
	SUB    $1, R2
	MOVD   R2, R5

row:
	COLUMN(0, AT0)
	MOVD R2, R4

region:
	COLUMN(4, AT4)
	EACH(ADD16, 0, 4, 0)
	EACH(SQADD, 0, 0, 0)
	EACH(SQADD, 0, 0, 0)
	EACH(SQRDMULH, 0, 0, 0)
	EACH(SQADD, 20, 0, 20)
	EACH(SMAX, 4, 4, 0) // a copy
	SUBS   $1, R4
	BNE    region
	SUBS   $1, R5
	BNE    row
	VST1.P AT16, 64(R0)
	VST1   AT20, (R0)
	RET

// PRODUCTS adds those of register m with the pair of inputs in V28 to the sums in d and d+1.
#define PRODUCTS(m, d) OP(SMLAL, m, 28, d); OP(SMLAL2, m, 28, d+1)

// NARROWED joins the even and the odd inputs' sums in four registers from n, and saturates them into d: ADDP, SQSHRN and SQSHRN2.
#define NARROWED(n, d) \
	OP(0x4ea0bc00, n, n+1, n); \
	OP(0x4ea0bc00, n+2, n+3, n+2); \
	OP(0x0f009400, n, 32-const_matrixShift, d); \
	OP(0x4f009400, n+2, 32-const_matrixShift, d)

// func layerNEON(out, in *Vector, matrices *Matrix, bias *Vector, count int)
TEXT ·layerNEON(SB), NOSPLIT, $0-40
	MOVD out+0(FP), R0
	MOVD in+8(FP), R1
	MOVD matrices+16(FP), R2
	MOVD bias+24(FP), R3
	MOVD count+32(FP), R4
	LSL  $4, R4 // pairs of inputs
	VEOR V30.B16, V30.B16, V30.B16
	ZERO(0)
	ZERO(4)
	ZERO(8)
	ZERO(12)

next:
	VLD1R.P 4(R1), [V28.S4]
	OP(SMAX, 28, 30, 28)
	VLD1.P  64(R2), AT16
	VLD1.P  64(R2), AT20
	PRODUCTS(16, 0)
	PRODUCTS(17, 2)
	PRODUCTS(18, 4)
	PRODUCTS(19, 6)
	PRODUCTS(20, 8)
	PRODUCTS(21, 10)
	PRODUCTS(22, 12)
	PRODUCTS(23, 14)
	SUBS    $1, R4
	BNE     next
	NARROWED(0, 16)
	NARROWED(4, 17)
	NARROWED(8, 18)
	NARROWED(12, 19)
	VLD1    (R3), AT20
	EACH(ADD16, 16, 20, 16)
	VST1    AT16, (R0)
	RET

// func dotNEON(in, weights *Vector) int32
TEXT ·dotNEON(SB), NOSPLIT, $0-20
	MOVD  in+0(FP), R0
	MOVD  weights+8(FP), R1
	VLD1  (R0), AT0
	VLD1  (R1), AT4
	ZERO(8)
	BY(SMAX, 0, 8, 0)
	EACH(SMLAL, 0, 4, 8)
	EACH(SMLAL2, 0, 4, 8)
	VADD  V9.S4, V8.S4, V8.S4
	VADD  V11.S4, V10.S4, V10.S4
	VADD  V10.S4, V8.S4, V8.S4
	VADDV V8.S4, V8
	VMOV  V8.S[0], R0
	MOVW  R0, ret+16(FP)
	RET
