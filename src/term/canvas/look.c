#include "term/canvas/look.h"

#include "base/array.h"

#include <wchar.h>

/* Each character, what a console shows for it, and what ASCII does. */
static const wchar_t stand_ins[][4] = {
    L"──-", L"││|", L"╭┌+",   L"╮┐+", L"╰└+", L"╯┘+", L"━═=", L"┃║|",   L"┏╔+",   L"┓╗+",
    L"┗╚+", L"┛╝+", L"▀\"\"", L"▄__", L"██#", L"░░.", L"··-", L"••*",   L"●•*",   L"○oo",
    L"◌??", L"★**", L"✦**",   L"▸>>", L"◂<<", L"▴^^", L"▾vv", L"»>>",   L"«<<",   L"×xx",
    L"←←<", L"→→>", L"↑↑^",   L"↓↓v", L"…..", L"♥**", L"◆**", L"“\"\"", L"”\"\"",
};

uint32_t look_substitute(struct look look, uint32_t character)
{
    if (character < 0x80 || look.repertoire == REPERTOIRE_FULL)
        return character;
    for (int i = 0; i < COUNT_OF(stand_ins); i++)
        if ((uint32_t)stand_ins[i][0] == character)
            return (uint32_t)stand_ins[i][look.repertoire == REPERTOIRE_CONSOLE ? 1 : 2];
    return look.keeps_wide_characters && wcwidth((wchar_t)character) == 2 ? character : '?';
}
