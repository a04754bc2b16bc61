#include "store/host/fingerprint.h"

#include <math.h>
#include <string.h>

/* SHA-256, as FIPS 180-4 defines it. */
enum {
    BLOCK_BYTES = 64,
    LENGTH_BYTES = 8,
    ROUNDS = 64,
    WORDS = 8
};

struct hash {
    uint32_t state[WORDS], constants[ROUNDS];
    uint32_t schedule[ROUNDS]; /* starts with the block that is being filled */
    uint64_t length;
};

static uint32_t fraction_of(double root)
{
    return (uint32_t)ldexp(root - floor(root), 32);
}

/* Its constants are the fractions of the square and cube roots of the first primes. */
static struct hash hash_start(void)
{
    struct hash hash = {0};
    for (int number = 2, primes = 0; primes < ROUNDS; number++) {
        int divisor = 2;
        while (number % divisor != 0)
            divisor++;
        if (divisor < number)
            continue;
        if (primes < WORDS)
            hash.state[primes] = fraction_of(sqrt(number));
        hash.constants[primes++] = fraction_of(cbrt(number));
    }
    return hash;
}

static uint32_t turn(uint32_t word, int bits)
{
    return word >> bits | word << (32 - bits);
}

static void take_block(struct hash *hash)
{
    uint32_t *w = hash->schedule;
    uint32_t v[WORDS];
    for (int i = BLOCK_BYTES / 4; i < ROUNDS; i++)
        w[i] = w[i - 16] + (turn(w[i - 15], 7) ^ turn(w[i - 15], 18) ^ w[i - 15] >> 3) + w[i - 7] +
               (turn(w[i - 2], 17) ^ turn(w[i - 2], 19) ^ w[i - 2] >> 10);
    memcpy(v, hash->state, sizeof v);
    for (int i = 0; i < ROUNDS; i++) {
        uint32_t choice = (v[4] & v[5]) ^ (~v[4] & v[6]);
        uint32_t majority = (v[0] & v[1]) ^ (v[0] & v[2]) ^ (v[1] & v[2]);
        uint32_t first = v[7] + (turn(v[4], 6) ^ turn(v[4], 11) ^ turn(v[4], 25)) + choice +
                         hash->constants[i] + w[i];
        uint32_t second = (turn(v[0], 2) ^ turn(v[0], 13) ^ turn(v[0], 22)) + majority;
        memmove(v + 1, v, sizeof v - sizeof *v);
        v[4] += first;
        v[0] = first + second;
    }
    for (int i = 0; i < WORDS; i++)
        hash->state[i] += v[i];
}

static void hash_add(struct hash *hash, uint8_t byte)
{
    uint32_t *word = &hash->schedule[hash->length % BLOCK_BYTES / 4];
    *word = *word << 8 | byte;
    hash->length++;
    if (hash->length % BLOCK_BYTES == 0)
        take_block(hash);
}

static void hash_finish(struct hash *hash, uint8_t digest[4 * WORDS])
{
    uint64_t bits = 8 * hash->length;
    hash_add(hash, 0x80);
    while (hash->length % BLOCK_BYTES != BLOCK_BYTES - LENGTH_BYTES)
        hash_add(hash, 0);
    for (int i = LENGTH_BYTES - 1; i >= 0; i--)
        hash_add(hash, (uint8_t)(bits >> 8 * i));
    for (int i = 0; i < 4 * WORDS; i++)
        digest[i] = (uint8_t)(hash->state[i / 4] >> (24 - 8 * (i % 4)));
}

void fingerprint_add(struct text *out, const char *key)
{
    const char *space = strchr(key, ' ');
    const char *digits = space ? space + 1 : key;
    struct hash hash = hash_start();
    uint8_t digest[4 * WORDS];
    uint32_t bits = 0;
    int bit_count = 0;
    for (size_t i = 0, count = strspn(digits, BASE64_DIGITS); i < count; i++) {
        bits = bits << 6 | (uint32_t)strcspn(BASE64_DIGITS, (const char[]){digits[i], '\0'});
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            hash_add(&hash, (uint8_t)(bits >> bit_count));
        }
    }
    hash_finish(&hash, digest);
    text_addf(out, "SHA256:");
    text_add_base64(out, digest, sizeof digest);
    /* OpenSSH leaves the padding off. */
    if (!out->failed)
        out->data[--out->length] = '\0';
}
