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

// func partsAVX2(rows *uint64, offsets []uint32, counts []uint64, runs, enough int) int
TEXT ·partsAVX2(SB), NOSPLIT, $0-80
	MOVQ           rows+0(FP), SI
	MOVQ           offsets_base+8(FP), R8
	MOVQ           offsets_len+16(FP), R9
	MOVQ           counts_base+32(FP), DI
	MOVQ           counts_len+40(FP), R10
	LEAQ           (DI)(R10*8), R10
	MOVQ           runs+56(FP), R11
	LEAQ           biases<>(SB), R12
	VBROADCASTI128 lookups<>+0(SB), Y8
	VBROADCASTI128 lookups<>+16(SB), Y9
	SPLAT($0x0f, X13, Y13)
	MOVQ           $128, DX
	SUBQ           enough+64(FP), DX
	SPLAT(DX, X15, Y15)                   // sets the top bit of a count that is enough
	VPXOR          Y14, Y14, Y14          // the most parts so far

block:
	XORQ BX, BX

run:
	VPBROADCASTB (R12)(BX*1), Y10
	VPXOR        Y0, Y0, Y0
	VPXOR        Y1, Y1, Y1
	VPXOR        Y2, Y2, Y2
	VPXOR        Y3, Y3, Y3
	VPXOR        Y4, Y4, Y4
	VPXOR        Y5, Y5, Y5
	VPXOR        Y6, Y6, Y6
	VPXOR        Y7, Y7, Y7
	XORQ         CX, CX

	PCALIGN $32
row:
	MOVL (R8)(CX*4), AX
	MARK(0, Y0, Y1)
	MARK(32, Y2, Y3)
	MARK(64, Y4, Y5)
	MARK(96, Y6, Y7)
	INCQ CX
	CMPQ CX, R9
	JB   row

	VBROADCASTI128 lookups<>+32(SB), Y10
	COUNT(Y0, Y1)
	COUNT(Y2, Y3)
	COUNT(Y4, Y5)
	COUNT(Y6, Y7)
	TESTQ          BX, BX
	JZ             store
	VPADDB         (DI), Y0, Y0
	VPADDB         32(DI), Y2, Y2
	VPADDB         64(DI), Y4, Y4
	VPADDB         96(DI), Y6, Y6

store:
	VMOVDQU Y0, (DI)
	VMOVDQU Y2, 32(DI)
	VMOVDQU Y4, 64(DI)
	VMOVDQU Y6, 96(DI)
	INCQ    BX
	CMPQ    BX, R11
	JB      run

	VPMAXUB   Y2, Y0, Y0
	VPMAXUB   Y6, Y4, Y4
	VPMAXUB   Y4, Y0, Y0
	VPMAXUB   Y0, Y14, Y14
	VPADDB    Y15, Y14, Y0
	VPMOVMSKB Y0, AX
	TESTL     AX, AX
	JNZ       done
	ADDQ      $128, SI
	ADDQ      $128, DI
	CMPQ      DI, R10
	JB        block

done:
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
	MOVQ         AX, ret+72(FP)
	VZEROUPPER
	RET

// func betweenAVX2(counts []uint64, least, most int, found *uint64)
TEXT ·betweenAVX2(SB), NOSPLIT, $0-48
	MOVQ counts_base+0(FP), SI
	MOVQ counts_len+8(FP), CX
	MOVQ found+40(FP), DI
	SPLAT(least+24(FP), X1, Y1)
	SPLAT(most+32(FP), X2, Y2)

vector:
	VMOVDQU   (SI), Y0
	VPCMPGTB  Y0, Y1, Y3
	VPCMPGTB  Y2, Y0, Y0
	VPOR      Y3, Y0, Y0
	VPMOVMSKB Y0, AX
	NOTL      AX
	MOVL      AX, (DI)
	ADDQ      $32, SI
	ADDQ      $4, DI
	SUBQ      $4, CX
	JNZ       vector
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

group:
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
	JNZ     group

	ADDQ $32, SI
	ADDQ $64, DI
	CMPQ DI, R10
	JB   vector
	VZEROUPPER
	RET
