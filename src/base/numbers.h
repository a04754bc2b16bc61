/* Arithmetic on integers that C lacks. It is inline for the sake of the solvers' inner loops. */
#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

#include <stdint.h>

/* A time that never comes. */
#define NEVER INT64_MAX

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

static inline int64_t min_int64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max_int64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int sign_of(int value)
{
    return (value > 0) - (value < 0);
}

/* To the nearest whole number, and a half upward. Neither is negative. */
static inline int64_t divide_rounding(int64_t dividend, int64_t divisor)
{
    return (dividend + divisor / 2) / divisor;
}

/* `value` brought into 0 to count - 1, also from below. */
static inline int wrap_int(int value, int count)
{
    return (value % count + count) % count;
}

/* Counts the decimal digits of a number that is not negative. */
static inline int count_digits(int number)
{
    int digits = 1;
    for (; number > 9; number /= 10)
        digits++;
    return digits;
}

/* `bits` is not 0. */
static inline int lowest_bit(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

/* `bits` is not 0. */
static inline int highest_bit(uint64_t bits)
{
    return 63 - __builtin_clzll(bits);
}

/* Spelled out, because the builtin is a library call on baseline x86-64. */
static inline int count_bits(uint32_t bits)
{
    bits -= bits >> 1 & 0x55555555U;
    bits = (bits & 0x33333333U) + (bits >> 2 & 0x33333333U);
    return (int)(((bits + (bits >> 4)) & 0x0f0f0f0fU) * 0x01010101U >> 24);
}

#endif
