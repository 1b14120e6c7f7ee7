//go:build !purego

#include "textflag.h"
#include "go_asm.h"

// Registers that are left bare hold a value for only a few lines.
#define TEST    DI
#define SUB     SI
#define DIGIT   R8
#define TABLES  R9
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

// PLACES leaves on the stack the offsets of the truth tables of 16 cells, negated where the origin has a 1.
#define PLACES(from, k) \
	SPREAD(from, Y6);                                      \
	VPAND   Y7, Y6, Y6;                                    \
	VPXOR   (subspace_columns+k*VECTOR_SIZE)(SUB), Y6, Y6; \
	VMOVDQU Y6, (k*VECTOR_SIZE)(SP)

// ARE_DONE jumps to the label once all the classes with that kind of test are done.
#define ARE_DONE(test, label) \
	CMPQ INDEX, (digit_ends+test*WORD_SIZE)(DIGIT); \
	JEQ  label

#define SPLIT \
	MOVQ class_parent(CLASS), AX;  \
	MOVQ class_flip(CLASS), CELLS; \
	XORQ PATTERN, CELLS;           \
	ANDQ (PARENTS)(AX*8), CELLS;   \
	MOVQ CELLS, blockTest_classes(TEST)(INDEX*8)

#define NEXT_CLASS(label) \
	ADDQ $class__size, CLASS; \
	INCQ INDEX;               \
	JMP  label

// PLACE loads the offset of the truth table of the first of the cells.
#define PLACE(to) \
	TZCNTQ  CELLS, to; \
	MOVWLZX (SP)(to*2), to

#define KEEP(place) \
	VPAND (TABLES)(place*1), ALIVE0, ALIVE0; \
	VPAND VECTOR_SIZE(TABLES)(place*1), ALIVE1, ALIVE1

#define TWO(offset, alive) \
	VMOVDQU offset(TABLES)(AX*1), Y6;     \
	VPXOR   offset(TABLES)(BX*1), Y6, Y6; \
	VPAND   Y6, alive, alive

// THREE keeps the choices with just one 1: an odd number of ones, but not both of the first two.
#define THREE(offset, alive) \
	VMOVDQU offset(TABLES)(AX*1), Y6;     \
	VMOVDQU offset(TABLES)(BX*1), Y7;     \
	VPXOR   offset(TABLES)(CX*1), Y6, Y8; \
	VPAND   Y6, Y7, Y6;                   \
	VPXOR   Y7, Y8, Y8;                   \
	VPANDN  Y8, Y6, Y8;                   \
	VPAND   Y8, alive, alive

// MAY_END returns if no choice is left. It looks only once most blocks have none.
#define MAY_END(label) \
	CMPQ   INDEX, digit_earlyExit(DIGIT); \
	JNE    label;                         \
	VPOR   ALIVE0, ALIVE1, Y6;            \
	VPTEST Y6, Y6;                        \
	JEQ    none;                          \
label:

#define COUNT(offset, low, high) \
	VMOVDQU offset(TABLES)(AX*1), Y6; \
	VPAND   Y6, low, Y7;              \
	VPXOR   Y6, low, low;             \
	VPXOR   Y7, high, high

// func testBlockAVX2(t *blockTest, sub *subspace, pattern, origin uint64) (words uint)
TEXT ·testBlockAVX2(SB), NOSPLIT, $128-40
	MOVQ    t+0(FP), TEST
	MOVQ    sub+8(FP), SUB
	MOVQ    pattern+16(FP), PATTERN
	LEAQ    origin+24(FP), BX
	VMOVDQU ·laneBits(SB), BITS
	VPBROADCASTW ·laneBits+12(SB), Y7 // tableBytes
	PLACES((BX), 0)
	PLACES(2(BX), 1)
	PLACES(4(BX), 2)
	PLACES(6(BX), 3)
	MOVQ    blockTest_digit(TEST), DIGIT
	MOVQ    blockTest_tables(TEST), TABLES
	MOVQ    blockTest_parents(TEST), PARENTS
	MOVQ    digit_classes(DIGIT), CLASS
	MOVQ    subspace_allChoices(SUB), AX
	VMOVDQU (AX), ALIVE0
	VMOVDQU VECTOR_SIZE(AX), ALIVE1
	XORL    INDEX, INDEX

alike:
	ARE_DONE(const_allAlike, two)
	MAY_END(moreAlike)
	SPLIT

run:
	PLACE(AX)
	XORL  class_negation(CLASS), AX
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
	XORL    class_negation(CLASS), AX
	XORL    class_negation(CLASS), BX
	XORL    class_negation(CLASS), CX
	THREE(0, ALIVE0)
	THREE(VECTOR_SIZE, ALIVE1)
	NEXT_CLASS(three)

many:
	ARE_DONE(const_counted, rest)
	SPLIT
	VPBROADCASTD class_counterStart(CLASS), LOW0
	VPBROADCASTD (class_counterStart+4)(CLASS), HIGH0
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
	VMOVDQU   ALIVE0, blockTest_survivors(TEST)
	VMOVDQU   ALIVE1, (blockTest_survivors+VECTOR_SIZE)(TEST)
	VPXOR     Y6, Y6, Y6
	VPCMPEQQ  Y6, ALIVE0, ALIVE0
	VPCMPEQQ  Y6, ALIVE1, ALIVE1
	VMOVMSKPD ALIVE0, AX
	VMOVMSKPD ALIVE1, BX
	SHLL      $4, BX
	ORL       BX, AX
	XORL      $((1<<const_tableWords)-1), AX
	MOVQ      AX, words+32(FP)
	VZEROUPPER
	RET

none:
	MOVQ $0, words+32(FP)
	VZEROUPPER
	RET

// GATHER shifts one more basis vector's bits into the columns of 16 cells.
#define GATHER(offset, columns) \
	SPREAD((subspace_basis+offset)(SUB)(INDEX*8), Y6); \
	VPADDW columns, columns, columns;                  \
	VPSUBW Y6, columns, columns

#define STORE(k, columns) \
	VPSLLW  $(16-const_blockRank), columns, columns; \
	VMOVDQU columns, (subspace_columns+k*VECTOR_SIZE)(SUB)

// func transposeAVX2(sub *subspace)
TEXT ·transposeAVX2(SB), NOSPLIT, $0-8
	MOVQ    sub+0(FP), SUB
	VMOVDQU ·laneBits(SB), BITS
	VPXOR   Y0, Y0, Y0
	VPXOR   Y1, Y1, Y1
	VPXOR   Y2, Y2, Y2
	VPXOR   Y3, Y3, Y3
	MOVQ    $(const_blockRank-1), INDEX

vector:
	GATHER(0, Y0)
	GATHER(2, Y1)
	GATHER(4, Y2)
	GATHER(6, Y3)
	DECQ INDEX
	JGE  vector
	STORE(0, Y0)
	STORE(1, Y1)
	STORE(2, Y2)
	STORE(3, Y3)
	VZEROUPPER
	RET
