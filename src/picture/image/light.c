#include "picture/image/light.h"

#include <string.h>

const struct light_tables *light_tables(void)
{
    static struct light_tables tables;
    if (tables.encoded[LIGHT_STEPS] != 0)
        return &tables;
    const float *linear = linear_light_table();
    memcpy(tables.linear, linear, sizeof tables.linear);
    for (int step = 0, value = 0; step <= LIGHT_STEPS; step++) {
        while (value < 255 && 2 * (float)step / LIGHT_STEPS > linear[value] + linear[value + 1])
            value++;
        tables.encoded[step] = (uint8_t)value;
    }
    return &tables;
}
