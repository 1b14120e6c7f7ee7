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

// func expandAVX2(this, next *stage, parents []state, children *[batch + 1]state) (kept, made int, sound uint64)
TEXT ·expandAVX2(SB), NOSPLIT, $0-72
	MOVQ  this+0(FP), STAGE
	MOVQ  next+8(FP), NEXT
	MOVQ  parents_base+16(FP), PARENT
	MOVQ  parents_len+24(FP), END
	MOVQ  children+40(FP), CHILD
	IMULQ $state__size, END
	ADDQ  PARENT, END
	MOVQ  PARENT, KEPT
	MOVQ  $0, sound+64(FP)

parent:
	MOVQ    state_candidates(PARENT), BX
	MOVQ    state_sets(PARENT), FREE
	MOVQ    (state_sets+8)(PARENT), MIRROR
	VMOVDQU state_lanes(PARENT), Y0
	TZCNTQ  BX, CX
	LEAQ    state__size(KEPT), AX
	BLSRQ   BX, BX
	VMOVDQU Y0, state_lanes(KEPT)
	MOVQ    FREE, state_sets(KEPT)
	MOVQ    MIRROR, (state_sets+8)(KEPT)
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
	MOVQ  (stage_ascents+8)(STAGE), COUNT
	TESTQ COUNT, COUNT
	JZ    sift
	MOVQ  stage_ascents(STAGE), BX

ascent:
	READ(0, AX)
	READ(reading__size, CX)
	SUBL CX, AX
	SHRL $31, AX
	ANDL AX, OK
	ADDQ $(2*reading__size), BX
	DECQ COUNT
	JNZ  ascent

	// From here on, MIRROR holds the candidates.
sift:
	ADDQ  OK, sound+64(FP)
	MOVQ  FREE, state_sets(CHILD)
	MOVQ  MIRROR, (state_sets+8)(CHILD)
	MOVQ  FREE, MIRROR
	MOVQ  (stage_filters+8)(NEXT), COUNT
	TESTQ COUNT, COUNT
	JZ    keep
	MOVQ  stage_filters(NEXT), BX

filter:
	MOVBLZX filter_lane(BX), CX
	MOVBLZX (CHILD)(CX*1), CX
	MOVBLZX filter_factor(BX), AX
	IMULL   AX, CX
	MOVBLZX filter_offset(BX), AX
	ADDL    AX, CX
	MOVBLZX filter_mirrored(BX), AX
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

	SUBQ parents_base+16(FP), KEPT
	SUBQ children+40(FP), CHILD
	SHRQ $6, KEPT
	SHRQ $6, CHILD
	MOVQ KEPT, kept+48(FP)
	MOVQ CHILD, made+56(FP)
	VZEROUPPER
	RET
