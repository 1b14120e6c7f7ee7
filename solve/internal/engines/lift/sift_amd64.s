//go:build !purego

#include "textflag.h"
#include "go_asm.h"

// Registers that are left bare hold a value for only a few lines.
#define SIFTING DI
#define FRAME   SI
#define DIGIT   R8
#define TRUTHS  R9
#define PARENTS R10
#define PATTERN R11
#define CLASS   R12
#define INDEX   R13
#define CELLS   DX
#define ALIVE0  Y0
#define ALIVE1  Y1
#define LOW0    Y2
#define LOW1    Y3
#define HIGH0   Y4
#define HIGH1   Y5
#define BITS    Y14

#define WORD_SIZE   8
#define VECTOR_SIZE 32

// SPREAD fills each of 16 lanes with one bit of the two bytes at from.
#define SPREAD(from, to) \
	VPBROADCASTW from, to;     \
	VPAND        BITS, to, to; \
	VPCMPEQW     BITS, to, to

// PLACES leaves on the stack where the truths have the digits of 16 cells, from the origin.
#define PLACES(from, k) \
	SPREAD(from, Y6);                                     \
	VPAND   Y7, Y6, Y6;                                   \
	VPXOR   (frame_columns+k*VECTOR_SIZE)(FRAME), Y6, Y6; \
	VMOVDQU Y6, (k*VECTOR_SIZE)(SP)

// ARE_DONE jumps once the classes of a test are.
#define ARE_DONE(test, label) \
	CMPQ INDEX, (digit_ends+test*WORD_SIZE)(DIGIT); \
	JEQ  label

#define SPLIT \
	MOVQ class_parent(CLASS), AX;  \
	MOVQ class_flip(CLASS), CELLS; \
	XORQ PATTERN, CELLS;           \
	ANDQ (PARENTS)(AX*8), CELLS;   \
	MOVQ CELLS, sifting_classes(SIFTING)(INDEX*8)

#define NEXT_CLASS(label) \
	ADDQ $class__size, CLASS; \
	INCQ INDEX;               \
	JMP  label

// PLACE is of the first of the cells.
#define PLACE(to) \
	TZCNTQ  CELLS, to; \
	MOVWLZX (SP)(to*2), to

#define KEEP(place) \
	VPAND (TRUTHS)(place*1), ALIVE0, ALIVE0; \
	VPAND VECTOR_SIZE(TRUTHS)(place*1), ALIVE1, ALIVE1

#define TWO(offset, alive) \
	VMOVDQU offset(TRUTHS)(AX*1), Y6;     \
	VPXOR   offset(TRUTHS)(BX*1), Y6, Y6; \
	VPAND   Y6, alive, alive

// THREE keeps an odd number of ones, unless the first two are.
#define THREE(offset, alive) \
	VMOVDQU offset(TRUTHS)(AX*1), Y6;     \
	VMOVDQU offset(TRUTHS)(BX*1), Y7;     \
	VPXOR   offset(TRUTHS)(CX*1), Y6, Y8; \
	VPAND   Y6, Y7, Y6;                   \
	VPXOR   Y7, Y8, Y8;                   \
	VPANDN  Y8, Y6, Y8;                   \
	VPAND   Y8, alive, alive

// MAY_END gives up at the class by which most blocks have no survivor.
#define MAY_END(label) \
	CMPQ   INDEX, digit_mostlyOver(DIGIT); \
	JNE    label;                          \
	VPOR   ALIVE0, ALIVE1, Y6;             \
	VPTEST Y6, Y6;                         \
	JEQ    none;                           \
label:

#define COUNT(offset, low, high) \
	VMOVDQU offset(TRUTHS)(AX*1), Y6; \
	VPAND   Y6, low, Y7;              \
	VPXOR   Y6, low, low;             \
	VPXOR   Y7, high, high

// func siftAVX2(s *sifting, f *frame, pattern, origin uint64) (words uint)
TEXT ·siftAVX2(SB), NOSPLIT, $128-40
	MOVQ    s+0(FP), SIFTING
	MOVQ    f+8(FP), FRAME
	MOVQ    pattern+16(FP), PATTERN
	LEAQ    origin+24(FP), BX
	VMOVDQU ·laneBits(SB), BITS
	VPBROADCASTW ·laneBits+12(SB), Y7 // truthBytes
	PLACES((BX), 0)
	PLACES(2(BX), 1)
	PLACES(4(BX), 2)
	PLACES(6(BX), 3)
	MOVQ    sifting_digit(SIFTING), DIGIT
	MOVQ    sifting_truths(SIFTING), TRUTHS
	MOVQ    sifting_parents(SIFTING), PARENTS
	MOVQ    digit_classes(DIGIT), CLASS
	MOVQ    frame_whole(FRAME), AX
	VMOVDQU (AX), ALIVE0
	VMOVDQU VECTOR_SIZE(AX), ALIVE1
	XORL    INDEX, INDEX

alike:
	ARE_DONE(const_allAlike, two)
	MAY_END(moreAlike)
	SPLIT

run:
	PLACE(AX)
	XORL  class_turn(CLASS), AX
	KEEP(AX)
	BLSRQ CELLS, CELLS
	JNE   run
	NEXT_CLASS(alike)

two:
	ARE_DONE(const_oneOfTwo, three)
	MAY_END(moreTwos)
	SPLIT
	PLACE(AX)
	BLSRQ CELLS, CELLS
	PLACE(BX)
	TWO(0, ALIVE0)
	TWO(VECTOR_SIZE, ALIVE1)
	NEXT_CLASS(two)

three:
	ARE_DONE(const_oneOfThree, many)
	MAY_END(moreThrees)
	SPLIT
	PLACE(AX)
	BLSRQ   CELLS, CELLS
	PLACE(BX)
	BLSRQ   CELLS, CELLS
	PLACE(CX)
	XORL    class_turn(CLASS), AX
	XORL    class_turn(CLASS), BX
	XORL    class_turn(CLASS), CX
	THREE(0, ALIVE0)
	THREE(VECTOR_SIZE, ALIVE1)
	NEXT_CLASS(three)

many:
	ARE_DONE(const_counted, rest)
	SPLIT
	VPBROADCASTD class_start(CLASS), LOW0
	VPBROADCASTD (class_start+4)(CLASS), HIGH0
	VMOVDQA      LOW0, LOW1
	VMOVDQA      HIGH0, HIGH1

count:
	PLACE(AX)
	COUNT(0, LOW0, HIGH0)
	COUNT(VECTOR_SIZE, LOW1, HIGH1)
	BLSRQ CELLS, CELLS
	JNE   count
	VPAND LOW0, HIGH0, LOW0
	VPAND LOW1, HIGH1, LOW1
	VPAND LOW0, ALIVE0, ALIVE0
	VPAND LOW1, ALIVE1, ALIVE1
	NEXT_CLASS(many)

rest:
	ARE_DONE(const_untested, done)
	SPLIT
	NEXT_CLASS(rest)

done:
	VMOVDQU   ALIVE0, sifting_survivors(SIFTING)
	VMOVDQU   ALIVE1, (sifting_survivors+VECTOR_SIZE)(SIFTING)
	VPXOR     Y6, Y6, Y6
	VPCMPEQQ  Y6, ALIVE0, ALIVE0
	VPCMPEQQ  Y6, ALIVE1, ALIVE1
	VMOVMSKPD ALIVE0, AX
	VMOVMSKPD ALIVE1, BX
	SHLL      $4, BX
	ORL       BX, AX
	XORL      $((1<<const_truthWords)-1), AX
	MOVQ      AX, words+32(FP)
	VZEROUPPER
	RET

none:
	MOVQ $0, words+32(FP)
	VZEROUPPER
	RET

// GATHER shifts one more step's bits into the columns of 16 cells.
#define GATHER(offset, columns) \
	SPREAD((frame_steps+offset)(FRAME)(INDEX*8), Y6); \
	VPADDW columns, columns, columns;                 \
	VPSUBW Y6, columns, columns

#define STORE(k, columns) \
	VPSLLW  $(16-const_blockRank), columns, columns; \
	VMOVDQU columns, (frame_columns+k*VECTOR_SIZE)(FRAME)

// func transposeAVX2(f *frame)
TEXT ·transposeAVX2(SB), NOSPLIT, $0-8
	MOVQ    f+0(FP), FRAME
	VMOVDQU ·laneBits(SB), BITS
	VPXOR   Y0, Y0, Y0
	VPXOR   Y1, Y1, Y1
	VPXOR   Y2, Y2, Y2
	VPXOR   Y3, Y3, Y3
	MOVQ    $(const_blockRank-1), INDEX

step:
	GATHER(0, Y0)
	GATHER(2, Y1)
	GATHER(4, Y2)
	GATHER(6, Y3)
	DECQ INDEX
	JGE  step
	STORE(0, Y0)
	STORE(1, Y1)
	STORE(2, Y2)
	STORE(3, Y3)
	VZEROUPPER
	RET
