/* The part of the Rust code that is compiled for speed. */

#include "imports.h"
#include "rust-hot.c"
