#include "term/graphics/digits.h"

#include <wchar.h>

enum {
    PITCH = 4,
    HALVES = 5
};

int digits_width(int number)
{
    return number > 9 ? PITCH + digits_width(number / 10) : PITCH - 1;
}

static bool is_inked(int number, int x, int half)
{
    static const char *const font[HALVES] = {
        "### ##  ### ### # # ### ### ### ### ### ", "# #  #    #   # # # #   #     # # # # # ",
        "# #  #  ###  ## ### ### ###   # ### ### ", "# #  #  #     #   #   # # #   # # #   # ",
        "### ### ### ###   # ### ###   # ### ### ",
    };
    if (x < 0 || x >= digits_width(number) || half < 0 || half >= HALVES)
        return false;
    while (digits_width(number) > x + PITCH)
        number /= 10;
    return font[half][number % 10 * PITCH + x % PITCH] == '#';
}

uint32_t digits_character(int number, int x, int y, bool is_low)
{
    int half = 2 * y - is_low;
    return (uint32_t)L" ▀▄█"[is_inked(number, x, half) + 2 * is_inked(number, x, half + 1)];
}
