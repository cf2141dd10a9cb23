/* Where the OS puts an add-in. The build checks the sizes, so that it can say by how much. */

OUTPUT_FORMAT("elf32-sh")
ENTRY(_entry)

SECTIONS
{
	. = 0x00300000;
	.text : {
		KEEP(*(.entry))
		. = 0x10;
		KEEP(*(.probe))
		/* Code that runs together lies together, and so does not compete for the cache's lines. */
		*memory.c.o(.text .text.*)
		*wasm-rt.c.o(.text .text.*)
		*libgcc.a:(.text .text.*)
		*(.text.*langpack* .text.*4text4Text* .text.*7Message* .text.*Assets* .text.*from_utf8*)
		*(.text.*3gfx* .text.*7painter*)
		*(.text.*5rules5fight* .text.*5rules4hero5* .text.*4Item4info*)
		*(.text .text.*)
		*(.rodata .rodata.*)
	}

	/* 512 KiB, with the CPU's stack coming down from the top. */
	. = 0x08100000;
	.data : { *(.data .data.*) }
	.bss : {
		_bss_start = .;
		*(.bss .bss.* COMMON)
		. = ALIGN(4);
		_bss_end = .;
	}

	/DISCARD/ : { *(.comment .eh_frame .stack .debug_*) }
}

ASSERT(SIZEOF(.data) == 0, "nothing copies .data to RAM: make variables zero or const")
