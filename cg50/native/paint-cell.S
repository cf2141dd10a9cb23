/* paint_cell(corner, stride, rows, colours): paints a 6x8 cell, two pixels to a store.
 *
 * This is the game's hottest code, and GCC's best takes twice as long. The four ways to colour
 * two pixels sit in registers, and each of the 64 possible rows has a routine that stores the
 * three it needs. */

#define LINE r4
#define STRIDE r5
#define ROWS r6 /* 8 bytes of Rust's memory, so the last row comes first */
#define INK_PAPER r7
#define PAPER_INK r1
#define INK_INK r2
#define PAPER_PAPER r3

	.text
	.balign	4
	.global _paint_cell
_paint_cell:
	mov	ROWS, r1
	movua.l	@r1+, r0
	mov	r0, r2
	movua.l	@r1, r0
	or	r2, r0
	tst	r0, r0
	swap.w	INK_PAPER, PAPER_INK
	mov	PAPER_INK, PAPER_PAPER
	bf/s	.Lhas_ink
	xtrct	INK_PAPER, PAPER_PAPER

	.rept	8
	mov.l	PAPER_PAPER, @LINE
	mov.l	PAPER_PAPER, @(4, LINE)
	mov.l	PAPER_PAPER, @(8, LINE)
	add	STRIDE, LINE
	.endr
	rts
	nop

.Lhas_ink:
	mov	INK_PAPER, INK_INK
	xtrct	PAPER_INK, INK_INK
	sts.l	pr, @-r15
	sub	STRIDE, LINE
	.irp	row, 7, 6, 5, 4, 3, 2, 1, 0
	mov.b	@(\row, ROWS), r0
	and	#63, r0
	shll2	r0
	shll	r0
	add	#.Lroutines - 1f, r0
	bsrf	r0
	add	STRIDE, LINE
1:
	.endr
	lds.l	@r15+, pr
	rts
	nop

/* 8 bytes each, in the order of the row's bits. */
.Lroutines:
	.irp	left, PAPER_PAPER, PAPER_INK, INK_PAPER, INK_INK
	.irp	middle, PAPER_PAPER, PAPER_INK, INK_PAPER, INK_INK
	.irp	right, PAPER_PAPER, PAPER_INK, INK_PAPER, INK_INK
	mov.l	\left, @LINE
	mov.l	\middle, @(4, LINE)
	rts
	mov.l	\right, @(8, LINE)
	.endr
	.endr
	.endr
