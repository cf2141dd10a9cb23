/* Starts the Rust code, and holds the part of it that is compiled for size. */

#include "imports.h"
#include "rust.c"

extern u8 bss_start[], bss_end[];
extern u32 probe_handler(u32 what, u8 *buffer, u32 capacity);

w2c_rust module;
u8 rust_memory[RUST_MEMORY_SIZE] __attribute__((aligned(32)));
u8 shared_area[4180] __attribute__((aligned(32)));

void start(void)
{
	memset(bss_start, 0, (u32)bss_end - (u32)bss_start);
	wasm2c_rust_instantiate(NULL);
	w2c_rust_play();
}

void quit(void)
{
	w2c_rust_quit();
}

void wasm_trap(void)
{
	w2c_rust_trap();
	__builtin_unreachable();
}

u32 probe(u32 what, u8 *buffer, u32 capacity)
{
	return w2c_rust_probe(what, (u32)buffer, capacity);
}

/* Lets the simulator watch both stacks and ask for the game's status, in the file that ships. */
static const struct {
	char magic[8];
	const u8 *cpu_stack_limit;
	const u32 *rust_stack_pointer;
	u32 rust_stack_limit, rust_stack_start;
	u32 (*probe)(u32 what, u8 *buffer, u32 capacity);
	u32 reserved;
} probe_table __attribute__((used, section(".probe"))) = {
	.magic = { 'C', 'A', 'L', 'D', 'P', 'R', 'B', '1' },
	.cpu_stack_limit = bss_end,
	.rust_stack_pointer = &module.w2c_0x5F_stack_pointer,
	.rust_stack_limit = 0,
	.rust_stack_start = RUST_STACK_SIZE,
	.probe = probe_handler,
};
