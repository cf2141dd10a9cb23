! Macros for the test add-ins.

	.set	RAM, 0x08100000
	.set	RAM_AS_STACK, 0x8C160000
	.set	X_RAM, 0xE5007000
	.set	LCD, 0xB4000000
	! Results are appended at r14, and so become the first pixels of VRAM.
	.set	VRAM, 0xAC000000

! Loads any constant.
	.macro	li value, register
	.balign	4
	mov.l	.Lconstant\@, \register
	bra	.Lafter\@
	nop
	.balign	4
.Lconstant\@:
	.long	\value
.Lafter\@:
	.endm

! Stores a constant; `size` is b, w or l.
	.macro	poke size, address, value
	li	\address, r1
	li	\value, r0
	mov.\size r0, @r1
	.endm

	.macro	peek size, address
	li	\address, r0
	mov.\size @r0, r0
	.endm

! Makes an OS call. An argument that is left out keeps what its register holds.
	.macro	os number, a, b, c, d
	.ifnb \a
	li	\a, r4
	.endif
	.ifnb \b
	li	\b, r5
	.endif
	.ifnb \c
	li	\c, r6
	.endif
	.ifnb \d
	li	\d, r7
	.endif
	li	\number, r0
	li	0x80020070, r1
	jsr	@r1
	nop
	.endm

! Hands a register to the test.
	.macro	report register=r0
	mov.l	\register, @r14
	add	#4, r14
	.endm

! Full colour and no status bar.
	.macro	claim_screen
	os	0x0921, 1
	os	0x02B7, 3
	os	0x1D7F, 0, 0
	.endm

! Waits in GetKey, and leaves the key's code in r0.
	.macro	get_key
	os	0x0EAB, RAM
	peek	l, RAM
	.endm
