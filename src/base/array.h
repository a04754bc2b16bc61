/* Arrays are plain C arrays. One that grows is a pointer, a count and a capacity, all kept by its
 * owner, who calls array_reserve before each addition. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Returns `items` with room for `needed` of them, or NULL, which leaves `items` as it was. */
void *array_reserve(void *items, int *capacity, int needed, size_t item_size);

/* Where `name` stands in `names`, or -1. */
int array_find_name(const char *const *names, int count, const char *name);

#endif
