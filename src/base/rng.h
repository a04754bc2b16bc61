/* Random numbers from a seed, by SplitMix64. Every deal follows from them, so they never change. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdint.h>

struct rng {
    uint64_t state;
};

/* Scrambles the bits of a value, one to one. */
static inline uint64_t rng_mix(uint64_t value)
{
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9U;
    value = (value ^ value >> 27) * 0x94d049bb133111ebU;
    return value ^ value >> 31;
}

struct rng rng_seeded(uint64_t seed);
uint64_t rng_next(struct rng *rng);

/* Uniform from 0 to bound - 1. */
int rng_below(struct rng *rng, int bound);

/* Fisher-Yates. */
void rng_shuffle(struct rng *rng, uint8_t *items, int count);

#endif
