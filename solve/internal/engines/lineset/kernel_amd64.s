//go:build !purego

// Each routine does the work of the plain Go function that its comment names.
// None uses gathers, PEXT or PDEP, which are slow on AMD processors before Zen 3.
//
// A routine names the registers that it keeps. Those left bare hold a value
// for only a few lines.

#include "go_asm.h"
#include "textflag.h"

// Sizes in bytes.
#define WORD_SIZE   8
#define LANE_SIZE   4
#define HALF_SIZE   16
#define VECTOR_SIZE (const_vectorWords*WORD_SIZE)

#define LANES_PER_VECTOR (VECTOR_SIZE/LANE_SIZE)

// A lane has a bit for each of 32 column partitions: a group.
#define LOG_GROUP  5
#define GROUP_SIZE (const_partitionSize<<LOG_GROUP)

// There are 32 planes, so this shift turns their length in words into the size of one.
#define PLANE_SHIFT 2

// A hit's tag has the number of its row partition above that of its group.
#define TAG_ROW_SHIFT 16

// Interleaves the bytes of two partitions: quads 1 and 2, then quad 3 twice.
DATA planeBytes<>+0(SB)/8, $0x0d050c040b030a02
DATA planeBytes<>+8(SB)/8, $0x0f070e060f070e06
GLOBL planeBytes<>(SB), RODATA|NOPTR, $HALF_SIZE

#define COLUMNS     SI
#define GROUPS      CX
#define PAST_PLANES DI // the group's lane, in a plane past the last
#define LANE        BX
#define PLANE_SIZE  DX
#define INTERLEAVE  Y15

#define PARTITION(i) ((i)*const_partitionSize)(COLUMNS)

// Loads 4 partitions from number i on into the lower half of out, and the 4 that
// are 16 further on into the upper. A half is then four runs of 4 bytes, a byte
// for each partition: the two bytes of quad 1 | quad 3, then of quad 2 | quad 3.
#define EIGHT(i, out) \
	VMOVDQU     PARTITION(i), X4            \
	VINSERTI128 $1, PARTITION(i+16), Y4, Y4 \
	VMOVDQU     PARTITION(i+2), X5          \
	VINSERTI128 $1, PARTITION(i+18), Y5, Y5 \
	VPSHUFB     INTERLEAVE, Y4, Y4          \
	VPSHUFB     INTERLEAVE, Y5, Y5          \
	VPUNPCKLWD  Y5, Y4, out                 \
	VPUNPCKHWD  Y5, Y4, Y4                  \
	VPOR        Y4, out, out

// Writes the 8 planes whose bits are in the 32 bytes of v, from the highest down.
#define PLANE(v) \
	VPMOVMSKB v, AX            \
	SUBQ      PLANE_SIZE, LANE \
	MOVL      AX, (LANE)       \
	VPADDB    v, v, v

#define PLANES(v) PLANE(v); PLANE(v); PLANE(v); PLANE(v); PLANE(v); PLANE(v); PLANE(v); PLANE(v)

// plainPlanes, for whole groups, which fill the lane numbered first of each
// plane and those after it.
TEXT ·planesAVX2(SB), NOSPLIT, $0-56
	MOVQ           planes_base+0(FP), PAST_PLANES
	MOVQ           planes_len+8(FP), R8
	MOVQ           first+24(FP), AX
	MOVQ           columns_base+32(FP), COLUMNS
	MOVQ           columns_len+40(FP), GROUPS
	MOVQ           R8, PLANE_SIZE
	SHRQ           $PLANE_SHIFT, PLANE_SIZE
	LEAQ           (PAST_PLANES)(R8*WORD_SIZE), PAST_PLANES
	LEAQ           (PAST_PLANES)(AX*LANE_SIZE), PAST_PLANES
	VBROADCASTI128 planeBytes<>(SB), INTERLEAVE
	SHRQ           $LOG_GROUP, GROUPS
	JZ             done

next:
	EIGHT(0, Y0)
	EIGHT(4, Y1)
	EIGHT(8, Y2)
	EIGHT(12, Y3)

	// A 4×4 transpose of the runs puts 8 planes in each register.
	VPUNPCKLDQ  Y1, Y0, Y4
	VPUNPCKHDQ  Y1, Y0, Y5
	VPUNPCKLDQ  Y3, Y2, Y6
	VPUNPCKHDQ  Y3, Y2, Y7
	VPUNPCKLQDQ Y6, Y4, Y0
	VPUNPCKHQDQ Y6, Y4, Y1
	VPUNPCKLQDQ Y7, Y5, Y2
	VPUNPCKHQDQ Y7, Y5, Y3
	MOVQ        PAST_PLANES, LANE
	PLANES(Y3)
	PLANES(Y2)
	PLANES(Y1)
	PLANES(Y0)
	ADDQ        $GROUP_SIZE, COLUMNS
	ADDQ        $LANE_SIZE, PAST_PLANES
	DECQ        GROUPS
	JNZ         next

done:
	VZEROUPPER
	RET

#undef COLUMNS
#undef GROUPS
#undef PAST_PLANES
#undef LANE
#undef PLANE_SIZE
#undef INTERLEAVE

#define SUIT        DI
#define FIRST_PLANE SI
#define PLANE_SIZE  DX
#define QUAD        R12
#define QUADS_LEFT  CX
#define TO_BIT1     R13 // from a value's plane for bit 0 to its plane for bit 1
#define PLANE_A     R8
#define PLANE_B     R9
#define PLANE_C     R10
#define PLANE_D     R11
#define BIT0        AX  // the vector's offset from PLANE_A and the rest
#define BIT1        BX

// Points reg at the plane for bit 0 of the lowest value in AX, and drops that value.
#define MEMBER(reg) \
	TZCNTL AX, reg         \
	BLSRL  AX, AX          \
	IMULQ  PLANE_SIZE, reg \
	ADDQ   FIRST_PLANE, reg

// plainSuits
TEXT ·suitsAVX2(SB), NOSPLIT, $0-72
	MOVQ  suits_base+0(FP), SUIT
	MOVQ  planes_base+24(FP), FIRST_PLANE
	MOVQ  planes_len+32(FP), PLANE_SIZE
	MOVQ  quads_base+48(FP), QUAD
	MOVQ  quads_len+56(FP), QUADS_LEFT
	SHRQ  $PLANE_SHIFT, PLANE_SIZE
	MOVQ  PLANE_SIZE, TO_BIT1
	SHLQ  $4, TO_BIT1 // 16 planes
	TESTQ QUADS_LEFT, QUADS_LEFT
	JZ    done

quad:
	MOVWLZX (QUAD), AX
	MEMBER(PLANE_A)
	MEMBER(PLANE_B)
	MEMBER(PLANE_C)
	MEMBER(PLANE_D)
	XORL    BIT0, BIT0
	MOVQ    TO_BIT1, BIT1

vector:
	VMOVDQU (PLANE_A)(BIT0*1), Y0
	VMOVDQU (PLANE_A)(BIT1*1), Y1
	VMOVDQU (PLANE_C)(BIT0*1), Y2
	VMOVDQU (PLANE_C)(BIT1*1), Y3
	VPXOR   (PLANE_B)(BIT0*1), Y0, Y4 // x0
	VPXOR   (PLANE_B)(BIT1*1), Y1, Y5 // x1
	VPXOR   Y2, Y0, Y0                // y0
	VPXOR   Y3, Y1, Y1                // y1
	VPAND   Y4, Y1, Y1
	VPAND   Y5, Y0, Y0
	VPXOR   Y1, Y0, Y0                // independent
	VPXOR   (PLANE_D)(BIT0*1), Y2, Y2
	VPXOR   (PLANE_D)(BIT1*1), Y3, Y3
	VPXOR   Y4, Y2, Y2
	VPXOR   Y5, Y3, Y3
	VPOR    Y3, Y2, Y2                // d is not a+b+c
	VPANDN  Y0, Y2, Y0
	VMOVDQU Y0, (SUIT)(BIT0*1)
	ADDQ    $VECTOR_SIZE, BIT1
	ADDQ    $VECTOR_SIZE, BIT0
	CMPQ    BIT0, PLANE_SIZE
	JB      vector
	ADDQ    PLANE_SIZE, SUIT
	ADDQ    $const_quadSize, QUAD
	DECQ    QUADS_LEFT
	JNZ     quad

done:
	VZEROUPPER
	RET

#undef SUIT
#undef FIRST_PLANE
#undef PLANE_SIZE
#undef QUAD
#undef QUADS_LEFT
#undef TO_BIT1
#undef PLANE_A
#undef PLANE_B
#undef PLANE_C
#undef PLANE_D
#undef BIT0
#undef BIT1

#define SETS       DI
#define TAGS       SI
#define HITS       R11
#define FIRST_SUIT R14
#define SUIT_SIZE  DX
#define CHOICE     R12
#define ROWS_LEFT  CX
#define COMPRESS   R13
#define SUIT_A     R8
#define SUIT_B     R9
#define SUIT_C     R10
#define OFFSET     BX
#define TAG        Y11 // the tag of the vector's lane 0, in every lane
#define ROW_TAG    Y12
#define ROW_TAG_X  X12
#define ROW_STEP   Y13
#define TAG_STEP   Y14
#define ZERO       Y15

// An entry of compress is a vector.
#define LOG_VECTOR_SIZE 5
#define ALL_LANES       ((1<<LANES_PER_VECTOR)-1)

// Points reg at the set of the quad that entry i of the choice numbers.
#define SUIT_OF(i, reg) \
	MOVWLZX (i*const_choiceEntrySize)(CHOICE), reg \
	IMULQ   SUIT_SIZE, reg                         \
	ADDQ    FIRST_SUIT, reg

// plainMatch. It returns the number of hits, and writes up to 7 entries past them.
TEXT ·matchAVX2(SB), NOSPLIT, $0-128
	MOVQ         sets_base+0(FP), SETS
	MOVQ         tags_base+24(FP), TAGS
	MOVQ         suits_base+48(FP), FIRST_SUIT
	MOVQ         words+72(FP), SUIT_SIZE
	MOVQ         rows_base+80(FP), CHOICE
	MOVQ         rows_len+88(FP), ROWS_LEFT
	MOVQ         first+104(FP), AX
	MOVQ         lanes+112(FP), COMPRESS
	SHLQ         $3, SUIT_SIZE // from words to bytes
	SHLQ         $TAG_ROW_SHIFT, AX
	VMOVQ        AX, ROW_TAG_X
	VPBROADCASTD ROW_TAG_X, ROW_TAG
	VPCMPEQD     ROW_STEP, ROW_STEP, ROW_STEP
	VPSRLD       $31, ROW_STEP, ROW_STEP // 1
	VPSLLD       $3, ROW_STEP, TAG_STEP  // LANES_PER_VECTOR
	VPSLLD       $TAG_ROW_SHIFT, ROW_STEP, ROW_STEP
	VPXOR        ZERO, ZERO, ZERO
	XORL         HITS, HITS
	TESTQ        ROWS_LEFT, ROWS_LEFT
	JZ           done

row:
	SUIT_OF(0, SUIT_A)
	SUIT_OF(1, SUIT_B)
	SUIT_OF(2, SUIT_C)
	VMOVDQA ROW_TAG, TAG
	XORL    OFFSET, OFFSET

vector:
	VMOVDQU   (SUIT_A)(OFFSET*1), Y0
	VPAND     (SUIT_B)(OFFSET*1), Y0, Y0
	VPAND     (SUIT_C)(OFFSET*1), Y0, Y0
	VPCMPEQD  ZERO, Y0, Y1
	VMOVMSKPS Y1, AX
	SHLL      $LOG_VECTOR_SIZE, AX
	VMOVDQU   (COMPRESS)(AX*1), Y1
	VPERMD    Y0, Y1, Y0
	VPADDD    TAG, Y1, Y1
	VMOVDQU   Y0, (SETS)(HITS*LANE_SIZE)
	VMOVDQU   Y1, (TAGS)(HITS*LANE_SIZE)
	XORL      $(ALL_LANES<<LOG_VECTOR_SIZE), AX
	POPCNTL   AX, AX
	ADDQ      AX, HITS
	VPADDD    TAG_STEP, TAG, TAG
	ADDQ      $VECTOR_SIZE, OFFSET
	CMPQ      OFFSET, SUIT_SIZE
	JB        vector
	VPADDD    ROW_STEP, ROW_TAG, ROW_TAG
	ADDQ      $const_choiceSize, CHOICE
	DECQ      ROWS_LEFT
	JNZ       row

done:
	MOVQ HITS, ret+120(FP)
	VZEROUPPER
	RET

#undef SETS
#undef TAGS
#undef HITS
#undef FIRST_SUIT
#undef SUIT_SIZE
#undef CHOICE
#undef ROWS_LEFT
#undef COMPRESS
#undef SUIT_A
#undef SUIT_B
#undef SUIT_C
#undef OFFSET
#undef TAG
#undef ROW_TAG
#undef ROW_TAG_X
#undef ROW_STEP
#undef TAG_STEP
#undef ZERO

#define GRID    DI
#define HITS    CX
#define HIT     SI
#define KEPT    R12
#define SETS    R8
#define TAGS    R9
#define ROWS    R10
#define COLUMNS R11
#define LOWEST  DX

// The set and the tag give way to the numbers of the two partitions.
#define SET    AX
#define TAG    BX
#define COLUMN AX
#define ROW    BX

// plainTake. It returns the number of hits that are left.
TEXT ·takeBMI(SB), NOSPLIT, $0-128
	MOVQ  grids_base+0(FP), GRID
	MOVQ  grids_len+8(FP), HITS
	MOVQ  sets_base+24(FP), SETS
	MOVQ  tags_base+48(FP), TAGS
	MOVQ  rows_base+72(FP), ROWS
	MOVQ  columns_base+96(FP), COLUMNS
	XORL  HIT, HIT
	XORL  KEPT, KEPT
	TESTQ HITS, HITS
	JZ    done

hit:
	MOVL    (SETS)(HIT*LANE_SIZE), SET
	MOVL    (TAGS)(HIT*LANE_SIZE), TAG
	TZCNTL  SET, LOWEST
	BLSRL   SET, SET
	MOVL    SET, (SETS)(KEPT*LANE_SIZE)
	MOVL    TAG, (TAGS)(KEPT*LANE_SIZE)
	CMPL    SET, $1
	SBBQ    $-1, KEPT // adds 1 unless the set is empty
	MOVWLZX TAG, COLUMN
	SHRL    $TAG_ROW_SHIFT, ROW
	SHLL    $LOG_GROUP, COLUMN
	ADDL    LOWEST, COLUMN
	VMOVQ   (ROWS)(ROW*const_partitionSize), X0
	VMOVHPS (COLUMNS)(COLUMN*const_partitionSize), X0, X0
	VMOVDQU X0, (GRID)
	ADDQ    $matchedGrid__size, GRID
	INCQ    HIT
	CMPQ    HIT, HITS
	JB      hit

done:
	MOVQ KEPT, ret+120(FP)
	RET

#undef GRID
#undef HITS
#undef HIT
#undef KEPT
#undef SETS
#undef TAGS
#undef ROWS
#undef COLUMNS
#undef LOWEST
#undef SET
#undef TAG
#undef COLUMN
#undef ROW

#define SET         DI
#define GRID        SI
#define ROUNDS      CX
#define SUMS        AX
#define SHUFFLES    DX
#define SPOTS       Y0
#define LACKS       Y1 // what each spot leaves for a pair
#define PAIRS0      Y2
#define PAIRS1      Y3
#define PAIRS2      Y4
#define FOUND       Y6
#define ZERO        Y9
#define USED        Y10
#define REPEAT_ROWS Y11
#define DE_BRUIJN   Y12
#define DE_BRUIJN_X X12
#define TARGET      Y13
#define OFFSETS     Y14
#define LEVELS      Y15

// These repeat two of a grid's column quads, which are its lanes 2 and 3.
#define FIRST_COLUMNS 0xaa
#define LAST_COLUMNS  0xff

#define SHUFFLE(field, i) (field+(i)*VECTOR_SIZE)(SHUFFLES)

// Adds up the pairs of spots for vector t.
#define PAIR(t, out) \
	VPSHUFB SHUFFLE(shuffleTable_pairs, 2*t), SPOTS, out  \
	VPSHUFB SHUFFLE(shuffleTable_pairs, 2*t+1), SPOTS, Y5 \
	VPADDB  Y5, out, out

// An average of bytes shifts a comparison's result in at the top of each byte
// of FOUND: it halves the byte, and adds 128 where the comparison gave 255.
#define THIRD(k, pair, before) \
	VPSHUFB  SHUFFLE(shuffleTable_thirds, k), LACKS, Y5 \
	VPCMPEQB pair, Y5, Y5                               \
	VPAVGB   Y5, before, FOUND

#define FOURTH(i, pair, partners) \
	VPSHUFB  SHUFFLE(shuffleTable_fourths, i), partners, Y5 \
	VPADDB   pair, Y5, Y5                                   \
	VPCMPEQB TARGET, Y5, Y5                                 \
	VPAVGB   Y5, FOUND, FOUND

// plainTransversals, for an even number of grids: one in each half of a register.
TEXT ·transversalsAVX2(SB), NOSPLIT, $0-64
	MOVQ           sets_base+0(FP), SET
	MOVQ           grids_base+24(FP), GRID
	MOVQ           grids_len+32(FP), ROUNDS
	MOVQ           s+48(FP), SUMS
	MOVQ           t+56(FP), SHUFFLES
	VBROADCASTI128 blockSums_levels(SUMS), LEVELS
	VBROADCASTI128 blockSums_offsets(SUMS), OFFSETS
	VPBROADCASTB   blockSums_target(SUMS), TARGET
	MOVL           $const_deBruijn, AX
	VMOVQ          AX, DE_BRUIJN_X
	VPBROADCASTW   DE_BRUIJN_X, DE_BRUIJN
	VMOVDQU        shuffleTable_rows(SHUFFLES), REPEAT_ROWS
	VMOVDQU        shuffleTable_used(SHUFFLES), USED
	VPXOR          ZERO, ZERO, ZERO
	SHRQ           $1, ROUNDS
	JZ             done

next:
	// A row quad and a column quad share one bit: the value in that spot.
	VMOVDQU   (GRID), Y0
	VPSHUFD   $FIRST_COLUMNS, Y0, Y1
	VPSHUFD   $LAST_COLUMNS, Y0, Y2
	VPSHUFB   REPEAT_ROWS, Y0, Y0
	VPAND     Y0, Y1, Y1
	VPAND     Y0, Y2, Y2
	VPMULLW   DE_BRUIJN, Y1, Y1
	VPMULLW   DE_BRUIJN, Y2, Y2
	VPSRLW    $12, Y1, Y1 // the top 4 bits
	VPSRLW    $12, Y2, Y2
	VPACKUSWB Y2, Y1, Y0
	VPSHUFB   Y0, LEVELS, SPOTS
	VPSUBB    OFFSETS, SPOTS, SPOTS
	VPSUBB    SPOTS, TARGET, LACKS
	PAIR(0, PAIRS0)
	PAIR(1, PAIRS1)
	PAIR(2, PAIRS2)
	THIRD(0, PAIRS0, ZERO)
	THIRD(1, PAIRS0, FOUND)
	THIRD(2, PAIRS1, FOUND)
	THIRD(3, PAIRS1, FOUND)
	THIRD(4, PAIRS2, FOUND)
	THIRD(5, PAIRS2, FOUND)
	FOURTH(0, PAIRS0, PAIRS1)
	FOURTH(1, PAIRS2, PAIRS2)
	VPAND     USED, FOUND, FOUND
	VMOVDQU   FOUND, (SET)
	ADDQ      $(2*matchedGrid__size), GRID
	ADDQ      $(2*const_pathSetSize), SET
	DECQ      ROUNDS
	JNZ       next

done:
	VZEROUPPER
	RET

#undef SET
#undef GRID
#undef ROUNDS
#undef SUMS
#undef SHUFFLES
#undef SPOTS
#undef LACKS
#undef PAIRS0
#undef PAIRS1
#undef PAIRS2
#undef FOUND
#undef ZERO
#undef USED
#undef REPEAT_ROWS
#undef DE_BRUIJN
#undef DE_BRUIJN_X
#undef TARGET
#undef OFFSETS
#undef LEVELS

#define SOURCE   SI // in the sets at first, and then in the scratch list
#define LEFT     CX
#define PARTNERS DX
#define SCRATCH  DI
#define COUNT    R8
#define KEPT     R9
#define PATHS0   R10
#define PATHS1   R11
#define PATHS2   R12
#define PATHS3   R13

// Appends reg to the scratch list if it has two bits or more.
#define KEEP(reg) \
	MOVQ  reg, (SCRATCH)(KEPT*WORD_SIZE) \
	BLSRQ reg, reg                       \
	CMPQ  reg, $1                        \
	SBBQ  $-1, KEPT

// Counts the partners of the lowest path in reg, and drops that path.
#define COUNT_PARTNERS(reg) \
	TZCNTQ  reg, BX                      \
	BLSRQ   reg, reg                     \
	MOVQ    (PARTNERS)(BX*WORD_SIZE), BX \
	ANDQ    reg, BX                      \
	POPCNTQ BX, BX                       \
	ADDQ    BX, COUNT

// plainPairs, for one word of each set.
TEXT ·pairsBMI(SB), NOSPLIT, $0-72
	MOVQ sets_base+0(FP), SOURCE
	MOVQ sets_len+8(FP), LEFT
	MOVQ word+24(FP), AX
	MOVQ partners+32(FP), PARTNERS
	MOVQ scratch_base+40(FP), SCRATCH
	LEAQ (SOURCE)(AX*WORD_SIZE), SOURCE
	XORL COUNT, COUNT
	XORL KEPT, KEPT
	JMP  fourSets

	// Four loads go ahead of their stores, since some processors are set to
	// hold a load back until the address of every earlier store is known.
loadFourSets:
	MOVQ (0*const_pathSetSize)(SOURCE), PATHS0
	MOVQ (1*const_pathSetSize)(SOURCE), PATHS1
	MOVQ (2*const_pathSetSize)(SOURCE), PATHS2
	MOVQ (3*const_pathSetSize)(SOURCE), PATHS3
	KEEP(PATHS0)
	KEEP(PATHS1)
	KEEP(PATHS2)
	KEEP(PATHS3)
	ADDQ $(4*const_pathSetSize), SOURCE

fourSets:
	SUBQ $4, LEFT
	JAE  loadFourSets
	ADDQ $4, LEFT
	JZ   pass

set:
	MOVQ (SOURCE), PATHS0
	KEEP(PATHS0)
	ADDQ $const_pathSetSize, SOURCE
	DECQ LEFT
	JNZ  set

pass:
	MOVQ  KEPT, LEFT
	MOVQ  SCRATCH, SOURCE
	XORL  KEPT, KEPT
	TESTQ LEFT, LEFT
	JZ    done
	JMP   fourWords

loadFourWords:
	MOVQ (0*WORD_SIZE)(SOURCE), PATHS0
	MOVQ (1*WORD_SIZE)(SOURCE), PATHS1
	MOVQ (2*WORD_SIZE)(SOURCE), PATHS2
	MOVQ (3*WORD_SIZE)(SOURCE), PATHS3
	COUNT_PARTNERS(PATHS0)
	COUNT_PARTNERS(PATHS1)
	COUNT_PARTNERS(PATHS2)
	COUNT_PARTNERS(PATHS3)
	KEEP(PATHS0)
	KEEP(PATHS1)
	KEEP(PATHS2)
	KEEP(PATHS3)
	ADDQ $(4*WORD_SIZE), SOURCE

fourWords:
	SUBQ $4, LEFT
	JAE  loadFourWords
	ADDQ $4, LEFT
	JZ   pass

word:
	MOVQ (SOURCE), PATHS0
	COUNT_PARTNERS(PATHS0)
	KEEP(PATHS0)
	ADDQ $WORD_SIZE, SOURCE
	DECQ LEFT
	JNZ  word
	JMP  pass

done:
	MOVQ COUNT, ret+64(FP)
	RET
