/* Large numbers made of half blocks, for tiles on which a character would be a speck. */
#ifndef TERM_GRAPHICS_DIGITS_H
#define TERM_GRAPHICS_DIGITS_H

#include <stdint.h>

enum {
    DIGITS_HEIGHT = 3
};

/* In cells. */
int digits_width(int number);

/* The character for a cell, counted from the number's top left; a space outside it. The figures
 * are five halves tall, and leave the first half free. */
uint32_t digits_character(int number, int x, int y);

#endif
