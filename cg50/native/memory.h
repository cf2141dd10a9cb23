/* The part of the C library that the add-in and GCC need. */
#pragma once

#include <stddef.h>

void *memmove(void *to, const void *from, size_t length);
void *memcpy(void *to, const void *from, size_t length);
void *memset(void *to, int value, size_t length);
