//go:build !purego

#include "textflag.h"
#include "go_asm.h"

// Registers that are left bare hold a value for only a few lines.
#define PARENT   SI
#define CHILD    DI
#define END      R8
#define KEPT     R9
#define STEP     R10
#define NEXT     R11
#define COUNT    R14
#define OK       R15
#define ITEM     BX // the decoder, ordering or filter in hand
#define LEVEL    CX
#define ROTATION CX // a rotation takes its count from CX alone
#define LANES    Y0

#define WORD_SIZE 8
#define WORD_BITS 64
#define SET_SIZE  (const_wideLevels/8)

#define packedNode_reversed       (packedNode_sets+SET_SIZE)
#define packedNode_highCandidates (packedNode_candidates+WORD_SIZE)

// LENGTH is the offset of a slice's length.
#define LENGTH(slice) (slice+WORD_SIZE)

// READ loads the level that the decoder at offset(ITEM) gives the child.
#define READ(offset, level) \
	MOVBLZX (offset+decoder_lane)(ITEM), level;   \
	MOVBLZX (CHILD)(level*1), level;              \
	ADDQ    (offset+decoder_levels)(ITEM), level; \
	MOVBLZX (level), level

#define ARGUMENTS \
	MOVQ  this+0(FP), STEP;            \
	MOVQ  next+8(FP), NEXT;            \
	MOVQ  parents_base+16(FP), PARENT; \
	MOVQ  parents_len+24(FP), END;     \
	MOVQ  children+40(FP), CHILD;      \
	IMULQ $packedNode__size, END;      \
	ADDQ  PARENT, END;                 \
	MOVQ  PARENT, KEPT;                \
	MOVQ  $0, consistent+64(FP)

#define FRACTION_BITS 24
#define PER_NODE      ((1<<FRACTION_BITS)/packedNode__size+1)

// RESULTS divides by the size of a packedNode. Multiplying is exact for so few of them.
#define RESULTS \
	SUBQ  parents_base+16(FP), KEPT; \
	SUBQ  children+40(FP), CHILD;    \
	IMULQ $PER_NODE, KEPT;           \
	IMULQ $PER_NODE, CHILD;          \
	SHRQ  $FRACTION_BITS, KEPT;      \
	SHRQ  $FRACTION_BITS, CHILD;     \
	MOVQ  KEPT, kept+48(FP);         \
	MOVQ  CHILD, made+56(FP);        \
	VZEROUPPER

// ORDERINGS clears OK if one fails, and goes on to the label filters.
#define ORDERINGS \
	MOVQ  LENGTH(batchStep_orderings)(STEP), COUNT; \
	TESTQ COUNT, COUNT;                             \
	JZ    filters;                                  \
	MOVQ  batchStep_orderings(STEP), ITEM;          \
ordering:                                               \
	READ(0, AX);                                    \
	READ(decoder__size, CX);                        \
	SUBL  CX, AX;                                   \
	SHRL  $31, AX;                                  \
	ANDL  AX, OK;                                   \
	ADDQ  $(2*decoder__size), ITEM;                 \
	DECQ  COUNT;                                    \
	JNZ   ordering

// FIND_ROTATION works out how far the filter at ITEM rotates its set.
#define FIND_ROTATION \
	MOVBLZX filter_lane(ITEM), ROTATION;   \
	MOVBLZX (CHILD)(ROTATION*1), ROTATION; \
	MOVBLZX filter_factor(ITEM), AX;       \
	IMULL   AX, ROTATION;                  \
	MOVBLZX filter_offset(ITEM), AX;       \
	ADDL    AX, ROTATION

#define UNUSED     R12
#define REVERSED   R13
#define CANDIDATES R13 // the child's, once REVERSED is stored
#define UNTRIED    BX  // the parent's candidates
#define RESTART    DX

// TAKE removes LEVEL from both sets. BTR takes its bit number modulo 64.
#define TAKE \
	BTRQ LEVEL, UNUSED; \
	NOTL LEVEL;         \
	BTRQ LEVEL, REVERSED

// func expandAVX2(this, next *batchStep, parents []packedNode, children *childBuffer) (kept, made int, consistent uint64)
TEXT ·expandAVX2(SB), NOSPLIT, $0-72
	ARGUMENTS

parent:
	MOVQ    packedNode_candidates(PARENT), UNTRIED
	MOVQ    packedNode_sets(PARENT), UNUSED
	MOVQ    packedNode_reversed(PARENT), REVERSED
	VMOVDQU packedNode_lanes(PARENT), LANES
	TZCNTQ  UNTRIED, LEVEL
	LEAQ    packedNode__size(KEPT), AX
	BLSRQ   UNTRIED, UNTRIED
	VMOVDQU LANES, packedNode_lanes(KEPT)
	MOVQ    UNUSED, packedNode_sets(KEPT)
	MOVQ    REVERSED, packedNode_reversed(KEPT)
	MOVQ    UNTRIED, packedNode_candidates(KEPT)
	CMOVQNE AX, KEPT

	IMUL3Q  $const_maxLanes, LEVEL, AX
	VPADDB  batchStep_add(STEP)(AX*1), LANES, LANES
	VMOVDQU LANES, packedNode_lanes(CHILD)
	TAKE
	MOVL    $1, OK

	MOVQ  batchStep_forced(STEP), ITEM
	MOVQ  LENGTH(batchStep_forced)(STEP), COUNT
	TESTQ COUNT, COUNT
	JZ    orderings

forced:
	READ(0, LEVEL)
	SHRXQ LEVEL, UNUSED, AX
	ANDL  AX, OK
	TAKE
	ADDQ  $decoder__size, ITEM
	DECQ  COUNT
	JNZ   forced

orderings:
	ORDERINGS

filters:
	ADDQ  OK, consistent+64(FP)
	MOVQ  UNUSED, packedNode_sets(CHILD)
	MOVQ  REVERSED, packedNode_reversed(CHILD)
	MOVQ  UNUSED, CANDIDATES
	MOVQ  LENGTH(batchStep_filters)(NEXT), COUNT
	TESTQ COUNT, COUNT
	JZ    keep
	MOVQ  batchStep_filters(NEXT), ITEM

filter:
	FIND_ROTATION
	MOVBLZX filter_reversed(ITEM), AX
	ADDL    AX, AX
	MOVQ    packedNode_sets(CHILD)(AX*WORD_SIZE), AX
	RORQ    ROTATION, AX
	MOVBQSX filter_restart(ITEM), RESTART
	ANDQ    UNUSED, RESTART
	ANDQ    AX, CANDIDATES
	CMOVQEQ CANDIDATES, OK
	ORQ     RESTART, CANDIDATES
	ADDQ    $filter__size, ITEM
	DECQ    COUNT
	JNZ     filter

keep:
	MOVQ  CANDIDATES, packedNode_candidates(CHILD)
	IMULQ $packedNode__size, OK
	ADDQ  OK, CHILD
	ADDQ  $packedNode__size, PARENT
	CMPQ  PARENT, END
	JB    parent

	RESULTS
	RET

#undef UNUSED
#undef REVERSED
#undef CANDIDATES
#undef UNTRIED
#undef RESTART

#define SETS       Y1
#define UNUSED     X1 // the lower half of SETS
#define CANDIDATES X3 // the child's
#define BITS       R12
#define LOW        R13 // the words of the parent's candidates
#define HIGH       DX
#define SHIFTS     DX

// A row of batchStep.add and one of levelBits both have 32 bytes.
#define LOG_ROW_SIZE 5

// An entry of rotationShifts is two vectors, for the words in this order.
#define LOG_SHIFTS_SIZE 6
#define LEFT_SHIFTS     32
#define WORDS_0110      0x14

// func expandWideAVX2(this, next *batchStep, parents []packedNode, children *childBuffer) (kept, made int, consistent uint64)
TEXT ·expandWideAVX2(SB), NOSPLIT, $0-72
	ARGUMENTS
	LEAQ ·levelBits(SB), BITS

parent:
	MOVQ    packedNode_candidates(PARENT), LOW
	MOVQ    packedNode_highCandidates(PARENT), HIGH
	VMOVDQU packedNode_lanes(PARENT), LANES
	VMOVDQU packedNode_sets(PARENT), SETS
	TZCNTQ  HIGH, AX
	ADDL    $WORD_BITS, AX
	BLSRQ   HIGH, BX
	TZCNTQ  LOW, LEVEL
	CMOVLCS AX, LEVEL
	CMOVQCS BX, HIGH
	BLSRQ   LOW, LOW
	VMOVDQU LANES, packedNode_lanes(KEPT)
	VMOVDQU SETS, packedNode_sets(KEPT)
	MOVQ    LOW, packedNode_candidates(KEPT)
	MOVQ    HIGH, packedNode_highCandidates(KEPT)
	LEAQ    packedNode__size(KEPT), AX
	ORQ     LOW, HIGH
	CMOVQNE AX, KEPT

	SHLL    $LOG_ROW_SIZE, LEVEL
	VPADDB  batchStep_add(STEP)(LEVEL*1), LANES, LANES
	VMOVDQU LANES, packedNode_lanes(CHILD)
	VPXOR   (BITS)(LEVEL*1), SETS, SETS
	MOVL    $1, OK

	MOVQ  batchStep_forced(STEP), ITEM
	MOVQ  LENGTH(batchStep_forced)(STEP), COUNT
	TESTQ COUNT, COUNT
	JZ    orderings

forced:
	READ(0, LEVEL)
	SHLL    $LOG_ROW_SIZE, LEVEL
	VMOVDQU (BITS)(LEVEL*1), Y2
	VPTEST  UNUSED, X2
	SETNE   AX
	ANDL    AX, OK
	VPANDN  SETS, Y2, SETS
	ADDQ    $decoder__size, ITEM
	DECQ    COUNT
	JNZ     forced

orderings:
	ORDERINGS

filters:
	ADDQ    OK, consistent+64(FP)
	VMOVDQU SETS, packedNode_sets(CHILD)
	VMOVDQA UNUSED, CANDIDATES
	MOVQ    LENGTH(batchStep_filters)(NEXT), COUNT
	TESTQ   COUNT, COUNT
	JZ      keep
	MOVQ    batchStep_filters(NEXT), ITEM

	// Each word of the rotated set is some of one word and some of the other. Shifts of 64
	// or more give 0, so all four ways are taken, and two of them add nothing.
filter:
	FIND_ROTATION
	ANDL         $(const_wideLevels-1), ROTATION
	SHLL         $LOG_SHIFTS_SIZE, ROTATION
	LEAQ         ·rotationShifts(SB), SHIFTS
	MOVBLZX      filter_reversed(ITEM), AX
	ADDL         AX, AX
	VMOVDQU      packedNode_sets(CHILD)(AX*WORD_SIZE), X4
	VPERMQ       $WORDS_0110, Y4, Y4
	VPSRLVQ      (SHIFTS)(ROTATION*1), Y4, Y5
	VPSLLVQ      LEFT_SHIFTS(SHIFTS)(ROTATION*1), Y4, Y4
	VPOR         Y4, Y5, Y4
	VEXTRACTI128 $1, Y4, X5
	VPOR         X4, X5, X4
	VPTEST       X4, CANDIDATES
	SETNE        AX
	ANDL         AX, OK
	VPAND        X4, CANDIDATES, CANDIDATES
	VPBROADCASTB filter_restart(ITEM), X4
	VPAND        UNUSED, X4, X4
	VPOR         X4, CANDIDATES, CANDIDATES
	ADDQ         $filter__size, ITEM
	DECQ         COUNT
	JNZ          filter

keep:
	VMOVDQU CANDIDATES, packedNode_candidates(CHILD)
	IMULQ   $packedNode__size, OK
	ADDQ    OK, CHILD
	ADDQ    $packedNode__size, PARENT
	CMPQ    PARENT, END
	JB      parent

	RESULTS
	RET
