/* Large numbers made of half blocks. */
#ifndef TERM_GRAPHICS_DIGITS_H
#define TERM_GRAPHICS_DIGITS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    DIGITS_HEIGHT = 3
};

/* In cells. */
int digits_width(int number);

/* The character for a cell, counted from the number's top left; a space outside it. The figures
 * are five halves tall, and with `is_low` they leave the first half free instead of the last. */
uint32_t digits_character(int number, int x, int y, bool is_low);

#endif
