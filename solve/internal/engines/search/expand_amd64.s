//go:build !purego

#include "textflag.h"
#include "go_asm.h"

// Registers that are left bare hold a value for only a few lines.
#define PARENT SI
#define CHILD  DI
#define END    R8
#define KEPT   R9
#define STAGE  R10
#define NEXT   R11
#define COUNT  R14
#define OK     R15
#define ITEM   BX // the reading, ordering or filter in hand
#define LEVEL  CX
#define TURN   CX // a rotation takes its count from CX alone
#define LANES  Y0

#define WORD_SIZE 8
#define WORD_BITS 64
#define SET_SIZE  (const_wideLevels/8)

#define state_mirror         (state_sets+SET_SIZE)
#define state_highCandidates (state_candidates+WORD_SIZE)

// LENGTH is the offset of a slice's length.
#define LENGTH(slice) (slice+WORD_SIZE)

// READ loads the level that the reading at offset(ITEM) gives the child.
#define READ(offset, level) \
	MOVBLZX (offset+reading_lane)(ITEM), level;   \
	MOVBLZX (CHILD)(level*1), level;              \
	ADDQ    (offset+reading_levels)(ITEM), level; \
	MOVBLZX (level), level

#define ARGUMENTS \
	MOVQ  this+0(FP), STAGE;           \
	MOVQ  next+8(FP), NEXT;            \
	MOVQ  parents_base+16(FP), PARENT; \
	MOVQ  parents_len+24(FP), END;     \
	MOVQ  children+40(FP), CHILD;      \
	IMULQ $state__size, END;           \
	ADDQ  PARENT, END;                 \
	MOVQ  PARENT, KEPT;                \
	MOVQ  $0, sound+64(FP)

#define FRACTION_BITS 24
#define PER_STATE     ((1<<FRACTION_BITS)/state__size+1)

// RESULTS divides by the size of a state. Multiplying is exact for so few of them.
#define RESULTS \
	SUBQ  parents_base+16(FP), KEPT; \
	SUBQ  children+40(FP), CHILD;    \
	IMULQ $PER_STATE, KEPT;          \
	IMULQ $PER_STATE, CHILD;         \
	SHRQ  $FRACTION_BITS, KEPT;      \
	SHRQ  $FRACTION_BITS, CHILD;     \
	MOVQ  KEPT, kept+48(FP);         \
	MOVQ  CHILD, made+56(FP);        \
	VZEROUPPER

// ORDERINGS clears OK if one fails, and goes on to the label sift.
#define ORDERINGS \
	MOVQ  LENGTH(stage_orderings)(STAGE), COUNT; \
	TESTQ COUNT, COUNT;                        \
	JZ    sift;                                \
	MOVQ  stage_orderings(STAGE), ITEM;          \
ordering:                                            \
	READ(0, AX);                               \
	READ(reading__size, CX);                   \
	SUBL  CX, AX;                              \
	SHRL  $31, AX;                             \
	ANDL  AX, OK;                              \
	ADDQ  $(2*reading__size), ITEM;            \
	DECQ  COUNT;                               \
	JNZ   ordering

// FIND_TURN works out how far the filter at ITEM rotates its set.
#define FIND_TURN \
	MOVBLZX filter_lane(ITEM), TURN; \
	MOVBLZX (CHILD)(TURN*1), TURN;   \
	MOVBLZX filter_factor(ITEM), AX; \
	IMULL   AX, TURN;                \
	MOVBLZX filter_offset(ITEM), AX; \
	ADDL    AX, TURN

#define FREE       R12
#define MIRROR     R13
#define CANDIDATES R13 // the child's, once MIRROR is stored
#define UNTRIED    BX  // the parent's candidates
#define RESTART    DX

// TAKE removes LEVEL from both sets. BTR takes its bit number modulo 64.
#define TAKE \
	BTRQ LEVEL, FREE; \
	NOTL LEVEL;       \
	BTRQ LEVEL, MIRROR

// func expandAVX2(this, next *stage, parents []state, children *[batch + 1]state) (kept, made int, sound uint64)
TEXT ·expandAVX2(SB), NOSPLIT, $0-72
	ARGUMENTS

parent:
	MOVQ    state_candidates(PARENT), UNTRIED
	MOVQ    state_sets(PARENT), FREE
	MOVQ    state_mirror(PARENT), MIRROR
	VMOVDQU state_lanes(PARENT), LANES
	TZCNTQ  UNTRIED, LEVEL
	LEAQ    state__size(KEPT), AX
	BLSRQ   UNTRIED, UNTRIED
	VMOVDQU LANES, state_lanes(KEPT)
	MOVQ    FREE, state_sets(KEPT)
	MOVQ    MIRROR, state_mirror(KEPT)
	MOVQ    UNTRIED, state_candidates(KEPT)
	CMOVQNE AX, KEPT

	IMUL3Q  $const_maxLanes, LEVEL, AX
	VPADDB  stage_add(STAGE)(AX*1), LANES, LANES
	VMOVDQU LANES, state_lanes(CHILD)
	TAKE
	MOVL    $1, OK

	MOVQ  stage_forced(STAGE), ITEM
	MOVQ  LENGTH(stage_forced)(STAGE), COUNT
	TESTQ COUNT, COUNT
	JZ    orderings

forced:
	READ(0, LEVEL)
	SHRXQ LEVEL, FREE, AX
	ANDL  AX, OK
	TAKE
	ADDQ  $reading__size, ITEM
	DECQ  COUNT
	JNZ   forced

orderings:
	ORDERINGS

sift:
	ADDQ  OK, sound+64(FP)
	MOVQ  FREE, state_sets(CHILD)
	MOVQ  MIRROR, state_mirror(CHILD)
	MOVQ  FREE, CANDIDATES
	MOVQ  LENGTH(stage_filters)(NEXT), COUNT
	TESTQ COUNT, COUNT
	JZ    keep
	MOVQ  stage_filters(NEXT), ITEM

filter:
	FIND_TURN
	MOVBLZX filter_mirrored(ITEM), AX
	ADDL    AX, AX
	MOVQ    state_sets(CHILD)(AX*WORD_SIZE), AX
	RORQ    TURN, AX
	MOVBQSX filter_restart(ITEM), RESTART
	ANDQ    FREE, RESTART
	ANDQ    AX, CANDIDATES
	CMOVQEQ CANDIDATES, OK
	ORQ     RESTART, CANDIDATES
	ADDQ    $filter__size, ITEM
	DECQ    COUNT
	JNZ     filter

keep:
	MOVQ  CANDIDATES, state_candidates(CHILD)
	IMULQ $state__size, OK
	ADDQ  OK, CHILD
	ADDQ  $state__size, PARENT
	CMPQ  PARENT, END
	JB    parent

	RESULTS
	RET

#undef FREE
#undef MIRROR
#undef CANDIDATES
#undef UNTRIED
#undef RESTART

#define SETS       Y1
#define FREE       X1 // the lower half of SETS
#define CANDIDATES X3 // the child's
#define BITS       R12
#define LOW        R13 // the words of the parent's candidates
#define HIGH       DX
#define SHIFTS     DX

// A row of stage.add and one of levelBits both have 32 bytes.
#define LOG_ROW_SIZE 5

// An entry of turnShifts is two vectors, for the words in this order.
#define LOG_SHIFTS_SIZE 6
#define LEFT_SHIFTS     32
#define WORDS_0110      0x14

// func expandWideAVX2(this, next *stage, parents []state, children *[batch + 1]state) (kept, made int, sound uint64)
TEXT ·expandWideAVX2(SB), NOSPLIT, $0-72
	ARGUMENTS
	LEAQ ·levelBits(SB), BITS

parent:
	MOVQ    state_candidates(PARENT), LOW
	MOVQ    state_highCandidates(PARENT), HIGH
	VMOVDQU state_lanes(PARENT), LANES
	VMOVDQU state_sets(PARENT), SETS
	TZCNTQ  HIGH, AX
	ADDL    $WORD_BITS, AX
	BLSRQ   HIGH, BX
	TZCNTQ  LOW, LEVEL
	CMOVLCS AX, LEVEL
	CMOVQCS BX, HIGH
	BLSRQ   LOW, LOW
	VMOVDQU LANES, state_lanes(KEPT)
	VMOVDQU SETS, state_sets(KEPT)
	MOVQ    LOW, state_candidates(KEPT)
	MOVQ    HIGH, state_highCandidates(KEPT)
	LEAQ    state__size(KEPT), AX
	ORQ     LOW, HIGH
	CMOVQNE AX, KEPT

	SHLL    $LOG_ROW_SIZE, LEVEL
	VPADDB  stage_add(STAGE)(LEVEL*1), LANES, LANES
	VMOVDQU LANES, state_lanes(CHILD)
	VPXOR   (BITS)(LEVEL*1), SETS, SETS
	MOVL    $1, OK

	MOVQ  stage_forced(STAGE), ITEM
	MOVQ  LENGTH(stage_forced)(STAGE), COUNT
	TESTQ COUNT, COUNT
	JZ    orderings

forced:
	READ(0, LEVEL)
	SHLL    $LOG_ROW_SIZE, LEVEL
	VMOVDQU (BITS)(LEVEL*1), Y2
	VPTEST  FREE, X2
	SETNE   AX
	ANDL    AX, OK
	VPANDN  SETS, Y2, SETS
	ADDQ    $reading__size, ITEM
	DECQ    COUNT
	JNZ     forced

orderings:
	ORDERINGS

sift:
	ADDQ    OK, sound+64(FP)
	VMOVDQU SETS, state_sets(CHILD)
	VMOVDQA FREE, CANDIDATES
	MOVQ    LENGTH(stage_filters)(NEXT), COUNT
	TESTQ   COUNT, COUNT
	JZ      keep
	MOVQ    stage_filters(NEXT), ITEM

	// Each word of the turned set is some of one word and some of the other. Shifts of 64
	// or more give 0, so all four ways are taken, and two of them add nothing.
filter:
	FIND_TURN
	ANDL         $(const_wideLevels-1), TURN
	SHLL         $LOG_SHIFTS_SIZE, TURN
	LEAQ         ·turnShifts(SB), SHIFTS
	MOVBLZX      filter_mirrored(ITEM), AX
	ADDL         AX, AX
	VMOVDQU      state_sets(CHILD)(AX*WORD_SIZE), X4
	VPERMQ       $WORDS_0110, Y4, Y4
	VPSRLVQ      (SHIFTS)(TURN*1), Y4, Y5
	VPSLLVQ      LEFT_SHIFTS(SHIFTS)(TURN*1), Y4, Y4
	VPOR         Y4, Y5, Y4
	VEXTRACTI128 $1, Y4, X5
	VPOR         X4, X5, X4
	VPTEST       X4, CANDIDATES
	SETNE        AX
	ANDL         AX, OK
	VPAND        X4, CANDIDATES, CANDIDATES
	VPBROADCASTB filter_restart(ITEM), X4
	VPAND        FREE, X4, X4
	VPOR         X4, CANDIDATES, CANDIDATES
	ADDQ         $filter__size, ITEM
	DECQ         COUNT
	JNZ          filter

keep:
	VMOVDQU CANDIDATES, state_candidates(CHILD)
	IMULQ   $state__size, OK
	ADDQ    OK, CHILD
	ADDQ    $state__size, PARENT
	CMPQ    PARENT, END
	JB      parent

	RESULTS
	RET
