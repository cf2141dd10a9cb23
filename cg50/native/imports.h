/* Gives the Rust code what src/native.rs declares. It is all inline, so that a store to the screen
 * is one instruction, not a call. */
#pragma once

#include "rust.h"

extern w2c_rust module;
extern u8 shared_area[];
/* The assets are stored back to front, like Rust's memory, so that a plain copy reads them. */
extern const u8 assets_start[], assets_end[];
extern u32 os_call(u32 a, u32 b, u32 c, u32 d, u32 number);
extern const u8 *first_letter_row;
extern void quit_handler(void);
extern u32 paint_cells(u32 *cells, u32 *shown, u32 *colours, u32 count, u32 corner, u32 stride);

#define IMPORT(result, name, ...) \
	extern inline __attribute__((gnu_inline, always_inline)) \
	result w2c_native_##name(struct w2c_native *unused, ##__VA_ARGS__)

IMPORT(u32, syscall, u32 a, u32 b, u32 c, u32 d, u32 number) { return os_call(a, b, c, d, number); }

IMPORT(u32, load32, u32 address) { return *(u32 *)address; }
IMPORT(void, store16, u32 address, u32 value) { *(u16 *)address = value; }
IMPORT(void, store32, u32 address, u32 value) { *(u32 *)address = value; }

IMPORT(u32, peek16, u32 address) { return *(volatile u16 *)address; }
IMPORT(u32, peek32, u32 address) { return *(volatile u32 *)address; }
IMPORT(void, poke16, u32 address, u32 value) { *(volatile u16 *)address = value; }
IMPORT(void, poke32, u32 address, u32 value) { *(volatile u32 *)address = value; }
IMPORT(void, synchronise) { __asm__ volatile("synco" : : : "memory"); }

IMPORT(void, copy_in, u32 to, u32 from, u32 length)
{
	copy_reversed(native_address(to, length), (u8 *)from, length);
}

IMPORT(void, copy_out, u32 to, u32 from, u32 length)
{
	copy_reversed((u8 *)to, native_address(from, length), length);
}

IMPORT(u32, merge_out, u32 to, u32 from, u32 length)
{
	const u8 *byte = native_address(from, length);
	u32 difference = 0;
	for (u8 *end = (u8 *)to + length; length; length--) {
		difference |= *--end ^ *byte;
		*end = *byte++;
	}
	return difference;
}

IMPORT(u32, paint_cells, u32 cells, u32 shown, u32 colours, u32 count, u32 corner, u32 stride)
{
	return paint_cells(native_address(cells, 4 * count), native_address(shown, 4 * count),
			   native_address(colours, 4), count, corner + 12 * (count - 1), stride);
}

IMPORT(void, lend_letters, u32 bitmaps) { first_letter_row = native_address(bitmaps, 1); }

IMPORT(void, copy_assets, u32 to, u32 offset, u32 length)
{
	memmove(native_address(to, length), (u8 *)((u32)assets_end - offset - length), length);
}

IMPORT(u32, assets_size) { return (u32)assets_end - (u32)assets_start; }
IMPORT(u32, quit_handler) { return (u32)quit_handler; }
IMPORT(u32, shared_area) { return (u32)shared_area; }
