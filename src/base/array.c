#include "base/array.h"

#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *array_reserve(void *items, int *capacity, int needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    if (needed > INT_MAX / 2 - 16)
        return NULL;
    int grown = needed + needed / 2 + 16;
    if ((size_t)grown > SIZE_MAX / item_size)
        return NULL;
    void *moved = realloc(items, (size_t)grown * item_size);
    if (moved)
        *capacity = grown;
    return moved;
}

int array_find_name(const char *const *names, int count, const char *name)
{
    for (int i = 0; i < count; i++)
        if (strcmp(names[i], name) == 0)
            return i;
    return -1;
}
