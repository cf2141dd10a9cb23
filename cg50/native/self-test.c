/* An add-in that checks the compiler. The build runs it in the simulator before trusting one.
 *
 * Debian 12's sh4-linux-gnu-gcc 12.2, for one, drops comparisons when it optimises. The outcome
 * is the last pixel of VRAM: PASSED, or the line of the check that failed. */

#define RUST_MEMORY_SIZE 32
#include "wasm-rt.c"

uint8_t rust_memory[RUST_MEMORY_SIZE] __attribute__((aligned(32)));

#define PASSED 0xFFFF
#define CHECK(condition) \
	if (!(condition)) \
	return __LINE__

/* Stops the compiler from knowing a function's arguments, and so from folding its checks away. */
#define OPAQUE static __attribute__((noipa))

extern uint32_t os_call(uint32_t a, uint32_t b, uint32_t c, uint32_t d, uint32_t number);

OPAQUE uint32_t next_random(uint32_t x)
{
	x ^= x << 13;
	x ^= x >> 17;
	return x ^ x << 5;
}

OPAQUE uint32_t long_division(uint32_t dividend, uint32_t divisor)
{
	uint32_t quotient = 0, rest = 0;
	for (int bit = 31; bit >= 0; bit--) {
		rest = rest << 1 | (dividend >> bit & 1);
		if (rest >= divisor) {
			rest -= divisor;
			quotient |= 1u << bit;
		}
	}
	return quotient;
}

OPAQUE int32_t signed_long_division(int32_t a, int32_t b)
{
	uint32_t x = a, y = b;
	uint32_t quotient = long_division(a < 0 ? -x : x, b < 0 ? -y : y);
	return (a ^ b) < 0 ? -quotient : quotient;
}

OPAQUE uint64_t long_multiplication(uint64_t a, uint64_t b)
{
	uint64_t product = 0;
	for (; b; b >>= 1, a <<= 1)
		product += b & 1 ? a : 0;
	return product;
}

OPAQUE uint32_t rotate_by_steps(uint32_t x, uint32_t steps)
{
	for (; steps; steps--)
		x = x >> 31 ? x * 2 + 1 : x * 2;
	return x;
}

OPAQUE uint32_t choose(uint32_t index)
{
	switch (index) {
	case 0: return next_random(1);
	case 1: return long_division(91, 7);
	case 2: return rotate_by_steps(3, 4);
	case 3: return 1000;
	case 4: return long_multiplication(6, 7);
	case 5: return signed_long_division(9, -3);
	default: return index;
	}
}

/* Each operation, against the same thing done the long way. */
OPAQUE int check_arithmetic(uint32_t a, uint32_t b)
{
	uint64_t wide = (uint64_t)a << 32 | b;
	uint32_t divisor = (b >> (a % 31 + 1)) | 1;
	int32_t signed_divisor = a & 256 ? -divisor : divisor;
	uint32_t quotient = signed_long_division(a, signed_divisor);
	CHECK(DIV_U(a, divisor) == long_division(a, divisor));
	CHECK(I32_DIV_S(a, signed_divisor) == quotient);
	CHECK(I32_REM_S(a, signed_divisor) == a - quotient * signed_divisor);
	CHECK(a / 10 == long_division(a, 10));
	CHECK(wide * wide == long_multiplication(wide, wide));
	CHECK(long_multiplication(wide / divisor, divisor) + wide % divisor == wide);
	CHECK(wide << (a & 63) == long_multiplication(wide, 1ull << (a & 63)));
	CHECK(I32_ROTL(a, b) == rotate_by_steps(a, b & 31));
	CHECK(I32_ROTR(a, b) == rotate_by_steps(a, 32 - (b & 31)));
	CHECK(divisor << I32_CLZ(divisor) >> 31 == 1 && I32_CTZ(divisor << 1) == 1);
	return PASSED;
}

/* Rust's memory must read as little-endian. */
OPAQUE int check_byte_order(uint32_t address)
{
	i64_store(address, 0, 0x8877665544332211u);
	CHECK(i32_load(address, 4) == 0x88776655u);
	CHECK(i32_load16_s(address, 6) == 0xFFFF8877u);
	CHECK(i32_load8_u(address, 1) == 0x22);
	CHECK(i32_load8_s(address, 7) == 0xFFFFFF88u);
	return PASSED;
}

OPAQUE int check_misaligned(uint32_t address)
{
	i64_store(address, MISALIGNED + 1, 0x8877665544332211u + address);
	CHECK(i32_load8_u(address, 1) == 0x11 + address && i32_load8_u(address, 8) == 0x88);
	CHECK(i32_load(address, MISALIGNED + 2) == 0x55443322u);
	i32_store(address, MISALIGNED + 1, 0xDDCCBBAAu);
	CHECK(i64_load(address, MISALIGNED + 1) == 0x88776655DDCCBBAAu);
	return PASSED;
}

/* Our own memmove and memset, at every alignment and overlap. */
OPAQUE int check_copies(uint32_t to, uint32_t from, uint32_t length)
{
	uint8_t moved[64], filled[64];
	for (uint32_t i = 0; i < 64; i++)
		moved[i] = filled[i] = i;
	memmove(moved + to, moved + from, length);
	memset(filled + to, 0x1AB, length);
	for (uint32_t i = 0; i < 64; i++) {
		CHECK(moved[i] == (i - to < length ? i - to + from : i));
		CHECK(filled[i] == (i - to < length ? 0xAB : i));
	}
	return PASSED;
}

static int check_all(void)
{
	static const uint32_t choices[] = { 270369, 13, 48, 1000, 42, -3, 6 };
	for (uint32_t i = 0; i < 7; i++)
		CHECK(choose(i) == choices[i]);

	int outcome = check_byte_order(8);
	for (uint32_t address = 0; address < 8 && outcome == PASSED; address++)
		outcome = check_misaligned(address);
	for (uint32_t i = 0, x = 1; i < 300 && outcome == PASSED; i++, x = next_random(next_random(x)))
		outcome = check_arithmetic(x, next_random(x));
	for (uint32_t i = 0; i < 8 * 8 * 48 && outcome == PASSED; i++)
		outcome = check_copies(i % 8, i / 8 % 8, i / 64);
	return outcome;
}

void start(void)
{
	enum { GET_VRAM_ADDRESS = 0x01E6, ENABLE_COLOUR = 0x0921, GET_KEY = 0x0EAB };
	uint16_t *vram = (uint16_t *)os_call(0, 0, 0, 0, GET_VRAM_ADDRESS);
	vram[384 * 216 - 1] = check_all();
	os_call(1, 0, 0, 0, ENABLE_COLOUR);
	for (uint32_t key;;)
		os_call((uint32_t)&key, 0, 0, 0, GET_KEY);
}
