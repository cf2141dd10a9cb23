/* paint_cells: `Display::draw_row` for a run of cells. It is the game's hottest code, and GCC's best
 * takes twice as long.
 *
 * The four ways to colour two pixels go in registers. Each glyph has a routine of 64 bytes that
 * stores the 24 that it needs, and tests nothing. A store to VRAM takes as long as 13 instructions,
 * so a second routine stores only the pairs that have ink. It serves where the paper stays, and a
 * glyph comes, goes or changes its ink.
 *
 * The last code is for the letters of other alphabets, whose pixels are in RAM. Its cells never have
 * a top byte of 0, so one that comes or goes is painted whole. */

#define LINE r1
#define STRIDE r2
#define CELL r3 /* from the lowest byte: glyph, ink, paper, 128 + slot */
#define PAPER_PAPER r4
#define PAPER_INK r5
#define INK_PAPER r6
#define INK_INK r7
#define CELLS r8 /* Rust's memory is back to front, so the run is painted from right to left */
#define SHOWN r9
#define COLOURS r10 /* and shade N lies N words below this */
#define CORNER r11
#define END r12
#define GLYPHS r13
#define PAPER_BIT r14 /* the lowest of a cell's paper */

	.macro	pair bits, offset
	.if	(\bits & 3) == 0
	mov.l	PAPER_PAPER, @(\offset, LINE)
	.elseif	(\bits & 3) == 1
	mov.l	PAPER_INK, @(\offset, LINE)
	.elseif	(\bits & 3) == 2
	mov.l	INK_PAPER, @(\offset, LINE)
	.else
	mov.l	INK_INK, @(\offset, LINE)
	.endif
	.endm

	.macro	glyph a, b, c, d, e, f, g, last
	.irp	row, \a, \b, \c, \d, \e, \f, \g
	pair	\row>>4, 0
	pair	\row>>2, 4
	pair	\row, 8
	add	STRIDE, LINE
	.endr
	pair	\last>>4, 0
	pair	\last>>2, 4
	rts
	pair	\last, 8
	.endm

	.macro	inked_pair bits, offset
	.if	(\bits & 3) != 0
	.rept	.Llines_skipped
	add	STRIDE, LINE
	.endr
	.set	.Llines_skipped, 0
	pair	\bits, \offset
	.endif
	.endm

	.macro	inked rows:vararg
	.subsection 1
	.word	.Link\@ - .Lglyphs
	.subsection 3
.Link\@:
	.set	.Llines_skipped, 0
	.irp	row, \rows
	inked_pair \row>>4, 0
	inked_pair \row>>2, 4
	inked_pair \row, 8
	.set	.Llines_skipped, .Llines_skipped + 1
	.endr
	rts
	nop
	.endm

	.macro	look_up swap, register
	\swap	CELL, r0
	extu.b	r0, r0
	shll2	r0
	neg	r0, r0
	mov.l	@(r0, COLOURS), \register
	.endm

	.macro	mix_colours
	look_up	swap.b, INK_INK
	look_up	swap.w, PAPER_PAPER
	mov	INK_INK, PAPER_INK
	xtrct	PAPER_PAPER, PAPER_INK
	mov	PAPER_PAPER, INK_PAPER
	xtrct	INK_INK, INK_PAPER
	.endm

/* paint_cells(last cell, last shown, colours, count, last corner, stride) says if any changed. */
	.section .text.paint_cells, "ax"
	.balign	32
	.global _paint_cells
_paint_cells:
	sts.l	pr, @-r15
	.irp	register, r8, r9, r10, r11, r12, r13, r14
	mov.l	\register, @-r15
	.endr
	mov	r4, CELLS
	mov	r5, SHOWN
	mov	r6, COLOURS
	mov	r7, END
	shll2	END
	add	CELLS, END
	mov.l	@(32, r15), CORNER
	add	#12, CORNER
	mov.l	@(36, r15), STRIDE
	mova	.Lglyphs, r0
	mov	r0, GLYPHS
	mov	#1, PAPER_BIT
	shll16	PAPER_BIT
	mov	#0, LINE
.Lnext:
	mov.l	@CELLS+, CELL
	mov.l	@SHOWN+, r0
	cmp/eq	CELL, r0
	bt/s	.Lpainted
	add	#-12, CORNER
	mov.l	CELL, @-SHOWN
	xor	CELL, r0
	cmp/hs	PAPER_BIT, r0
	bf/s	.Lsame_paper
	add	#4, SHOWN
.Lwhole:
	mix_colours
	extu.b	CELL, r0
	shll8	r0
	shlr2	r0
.Lcall:
	add	GLYPHS, r0
	jsr	@r0
	mov	CORNER, LINE
.Lpainted:
	cmp/eq	CELLS, END
	bf	.Lnext

	.irp	register, r14, r13, r12, r11, r10, r9, r8
	mov.l	@r15+, \register
	.endr
	lds.l	@r15+, pr
	rts
	mov	LINE, r0

	/* Here LINE is first how the two glyphs differ, then the one whose ink is stored. A space is 0. */
.Lsame_paper:
	extu.b	r0, LINE
	extu.b	CELL, r0
	tst	r0, r0
	bf	.Lhas_ink
	look_up	swap.w, PAPER_INK
	mov	PAPER_INK, INK_PAPER
	bra	.Lonly_ink
	mov	PAPER_INK, INK_INK
.Lhas_ink:
	cmp/eq	LINE, r0
	bt	.Lnew_ink
	tst	LINE, LINE
	bf	.Lwhole
.Lnew_ink:
	mov	r0, LINE
	mix_colours
.Lonly_ink:
	mova	.Linked, r0
	add	LINE, LINE
	bra	.Lcall
	mov.w	@(r0, LINE), r0

	/* Where each glyph's second routine is, from the first ones. */
	.subsection 1
	.balign	4
.Linked:
#define GLYPH(...) inked __VA_ARGS__
#include "glyphs.inc"
#undef GLYPH
	.subsection 1
	.word	255 * 64

	.subsection 2
	.balign	32
.Lglyphs:
#define GLYPH(...) glyph __VA_ARGS__
#include "glyphs.inc"

	.ifne	. - .Lglyphs - 255 * 64
	.error	"a routine is not 64 bytes long"
	.endif

	.macro	stacked_pair offset
	and	#12, r0
	mov.l	@(r0, r15), r0
	mov.l	r0, @(\offset, LINE)
	.endm

/* Code 255 paints the slot. With the four pairs on the stack, their registers are free. */
	.irp	register, INK_INK, INK_PAPER, PAPER_INK, PAPER_PAPER
	mov.l	\register, @-r15
	.endr
	mov.l	.Lfirst_letter_row, r4
	mov.l	@r4, r4
	shll	CELL
	shlr16	CELL
	shlr8	CELL
	shll2	CELL
	sub	CELL, r4
	mov	#8, r5
.Lrow:
	mov.b	@r4, r6
	add	#-1, r4
	mov	r6, r0
	shlr2	r0
	stacked_pair 0
	mov	r6, r0
	stacked_pair 4
	mov	r6, r0
	shll2	r0
	stacked_pair 8
	dt	r5
	bf/s	.Lrow
	add	STRIDE, LINE
	rts
	add	#16, r15

	.balign	4
.Lfirst_letter_row:
	.long	_first_letter_row

	.comm	_first_letter_row, 4, 4
