/* The parts of wasm-rt.h that would cost too much flash if each use had its own copy. */

#include "wasm-rt.h"

uint64_t load_anywhere64(uint32_t address)
{
	return (uint64_t)load_anywhere32(address + 4) << 32 | load_anywhere32(address);
}

void store_anywhere32(uint32_t address, uint32_t value)
{
	uint8_t *bytes = native_address(address, 4);
	bytes[0] = value >> 24;
	bytes[1] = value >> 16;
	bytes[2] = value >> 8;
	bytes[3] = value;
}

void store_anywhere64(uint32_t address, uint64_t value)
{
	uint32_t *words = native_address(address, 8);
	if ((uintptr_t)words % 4 == 0) {
		words[0] = value >> 32;
		words[1] = value;
	} else {
		store_anywhere32(address, value);
		store_anywhere32(address + 4, value >> 32);
	}
}

void rust_fill(uint32_t to, uint32_t value, uint32_t length)
{
	memset(native_address(to, length), value, length);
}

void rust_copy(uint32_t to, uint32_t from, uint32_t length)
{
	memmove(native_address(to, length), native_address(from, length), length);
}

void load_constants(uint32_t to, const uint8_t *from, uint32_t length)
{
	copy_reversed(native_address(to, length), from, length);
}
