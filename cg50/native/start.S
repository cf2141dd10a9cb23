/* The add-in's first bytes, and the crossings between it and the OS. */

	.section .entry, "ax"
	.global _entry
_entry:
	mov.l	1f, r0
	jmp	@r0
	nop
	.balign	4
1:	.long	_start

	.text
	.balign	4

/* os_call(a, b, c, d, number): the OS wants the number in r0, and returns to our caller. */
	.global _os_call
_os_call:
	mov.l	1f, r1
	jmp	@r1
	mov.l	@r15, r0
	.balign	4
1:	.long	0x80020070

/* The OS expects a function to keep MACH and MACL, which GCC's code does not. */
	.macro	callback name, function
	.section .text.\name, "ax"
	.balign	4
	.global \name
\name:
	sts.l	pr, @-r15
	sts.l	mach, @-r15
	mov.l	1f, r0
	jsr	@r0
	sts.l	macl, @-r15
	lds.l	@r15+, macl
	lds.l	@r15+, mach
	lds.l	@r15+, pr
	rts
	nop
	.balign	4
1:	.long	\function
	.endm

	callback _quit_handler, _quit
	callback _probe_handler, _probe
