#include "ui/board/tilesets.h"

#include "base/numbers.h"
#include "core/notation/boards.h"
#include "picture/art/gallery.h"
#include "ui/widgets/theme.h"

#include <assert.h>
#include <wchar.h>

/* A character for every letter. Small boards use the first kinds, so those differ most. The emoji
 * are single code points from Unicode 9 or before, which terminals agree are two cells wide. None
 * is in Unicode's emoji-variation-sequences.txt: those have a text form, which xterm draws black.
 * picture/art/gallery.c follows their order. */
/* clang-format off */
static const wchar_t emoji[LINK_LETTERS + 1] =
    L"🍎🐼🍇🐸🌻🐳🍉🚀🎈🦊🌵🍄💎🐝🌈🍔🐙🎸🔥🍀🎩🦋🍌🚗🐧🌸"
    L"🎁🍕🔑🐢🍦🎲👑🥕🏀🌙🐞🍩🔔🐘🍆🎨👻🐍👕🍒🦀💧🐷🎯🍍🔨";
static const wchar_t hanzi[LINK_LETTERS + 1] =
    L"一山水火木口月人心门米雨川女刀鱼马鸟龙云中飞石井舟竹"
    L"花羊风田乙小工车金虫耳瓜书之回弓牛北凸么丁赢卡西品也";
static const wchar_t symbols[LINK_LETTERS + 1] =
    L"♥♣★●▲■♪☂✚◆☾♞☀⚑✖♠☎✈Ω∞§¥@&%#"
    L"π⌘☯✿▼◐⊞♜✂☺≈Σ♀↑√◎?$∩⇄λ÷✔Ψ⌂¶";

/* In the order of picture/art/mahjong.c. The plain name is a number or an initial, and the suit. */
static const struct {
    const wchar_t *plain, *full;
} suits[MAHJONG_COUNT] = {
    {L"1o", L"1●"}, {L"Rd", L"中"}, {L"1b", L"1‖"}, {L"3c", L"三"}, {L"Ew", L"東"}, {L"5o", L"5●"},
    {L"Gd", L"發"}, {L"4b", L"4‖"}, {L"Wd", L"白"}, {L"3o", L"3●"}, {L"8c", L"八"}, {L"9b", L"9‖"},
    {L"9o", L"9●"}, {L"Nw", L"北"}, {L"2b", L"2‖"}, {L"1c", L"一"}, {L"6o", L"6●"}, {L"8b", L"8‖"},
    {L"5c", L"五"}, {L"2o", L"2●"}, {L"Ww", L"西"}, {L"4o", L"4●"}, {L"7o", L"7●"}, {L"8o", L"8●"},
    {L"3b", L"3‖"}, {L"5b", L"5‖"}, {L"6b", L"6‖"}, {L"7b", L"7‖"}, {L"2c", L"二"}, {L"4c", L"四"},
    {L"6c", L"六"}, {L"7c", L"七"}, {L"9c", L"九"}, {L"Sw", L"南"}, {L"1f", L"梅"}, {L"1s", L"春"},
    {L"2f", L"兰"}, {L"2s", L"夏"}, {L"3f", L"菊"}, {L"3s", L"秋"}, {L"4f", L"竹"}, {L"4s", L"冬"},
};
/* clang-format on */

static const wchar_t *const characters[] = {
    [TILES_EMOJI] = emoji, [TILES_HANZI] = hanzi, [TILES_SYMBOLS] = symbols};

enum {
    DISTINCT_COLOURS = 12,
    /* Blocks are too coarse for the strokes and sticks of a smaller mahjong tile. */
    LEAST_MAHJONG_HEIGHT_IN_BLOCKS = 7
};

/* Each character borrows the colour of one of the first twelve faces, `a` to `l`, so that those
 * which look alike differ in colour. */
static const char hanzi_colours[LINK_LETTERS + 1] = "glebcfahdjikjdikfcbgaehlal"
                                                    "dgkcfbhefjicaldkbeghjbiaed";
static const char symbol_colours[LINK_LETTERS + 1] = "blaecgdkijhffbdileakcghjbe"
                                                     "fkgdhcajlfeidckbaljhgfibcd";

enum tile_set tile_set_wanted(const struct display *display, const struct link_board *dealt)
{
    enum tile_set set = (enum tile_set)display_setting(display, SETTING_TILES);
    int counts[LINK_LETTERS + 1] = {0};
    if (set != TILES_MAHJONG)
        return set;
    link_count_kinds(dealt, counts);
    for (int kind = MAHJONG_COUNT + 1; kind <= LINK_LETTERS; kind++)
        if (counts[kind] > 0)
            return TILES_DRAWN;
    return set;
}

static enum tile_set glyph_set_for(enum tile_set wanted, struct look look)
{
    if (wanted == TILES_MAHJONG)
        return TILES_SUITS;
    if (wanted == TILES_HANZI && look_has_hanzi(look))
        return wanted;
    if (wanted == TILES_SYMBOLS && look.repertoire == REPERTOIRE_FULL)
        return wanted;
    bool takes_emoji = wanted == TILES_AUTO || wanted == TILES_DRAWN || wanted == TILES_EMOJI;
    return takes_emoji && look_has_emoji(look) ? TILES_EMOJI : TILES_LETTERS;
}

enum tile_set tile_set_for(enum tile_set wanted, struct look look, int height)
{
    static const int least_heights_in_blocks[TILE_SET_COUNT] = {
        [TILES_AUTO] = LARGE_TILE_HEIGHT,
        [TILES_DRAWN] = LEAST_PAINTED_HEIGHT,
        [TILES_MAHJONG] = LEAST_MAHJONG_HEIGHT_IN_BLOCKS};
    assert(wanted < TILE_SET_COUNT);
    enum tile_set painted = wanted == TILES_AUTO ? TILES_DRAWN : wanted;
    int least = look_has_pixels(look) ? LEAST_PAINTED_HEIGHT : least_heights_in_blocks[wanted];
    if (tile_set_is_painted(painted) && look_has_pictures(look) && height >= least)
        return painted;
    return glyph_set_for(wanted, look);
}

int tile_set_width(enum tile_set set)
{
    return set == TILES_EMOJI || set == TILES_HANZI || set == TILES_SUITS ? 2 : 1;
}

const wchar_t *tile_text(wchar_t text[3], enum tile_set set, struct look look, int kind)
{
    assert(set != TILES_AUTO && !tile_set_is_painted(set) && kind >= 1 && kind <= LINK_LETTERS);
    if (set != TILES_SUITS) {
        text[0] = set == TILES_LETTERS ? link_letter(kind) : characters[set][kind - 1];
        text[1] = L'\0';
        return text;
    }
    assert(kind <= MAHJONG_COUNT);
    const wchar_t *full = suits[kind - 1].full;
    bool is_hanzi = wcslen(full) == 1;
    if (look.repertoire == REPERTOIRE_FULL || (is_hanzi && look_has_hanzi(look)))
        return full;
    return suits[kind - 1].plain;
}

struct artwork tile_artwork(enum tile_set set, int kind)
{
    assert(tile_set_is_painted(set));
    return (struct artwork){.scene = set == TILES_MAHJONG ? mahjong_scene(kind) : face_scene(kind)};
}

/* The red and the green dragon have their own colours, and so do not go by their suit. */
static uint32_t suit_colour(const wchar_t *name)
{
    switch (name[1] == 'd' ? name[0] : name[1]) {
    case 'o':
        return COLOUR(0x87d7ff, 14);
    case 'b':
    case 'G':
        return COLOUR(0x87d787, 10);
    case 'c':
    case 'R':
        return COLOUR(0xffaf87, 9);
    case 'f':
        return COLOUR(0xffafff, 13);
    case 's':
        return COLOUR(0xffd75f, 11);
    default:
        return COLOUR(0xffffd7, 15);
    }
}

uint32_t tile_colour(enum tile_set set, int kind)
{
    int face = kind;
    if (set == TILES_MAHJONG || set == TILES_SUITS)
        return suit_colour(suits[kind - 1].plain);
    if (set == TILES_HANZI)
        face = hanzi_colours[kind - 1] - 'a' + 1;
    else if (set == TILES_SYMBOLS)
        face = symbol_colours[kind - 1] - 'a' + 1;
    else if (set == TILES_LETTERS)
        face = (kind - 1) % DISTINCT_COLOURS + 1;
    return COLOUR(face_colour(face), rgb_to_basic(face_colour(face)));
}
