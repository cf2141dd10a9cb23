/* Copying and filling by whole words, whatever the alignment. */

#include "memory.h"

#include <stdint.h>

/* Below this, aligning the destination costs more than it saves. */
#define WORTH_ALIGNING 8

/* MOVUA is the one instruction that may read a misaligned word. */
static inline uint32_t take_word(const uint8_t **from)
{
	uint32_t word;
	__asm__ volatile("movua.l @%1+, %0" : "=z"(word), "+r"(*from) : : "memory");
	return word;
}

static inline void copy_upwards(uint8_t *to, const uint8_t *from, size_t length)
{
	if (length >= WORTH_ALIGNING) {
		for (; (uintptr_t)to & 3; length--)
			*to++ = *from++;
		uint32_t *word = (uint32_t *)to;
		for (size_t blocks = length / 16; blocks; blocks--, word += 4) {
			word[0] = take_word(&from);
			word[1] = take_word(&from);
			word[2] = take_word(&from);
			word[3] = take_word(&from);
		}
		for (size_t words = length / 4 % 4; words; words--)
			*word++ = take_word(&from);
		to = (uint8_t *)word;
		length %= 4;
	}
	for (; length; length--)
		*to++ = *from++;
}

static inline void copy_downwards(uint8_t *to, const uint8_t *from, size_t length)
{
	for (; length && (uintptr_t)(to + length) & 3; length--)
		to[length - 1] = from[length - 1];
	for (; length >= 4; length -= 4) {
		const uint8_t *last = from + length - 4;
		*(uint32_t *)(to + length - 4) = take_word(&last);
	}
	for (; length; length--)
		to[length - 1] = from[length - 1];
}

void *memmove(void *to, const void *from, size_t length)
{
	if ((uintptr_t)to - (uintptr_t)from >= length)
		copy_upwards(to, from, length);
	else
		copy_downwards(to, from, length);
	return to;
}

void *memcpy(void *to, const void *from, size_t length) __attribute__((alias("memmove")));

void *memset(void *to, int value, size_t length)
{
	uint8_t *end = (uint8_t *)to + length;
	if (length >= WORTH_ALIGNING) {
		for (; (uintptr_t)end & 3; length--)
			*--end = value;
		uint32_t *word = (uint32_t *)end;
		uint32_t pattern = (uint8_t)value * 0x01010101u;
		for (size_t blocks = length / 32; blocks; blocks--) {
			word -= 8;
			word[0] = word[1] = word[2] = word[3] = pattern;
			word[4] = word[5] = word[6] = word[7] = pattern;
		}
		for (size_t words = length / 4 % 8; words; words--)
			*--word = pattern;
		end = (uint8_t *)word;
		length %= 4;
	}
	for (; length; length--)
		*--end = value;
	return to;
}
