//go:build !purego

#include "textflag.h"

// Each function here has its plain twin in operations.go.

#define PRIME   Y15 // in every lane
#define SPARE   Y14
#define INVERSE Y13 // the field's negatedInverse, in every lane
#define HIGH    Y12 // the prime times 2³², in each of four wide lanes

#define LOAD_FIELD \
	VPBROADCASTD f_prime+0(FP), PRIME; \
	VPBROADCASTD f_negatedInverse+4(FP), INVERSE; \
	VPSLLQ       $32, PRIME, HIGH

// REDUCE takes the prime from each lane that is not below it. From any other lane, that would wrap round to a larger number.
#define REDUCE(a) \
	VPSUBD  PRIME, a, SPARE; \
	VPMINUD SPARE, a, a

// ADD adds a, which may be in memory, to sum.
#define ADD(a, sum) \
	VPADDD a, sum, sum; \
	REDUCE(sum)

// A multiplication takes the even lanes, and gives four wide lanes of 64 bits. VMOVSHDUP loads the odd lanes into the even ones.

// CLEAR_LOW adds to each wide lane the multiple of the prime that clears its low half.
#define CLEAR_LOW(wide) \
	VPMULUDQ INVERSE, wide, SPARE; \
	VPMULUDQ PRIME, SPARE, SPARE; \
	VPADDQ   SPARE, wide, wide

// KEEP_LOW brings each wide lane below HIGH, from below twice that.
#define KEEP_LOW(wide) \
	VPSUBD  HIGH, wide, SPARE; \
	VPMINUD SPARE, wide, wide

// NARROW turns the wide sums of the even lanes and of the odd lanes into one vector, in even.
#define NARROW(even, odd) \
	CLEAR_LOW(even); \
	CLEAR_LOW(odd); \
	VPSRLQ $32, even, even; \
	VPOR   odd, even, even; \
	REDUCE(even)

#define ADD_AT(offset) \
	VMOVDQU offset(DI), Y0; \
	ADD(offset(SI), Y0); \
	VMOVDQU Y0, offset(DI)

#define SUBTRACT_AT(offset) \
	VMOVDQU offset(DI), Y0; \
	VPSUBD  offset(SI), Y0, Y0; \
	VPADDD  PRIME, Y0, SPARE; \
	VPMINUD SPARE, Y0, Y0; \
	VMOVDQU Y0, offset(DI)

// RUN does something with CX vectors from DI on, and as many from SI on. It takes eight at a time, and then the rest.
#define RUN(DO, nextEight, areThereEight, nextOne) \
	JMP areThereEight; \
nextEight: \
	DO(0); DO(32); DO(64); DO(96); DO(128); DO(160); DO(192); DO(224); \
	ADDQ $256, SI; \
	ADDQ $256, DI; \
areThereEight: \
	SUBL $8, CX; \
	JGE  nextEight; \
	ADDL $8, CX; \
	JZ   isThereAStep; \
nextOne: \
	DO(0); \
	ADDQ $32, SI; \
	ADDQ $32, DI; \
	DECL CX; \
	JNZ  nextOne

// func applyAVX2(f Field, vectors []Vector, steps []Step)
TEXT ·applyAVX2(SB), NOSPLIT, $0-56
	LOAD_FIELD
	MOVQ         vectors_base+8(FP), R8
	MOVQ         steps_base+32(FP), BX
	MOVQ         steps_len+40(FP), R9
	JMP          isThereAStep

nextStep:
	MOVL  0(BX), DI
	MOVL  4(BX), SI
	MOVL  8(BX), CX
	ADDQ  $12, BX
	SHLQ  $5, DI
	SHLQ  $5, SI
	ADDQ  R8, DI
	ADDQ  R8, SI
	TESTL CX, CX
	JLT   subtract
	RUN(ADD_AT, addEight, areThereEightToAdd, addOne)
	JMP   isThereAStep

subtract:
	NEGL CX
	RUN(SUBTRACT_AT, subtractEight, areThereEightToSubtract, subtractOne)

isThereAStep:
	DECQ R9
	JGE  nextStep
	VZEROUPPER
	RET

// MULTIPLY_PAIR multiplies the entries of the tables at R8 and R9 that a pair names, and adds the product to Y0 and Y1.
#define MULTIPLY_PAIR(pair) \
	MOVL      pair, AX; \
	MOVL      AX, DX; \
	SHRL      $15, AX; \
	ANDL      $0x7fff, DX; \
	SHLL      $5, AX; \
	SHLL      $5, DX; \
	VMOVDQU   (R8)(AX*1), Y2; \
	VMOVSHDUP (R8)(AX*1), Y3; \
	VMOVSHDUP (R9)(DX*1), Y4; \
	VPMULUDQ  (R9)(DX*1), Y2, Y2; \
	VPMULUDQ  Y4, Y3, Y3; \
	VPADDQ    Y2, Y0, Y0; \
	VPADDQ    Y3, Y1, Y1

// func sumPairsAVX2(f Field, sums []Vector, lengths []uint16, pairs []Pair, left, right []Vector)
TEXT ·sumPairsAVX2(SB), NOSPLIT, $0-128
	LOAD_FIELD
	MOVQ sums_base+8(FP), DI
	MOVQ sums_len+16(FP), R10
	MOVQ lengths_base+32(FP), BX
	MOVQ pairs_base+56(FP), SI
	MOVQ left_base+80(FP), R8
	MOVQ right_base+104(FP), R9
	JMP  isThereASum

nextSum:
	VPXOR   Y0, Y0, Y0
	VPXOR   Y1, Y1, Y1
	MOVWLZX (BX), CX
	SHRL    $1, CX
	JCC     areThereTwo
	MULTIPLY_PAIR((SI))
	ADDQ    $4, SI
	JMP     areThereTwo

nextTwo:
	// Two products come to less than HIGH.
	MULTIPLY_PAIR((SI))
	MULTIPLY_PAIR(4(SI))
	KEEP_LOW(Y0)
	KEEP_LOW(Y1)
	ADDQ $8, SI

areThereTwo:
	DECL    CX
	JGE     nextTwo
	NARROW(Y0, Y1)
	VMOVDQU Y0, (DI)
	ADDQ    $32, DI
	ADDQ    $2, BX

isThereASum:
	DECQ R10
	JGE  nextSum
	VZEROUPPER
	RET

// EVALUATE_THREE turns the coefficients in Y0 to Y7, of a polynomial in three variables, into its values.
#define EVALUATE_THREE \
	ADD(Y0, Y1); ADD(Y2, Y3); ADD(Y4, Y5); ADD(Y6, Y7); \
	ADD(Y0, Y2); ADD(Y1, Y3); ADD(Y4, Y6); ADD(Y5, Y7); \
	ADD(Y0, Y4); ADD(Y1, Y5); ADD(Y2, Y6); ADD(Y3, Y7)

// EACH does something with each of Y0 to Y7, and with a vector in memory. Those are so many bytes apart, from an offset to DI.
#define EACH(DO, offset, apart) \
	DO((offset+0*apart)(DI), Y0); DO((offset+1*apart)(DI), Y1); DO((offset+2*apart)(DI), Y2); DO((offset+3*apart)(DI), Y3); \
	DO((offset+4*apart)(DI), Y4); DO((offset+5*apart)(DI), Y5); DO((offset+6*apart)(DI), Y6); DO((offset+7*apart)(DI), Y7)

#define LOAD(memory, a) VMOVDQU memory, a
#define STORE(memory, a) VMOVDQU a, memory

// FIND points a register at the coefficient of one of the 16 terms in hand. Their ranks are at SI. That term has
// so many more variables than the first, whose degree's slice is at BX.
#define FIND(term, more, register) \
	MOVBLZX term(SI), register; \
	SHLL    $5, register; \
	ADDQ    (more*24)(BX), register

// func evaluateAVX2(f Field, values *Block, p *Polynomial)
TEXT ·evaluateAVX2(SB), NOSPLIT, $0-24
	LOAD_FIELD
	MOVQ         values+8(FP), DI
	MOVQ         p+16(FP), DX
	LEAQ         ·ranks(SB), SI
	XORL         CX, CX

	// The first pass deals with the four low variables. It takes 16 terms at a time, which have the high variables in CX.
	// Those of them that have one degree are neighbours among the coefficients.
lowVariables:
	POPCNTL CX, AX
	LEAQ    (AX)(AX*2), AX
	LEAQ    (DX)(AX*8), BX
	FIND(0, 0, R8)
	FIND(1, 1, R9)
	FIND(3, 2, R10)
	FIND(7, 3, R11)
	FIND(15, 4, R12)
	LOAD((R8), Y0); LOAD((R9), Y1); LOAD(32(R9), Y2); LOAD((R10), Y3)
	LOAD(64(R9), Y4); LOAD(32(R10), Y5); LOAD(64(R10), Y6); LOAD((R11), Y7)
	EVALUATE_THREE
	EACH(STORE, 0, 32)
	LOAD(96(R9), Y0); LOAD(96(R10), Y1); LOAD(128(R10), Y2); LOAD(32(R11), Y3)
	LOAD(160(R10), Y4); LOAD(64(R11), Y5); LOAD(96(R11), Y6); LOAD((R12), Y7)
	EVALUATE_THREE
	EACH(ADD, 0, 32)
	EACH(STORE, 256, 32)
	ADDQ    $512, DI
	ADDQ    $16, SI
	INCL    CX
	CMPL    CX, $16
	JB      lowVariables
	MOVQ    values+8(FP), DI

	// The second pass deals with the four high variables, in place.
highVariables:
	EACH(LOAD, 0, 512)
	EVALUATE_THREE
	EACH(STORE, 0, 512)
	EACH(LOAD, 4096, 512)
	EVALUATE_THREE
	EACH(ADD, 0, 512)
	EACH(STORE, 4096, 512)
	ADDQ $32, DI
	DECL CX
	JNZ  highVariables
	VZEROUPPER
	RET

// MULTIPLY_FOUR multiplies the even lanes of four registers, and adds the product to a wide sum.
#define MULTIPLY_FOUR(a, b, c, d, sum) \
	VPMULUDQ b, a, a; \
	VPMULUDQ d, c, c; \
	CLEAR_LOW(a); \
	CLEAR_LOW(c); \
	VPSRLQ   $32, a, a; \
	VPSRLQ   $32, c, c; \
	VPMULUDQ c, a, a; \
	VPADDQ   a, sum, sum; \
	KEEP_LOW(sum)

// MULTIPLY_AT multiplies the four blocks at the point whose offset is in AX, and adds the product to two wide sums.
#define MULTIPLY_AT(even, odd) \
	VMOVDQU   (R8)(AX*1), Y4; \
	VMOVDQU   (R10)(AX*1), Y5; \
	MULTIPLY_FOUR(Y4, (R9)(AX*1), Y5, (R11)(AX*1), even); \
	VMOVSHDUP (R8)(AX*1), Y4; \
	VMOVSHDUP (R9)(AX*1), Y5; \
	VMOVSHDUP (R10)(AX*1), Y6; \
	VMOVSHDUP (R11)(AX*1), Y7; \
	MULTIPLY_FOUR(Y4, Y5, Y6, Y7, odd)

// func addProductsAVX2(f Field, sum *Vector, factors *[4]*Block, points []uint8)
TEXT ·addProductsAVX2(SB), NOSPLIT, $0-48
	LOAD_FIELD
	MOVQ  factors+16(FP), AX
	MOVQ  0(AX), R8
	MOVQ  8(AX), R9
	MOVQ  16(AX), R10
	MOVQ  24(AX), R11
	MOVQ  points_base+24(FP), SI
	MOVQ  points_len+32(FP), CX
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	JMP   isThereAPoint

nextPoint:
	MOVBLZX (SI)(CX*1), AX
	SHLL    $5, AX
	MULTIPLY_AT(Y0, Y1)
	XORL    $32, AX
	MULTIPLY_AT(Y2, Y3)

isThereAPoint:
	DECQ    CX
	JGE     nextPoint
	NARROW(Y0, Y1)
	NARROW(Y2, Y3)
	VPSUBD  Y2, PRIME, Y2
	ADD(Y2, Y0)
	MOVQ    sum+8(FP), DI
	ADD((DI), Y0)
	VMOVDQU Y0, (DI)
	VZEROUPPER
	RET
