#include "play/player_names.h"

#include "base/array.h"
#include "base/numbers.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <unicase.h>
#include <unictype.h>
#include <uniwidth.h>
#include <wchar.h>

bool name_may_go_on(uint32_t last, uint32_t character)
{
    /* Unicode counts these as letters or signs, but they show as blanks. */
    static const wchar_t blanks[] = L"\u115f\u1160\u2800\u3164\uffa0";
    if (character == ' ')
        return last != ' ';
    return uc_is_general_category_withtable(character, UC_CATEGORY_MASK_L | UC_CATEGORY_MASK_N |
                                                           UC_CATEGORY_MASK_P |
                                                           UC_CATEGORY_MASK_S) &&
           !wcschr(blanks, (wchar_t)character);
}

static bool is_well_formed(const char *name)
{
    int width = 0;
    uint32_t before = ' ';
    for (const char *next = name; *next;) {
        uint32_t character = utf8_next(&next);
        if (!name_may_go_on(before, character))
            return false;
        width += uc_width(character, "UTF-8");
        before = character;
    }
    return before != ' ' && width <= NAME_WIDTH && strlen(name) < NAME_BYTES;
}

/* Each group is a Latin letter or a bracket, and then what passes for it in either case. */
static uint32_t plain_twin(uint32_t character)
{
    static const wchar_t *const groups[] = {
        L"aаαɑᴀ", L"bвβьʙ",  L"cсϲᴄ",    L"dԁᴅđ", L"eеεᴇ",
        L"gɡɢ",   L"hнηһʜħ", L"jјᴊ",     L"kкκᴋ", L"li1|!ıіιӏɩɪʟł",
        L"mмμᴍ",  L"nνпɴ",   L"o0оοσᴏø", L"pрρᴘ", L"qԛ",
        L"rʀг",   L"s5ѕ",    L"tтτᴛ",    L"uᴜս",  L"vѵᴠ",
        L"wԝωᴡ",  L"xхχ×",   L"yуυүʏ",   L"zζᴢ",  L"([{<«【〔〈《「",
    };
    for (int i = 0; i < COUNT_OF(groups); i++)
        if (wcschr(groups[i], (wchar_t)character))
            return (uint32_t)groups[i][0];
    return character;
}

static void add_to_outline(struct text *outline, uint32_t character)
{
    char bytes[UTF8_MAX_BYTES];
    int last = outline->length - 1;
    if (last >= 0 && outline->data[last] == 'r' && character == 'n')
        outline->data[last] = 'm';
    else if (last >= 0 && outline->data[last] == 'v' && character == 'v')
        outline->data[last] = 'w';
    else
        text_add(outline, bytes, (size_t)utf8_encode(character, bytes));
}

/* What is left of a name at a glance: no case, accents, spaces or punctuation. Names that pass for
 * each other have the same outline. */
static struct text outline_of(const char *name, bool with_brackets)
{
    struct text outline = {0};
    size_t length;
    uint8_t *folded =
        u8_casefold((const uint8_t *)name, strlen(name) + 1, NULL, UNINORM_NFKD, NULL, &length);
    outline.failed = !folded;
    for (const char *next = (const char *)folded; next && *next;) {
        uint32_t character = plain_twin(utf8_next(&next));
        bool counts = uc_is_general_category_withtable(
            character, UC_CATEGORY_MASK_L | UC_CATEGORY_MASK_N | UC_CATEGORY_MASK_So);
        if (counts || (with_brackets && character == '('))
            add_to_outline(&outline, character);
    }
    free(folded);
    return outline;
}

static bool is_reserved(const char *name)
{
    /* These are outlines, in which i has become l. */
    static const char *const whole[] = {"you", "你", "host", "root", "llanpln"};
    static const char *const at_an_end[] = {"admln", "管理员",    "computer",
                                            "电脑",  "yourghost", "你的影子"};
    static const char *const anywhere[] = {"(you", "(你", "(admln"};
    struct text outline = outline_of(name, false);
    struct text bracketed = outline_of(name, true);
    const char *text = text_string(&outline);
    bool reserved =
        outline.failed || bracketed.failed || array_find_name(whole, COUNT_OF(whole), text) >= 0;
    for (int i = 0; i < COUNT_OF(at_an_end); i++) {
        const char *end = text + max_int(0, outline.length - (int)strlen(at_an_end[i]));
        if (text_starts_with(text, at_an_end[i]) || strcmp(end, at_an_end[i]) == 0)
            reserved = true;
    }
    for (int i = 0; i < COUNT_OF(anywhere); i++)
        if (strstr(text_string(&bracketed), anywhere[i]))
            reserved = true;
    text_free(&outline);
    text_free(&bracketed);
    return reserved;
}

struct search {
    struct text outline;
    int64_t own_id;
    bool has_twin;
};

static void compare_with(void *context, const struct player_summary *other)
{
    struct search *search = context;
    struct text outline = outline_of(other->name, false);
    bool is_alike = strcmp(text_string(&outline), text_string(&search->outline)) == 0;
    if (other->id != search->own_id && (is_alike || outline.failed))
        search->has_twin = true;
    text_free(&outline);
}

static bool is_free(struct store *store, const char *name)
{
    struct search search = {outline_of(name, false), store->player, false};
    bool has_looked = !search.outline.failed && players_each(store, compare_with, &search);
    text_free(&search.outline);
    return has_looked && !search.has_twin;
}

static const char *find_refusal(struct store *store, const char *name, bool by_administrator)
{
    struct player_summary own;
    if (!by_administrator && players_find(store, store->player, &own) && own.name_is_fixed)
        return N_("The host has given you this name, and it cannot be changed.");
    if (!by_administrator && is_reserved(name))
        return N_("That name could pass for the host's own words.");
    if (!is_free(store, name))
        return text_or(store->error, N_("Somebody else has that name, or one very like it."));
    return NULL;
}

const char *name_change(struct store *store, const char *name, bool by_administrator)
{
    if (!is_well_formed(name))
        return N_("A name is up to 16 cells of letters, signs and single spaces.");
    /* On a command line it would be taken for an option. */
    if (name[0] == '-')
        return N_("A name cannot start with a hyphen.");
    return players_rename(store, name, by_administrator, find_refusal);
}
