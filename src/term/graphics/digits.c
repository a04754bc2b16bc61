#include "term/graphics/digits.h"

#include "base/numbers.h"
#include "term/canvas/canvas.h"

enum {
    PITCH = 4,
    HALVES = 5
};

int digits_width(int number)
{
    return count_digits(number) * PITCH - 1;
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

uint32_t digits_character(int number, int x, int y)
{
    return half_block(is_inked(number, x, 2 * y - 1), is_inked(number, x, 2 * y));
}
