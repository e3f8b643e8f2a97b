//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The frame holds a pointer to the line of each of mostAsked squares. DX counts down
// through them in fours, which is an index into the squares, the frame and the futures.
TEXT ·recallAVX2(SB), 0, $4608-72
	MOVQ m+0(FP), AX
	MOVQ memo_lines(AX), DI
	MOVQ memo_shift(AX), CX
	MOVQ squares_base+8(FP), SI
	MOVQ squares_len+16(FP), R10
	MOVQ $const_golden, R8
	MOVQ $const_silver, R9
	LEAQ -4(R10*4), DX

locate:
	MOVQ       (SI)(DX*4), AX
	MOVQ       8(SI)(DX*4), BX
	IMULQ      R8, AX
	IMULQ      R9, BX
	ADDQ       BX, AX
	SHRXQ      CX, AX, BX
	SHRQ       $(const_lineShift-6), AX
	ANDL       $((const_chunk-1)*line__size), AX
	ADDQ       (DI)(BX*8), AX
	PREFETCHT0 (AX)
	MOVQ       AX, (SP)(DX*2)
	SUBQ       $4, DX
	JGE        locate

	MOVQ futures_base+32(FP), DI
	MOVQ unknown+56(FP), R8
	MOVQ wayOf+64(FP), R9
	LEAQ -4(R10*4), DX

word:
	MOVQ DX, R12
	ANDQ $-256, R12 // the first square with a bit in this word
	XORL R11, R11

compare:
	MOVQ           (SP)(DX*2), BX
	VBROADCASTI128 (SI)(DX*4), Y0
	VPCMPEQQ       (BX), Y0, Y1
	VPCMPEQQ       32(BX), Y0, Y0
	VPACKSSDW      Y0, Y1, Y0
	VMOVMSKPS      Y0, AX
	MOVBLZX        (R9)(AX*1), AX
	MOVL           line_futures(BX)(AX*4), BX
	MOVL           BX, (DI)(DX*1)
	ADDL           $-const_ways, AX // carries if it is in none
	ADCQ           R11, R11
	SUBQ           $4, DX
	CMPQ           DX, R12
	JGE            compare

	SHRQ  $8, R12
	MOVQ  R11, (R8)(R12*8)
	TESTQ DX, DX
	JGE   word
	VZEROUPPER
	RET
