#include "picture/image/colour.h"

#include <assert.h>
#include <math.h>

/* These tables fill on first use, so only the main thread may call in. See also light_tables. */
enum {
    FIRST_CUBE = 16,
    FIRST_GREY = 232,
    PALETTE_SIZE = 256,
    CACHE_BITS = 12
};

/* Björn Ottosson's Oklab, in which equal distances look equally different. */
struct oklab {
    float lightness, a, b;
    float chroma; /* how far a and b lie from grey */
};

uint32_t rgb_mix(uint32_t from, uint32_t to, double amount)
{
    int mixed[3];
    for (int i = 0; i < 3; i++)
        mixed[i] = (int)lround(rgb_channel(from, i) * (1 - amount) + rgb_channel(to, i) * amount);
    return rgb_of(mixed[0], mixed[1], mixed[2]);
}

static struct oklab to_oklab(uint32_t rgb)
{
    struct light light = light_of(light_tables(), rgb);
    float l = cbrtf(0.4122215F * light.red + 0.5363325F * light.green + 0.0514460F * light.blue);
    float m = cbrtf(0.2119035F * light.red + 0.6806995F * light.green + 0.1073970F * light.blue);
    float s = cbrtf(0.0883025F * light.red + 0.2817188F * light.green + 0.6299787F * light.blue);
    float lightness = 0.2104543F * l + 0.7936178F * m - 0.0040720F * s;
    float a = 1.9779985F * l - 2.4285922F * m + 0.4505937F * s;
    float b = 0.0259040F * l + 0.7827718F * m - 0.8086758F * s;
    return (struct oklab){lightness, a, b, sqrtf(a * a + b * b)};
}

static float squared_distance(struct oklab x, struct oklab y)
{
    return (x.lightness - y.lightness) * (x.lightness - y.lightness) + (x.a - y.a) * (x.a - y.a) +
           (x.b - y.b) * (x.b - y.b);
}

float rgb_difference(uint32_t a, uint32_t b)
{
    return sqrtf(squared_distance(to_oklab(a), to_oklab(b)));
}

uint32_t xterm_to_rgb(int index)
{
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    assert(index >= FIRST_CUBE && index < PALETTE_SIZE);
    int cube = index - FIRST_CUBE;
    int grey = 8 + 10 * (index - FIRST_GREY);
    if (index >= FIRST_GREY)
        return rgb_of(grey, grey, grey);
    return rgb_of(levels[cube / 36], levels[cube / 6 % 6], levels[cube % 6]);
}

/* The palette is rich in greys and poor in muted colours, so what is nearest to a brown is a grey
 * or an olive. Hue counts most here, and losing colour is worse than gaining it. */
static float misfit(struct oklab wanted, struct oklab offered)
{
    const float hue_weight = 8;
    const float greying_weight = 6;
    const float brightening_weight = 0.8F;
    float lightness = offered.lightness - wanted.lightness;
    float chroma = offered.chroma - wanted.chroma;
    float hue = squared_distance(wanted, offered) - lightness * lightness - chroma * chroma;
    return lightness * lightness + hue_weight * hue +
           (chroma < 0 ? greying_weight : brightening_weight) * chroma * chroma;
}

static int nearest_in_palette(uint32_t rgb)
{
    static struct oklab palette[PALETTE_SIZE];
    if (palette[PALETTE_SIZE - 1].lightness == 0)
        for (int i = FIRST_CUBE; i < PALETTE_SIZE; i++)
            palette[i] = to_oklab(xterm_to_rgb(i));
    struct oklab wanted = to_oklab(rgb);
    int nearest = FIRST_CUBE;
    float least = INFINITY;
    for (int i = FIRST_CUBE; i < PALETTE_SIZE; i++) {
        /* Lightness alone rules most colours out. */
        float lighter = palette[i].lightness - wanted.lightness;
        if (lighter * lighter > least)
            continue;
        float distance = misfit(wanted, palette[i]);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

int rgb_to_xterm(uint32_t rgb)
{
    /* An entry is the colour with its index in the top byte. */
    static uint32_t cache[1 << CACHE_BITS];
    rgb &= 0xffffff;
    uint32_t *entry = &cache[rgb * 0x9e3779b1U >> (32 - CACHE_BITS)];
    if (*entry == 0 || (*entry & 0xffffff) != rgb)
        *entry = (uint32_t)nearest_in_palette(rgb) << 24 | rgb;
    return (int)(*entry >> 24);
}

const struct light_tables *light_tables(void)
{
    static struct light_tables tables;
    if (tables.encoded[LIGHT_STEPS] != 0)
        return &tables;
    float *linear = tables.linear;
    for (int i = 0; i < 256; i++) {
        float value = (float)i / 255;
        linear[i] = value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
    }
    for (int step = 0, value = 0; step <= LIGHT_STEPS; step++) {
        while (value < 255 && 2 * (float)step / LIGHT_STEPS > linear[value] + linear[value + 1])
            value++;
        tables.encoded[step] = (uint8_t)value;
    }
    return &tables;
}

/* This goes by hue, because by distance every light colour is nearest to white. */
int rgb_to_basic(uint32_t rgb)
{
    const int white = 7;
    const int bright = 8;
    const int least_tint = 0x30;
    const int pale = 0x80;
    int most = 0;
    int least = 0xff;
    int basic = 0;
    for (int channel = 0; channel < 3; channel++) {
        most = max_int(most, rgb_channel(rgb, channel));
        least = min_int(least, rgb_channel(rgb, channel));
    }
    if (most - least < least_tint)
        return most == least ? white + bright : white;
    for (int channel = 0; channel < 3; channel++)
        if (2 * rgb_channel(rgb, channel) > most + least)
            basic |= 1 << channel;
    return least >= pale ? basic + bright : basic;
}
