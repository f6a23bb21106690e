#include "textflag.h"

// func call(trap, a1, a2, a3, a4, a5 uintptr) int
TEXT ·call(SB),NOSPLIT|NOFRAME,$0-56
	MOVQ	trap+0(FP), AX
	MOVQ	a1+8(FP), DI
	MOVQ	a2+16(FP), SI
	MOVQ	a3+24(FP), DX
	MOVQ	a4+32(FP), R10
	MOVQ	a5+40(FP), R8
	XORL	R9, R9
	// A vfork child overwrites the return address, so it waits in a register.
	MOVQ	(SP), R12
	SYSCALL
	MOVQ	R12, (SP)
	MOVQ	AX, ret+48(FP)
	RET
