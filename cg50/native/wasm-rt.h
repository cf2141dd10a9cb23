/* What wasm2c's code runs on. It replaces wasm2c's own run-time and preamble.
 *
 * Safe Rust has already checked every index, divisor and function type, so nothing is checked
 * again. Floating point is left out, since the engine has none. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "memory.h"

#define INLINE extern inline __attribute__((gnu_inline, always_inline))

_Noreturn void wasm_trap(void);
#define UNREACHABLE wasm_trap()
#define FUNC_PROLOGUE
#define FUNC_EPILOGUE
#define assert(condition)

/* Memory. WebAssembly is little-endian and this CPU big-endian, so the bytes are stored back to
 * front: a value of any size then reads correctly with one plain load. */

extern uint8_t rust_memory[RUST_MEMORY_SIZE] __attribute__((aligned(32)));

INLINE void *native_address(uint32_t address, uint32_t length)
{
	return (void *)((uintptr_t)rust_memory + RUST_MEMORY_SIZE - length - address);
}

/* An instruction can add up to 60 bytes to an address, but cannot subtract, and here a field lies
 * below its structure's address. So go down in steps of 64, to an anchor that neighbouring fields
 * share, and come back up. */
INLINE void *field_address(uint32_t pointer, uint32_t offset, uint32_t size)
{
	uint32_t span = (offset / 64 + 1) * 64;
	uint8_t *anchor = native_address(pointer, span);
	return anchor + (span - offset - size);
}

/* An access that might be misaligned has been split by wasm-opt, or has this in its offset. Only
 * whole words and pairs of them do. */
#define MISALIGNED (1u << 30)

INLINE uint32_t load_anywhere32(uint32_t address)
{
	uint32_t word;
	__asm__("movua.l @%1, %0"
		: "=z"(word)
		: "r"(native_address(address, 4)), "m"(rust_memory));
	return word;
}

uint64_t load_anywhere64(uint32_t address);
void store_anywhere32(uint32_t address, uint32_t value);
void store_anywhere64(uint32_t address, uint64_t value);

#define LOAD(name, stored, result) \
	INLINE result name(uint32_t pointer, uint32_t offset) \
	{ \
		if (offset >= MISALIGNED) { \
			pointer += offset - MISALIGNED; \
			return sizeof(stored) == 8 ? load_anywhere64(pointer) : load_anywhere32(pointer); \
		} \
		return *(stored *)field_address(pointer, offset, sizeof(stored)); \
	}
#define STORE(name, stored, given) \
	INLINE void name(uint32_t pointer, uint32_t offset, given value) \
	{ \
		if (offset < MISALIGNED) \
			*(stored *)field_address(pointer, offset, sizeof(stored)) = value; \
		else if (sizeof(stored) == 8) \
			store_anywhere64(pointer + (offset - MISALIGNED), value); \
		else \
			store_anywhere32(pointer + (offset - MISALIGNED), value); \
	}

LOAD(i32_load, uint32_t, uint32_t)
LOAD(i32_load8_s, int8_t, uint32_t)
LOAD(i32_load8_u, uint8_t, uint32_t)
LOAD(i32_load16_s, int16_t, uint32_t)
LOAD(i32_load16_u, uint16_t, uint32_t)
LOAD(i64_load, uint64_t, uint64_t)
LOAD(i64_load8_s, int8_t, uint64_t)
LOAD(i64_load8_u, uint8_t, uint64_t)
LOAD(i64_load16_s, int16_t, uint64_t)
LOAD(i64_load16_u, uint16_t, uint64_t)
LOAD(i64_load32_s, int32_t, uint64_t)
LOAD(i64_load32_u, uint32_t, uint64_t)
STORE(i32_store, uint32_t, uint32_t)
STORE(i32_store8, uint8_t, uint32_t)
STORE(i32_store16, uint16_t, uint32_t)
STORE(i64_store, uint64_t, uint64_t)
STORE(i64_store8, uint8_t, uint64_t)
STORE(i64_store16, uint16_t, uint64_t)
STORE(i64_store32, uint32_t, uint64_t)

/* Copies between Rust's memory and ordinary memory, in either direction. */
INLINE void copy_reversed(void *to, const void *from, uint32_t length)
{
	uint8_t *end = (uint8_t *)to + length;
	for (const uint8_t *byte = from; length; length--)
		*--end = *byte++;
}

void rust_fill(uint32_t to, uint32_t value, uint32_t length);
void rust_copy(uint32_t to, uint32_t from, uint32_t length);
void load_constants(uint32_t to, const uint8_t *from, uint32_t length);

#define memory_fill(memory, ...) rust_fill(__VA_ARGS__)
#define memory_copy(to_memory, from_memory, ...) rust_copy(__VA_ARGS__)
#define LOAD_DATA(memory, ...) load_constants(__VA_ARGS__)

typedef char wasm_rt_memory_t;
#define wasm_rt_allocate_memory(...)
#define wasm_rt_free_memory(memory)

/* Function pointers. They index the module's one list of functions, which stays in flash. */

typedef void (*wasm_rt_function_ptr_t)(void);
typedef const void *wasm_rt_func_type_t;
#define FUNC_TYPE_T(name) static const char name[] __attribute__((unused))

typedef wasm_rt_function_ptr_t wasm_elem_segment_expr_t;
typedef const wasm_elem_segment_expr_t *wasm_rt_funcref_table_t;
#define wasm_rt_allocate_funcref_table(...)
#define wasm_rt_free_funcref_table(table)
#define funcref_table_init(table, list, size, first_index, ...) \
	_Static_assert(first_index == 1, "only the null pointer comes before the list"); \
	*(table) = list
#define CALL_INDIRECT(table, c_type, wasm_type, index, instance, ...) \
	((c_type)(table)[(index) - 1])(__VA_ARGS__)

/* Arithmetic that C has no operator for, or leaves undefined. */

#define DIV_U(x, y) ((x) / (y))
#define REM_U(x, y) ((x) % (y))
#define I32_DIV_S(x, y) ((uint32_t)((int32_t)(x) / (int32_t)(y)))
#define I64_DIV_S(x, y) ((uint64_t)((int64_t)(x) / (int64_t)(y)))
#define I32_REM_S(x, y) ((int32_t)(y) == -1 ? 0 : (uint32_t)((int32_t)(x) % (int32_t)(y)))
#define I64_REM_S(x, y) ((int64_t)(y) == -1 ? 0 : (uint64_t)((int64_t)(x) % (int64_t)(y)))
#define I32_ROTL(x, y) ((x) << ((y) & 31) | (x) >> (-(y) & 31))
#define I64_ROTL(x, y) ((x) << ((y) & 63) | (x) >> (-(y) & 63))
#define I32_ROTR(x, y) I32_ROTL(x, -(y))
#define I64_ROTR(x, y) I64_ROTL(x, -(y))
#define I32_CLZ(x) ((x) ? __builtin_clz(x) : 32)
#define I64_CLZ(x) ((x) ? __builtin_clzll(x) : 64)
#define I32_CTZ(x) ((x) ? __builtin_ctz(x) : 32)
#define I64_CTZ(x) ((x) ? __builtin_ctzll(x) : 64)
#define I32_POPCNT(x) __builtin_popcount(x)
#define I64_POPCNT(x) __builtin_popcountll(x)
