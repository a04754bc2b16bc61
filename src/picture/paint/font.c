#include "picture/paint/font.h"

#include "base/array.h"
#include "picture/paint/figures.h"
#include "picture/paint/paint.h"

#include <assert.h>
#include <math.h>

/* These are in units of the painter's square. */
enum {
    PEN = 16,
    DIGIT_HEIGHT = 72 + PEN,
    WIDE_PITCH = 68,
    NARROW_PITCH = 34,
};

/* Each octal digit of `dots` is a row, from the top. Letters never stand beside digits, so they
 * have a higher baseline, which leaves their tails room in the same height. */
static const struct letter {
    wchar_t character;
    int dots;
    const char *strokes;
} letters[] = {
    {' ', 0, ""},
    {'0', 075557,
     "M50 14 C34 14 29 30 29 50 29 70 34 86 50 86 66 86 71 70 71 50 71 30 66 14 50 14"},
    {'1', 026227, "M35 28 55 14 55 86"},
    {'2', 071747, "M30 29 C33 8 70 9 69 35 68 52 46 65 30 86 L71 86"},
    {'3', 071317, "M32 22 C42 8 68 13 67 32 66 44 56 48 47 48 78 46 78 86 49 86 Q36 86 29 77"},
    {'4', 055711, "M62 86 62 14 27 67 74 67"},
    {'5', 074717, "M67 14 36 14 33 46 C50 37 71 44 71 64 71 88 41 92 30 78"},
    {'6', 074757, "M62 14 C40 16 29 38 29 62 29 94 71 94 71 64 71 38 36 36 29 62"},
    {'7', 071111, "M29 14 71 14 42 86"},
    {'8', 075757,
     "M50 47 C25 44 26 14 50 14 74 14 75 44 50 47 21 50 22 86 50 86 78 86 79 50 50 47"},
    {'9', 075717, "M38 86 C60 84 71 62 71 38 71 6 29 6 29 36 29 62 64 64 71 38"},
    {':', 002020, "M50 34 50 36 M50 70 50 72"},
    {'.', 000002, "M50 84 50 86"},
    {',', 000022, "M53 70 Q54 82 45 91"},
    {';', 002022, "M53 33 53 35 M53 70 Q54 82 45 91"},
    {'/', 011244, "M66 12 34 88"},
    {'-', 000700, "M32 52 68 52"},
    {'a', 003553, "M70 30 70 76 M70 53 C70 22 29 22 29 53 29 84 70 84 70 53"},
    {'b', 046556, "M30 8 30 76 M30 53 C30 22 71 22 71 53 71 84 30 84 30 53"},
    {'c', 003443, "M68 36 C54 23 30 31 30 53 30 75 54 83 68 70"},
    {'d', 013553, "M70 8 70 76 M70 53 C70 22 29 22 29 53 29 84 70 84 70 53"},
    {'e', 025743, "M30 52 71 52 C71 22 29 20 29 53 29 77 53 82 67 73"},
    {'f', 032722, "M68 10 Q46 4 46 28 L46 76 M31 35 66 35"},
    {'g', 035316, "M70 30 70 74 C70 98 44 98 34 90 M70 49 C70 22 29 22 29 49 29 76 70 76 70 49"},
    {'h', 046555, "M31 8 31 76 M31 52 C33 24 69 22 69 48 L69 76"},
    {'i', 020222, "M50 8 50 9 M50 35 50 76"},
    {'j', 010156, "M57 8 57 9 M57 35 57 78 Q57 97 37 93"},
    {'k', 045655, "M33 8 33 76 M66 31 34 56 M47 48 69 76"},
    {'l', 022223, "M45 8 45 62 Q45 78 61 76"},
    {'m', 007775, "M24 76 24 31 40 31 Q50 31 50 44 L50 76 M40 31 62 31 Q76 31 76 46 L76 76"},
    {'n', 006555, "M31 30 31 76 M31 52 C33 24 69 22 69 48 L69 76"},
    {'o', 002552, "M50 30 C21 30 21 76 50 76 79 76 79 30 50 30"},
    {'p', 065564, "M30 30 30 95 M30 52 C30 22 71 22 71 52 71 82 30 82 30 52"},
    {'q', 035531, "M70 30 70 95 M70 52 C70 22 29 22 29 52 29 82 70 82 70 52"},
    {'r', 005644, "M37 30 37 76 M37 54 Q42 28 68 31"},
    {'s', 034216, "M66 34 C46 22 16 42 50 52 86 62 56 86 32 72"},
    {'t', 027223, "M46 13 46 62 Q46 80 67 75 M31 32 66 32"},
    {'u', 005553, "M69 30 69 76 M69 54 C67 82 31 84 31 58 L31 30"},
    {'v', 005552, "M30 30 50 76 70 30"},
    {'w', 005777, "M23 30 35 76 50 42 65 76 77 30"},
    {'x', 005225, "M31 30 69 76 M69 30 31 76"},
    {'y', 055316, "M30 30 50 73 M70 30 47 85 Q43 95 32 94"},
    {'z', 007247, "M32 30 68 30 32 76 68 76"},
    {L'↑', 027222, "M50 84 50 16 M22 44 50 16 78 44"},
    {L'↓', 022272, "M50 16 50 84 M22 56 50 84 78 56"},
    {L'←', 012721, "M84 50 16 50 M44 22 16 50 44 78"},
    {L'→', 042724, "M16 50 84 50 M56 22 84 50 56 78"},
    {L'×', 005250, "M28 28 72 72 M72 28 28 72"},
    {L'»', 005350, "M25 27 44 50 25 73 M56 27 75 50 56 73"},
    {'#', 057575, "M38 18 32 82 M68 18 62 82 M20 35 84 35 M16 65 80 65"},
    {L'•', 000200, "M50 43 57 50 50 57 43 50Z"},
    {L'◆', 002720, "M50 24 72 50 50 76 28 50Z M50 37 61 50 50 63 39 50Z"},
};

static const struct letter *letter_of(wchar_t character)
{
    for (int i = 0; i < COUNT_OF(letters); i++)
        if (letters[i].character == character)
            return &letters[i];
    return &letters[0];
}

static bool is_narrow(wchar_t character)
{
    return character == ':' || character == '.';
}

static int pitch_of(wchar_t character)
{
    return is_narrow(character) ? NARROW_PITCH : WIDE_PITCH;
}

double font_width(const wchar_t *text)
{
    double width = 0;
    for (; *text; text++)
        width += pitch_of(*text);
    return width / DIGIT_HEIGHT;
}

bool font_paint(struct image *image, const wchar_t *text, double height)
{
    struct figure strokes[FONT_MOST_CHARACTERS][2] = {0};
    struct figure line[FONT_MOST_CHARACTERS + 1] = {0};
    float left = 50 - (float)font_width(text) * DIGIT_HEIGHT / 2;
    assert(wcslen(text) <= FONT_MOST_CHARACTERS);
    for (int i = 0; text[i]; i++) {
        float pitch = (float)pitch_of(text[i]);
        strokes[i][0] = (struct figure)LINE(WHITE, PEN, letter_of(text[i])->strokes);
        line[i] = (struct figure)GROUP(strokes[i], WHITE, left + pitch / 2, 50, 100);
        left += pitch;
    }
    return paint(image, line, (int)lround(height * 100 / DIGIT_HEIGHT), BRUSH_FINE);
}

static int dot_columns_of(wchar_t character)
{
    return is_narrow(character) ? 1 : 3;
}

int font_dot_columns(const wchar_t *text)
{
    int columns = -1;
    for (; *text; text++)
        columns += dot_columns_of(*text) + 1;
    return columns;
}

bool font_has_dot(const wchar_t *text, int x, int y)
{
    for (; *text && x >= dot_columns_of(*text); text++)
        x -= dot_columns_of(*text) + 1;
    if (!*text || x < 0 || y < 0 || y >= FONT_DOT_ROWS)
        return false;
    int row = letter_of(*text)->dots >> 3 * (FONT_DOT_ROWS - 1 - y);
    int column = is_narrow(*text) ? 1 : x;
    return row >> (2 - column) & 1;
}
