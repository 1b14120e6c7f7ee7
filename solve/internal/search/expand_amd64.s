//go:build !purego

#include "textflag.h"
#include "go_asm.h"

#define PARENT SI
#define CHILD  DI
#define END    R8
#define KEPT   R9
#define STAGE  R10
#define NEXT   R11
#define FREE   R12
#define MIRROR R13
#define COUNT  R14
#define OK     R15

// TAKE removes the level in CX from both sets. BTR takes its bit number modulo 64.
#define TAKE \
	BTRQ CX, FREE; \
	NOTL CX;       \
	BTRQ CX, MIRROR

// READ loads the level that the reading at offset(BX) gives the child.
#define READ(offset, level) \
	MOVBLZX (offset+reading_lane)(BX), level; \
	MOVBLZX (CHILD)(level*1), level;          \
	ADDQ    (offset+reading_levels)(BX), level; \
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

// RESULTS divides by the size of a state. Multiplying is exact for so few of them.
#define RESULTS \
	SUBQ  parents_base+16(FP), KEPT;   \
	SUBQ  children+40(FP), CHILD;      \
	IMULQ $((1<<24)/state__size+1), KEPT;  \
	IMULQ $((1<<24)/state__size+1), CHILD; \
	SHRQ  $24, KEPT;                   \
	SHRQ  $24, CHILD;                  \
	MOVQ  KEPT, kept+48(FP);           \
	MOVQ  CHILD, made+56(FP);          \
	VZEROUPPER

// ASCENTS clears OK if one fails, and goes on to the label sift.
#define ASCENTS \
	MOVQ  (stage_ascents+8)(STAGE), COUNT; \
	TESTQ COUNT, COUNT;                    \
	JZ    sift;                            \
	MOVQ  stage_ascents(STAGE), BX;        \
ascent:                                        \
	READ(0, AX);                           \
	READ(reading__size, CX);               \
	SUBL  CX, AX;                          \
	SHRL  $31, AX;                         \
	ANDL  AX, OK;                          \
	ADDQ  $(2*reading__size), BX;          \
	DECQ  COUNT;                           \
	JNZ   ascent

// TURN puts in CX how far the filter at BX rotates its set.
#define TURN \
	MOVBLZX filter_lane(BX), CX;   \
	MOVBLZX (CHILD)(CX*1), CX;     \
	MOVBLZX filter_factor(BX), AX; \
	IMULL   AX, CX;                \
	MOVBLZX filter_offset(BX), AX; \
	ADDL    AX, CX

// func expandAVX2(this, next *stage, parents []state, children *[batch + 1]state) (kept, made int, sound uint64)
TEXT ·expandAVX2(SB), NOSPLIT, $0-72
	ARGUMENTS

parent:
	MOVQ    state_candidates(PARENT), BX
	MOVQ    state_sets(PARENT), FREE
	MOVQ    (state_sets+16)(PARENT), MIRROR
	VMOVDQU state_lanes(PARENT), Y0
	TZCNTQ  BX, CX
	LEAQ    state__size(KEPT), AX
	BLSRQ   BX, BX
	VMOVDQU Y0, state_lanes(KEPT)
	MOVQ    FREE, state_sets(KEPT)
	MOVQ    MIRROR, (state_sets+16)(KEPT)
	MOVQ    BX, state_candidates(KEPT)
	CMOVQNE AX, KEPT

	IMUL3Q  $const_maxLanes, CX, AX
	VPADDB  stage_add(STAGE)(AX*1), Y0, Y0
	VMOVDQU Y0, state_lanes(CHILD)
	TAKE
	MOVL    $1, OK

	MOVQ  stage_forced(STAGE), BX
	MOVQ  (stage_forced+8)(STAGE), COUNT
	TESTQ COUNT, COUNT
	JZ    ascents

forced:
	READ(0, CX)
	SHRXQ CX, FREE, AX
	ANDL  AX, OK
	TAKE
	ADDQ  $reading__size, BX
	DECQ  COUNT
	JNZ   forced

ascents:
	ASCENTS

	// From here on, MIRROR holds the candidates.
sift:
	ADDQ  OK, sound+64(FP)
	MOVQ  FREE, state_sets(CHILD)
	MOVQ  MIRROR, (state_sets+16)(CHILD)
	MOVQ  FREE, MIRROR
	MOVQ  (stage_filters+8)(NEXT), COUNT
	TESTQ COUNT, COUNT
	JZ    keep
	MOVQ  stage_filters(NEXT), BX

filter:
	TURN
	MOVBLZX filter_mirrored(BX), AX
	ADDL    AX, AX
	MOVQ    state_sets(CHILD)(AX*8), AX
	RORQ    CX, AX
	MOVBQSX filter_restart(BX), DX
	ANDQ    FREE, DX
	ANDQ    AX, MIRROR
	CMOVQEQ MIRROR, OK
	ORQ     DX, MIRROR
	ADDQ    $filter__size, BX
	DECQ    COUNT
	JNZ     filter

keep:
	MOVQ  MIRROR, state_candidates(CHILD)
	IMULQ $state__size, OK
	ADDQ  OK, CHILD
	ADDQ  $state__size, PARENT
	CMPQ  PARENT, END
	JB    parent

	RESULTS
	RET

#define SETS  Y1
#define BITS  R12
#define LOW   R13
#define HIGH  DX

// func expandWideAVX2(this, next *stage, parents []state, children *[batch + 1]state) (kept, made int, sound uint64)
TEXT ·expandWideAVX2(SB), NOSPLIT, $0-72
	ARGUMENTS
	LEAQ ·levelBits(SB), BITS

parent:
	MOVQ    state_candidates(PARENT), LOW
	MOVQ    (state_candidates+8)(PARENT), HIGH
	VMOVDQU state_lanes(PARENT), Y0
	VMOVDQU state_sets(PARENT), SETS
	TZCNTQ  HIGH, AX
	ADDL    $64, AX
	BLSRQ   HIGH, BX
	TZCNTQ  LOW, CX
	CMOVLCS AX, CX
	CMOVQCS BX, HIGH
	BLSRQ   LOW, LOW
	VMOVDQU Y0, state_lanes(KEPT)
	VMOVDQU SETS, state_sets(KEPT)
	MOVQ    LOW, state_candidates(KEPT)
	MOVQ    HIGH, (state_candidates+8)(KEPT)
	LEAQ    state__size(KEPT), AX
	ORQ     LOW, HIGH
	CMOVQNE AX, KEPT

	// A row of stage.add and one of levelBits both have 32 bytes.
	SHLL    $5, CX
	VPADDB  stage_add(STAGE)(CX*1), Y0, Y0
	VMOVDQU Y0, state_lanes(CHILD)
	VPXOR   (BITS)(CX*1), SETS, SETS
	MOVL    $1, OK

	MOVQ  stage_forced(STAGE), BX
	MOVQ  (stage_forced+8)(STAGE), COUNT
	TESTQ COUNT, COUNT
	JZ    ascents

forced:
	READ(0, CX)
	SHLL    $5, CX
	VMOVDQU (BITS)(CX*1), Y2
	VPTEST  X1, X2
	SETNE   AX
	ANDL    AX, OK
	VPANDN  SETS, Y2, SETS
	ADDQ    $reading__size, BX
	DECQ    COUNT
	JNZ     forced

ascents:
	ASCENTS

	// X3 holds the candidates.
sift:
	ADDQ    OK, sound+64(FP)
	VMOVDQU SETS, state_sets(CHILD)
	VMOVDQA X1, X3
	MOVQ    (stage_filters+8)(NEXT), COUNT
	TESTQ   COUNT, COUNT
	JZ      keep
	MOVQ    stage_filters(NEXT), BX

	// Each word of the turned set is some of one word and some of the other. Shifts of 64
	// or more give 0, so all four ways are taken, and two of them add nothing.
filter:
	TURN
	ANDL         $127, CX
	SHLL         $6, CX
	LEAQ         ·turnShifts(SB), DX
	MOVBLZX      filter_mirrored(BX), AX
	ADDL         AX, AX
	VMOVDQU      state_sets(CHILD)(AX*8), X4
	VPERMQ       $0x14, Y4, Y4
	VPSRLVQ      (DX)(CX*1), Y4, Y5
	VPSLLVQ      32(DX)(CX*1), Y4, Y4
	VPOR         Y4, Y5, Y4
	VEXTRACTI128 $1, Y4, X5
	VPOR         X4, X5, X4
	VPTEST       X4, X3
	SETNE        AX
	ANDL         AX, OK
	VPAND        X4, X3, X3
	VPBROADCASTB filter_restart(BX), X4
	VPAND        X1, X4, X4
	VPOR         X4, X3, X3
	ADDQ         $filter__size, BX
	DECQ         COUNT
	JNZ          filter

keep:
	VMOVDQU X3, state_candidates(CHILD)
	IMULQ   $state__size, OK
	ADDQ    OK, CHILD
	ADDQ    $state__size, PARENT
	CMPQ    PARENT, END
	JB      parent

	RESULTS
	RET
