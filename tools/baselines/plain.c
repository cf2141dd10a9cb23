/* An add-in that draws 66x28 cells at each key, with one test for each pixel.
 *
 * The cells go round printable ASCII. Those that VRAM lacks land on its last column and row. */

#include <stdint.h>

#define GLYPH(...) { __VA_ARGS__ },
static const uint8_t font[][8] = {
#include "glyphs.inc"
};

extern uint32_t os_call(uint32_t a, uint32_t b, uint32_t c, uint32_t d, uint32_t number);

__attribute__((noipa)) static void draw_all(uint16_t *vram, uint16_t ink, uint16_t paper)
{
	int glyph = 0;
	for (int row = 0; row < 28; row++) {
		for (int column = 0; column < 66; column++) {
			int left = (column < 63 ? column : 63) * 6, top = (row < 26 ? row : 26) * 8;
			uint16_t *line = vram + top * 384 + left;
			for (int y = 0; y < 8; y++, line += 384) {
				unsigned bits = font[glyph][y];
#pragma GCC unroll 6
				for (int x = 0; x < 6; x++)
					line[x] = bits & 0x20 >> x ? ink : paper;
			}
			glyph = glyph == 94 ? 0 : glyph + 1;
		}
	}
}

void start(void)
{
	enum { GET_VRAM_ADDRESS = 0x01E6, ENABLE_COLOUR = 0x0921, GET_KEY = 0x0EAB };
	uint16_t *vram = (uint16_t *)os_call(0, 0, 0, 0, GET_VRAM_ADDRESS);
	os_call(1, 0, 0, 0, ENABLE_COLOUR);
	for (uint32_t key;;) {
		draw_all(vram, 0xFFFF, 0x001F);
		os_call((uint32_t)&key, 0, 0, 0, GET_KEY);
	}
}
