#include "ui/board/tilesets.h"

#include "base/array.h"
#include "core/notation/link_text.h"
#include "ui/widgets/theme.h"

#include <wchar.h>

/* A character for every letter. Small boards use the first kinds, so those differ most. The emoji
 * are single code points from Unicode 9 or before, which terminals agree are two cells wide. None
 * is in Unicode's emoji-variation-sequences.txt: those have a text form, which xterm draws black.
 * picture/faces.c follows their order. */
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

static const wchar_t *const characters[TILES_LETTERS] = {emoji, hanzi, symbols};

/* Nine, so that the two cases of a letter differ in colour too. */
static const uint32_t inks[] = {
    COLOUR(0xd70000, 1), COLOUR(0x008700, 0), COLOUR(0x0000d7, 4),
    COLOUR(0xaf00af, 5), COLOUR(0x1c1c1c, 0), COLOUR(0xaf5f00, 1),
    COLOUR(0x008787, 4), COLOUR(0x5f00d7, 5), COLOUR(0x870000, 0),
};

enum tile_set tile_set_for(enum tile_set wanted, struct look look)
{
    return look.repertoire == REPERTOIRE_FULL ? wanted : TILES_LETTERS;
}

int tile_set_width(enum tile_set set)
{
    return set == TILES_EMOJI || set == TILES_HANZI ? 2 : 1;
}

uint32_t tile_character(enum tile_set set, int kind)
{
    return set == TILES_LETTERS ? (uint32_t)link_letter(kind) : (uint32_t)characters[set][kind - 1];
}

uint32_t tile_ink(enum tile_set set, int kind)
{
    return set == TILES_EMOJI ? SOOT : inks[(kind - 1) % COUNT_OF(inks)];
}
