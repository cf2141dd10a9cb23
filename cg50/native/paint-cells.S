/* paint_cells: `Display::draw_row` for a run of cells. It is the game's hottest code, and GCC's best
 * takes twice as long.
 *
 * The four ways to colour two pixels go in registers. Each glyph has a routine of 64 bytes that
 * stores the 24 that it needs, and tests nothing. */

#define LINE r1
#define STRIDE r2
#define CELL r3 /* from the lowest byte: glyph, ink, paper */
#define PAPER_PAPER r4
#define PAPER_INK r5
#define INK_PAPER r6
#define INK_INK r7
#define CELLS r8 /* Rust's memory is back to front, so the run is painted from right to left */
#define SHOWN r9
#define COLOURS r10 /* and shade N lies N words below this */
#define CORNER r11
#define COUNT r12
#define GLYPHS r13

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

	.macro	look_up swap, register
	\swap	CELL, r0
	extu.b	r0, r0
	shll2	r0
	neg	r0, r0
	mov.l	@(r0, COLOURS), \register
	.endm

/* paint_cells(last cell, last shown, colours, count, last corner, stride) says if any changed. */
	.section .text.paint_cells, "ax"
	.balign	32
	.global _paint_cells
_paint_cells:
	sts.l	pr, @-r15
	.irp	register, r8, r9, r10, r11, r12, r13
	mov.l	\register, @-r15
	.endr
	mov	r4, CELLS
	mov	r5, SHOWN
	mov	r6, COLOURS
	mov	r7, COUNT
	mov.l	@(28, r15), CORNER
	mov.l	@(32, r15), STRIDE
	mova	.Lglyphs, r0
	mov	r0, GLYPHS
	mov	#0, LINE
.Lnext:
	mov.l	@CELLS+, CELL
	mov.l	@SHOWN+, r0
	cmp/eq	CELL, r0
	bt/s	.Lpainted
	dt	COUNT
	mov.l	CELL, @-SHOWN
	add	#4, SHOWN
	look_up	swap.b, INK_INK
	look_up	swap.w, PAPER_PAPER
	mov	INK_INK, PAPER_INK
	xtrct	PAPER_PAPER, PAPER_INK
	mov	PAPER_PAPER, INK_PAPER
	xtrct	INK_INK, INK_PAPER
	extu.b	CELL, r0
	shll8	r0
	shlr2	r0
	add	GLYPHS, r0
	/* Nothing since `dt` has changed the T bit, and no glyph does. */
	jsr	@r0
	mov	CORNER, LINE
.Lpainted:
	bf/s	.Lnext
	add	#-12, CORNER

	.irp	register, r13, r12, r11, r10, r9, r8
	mov.l	@r15+, \register
	.endr
	lds.l	@r15+, pr
	rts
	mov	LINE, r0

	.balign	32
.Lglyphs:
#define GLYPH(...) glyph __VA_ARGS__
#include "glyphs.inc"

	.ifne	. - .Lglyphs - 256 * 64
	.error	"a routine is not 64 bytes long"
	.endif
