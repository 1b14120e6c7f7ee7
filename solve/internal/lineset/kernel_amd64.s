//go:build !purego

// Each routine does the work of the plain Go function that its comment names.
// None uses gathers, PEXT or PDEP, which are slow on AMD processors before Zen 3.

#include "go_asm.h"
#include "textflag.h"

// Interleaves the bytes of two partitions: quads 1 and 2, then quad 3 twice.
DATA planeBytes<>+0(SB)/8, $0x0d050c040b030a02
DATA planeBytes<>+8(SB)/8, $0x0f070e060f070e06
GLOBL planeBytes<>(SB), RODATA|NOPTR, $16

// Loads 4 partitions from offset at into the lower half of out, and the 4 that
// are 16 further on into the upper. A half is then four runs of 4 bytes, a byte
// for each partition: the two bytes of quad 1 | quad 3, then of quad 2 | quad 3.
#define EIGHT(at, out) \
	VMOVDQU     at(SI), X4             \
	VINSERTI128 $1, (at+128)(SI), Y4, Y4 \
	VMOVDQU     (at+16)(SI), X5        \
	VINSERTI128 $1, (at+144)(SI), Y5, Y5 \
	VPSHUFB     Y15, Y4, Y4            \
	VPSHUFB     Y15, Y5, Y5            \
	VPUNPCKLWD  Y5, Y4, out            \
	VPUNPCKHWD  Y5, Y4, Y4             \
	VPOR        Y4, out, out

// Writes the 8 planes whose bits are in the 32 bytes of v, from the highest down.
#define PLANE(v) \
	VPMOVMSKB v, AX \
	SUBQ      DX, BX \
	MOVL      AX, (BX) \
	VPADDB    v, v, v

#define PLANES(v) PLANE(v); PLANE(v); PLANE(v); PLANE(v); PLANE(v); PLANE(v); PLANE(v); PLANE(v)

// plainPlanes, for a multiple of 32 partitions, which fill the 32-bit word
// numbered first of each plane and those after it.
TEXT ·planesAVX2(SB), NOSPLIT, $0-56
	MOVQ planes_base+0(FP), DI
	MOVQ planes_len+8(FP), R8
	MOVQ first+24(FP), AX
	MOVQ columns_base+32(FP), SI
	MOVQ columns_len+40(FP), CX
	MOVQ R8, DX
	SHRQ $2, DX           // bytes in a plane
	LEAQ (DI)(R8*8), DI   // the end of the planes
	LEAQ (DI)(AX*4), DI
	VBROADCASTI128 planeBytes<>(SB), Y15
	SHRQ $5, CX
	JZ   done

next:
	EIGHT(0, Y0)
	EIGHT(32, Y1)
	EIGHT(64, Y2)
	EIGHT(96, Y3)

	// A 4×4 transpose of the runs puts each group of planes in one register.
	VPUNPCKLDQ  Y1, Y0, Y4
	VPUNPCKHDQ  Y1, Y0, Y5
	VPUNPCKLDQ  Y3, Y2, Y6
	VPUNPCKHDQ  Y3, Y2, Y7
	VPUNPCKLQDQ Y6, Y4, Y0
	VPUNPCKHQDQ Y6, Y4, Y1
	VPUNPCKLQDQ Y7, Y5, Y2
	VPUNPCKHQDQ Y7, Y5, Y3
	MOVQ        DI, BX
	PLANES(Y3)
	PLANES(Y2)
	PLANES(Y1)
	PLANES(Y0)
	ADDQ        $256, SI
	ADDQ        $4, DI
	DECQ        CX
	JNZ         next

done:
	VZEROUPPER
	RET

// Points reg at plane 0 of the lowest value in AX, and drops that value.
#define MEMBER(reg) \
	TZCNTL AX, reg \
	BLSRL  AX, AX  \
	IMULQ  DX, reg \
	ADDQ   SI, reg

// plainSuits
TEXT ·suitsAVX2(SB), NOSPLIT, $0-72
	MOVQ suits_base+0(FP), DI
	MOVQ planes_base+24(FP), SI
	MOVQ planes_len+32(FP), DX
	MOVQ quads_base+48(FP), R12
	MOVQ quads_len+56(FP), CX
	SHRQ $2, DX  // bytes in a plane
	MOVQ DX, R13
	SHLQ $4, R13 // from a value's plane 0 to its plane 1
	TESTQ CX, CX
	JZ   done

quad:
	MOVWLZX (R12), AX
	MEMBER(R8)
	MEMBER(R9)
	MEMBER(R10)
	MEMBER(R11)
	XORL    AX, AX
	MOVQ    R13, BX

vector:
	VMOVDQU (R8)(AX*1), Y0
	VMOVDQU (R8)(BX*1), Y1
	VMOVDQU (R10)(AX*1), Y2
	VMOVDQU (R10)(BX*1), Y3
	VPXOR   (R9)(AX*1), Y0, Y4  // x0
	VPXOR   (R9)(BX*1), Y1, Y5  // x1
	VPXOR   Y2, Y0, Y0          // y0
	VPXOR   Y3, Y1, Y1          // y1
	VPAND   Y4, Y1, Y1
	VPAND   Y5, Y0, Y0
	VPXOR   Y1, Y0, Y0          // independent
	VPXOR   (R11)(AX*1), Y2, Y2
	VPXOR   (R11)(BX*1), Y3, Y3
	VPXOR   Y4, Y2, Y2
	VPXOR   Y5, Y3, Y3
	VPOR    Y3, Y2, Y2          // d is not a+b+c
	VPANDN  Y0, Y2, Y0
	VMOVDQU Y0, (DI)(AX*1)
	ADDQ    $32, BX
	ADDQ    $32, AX
	CMPQ    AX, DX
	JB      vector
	ADDQ    DX, DI
	ADDQ    $2, R12
	DECQ    CX
	JNZ     quad

done:
	VZEROUPPER
	RET

// Points reg at the set of the quad that the choice numbers at offset at.
#define SUITS(at, reg) \
	MOVWLZX at(R12), reg \
	IMULQ   DX, reg      \
	ADDQ    R14, reg

// plainMatch. It returns the number of hits, and writes up to 7 entries past them.
TEXT ·matchAVX2(SB), NOSPLIT, $0-128
	MOVQ         sets_base+0(FP), DI
	MOVQ         tags_base+24(FP), SI
	MOVQ         suits_base+48(FP), R14
	MOVQ         words+72(FP), DX
	MOVQ         rows_base+80(FP), R12
	MOVQ         rows_len+88(FP), CX
	MOVQ         first+104(FP), AX
	MOVQ         lanes+112(FP), R13
	SHLQ         $3, DX
	SHLQ         $16, AX
	VMOVQ        AX, X12
	VPBROADCASTD X12, Y12 // the row's tag
	VPCMPEQD     Y13, Y13, Y13
	VPSRLD       $31, Y13, Y13
	VPSLLD       $3, Y13, Y14  // 8
	VPSLLD       $16, Y13, Y13 // 1<<16
	VPXOR        Y15, Y15, Y15
	XORL         R11, R11
	TESTQ        CX, CX
	JZ           done

row:
	SUITS(0, R8)
	SUITS(2, R9)
	SUITS(4, R10)
	VMOVDQA Y12, Y11
	XORL    BX, BX

vector:
	VMOVDQU   (R8)(BX*1), Y0
	VPAND     (R9)(BX*1), Y0, Y0
	VPAND     (R10)(BX*1), Y0, Y0
	VPCMPEQD  Y15, Y0, Y1
	VMOVMSKPS Y1, AX
	SHLL      $5, AX
	VMOVDQU   (R13)(AX*1), Y1
	VPERMD    Y0, Y1, Y0
	VPADDD    Y11, Y1, Y1
	VMOVDQU   Y0, (DI)(R11*4)
	VMOVDQU   Y1, (SI)(R11*4)
	XORL      $(255<<5), AX
	POPCNTL   AX, AX
	ADDQ      AX, R11
	VPADDD    Y14, Y11, Y11
	ADDQ      $32, BX
	CMPQ      BX, DX
	JB        vector
	VPADDD    Y13, Y12, Y12
	ADDQ      $8, R12
	DECQ      CX
	JNZ       row

done:
	MOVQ R11, ret+120(FP)
	VZEROUPPER
	RET

// plainTake. It returns the number of hits that are left.
TEXT ·takeBMI(SB), NOSPLIT, $0-128
	MOVQ  grids_base+0(FP), DI
	MOVQ  grids_len+8(FP), CX
	MOVQ  sets_base+24(FP), R8
	MOVQ  tags_base+48(FP), R9
	MOVQ  rows_base+72(FP), R10
	MOVQ  columns_base+96(FP), R11
	XORL  SI, SI
	XORL  R12, R12
	TESTQ CX, CX
	JZ    done

hit:
	MOVL    (R8)(SI*4), AX
	MOVL    (R9)(SI*4), BX
	TZCNTL  AX, DX
	BLSRL   AX, AX
	MOVL    AX, (R8)(R12*4)
	MOVL    BX, (R9)(R12*4)
	CMPL    AX, $1
	SBBQ    $-1, R12
	MOVWLZX BX, AX
	SHRL    $16, BX
	SHLL    $5, AX
	ADDL    DX, AX
	VMOVQ   (R10)(BX*8), X0
	VMOVHPS (R11)(AX*8), X0, X0
	VMOVDQU X0, (DI)
	ADDQ    $16, DI
	INCQ    SI
	CMPQ    SI, CX
	JB      hit

done:
	MOVQ R12, ret+120(FP)
	RET

// Adds up the pairs of spots for vector t.
#define PAIR(t, out) \
	VPSHUFB (shuffleTable_pairs+64*t)(DX), Y0, out   \
	VPSHUFB (shuffleTable_pairs+64*t+32)(DX), Y0, Y5 \
	VPADDB  Y5, out, out

// An average of bytes shifts a comparison's result in at the top of each byte
// of Y6: it halves the byte, and adds 128 where the comparison gave 255.
#define THIRD(k, pair, before) \
	VPSHUFB  (shuffleTable_thirds+32*k)(DX), Y1, Y5 \
	VPCMPEQB pair, Y5, Y5                           \
	VPAVGB   Y5, before, Y6

#define FOURTH(i, pair, partners) \
	VPSHUFB  (shuffleTable_fourths+32*i)(DX), partners, Y5 \
	VPADDB   pair, Y5, Y5                                  \
	VPCMPEQB Y13, Y5, Y5                                   \
	VPAVGB   Y5, Y6, Y6

// plainTransversals, for an even number of grids: one in each half of a register.
TEXT ·transversalsAVX2(SB), NOSPLIT, $0-64
	MOVQ           sets_base+0(FP), DI
	MOVQ           grids_base+24(FP), SI
	MOVQ           grids_len+32(FP), CX
	MOVQ           s+48(FP), AX
	MOVQ           t+56(FP), DX
	VBROADCASTI128 blockSums_levels(AX), Y15
	VBROADCASTI128 blockSums_offsets(AX), Y14
	VPBROADCASTB   blockSums_target(AX), Y13
	MOVL           $const_deBruijn, AX
	VMOVQ          AX, X12
	VPBROADCASTW   X12, Y12
	VMOVDQU        shuffleTable_rows(DX), Y11
	VMOVDQU        shuffleTable_used(DX), Y10
	VPXOR          Y9, Y9, Y9
	SHRQ           $1, CX
	JZ             done

next:
	// A row quad and a column quad share one bit: the value in that spot.
	VMOVDQU   (SI), Y0
	VPSHUFD   $0xaa, Y0, Y1
	VPSHUFD   $0xff, Y0, Y2
	VPSHUFB   Y11, Y0, Y0
	VPAND     Y0, Y1, Y1
	VPAND     Y0, Y2, Y2
	VPMULLW   Y12, Y1, Y1
	VPMULLW   Y12, Y2, Y2
	VPSRLW    $12, Y1, Y1
	VPSRLW    $12, Y2, Y2
	VPACKUSWB Y2, Y1, Y0
	VPSHUFB   Y0, Y15, Y0
	VPSUBB    Y14, Y0, Y0 // the 16 spots
	VPSUBB    Y0, Y13, Y1 // what each spot leaves for a pair
	PAIR(0, Y2)
	PAIR(1, Y3)
	PAIR(2, Y4)
	THIRD(0, Y2, Y9)
	THIRD(1, Y2, Y6)
	THIRD(2, Y3, Y6)
	THIRD(3, Y3, Y6)
	THIRD(4, Y4, Y6)
	THIRD(5, Y4, Y6)
	FOURTH(0, Y2, Y3)
	FOURTH(1, Y4, Y4)
	VPAND     Y10, Y6, Y6
	VMOVDQU   Y6, (DI)
	ADDQ      $32, SI
	ADDQ      $32, DI
	DECQ      CX
	JNZ       next

done:
	VZEROUPPER
	RET

// Appends reg to the scratch list if it has two bits or more.
#define KEEP(reg) \
	MOVQ  reg, (DI)(R9*8) \
	BLSRQ reg, reg        \
	CMPQ  reg, $1         \
	SBBQ  $-1, R9

// Counts the partners of the lowest path in reg, and drops that path.
#define PARTNERS(reg) \
	TZCNTQ  reg, BX       \
	BLSRQ   reg, reg      \
	MOVQ    (DX)(BX*8), BX \
	ANDQ    reg, BX       \
	POPCNTQ BX, BX        \
	ADDQ    BX, R8

// plainPairs, for one word of each set.
TEXT ·pairsBMI(SB), NOSPLIT, $0-72
	MOVQ  sets_base+0(FP), SI
	MOVQ  sets_len+8(FP), CX
	MOVQ  word+24(FP), AX
	MOVQ  partners+32(FP), DX
	MOVQ  scratch_base+40(FP), DI
	LEAQ  (SI)(AX*8), SI
	XORL  R8, R8
	XORL  R9, R9
	JMP   fourSets

	// Four loads go ahead of their stores, since some processors are set to
	// hold a load back until the address of every earlier store is known.
loadFourSets:
	MOVQ (SI), R10
	MOVQ 16(SI), R11
	MOVQ 32(SI), R12
	MOVQ 48(SI), R13
	KEEP(R10)
	KEEP(R11)
	KEEP(R12)
	KEEP(R13)
	ADDQ $64, SI

fourSets:
	SUBQ $4, CX
	JAE  loadFourSets
	ADDQ $4, CX
	JZ   pass

set:
	MOVQ (SI), R10
	KEEP(R10)
	ADDQ $16, SI
	DECQ CX
	JNZ  set

pass:
	MOVQ  R9, CX
	MOVQ  DI, SI
	XORL  R9, R9
	TESTQ CX, CX
	JZ    done
	JMP   fourWords

loadFourWords:
	MOVQ (SI), R10
	MOVQ 8(SI), R11
	MOVQ 16(SI), R12
	MOVQ 24(SI), R13
	PARTNERS(R10)
	PARTNERS(R11)
	PARTNERS(R12)
	PARTNERS(R13)
	KEEP(R10)
	KEEP(R11)
	KEEP(R12)
	KEEP(R13)
	ADDQ $32, SI

fourWords:
	SUBQ $4, CX
	JAE  loadFourWords
	ADDQ $4, CX
	JZ   pass

word:
	MOVQ (SI), R10
	PARTNERS(R10)
	KEEP(R10)
	ADDQ $8, SI
	DECQ CX
	JNZ  word
	JMP  pass

done:
	MOVQ R8, ret+64(FP)
	RET
