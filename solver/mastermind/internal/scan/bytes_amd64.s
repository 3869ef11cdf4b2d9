#include "textflag.h"

// Look-up tables for VPSHUFB, 16 bytes each.
DATA lookups<>+0(SB)/8, $0x8040201008040201  // one bit for each of the replies 0-7
DATA lookups<>+8(SB)/8, $0
DATA lookups<>+16(SB)/8, $0                  // one bit for each of the replies 8-15
DATA lookups<>+24(SB)/8, $0x8040201008040201
DATA lookups<>+32(SB)/8, $0x0302020102010100 // the bits set in a nibble
DATA lookups<>+40(SB)/8, $0x0403030203020201
DATA lookups<>+48(SB)/8, $0x150f0a0603010000 // triangular numbers, from index 1
DATA lookups<>+56(SB)/8, $0x000000000000241c
GLOBL lookups<>(SB), RODATA|NOPTR, $64

// The bias that clears the top bit of one run of replies, and sets it in the others.
DATA biases<>+0(SB)/1, $0x40
DATA biases<>+1(SB)/1, $0xe0
DATA biases<>+2(SB)/1, $0xa0
GLOBL biases<>(SB), RODATA|NOPTR, $3

#define SPLAT(value, x, y) \
	MOVQ         value, AX; \
	VMOVD        AX, x;     \
	VPBROADCASTB x, y

// func fillAVX2(row []uint64, features [][2]*uint64)
TEXT ·fillAVX2(SB), NOSPLIT, $0-48
	MOVQ           row_base+0(FP), DI
	MOVQ           row_len+8(FP), R8
	SHLQ           $3, R8
	VBROADCASTI128 lookups<>+48(SB), Y13
	SPLAT($1, X14, Y14)
	SPLAT($0x30, X12, Y12)
	XORQ           BX, BX

vector:
	MOVQ    features_base+24(FP), SI
	MOVQ    features_len+32(FP), CX
	VPXOR   Y0, Y0, Y0              // black pegs
	VMOVDQA Y14, Y1                 // pegs in common, plus one

peg:
	MOVQ   (SI), AX
	MOVQ   8(SI), DX
	VPSUBB (AX)(BX*1), Y0, Y0
	VPSUBB (DX)(BX*1), Y1, Y1
	ADDQ   $16, SI
	DECQ   CX
	JNZ    peg

	VPSHUFB Y1, Y13, Y1
	VPADDB  Y1, Y0, Y0
	VPAND   Y12, Y0, Y1
	VPSLLW  $2, Y1, Y1
	VPADDB  Y1, Y0, Y0
	VMOVDQU Y0, (DI)(BX*1)
	ADDQ    $32, BX
	CMPQ    BX, R8
	JB      vector
	VZEROUPPER
	RET

// MARK sets, in low and high, the bit of each reply in 32 bytes of a row.
#define MARK(at, low, high) \
	VPADDB  at(SI)(AX*8), Y10, Y11; \
	VPSHUFB Y11, Y8, Y12;           \
	VPSHUFB Y11, Y9, Y11;           \
	VPOR    Y12, low, low;          \
	VPOR    Y11, high, high

// POPCOUNT replaces each byte by the number of its bits. Y10 is the table.
#define POPCOUNT(v) \
	VPSRLW  $4, v, Y11;    \
	VPAND   Y13, v, v;     \
	VPAND   Y13, Y11, Y11; \
	VPSHUFB v, Y10, v;     \
	VPSHUFB Y11, Y10, Y11; \
	VPADDB  Y11, v, v

#define COUNT(low, high) \
	POPCOUNT(low);  \
	POPCOUNT(high); \
	VPADDB high, low, low

// func partsAVX2(rows *uint64, offsets []uint32, counts *[8]uint64, runs int) int
TEXT ·partsAVX2(SB), NOSPLIT, $0-56
	MOVQ           rows+0(FP), SI
	MOVQ           offsets_base+8(FP), R8
	MOVQ           offsets_len+16(FP), R9
	MOVQ           counts+32(FP), DI
	MOVQ           runs+40(FP), R11
	LEAQ           biases<>(SB), R12
	VBROADCASTI128 lookups<>+0(SB), Y8
	VBROADCASTI128 lookups<>+16(SB), Y9
	SPLAT($0x0f, X13, Y13)
	VPXOR          Y4, Y4, Y4             // the counts
	VPXOR          Y5, Y5, Y5
	XORQ           BX, BX

run:
	VPBROADCASTB (R12)(BX*1), Y10
	VPXOR        Y0, Y0, Y0
	VPXOR        Y1, Y1, Y1
	VPXOR        Y2, Y2, Y2
	VPXOR        Y3, Y3, Y3
	XORQ         CX, CX

	PCALIGN $32
row:
	MOVL (R8)(CX*4), AX
	MARK(0, Y0, Y1)
	MARK(32, Y2, Y3)
	INCQ CX
	CMPQ CX, R9
	JB   row

	VBROADCASTI128 lookups<>+32(SB), Y10
	COUNT(Y0, Y1)
	COUNT(Y2, Y3)
	VPADDB         Y0, Y4, Y4
	VPADDB         Y2, Y5, Y5
	INCQ           BX
	CMPQ           BX, R11
	JB             run

	VMOVDQU Y4, (DI)
	VMOVDQU Y5, 32(DI)
	VPMAXUB Y4, Y5, Y14

	// The largest byte is the complement of the least word of complements.
	VEXTRACTI128 $1, Y14, X0
	VPMAXUB      X14, X0, X0
	VPCMPEQB     X1, X1, X1
	VPXOR        X1, X0, X0
	VPSRLW       $8, X0, X1
	VPMINUB      X1, X0, X0
	VPHMINPOSUW  X0, X0
	VMOVD        X0, AX
	NOTL         AX
	MOVBQZX      AX, AX
	MOVQ         AX, ret+48(FP)
	VZEROUPPER
	RET

#define MATCH(at, count) \
	VPCMPEQB at(SI)(AX*8), Y8, Y10; \
	VPSUBB   Y10, count, count

#define ADDLEAST(at, count) \
	VPMINUB Y9, count, count;     \
	VPADDB  at(DI), count, count; \
	VMOVDQU count, at(DI)

// func commonAVX2(rows *uint64, offsets []uint32, reply, most int, sums []uint64)
TEXT ·commonAVX2(SB), NOSPLIT, $0-72
	MOVQ rows+0(FP), SI
	MOVQ offsets_base+8(FP), R8
	MOVQ offsets_len+16(FP), R9
	MOVQ sums_base+48(FP), DI
	MOVQ sums_len+56(FP), R10
	SPLAT(reply+32(FP), X8, Y8)
	SPLAT(most+40(FP), X9, Y9)

groups:
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	XORQ  CX, CX

	PCALIGN $32
row:
	MOVL (R8)(CX*4), AX
	MATCH(0, Y0)
	MATCH(32, Y1)
	MATCH(64, Y2)
	MATCH(96, Y3)
	INCQ CX
	CMPQ CX, R9
	JB   row

	ADDLEAST(0, Y0)
	ADDLEAST(32, Y1)
	ADDLEAST(64, Y2)
	ADDLEAST(96, Y3)
	ADDQ $128, SI
	ADDQ $128, DI
	SUBQ $16, R10
	JNZ  groups
	VZEROUPPER
	RET

#define TALLY(reply, count) \
	VPCMPEQB Y14, reply, Y15; \
	VPSUBB   Y15, count, count

// WIDEN adds 32 byte counts to the 16-bit sizes of a cell, kept on the stack.
#define WIDEN(x, y, at) \
	VPMOVZXBW    x, Y14;               \
	VEXTRACTI128 $1, y, x;             \
	VPMOVZXBW    x, Y15;               \
	VPADDW       (at)(SP), Y14, Y14;    \
	VPADDW       (at+32)(SP), Y15, Y15; \
	VMOVDQU      Y14, (at)(SP);         \
	VMOVDQU      Y15, (at+32)(SP)

#define CLEAR(at) \
	VMOVDQU Y0, (at)(SP); \
	VMOVDQU Y0, (at+32)(SP)

// PRICE adds how far a cell's sizes pass the threshold in Y2 to the sums in Y0 and Y1.
#define PRICE(at) \
	VMOVDQU  (at)(SP), Y3;    \
	VMOVDQU  (at+32)(SP), Y4; \
	VPSUBUSW Y2, Y3, Y3;      \
	VPSUBUSW Y2, Y4, Y4;      \
	VPADDW   Y3, Y0, Y0;      \
	VPADDW   Y4, Y1, Y1

// For 32 guesses at a time, and seven replies at a time, count the rows that give
// each reply, in chunks that a byte can count. Then price those seven cells.
//
// func excessAVX2(rows *uint64, offsets []uint32, replies []uint8, thresholds, sums []uint16)
TEXT ·excessAVX2(SB), NOSPLIT, $448-104
	MOVQ rows+0(FP), SI
	MOVQ offsets_base+8(FP), R8
	MOVQ offsets_len+16(FP), R9
	MOVQ sums_base+80(FP), DI
	MOVQ sums_len+88(FP), R10
	LEAQ (DI)(R10*2), R10

vector:
	MOVQ    replies_base+32(FP), R11
	MOVQ    replies_len+40(FP), R12
	VPXOR   Y0, Y0, Y0
	VMOVDQU Y0, (DI)
	VMOVDQU Y0, 32(DI)

batch:
	VPBROADCASTB 0(R11), Y7
	VPBROADCASTB 1(R11), Y8
	VPBROADCASTB 2(R11), Y9
	VPBROADCASTB 3(R11), Y10
	VPBROADCASTB 4(R11), Y11
	VPBROADCASTB 5(R11), Y12
	VPBROADCASTB 6(R11), Y13
	VPXOR        Y0, Y0, Y0
	CLEAR(0)
	CLEAR(64)
	CLEAR(128)
	CLEAR(192)
	CLEAR(256)
	CLEAR(320)
	CLEAR(384)
	XORQ         CX, CX

chunk:
	LEAQ    255(CX), DX
	CMPQ    DX, R9
	CMOVQHI R9, DX
	VPXOR   Y0, Y0, Y0
	VPXOR   Y1, Y1, Y1
	VPXOR   Y2, Y2, Y2
	VPXOR   Y3, Y3, Y3
	VPXOR   Y4, Y4, Y4
	VPXOR   Y5, Y5, Y5
	VPXOR   Y6, Y6, Y6

	PCALIGN $32
row:
	MOVL    (R8)(CX*4), AX
	VMOVDQU (SI)(AX*8), Y14
	TALLY(Y7, Y0)
	TALLY(Y8, Y1)
	TALLY(Y9, Y2)
	TALLY(Y10, Y3)
	TALLY(Y11, Y4)
	TALLY(Y12, Y5)
	TALLY(Y13, Y6)
	INCQ    CX
	CMPQ    CX, DX
	JB      row

	WIDEN(X0, Y0, 0)
	WIDEN(X1, Y1, 64)
	WIDEN(X2, Y2, 128)
	WIDEN(X3, Y3, 192)
	WIDEN(X4, Y4, 256)
	WIDEN(X5, Y5, 320)
	WIDEN(X6, Y6, 384)
	CMPQ CX, R9
	JB   chunk

	MOVQ    thresholds_base+56(FP), AX
	MOVQ    thresholds_len+64(FP), CX
	VMOVDQU (DI), Y0
	VMOVDQU 32(DI), Y1

threshold:
	VPBROADCASTW (AX), Y2
	PRICE(0)
	PRICE(64)
	PRICE(128)
	PRICE(192)
	PRICE(256)
	PRICE(320)
	PRICE(384)
	ADDQ         $2, AX
	DECQ         CX
	JNZ          threshold

	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	ADDQ    $7, R11
	SUBQ    $7, R12
	JNZ     batch

	ADDQ $32, SI
	ADDQ $64, DI
	CMPQ DI, R10
	JB   vector
	VZEROUPPER
	RET
