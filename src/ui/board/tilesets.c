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
/* clang-format on */

static const wchar_t *const characters[] = {
    [TILES_EMOJI] = emoji, [TILES_HANZI] = hanzi, [TILES_SYMBOLS] = symbols};

enum {
    DISTINCT_COLOURS = 12
};

/* Each character borrows the colour of one of the first twelve faces, `a` to `l`, so that those
 * which look alike differ in colour. */
static const char hanzi_colours[LINK_LETTERS + 1] = "glebcfahdjikjdikfcbgaehlal"
                                                    "dgkcfbhefjicaldkbeghjbiaed";
static const char symbol_colours[LINK_LETTERS + 1] = "blaecgdkijhffbdileakcghjbe"
                                                     "fkgdhcajlfeidckbaljhgfibcd";

enum tile_set glyph_set_for(enum tile_set wanted, struct look look)
{
    if (wanted == TILES_HANZI && look_has_hanzi(look))
        return wanted;
    if (wanted == TILES_SYMBOLS && look.repertoire == REPERTOIRE_FULL)
        return wanted;
    bool takes_emoji = wanted == TILES_AUTO || wanted == TILES_DRAWN || wanted == TILES_EMOJI;
    return takes_emoji && look_has_emoji(look) ? TILES_EMOJI : TILES_LETTERS;
}

enum tile_set tile_set_for(enum tile_set wanted, struct look look)
{
    bool is_drawn = wanted == TILES_AUTO || wanted == TILES_DRAWN;
    if (!is_drawn || !look_has_pictures(look))
        return glyph_set_for(wanted, look);
    return look_has_pixels(look) ? TILES_DRAWN : wanted;
}

int tile_set_width(enum tile_set set)
{
    return set == TILES_EMOJI || set == TILES_HANZI ? 2 : 1;
}

uint32_t tile_character(enum tile_set set, int kind)
{
    assert(set != TILES_AUTO && set != TILES_DRAWN && kind >= 1 && kind <= LINK_LETTERS);
    return set == TILES_LETTERS ? (uint32_t)link_letter(kind) : (uint32_t)characters[set][kind - 1];
}

uint32_t tile_colour(enum tile_set set, int kind)
{
    int face = kind;
    if (set == TILES_HANZI)
        face = hanzi_colours[kind - 1] - 'a' + 1;
    else if (set == TILES_SYMBOLS)
        face = symbol_colours[kind - 1] - 'a' + 1;
    else if (set == TILES_LETTERS)
        face = (kind - 1) % DISTINCT_COLOURS + 1;
    return COLOUR(face_colour(face), rgb_to_basic(face_colour(face)));
}
