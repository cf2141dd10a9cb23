/* The engine's text and art, which stay in flash. */

	.section .rodata
	.balign	4
	.global _assets_start, _assets_end
_assets_start:
	.incbin	"assets-reversed.bin"
_assets_end:
